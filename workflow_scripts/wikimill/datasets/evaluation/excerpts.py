"""Find the very markup that gave a stretch of a page's text, or one of its tables.

The page model keeps no positions in the markup, as that would slow every page for the sake of a few. So a sampled page
is cut into pieces, and parsed again with a numbered marker after each. The markers around the text name its pieces.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser, LexborNode

from wikimill.model.page import NONE, Page
from wikimill.readers.dumps.records import Record
from wikimill.readers.parser import Parser
from wikimill.readers.wikitext.templates.evidence import Evidence

_MARKER = re.compile(r"⟦wikimill([0-9]{1,9})⟧")
_FOOTNOTE = re.compile(r"<ref\b[^<>]*/>|<ref\b[^<>]*>(?:[^<]++|<(?!/?ref\b))*+</ref>")
_BRACES_OR_LINE_END = re.compile(r"\{\{|\}\}|\n")
_TABLE_EDGE = re.compile(r"^[ :]*+(\{\|)|^ *+\|\}", re.M)
_HEADING = re.compile(r"=.*=|<h[1-6]\b")
_CONTAINERS = ("section", "div")
_TELLING_ATTRIBUTES = {"rowspan", "colspan", "style"}


class PageSpan(NamedTuple):
    """This is a stretch of `Page.text`, with the table's index if the stretch is a whole table."""

    start: int
    end: int
    table: int = NONE

    @classmethod
    def of_table(cls, page: Page, table: int) -> "PageSpan":
        return cls(page.table_start[table], page.table_end[table], table)


class Tracer:
    def __init__(self, parser: Parser, record: Record, page: Page, evidence: Evidence | None = None) -> None:
        self._page, self._is_html = page, record.markup == "html"
        self._pieces, marked = _marked_html(record.text) if self._is_html else _marked_wikitext(record.text)
        # If the markers make the page too long, only whole sections can be shown.
        self._marked = next(parser.parse_all([record._replace(text=marked)], evidence=evidence).pages(), Page())
        self._markers = list(_MARKER.finditer(self._marked.text))

    def nearest_markup(self, place: PageSpan) -> tuple[str, str]:
        """Return the markup that gave a stretch, and its extent.

        The extent is empty if the very markup was found. Otherwise it is "section" or "page", all of which is returned.
        """
        if own := self.markup(place):
            return own, ""
        sections = self._page.sections()
        section = sections.before(place.start)
        starts = [0, *(number for number, piece in enumerate(self._pieces) if _HEADING.match(piece))]
        if len(starts) == len(sections):
            chosen = [sections.index(section)]
        else:  # Templates added or hid headings, so the section must be found by its heading's words.
            chosen = [n for n, at in enumerate(starts) if n and _bare(section.heading) in _bare(self._pieces[at])]
            chosen = chosen if section.level else [0]
        if len(chosen) != 1:
            return self._joined(0, len(self._pieces)), "page"
        return self._joined(starts[chosen[0]], [*starts, len(self._pieces)][chosen[0] + 1] - 1), "section"

    def markup(self, place: PageSpan) -> str:
        """Return the markup that gave a stretch, or nothing if the markers changed the stretch's text."""
        around = self._around_text(place) if place.table == NONE else self._around_table(place.table)
        if not around:
            return ""
        numbers = [-1, *(int(marker[1]) for marker in self._markers), len(self._pieces)]
        first, last = numbers[around[0]] + 1, numbers[around[1] + 1]
        if not self._is_html and place.table != NONE:
            first = _with_opening(self._pieces, first, last)
        return self._joined(first, last)

    def _joined(self, first: int, last: int) -> str:
        markup = "".join(self._pieces[first : last + 1])
        return _plain_html(markup) if self._is_html else _FOOTNOTE.sub("<ref…/>", markup).strip("\n")

    def _around_text(self, place: PageSpan) -> tuple[int, int] | None:
        """Return how many markers come before the stretch's first character, and how many before its last."""
        wanted, before = _bare(self._page.text[place.start : place.end]), _bare(self._page.text[: place.start])
        stretches = list(map(_bare, _MARKER.split(self._marked.text)[::2]))
        text, start = "".join(stretches), len(before)
        if not text.startswith(wanted, start):  # A marker changed something further up the page.
            start = text.find(wanted) if text.count(wanted) == 1 else -1
        if start < 0 or not wanted:
            return None
        offsets = list(accumulate(map(len, stretches[:-1])))
        return bisect_right(offsets, start), bisect_left(offsets, start + len(wanted))

    def _around_table(self, table: int) -> tuple[int, int] | None:
        plain, marked = _table_texts(self._page), _table_texts(self._marked)
        alike, twins = ([at for at, text in enumerate(texts) if text == plain[table]] for texts in (plain, marked))
        if len(alike) != len(twins):
            return None
        place = PageSpan.of_table(self._marked, twins[alike.index(table)])
        offsets = [marker.start() for marker in self._markers]
        return bisect_left(offsets, place.start), bisect_left(offsets, place.end)


