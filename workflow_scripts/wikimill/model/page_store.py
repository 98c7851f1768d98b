"""Store pages as Arrow tables and Parquet shards, with one column for each field of `Page`."""

from collections.abc import Iterator, Sequence
from dataclasses import fields
from operator import attrgetter
from pathlib import Path

import numpy as np
import pyarrow as pa

from wikimill.core.store import row_groups, to_python
from wikimill.model.finishing import Finished
from wikimill.model.page import Page

_TYPES: dict[object, pa.DataType] = {int: pa.int64(), list[int]: pa.list_(pa.int32()), list[str]: pa.list_(pa.string())}
_TYPES[list[bool]] = pa.list_(pa.bool_())
_STORED = [column for column in fields(Page) if column.name != "origin"]
PAGE_SCHEMA = pa.schema([(column.name, _TYPES.get(column.type, pa.string())) for column in _STORED])
_NUMBERS = [f"{column.name}.list.element" for column in _STORED if column.type == list[int]]
# These are options for `parquet_writer`. Offsets rise in small steps, so their differences pack well.
ENCODING = {
    "use_dictionary": False,
    "column_encoding": dict.fromkeys(_NUMBERS, "DELTA_BINARY_PACKED"),
    "write_statistics": ["id", "title"],
}


def finished_table(finished: Finished) -> pa.Table:
    def column(name: str, kind: pa.DataType) -> pa.Array:
        if name == "text":
            buffers = map(pa.py_buffer, (finished.byte_starts.astype(np.int32), finished.text))
            return pa.StringArray.from_buffers(len(finished.pages), *buffers)
        if name in finished.columns:
            values, firsts = finished.columns[name]
            return pa.ListArray.from_arrays(firsts.astype(np.int32), pa.array(values, kind.value_type))
        return pa.array(list(map(attrgetter(name), finished.pages)), kind)

    return pa.table(list(map(column, PAGE_SCHEMA.names, PAGE_SCHEMA.types)), schema=PAGE_SCHEMA)


def table_to_pages(table: pa.Table) -> Iterator[Page]:
    names = table.column_names
    for values in zip(*map(to_python, table.columns), strict=True):
        yield Page(**dict(zip(names, values, strict=True)))


def page_columns(*prefixes: str) -> list[str]:
    """Return the columns that have these names or prefixes, as in `page_columns("id", "text", "link_")`."""
    groups = tuple(prefix for prefix in prefixes if prefix.endswith("_"))
    return [name for name in PAGE_SCHEMA.names if name in prefixes or name.startswith(groups)]


def read_pages(path: Path, columns: Sequence[str] | None = None) -> Iterator[Page]:
    """Yield the pages of one shard. Columns that are not asked for, or that an older release lacks, stay empty."""
    for table in row_groups(path, columns):
        yield from table_to_pages(table)
