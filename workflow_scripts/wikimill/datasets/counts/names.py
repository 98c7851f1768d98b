"""The first pass over a shard lists its anchors, articles and redirects, from which the dictionary is made."""

from collections import Counter
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wikimill.core import store
from wikimill.datasets.attempts import attempt_rows
from wikimill.datasets.counts.batch import COLUMNS, JoinedPages
from wikimill.datasets.counts.folds import draws
from wikimill.datasets.counts.parts import scatter_by_name
from wikimill.datasets.counts.settings import CountSettings
from wikimill.datasets.job import Figures, Job
from wikimill.readers.titles import Missing, Titles

_ANCHORS = pa.schema({"form": pa.string(), "target": pa.string(), "draw": pa.int64()})
_ARTICLES = pa.schema(
    {"title": pa.string(), "page_id": pa.int64(), "kind": pa.string(), "wikidata": pa.string()}
    | {"characters": pa.int64(), "draw": pa.int64()}
)
_REDIRECTS = pa.schema({"title": pa.string(), "target": pa.string()})


def collect_names(job: Job) -> Figures:
    settings, figures = job.settings(CountSettings), Counter[str]()
    anchors, articles = [_ANCHORS.empty_table()], [_ARTICLES.empty_table()]

    def names_in(pages: pa.Table) -> tuple[pa.Table, pa.Table, Counter[str]]:
        batch = JoinedPages(pages, settings)
        lots = draws(batch.titles)
        links = pa.table([batch.forms, batch.targets, lots[batch.link_pages]], schema=_ANCHORS)
        columns = [batch.titles, pages["id"], pages["kind"], pages["wikidata"], np.diff(batch.page_starts), lots]
        return links, pa.table(columns, schema=_ARTICLES).filter(_is_content(job, pages)), batch.skipped

    for pages in store.row_groups(job.inputs.pages, COLUMNS):
        for links, titles, skipped in attempt_rows(job, pages, names_in):
            anchors.append(links)
            articles.append(titles)
            figures += skipped
    redirects = _redirects(job, figures)
    _scatter(job, job.outputs.anchors, anchors, "target")
    _scatter(job, job.outputs.articles, articles, "title")
    _scatter(job, job.outputs.aliases, redirects, "target")
    _scatter(job, job.outputs.redirects, redirects, "title")
    return figures


def _scatter(job: Job, path: Path, tables: list[pa.Table], by: str) -> None:
    table = pa.concat_tables(tables)
    columns = {name: table[name].combine_chunks() for name in table.column_names}
    scatter_by_name(job, path, columns, columns[by], "titles")


def _is_content(job: Job, table: pa.Table) -> pa.Array:
    return pc.is_in(table["namespace"], pa.array(job.site.content_namespaces, pa.int64()))


def _redirects(job: Job, figures: Counter[str]) -> list[pa.Table]:
    index, tables = Titles(job.inputs.titles.parent), [_REDIRECTS.empty_table()]
    for table in store.row_groups(job.inputs.redirects, ["namespace", "title"]):
        titles = pc.replace_substring(table["title"].filter(_is_content(job, table)), " ", "_")
        targets, pages = index.resolve(store.to_python(titles))
        figures += {"skipped: redirect loop": int((pages == Missing.LOOP).sum())}
        figures += {"dead redirects": int((pages == Missing.ABSENT).sum())}
        redirects = pa.table([titles, targets], schema=_REDIRECTS).filter(pages >= Missing.ABSENT)
        # A title leads to itself if a newer revision made an article of it.
        tables.append(redirects.filter(pc.not_equal(redirects["title"], redirects["target"])))
    return tables
