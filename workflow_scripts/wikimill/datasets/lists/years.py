"""The year in which a work first came out, and not that of a reprint, a recording or its subject."""

import re
from functools import cached_property

from wikimill.datasets.lists.items import Item
from wikimill.datasets.lists.mapping import Vocabulary
from wikimill.datasets.lists.numbers import YEAR, first_year
from wikimill.datasets.lists.titles import Title
from wikimill.model.page import Page

_SPAN_COVERED = re.compile(rf"[\s,]*(?:\[{YEAR}[-–]\d+\]|{YEAR}[-–]{YEAR}(?= \())")  # part of the title
_FIRST_EDITION = re.compile(rf"({YEAR}) [(\[]({YEAR})[)\]]")  # "2000 (1996)"
_LATER_EDITION = re.compile(rf"({YEAR}) \((?!1\D)\d\d?[^\W\d]{{1,3}} [^\W\d]+\.?\)")  # "2000 (2nd ed.)"
_YEARS = re.compile(rf"({YEAR})[-–]({YEAR})")
_MAX_YEARS_IN_PARTS = 20  # over which a work comes out
_POSTHUMOUS_YEARS = 3  # in which what an author left behind usually comes out


class Years:
    def __init__(self, page: Page, vocabulary: Vocabulary) -> None:
        self._page, self._vocabulary = page, vocabulary

    @cached_property
    def _death(self) -> int | None:
        named = (each for each in self._page.categories if self._vocabulary.death.fullmatch(each.lower()))
        return next(filter(None, (first_year(each, 0, len(each), self._vocabulary) for each in named)), None)

    def of(self, item: Item, title: Title, is_written: bool) -> int | None:
        year = None if item.place.is_undated else self._shown(item, title)
        if year and (span := _YEARS.search(item.text)) and int(span[1]) == year and not item.row and span.start():
            is_long = is_written and int(span[2]) - year > _MAX_YEARS_IN_PARTS
            if is_long or self._vocabulary.issued.search(item.text, span.end()):
                return None  # the years that it covers
        if not year or not is_written:
            return year
        if self._death and year > self._death + _POSTHUMOUS_YEARS:
            return None
        if (first := _FIRST_EDITION.search(item.text)) and int(first[1]) == year:
            return min(year, int(first[2]))
        later = _LATER_EDITION.search(item.text)
        return None if later and int(later[1]) == year else year

    def _shown(self, item: Item, title: Title) -> int | None:
        text, (start, end), vocabulary = self._page.text, item.span, self._vocabulary
        if title.citation and (written := str(title.citation.get("year") or "")):
            return first_year(written, 0, len(written), vocabulary)
        if item.cells:
            for role in ("year", "details"):
                if role in item.cells and (year := first_year(text, *item.cells[role], vocabulary)):
                    return year
        before = first_year(text, start, title.start, vocabulary) if title.start > start else None
        if year := before or item.year:
            return year
        covered = _SPAN_COVERED.match(text, title.end, end)
        start = covered.end() if covered else title.end
        other = vocabulary.other_date.search(text, start, end)
        return first_year(text, start, other.start() if other else end, vocabulary)
