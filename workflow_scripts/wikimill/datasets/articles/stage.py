"""This job turns one shard of pages/ into Markdown with metadata."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import dropwhile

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
_HATNOTE_ITALICS = 0.6  # This share of a hatnote is in italics. It is not all, as titles of works in it are upright.


def bodies_for(job: Job) -> Bodies:
    return Bodies(job.settings(ArticleSettings), job.settings(TextSettings), job.settings(TableSettings), job.folder)


def abstract(page: Page, body: Body) -> str:
    """Return the text of the lead. Its lists and quotations are included, since its sentences often end in them."""
    blocks = (item for item in body.kept.get(body.sections[0], ()) if isinstance(item, int))
    captions = (Block.CAPTION, Block.TABLE_CAPTION)
    running = (block for block in blocks if page.block_kind[block] not in captions)
    return "\n".join(map(page.block_text, dropwhile(partial(_is_hatnote, page), running)))


def _is_hatnote(page: Page, block: int) -> bool:
    """Tell whether a block is written as a note on top of a page is: indented, mostly in italics, and with a link."""
    start, end = page.block_start[block], page.block_end[block]
    if page.block_kind[block] != Block.INDENT or not page.links_in(start, end):
        return False
    italics = range(bisect_left(page.italic_start, start), bisect_left(page.italic_start, end))
    return sum(page.italic_end[each] - page.italic_start[each] for each in italics) >= _HATNOTE_ITALICS * (end - start)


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

    columns = (*bodies.columns, *markdown.columns(settings), "italic_", *_METADATA)
    return {"articles": project(job, job.outputs.articles, SCHEMA, columns, rows), **figures}
