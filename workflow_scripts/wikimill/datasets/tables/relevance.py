"""Choose the tables of a page that hold data.

Tables that have a wanted class are numbered first. Those that only look like data follow, so the setting `other_data`
changes no number of the former.
"""

from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import lru_cache

from wikimill.datasets.tables.grid import Grids
from wikimill.datasets.tables.settings import TableSettings
from wikimill.model.page import NONE, Block, Page

# At least this share of the cells must have text. Family trees and route maps are drawn with empty ones.
_MIN_FILLED = 0.4
# A table without header cells must look like a list of records.
_MIN_PLAIN_ROWS = 3
_MIN_PLAIN_RECORDS = 0.75  # This share of its rows must have two or more filled cells.
_MAX_PLAIN_CELL_LENGTH = 60  # Its cells may have this many characters on average.
_MAX_PLAIN_BLOCKS_PER_CELL = 1.5


@dataclass
class ChosenTables:
    tables: list[int] = field(default_factory=list)
    skipped: Counter[str] = field(default_factory=Counter)


@lru_cache(maxsize=4096)
def _by_class(classes: str, wanted: tuple[str, ...], unwanted: tuple[str, ...]) -> bool | None:
    """Return True if a table's classes are wanted, False if they are unwanted, and None if they are neither."""
    names = classes.lower().split() or [""]
    if any(fnmatchcase(name, pattern) for name in names if name not in wanted for pattern in unwanted):
        return False
    return any(fnmatchcase(name, pattern) for name in names for pattern in wanted) or None


class Relevance:
    def __init__(self, settings: TableSettings) -> None:
        self._other_data = settings.other_data
        self._patterns = tuple(map(str.lower, settings.classes)), tuple(map(str.lower, settings.skip_classes))

    def choose(self, page: Page, grids: Grids) -> ChosenTables:
        verdicts = [_by_class(classes, *self._patterns) for classes in page.table_class]
        parents = [NONE if cell == NONE else page.cell_table[cell] for cell in page.table_parent]
        frames: set[int] = set()  # These tables have a wanted table within them.
        for table in reversed(range(len(parents))):
            if verdicts[table] or table in frames:
                frames.add(parents[table])
        choice, others = ChosenTables(), []
        closed: set[int] = set()  # The tables that are nested in these are not looked at.
        body_end = _body_end(page)
        for table, verdict in enumerate(verdicts):
            if parents[table] in closed or not grids.cells_of[table]:
                pass
            elif verdict is False or page.table_start[table] > body_end:
                choice.skipped["infobox, navigation or footnote"] += 1
            elif page.table_layout[table] or (not verdict and table in frames):
                choice.skipped["layout"] += 1
                continue
            elif verdict:
                choice.tables.append(table)
            elif self._other_data and _holds_data(page, table, grids):
                others.append(table)
            else:
                choice.skipped["not plainly data" if self._other_data else "other class"] += 1
                continue
            closed.add(table)
        choice.tables += others
        return choice


def _body_end(page: Page) -> int:
    """Return the offset in the page's text at which the body ends, and footnotes and infobox values begin."""
    kinds = page.block_kind
    first = min(
        (kinds.index(kind) for kind in (Block.FOOTNOTE.value, Block.FIELD.value) if kind in kinds), default=None
    )
    return len(page.text) if first is None else page.block_start[first] - 1


def _holds_data(page: Page, table: int, grids: Grids) -> bool:
    cells = grids.cells_of[table]
    filled = [cell for cell in cells if page.cell_start[cell] < page.cell_end[cell]]
    per_row = Counter(page.cell_row[cell] for cell in filled)
    records = [row for row, count in per_row.items() if count > 1]
    start, end = page.table_start[table], page.table_end[table]
    kinds = page.block_kind[bisect_left(page.block_start, start) : bisect_left(page.block_start, end)]
    if len(records) < 2 or Block.HEADING in kinds or len(filled) < _MIN_FILLED * len(cells):
        return False
    if all(page.cell_header[cell] for cell in filled if page.cell_row[cell] == records[0]):
        return True
    # Two columns under titles that span both are a hand-made infobox, so with two, every row must be a record.
    share = 1 if max(per_row.values()) == 2 else _MIN_PLAIN_RECORDS
    return (
        len(records) >= max(_MIN_PLAIN_ROWS, share * len(per_row))
        and not grids.children[table]
        and Block.CAPTION not in kinds
        and end - start <= _MAX_PLAIN_CELL_LENGTH * len(filled)
        and len(kinds) <= _MAX_PLAIN_BLOCKS_PER_CELL * len(filled)
    )
