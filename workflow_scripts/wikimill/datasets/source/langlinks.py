"""The titles of a wiki's pages in other languages, from the SQL dump of its langlinks table."""

import re
from collections.abc import Iterator

import pyarrow as pa

from wikimill.core import store
from wikimill.datasets.job import Figures, Job
from wikimill.datasets.source import sql
from wikimill.readers.dumps import streams

SCHEMA = pa.schema([("page", pa.int64()), ("language", pa.string()), ("title", pa.string())])
_ROW = re.compile(rb"\((\d{1,9}),\s*'([a-z][a-z-]{1,30})',\s*'((?:[^'\\]++|\\.)++)'\)")
_ESCAPE = re.compile(r"\\(.)")


def read_rows(chunks: streams.Chunks) -> Iterator[list[tuple[int, str, str]]]:
    for found in sql.find_rows(chunks, "langlinks", _ROW):
        yield [(int(row[1]), row[2].decode(), _title(row[3])) for row in found]


def _title(written: bytes) -> str:
    title = written.decode(errors="replace").replace("_", " ")
    return _ESCAPE.sub(r"\1", title) if "\\" in title else title


def ingest_langlinks(job: Job) -> Figures:
    links = 0
    with store.parquet_writer(job.outputs.table, SCHEMA, write_statistics=["page"]) as writer:
        for rows in sql.read_file(job.plan.file(job.plan.origin.tables["langlinks"]), read_rows):
            writer.write_table(store.to_table(rows, SCHEMA))
            links += len(rows)
    return {"language links": links}
