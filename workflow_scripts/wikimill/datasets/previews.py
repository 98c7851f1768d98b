"""The first few records of a dataset. No more than one batch of one file is read."""

import csv
import gzip
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from wikimill.datasets.evaluation.samples import shortened
from wikimill.datasets.job import load_function
from wikimill.datasets.stored import FileGroup, StoredDataset

SHOWN_ROWS, _COLUMNS, _LENGTH = 5, 8, 190


@dataclass
class Preview:
    caption: str
    header: Sequence[str]
    rows: Sequence[Sequence[object]]
    page: str = ""  # This names the page, if all rows come from one.
    page_column: int | None = None  # Otherwise this column names each row's page.

    def __post_init__(self) -> None:
        self.pages = [str(row[self.page_column]) for row in self.rows] if self.page_column is not None else []
        self.header = [_cell(name) for name in self.header[:_COLUMNS]]
        self.rows = [[_cell(value) for value in row[:_COLUMNS]] for row in self.rows]


def _cell(value: object) -> str:
    return shortened(", ".join(map(str, value)) if isinstance(value, list) else str(value), _LENGTH)


def csv_rows(path: Path, most: int) -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig", errors="replace", newline="") as file:
        return list(islice(csv.DictReader(file), most))


def first_records(group: FileGroup, columns: Sequence[str] | None, most: int) -> list[dict[str, Any]]:
    import pyarrow.parquet as pq  # It is imported here so that a run of text alone does not wait for it.

    for path in group.paths:
        with pq.ParquetFile(os.fspath(path), buffer_size=1 << 16, pre_buffer=False) as file:
            for batch in file.iter_batches(most, columns=columns, use_threads=False):
                return batch.to_pylist()
    return []


def lines_of(group: FileGroup) -> Iterator[bytes]:
    for path in group.paths:
        with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
            yield from file


def _page_column(header: list[str]) -> int | None:
    """Return the column that names a row's page. A title further to the right is of something else, such as a book."""
    column = int(header[0] == "id")
    return column if header[column : column + 1] in (["title"], ["page"]) else None


def _first_rows(part: StoredDataset) -> Iterator[Preview]:
    for group in part.ending(part.declared.preview_file):
        if records := first_records(group, part.declared.preview_columns or None, SHOWN_ROWS):
            header, rows = list(records[0]), [list(record.values()) for record in records]
            yield Preview(group.pattern, header, rows, page_column=_page_column(header))
    for group in part.ending(".tsv", ".csv", ".txt", ".jsonl"):
        lines = (line.decode(errors="replace").rstrip("\r\n") for line in islice(lines_of(group), SHOWN_ROWS))
        yield Preview(group.pattern, (), [line.split("\t") for line in lines])


def preview(part: StoredDataset) -> Preview | None:
    previews = load_function(part.declared.preview) if part.declared.preview else _first_rows
    return next((each for each in previews(part) if each.rows), None)
