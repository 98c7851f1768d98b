"""Walk a page's headings, and gather its bullets and table rows with what stands above them."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from wikimill.datasets.facts.classes import PERSON
from wikimill.datasets.lists.items import Context, Item, Owner, Run, Span
from wikimill.datasets.lists.mapping import OWNER, Mapping, Place
from wikimill.datasets.lists.numbers import YEAR
from wikimill.datasets.lists.rows import Row, columns_of, header_key, read_rows, shown_headers
from wikimill.datasets.tables.grid import Grids, TableTooLargeError
from wikimill.model.page import NONE, Block, Page
from wikimill.model.sections import Section

_PARAGRAPH, _ITEM, _TERM, _INDENT, _CELL, _CAPTION = map(
    int, (Block.PARAGRAPH, Block.LIST_ITEM, Block.TERM, Block.INDENT, Block.CELL, Block.TABLE_CAPTION)
)
_ONE_YEAR = re.compile(rf"\W*({YEAR})\W*")
_QUOTE_MARK = re.compile('["“«„]')
_SENTENCE_END = re.compile(r"(?<=\w\w\w[.!?])\s")
_MAX_CONTEXT_LENGTH = 250  # of a heading, a lead-in or a parent item, which every item under it repeats
_MAX_HEADINGS = 12
_MAX_OTHER_NAMES = 3
_MAX_LABEL_LENGTH = 90
_MAX_BARE_LABEL_LENGTH = 40  # of a line that is neither bold nor ends in a colon
_MAX_COLUMN_CELLS = 4  # of a table that only sets bullets in columns
_MAX_INTRODUCTION_LENGTH = 700
# Labels that are not headings rank below them: bold lines, then plain lines, then bullets by depth.
_BOLD_LINE, _PLAIN_LINE, _BULLET = 1, 2, 3
_START = attrgetter("start")
# The blocks of each appendix of a page, its heading first.
FindAppendices = Callable[[Page, Sequence[Section]], Iterable[range]]


class _Level(NamedTuple):
    """Where the items under a heading or a label stand."""

    rank: int
    place: Place
    context: Context
    label: Span | None = None
    year: int | None = None


class ListFinder:
    def __init__(self, page: Page, owner: Owner, mapping: Mapping, figures: Counter[str]) -> None:
        self._page, self._owner, self._mapping, self._figures = page, owner, mapping, figures
        self._table_rows: dict[int, list[Row] | None] = {}

    @cached_property
    def _grids(self) -> Grids:
        return Grids(self._page)

    @cached_property
    def _bold(self) -> set[Span]:
        return set(zip(self._page.bold_start, self._page.bold_end, strict=True))

    @cached_property
    def _other_names(self) -> list[str]:
        """Those that the page's opening sets in bold, such as a stage name."""
        page = self._page
        spans = zip(page.bold_start[:_MAX_OTHER_NAMES], page.bold_end, strict=False)
        lead_end = page.block_start[page.block_kind.index(Block.HEADING)] if Block.HEADING in page.block_kind else 0
        names = [page.text[start:end].lower() for start, end in spans if end < lead_end]
        return [name for name in names if " " in name and self._owner.classes[-1:] == (PERSON,)]

    def _text(self, span: Span) -> str:
        return self._page.text[span[0] : min(span[1], span[0] + _MAX_CONTEXT_LENGTH)]

    def _under(self, level: _Level, rank: int, label: Span) -> _Level:
        written = self._text(label)
        label = label[0], label[0] + len(written)
        heading = written.lower()
        if level.place.rules:
            for name in self._other_names:
                heading = heading.replace(name, OWNER)
        if self._owner.surname in heading:
            heading = heading.replace(self._owner.name, OWNER)
            heading = " ".join(OWNER if word.strip(":,.") == self._owner.surname else word for word in heading.split())
        section, headings, lead_in, columns = level.context
        context = Context(section if rank else written, (*headings[: _MAX_HEADINGS - 1], written), lead_in, columns)
        place, found = self._mapping.under(level.place, heading), _ONE_YEAR.fullmatch(written)
        if not rank:
            return _Level(rank, place, context, label, int(found[1]) if found else None)
        return _Level(rank, place, context, *((level.label, int(found[1])) if found else (label, level.year)))

    def runs(self, top: Place, find_appendices: FindAppendices) -> Iterator[Run]:
        """All but those of the appendices."""
        page = self._page
        if _ITEM not in page.block_kind and not page.cell_start:
            return
        levels: dict[Section, _Level] = {}  # found only for those that have lists under them
        sections = page.sections()
        left_out = {block for appendix in find_appendices(page, sections) for block in appendix}
        for section in sections:
            if section.blocks.start in left_out:
                continue
            kinds = page.block_kind[section.body.start : section.body.stop]
            if _ITEM not in kinds and _CELL not in kinds:
                continue
            level = _Level(0, top, Context("", ()))
            for above in section.lineage:
                level = levels[above] = levels.get(above) or self._in_section(level, above)
            if not level.place.is_appendix:
                yield from self._runs(level, section.body)

    def _in_section(self, level: _Level, section: Section) -> _Level:
        level = self._under(level, 0, (section.start, section.start + len(section.heading)))
        rules, page = level.place.rules, self._page
        if rules and rules.domain.skip_lead_ins:
            paragraphs = (page.block_text(block) for block in section.body if page.block_kind[block] != _ITEM)
            if rules.skip_lead_in.search(next(paragraphs, "").lower()):
                return level._replace(place=level.place._replace(skipped=True))
        return level

    def _runs(self, top: _Level, blocks: range) -> Iterator[Run]:
        page = self._page
        text, kinds, depths, tables = page.text, page.block_kind, page.block_level, page.block_table
        prose = sum([page.block_end[b] - page.block_start[b] for b in blocks if kinds[b] == _PARAGRAPH])
        bullets = Run([], prose > _MAX_INTRODUCTION_LENGTH)
        above, parents, table_end = [top], [(0, "")], -1
        paragraph: Span | None = None
        for block in blocks:
            span = start, end = page.block_start[block], page.block_end[block]
            kind, table = kinds[block], tables[block]
            if start < table_end:
                continue
            rows = self._rows(table) if table != NONE else None
            if rows is None and kind != _ITEM and not (rank := self._rank(kind, span)):
                paragraph = span if kind == _PARAGRAPH else paragraph
                continue
            if rows is not None or kind == _ITEM:
                rank = _BULLET + (depths[block] if rows is None else 0)
            while above[-1].rank >= rank:
                above.pop()
            if paragraph:
                above[-1], paragraph = self._led_in(above[-1], paragraph), None
            level = above[-1]
            if rows is not None:
                if bullets.items:
                    yield bullets
                    bullets = Run([], bullets.is_discursive)
                table_end = page.table_end[table] + 1
                if kind == _CAPTION:
                    captioned = self._under(level, _BULLET, span).place
                    level = level._replace(place=captioned, context=level.context._replace(lead_in=self._text(span)))
                # A heading may stand inside the table, and then each section has its own rows.
                first = bisect_left(rows, start, key=_START)
                last = bisect_left(rows, page.block_end[blocks[-1]] + 1, key=_START)
                for _, part in groupby(rows[first:last], attrgetter("headers")):
                    yield self._table_run(list(part), level, bullets.is_discursive)
                continue
            if kind == _ITEM:
                depth = depths[block]
                while parents[-1][0] >= depth > 0:
                    parents.pop()
                has_children = block + 1 in blocks and kinds[block + 1] == _ITEM and depths[block + 1] > depth
                if len(parents) > 1 or not (has_children and self._is_label(span, level.place)):
                    if start < end and not level.place.is_appendix:
                        item = Item(span, text[start:end], level.place, level.context, level.label, level.year)
                        item.parent = parents[-1][1]
                        bullets.items.append(item)
                    if has_children:
                        parents.append((depth, self._text(span)))
                    continue
            del parents[1:]
            above.append(self._under(level, rank, span))
        if bullets.items:
            yield bullets

    def _led_in(self, level: _Level, paragraph: Span) -> _Level:
        ending = self._page.text[max(paragraph[0], paragraph[1] - _MAX_CONTEXT_LENGTH) : paragraph[1]]
        sentence = _SENTENCE_END.split(ending)[-1]
        place = self._mapping.led_in(level.place, sentence.lower(), level.context.headings)
        return level._replace(place=place, context=level.context._replace(lead_in=sentence))

    def _rows(self, table: int) -> list[Row] | None:
        """None for a table that only arranges what it holds."""
        if table not in self._table_rows:
            self._table_rows[table] = None
            if self._holds_data(table):
                try:
                    rows = list(read_rows(self._grids.grid(table), self._bold, self._mapping.known_headers))
                except TableTooLargeError:
                    self._figures["skipped: table too large"] += 1
                    rows = []
                self._table_rows[table] = rows
        return self._table_rows[table]

    def _holds_data(self, table: int) -> bool:
        """A table without headers whose cells hold bullets only sets them in columns."""
        page = self._page
        if page.table_layout[table]:
            return False
        cells = self._grids.cells_of[table]
        blocks = (bisect_left(page.block_start, edge) for edge in (page.table_start[table], page.table_end[table]))
        kinds = page.block_kind[slice(*blocks)]
        if _ITEM in kinds and Block.HEADING in kinds:
            return False
        if any(page.cell_header[cell] for cell in cells):
            return True
        return len(cells) > _MAX_COLUMN_CELLS or (_ITEM not in kinds and not self._grids.children[table])

    def _table_run(self, rows: list[Row], top: _Level, is_discursive: bool) -> Run:
        headers = rows[0].headers
        place = top.place
        if not place.rules and place.candidates:
            keys = {header_key(header) for row in headers for header in row}
            place = self._mapping.with_columns(place, keys, top.context.headings)
        top = top._replace(place=place, context=top.context._replace(columns=shown_headers(headers)))
        run = Run([], is_discursive, rows[0].header_cell)
        for label, labelled in groupby(rows, attrgetter("label")):
            _, place, context, label, year = self._under(top, _BULLET, label) if label else top
            columns = columns_of(place.rules, headers) if place.rules and not place.skipped else None
            if columns and columns.kinds and (rules := place.rules):
                if not place.kinds:
                    place = place._replace(kinds=columns.kinds)
                elif "maker" in rules.domain.columns and set(columns.kinds).isdisjoint(place.kinds):
                    columns = None  # a table of singles also names their albums
            if columns and columns.roles:
                place = place._replace(roles=columns.roles)
            for row in labelled:
                item = Item(row.cells[0], row.text, place, context, label, year, "", row.cells)
                if columns and columns.naming is not None:
                    item.span = row.cells[columns.naming]
                    item.cells = {role: row.cells[column] for role, column in columns.of_role.items()}
                    item.case_cells = {case: row.cells[column] for case, column in columns.of_case.items()}
                run.items.append(item)
        return run

    def _rank(self, kind: int, span: Span) -> int:
        """Of a line that serves as a heading; 0 for any other."""
        page, (start, end) = self._page, span
        if kind == _TERM:
            return _BOLD_LINE
        if kind not in (_PARAGRAPH, _CELL, _INDENT) or not 0 < end - start <= _MAX_LABEL_LENGTH:
            return 0
        if span in self._bold or (start, end - 1) in self._bold:
            return _BOLD_LINE
        is_label = page.text[end - 1] == ":" or (
            end - start < _MAX_BARE_LABEL_LENGTH and page.text[end - 1] != "." and kind != _INDENT
        )
        return _PLAIN_LINE if is_label else 0

    def _is_label(self, span: Span, place: Place) -> bool:
        """Whether a bullet only introduces those under it."""
        page, (start, end) = self._page, span
        items = place.rules.domain.items if place.rules else ""
        if items == "awards" or page.text[end - 1 : end] == ":":
            return True
        marks = (page.italic_start, page.citation_at) if items == "works" else (page.link_start, page.italic_start)
        is_marked = any(bisect_left(each, start) < bisect_left(each, end + 1) for each in marks)
        return not is_marked and not _QUOTE_MARK.search(page.text, start, end)
