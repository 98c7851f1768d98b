"""This is the table that users get. Everything but its rows is worked out on first use."""

from bisect import bisect_left
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

from wikimill.core.errors import WikimillError
from wikimill.core.spreadsheet import to_csv
from wikimill.datasets.tables.grid import Grid
from wikimill.datasets.tables.surroundings import Surroundings

if TYPE_CHECKING:
    import pandas


class Link(NamedTuple):
    row: int
    column: int
    start: int  # The start and end are offsets in the cell's text.
    end: int
    target: str  # This is a title with underscores, after redirects where they are known.


class Table:
    def __init__(self, n: int, rows: list[list[str]], grid: Grid, surroundings: Surroundings) -> None:
        self._page, self._grid, self._surroundings = surroundings.page, grid, surroundings
        self.title = self._page.title
        self.n = n
        self.place = grid.table  # This is the index in the page's `table_` columns.
        self.classes = self._page.table_class[grid.table]
        self.rows = rows

    def __repr__(self) -> str:
        return f"<Table {self.n} of {self.title!r}: {len(self.rows)} rows, {self._grid.width} columns>"

    @property
    def caption(self) -> str:
        return "\n".join(self._surroundings.captions[self._grid.table])

    @property
    def start(self) -> int:
        """Return the table's offset in the page's text."""
        return self._page.table_start[self._grid.table]

    @property
    def section(self) -> list[str]:
        """Return the headings above the table, outermost first."""
        return self._surroundings.sections.before(self.start).path

    @property
    def header_rows(self) -> int:
        return self._grid.header_rows

    @cached_property
    def is_header(self) -> list[list[bool]]:
        is_header = self._grid.pieces.header.__getitem__
        return [list(map(is_header, row)) for row in self._grid.slots]

    @property
    def is_copy(self) -> list[list[bool]]:
        return self._grid.copies

    @property
    def origins(self) -> list[list[tuple[int, int, int]]]:
        """Return each cell's start and end in the page's text, and its index in the page's `cell_` columns."""
        pieces = self._grid.pieces
        return [[(pieces.start[at], pieces.end[at], pieces.source[at]) for at in row] for row in self._grid.slots]

    @cached_property
    def holes(self) -> list[str]:
        """Return the templates in the table's cells that could not be rendered."""
        if not (holes := self._surroundings.holes):
            return []
        cells = holes.keys() & map(self._grid.pieces.source.__getitem__, chain.from_iterable(self._grid.slots))
        return sorted({template for cell in cells for template in holes[cell]})

    @cached_property
    def links(self) -> list[Link]:
        page, grid = self._page, self._grid
        if not (within := page.links_in(page.table_start[grid.table], page.table_end[grid.table])):
            return []
        first, stop = within.start, within.stop
        link_starts, link_ends, targets = page.link_start, page.link_end, page.link_resolved
        starts, ends = grid.pieces.start, grid.pieces.end
        links = []
        for y, row in enumerate(grid.slots):
            for x, piece in enumerate(row):
                start, end = starts[piece], ends[piece]
                link = bisect_left(link_starts, start, first, stop)
                while link < stop and link_starts[link] < end:
                    links.append(Link(y, x, link_starts[link] - start, link_ends[link] - start, targets[link]))
                    link += 1
        return links

    def to_csv(self) -> str:
        """Return the table as RFC 4180 CSV, with a `'` before any cell that a spreadsheet would run as a formula."""
        return to_csv(self.rows)

    def to_dataframe(self) -> "pandas.DataFrame":
        """Return the exact text of each cell. The header rows become the column labels, with a level for each."""
        try:
            import pandas
        except ImportError:
            raise WikimillError("A DataFrame needs pandas: pip install pandas") from None
        count = self.header_rows if self.header_rows < len(self.rows) else min(self.header_rows, 1)
        labels = pandas.MultiIndex.from_arrays(self.rows[:count]) if count > 1 else self.rows[0] if count else None
        return pandas.DataFrame(self.rows[count:], columns=labels)
