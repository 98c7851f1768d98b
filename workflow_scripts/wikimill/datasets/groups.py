"""Scan a few small columns of some Parquet files, and read the rest only of the row groups that are wanted."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from wikimill.core import store
from wikimill.datasets.job import Job


@dataclass
class RowGroup:
    path: Path
    number: int
    scanned: pa.Table
    details: Sequence[str]

    def __getitem__(self, column: str) -> pa.Array:
        return self.scanned[column].combine_chunks()

    @cached_property
    def in_detail(self) -> pa.Table:
        with pq.ParquetFile(os.fspath(self.path)) as file:
            return file.read_row_group(self.number, self.details, use_threads=False)


def scan(paths: Iterable[Path], columns: Sequence[str], details: Sequence[str]) -> Iterator[RowGroup]:
    for path in paths:
        for number, table in enumerate(store.row_groups(path, columns)):
            if len(table):
                yield RowGroup(path, number, table, details)


def shards(job: Job, folder: Path, prefix: str = "") -> list[Path]:
    """Return the Parquet shards in the folder of a dataset that the job's rule reads whole."""
    return [folder / f"{prefix}{shard}.parquet" for shard in job.plan.shards]
