"""Token counts, as the product of two sparse matrices: entities by paragraphs, and paragraphs by words.

Shards keep the factors, which are a tenth of the size of their product. It is taken here, a few entities at a time.
"""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy.sparse import csr_array

from wikimill.core import store
from wikimill.core.parallel import thread_map
from wikimill.datasets.counts.database import Database, database
from wikimill.datasets.counts.parts import index_folder, part_files
from wikimill.datasets.counts.settings import CountSettings
from wikimill.datasets.counts.uris import Decodings, for_builder
from wikimill.datasets.job import Figures, Job
from wikimill.lexicon.arrays import Array, array_writer, load, offsets_of, opens_run, rows_of, unpack
from wikimill.lexicon.columns import Strings, joined, lines_writer, string_keys
from wikimill.lexicon.settings import TokenSettings
from wikimill.lexicon.words import WordRules

_COUNTS = pa.list_(pa.int32())
_SCHEMA = pa.schema(
    {"uri": pa.string(), "title": pa.string(), "tokens": pa.list_(pa.string()), "counts": _COUNTS}
    | {"held_out_counts": _COUNTS, "vocabulary_rows": _COUNTS}
)
_MEMBERS = pa.schema({"entity": pa.int32(), "paragraph": pa.int32(), "held_out": pa.bool_()})
_CHUNK_WORDS = 1 << 21
_VOCABULARY = """
SELECT stem AS token, sum(count)::BIGINT AS count, sum(if(fold > 0, count, 0))::BIGINT AS held_out_count
FROM stems GROUP BY stem ORDER BY stem
"""


def merge_tokens(job: Job) -> Figures:
    stop_words = WordRules.configured(job.settings(TokenSettings), job.site.language).stop_words
    with lines_writer(job.output("stopwords.list")) as write_lines:
        write_lines(pa.array(stop_words, pa.string()))
    uris, titles = Strings(index_folder(job), "uris"), Strings(index_folder(job), "titles")
    written = 0
    with database(job, "merge_tokens") as db:
        db.view_parts("stems", "pairs")
        db.export(_VOCABULARY, vocabulary_file := job.output("vocabulary.parquet"))
        groups = [table["token"].combine_chunks() for table in store.row_groups(vocabulary_file, ["token"])]
        vocabulary = pa.chunked_array(groups, pa.string()).combine_chunks()
        db.spool("members", _MEMBERS, _gather_paragraphs(job, db, vocabulary))
        product = _Product(db, vocabulary, job.settings(CountSettings))
        options = {"use_dictionary": ["tokens.list.element"], "dictionary_pagesize_limit": 1 << 26}
        with (
            lines_writer(job.output("tokenCounts")) as write_lines,
            store.parquet_writer(
                job.output("tokens.parquet"), _SCHEMA, write_statistics=["title"], **options
            ) as writer,
        ):
            for entities, cells, columns in thread_map(product.rows, product.chunks(), job.threads):
                if len(entities):
                    write_lines(for_builder(uris[entities], Decodings.TOKENS), "\t{(", cells, ")}")
                    writer.write_table(pa.table([uris[entities], titles[entities], *columns], schema=_SCHEMA))
                    written += len(columns[0].values)
    return {"token counts": written}


