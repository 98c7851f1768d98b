"""These jobs write one shard's links, redirects and categories as edges."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from wikimill.core import store
from wikimill.datasets.job import Figures, Job
from wikimill.datasets.source.categories import category_records
from wikimill.model import page_store
from wikimill.model.page import Page
from wikimill.model.site import CATEGORY
from wikimill.readers.parser import Parser
from wikimill.readers.settings import ParseSettings
from wikimill.readers.titles import Titles
from wikimill.readers.wikitext.templates.settings import TemplateSettings

_EDGE = [("source_id", pa.int64()), ("source", pa.string()), ("target_id", pa.int64()), ("target", pa.string())]
LINK_SCHEMA = pa.schema([*_EDGE, ("count", pa.int64())])
REDIRECT_SCHEMA = pa.schema(_EDGE)
CATEGORY_SCHEMA = pa.schema([*_EDGE, ("source_namespace", pa.int32())])
_PAGES_AT_ONCE = 5000


def write_links(job: Job) -> Figures:
    """Write one edge for each pair of pages, with how often the first links to the second."""
    edges = 0
    with store.parquet_writer(job.outputs.links, LINK_SCHEMA) as writer:
        for pages in store.row_groups(job.inputs.pages, ["id", "title", "link_resolved", "link_page"]):
            rows = pc.list_parent_indices(pages["link_page"].combine_chunks())
            if not len(rows):  # Hugging Face's loader fails on an empty row group.
                continue
            ids = pc.list_flatten(pages["link_page"]).to_numpy().astype(np.int64)
            targets = pc.replace_substring(pc.list_flatten(pages["link_resolved"]), "_", " ")
            links = pa.table({"row": rows, "target_id": pa.array(ids, mask=ids < 0), "target": targets})
            found = links.group_by(links.column_names, use_threads=False).aggregate([([], "count_all")])
            found = found.sort_by([("row", "ascending"), ("target", "ascending")])
            sources = [pages[name].take(found["row"]) for name in ("id", "title")]
            columns = [*sources, found["target_id"], found["target"], found["count_all"]]
            writer.write_table(pa.table(columns, schema=LINK_SCHEMA))
            edges += len(found)
    return {"links": edges}


def write_redirects(job: Job) -> Figures:
    """Write where each redirect ends. A trial or a subset keeps only the redirects that lead to its articles."""
    chosen = pq.read_table(job.inputs.chosen[0])["id"] if job.inputs.chosen else None
    titles, edges = Titles(job.folder), 0
    with store.parquet_writer(job.outputs.redirects, REDIRECT_SCHEMA) as writer:
        for table in store.row_groups(job.inputs.source, ["id", "title", "namespace", "redirect"]):
            table = table.filter(np.isin(table["namespace"].to_numpy(), list(job.site.content_namespaces)))
            if not len(table):
                continue
            targets, ids = _resolved(titles, store.to_python(table["redirect"]))
            names = [target.replace("_", " ") for target in targets]
            table = pa.table([table["id"], table["title"], ids, names], schema=REDIRECT_SCHEMA)
            if len(table := table if chosen is None else table.filter(pc.is_in(table["target_id"], chosen))):
                writer.write_table(table)
                edges += len(table)
    return {"redirects": edges}


def write_categories(job: Job) -> Figures:
    titles, site = Titles(job.folder), job.site
    figures: Counter[str] = Counter({"category edges": 0})
    articles = page_store.read_pages(job.inputs.pages, ["id", "title", "namespace", "categories"])
    with store.parquet_writer(job.outputs.categories, CATEGORY_SCHEMA) as writer:
        # The tree of categories belongs to the whole wiki, and takes too long to parse for a trial or a subset.
        for pages in (articles, () if job.plan.choice else _category_pages(job, titles, figures)):
            for edges in _memberships(pages):
                _, ids = _resolved(titles, [site.full_title(CATEGORY, name.replace(" ", "_")) for _, name in edges])
                rows = [
                    (page.id, _own_name(page), target_id, name, page.namespace)
                    for (page, name), target_id in zip(edges, ids, strict=True)
                ]
                writer.write_table(store.to_table(rows, CATEGORY_SCHEMA))
                figures["category edges"] += len(rows)
    return figures


def _resolved(titles: Titles, names: Sequence[str]) -> tuple[list[str], list[int | None]]:
    targets, ids = titles.resolve(names)
    return targets, [page_id if page_id >= 0 else None for page_id in ids.tolist()]


def _own_name(page: Page) -> str:
    return page.title.partition(":")[2] if page.namespace == CATEGORY else page.title


def _memberships(pages: Iterable[Page]) -> Iterator[list[tuple[Page, str]]]:
    members = (page for page in pages if page.categories)
    while batch := list(islice(members, _PAGES_AT_ONCE)):
        yield [(page, name) for page in batch for name in page.categories]


def _category_pages(job: Job, titles: Titles, figures: Counter[str]) -> Iterator[Page]:
    """Yield the shard's visible category pages, each with its parent categories.

    They are parsed as articles are, since templates give many of them their parents. The parser leaves hidden
    categories out, so each page is first put in its own category: if the parser drops that, the page is hidden.
    """
    parser = Parser(job.site, job.settings(ParseSettings), job.settings(TemplateSettings), titles)
    for record in category_records(job.folder, job.unit):
        own = record.title.partition(":")[2]
        try:
            page, _ = parser.parse(record._replace(text=f"[[{record.title}]]\n{record.text}"))
        except Exception:  # One bad page must not stop the run.
            figures["failed: category page"] += 1
        else:
            if own in page.categories:
                parents = [name for name in page.categories if name != own]
                yield Page(page.id, namespace=page.namespace, title=page.title, categories=parents)
