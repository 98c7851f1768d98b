"""Complete a short citation, such as "Doe 1999b, p. 5", from the work that the page cites in full.

A template's short citation names its work's anchor: the surnames and the year, or what the work gives as its `ref`.
Failing that, and in running text, the first surname and the year must fit exactly one work.
"""

import re
from collections import defaultdict
from collections.abc import Iterable

from wikimill.readers.citations.source import CitedSource

_SHORT_CITATION = re.compile(r"(\D{2,60}?)[\s,(]+([12][0-9]{3}[a-z]?)(?![0-9a-z])([^;]{0,30})")
_PAGES = re.compile(r"[0-9](?:[0-9\s,–-]*[0-9])?")
_YEAR = re.compile(r"(?<![0-9])[12][0-9]{3}(?![0-9])(?:[a-z]\b)?")
_WORD = re.compile(r"\w+")
_NOT_COMPARED = re.compile(r"\ACITEREF|[\W_]+")
_NAMES_IN_ANCHOR = 4
_COPIED = ("title", "authors", "date", "container", "publisher", "doi", "isbn")


def may_be_short(source: CitedSource) -> bool:
    return bool(source.points_to or (not source.title and _SHORT_CITATION.fullmatch(source.text)))


class Bibliography:
    def __init__(self, works: Iterable[CitedSource]) -> None:
        # A work that is cited twice with different pages is still one work, so works are keyed by their titles.
        self._by_anchor: defaultdict[str, dict[str, CitedSource]] = defaultdict(dict)
        self._by_year: defaultdict[str, dict[str, CitedSource]] = defaultdict(dict)
        for work in works:
            year = found[0] if (found := _YEAR.search(f"{work.year} {work.date}")) else ""
            anchors = ["".join(work.surnames[:_NAMES_IN_ANCHOR]) + year] if work.surnames else []
            for anchor in [*anchors, work.anchor, work.anchor + year] if work.anchor else anchors:
                self._by_anchor[_folded(anchor)].setdefault(work.title, work)
            if work.surnames:
                self._by_year[year].setdefault(f"{work.surnames[0]} {work.title}", work)

    def complete(self, source: CitedSource) -> None:
        """Fill in a short citation if exactly one work fits it. It keeps its own pages, and its own link to them."""
        fitting = list(self._by_anchor.get(_folded(source.points_to), {}).values()) if source.points_to else []
        short = _SHORT_CITATION.fullmatch(source.text)
        if short and not fitting:
            words = set(_WORD.findall(short[1]))
            fitting = [work for work in self._by_year.get(short[2], {}).values() if _last_word(work) in words]
        if len(fitting) != 1:
            return
        [work] = fitting
        for name in _COPIED:
            setattr(source, name, getattr(work, name) or getattr(source, name))
        if not source.url:
            source.url, source.original_url, source.archive_url = work.url, work.original_url, work.archive_url
        if short and not source.pages and (pages := _PAGES.search(short[3])):
            source.pages = pages[0]


def _folded(anchor: str) -> str:
    return _NOT_COMPARED.sub("", anchor).lower()


def _last_word(work: CitedSource) -> str:
    """Return the last word of the first author's surname. The field may hold a whole name, as "Jo Doe" or "Doe, Jo"."""
    return "".join(_WORD.findall(work.surnames[0].partition(",")[0])[-1:])
