"""The lists job: one shard of pages/ into RDF and a table of where each statement came from."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

import numpy as np
import pyarrow as pa

from wikimill.core import store
from wikimill.core.files import FORMAT_VERSION, atomic
from wikimill.datasets.job import Figures, Job
from wikimill.datasets.lists.coverage import Coverage
from wikimill.datasets.lists.identity import Wiki
from wikimill.datasets.lists.rdf import Writer
from wikimill.datasets.lists.settings import ListSettings
from wikimill.datasets.lists.statements import ITEM_COLUMNS, OUTLINE_COLUMNS, Extractor, Statement
from wikimill.model import page_store
from wikimill.model.page import Page
from wikimill.model.site import Site

_PAGE_SCHEMA = pa.schema({"page_id": pa.int64(), "page": pa.string(), "revision": pa.int64(), "owner_id": pa.int64()})
_STATEMENT_SCHEMA = pa.schema(dict.fromkeys(Statement._fields, pa.string()))
_PARQUET = {"use_dictionary": False, "write_statistics": ["page_id"]}
SCHEMA = pa.schema([*_PAGE_SCHEMA, *_STATEMENT_SCHEMA])


@lru_cache(maxsize=1)
def _tools(folder: Path, _key: str, settings: str) -> tuple[Wiki, Extractor]:
    """A worker keeps its compiled mapping from one shard to the next."""
    wiki = Wiki.open(folder)
    return wiki, Extractor(Site.load(folder), ListSettings.model_validate_json(settings), wiki)


def _pages(table: pa.Table, wiki: Wiki, extractor: Extractor) -> Iterator[tuple[Page, tuple[str, ...]]]:
    """Most pages are only counted, and are spared the conversion of their links and cells."""
    ids, titles, kinds = (store.to_python(table[name]) for name in ("id", "title", "kind"))
    classes = [wiki.facts.classes(page) if kind == "article" else () for page, kind in zip(ids, kinds, strict=True)]
    is_read = np.fromiter(map(extractor.reads_items, titles, classes), bool)
    whole = page_store.table_to_pages(table if is_read.all() else table.filter(is_read))
    outlines = page_store.table_to_pages(table.select(page_store.page_columns(*OUTLINE_COLUMNS)).filter(~is_read))
    return zip((next(whole if each else outlines) for each in is_read), classes, strict=True)


def write_lists(job: Job) -> Figures:
    settings = job.settings(ListSettings)
    wiki, extractor = _tools(job.folder, job.plan.keys["lists"], settings.model_dump_json())
    writer, coverage = Writer(settings.format), Coverage()
    figures = Counter({"statements": 0, "pages with statements": 0})
    with (
        atomic(job.outputs[0]) as partial,
        partial.open("w", encoding="utf-8", newline="") as file,
        store.parquet_writer(job.output(f"{job.unit}.parquet"), SCHEMA, **_PARQUET) as provenance,
    ):
        file.write(f"# wikimill format {FORMAT_VERSION}\n{writer.header}")
        for table in store.row_groups(job.shard("pages"), page_store.page_columns(*OUTLINE_COLUMNS, *ITEM_COLUMNS)):
            pages, counts, statements = [], [], []
            for page, classes in _pages(table, wiki, extractor):
                found = extractor.read(page, classes, figures)
                coverage.add(page, classes, len(found.statements), found.unmapped)
                if found.statements:
                    file.write(writer.text(found.statements))
                    pages.append((page.id, page.title, page.revision, found.owner.page_id))
                    counts.append(len(found.statements))
                    statements += found.statements
            if pages:
                of_pages = store.to_table(pages, _PAGE_SCHEMA).take(np.repeat(np.arange(len(pages)), counts))
                columns = [*of_pages.columns, *store.to_table(statements, _STATEMENT_SCHEMA).columns]
                provenance.write_table(pa.table(columns, schema=SCHEMA))
                figures.update({"statements": len(statements), "pages with statements": len(pages)})
    coverage.write(job)
    return figures