def _gather_paragraphs(job: Job, db: Database, vocabulary: pa.Array) -> Iterator[pa.Table]:
    """Write all shards' paragraphs as one ragged array of word numbers, and give the entities of each."""
    keys = string_keys(vocabulary)
    order = keys.argsort()
    keys = keys[order]
    paragraph_count = word_count = 0

    def numbered(stem_file: Path) -> Array:
        wanted = string_keys(pa.concat_tables(store.row_groups(stem_file))["stem"])
        rising = wanted.argsort()  # a search for keys in order keeps to the cache
        shared = np.empty(len(wanted), np.int32)
        shared[rising] = order[keys.searchsorted(wanted[rising])]
        return shared

    with (
        array_writer(db.scratch / "words.npy", np.int32) as append_words,
        array_writer(db.scratch / "offsets.npy", np.int64) as append_offsets,
    ):
        append_offsets([0])
        stems = thread_map(numbered, part_files(job, "stems"), job.threads)
        for shared, paragraph_file in zip(stems, part_files(job, "paragraphs"), strict=True):
            for table in filter(len, store.row_groups(paragraph_file)):
                words, entities = table["stems"].combine_chunks(), table["entities"].combine_chunks()
                held_out, lengths = table["fold"].to_numpy() > 0, words.value_lengths().to_numpy()
                append_words(shared[words.values.to_numpy()])
                append_offsets(lengths.cumsum() + word_count)
                rows = pc.list_parent_indices(entities).to_numpy()
                yield pa.table([entities.values, rows + paragraph_count, held_out[rows]], schema=_MEMBERS)
                paragraph_count, word_count = paragraph_count + len(table), word_count + len(words.values)


class _Product:
    def __init__(self, db: Database, vocabulary: pa.Array, settings: CountSettings) -> None:
        self._db, self._vocabulary, self._settings = db, vocabulary, settings
        self._words, self._offsets = load(db.scratch / "words.npy"), load(db.scratch / "offsets.npy")

    def chunks(self) -> Iterator[list[Array]]:
        """The members of whole entities, with about `_CHUNK_WORDS` words between them."""
        pending: list[Array] = [np.zeros(0, np.int32), np.zeros(0, np.int32), np.zeros(0, np.bool_)]
        frequent = (
            f"SELECT entity FROM pairs GROUP BY form, entity HAVING sum(count) >= {self._settings.min_pair_count}"
        )
        for batch in self._db.batches(f"FROM members WHERE entity IN ({frequent}) ORDER BY entity"):
            arrived = (column.to_numpy(zero_copy_only=False) for column in batch.columns)
            entities, paragraphs, _ = pending = [np.concatenate(pair) for pair in zip(pending, arrived, strict=True)]
            starts = opens_run(entities).nonzero()[0]
            words_before = offsets_of(self._offsets[paragraphs + 1] - self._offsets[paragraphs])[starts]
            cuts = starts[opens_run(words_before // _CHUNK_WORDS)]
            for start, stop in pairwise(cuts):
                yield [column[start:stop] for column in pending]
            pending = [column[cuts[-1] :] for column in pending]
        if len(pending[0]):
            yield pending

    def rows(self, members: list[Array]) -> tuple[Array, pa.Array, list[pa.Array]]:
        """The entities that have tokens, their cells for Spotlight, and their columns for Parquet."""
        entities, paragraphs, held_out = members
        places, lengths = rows_of(self._offsets, paragraphs)
        starts = opens_run(entities).nonzero()[0]
        bounds = np.append(starts, len(entities)).astype(np.int32)
        # The upper half of each sum counts the held-out paragraphs alone.
        weights = 1 + (held_out.astype(np.int64) << 32)
        linking = csr_array((weights, np.arange(len(entities), dtype=np.int32), bounds))
        words = (np.ones(len(places), np.int64), self._words[places], offsets_of(lengths).astype(np.int32))
        sums = linking @ csr_array(words, shape=(len(entities), max(len(self._vocabulary), 1)))
        sums.data[unpack(sums.data)[1] < self._settings.min_token_count] = 0
        sums.eliminate_zeros()
        sums = sums.tocsc().tocsr() if sums.nnz > len(self._vocabulary) else sums.sorted_indices()  # the quicker sort

        filled = np.diff(sums.indptr).nonzero()[0]
        offsets = pa.array(np.append(sums.indptr[filled], sums.nnz), pa.int32())
        held_out_counts, counts = (pa.array(half.astype(np.int32)) for half in unpack(sums.data))
        tokens = self._vocabulary.take(sums.indices)
        cells = pc.binary_join(pa.ListArray.from_arrays(offsets, joined(tokens, ",", counts)), "),(")
        values = tokens, counts, held_out_counts, pa.array(sums.indices, pa.int32())
        columns = [pa.ListArray.from_arrays(offsets, column) for column in values]
        return entities[starts[filled]], cells, columns
