"""Choose what is kept of an article, section by section, for both Markdown and passages.

The blocks are chosen as for text/, but every kind of block is wanted. Where a table holds data, one grid takes the
place of the blocks in its cells. A table that only arranges text stays a run of blocks.
"""

from bisect import bisect_left, bisect_right
from collections import Counter
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from functools import lru_cache
from pathlib import Path

from wikimill.datasets.articles.settings import ArticleSettings
from wikimill.datasets.tables.grid import Grid, Grids, TableTooLargeError
from wikimill.datasets.tables.settings import TableSettings
from wikimill.datasets.text.selection import Selector
from wikimill.datasets.text.settings import TextSettings
from wikimill.model.page import NONE, Block, Page
from wikimill.model.sections import Section, Sections

Item = int | Grid  # An item is the index of a block, or a whole table.


@dataclass(slots=True)
class Body:
    sections: Sections  # These are all the sections of the page, kept or not.
    kept: dict[Section, list[Item]]  # A section's items are those before its first subsection.
    holes: int
    left_out: list[str]  # This names the figure that counts each skipped section and each table that is too large.


class Bodies:
    def __init__(
        self, settings: ArticleSettings, text: TextSettings, tables: TableSettings, folder: Path | None = None
    ) -> None:
        self._settings, self._text, self._tables = settings, text, tables
        everything = dict.fromkeys(["headings", "lists", "quotes", "formulas", "tables", "empty_sections"], True)
        self._selector = Selector(text.model_copy(update={**everything, "captions": settings.captions}), folder)
        self._unwanted = tuple(map(str.lower, tables.skip_classes))

    @property
    def columns(self) -> tuple[str, ...]:
        """Return the columns that `body` reads, in the form that `page_store.page_columns` takes."""
        unread = ("link_target", "link_resolved", "link_end")
        return (
            *(name for name in self._selector.columns if name not in unread),
            "table_",
            "cell_",
            "detail_",
            "hole_at",
        )

    def unless_skipped(self, page: Page, figures: Counter[str]) -> Body | None:
        """Return the page's body, or None if the page is skipped. Whatever is left out is counted in `figures`."""
        body = self.body(page)
        if reason := self._reason_to_skip(page, body):
            figures[f"skipped: {reason}"] += 1
            return None
        figures.update(body.left_out)
        return body

    def _reason_to_skip(self, page: Page, body: Body) -> str | None:
        if page.kind not in self._text.kinds:
            return f"{page.kind} page"
        length = 0
        for items in body.kept.values():
            for item in items:
                if isinstance(item, int):
                    length += page.block_end[item] - page.block_start[item]
                else:
                    length += page.table_end[item.table] - page.table_start[item.table]
                if length >= self._text.min_length:
                    return None
        return "too short" if length else "no text" if self._text.min_length else None

    def body(self, page: Page) -> Body:
        left_out: list[str] = []
        sections = page.sections()
        blocks = self._selector.blocks(page, left_out, sections)
        grids = self._grids(page, left_out) if page.table_start else {}
        kept: dict[Section, list[Item]] = {}
        holes = 0
        for section in sections:
            first, stop = bisect_left(blocks, section.body.start), bisect_left(blocks, section.body.stop)
            if section.level and blocks[first - 1 : first] != [section.blocks.start]:
                continue
            kept[section] = _with_tables(page, blocks[first:stop], grids)
            if page.hole_at:
                holes += _holes_in(page, section)
        return Body(sections, kept if self._text.empty_sections else _without_empty(kept), holes, left_out)

    def _grids(self, page: Page, left_out: list[str]) -> dict[int, Grid | None]:
        """Return each table's grid, or None for a table that is left out. A table with no entry is kept as text."""
        found: dict[int, Grid | None] = {}
        grids = Grids(page, self._tables.max_cells)
        for table, cell in enumerate(page.table_parent):
            if cell != NONE and page.cell_table[cell] in found:
                found[table] = found[page.cell_table[cell]]
            elif _is_unwanted(page.table_class[table], self._unwanted):
                found[table] = None
            elif page.table_layout[table]:
                continue
            elif not self._settings.tables:
                found[table] = None
            elif not _is_frame(page, table, grids):
                try:
                    found[table] = _without_overhang(grids.grid(table))
                except TableTooLargeError:
                    left_out.append("limit: table too large")
        return found


@lru_cache(maxsize=4096)
def _is_unwanted(classes: str, patterns: tuple[str, ...]) -> bool:
    return any(fnmatchcase(name, pattern) for name in classes.lower().split() for pattern in patterns)


def _is_frame(page: Page, table: int, grids: Grids) -> bool:
    """Tell whether a table only arranges things: it has one row, holds headings, or holds tables and no header."""
    cells = grids.cells_of[table]
    if not cells or page.cell_row[cells[0]] == page.cell_row[cells[-1]]:
        return True
    if grids.children[table] and not any(map(page.cell_header.__getitem__, cells)):
        return True
    first, stop = (bisect_left(page.block_start, at) for at in (page.table_start[table], page.table_end[table]))
    return Block.HEADING.value in page.block_kind[first:stop]


def _without_overhang(grid: Grid) -> Grid:
    """Drop the last columns if no cell begins in them, as a browser does. Editors write colspan=1000 for a row."""
    last = grid.width - 1
    while last > 0 and all(row[last] in (NONE, row[last - 1]) for row in grid.slots):
        last -= 1
    return grid if last == grid.width - 1 else replace(grid, slots=[row[: last + 1] for row in grid.slots])


def _with_tables(page: Page, blocks: list[int], grids: dict[int, Grid | None]) -> list[Item]:
    """Put each grid in place of the blocks of its cells. Its caption stays a block."""
    if not grids:
        return list(blocks)
    items: list[Item] = []
    tables, shown = page.block_table, None
    for block in blocks:
        if tables[block] not in grids:
            items.append(block)
        elif grid := grids[tables[block]]:
            if page.block_kind[block] == Block.TABLE_CAPTION and tables[block] == grid.table:
                items.append(block)
            elif grid is not shown:
                items.append(shown := grid)
    return items


def _holes_in(page: Page, section: Section) -> int:
    stop = section.body.stop
    while stop < len(page.block_kind) and page.block_kind[stop] == Block.REFERENCES:
        stop += 1
    end = page.block_start[stop] - 1 if stop < len(page.block_start) else len(page.text)
    return bisect_right(page.hole_at, end) - bisect_left(page.hole_at, section.start)


def _without_empty(kept: dict[Section, list[Item]]) -> dict[Section, list[Item]]:
    filled: set[Section | None] = set()
    for section, items in reversed(kept.items()):
        if items or section in filled:
            filled.update((section, section.parent))
    return {section: items for section, items in kept.items() if section in filled}
