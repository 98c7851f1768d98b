"""This job turns one shard of pages/ into a row for each infobox field that has a value."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import pyarrow as pa

from wikimill.core.files import read_json
from wikimill.datasets.articles.settings import ArticleSettings
from wikimill.datasets.infoboxes.layout import layout_fields
from wikimill.datasets.infoboxes.settings import InfoboxSettings
from wikimill.datasets.infoboxes.values import UNTYPED, ValueReader
from wikimill.datasets.job import Figures, Job
from wikimill.datasets.projection import LINK_COLUMNS, LINKS, Link, Row, link_at, project
from wikimill.model.page import Page

COLUMNS = ("id", "title", "text", "infobox_name", "field_", "stated_", *LINK_COLUMNS)
SCHEMA = pa.schema(
    [
        ("page_id", pa.int64()),
        ("title", pa.string()),
        ("n", pa.int32()),
        *((name, pa.string()) for name in ("infobox", "field", "value")),
        ("links", LINKS),
        ("date", pa.string()),
        ("number", pa.float64()),
        ("unit", pa.string()),
        ("latitude", pa.float64()),
        ("longitude", pa.float64()),
        ("layout", pa.bool_()),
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
    reader = ValueReader(job.site, job.settings(InfoboxSettings), read_json(job.inputs.habits))
    layout = layout_fields(tuple(job.settings(ArticleSettings).layout_fields))
    figures = Counter({"typed values": 0})

    def typed_fields(page: Page) -> Iterator[Row]:
        stated: dict[int, list[str]] = {}
        for number, value in zip(page.stated_field, page.stated_value, strict=True):
            stated.setdefault(number, []).append(value)
        is_layout = layout.flags(page)
        shown = (number for number, start in enumerate(page.field_start) if start < page.field_end[number])
        for number, field in zip(shown, fields(page), strict=True):
            typed = reader.read(field.field, field.value, stated.get(number, ()))
            figures["typed values"] += typed != UNTYPED
            yield *field, *typed, is_layout[number]

    return {"fields": project(job, job.outputs.fields, SCHEMA, COLUMNS, typed_fields), **figures}
