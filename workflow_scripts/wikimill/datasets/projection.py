"""Write a Parquet shard whose rows are made from pages, one row group of pages/ at a time."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

import pyarrow as pa

from wikimill.core import store
from wikimill.datasets.job import Job
from wikimill.model import page_store
from wikimill.model.page import Page

Row = Sequence[Any]
# A link in a row's text has a start, an end, a target and its id. The target has spaces, and is after redirects.
Link = tuple[int, int, str, int | None]
LINKS = pa.list_(
    pa.struct([("start", pa.int32()), ("end", pa.int32()), ("target", pa.string()), ("target_id", pa.int64())])
)
LINK_COLUMNS = ("link_start", "link_end", "link_resolved", "link_page")


def link_at(page: Page, link: int, start: int, end: int) -> Link:
    target_id = page.link_page[link]
    return start, end, page.link_resolved[link].replace("_", " "), target_id if target_id >= 0 else None


def project(
    job: Job, output: Path, schema: pa.Schema, columns: Sequence[str], rows_of: Callable[[Page], Iterable[Row]]
) -> int:
    """Write the rows of each page, and return how many there are. `columns` are as for `page_store.page_columns`."""
    written = 0
    numbers = [column.name for column in schema if pa.types.is_integer(column.type)]
    with store.parquet_writer(output, schema, use_dictionary=False, write_statistics=numbers) as writer:
        for table in store.row_groups(job.inputs.pages, page_store.page_columns(*columns)):
            by_page = (job.attempt(page, lambda page: list(rows_of(page))) for page in page_store.table_to_pages(table))
            if rows := [row for of_page in by_page for row in of_page or ()]:
                writer.write_table(store.to_table(rows, schema))
                written += len(rows)
    return written
