"""Walk a page's headings, and gather the bullets and table rows of the sections that a domain takes."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from wikimill.datasets.lists.items import Item, Listing, Owner, Span
from wikimill.datasets.lists.mapping import OWNER, Mapping, Place
from wikimill.datasets.lists.numbers import YEAR
from wikimill.datasets.lists.rows import table_items
from wikimill.datasets.tables.grid import Grids, TableTooLargeError
from wikimill.model.page import NONE, Block, Page
from wikimill.model.sections import Section

_PARAGRAPH, _ITEM, _TERM, _INDENT, _CELL, _CAPTION = map(
    int, (Block.PARAGRAPH, Block.LIST_ITEM, Block.TERM, Block.INDENT, Block.CELL, Block.TABLE_CAPTION)
)
_ONE_YEAR = re.compile(rf"\W*({YEAR})\W*")
_QUOTE_MARK = re.compile('["“«„]')
_MAX_LABEL_LENGTH = 90
_MAX_BARE_LABEL_LENGTH = 40  # of a line that is neither bold nor ends in a colon
_MAX_COLUMN_CELLS = 4  # of a table that only sets bullets in columns
_MAX_INTRODUCTION_LENGTH = 700
# Labels that are not headings rank below them: bold lines, then plain lines, then bullets by depth.
_BOLD_LINE, _PLAIN_LINE, _BULLET = 1, 2, 3


class ListFinder:
    def __init__(self, page: Page, owner: Owner, mapping: Mapping, skipped: Counter[str]) -> None:
        self._page, self._owner, self._mapping, self._skipped = page, owner, mapping, skipped
        self.unmapped: list[str] = []  # headings over lists or tables that no domain takes

    @cached_property
    def _grids(self) -> Grids:
        return Grids(self._page)

    def _under(self, place: Place, label: Span) -> Place:
        heading = self._page.text[label[0] : label[1]].lower()
        if self._owner.surname in heading:
            heading = heading.replace(self._owner.name, OWNER)
            heading = " ".join(OWNER if word.strip(":,.") == self._owner.surname else word for word in heading.split())
        return self._mapping.under(place, heading)

    def listings(self, top: Place) -> Iterator[Listing]:
        page = self._page
        lead, *sections = page.sections()
        if top.rules:
            yield from self._listings("", None, top, lead.body)
        places: dict[Section, Place] = {}  # found only for those that have lists under them, which few do
        for section in sections:
            kinds = page.block_kind[section.body.start : section.body.stop]
            if _ITEM not in kinds and _CELL not in kinds:
                continue
            place = top
            for above in section.lineage:
                label = above.start, above.start + len(above.heading)
                place = places[above] = places.get(above) or self._under(place, label)
            if place.rules:
                yield from self._listings(section.heading, label, place, section.body)
            elif not place.skipped:
                self.unmapped.append((section.parent if section.parent and self._year(label) else section).heading)

    def _listings(self, section: str, heading: Span | None, place: Place, blocks: range) -> Iterator[Listing]:
        page, listing = self._page, None
        prose = sum(page.block_end[b] - page.block_start[b] for b in blocks if page.block_kind[b] == _PARAGRAPH)
        for item in self._items(heading, place, blocks):
            rules = item.place.rules
            if item.place.skipped or not rules:
                self._skipped["under a heading that is left out"] += 1
                continue
            if listing is None or listing.rules is not rules or listing.items[-1].place is not item.place:
                if listing:
                    yield listing
                listing = Listing(rules, section, place.is_named, prose > _MAX_INTRODUCTION_LENGTH)
            listing.items.append(item)
        if listing:
            yield listing

    def _items(self, heading: Span | None, top: Place, blocks: range) -> Iterator[Item]:
        page = self._page
        text, kinds, levels, tables = page.text, page.block_kind, page.block_level, page.block_table
        above = [(0, top, heading, self._year(heading))]
        parent_depth, table_end = 0, -1
        for block in blocks:
            span = start, end = page.block_start[block], page.block_end[block]
            kind, table = kinds[block], tables[block]
            if start < table_end:
                continue
            if table != NONE and self._holds_data(table):
                table_end = page.table_end[table] + 1
                while above[-1][0] >= _BULLET:
                    above.pop()
                _, place, label, year = above[-1]
                if kind == _CAPTION:
                    place = self._under(place, span)
                yield from self._rows(table, place, label, year)
                continue
            if kind == _ITEM:
                rank = _BULLET + levels[block]
                while above[-1][0] >= rank:
                    above.pop()
                _, place, label, year = above[-1]
                has_children = block + 1 in blocks and kinds[block + 1] == _ITEM and levels[block + 1] > levels[block]
                is_nested = 0 < parent_depth < levels[block]
                if is_nested or not (has_children and self._is_label(span, place)):
                    parent_depth = parent_depth if is_nested else levels[block]
                    yield Item(span, text[start:end], place, label, year, None, (), is_nested)
                    continue
            elif not (rank := self._rank(kind, span)):
                continue
            parent_depth = 0
            while above[-1][0] >= rank:
                above.pop()
            _, place, label, year = above[-1]
            own_year = self._year(span)
            above.append((rank, self._under(place, span), label if own_year else span, own_year or year))

    def _holds_data(self, table: int) -> bool:
        """A table without headers whose cells hold bullets only sets them in columns."""
        page = self._page
        if page.table_layout[table]:
            return False
        cells = self._grids.cells_of[table]
        if any(page.cell_header[cell] for cell in cells):
            return True
        blocks = (bisect_left(page.block_start, edge) for edge in (page.table_start[table], page.table_end[table]))
        return len(cells) > _MAX_COLUMN_CELLS or (
            _ITEM not in page.block_kind[slice(*blocks)] and not self._grids.children[table]
        )

    def _rows(self, table: int, place: Place, label: Span | None, year: int | None) -> Iterator[Item]:
        if place.skipped or not place.rules:
            rows = {
                self._page.cell_row[cell] for cell in self._grids.cells_of[table] if not self._page.cell_header[cell]
            }
            self._skipped["under a heading that is left out"] += len(rows)
            return
        try:
            grid = self._grids.grid(table)
        except TableTooLargeError:
            self._skipped["table too large"] += 1
            return
        for item in table_items(self._page.text, grid, place, self._mapping.vocabulary, self._under):
            if item is None:
                self._skipped["table without a known column"] += 1
            else:
                item.label, item.year = item.label or label, self._year(item.label) or year
                yield item

    def _year(self, label: Span | None) -> int | None:
        found = label and _ONE_YEAR.fullmatch(self._page.text, *label)
        return int(found[1]) if found else None

    def _rank(self, kind: int, span: Span) -> int:
        """Of a line that serves as a heading; 0 for any other."""
        page, (start, end) = self._page, span
        if kind == _TERM:
            return _BOLD_LINE
        if kind not in (_PARAGRAPH, _CELL, _INDENT) or not 0 < end - start <= _MAX_LABEL_LENGTH:
            return 0
        bold = bisect_left(page.bold_start, start)
        if bold < len(page.bold_start) and page.bold_start[bold] == start and page.bold_end[bold] >= end - 1:
            return _BOLD_LINE
        is_label = page.text[end - 1] == ":" or (
            end - start < _MAX_BARE_LABEL_LENGTH and page.text[end - 1] != "." and kind != _INDENT
        )
        return _PLAIN_LINE if is_label else 0

    def _is_label(self, span: Span, place: Place) -> bool:
        """Whether a bullet only introduces those under it."""
        page, (start, end) = self._page, span
        if not place.rules or place.rules.domain.items == "awards" or page.text[end - 1 : end] == ":":
            return True
        marks = (page.italic_start, page.citation_at) if place.rules.domain.items == "works" else (page.link_start,)
        is_marked = any(bisect_left(each, start) < bisect_left(each, end + 1) for each in marks)
        return not is_marked and not _QUOTE_MARK.search(page.text, start, end)
