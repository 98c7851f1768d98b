"""Wikidata ids and disambiguation marks, from the SQL dump of a wiki's page_props table."""

import re
from collections.abc import Iterator
from pathlib import Path

import pyarrow as pa

from wikimill.core import store
from wikimill.datasets.job import Figures, Job
from wikimill.readers.dumps import streams
from wikimill.readers.dumps.reading import Place
from wikimill.readers.dumps.records import DumpError

FILE = "_page_props.parquet"
DISAMBIGUATION = 0  # in place of an item's number
SCHEMA = pa.schema([("page", pa.int32()), ("item", pa.int32())])

# A quote inside a value is escaped with a backslash, so no value can imitate a row.
_ROW = re.compile(rb"\((\d{1,9}),\s*'(?:wikibase_item',\s*'Q(\d{1,9})'|disambiguation',)")
_LONGEST_ROW = 64


def read_rows(chunks: streams.Chunks) -> Iterator[list[tuple[int, int]]]:
    rest, is_page_props = b"", False
    for _, chunk in chunks:
        data = rest + chunk
        is_page_props = is_page_props or b"page_props" in data
        found = list(_ROW.finditer(data))
        yield [(int(row[1]), int(row[2] or DISAMBIGUATION)) for row in found]
        rest = data[max(found[-1].end() if found else 0, len(data) - _LONGEST_ROW) :]
    if not is_page_props:
        raise DumpError("it is not a dump of the page_props table")


def _read_file(path: Path) -> Iterator[list[tuple[int, int]]]:
    with Place(str(path)).blamed(), path.open("rb") as file:
        yield from read_rows(streams.chunks(file, streams.compression_of(file.read(8))))


def ingest_page_props(job: Job) -> Figures:
    assert job.plan.origin.page_props
    items = 0
    with store.parquet_writer(job.output(FILE), SCHEMA) as writer:
        for rows in filter(None, _read_file(job.plan.file(job.plan.origin.page_props))):
            writer.write_table(store.to_table(rows, SCHEMA))
            items += sum(item != DISAMBIGUATION for _, item in rows)
    return {"wikidata ids": items}
