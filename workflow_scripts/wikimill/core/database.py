"""A throwaway DuckDB database, in which one job groups, sorts and joins.

It has one thread, since Snakemake gives each core a job of its own, and a fixed amount of memory. Tables and
intermediate results that do not fit go to a temporary folder. Rows enter and leave as Arrow batches, so neither side
has to be in memory at once.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb
import pyarrow as pa

_MEMORY_LIMIT = "400MB"
_BATCH_ROWS = 1 << 17


class Database:
    def __init__(self, connection: duckdb.DuckDBPyConnection) -> None:
        self._connection = connection

    def add(self, name: str, batches: Iterable[pa.RecordBatch]) -> None:
        """Make a table of one or more batches. Its `rowid` follows their order."""
        first = next(rest := iter(batches))
        reader = pa.RecordBatchReader.from_batches(first.schema, chain([first], rest))
        self._connection.from_arrow(reader.__arrow_c_stream__()).create(name)

    def execute(self, statement: str) -> None:
        self._connection.execute(statement)

    def define(self, name: str, query: str) -> None:
        """Keep the result of a query as a table, in place of any other of that name."""
        self.execute(f"CREATE OR REPLACE TABLE {name} AS {query}")

    def batches(self, query: str) -> Iterator[pa.RecordBatch]:
        """Yield the result of a query in batches, none of them empty. Read them all before the next query."""
        yield from filter(len, self._connection.sql(query).to_arrow_reader(_BATCH_ROWS))

    def rows(self, query: str) -> pa.RecordBatch:
        """Return the whole result of a query."""
        table = self._connection.sql(query).to_arrow_table()
        return pa.record_batch([column.combine_chunks() for column in table.columns], schema=table.schema)


@contextmanager
def open_database(folder: Path, **tables: Iterable[pa.RecordBatch]) -> Iterator[Database]:
    """Open a database that holds these tables, and that spills to a temporary folder within `folder`."""
    with TemporaryDirectory(prefix=".spill-", dir=folder) as spill:
        config = {"threads": "1", "memory_limit": _MEMORY_LIMIT, "temp_directory": spill}
        with duckdb.connect(config={**config}) as connection:
            connection.execute("SET enable_progress_bar = false")
            database = Database(connection)
            for name, batches in tables.items():
                database.add(name, batches)
            yield database
