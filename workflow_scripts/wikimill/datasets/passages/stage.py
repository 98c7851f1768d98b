"""This job cuts one shard of pages/ into passages for embedding."""

import pyarrow as pa

from wikimill.datasets.articles.settings import ArticleSettings
from wikimill.datasets.articles.stage import bodies_for
from wikimill.datasets.job import Figures, Job
from wikimill.datasets.passages.cutting import COLUMNS, Passage, PassageRows
from wikimill.datasets.passages.settings import PassageSettings
from wikimill.datasets.projection import LINKS, project
from wikimill.model.page import Page

_TYPES = {
    **dict.fromkeys(["page_id", "revision"], pa.int64()),
    **dict.fromkeys(["n", "holes"], pa.int32()),
    "section": pa.list_(pa.string()),
    "links": LINKS,
    "references": pa.list_(pa.int32()),
    "citations": pa.list_(pa.struct([("n", pa.int32()), ("offset", pa.int32())])),
}
SCHEMA = pa.schema([(name, _TYPES.get(name, pa.string())) for name in Passage._fields])


def write_passages(job: Job) -> Figures:
    settings, bodies = job.settings(PassageSettings), bodies_for(job)
    passages = PassageRows(settings, job.settings(ArticleSettings), job.site, job.plan.working_folder)

    def rows(page: Page) -> list[Passage]:
        body = bodies.unless_skipped(page, passages.figures)
        return passages.of(page, body) if body else []

    return {
        "passages": project(job, job.outputs.passages, SCHEMA, (*bodies.columns, *COLUMNS), rows),
        **passages.figures,
    }
