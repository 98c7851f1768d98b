"""Tables in the text: a line for each row of the grid, with tabs between its cells."""

from collections.abc import Iterable, Iterator

from wikimill.datasets.tables.grid import Grids, TableTooLargeError
from wikimill.model.page import NONE, Block, Page

# A stretch of `Page.text`, and what follows it in the result.
Stretch = tuple[int, int, str]
MAX_REPEATED = 1_000_000  # characters of a page. After that, a span's other places stay empty


def data_tables(page: Page) -> dict[int, int]:
    """For each table that does more than arrange text, or is in one that does, the outermost such table."""
    found: dict[int, int] = {}
    outermost, end = NONE, 0
    for table, is_layout in enumerate(page.table_layout):
        if page.table_start[table] < end:
            found[table] = outermost
        elif not is_layout:
            found[table] = outermost = table
            end = page.table_end[table]
    return found


class Rows:
    def __init__(self, page: Page) -> None:
        self._page, self._grids, self._repeated = page, Grids(page), 0
        self._outermost, self._written = data_tables(page), NONE
        self.refused = 0

    def text(self) -> str:
        """The page's text with no line break in a table, at the same offsets."""
        page, position = self._page, 0
        parts: list[str] = []
        for table in dict.fromkeys(self._outermost.values()):
            start, end = page.table_start[table], page.table_end[table]
            parts += page.text[position:start], page.text[start:end].replace("\n", " ")
            position = end
        return "".join([*parts, page.text[position:]])

    def in_place_of(self, block: int) -> Iterable[Stretch] | None:
        """A table's rows for its first block, and nothing for its others. None for a block that is in no cell."""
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
