"""Hand rows from many jobs to many jobs, through files.

Each sender writes one Arrow file, with one batch for each receiving job, which is called a part. A part reads its own
batch of every sender's file and nothing else, so its cost does not grow with what was sent to other parts.
"""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from typing import TypeAlias

import numpy as np
import pyarrow as pa

from wikimill.core.arrays import Array
from wikimill.core.files import atomic

Columns: TypeAlias = Mapping[str, pa.Array | Array] | pa.RecordBatch
_WRITING = pa.ipc.IpcWriteOptions(compression="lz4", use_threads=False)
_READING = pa.ipc.IpcReadOptions(use_threads=False)
_ROWS = b"rows"


def scatter(path: Path, columns: Columns, keys: Array, firsts: Array) -> None:
    """Write each row to the part whose range holds its key, in order. `firsts` has the lowest key of each part."""
    batch = pa.record_batch(columns)
    owners = firsts[1:].searchsorted(keys, "right").astype(np.uint16)
    if (owners[1:] < owners[:-1]).any():
        batch = batch.take(owners.argsort(kind="stable"))
    ends = np.bincount(owners, minlength=len(firsts)).cumsum().tolist()
    schema = batch.schema.with_metadata({_ROWS: str(len(batch))})
    with atomic(path) as partial, pa.ipc.new_file(os.fspath(partial), schema, options=_WRITING) as writer:
        for start, end in pairwise([0, *ends]):
            writer.write_batch(batch[start:end])


def keep(path: Path, columns: Columns) -> None:
    """Write rows that one job reads whole."""
    batch = pa.record_batch(columns)
    scatter(path, batch, np.zeros(len(batch), np.int8), np.zeros(1, np.int8))


@contextmanager
def _opened(path: Path) -> Iterator[pa.ipc.RecordBatchFileReader]:
    with pa.OSFile(os.fspath(path)) as file:
        yield pa.ipc.open_file(file, options=_READING)


def received(paths: Iterable[Path], part: int) -> Iterator[pa.RecordBatch]:
    """Yield the batch that each sender wrote for a part."""
    for path in paths:
        with _opened(path) as reader:
            yield reader.get_batch(part)


def received_with(paths: Iterable[Path], part: int, name: str, values: Array) -> Iterator[pa.RecordBatch]:
    """Yield the same batches as `received`, with one more column that holds each sender's item of `values`."""
    for sender, batch in enumerate(received(paths, part)):
        yield batch.append_column(name, pa.array(np.full(len(batch), values[sender])))


def read(path: Path) -> pa.RecordBatch:
    """Return all the rows that one sender wrote."""
    with _opened(path) as reader:
        return pa.concat_batches([reader.get_batch(part) for part in range(reader.num_record_batches)])


def row_count(path: Path) -> int:
    with _opened(path) as reader:
        return int(reader.schema.metadata[_ROWS])


def arrays(rows: pa.RecordBatch | pa.Table) -> dict[str, Array]:
    return {name: rows[name].to_numpy(zero_copy_only=False) for name in rows.column_names}
