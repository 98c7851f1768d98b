"""Wikidata ids, disambiguation marks and hidden categories, from the SQL dump of a wiki's page_props table."""

import re
from collections.abc import Iterator

import pyarrow as pa

from wikimill.core import store
from wikimill.datasets.job import Figures, Job
from wikimill.datasets.source import sql
from wikimill.readers.dumps import streams

FILE = "_page_props.parquet"
DISAMBIGUATION, HIDDEN_CATEGORY = 0, -1  # These stand in place of an item's number.
SCHEMA = pa.schema([("page", pa.int32()), ("item", pa.int32())])

_ROW = re.compile(rb"\((\d{1,9}),\s*'(?:wikibase_item',\s*'Q(\d{1,9})'|disambiguation',|(hiddencat)',)")


def read_rows(chunks: streams.Chunks) -> Iterator[list[tuple[int, int]]]:
    for found in sql.find_rows(chunks, "page_props", _ROW):
        yield [(int(row[1]), HIDDEN_CATEGORY if row[3] else int(row[2] or DISAMBIGUATION)) for row in found]


def ingest_page_props(job: Job) -> Figures:
    items = 0
    with store.parquet_writer(job.outputs.table, SCHEMA) as writer:
        for rows in sql.read_file(job.plan.file(job.plan.origin.tables["page_props"]), read_rows):
            writer.write_table(store.to_table(rows, SCHEMA))
            items += sum(item > 0 for _, item in rows)
    return {"wikidata ids": items}
