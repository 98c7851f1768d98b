"""The infoboxes job: one shard of pages/ into a row for each field that shows something."""

from collections.abc import Iterator
from typing import NamedTuple

import pyarrow as pa

from wikimill.datasets.job import Figures, Job
from wikimill.datasets.projection import LINK_COLUMNS, LINKS, Link, link_at, project
from wikimill.model.page import Page

COLUMNS = ("id", "title", "text", "infobox_name", "field_", *LINK_COLUMNS)
SCHEMA = pa.schema(
    [
        ("page_id", pa.int64()),
        ("title", pa.string()),
        ("n", pa.int32()),
        *((name, pa.string()) for name in ("infobox", "field", "value")),
        ("links", LINKS),
    ]
)


class Field(NamedTuple):
    page_id: int
    title: str
    n: int
    infobox: str
    field: str
    value: str
    links: list[Link]


def fields(page: Page) -> Iterator[Field]:
    for box, name, start, end in zip(
        page.field_infobox, page.field_name, page.field_start, page.field_end, strict=True
    ):
        if start < end:
            links = [
                link_at(page, link, page.link_start[link] - start, min(page.link_end[link], end) - start)
                for link in page.links_in(start, end)
            ]
            yield Field(page.id, page.title, box, page.infobox_name[box], name, page.text[start:end], links)


def write_infoboxes(job: Job) -> Figures:
    return {"fields": project(job, job.outputs[0], SCHEMA, COLUMNS, fields)}
