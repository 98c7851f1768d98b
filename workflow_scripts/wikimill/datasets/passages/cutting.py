"""Cut a page into its rows of passages/, first at sections, then at paragraphs and table rows, then at sentences.

`lines.py` turns a section into lines that each fit into a passage, and `packing.py` packs those lines together. Both
work on excerpts, which remember where their text stands in the page. That is how this module finds the links, citations
and holes of each passage.
"""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

import orjson

from wikimill.datasets.articles.body import Body
from wikimill.datasets.articles.settings import ArticleSettings
from wikimill.datasets.infoboxes.layout import layout_fields
from wikimill.datasets.passages import source_lists
from wikimill.datasets.passages.lines import Content, Lines
from wikimill.datasets.passages.packing import packed
from wikimill.datasets.passages.pieces import Excerpt
from wikimill.datasets.passages.ruler import ruler_for
from wikimill.datasets.passages.settings import PassageSettings
from wikimill.datasets.projection import LINK_COLUMNS, Link, link_at
from wikimill.model import anchors
from wikimill.model.page import NONE, Page
from wikimill.model.sections import Section
from wikimill.model.site import Site
from wikimill.readers.citations import numbering

# `PassageRows` reads these columns in addition to `Bodies.columns`.
COLUMNS = (
    *("timestamp", "infobox_name", "field_", "hole_cell", "infobox_hole_at"),
    *(*LINK_COLUMNS, *numbering.COLUMNS, *anchors.COLUMNS, *source_lists.COLUMNS),
)
_ID_BYTES = 16
_WORD = re.compile(r"[^\W_]")


class Passage(NamedTuple):
    id: str
    page_id: int
    revision: int
    title: str
    section: list[str]
    url: str
    text: str
    links: list[Link]
    references: list[int]
    n: int
    holes: int
    kind: str  # This is the kind of the page.
    timestamp: str
    citations: list[tuple[int, int]]  # Each holds a footnote's `n`, and the offset of its sign.
    content: Content


class PassageRows:
    """This cuts pages into passages. Make one for a wiki and use it for many pages."""

    def __init__(
        self, settings: PassageSettings, articles: ArticleSettings, site: Site, working_folder: Path = Path()
    ) -> None:
        """`working_folder` is where a tokenizer's file is looked for."""
        self._settings, self._site = settings, site
        self._ruler = ruler_for(settings, working_folder)
        self._layout = layout_fields(tuple(articles.layout_fields))
        self._source_lists = source_lists.SourceLists(settings)
        self.figures: Counter[str] = Counter()

    def of(self, page: Page, body: Body) -> list[Passage]:
        url, anchor_of = self._site.url(page.title), anchors.anchors(page, body.sections)
        cited, holes = numbering.Numbering(page).cited, _hole_places(page)
        rows: list[Passage] = []
        seen: dict[bytes, int] = {}
        last_section = None
        for section, excerpt, content in self._excerpts(page, body):
            if not _has_word(page, excerpt):
                self.figures["skipped: passage without a word"] += 1
                continue
            own = page.infobox_hole_at if content == "infobox" else holes
            hole_count = sum(_count(own, start, end) for _, start, end in excerpt.stretches) if own else 0
            if section is not last_section:
                last_section, path, address = section, section.path, anchors.with_anchor(url, anchor_of[section])
                # A template that should have opened the section leaves its hole at the end of the heading.
                hole_count += (
                    _count(holes, section.start, page.block_start[section.body.start] - 1) if section.body else 0
                )
            # A page that says the same thing twice under one heading still needs two ids.
            digested = orjson.dumps([page.id, path, excerpt.text])
            repeats = seen[digested] = seen.get(digested, -1) + 1
            identifier = blake2b(b"%b%d" % (digested, repeats), digest_size=_ID_BYTES).hexdigest()
            citations = _citations(page, excerpt, cited)
            identity = identifier, page.id, page.revision, page.title, path, address
            held = excerpt.text, _links(page, excerpt), list(dict(citations))
            rows.append(Passage(*identity, *held, len(rows), hole_count, page.kind, page.timestamp, citations, content))
        return rows

    def _excerpts(self, page: Page, body: Body) -> Iterator[tuple[Section, Excerpt, Content]]:
        """Yield the excerpt of each passage. The infoboxes follow the lead, so the first passage is the opening."""
        settings, ruler, lead = self._settings, self._ruler, body.sections[0]
        size = settings.size - ruler.reserved
        lines = Lines(page, size, settings.overlap, ruler)
        shortened = {} if settings.source_lists else self._source_lists.without(page, body)
        if shortened:
            self.figures["skipped: list of sources"] += len(shortened)
        runs = [(section, lines.of_section(items)) for section, items in (body.kept | shortened).items()]
        if settings.infobox and page.field_name:
            runs.insert(int(lead in body.kept), (lead, lines.of_infoboxes(self._layout.facts(page))))
        for section, run in runs:
            for excerpt, content in packed(run, size, settings.overlap, ruler):
                # Lines may take more tokens together than apart.
                for part in excerpt.cut(size, ruler, page):
                    yield section, part, content


def _has_word(page: Page, excerpt: Excerpt) -> bool:
    """Tell whether an excerpt has a word of the page's text. A list's number and a field's name do not count."""
    return any(_WORD.search(page.text, start, end) for _, start, end in excerpt.stretches)


def _hole_places(page: Page) -> list[int]:
    """Return the offsets of the page's holes, in order.

    A hole that leaves its cell empty lies at the end of the text before it, so it is moved to a cell of its own row.
    """
    if not page.cell_row or not page.hole_at:
        return page.hole_at
    rows = list(zip(page.cell_table, page.cell_row, strict=True))
    filled = {row: end for row, start, end in zip(rows, page.cell_start, page.cell_end, strict=True) if start < end}
    return sorted(
        filled.get(rows[cell], at) if cell != NONE and page.cell_start[cell] == page.cell_end[cell] else at
        for at, cell in zip(page.hole_at, page.hole_cell, strict=True)
    )


def _count(places: list[int], start: int, end: int) -> int:
    return bisect_right(places, end) - bisect_left(places, start)


def _links(page: Page, excerpt: Excerpt) -> list[Link]:
    starts, ends, links = page.link_start, page.link_end, []
    for at, start, end in excerpt.stretches:
        shift = at - start
        for link in range(bisect_right(ends, start), bisect_left(starts, end)):
            first, last = starts[link], ends[link]
            links.append(
                link_at(page, link, at if first < start else first + shift, (end if last > end else last) + shift)
            )
    return links


def _citations(page: Page, excerpt: Excerpt, cited: list[list[int]]) -> list[tuple[int, int]]:
    places, citations = page.footnote_at, []
    for at, start, end in excerpt.stretches if places else ():
        # Where a text without spaces was cut, a sign at the cut belongs to the words before it.
        first = bisect_left(places, start if not start or page.text[start - 1] in " \n" else start + 1)
        for sign in range(first, bisect_right(places, end, first)):
            for n in cited[sign]:
                citations.append((n, places[sign] + at - start))
    return citations
