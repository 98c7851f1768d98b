"""The articles of a trial or a subset.

Such a build reads the whole dump into source/ and titles/, as any other does, so its pages have every template, module
and redirect. One job then lists the chosen articles, and the parse jobs pass over all others. Only the key of pages/
depends on the choice, so another choice never reads the dump again.
"""

from collections.abc import Collection, Iterator
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from wikimill.core import store
from wikimill.core.errors import WikimillError
from wikimill.core.plan import ArticleChoice
from wikimill.core.spreadsheet import write_csv
from wikimill.datasets.job import Figures, Job
from wikimill.datasets.pages.dataset import NOT_FOUND, NOT_FOUND_FILE
from wikimill.model.site import CATEGORY, Site
from wikimill.model.urls import is_url
from wikimill.readers.dumps.records import ARTICLES
from wikimill.readers.titles import Titles, title_key
from wikimill.readers.typed_titles import own_url, possible_titles

_SCHEMA = pa.schema([("id", pa.int64()), ("title", pa.string()), ("key", pa.uint64())])
_MOST_NAMED = 3


def choose_articles(job: Job) -> Figures:
    choice, site, titles = job.plan.choice, job.site, Titles(job.folder)
    assert choice
    key_of = {written: key for written in choice.titles if (key := _key(written, site, titles)) is not None}
    id_of = {written: url.page_id for written in choice.titles if (url := own_url(written, site)) and url.page_id}
    members, empty = _members(choice, site, job.inputs.surveys)
    keys, ids = pa.array({*key_of.values(), *members}, pa.uint64()), pa.array(id_of.values(), pa.int64())

    chosen = _SCHEMA.empty_table()
    for articles in _articles(job, choice, titles):
        if choice.is_subset:
            articles = articles.filter(pc.or_(pc.is_in(articles["key"], keys), pc.is_in(articles["id"], ids)))
        chosen = pa.concat_tables([chosen, articles]).slice(0, choice.first_pages)
        if len(chosen) == choice.first_pages:
            break

    found_keys, found_ids = set(store.to_python(chosen["key"])), set(store.to_python(chosen["id"]))
    missing = [
        (written, _why_not_found(written, site, written in key_of))
        for written in (choice.titles if len(chosen) != choice.first_pages else ())
        if key_of.get(written) not in found_keys and id_of.get(written) not in found_ids
    ]
    missing += [(name, "the category is empty, unknown or hidden") for name in empty]
    if missing and not len(chosen):
        examples = "; ".join(f"'{written}': {reason}" for written, reason in missing[:_MOST_NAMED])
        hint = " In a table, the titles' column must be headed title or url." if choice.titles else ""
        raise WikimillError(f"The subset of {site.name} would hold no article. {examples}.{hint}")
    with store.parquet_writer(job.outputs.chosen, _SCHEMA) as writer:
        writer.write_table(chosen)
    if missing:
        write_csv(job.output(NOT_FOUND_FILE), [("title", "reason"), *missing])
    return {NOT_FOUND: len(missing)}


def _articles(job: Job, choice: ArticleChoice, titles: Titles) -> Iterator[pa.Table]:
    """Yield the ids, titles and keys of each shard's articles, in the order of the dump."""
    for piece in job.plan.pieces.values():
        for shard in piece.shards if not choice.first_parts or piece.part < choice.first_parts else ():
            articles = pq.read_table(job.inputs.source / f"{ARTICLES}-{shard}.parquet", schema=_SCHEMA)
            yield articles.filter(~np.isin(np.arange(len(articles)), list(titles.superseded_rows(shard))))


def _key(written: str, site: Site, titles: Titles) -> int | None:
    """Return the key of the page that the words lead to, after redirects."""
    for title in possible_titles(written, site):
        [resolved], [page_id] = titles.resolve([title])
        if page_id >= 0:
            return title_key(resolved)
    return None


def _why_not_found(written: str, site: Site, is_page: bool) -> str:
    if is_page:
        return "the page is not an article"
    if is_url(written) and not own_url(written, site):
        return f"the URL is not of {site.server}"
    return "the dump has no such article"


def _members(choice: ArticleChoice, site: Site, surveys: list[Path]) -> tuple[set[int], list[str]]:
    """Return the keys of the articles in the chosen categories, and the categories that have none."""
    members: set[int] = set()
    empty = []
    for written in choice.categories:
        level = {_category_name(title) for title in possible_titles(written, site, CATEGORY)}
        seen, articles = set(level), set[int]()
        for _ in range(choice.depth + 1):
            if not level:
                break
            edges = _edges_to(level, surveys)
            articles.update(store.to_python(edges["key"].filter(pc.equal(edges["subcategory"], ""))))
            level = set(store.to_python(edges["subcategory"])) - seen - {""}
            seen |= level
        members |= articles
        empty += [] if articles else [written]
    return members, empty


def _category_name(title: str) -> str:
    return title.partition(":")[2].replace("_", " ")


def _edges_to(categories: Collection[str], surveys: list[Path]) -> pa.Table:
    wanted = pc.field("category").isin(list(categories))
    return pa.concat_tables(pq.read_table(path, filters=wanted) for path in surveys)
