"""A page's relevant tables, with their text, links and context. The dataset, the command and the server come here."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, compress
from urllib.parse import quote

from wikimill.page import NONE, Block, Page
from wikimill.site import Site
from wikimill.tables.grid import Grid, Grids, TableTooLargeError
from wikimill.tables.relevance import Relevance
from wikimill.tables.settings import TableSettings
from wikimill.tables.table import Link, Table

# Spans could otherwise repeat one long cell into terabytes.
MAX_PAGE_CHARACTERS = 50_000_000


@dataclass
class PageTables:
    tables: list[Table] = field(default_factory=list)
    refused: dict[int, str] = field(default_factory=dict)  # why, by the number that the table keeps
    skipped: Counter[str] = field(default_factory=Counter)


class Extractor:
    def __init__(self, site: Site, settings: TableSettings) -> None:
        self._site = site
        self._settings = settings
        self._relevance = Relevance(settings)

    @property
    def columns(self) -> list[str]:
        """What `extract` reads, for `store.page_columns`."""
        links = ["link_fragment", "external_"] if self._settings.append_links else []
        images = ["image_"] if self._settings.append_images else []
        spans = ["block_", "table_", "cell_", "hole_", "link_start", "link_end", "link_resolved"]
        return ["id", "revision", "title", "text", *spans, *links, *images]

    def extract(self, page: Page) -> PageTables:
        grids = Grids(page, self._settings.max_cells)
        choice = self._relevance.choose(page, grids)
        found = PageTables(skipped=choice.skipped)
        outline = _Outline(page)
        characters_left = MAX_PAGE_CHARACTERS
        for number, table in enumerate(choice.tables):
            try:
                grid = grids.grid(table)
            except TableTooLargeError as error:
                found.refused[number] = str(error)
                continue
            pieces = grid.pieces
            used = set(chain.from_iterable(grid.slots))
            text, starts, ends = page.text, pieces.start, pieces.end
            texts = {piece: text[starts[piece] : ends[piece]] for piece in used}
            if self._settings.append_links or self._settings.append_images:
                texts = {p: " ".join([shown, *self._addresses(page, grid, p)]).lstrip() for p, shown in texts.items()}
            rows = [[texts[piece] for piece in row] for row in grid.slots]
            size = sum(map(len, chain.from_iterable(rows)))
            if size > characters_left:
                found.refused[number] = f"the page's tables have more than {MAX_PAGE_CHARACTERS:,} characters"
                continue
            characters_left -= size
            found.tables.append(
                Table(
                    page.title,
                    number,
                    page.table_class[table],
                    outline.caption(table),
                    outline.section(page.table_start[table]),
                    grid.header_rows,
                    rows,
                    [[pieces.header[piece] for piece in row] for row in grid.slots],
                    grid.copies,
                    _links(page, grid),
                    outline.holes({pieces.source[piece] for piece in used}),
                )
            )
        return found

    def _addresses(self, page: Page, grid: Grid, piece: int) -> Iterator[str]:
        start, end, cell = grid.pieces.start[piece], grid.pieces.end[piece], grid.pieces.source[piece]
        places: list[tuple[int, str]] = []
        if self._settings.append_links:
            for link in page.links_in(start, end):
                fragment = f"#{quote(page.link_fragment[link])}" if page.link_fragment[link] else ""
                places.append((page.link_start[link], self._site.url(page.link_resolved[link]) + fragment))
            for link in range(bisect_left(page.external_start, start), bisect_left(page.external_start, end)):
                places.append((page.external_start[link], page.external_url[link]))
        if self._settings.append_images and cell != NONE:
            near = range(bisect_left(page.image_at, start - 1), bisect_right(page.image_at, end + 1))
            places += [(page.image_at[i], page.image_source[i]) for i in near if page.image_cell[i] == cell]
        return (address for _, address in sorted(places, key=lambda place: place[0]))


def _links(page: Page, grid: Grid) -> list[Link]:
    within = page.links_in(page.table_start[grid.table], page.table_end[grid.table])
    if not within:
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
                links.append(Link(y, x, link_starts[link] - start, min(link_ends[link], end) - start, targets[link]))
                link += 1
    return links


class _Outline:
    """What stands around a page's tables."""

    def __init__(self, page: Page) -> None:
        self._heading_starts: list[int] = []
        self._paths: list[list[str]] = [[]]
        self._captions: defaultdict[int, list[str]] = defaultdict(list)
        self._holes: defaultdict[int, list[str]] = defaultdict(list)
        above: list[tuple[int, str]] = []
        is_wanted = {Block.HEADING.value, Block.TABLE_CAPTION.value}.__contains__
        for block in compress(range(len(page.block_kind)), map(is_wanted, page.block_kind)):
            if page.block_kind[block] == Block.TABLE_CAPTION:
                self._captions[page.block_table[block]].append(page.block_text(block))
                continue
            level = page.block_level[block]
            above = [*(heading for heading in above if heading[0] < level), (level, page.block_text(block))]
            self._heading_starts.append(page.block_start[block])
            self._paths.append([heading for _, heading in above])
        for cell, template in zip(page.hole_cell, page.hole_template, strict=True):
            if cell != NONE:
                self._holes[cell].append(template)

    def caption(self, table: int) -> str:
        return "\n".join(self._captions[table])

    def section(self, offset: int) -> list[str]:
        return self._paths[bisect_left(self._heading_starts, offset)]

    def holes(self, cells: set[int]) -> list[str]:
        return sorted({template for cell in cells if cell in self._holes for template in self._holes[cell]})
