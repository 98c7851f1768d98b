"""Read and write Parquet files a row group at a time. They are written atomically, with the format version."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from wikimill.core.files import FORMAT_VERSION, atomic, check_format
from wikimill.core.machine import spare_arrow_pandas

_FORMAT_KEY = b"wikimill.format"

spare_arrow_pandas()


@contextmanager
def parquet_writer(path: Path, schema: pa.Schema, **options: Any) -> Iterator[pq.ParquetWriter]:
    """Yield a writer on which each `write_table` makes a row group. The file gets its name only when it is whole."""
    stamped = schema.with_metadata({**(schema.metadata or {}), _FORMAT_KEY: str(FORMAT_VERSION)})
    options = {"compression": "zstd", **options}
    with atomic(path) as partial, pq.ParquetWriter(os.fspath(partial), stamped, **options) as writer:
        yield writer


def row_count(path: Path) -> int:
    return pq.read_metadata(os.fspath(path)).num_rows


def row_groups(path: Path, columns: Sequence[str] | None = None) -> Iterator[pa.Table]:
    with pq.ParquetFile(os.fspath(path)) as file:
        check_format(int((file.schema_arrow.metadata or {}).get(_FORMAT_KEY, FORMAT_VERSION)), path)
        for group in range(file.num_row_groups):
            yield file.read_row_group(group, columns, use_threads=False)


def to_table(rows: Sequence[Sequence[Any]], schema: pa.Schema) -> pa.Table:
    """Make a table from rows whose values are in the schema's order."""
    columns = zip(*rows, strict=True) if rows else [[]] * len(schema)
    return pa.table([pa.array(values, kind) for values, kind in zip(columns, schema.types, strict=True)], schema=schema)


def to_python(column: pa.ChunkedArray | pa.Array) -> list[Any]:
    """Return what `to_pylist` does, several times faster. The column must have no nulls."""
    array = column.combine_chunks() if isinstance(column, pa.ChunkedArray) else column
    if pa.types.is_list(array.type):
        values = to_python(array.values)
        return [values[start:end] for start, end in pairwise(array.offsets.to_numpy().tolist())]
    return array.to_numpy(zero_copy_only=False).tolist()
