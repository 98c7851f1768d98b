"""These jobs write a table of facts for each shard of pages/, and then one index over all the tables."""

import re
from array import array
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from wikimill.core import store
from wikimill.core.files import atomic, write_json
from wikimill.datasets.facts.classes import Classifier
from wikimill.datasets.facts.index import creator_key
from wikimill.datasets.facts.settings import FactSettings
from wikimill.datasets.job import Figures, Job
from wikimill.model import page_store
from wikimill.model.page import Page

_NAMES = pa.list_(pa.string())
SCHEMA = pa.schema(
    {
        "id": pa.int64(),
        "title": pa.string(),
        "kind": pa.string(),
        "classes": _NAMES,
        "wikidata": pa.string(),
        "infoboxes": _NAMES,
        "creators": _NAMES,
        "creator_names": _NAMES,
        "credits": pa.list_(pa.struct({"field": pa.string(), "name": pa.string(), "is_linked": pa.bool_()})),
    }
)
_LINK_COLUMNS = ["link_start", "link_resolved"]
_BETWEEN_NAMES = re.compile(r"[\n,;·&]")


@lru_cache(maxsize=1)
def _classifier(settings: str) -> Classifier:
    return Classifier(FactSettings.model_validate_json(settings))


class Credit(NamedTuple):
    field: str
    name: str  # If the name is linked, this is the title of the linked page.
    is_linked: bool


def _credits(page: Page, fields: set[str]) -> list[Credit]:
    """Return the creators that a work's first infobox names."""
    found = []
    for box, name, start, end in zip(
        page.field_infobox, page.field_name, page.field_start, page.field_end, strict=True
    ):
        if box == 0 and name.lower() in fields:
            titles = (page.link_resolved[link].replace("_", " ") for link in page.links_in(start, end))
            found += [Credit(name.lower(), title, is_linked=True) for title in titles]
            for part in _BETWEEN_NAMES.split(page.text[start:end]):
                if part.strip() and not page.links_in(start, start + len(part)):
                    found.append(Credit(name.lower(), part.strip(), is_linked=False))
                start += len(part) + 1
    return list(dict.fromkeys(found))


def _names(credits: list[Credit], is_linked: bool) -> list[str]:
    return list(dict.fromkeys(each.name for each in credits if each.is_linked == is_linked))


def gather_facts(job: Job) -> Figures:
    settings = job.settings(FactSettings)
    classifier = _classifier(settings.model_dump_json())
    creator_fields = {name.lower() for name in settings.creator_fields}
    columns = page_store.page_columns("id", "title", "wikidata", *classifier.columns)
    figures = Counter({"articles": 0, "with a class": 0})

    def facts_of(page: Page, table: pa.Table, row: int) -> tuple[Sequence[str], list[Credit]]:
        classes = classifier.classes(page)
        if "Work" not in classes or not page.field_name:
            return classes, []
        page.link_start, page.link_resolved = (store.to_python(table[name][row].values) for name in _LINK_COLUMNS)
        return classes, _credits(page, creator_fields)

    with store.parquet_writer(job.outputs.facts, SCHEMA) as writer:
        for table in store.row_groups(job.inputs.pages, columns + _LINK_COLUMNS):
            rows = []
            for row, page in enumerate(page_store.table_to_pages(table.select(columns))):
                classes, credits = job.attempt(page, facts_of, table, row) or ([], [])
                creators = _names(credits, is_linked=True), _names(credits, is_linked=False), credits
                rows.append((page.id, page.title, page.kind, classes, page.wikidata, page.infobox_name, *creators))
                figures["with a class"] += bool(classes)
            writer.write_table(store.to_table(rows, SCHEMA))
            figures["articles"] += len(rows)
    return figures


def index_facts(job: Job) -> Figures:
    """Write the arrays that `Facts` searches: classes sorted by page id, and works sorted by their creators' keys."""
    class_sets: dict[tuple[str, ...], int] = {}
    pages, page_classes = array("q"), array("i")
    credits, credit_works = array("Q"), array("i")
    work_pages, title_ends, titles = array("q"), array("q", [0]), bytearray()
    for path in job.inputs.facts:
        for table in store.row_groups(path, ["id", "title", "kind", "classes", "credits"]):
            for page, title, kind, classes, makers in zip(*map(store.to_python, table.columns), strict=True):
                if classes or kind != "article":
                    pages.append(page)
                    page_classes.append(class_sets.setdefault(tuple(classes or [kind]), len(class_sets)))
                if makers:
                    keys = {
                        creator_key(each["name"], each["is_linked"], field)
                        for each in makers
                        for field in ("", each["field"])
                    }
                    credits.extend(sorted(keys))
                    credit_works.extend([len(work_pages)] * len(keys))
                    work_pages.append(page)
                    titles += title.replace(" ", "_").encode()
                    title_ends.append(len(titles))
    by_page, by_credit = np.argsort(pages, kind="stable"), np.argsort(credits, kind="stable")
    arrays = {
        "pages": np.asarray(pages)[by_page],
        "page_classes": np.asarray(page_classes)[by_page],
        "credits": np.asarray(credits)[by_credit],
        "credit_works": np.asarray(credit_works)[by_credit],
        "work_pages": np.asarray(work_pages),
        "title_ends": np.asarray(title_ends),
        "titles": np.frombuffer(titles, np.uint8),
    }
    for name, values in arrays.items():
        with atomic(getattr(job.outputs, name)) as partial, partial.open("wb") as file:
            np.save(file, values)
    write_json(job.outputs.class_sets, list(class_sets))
    return {"works with creators": len(work_pages)}
