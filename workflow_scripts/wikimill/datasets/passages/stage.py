"""The passages job: one shard of pages/ into pieces for embedding."""

from collections import Counter
from collections.abc import Iterator

import pyarrow as pa

from wikimill.datasets.articles.stage import bodies_for
from wikimill.datasets.job import Figures, Job
from wikimill.datasets.passages import cutting
from wikimill.datasets.passages.settings import PassageSettings
from wikimill.datasets.projection import LINKS, Row, project
from wikimill.model.page import Page

SCHEMA = pa.schema(
    [
        ("id", pa.string()),
        ("page_id", pa.int64()),
        ("revision", pa.int64()),
        ("title", pa.string()),
        ("section", pa.list_(pa.string())),
        ("url", pa.string()),
        ("text", pa.string()),
        ("links", LINKS),
        ("references", pa.list_(pa.int32())),
    ]
)


def write_passages(job: Job) -> Figures:
    size, bodies = job.settings(PassageSettings).size, bodies_for(job)
    figures: Counter[str] = Counter()

    def rows(page: Page) -> Iterator[Row]:
        if (body := bodies.unless_skipped(page, figures)) is None:
            return
        for each in cutting.passages(page, body, size, job.site):
            identity = each.id, page.id, page.revision, page.title
            yield *identity, each.section, each.url, each.text, each.links, each.references

    return {"passages": project(job, job.outputs[0], SCHEMA, (*bodies.columns, *cutting.COLUMNS), rows), **figures}
