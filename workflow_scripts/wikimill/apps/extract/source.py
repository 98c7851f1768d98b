"""Divide what `wikimill extract` reads into tasks."""

import json
from collections.abc import Iterator
from io import BufferedReader
from pathlib import Path

from wikimill.apps.extract.converter import StoredGroups, Task
from wikimill.core.plan import Format
from wikimill.datasets.pages.records import ShardArticles
from wikimill.model.site import Site
from wikimill.readers.dumps import streams, xml
from wikimill.readers.dumps.pages import split_pages
from wikimill.readers.dumps.reading import ReadingPosition, batches, peek
from wikimill.readers.dumps.records import ARTICLES, DumpError
from wikimill.readers.dumps.sharding import EXPANSION

_RANGE_BYTES = 10_000_000  # A task covers about this much XML once it is unpacked.
_GROUPS = 12  # The more pages a task has, the more calls its own evidence lets it skip.


def stored_tasks(wiki_folder: Path) -> Iterator[Task]:
    """Yield a task for every few row groups of articles in source/."""
    for path in sorted(wiki_folder.glob(f"source/{ARTICLES}-*.parquet")):
        shard = path.stem.removeprefix(f"{ARTICLES}-")
        groups = ShardArticles.of_shard(wiki_folder, shard).groups
        yield from (StoredGroups(shard, groups[at : at + _GROUPS]) for at in range(0, len(groups), _GROUPS))


def read_tasks(file: BufferedReader, name: str, path: Path | None, bare_site: Site) -> tuple[Site, Iterator[Task]]:
    """Return the input's wiki and its tasks. Pages with no <mediawiki> around them are taken to be of `bare_site`."""
    place = ReadingPosition(name)
    with place.blamed():
        compression = streams.compression_of(file.peek(8))
        head, chunks = peek(streams.chunks(file, compression))
        form = Format(compression=compression, encoding=json.detect_encoding(head))
        head, chunks = peek(streams.as_utf8(chunks, form.encoding))
        is_bare = b"<mediawiki" not in head.partition(b"<page>")[0]
        if not head.strip():
            raise DumpError("it is empty")
        if is_bare and b"<page>" not in head:
            raise DumpError("it is not a MediaWiki dump: it holds neither <mediawiki> nor <page>")
        site = bare_site if is_bare else xml.read_site(head)
    if path and path.is_file() and form.can_split and not is_bare:
        size, step = path.stat().st_size, int(_RANGE_BYTES / EXPANSION[compression])
        return site, ((start, min(start + step, size)) for start in range(0, size, step))

    def pages() -> Iterator[Task]:
        with place.blamed():
            yield from batches(split_pages(chunks, bare=is_bare), place)

    return site, pages()
