"""Build the tables of lists/: entries, skipped items, and statements with their sources."""

from itertools import compress
from typing import Any

import numpy as np
import pyarrow as pa

from wikimill.core import store
from wikimill.datasets.lists.extractor import PageLists
from wikimill.datasets.lists.items import NO_LINK, ItemContext
from wikimill.datasets.lists.votes import ballot
from wikimill.model.page import Page

_TEXT, _NUMBER = pa.string(), pa.int64()
_PAGE = pa.schema({"page_id": _NUMBER, "page": _TEXT, "revision": _NUMBER, "owner_id": _NUMBER})
_CONTEXT = pa.schema({"section": _TEXT, "headings": pa.list_(_TEXT), "lead_in": _TEXT, "columns": _TEXT})
_ITEM = pa.schema({"parent": _TEXT, "item": _TEXT, "domain": _TEXT, "reason": _TEXT})
_ENTRY = pa.schema({"name": _TEXT, "entity": _TEXT, "entity_id": _NUMBER})
_TRIPLE = pa.schema(dict.fromkeys(("subject", "predicate", "object", "datatype", "claim", "rule"), _TEXT))
_VOTE = pa.schema({"ballot": pa.uint64(), "weight": pa.int8()})
_FIELDS = {field.name: field for schema in (_PAGE, _CONTEXT, _ITEM, _ENTRY, _TRIPLE, _VOTE) for field in schema}
EVIDENCE = ("headings", "lead_in", "columns", "parent")
_MAX_ITEM_LENGTH = 1000


def _schema(names: str) -> pa.Schema:
    return pa.schema([_FIELDS[name] for name in [*names.split(), *EVIDENCE]])


ENTRIES = _schema("page_id page revision section item name entity entity_id domain")
SKIPPED = _schema("page_id page revision section item reason")
STATEMENTS = _schema("page_id page revision owner_id subject predicate object datatype claim section item domain rule")
PROPOSED = pa.schema([*STATEMENTS, *_VOTE])


class ListTables:
    """This gathers the rows of a batch of pages. What many rows share is converted to Arrow once, and then copied."""

    def __init__(self) -> None:
        self._contexts: list[tuple[Any, ...]] = []
        self._items: list[tuple[str, str, str, str]] = []
        self._item_contexts: list[int] = []
        self._entries: list[tuple[str, str | None, int | None]] = []
        self._entry_items: list[int] = []
        self._statements: list[tuple[Any, ...]] = []
        self._statement_items: list[int] = []

    def add(self, page: Page, found: PageLists) -> None:
        context: ItemContext | None = None
        numbers: dict[int, int] = {}
        for number, item in enumerate(found.items, len(self._items)):
            if item.context is not context:
                context = item.context
                self._contexts.append((page.id, page.title, page.revision, found.owner_id, *context))
            self._item_contexts.append(len(self._contexts) - 1)
            self._items.append((item.parent, item.text[:_MAX_ITEM_LENGTH], item.domain, item.no_entry or item.skipped))
            if item.domain:
                numbers[id(item)] = number
            if item.entry:
                self._entry_items.append(number)
                self._entries.append(_entry(page, item.entry.text, item.entry.link))
        for each in found.statements:
            self._statement_items.append(numbers[id(each.item)])
            self._statements.append((*each[:6], ballot(each.subject, each.object) if each.weight else 0, each.weight))

    def tables(self) -> tuple[pa.Table, pa.Table, pa.Table]:
        """Return tables with the schemas `ENTRIES`, `SKIPPED` and `PROPOSED`."""
        contexts = store.to_table(self._contexts, pa.schema([*_PAGE, *_CONTEXT]))
        items, item_contexts = store.to_table(self._items, _ITEM), np.array(self._item_contexts, np.int64)

        def joined(schema: pa.Schema, numbers: list[int], *own: pa.Table) -> pa.Table:
            rows = np.array(numbers, np.int64)
            parts = (contexts.take(item_contexts[rows]), items.take(rows), *own)
            columns = {name: part[name] for part in parts for name in part.column_names}
            return pa.table([columns[name] for name in schema.names], schema=schema)

        skipped = list(compress(range(len(self._items)), [item[3] for item in self._items]))
        return (
            joined(ENTRIES, self._entry_items, store.to_table(self._entries, _ENTRY)),
            joined(SKIPPED, skipped),
            joined(PROPOSED, self._statement_items, store.to_table(self._statements, pa.schema([*_TRIPLE, *_VOTE]))),
        )


def _entry(page: Page, name: str, link: int) -> tuple[str, str | None, int | None]:
    if link == NO_LINK:
        return name, None, None
    page_id = page.link_page[link]
    return name, page.link_resolved[link].replace("_", " "), page_id if page_id >= 0 else None