def _marker(number: int) -> str:
    return f"⟦wikimill{number}⟧"


def _bare(text: str) -> str:
    """Remove the markers from a text, and all white space too, since markers change the white space around them."""
    return "".join(_MARKER.sub("", text).split())


def _table_texts(page: Page) -> list[str]:
    return [_bare(page.text[start:end]) for start, end in zip(page.table_start, page.table_end, strict=True)]


def _marked_wikitext(wikitext: str) -> tuple[list[str], str]:
    """Return the pieces of some wikitext, and the wikitext with markers. A piece is a line, or all lines of a call."""
    ends, opened = [0], []
    for found in _BRACES_OR_LINE_END.finditer(wikitext := wikitext + "\n"):
        if found[0] == "\n":
            ends.append(found.end())
        elif found[0] == "{{":
            opened.append(len(ends))
        elif opened:
            del ends[opened.pop() :]
    pieces = [wikitext[start:end] for start, end in pairwise(ends)]
    return pieces, "".join(map(_marked_line, pieces, range(len(pieces))))


def _marked_line(line: str, number: int) -> str:
    if line.startswith("="):  # Nothing may follow a heading on its line.
        return f"{line}{_marker(number)}\n"
    return line if line.isspace() else f"{line[:-1]} {_marker(number)}\n"


def _with_opening(lines: list[str], first: int, last: int) -> int:
    """Move `first` up to the line that opens the table, and return it.

    A marker between two rows is rendered above its table, so the lines after that marker lack the table's `{|`.
    """
    unopened = 0
    for number in reversed(range(min(last + 1, len(lines)))):
        for edge in reversed(list(_TABLE_EDGE.finditer(lines[number]))):
            unopened = max(unopened - 1, 0) if edge[1] else unopened + 1
        if number <= first and not unopened:
            return number
        if number <= first and lines[number].startswith("="):
            break  # A template opened the table.
    return first


def _marked_html(html: str) -> tuple[list[str], str]:
    """Return the pieces of some HTML, and the HTML with markers. A piece is a whole paragraph, list, table or such."""
    tree, pieces = LexborHTMLParser(html), []
    for element in list(_blocks(tree.body)) if tree.body else ():
        pieces.append("" if element.tag in _CONTAINERS else element.html or "")
        element.insert_after(_marker(len(pieces) - 1))
    return pieces, tree.html or ""


def _blocks(body: LexborNode) -> Iterator[LexborNode]:
    """Yield the elements of the body. A section or a div is opened, and is yielded after the elements in it."""
    waiting = [(element, False) for element in reversed(list(body.iter()))]
    while waiting:
        element, is_opened = waiting.pop()
        if element.tag in _CONTAINERS and not is_opened:
            waiting += [(element, True), *((child, False) for child in reversed(list(element.iter())))]
        else:
            yield element


def _plain_html(html: str) -> str:
    tree = LexborHTMLParser(f"<body>{html}")
    tree.strip_tags(["style", "link"])
    for element in tree.css("body *"):
        for name in set(element.attributes) - _TELLING_ATTRIBUTES:
            del element.attrs[name]
    return "".join(element.html or "" for element in tree.css("body > *"))
