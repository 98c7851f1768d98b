"""DuckDB under a memory limit, spilling to a scratch folder."""

import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import duckdb
import numpy as np
import numpy.typing as npt
import pyarrow as pa
import pyarrow.parquet as pq

from wikimill.core import store
from wikimill.core.errors import WikimillError
from wikimill.datasets.counts.parts import part_files
from wikimill.datasets.counts.settings import CountSettings
from wikimill.datasets.job import Job
from wikimill.lexicon.arrays import Array

BATCH_ROWS = 1 << 17
_MB_PER_THREAD = 300  # with less, DuckDB runs out of memory before it spills


def _literal(path: Path) -> str:
    """DuckDB takes every file name as a pattern."""
    pattern = "".join(f"[{char}]" if char in "*?[" else char for char in str(path))
    return "'{}'".format(pattern.replace("'", "''"))


def _even(batches: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
    """None is empty, and all but the last are full. DuckDB's own lengths depend on its threads, and so would files."""
    pending: list[pa.RecordBatch] = []
    for batch in filter(len, batches):
        pending.append(batch)
        while sum(map(len, pending)) >= BATCH_ROWS:
            rest = len(pending[-1]) - (sum(map(len, pending)) - BATCH_ROWS)
            yield pa.concat_batches([*pending[:-1], pending[-1][:rest]])
            pending = [pending[-1][rest:]]
    if any(map(len, pending)):
        yield pa.concat_batches(pending)


class Database:
    def __init__(self, job: Job, connection: duckdb.DuckDBPyConnection, scratch: Path) -> None:
        self._job, self._connection, self.scratch = job, connection, scratch

    def run(self, statements: str) -> None:
        self._connection.execute(statements)

    def row(self, query: str) -> tuple[Any, ...]:
        return self._connection.execute(query).fetchall()[0]

    def batches(self, query: str) -> Iterator[pa.RecordBatch]:
        return _even(self._connection.sql(query).to_arrow_reader(BATCH_ROWS))

    def zeros(self, name: str, dtype: npt.DTypeLike, length: int) -> Array:
        """An array on disk. It is written out first, since a full disk under a memory map is a crash."""
        (self.scratch / name).write_bytes(bytes(length * np.dtype(dtype).itemsize))
        return np.memmap(self.scratch / name, dtype, "r+")

    def view(self, name: str, files: Iterable[Path]) -> None:
        listed = ", ".join(map(_literal, files))
        self.run(f"CREATE VIEW {name} AS FROM read_parquet([{listed}], hive_partitioning = false)")

    def view_parts(self, *kinds: str) -> None:
        for kind in kinds:
            self.view(kind, part_files(self._job, kind))

    def spool(self, name: str, schema: pa.Schema, tables: Iterable[pa.Table]) -> None:
        """Make a view of rows that Python computes, without holding them in memory."""
        path = self.scratch / f"{name}.parquet"
        with pq.ParquetWriter(path, schema, compression="none", use_dictionary=False, write_statistics=False) as writer:
            for table in tables:
                writer.write_table(table)
        self.view(name, [path])

    def export(self, query: str, path: Path) -> None:
        reader = self._connection.sql(query).to_arrow_reader(BATCH_ROWS)
        with store.parquet_writer(path, reader.schema, use_dictionary=False) as writer:
            for batch in _even(reader):
                writer.write_batch(batch)


@contextmanager
def database(job: Job, name: str) -> Iterator[Database]:
    memory = job.settings(CountSettings).memory_mb
    scratch = job.plan.work / "scratch" / name
    shutil.rmtree(scratch, ignore_errors=True)
    scratch.mkdir(parents=True)
    config: dict[str, Any] = {
        "memory_limit": f"{memory}MB",
        "threads": max(1, min(job.threads, memory // _MB_PER_THREAD)),
        "temp_directory": str(scratch / "spill"),
        "preserve_insertion_order": False,
        "autoinstall_known_extensions": False,
    }
    try:
        with duckdb.connect(config=config) as connection:
            yield Database(job, connection, scratch)
    except duckdb.OutOfMemoryException as error:
        reason = str(error).splitlines()[0]
        raise WikimillError(f"{reason} Raise counts.memory_mb, or make room in {scratch.parent}.") from None
    except duckdb.IOException as error:
        raise WikimillError(str(error)) from None
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
