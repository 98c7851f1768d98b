"""Complete a short citation, such as "Doe 1999, p. 5", from the work of that name and year that the page lists."""

import re
from collections import defaultdict
from functools import cached_property
from typing import Any

import orjson

from wikimill.model.page import Page
from wikimill.readers.citations.source import Source, find_isbn

COLUMNS = ("citation_fields",)  # for `page_store.page_columns`
_SHORT_CITATION = re.compile(r"(\D{2,60}?)[\s,(]+([12][0-9]{3})(?![0-9a-z])[^;]{0,30}")
_WORD = re.compile(r"\w+")


class Bibliography:
    def __init__(self, page: Page) -> None:
        self._citations = page.citation_fields

    @cached_property
    def _works(self) -> dict[str, list[dict[str, Any]]]:
        """By year."""
        works = defaultdict(list)
        for work in map(orjson.loads, dict.fromkeys(self._citations)):
            works[work.get("year", "")].append(work)
        return works

    def complete(self, source: Source) -> None:
        """It is left as it is unless exactly one work fits."""
        if source.title or not self._citations or not (short := _SHORT_CITATION.fullmatch(source.text)):
            return
        words = set(_WORD.findall(short[1]))
        fitting = [work for work in self._works.get(short[2], ()) if _surname(work) in words]
        if len(fitting) == 1:
            [work] = fitting
            source.title = work.get("chapter") or work.get("title", "")
            source.container = work.get("title" if "chapter" in work else "container", "")
            source.authors, source.date, source.publisher = work.get("authors", []), short[2], work.get("publisher", "")
            source.isbn = source.isbn or find_isbn(work.get("isbn", ""), is_bare=True)


def _surname(work: dict[str, Any]) -> str:
    """Of its first author or editor, written as "Jo Doe" or as "Doe, Jo"."""
    name = (work.get("authors") or work.get("editors") or [""])[0]
    return "".join(_WORD.findall(name.partition(",")[0])[-1:])
