"""Rows that many jobs send to many jobs. Each sender writes one Arrow file, with a batch for each part."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path

import numpy as np
import pyarrow as pa

from wikimill.core.arrays import Array
from wikimill.core.files import atomic

Columns = Mapping[str, pa.Array | Array]
_WRITING = pa.ipc.IpcWriteOptions(compression="lz4", use_threads=False)
_READING = pa.ipc.IpcReadOptions(use_threads=False)
_ROWS = b"rows"


def scatter(path: Path, columns: Columns, keys: Array, firsts: Array) -> None:
    """`firsts` holds each part's lowest key. Within a part, rows keep their order."""
    batch = pa.record_batch(dict(columns))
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
    keys = np.zeros(len(next(iter(columns.values()))), np.int8)
    scatter(path, columns, keys, np.zeros(1, np.int8))


@contextmanager
def _opened(path: Path) -> Iterator[pa.ipc.RecordBatchFileReader]:
    with pa.OSFile(os.fspath(path)) as file:
        yield pa.ipc.open_file(file, options=_READING)


def received(paths: Iterable[Path], part: int) -> Iterator[pa.RecordBatch]:
    """What each sender wrote for a part."""
    for path in paths:
        with _opened(path) as reader:
            yield reader.get_batch(part)


def gather(paths: Iterable[Path], part: int) -> pa.RecordBatch:
    return pa.concat_batches(list(received(paths, part)))


def read(path: Path) -> pa.RecordBatch:
    """All that one sender wrote."""
    with _opened(path) as reader:
        return pa.concat_batches([reader.get_batch(part) for part in range(reader.num_record_batches)])


def row_count(path: Path) -> int:
    with _opened(path) as reader:
        return int(reader.schema.metadata[_ROWS])


def arrays(rows: pa.RecordBatch | pa.Table) -> dict[str, Array]:
    return {name: rows[name].to_numpy(zero_copy_only=False) for name in rows.column_names}
