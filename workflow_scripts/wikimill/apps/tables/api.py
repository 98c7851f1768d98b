"""Get a page's tables from Python."""

import os
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

import orjson

from wikimill.apps.live.lookup import PageFinder, check_via
from wikimill.apps.live.parsing import Found
from wikimill.apps.live.results import results_folder
from wikimill.core.config import UserConfig
from wikimill.datasets.tables.extraction import Extractor, PageTables
from wikimill.datasets.tables.grid import TableTooLargeError
from wikimill.datasets.tables.settings import TableSettings
from wikimill.datasets.tables.table import Table
from wikimill.model import marks
from wikimill.model.page import Page
from wikimill.readers.dumps.records import Record


def tables_of(found: Found) -> PageTables:
    return Extractor(found.site, found.settings[TableSettings]).extract(found.page)


@lru_cache(maxsize=16)
def _finder(results: Path | None, overrides: bytes) -> PageFinder:
    return PageFinder(UserConfig([orjson.loads(overrides)]), results, tables_only=True)


def page_tables(
    page: str | os.PathLike[str] | Page | None = None,
    lang: str | None = None,
    *,
    html: str | None = None,
    wikitext: str | None = None,
    via: str | None = None,
    results: str | os.PathLike[str] | None = None,
    settings: Mapping[str, Any] | None = None,
) -> list[Table]:
    """Return the tables of data of a page's name, URL or file, of a parsed `Page`, or of some `html` or `wikitext`.

    A name is looked up in `results`, if given, and else on the live wiki. `settings` overrides the config.
    """
    if [page, html, wikitext].count(None) != 2:
        raise TypeError("page_tables takes one of: a page, html= or wikitext=")
    check_via(via)
    finder = _finder(None if results is None else results_folder(Path(results)), orjson.dumps(settings or {}))
    if isinstance(page, Page):
        found = finder.parser.adopt(page, finder.results.wiki(lang))
    elif page is not None:
        found = finder.open(page, lang, via)
    elif html is not None:
        found = finder.parser.parse(Record(0, 0, "", 0, "", text=html, markup="html"), finder.results.wiki(lang))
    else:
        found = finder.parser.parse(
            Record(0, 0, "", 0, "", text=marks.remove(wikitext or "")), finder.results.wiki(lang)
        )
    tables = tables_of(found)
    for number, reason in tables.refused.items():
        raise TableTooLargeError(f"Table {number} is refused: {reason}.")
    return tables.tables
