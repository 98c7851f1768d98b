"""The articles job: one shard of pages/ into Markdown with metadata."""

from collections import Counter
from collections.abc import Iterator

import pyarrow as pa

from wikimill.datasets.articles import markdown
from wikimill.datasets.articles.body import Bodies, Body
from wikimill.datasets.articles.settings import ArticleSettings
from wikimill.datasets.job import Figures, Job
from wikimill.datasets.projection import Row, project
from wikimill.datasets.tables.settings import TableSettings
from wikimill.datasets.text.settings import TextSettings
from wikimill.model.page import Block, Page

SCHEMA = pa.schema(
    [
        *((name, pa.int64()) for name in ("id", "revision")),
        *((name, pa.string()) for name in ("timestamp", "url", "title", "wikidata", "kind", "description", "abstract")),
        ("categories", pa.list_(pa.string())),
        ("markdown", pa.string()),
        ("holes", pa.int32()),
    ]
)
_METADATA = ("timestamp", "wikidata", "short_description", "categories")


def bodies_for(job: Job) -> Bodies:
    return Bodies(job.settings(ArticleSettings), job.settings(TextSettings), job.settings(TableSettings), job.folder)


def abstract(page: Page, body: Body) -> str:
    """The lead's running text. Lists and quotations are in it, since its sentences often end in them."""
    blocks = (item for item in body.kept.get(body.sections[0], ()) if isinstance(item, int))
    captions = (Block.CAPTION, Block.TABLE_CAPTION)
    return "\n".join(page.block_text(block) for block in blocks if page.block_kind[block] not in captions)


def write_articles(job: Job) -> Figures:
    settings, bodies, site = job.settings(ArticleSettings), bodies_for(job), job.site
    figures: Counter[str] = Counter({"articles with holes": 0})

    def rows(page: Page) -> Iterator[Row]:
        if (body := bodies.unless_skipped(page, figures)) is None:
            return
        figures["articles with holes"] += body.holes > 0
        yield (
            *(page.id, page.revision, page.timestamp, site.url(page.title), page.title, page.wikidata, page.kind),
            *(page.short_description, abstract(page, body), page.categories),
            *(markdown.markdown(page, body, settings, site), body.holes),
        )

    columns = (*bodies.columns, *markdown.columns(settings), *_METADATA)
    return {"articles": project(job, job.outputs[0], SCHEMA, columns, rows), **figures}
