"""Which of a page's tables hold data, in the order in which they are numbered."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from fnmatch import translate
from functools import lru_cache

from wikimill.page import NONE, Block, Page
from wikimill.tables.grid import Grids
from wikimill.tables.settings import TableSettings

# A table without header cells must look like a list of records.
_MIN_PLAIN_ROWS = 3
_MAX_PLAIN_CELL_LENGTH = 60  # characters, on average
_MAX_PLAIN_BLOCKS_PER_CELL = 1.5


@dataclass
class Choice:
    tables: list[int] = field(default_factory=list)
    skipped: Counter[str] = field(default_factory=Counter)


def _any_of(patterns: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(map(translate, patterns)) or "(?!)", re.I)


class Relevance:
    def __init__(self, settings: TableSettings) -> None:
        self._other_data = settings.other_data
        wanted = _any_of(settings.classes)
        named = {name.lower() for name in settings.classes}
        unwanted = _any_of(settings.skip_classes)

        @lru_cache(maxsize=1024)
        def by_class(classes: str) -> bool | None:
            names = classes.lower().split() or [""]
            if any(unwanted.match(name) and name not in named for name in names):
                return False
            return any(map(wanted.match, names)) or None

        self._by_class = by_class

    def choose(self, page: Page, grids: Grids) -> Choice:
        verdicts = [self._by_class(classes) for classes in page.table_class]
        parents = [NONE if cell == NONE else page.cell_table[cell] for cell in page.table_parent]
        frames: set[int] = set()  # tables around a wanted one
        for table in reversed(range(len(parents))):
            if verdicts[table] or table in frames:
                frames.add(parents[table])
        choice, others = Choice(), []
        closed: set[int] = set()  # tables whose nested tables are not looked at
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
    """Where footnotes and infobox values begin."""
    kinds = page.block_kind
    first = min((kinds.index(kind) for kind in (Block.FOOTNOTE, Block.FIELD) if kind in kinds), default=None)
    return len(page.text) if first is None else page.block_start[first] - 1


def _holds_data(page: Page, table: int, grids: Grids) -> bool:
    cells = grids.cells_of[table]
    filled = [cell for cell in cells if page.cell_start[cell] < page.cell_end[cell]]
    per_row = Counter(page.cell_row[cell] for cell in filled)
    records = [row for row, count in per_row.items() if count > 1]
    start, end = page.table_start[table], page.table_end[table]
    kinds = page.block_kind[bisect_left(page.block_start, start) : bisect_left(page.block_start, end)]
    if len(records) < 2 or Block.HEADING in kinds:
        return False
    if all(page.cell_header[cell] for cell in filled if page.cell_row[cell] == records[0]):
        return True
    return (
        len(records) >= max(_MIN_PLAIN_ROWS, 0.75 * len(per_row))
        and not grids.children[table]
        and Block.CAPTION not in kinds
        and end - start <= _MAX_PLAIN_CELL_LENGTH * len(filled)
        and len(kinds) <= _MAX_PLAIN_BLOCKS_PER_CELL * len(filled)
    )
