"""Extract a page's tables of data, with their text, links and context, for the dataset, the command and the server."""

from bisect import bisect_left, bisect_right
from collections import Counter
from dataclasses import dataclass, field
from itertools import chain
from urllib.parse import quote

from wikimill.datasets.tables.grid import Grid, Grids, TableTooLargeError
from wikimill.datasets.tables.relevance import Relevance
from wikimill.datasets.tables.settings import TableSettings
from wikimill.datasets.tables.surroundings import Surroundings
from wikimill.datasets.tables.table import Table
from wikimill.model.page import NONE, Page
from wikimill.model.site import Site

# Spans could otherwise repeat one long cell into terabytes.
MAX_PAGE_CHARACTERS = 50_000_000
MAX_PAGE_LINKS = 500_000


@dataclass
class PageTables:
    tables: list[Table] = field(default_factory=list)
    # This says why a table was refused, by its number, which no other table takes.
    refused: dict[int, str] = field(default_factory=dict)
    skipped: Counter[str] = field(default_factory=Counter)


def _count_links(page: Page, grid: Grid) -> int:
    """Count a grid's links with their copies. If even the worst case is within the limit, count only those written."""
    written = len(page.links_in(page.table_start[grid.table], page.table_end[grid.table]))
    if written * grid.width * len(grid.slots) <= MAX_PAGE_LINKS // len(page.table_start):
        return written
    places = Counter(chain.from_iterable(grid.slots))
    starts, ends = grid.pieces.start, grid.pieces.end
    return sum(len(page.links_in(starts[piece], ends[piece])) * count for piece, count in places.items())


class Extractor:
    def __init__(self, site: Site, settings: TableSettings) -> None:
        self._site = site
        self._settings = settings
        self._relevance = Relevance(settings)

    @property
    def columns(self) -> list[str]:
        """Return the columns that `extract` reads, in the form that `page_store.page_columns` takes."""
        links = ["link_fragment", "external_"] if self._settings.append_links else []
        images = ["image_"] if self._settings.append_images else []
        spans = ["block_", "table_", "cell_", "hole_", "link_start", "link_end", "link_resolved"]
        return ["id", "revision", "title", "text", *spans, *links, *images]

    def extract(self, page: Page) -> PageTables:
        grids = Grids(page, self._settings.max_cells)
        choice = self._relevance.choose(page, grids)
        found = PageTables(skipped=choice.skipped)
        surroundings = Surroundings(page)
        characters_left, links_left = MAX_PAGE_CHARACTERS, MAX_PAGE_LINKS
        for number, table in enumerate(choice.tables):
            try:
                grid = grids.grid(table)
            except TableTooLargeError as error:
                found.refused[number] = str(error)
                continue
            if self._settings.append_links or self._settings.append_images:
                used = set(chain.from_iterable(grid.slots))
                text_of = {piece: self._with_addresses(page, grid, piece) for piece in used}.__getitem__
            else:
                text_of = grid.pieces.text.__getitem__
            rows = [list(map(text_of, row)) for row in grid.slots]
            size = sum(map(len, chain.from_iterable(rows)))
            links = _count_links(page, grid)
            if links > links_left:
                found.refused[number] = f"the page's tables have more than {MAX_PAGE_LINKS:,} links"
            elif size > characters_left:
                found.refused[number] = f"the page's tables have more than {MAX_PAGE_CHARACTERS:,} characters"
            else:
                characters_left, links_left = characters_left - size, links_left - links
                found.tables.append(Table(number, rows, grid, surroundings))
        return found

    def _with_addresses(self, page: Page, grid: Grid, piece: int) -> str:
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
        places.sort(key=lambda place: place[0])
        return " ".join([grid.pieces.text[piece], *(address for _, address in places)]).lstrip()
