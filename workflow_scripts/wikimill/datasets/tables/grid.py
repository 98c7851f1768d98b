"""Lay a page's tables out as rectangles: spans are repeated, short rows padded and nested tables flattened.

A grid does not hold text. Each of its slots holds the index of a *piece*, which is a cell or a stretch of text beside a
nested table, so a cell that spans many slots is stored once. Nested tables are laid out from the inside out, and the
rows and columns of the table around them are repeated to make room.
"""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, chain, compress, groupby, repeat
from operator import mul, ne
from typing import NamedTuple

from wikimill.core.errors import WikimillError
from wikimill.model.page import NONE, Page

COLUMNS = ("text", "table_", "cell_")  # `Grids` reads these columns of a page.
MAX_CELLS = 1_000_000
GRIDS_PER_PAGE = 4  # A page's grids together may have this many times the cells that one grid may have.

# Each position of a rectangle holds the index of the piece of text that fills it, or NONE.
Slots = list[list[int]]


class TableTooLargeError(WikimillError):
    pass


class Cell(NamedTuple):
    start: int  # The start and end are offsets in `page.text`.
    end: int
    header: bool
    copy: bool  # A copy repeats an earlier position of the grid.
    source: int  # This is the index in the page's `cell_` columns, or NONE for padding.


@dataclass(slots=True)
class Pieces:
    """This holds a page's cells, and after them the stretches of text that stand beside nested tables.

    The last entry is the padding, so that NONE indexes it.
    """

    start: list[int]
    end: list[int]
    header: list[bool]
    source: list[int]
    text: list[str]

    def add(self, start: int, text: str, cell: int) -> int:
        self.text.insert(-1, text)
        self.start.insert(-1, start)
        self.end.insert(-1, start + len(text))
        self.header.insert(-1, self.header[cell])
        self.source.insert(-1, cell)
        return len(self.start) - 2


@dataclass
class Grid:
    table: int  # This is the index in the page's `table_` columns.
    slots: Slots
    pieces: Pieces

    @property
    def width(self) -> int:
        return len(self.slots[0]) if self.slots else 0

    @cached_property
    def copies(self) -> list[list[bool]]:
        seen: set[int] = set()
        rows = []
        for row in self.slots:
            if seen.isdisjoint(row) and len(distinct := set(row)) == len(row):
                seen |= distinct
                rows.append([False] * len(row))
                continue
            flags = []
            for piece in row:
                flags.append(piece in seen and piece != NONE)
                seen.add(piece)
            rows.append(flags)
        return rows

    @cached_property
    def header_rows(self) -> int:
        """Return how many rows at the top hold only header cells and empty ones."""
        start, end, header = self.pieces.start, self.pieces.end, self.pieces.header
        for number, row in enumerate(self.slots):
            if not any(header[piece] for piece in row) or any(start[p] < end[p] and not header[p] for p in row):
                return number
        return len(self.slots)

    @cached_property
    def rows(self) -> list[list[Cell]]:
        start, end, header, source = self.pieces.start, self.pieces.end, self.pieces.header, self.pieces.source
        return [
            [Cell(start[p], end[p], header[p], copy, source[p]) for p, copy in zip(row, copies, strict=True)]
            for row, copies in zip(self.slots, self.copies, strict=True)
        ]


