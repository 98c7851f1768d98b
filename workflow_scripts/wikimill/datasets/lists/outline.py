"""Walk a page's sections, and gather its bullets and table rows with what stands above them.

Within a section, a bold line, a short line or a bullet that only introduces others acts as a further heading. These
labels have ranks, and a label holds until the next one of the same or a higher rank, as headings do.
"""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from wikimill.datasets.lists.items import NO_LINK, ItemContext, ItemRun, ListItem, Owner, Span, first_in
from wikimill.datasets.lists.mapping import HeadingScope, ListMapping
from wikimill.datasets.lists.rows import ListedRow, columns_of, read_rows, shown_headers
from wikimill.datasets.lists.vocabulary import OWNER
from wikimill.datasets.lists.years import YEAR
from wikimill.datasets.tables.grid import Grids, TableTooLargeError
from wikimill.model.page import NONE, Block, Page
from wikimill.model.sections import Section

_PARAGRAPH, _ITEM, _TERM, _INDENT, _CELL, _CAPTION = map(
    int, (Block.PARAGRAPH, Block.LIST_ITEM, Block.TERM, Block.INDENT, Block.CELL, Block.TABLE_CAPTION)
)
_HEADING, _BOLD_LINE, _PLAIN_LINE, _BULLET = range(4)  # A bullet's depth is added to its rank.
_ONE_YEAR = re.compile(rf"\W*({YEAR})\W*")
_QUOTE_MARK = re.compile('["“«„]')
_SENTENCE_END = re.compile(r"(?<=\w\w\w[.!?])\s")
_MAX_CONTEXT_LENGTH = 250  # Every item repeats the headings, the lead-in and the parent above it.
_MAX_HEADINGS = 12
_MAX_OTHER_NAMES = 3
_MAX_LABEL_LENGTH, _MAX_UNMARKED_LABEL_LENGTH = 90, 40
_MAX_LAYOUT_CELLS = 4
_MAX_INTRODUCTION_LENGTH = 700
_START = attrgetter("start")
# Such a function returns the blocks of each appendix of a page.
FindAppendices = Callable[[Page, Sequence[Section]], Iterable[range]]


class _Level(NamedTuple):
    """A level holds what all the items under one heading or label share."""

    rank: int
    scope: HeadingScope
    context: ItemContext
    label: Span | None = None
    year: int | None = None


