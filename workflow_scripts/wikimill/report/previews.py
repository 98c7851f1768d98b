"""The first few records of a dataset. No more than one batch of one file is read."""

import csv
import gzip
import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import orjson
import pyarrow.parquet as pq

from wikimill.evaluation.samples import Samples, shortened
from wikimill.report.release import FileGroup, Part

_ROWS, _COLUMNS, _LENGTH = 5, 8, 190


@dataclass
class Preview:
    caption: str
    header: Sequence[str]
    rows: Sequence[Sequence[object]]

    def __post_init__(self) -> None:
        self.header = [_cell(name) for name in self.header[:_COLUMNS]]
        self.rows = [[_cell(value) for value in row[:_COLUMNS]] for row in self.rows]


def _cell(value: object) -> str:
    return shortened(", ".join(map(str, value)) if isinstance(value, list) else str(value), _LENGTH)


def csv_rows(path: Path, most: int) -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig", errors="replace", newline="") as file:
        return list(islice(csv.DictReader(file), most))


def _records(group: FileGroup, columns: Sequence[str] | None, most: int) -> list[dict[str, Any]]:
    for path in group.paths:
        with pq.ParquetFile(os.fspath(path), buffer_size=1 << 16, pre_buffer=False) as file:
            for batch in file.iter_batches(most, columns=columns, use_threads=False):
                return batch.to_pylist()
    return []


def _lines(group: FileGroup) -> Iterator[bytes]:
    for path in group.paths:
        with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
            yield from file


def _text(part: Part) -> Iterator[Preview]:
    for group in part.ending(".jsonl", ".jsonl.gz"):
        articles = map(orjson.loads, islice(_lines(group), 3))
        rows = [(article["title"], article["text"], len(article["annotations"])) for article in articles]
        yield Preview(group.pattern, ("title", "text", "links"), rows)


def _tables(part: Part) -> Iterator[Preview]:
    for group in part.ending(".parquet"):
        for table in _records(group, ["csv", "rows"], 1):
            yield Preview(table["csv"], table["rows"][0], table["rows"][1 : 1 + _ROWS])


def _columns(*names: str, ending: str = ".parquet") -> Callable[[Part], Iterator[Preview]]:
    def previews(part: Part) -> Iterator[Preview]:
        for group in part.ending(ending):
            if records := _records(group, names or None, _ROWS):
                yield Preview(group.pattern, list(records[0]), [list(record.values()) for record in records])

    return previews


def _evaluation(part: Part) -> Iterator[Preview]:
    for sample in Samples.load(part.folder.parent).samples:
        yield Preview(
            f"evaluation/{sample.sheet}", ("page", "claim"), [(claim.page, claim.claim) for claim in sample.claims[:3]]
        )


def _links(part: Part) -> Iterator[Preview]:
    for group in part.groups:
        lines = [line.decode().rstrip("\n").split("\t") for line in islice(_lines(group), _ROWS)]
        yield Preview(group.pattern, (), lines)


_PREVIEWS = {
    "source": _columns("id", "title", "revision", "timestamp", ending="articles-*.parquet"),
    "pages": _columns("id", "title", "kind", "short_description", "categories"),
    "facts": _columns("id", "title", "classes", "infoboxes"),
    "text": _text,
    "tables": _tables,
    "lists": _columns("page", "item", "claim"),
    "counts": _columns(ending="pairs.parquet"),
    "linker": _columns("title", "form", "entity", ending="heldout.parquet"),
    "links": _links,
    "evaluation": _evaluation,
}


def preview(part: Part) -> Preview | None:
    found = _PREVIEWS[part.name](part) if part.name in _PREVIEWS else ()
    return next((each for each in found if each.rows), None)