class Grids:
    """This builds the grids of one page on demand, as in `Grids(page).grid(table).rows`."""

    def __init__(self, page: Page, max_cells: int = MAX_CELLS) -> None:
        self._page = page
        self._max_cells = max_cells
        self._cells_left = max_cells * GRIDS_PER_PAGE
        every_cell = range(len(page.cell_table))
        self.cells_of: list[list[int]] = [[] for _ in page.table_start]
        for table, cells in groupby(every_cell, page.cell_table.__getitem__):
            self.cells_of[table] += cells
        self._spanning = set(compress(every_cell, map(ne, map(mul, page.cell_rowspan, page.cell_colspan), repeat(1))))
        self._nested: defaultdict[int, list[int]] = defaultdict(list)  # This lists the tables within each cell.
        self.children: list[list[int]] = [[] for _ in page.table_start]
        for table, cell in enumerate(page.table_parent):
            if cell != NONE and self.cells_of[table]:
                self._nested[cell].append(table)
                self.children[page.cell_table[cell]].append(table)

    @cached_property
    def _pieces(self) -> Pieces:
        page, text = self._page, self._page.text
        starts, ends = [*page.cell_start, 0], [*page.cell_end, 0]
        # Such a cell is never shown whole, and to slice each level of a deep nest would take quadratic time.
        for cell in self._nested:
            ends[cell] = starts[cell]
        texts = [text[start:end] for start, end in zip(starts, ends, strict=True)]
        return Pieces(starts, ends, [*page.cell_header, False], [*range(len(page.cell_table)), NONE], texts)

    def grid(self, table: int) -> Grid:
        """Return a table's grid, or raise `TableTooLargeError` if it passes the limits."""
        family = [table]
        for member in family:
            family += self.children[member]
        done: dict[int, Slots] = {}
        for member in reversed(family):  # The innermost tables come first.
            slots = self._place(self.cells_of[member])
            holders = dict.fromkeys(self._page.table_parent[child] for child in self.children[member])
            done[member] = self._make_room(slots, {c: self._stack(c, done) for c in holders}) if holders else slots
        return Grid(table, done[table], self._pieces)

    def _check(self, size: int) -> None:
        if size > self._max_cells:
            raise TableTooLargeError(f"the table has more than {self._max_cells:,} cells (tables.max_cells)")
        if size > self._cells_left:
            raise TableTooLargeError(f"the page's tables have more than {self._max_cells * GRIDS_PER_PAGE:,} cells")

    def _spend(self, size: int) -> None:
        self._check(size)
        self._cells_left -= size

    def _place(self, cells: list[int]) -> Slots:
        """Give each cell its positions, as the HTML standard does."""
        if not cells:
            return []
        row_of, rowspans, colspans = self._page.cell_row, self._page.cell_rowspan, self._page.cell_colspan
        written = {number: list(row) for number, row in groupby(cells, row_of.__getitem__)}
        rows: Slots = []
        width = 0
        # For each column, this holds the cell that spans down into it, and the row before which that cell ends.
        hanging: dict[int, tuple[int, int]] = {}
        for number, row_cells in written.items():
            row: list[int] = []
            if hanging:
                hanging = {column: above for column, above in hanging.items() if above[1] > number}
            if not hanging and self._spanning.isdisjoint(row_cells):
                row, row_cells = row_cells, []
            for cell in row_cells:
                while len(row) in hanging:
                    row.append(hanging[len(row)][0])
                if colspans[cell] == 1 == rowspans[cell]:
                    row.append(cell)
                    continue
                columns = range(len(row), len(row) + colspans[cell])
                self._check(columns.stop * len(written))
                row += repeat(cell, len(columns))
                if rowspans[cell] > 1:
                    hanging.update(dict.fromkeys(columns, (cell, number + rowspans[cell])))
            if hanging:
                row += [hanging[c][0] if c in hanging else NONE for c in range(len(row), max(hanging) + 1)]
            if len(row) > width:
                width = len(row)
                self._check(width * len(written))
            rows.append(row)
        self._spend(width * len(rows))
        for row in rows:
            if len(row) < width:
                row += repeat(NONE, width - len(row))
        return rows

    def _stack(self, cell: int, done: dict[int, Slots]) -> Slots:
        """Return the slots of a cell's nested tables, with the text around them in rows of its own."""
        page = self._page
        layers: list[Slots] = []
        position = page.cell_start[cell]

        def add_text(end: int) -> None:
            stretch = page.text[position:end]
            if shown := stretch.strip():
                start = position + len(stretch) - len(stretch.lstrip())
                layers.append([[self._pieces.add(start, shown, cell)]])

        for table in self._nested[cell]:
            if page.table_start[table] < page.table_end[table]:
                add_text(page.cell_start[self.cells_of[table][0]])  # This text includes the table's caption.
                position = max(page.table_end[table], position)
            layers.append(done.pop(table))
        add_text(page.cell_end[cell])
        width = max(len(layer[0]) for layer in layers)
        self._check(width * sum(map(len, layers)))
        return [_stretch(row, width) for layer in layers for row in layer]

    def _make_room(self, slots: Slots, contents: dict[int, Slots]) -> Slots:
        """Repeat each row and column as often as the largest content in it needs, and put the contents in."""
        heights, widths = [1] * len(slots), [1] * len(slots[0])
        corners: dict[int, tuple[int, int, int, int]] = {}
        for y, row in enumerate(slots):
            for x, piece in enumerate(row):
                if content := contents.get(piece):
                    heights[y], widths[x] = max(heights[y], len(content)), max(widths[x], len(content[0]))
                    if piece not in corners:
                        corners[piece] = _corners(slots, y, x)
        tops, lefts = [0, *accumulate(heights)], [0, *accumulate(widths)]
        self._spend(tops[-1] * lefts[-1])
        wide = [list(chain.from_iterable(map(repeat, row, widths))) for row in slots]
        rows = [row.copy() for row, height in zip(wide, heights, strict=True) for _ in range(height)]
        for cell, (top, left, bottom, right) in corners.items():
            start, stop = lefts[left], lefts[right + 1]
            content = [_stretch(row, stop - start) for row in contents[cell]]
            height = tops[bottom + 1] - tops[top]
            for y in range(height):
                rows[tops[top] + y][start:stop] = content[y * len(content) // height]
        return rows


def _corners(slots: Slots, top: int, left: int) -> tuple[int, int, int, int]:
    """Return the top, left, bottom and right of the rectangle that a cell fills, up to any span that overlaps it."""
    first, bottom, right = slots[top], top, left
    while right + 1 < len(first) and first[right + 1] == first[left]:
        right += 1
    while bottom + 1 < len(slots) and slots[bottom + 1][left : right + 1] == first[left : right + 1]:
        bottom += 1
    return top, left, bottom, right


def _stretch(row: list[int], width: int) -> list[int]:
    return row if len(row) == width else [row[x * len(row) // width] for x in range(width)]