class ListFinder:
    def __init__(self, page: Page, owner: Owner, mapping: ListMapping, figures: Counter[str]) -> None:
        self._page, self._owner, self._mapping, self._figures = page, owner, mapping, figures
        self._bold = set(zip(page.bold_start, page.bold_end, strict=True))
        self._table_rows: dict[int, list[ListedRow] | None] = {}

    @cached_property
    def _grids(self) -> Grids:
        return Grids(self._page)

    @cached_property
    def _other_names(self) -> list[str]:
        """Return the names that the lead sets in bold, such as a stage name."""
        page = self._page
        lead_end = page.block_start[page.block_kind.index(Block.HEADING)] if Block.HEADING in page.block_kind else 0
        names = [page.text[start:end].lower() for start, end in sorted(self._bold)[:_MAX_OTHER_NAMES] if end < lead_end]
        return [name for name in names if " " in name and "Person" in self._owner.classes]

    def runs(self, top: HeadingScope, find_appendices: FindAppendices) -> Iterator[ItemRun]:
        """Yield the page's runs of items, without those of its appendices."""
        page = self._page
        sections = page.sections()
        left_out = {block for appendix in find_appendices(page, sections) for block in appendix}
        levels: dict[Section, _Level] = {}
        for section in sections:
            kinds = page.block_kind[section.body.start : section.body.stop]
            if section.blocks.start in left_out or (_ITEM not in kinds and _CELL not in kinds):
                continue
            level = _Level(_HEADING, top, ItemContext("", ()))
            for above in section.lineage:
                level = levels[above] = levels.get(above) or self._in_section(level, above)
            if not level.scope.is_appendix:
                yield from self._section_runs(level, section.body)

    def _text(self, span: Span) -> str:
        return self._page.text[span[0] : min(span[1], span[0] + _MAX_CONTEXT_LENGTH)]

    def _under(self, level: _Level, rank: int, label: Span) -> _Level:
        written, owner = self._text(label), self._owner
        label, heading = (label[0], label[0] + len(written)), written.lower()
        for name in self._other_names if level.scope.rules else ():
            heading = heading.replace(name, OWNER)
        if owner.surname in heading:
            words = heading.replace(owner.name, OWNER).split()
            heading = " ".join(OWNER if word.strip(":,.") == owner.surname else word for word in words)
        section, headings, lead_in, columns = level.context
        scope = self._mapping.under(level.scope, heading)
        if scope.rules and not level.scope.rules and not scope.roles and scope.rules.performing:
            # "Director" opens no domain, but gives its role to a "Television" under it.
            scope = scope._replace(roles=scope.rules.in_heading.roles(" | ".join(headings).lower()))
        headings = (*headings[: _MAX_HEADINGS - 1], written)
        context = ItemContext(written if rank == _HEADING else section, headings, lead_in, columns)
        if found := _ONE_YEAR.fullmatch(written):
            return _Level(rank, scope, context, label if rank == _HEADING else level.label, int(found[1]))
        return _Level(rank, scope, context, label, None if rank == _HEADING else level.year)

    def _in_section(self, level: _Level, section: Section) -> _Level:
        level = self._under(level, _HEADING, (section.start, section.start + len(section.heading)))
        rules, page = level.scope.rules, self._page
        if rules and rules.domain.skip_lead_ins:
            paragraphs = (page.block_text(block) for block in section.body if page.block_kind[block] != _ITEM)
            if rules.skip_lead_in.search(next(paragraphs, "").lower()):
                return level._replace(scope=level.scope._replace(skipped=True))
        return level

    def _section_runs(self, top: _Level, blocks: range) -> Iterator[ItemRun]:
        page = self._page
        text, kinds, depths = page.text, page.block_kind, page.block_level
        starts, ends, tables = page.block_start, page.block_end, page.block_table
        is_in_prose = sum([ends[b] - starts[b] for b in blocks if kinds[b] == _PARAGRAPH]) > _MAX_INTRODUCTION_LENGTH
        bullets: list[ListItem] = []
        above, parents, table_end = [top], [(0, "")], -1
        paragraph: Span | None = None
        for block in blocks:
            if starts[block] < table_end:
                continue
            span = start, end = starts[block], ends[block]
            kind, table = kinds[block], tables[block]
            rows = None if table == NONE else self._rows(table)
            rank = _BULLET if rows is not None else _BULLET + depths[block] if kind == _ITEM else self._rank(kind, span)
            if not rank:
                paragraph = span if kind == _PARAGRAPH else paragraph
                continue
            while above[-1].rank >= rank:
                above.pop()
            if paragraph:
                above[-1], paragraph = self._after_lead_in(above[-1], paragraph), None
            level = above[-1]
            if rows is not None:
                if bullets:
                    yield ItemRun(bullets, is_in_prose)
                bullets, table_end = [], page.table_end[table] + 1
                if kind == _CAPTION:
                    captioned = self._under(level, _BULLET, span).scope
                    level = level._replace(scope=captioned, context=level.context._replace(lead_in=self._text(span)))
                # A heading may stand inside the table, and then each section has its own rows.
                first, last = (bisect_left(rows, edge, key=_START) for edge in (start, ends[blocks[-1]] + 1))
                for _, part in groupby(rows[first:last], attrgetter("headers")):
                    yield self._table_run(list(part), level, is_in_prose)
                continue
            if kind == _ITEM:
                depth = depths[block]
                while parents[-1][0] >= depth > 0:
                    parents.pop()
                has_children = block + 1 in blocks and kinds[block + 1] == _ITEM and depths[block + 1] > depth
                if len(parents) > 1 or not (has_children and self._is_label(span, level.scope)):
                    if start < end and not level.scope.is_appendix:
                        bullets.append(ListItem(span, text[start:end], *level[1:], parents[-1][1], None, {}))
                    if has_children:
                        parents.append((depth, self._text(span)))
                    continue
            del parents[1:]
            above.append(self._under(level, rank, span))
        if bullets:
            yield ItemRun(bullets, is_in_prose)

    def _after_lead_in(self, level: _Level, paragraph: Span) -> _Level:
        ending = self._page.text[max(paragraph[0], paragraph[1] - _MAX_CONTEXT_LENGTH) : paragraph[1]]
        sentence = _SENTENCE_END.split(ending)[-1]
        scope = self._mapping.after_lead_in(level.scope, sentence.lower(), level.context.headings)
        return level._replace(scope=scope, context=level.context._replace(lead_in=sentence))

    def _rows(self, table: int) -> list[ListedRow] | None:
        """Return None for a table that only arranges what it holds."""
        if table not in self._table_rows:
            rows = None
            try:
                if self._holds_data(table):
                    rows = list(read_rows(self._grids.grid(table), self._bold, self._mapping.known_headers))
            except TableTooLargeError:
                self._figures["skipped: table too large"] += 1
                rows = []
            self._table_rows[table] = rows
        return self._table_rows[table]

    def _holds_data(self, table: int) -> bool:
        """Tell whether a table holds data. One with a few cells of bullets and no header only sets them in columns."""
        page = self._page
        if page.table_layout[table]:
            return False
        cells = self._grids.cells_of[table]
        blocks = (bisect_left(page.block_start, edge) for edge in (page.table_start[table], page.table_end[table]))
        kinds = page.block_kind[slice(*blocks)]
        if _ITEM in kinds and Block.HEADING in kinds:
            return False
        if len(cells) > _MAX_LAYOUT_CELLS or any(page.cell_header[cell] for cell in cells):
            return True
        return _ITEM not in kinds and not self._grids.children[table]

    def _table_run(self, rows: list[ListedRow], top: _Level, is_in_prose: bool) -> ItemRun:
        headers, items = rows[0].headers, []
        top = top._replace(context=top.context._replace(columns=shown_headers(headers)))
        for label, labelled in groupby(rows, attrgetter("label")):
            _, scope, context, label, year = self._under(top, _BULLET, label) if label else top
            columns = columns_of(scope.rules, headers) if scope.rules else None
            if columns:
                scope = scope._replace(kinds=scope.kinds or columns.kinds, roles=columns.roles or scope.roles)
                if columns.kinds and set(columns.kinds).isdisjoint(scope.kinds) and columns.may_name_others:
                    columns = None  # A table of singles also names their albums.
            for row in labelled:
                item = ListItem(row.cells[0], row.text, scope, context, label, year, "", row.cells, {})
                if columns:
                    item.span = row.cells[columns.naming]
                    item.cells = {role: row.cells[column] for role, column in columns.of_role.items()}
                    item.case_cells = [(case, row.cells[column]) for case, column in columns.of_case]
                items.append(item)
        return ItemRun(items, is_in_prose, rows[0].header_cell)

    def _rank(self, kind: int, span: Span) -> int:
        """Return the rank of a line that serves as a heading, and 0 for any other."""
        start, end = span
        if kind == _TERM:
            return _BOLD_LINE
        if not 0 < end - start <= _MAX_LABEL_LENGTH or kind not in (_PARAGRAPH, _CELL, _INDENT):
            return 0
        if span in self._bold or (start, end - 1) in self._bold:
            return _BOLD_LINE
        last = self._page.text[end - 1]
        is_short = end - start < _MAX_UNMARKED_LABEL_LENGTH and last != "." and kind != _INDENT
        return _PLAIN_LINE if last == ":" or is_short else 0

    def _is_label(self, span: Span, scope: HeadingScope) -> bool:
        """Say whether a bullet only introduces those under it."""
        page, (start, end) = self._page, span
        items = scope.rules.domain.items if scope.rules else ""
        if items == "awards" or page.text[end - 1 : end] == ":":
            return True
        marks = page.italic_start, page.citation_at if items == "works" else page.link_start
        is_marked = any(first_in(each, start, end + 1) != NO_LINK for each in marks)
        return not is_marked and not _QUOTE_MARK.search(page.text, start, end)
