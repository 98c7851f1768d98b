"""Count the words around each entity's links.

The counts are the product of two sparse matrices: entities by the paragraphs that link to them, and paragraphs by their
words. The shards store these two factors, which are a tenth of the size of their product. Here they are multiplied, a
few entities at a time.
"""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy.sparse import csr_array

from wikimill.core import shuffle, store
from wikimill.core.arrays import Array, load, offsets_of, opens_run, spread, unpack
from wikimill.datasets.counts.parts import sent_to
from wikimill.datasets.counts.settings import CountSettings
from wikimill.datasets.counts.uris import Decodings, for_builder
from wikimill.datasets.counts.vocabulary import read_vocabulary
from wikimill.datasets.job import Figures, Job
from wikimill.lexicon.columns import Strings, joined, lines_writer

_COUNTS = pa.list_(pa.int32())
_SCHEMA = pa.schema(
    {"uri": pa.string(), "title": pa.string(), "tokens": pa.list_(pa.string()), "counts": _COUNTS}
    | {"held_out_counts": _COUNTS, "vocabulary_rows": _COUNTS}
)
TOKEN_ENCODING = {
    "use_dictionary": [f"{name}.list.element" for name in ("tokens", "counts", "held_out_counts")],
    "column_encoding": {"vocabulary_rows.list.element": "DELTA_BINARY_PACKED"},
    "dictionary_pagesize_limit": 1 << 26,
    "write_statistics": ["title"],
}
_CHUNK_WORDS = 1 << 21

Members = dict[str, Array]  # Each row pairs an entity with a paragraph that links to it.


def sum_tokens(job: Job) -> Figures:
    uris, titles = Strings(job.inputs.numbering, "uris"), Strings(job.inputs.numbering, "titles")
    product, written = _Product(job), 0
    with (
        lines_writer(job.outputs.token_counts) as write_lines,
        store.parquet_writer(job.outputs.tokens, _SCHEMA, **TOKEN_ENCODING) as writer,
    ):
        for entities, cells, columns in map(product.rows, _chunks(job)):
            if len(entities):
                write_lines(for_builder(uris[entities], Decodings.TOKENS), "\t{(", cells, ")}")
                writer.write_table(pa.table([uris[entities], titles[entities], *columns], schema=_SCHEMA))
                written += len(columns[0].values)
    return {"token counts": written}


def _chunks(job: Job) -> Iterator[Members]:
    """Yield the members in chunks of about `_CHUNK_WORDS` words. An entity's members are never split."""
    shards = np.arange(len(job.inputs.members), dtype=np.uint16)
    sent = shuffle.received_with(job.inputs.members, int(job.unit), "shard", shards)
    members = shuffle.arrays(pa.concat_batches(list(sent)))
    linked = np.concatenate([rows["entity"] for rows in sent_to(job, job.inputs.linked)])
    order = members["entity"].argsort()
    order = order[np.isin(members["entity"][order], linked)]
    starts = opens_run(members["entity"][order]).nonzero()[0]
    cuts = starts[opens_run(offsets_of(members["length"][order])[starts] // _CHUNK_WORDS)]
    for start, stop in pairwise([*cuts, len(order)]):
        yield {name: column[order[start:stop]] for name, column in members.items()}


class _Product:
    def __init__(self, job: Job) -> None:
        self._least = job.settings(CountSettings).min_token_count
        self._vocabulary, self._numbers = read_vocabulary(job)
        self._files = job.inputs.words

    def _paragraphs(self, members: Members) -> tuple[csr_array, Array]:
        """Return the matrix of paragraphs by words, and each member's row in it. Shards are opened one at a time."""
        order = members["shard"].argsort(kind="stable")
        shards, starts, lengths = (members[name][order].astype(np.int64) for name in ("shard", "start", "length"))
        pieces = []
        for first, stop in pairwise([*opens_run(shards).nonzero()[0], len(shards)]):
            stems = load(self._files[shards[first]])[spread(starts[first:stop], lengths[first:stop])]
            pieces.append(self._numbers[shards[first]][stems])
        words, rows = np.concatenate(pieces), np.empty(len(order), np.int32)
        rows[order] = np.arange(len(order))
        cells = (np.ones(len(words), np.int64), words, offsets_of(lengths).astype(np.int32))
        return csr_array(cells, shape=(len(order), max(len(self._vocabulary), 1))), rows

    def rows(self, members: Members) -> tuple[Array, pa.Array, list[pa.Array]]:
        """Return the entities that have tokens, their cells for Spotlight, and their columns for Parquet."""
        entities, (paragraphs, rows) = members["entity"], self._paragraphs(members)
        starts = opens_run(entities).nonzero()[0]
        # The upper half of each sum counts the held-out paragraphs alone.
        weights = 1 + (members["held_out"].astype(np.int64) << 32)
        sums = csr_array((weights, rows, np.append(starts, len(entities)).astype(np.int32))) @ paragraphs
        sums.data[unpack(sums.data)[1] < self._least] = 0
        sums.eliminate_zeros()
        # Either way sorts each row's words. Converting twice is quicker when there are many.
        sums = sums.tocsc().tocsr() if sums.nnz > len(self._vocabulary) else sums.sorted_indices()

        filled = np.diff(sums.indptr).nonzero()[0]
        offsets = pa.array(np.append(sums.indptr[filled], sums.nnz), pa.int32())
        held_out_counts, counts = (pa.array(half.astype(np.int32)) for half in unpack(sums.data))
        tokens = self._vocabulary[sums.indices]
        cells = pc.binary_join(pa.ListArray.from_arrays(offsets, joined(tokens, ",", counts)), "),(")
        values = tokens, counts, held_out_counts, pa.array(sums.indices, pa.int32())
        columns = [pa.ListArray.from_arrays(offsets, column) for column in values]
        return entities[starts[filled]], cells, columns
