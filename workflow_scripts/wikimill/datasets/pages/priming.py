"""Give the shards of a small dump a head start in learning which calls can be skipped.

A shard learns from its own pages, which costs it a second or two. That is nothing for a large shard, but a third of
the time of a small one. So there each worker first reads the same sample of the whole dump, once, and every shard
begins with a copy of that evidence. What a shard knows thus still follows from the dump alone.
"""

import pickle
from functools import lru_cache
from pathlib import Path

from wikimill.datasets.pages.records import ShardArticles
from wikimill.readers.parser import Parser
from wikimill.readers.wikitext.templates.evidence import Evidence

_FEWEST_SHARDS = 4
_LARGEST_SHARD = 16  # It is counted in row groups, which hold about 2 MB of markup each.
_SAMPLE_CHARACTERS = 8_000_000


def primed_evidence(parser: Parser, wiki_folder: Path, shards: tuple[str, ...]) -> Evidence:
    if len(shards) < _FEWEST_SHARDS or not parser.has_definitions():
        return Evidence()
    return pickle.loads(_pickled_evidence(parser, wiki_folder, shards))


@lru_cache(maxsize=1)
def _pickled_evidence(parser: Parser, wiki_folder: Path, shards: tuple[str, ...]) -> bytes:
    evidence = Evidence()
    if len(ShardArticles.of_shard(wiki_folder, shards[0]).groups) <= _LARGEST_SHARD:
        for articles in (ShardArticles.of_shard(wiki_folder, shard) for shard in shards):
            room = _SAMPLE_CHARACTERS // len(shards)
            for record in (record for records in articles.read(articles.groups[:1]) for record in records):
                if (room := room - len(record.text)) < 0:
                    break
                parser.learn(record, evidence)
    evidence.forget_pages()
    return pickle.dumps(evidence)
