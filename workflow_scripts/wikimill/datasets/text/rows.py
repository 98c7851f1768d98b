"""Write tables into the text, with a line for each row of the grid and tabs between its cells."""

from collections.abc import Iterable, Iterator

from wikimill.datasets.tables.grid import Grids, TableTooLargeError
from wikimill.model.page import NONE, Block, Page

# This holds the start and end of a stretch of `Page.text`, and what follows it in the result.
Stretch = tuple[int, int, str]
# Once a page has repeated this many characters, the further places of spanning cells stay empty.
MAX_REPEATED = 1_000_000


def data_tables(page: Page) -> dict[int, int]:
    """Map each table of data, and each table within one, to the outermost table of data around it."""
    found: dict[int, int] = {}
    outermost, end = NONE, 0
    for table, is_layout in enumerate(page.table_layout):
        if page.table_start[table] < end:
            found[table] = outermost
        elif not is_layout:
            found[table] = outermost = table
            end = page.table_end[table]
    return found


class RowWriter:
    def __init__(self, page: Page) -> None:
        self._page, self._grids, self._repeated = page, Grids(page), 0
        self._outermost, self._written = data_tables(page), NONE
        self.refused = 0

    def text(self) -> str:
        """Return the page's text with a space for each line break in a table, so that all offsets stay the same."""
        page, position = self._page, 0
        parts: list[str] = []
        for table in dict.fromkeys(self._outermost.values()):
            start, end = page.table_start[table], page.table_end[table]
            parts += page.text[position:start], page.text[start:end].replace("\n", " ")
            position = end
        return "".join([*parts, page.text[position:]])

    def in_place_of(self, block: int) -> Iterable[Stretch] | None:
        """Return a table's rows for its first block, nothing for its other blocks, and None for a block in no cell."""
        table = self._page.block_table[block]
        outermost = self._outermost.get(table)
        if outermost is None or (table == outermost and self._page.block_kind[block] == Block.TABLE_CAPTION):
            return None
        is_first, self._written = outermost != self._written, outermost
        return self._stretches(outermost) if is_first else ()

    def _stretches(self, table: int) -> Iterator[Stretch]:
        try:
            rows = self._grids.grid(table).rows
        except TableTooLargeError:
            self.refused += 1
            return
        for row in rows:
            if all(cell.start == cell.end for cell in row):
                continue
            while row[-1].source == NONE:
                row.pop()
            for number, cell in enumerate(row, 1):
                self._repeated += cell.end - cell.start if cell.copy else 0
                if not cell.copy or self._repeated <= MAX_REPEATED:
                    yield cell.start, cell.end, ""
                yield cell.end, cell.end, "\t" if number < len(row) else "\n"
