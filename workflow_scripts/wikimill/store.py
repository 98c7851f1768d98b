"""Parquet in and out: streamed by row group, written atomically and stamped with the format version."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import fields
from itertools import pairwise
from operator import attrgetter
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from wikimill.files import FORMAT_VERSION, atomic, check_format
from wikimill.page import Page

# For the two bulky stages. Twice as quick to write and read as zstd, and 40% larger.
QUICK = "lz4"
_FORMAT_KEY = b"wikimill.format"
_TYPES: dict[object, pa.DataType] = {int: pa.int64(), list[int]: pa.list_(pa.int32()), list[str]: pa.list_(pa.string())}
_TYPES[list[bool]] = pa.list_(pa.bool_())
PAGE_SCHEMA = pa.schema([(column.name, _TYPES.get(column.type, pa.string())) for column in fields(Page)])
_PAGE_ROW = attrgetter(*PAGE_SCHEMA.names)


@contextmanager
def parquet_writer(path: Path, schema: pa.Schema, **options: Any) -> Iterator[pq.ParquetWriter]:
    """Each `write_table` makes a row group. The file gets its name only when it is whole."""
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
    """Rows as tuples in the schema's order."""
    columns = zip(*rows, strict=True) if rows else [[]] * len(schema)
    return pa.table([pa.array(values, kind) for values, kind in zip(columns, schema.types, strict=True)], schema=schema)


def to_python(column: pa.ChunkedArray | pa.Array) -> list[Any]:
    """`to_pylist` for a column without nulls, several times faster."""
    array = column.combine_chunks() if isinstance(column, pa.ChunkedArray) else column
    if pa.types.is_list(array.type):
        values = to_python(array.values)
        return [values[start:end] for start, end in pairwise(array.offsets.to_numpy().tolist())]
    return array.to_numpy(zero_copy_only=False).tolist()


def pages_to_table(pages: Sequence[Page]) -> pa.Table:
    return to_table(list(map(_PAGE_ROW, pages)), PAGE_SCHEMA)


def table_to_pages(table: pa.Table) -> Iterator[Page]:
    names = table.column_names
    for values in zip(*map(to_python, table.columns), strict=True):
        yield Page(**dict(zip(names, values, strict=True)))


def page_columns(*prefixes: str) -> list[str]:
    """Column names by name or by prefix: `page_columns("id", "text", "link_")`."""
    groups = tuple(prefix for prefix in prefixes if prefix.endswith("_"))
    return [name for name in PAGE_SCHEMA.names if name in prefixes or name.startswith(groups)]


def read_pages(path: Path, columns: Sequence[str] | None = None) -> Iterator[Page]:
    """The pages of one shard. Columns that are not asked for stay empty."""
    for table in row_groups(path, columns):
        yield from table_to_pages(table)
