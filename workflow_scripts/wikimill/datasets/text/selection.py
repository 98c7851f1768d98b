"""Choose the blocks of a page that belong in its text, and carry its links over to the new offsets."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from wikimill.datasets.text.appendices import Appendices, heading_key
from wikimill.datasets.text.settings import TextSettings
from wikimill.model.page import NONE, Block, Page

COLUMNS = (
    *("id", "revision", "title", "kind", "text", "block_", "link_start", "link_end", "link_target", "link_resolved"),
    *("external_start", "table_layout"),
)
# A stretch of `Page.text`, and what follows it in the result.
Stretch = tuple[int, int, str]


@dataclass(slots=True)
class Selection:
    text: str
    links: list[tuple[int, int, int]]  # start and end in `text`, and the link's index in the page
    body_start: int = 0  # after the title, if there is one


class Selector:
    def __init__(self, settings: TextSettings) -> None:
        self._settings = settings
        wanted = {
            Block.PARAGRAPH: True,
            Block.PREFORMATTED: True,
            Block.INDENT: True,
            Block.CELL: True,  # as everything in a table, if that table is wanted
            Block.TABLE_CAPTION: True,
            Block.HEADING: settings.headings,
            Block.LIST_ITEM: settings.lists,
            Block.TERM: settings.lists,
            Block.QUOTE: settings.quotes,
            Block.CAPTION: settings.captions,
            Block.FOOTNOTE: settings.footnotes,
        }
        self._kinds = frozenset(kind.value for kind, is_wanted in wanted.items() if is_wanted)
        self._appendices = Appendices(settings.appendix_headings)
        self._skipped_headings = frozenset(map(heading_key, settings.skip_headings))

    @property
    def columns(self) -> tuple[str, ...]:
        """What `select` reads, for `page_store.page_columns`."""
        tables = ("cell_table", "cell_row", "cell_start", "cell_end") if self._settings.tables else ()
        return (*COLUMNS, *tables, *(() if self._settings.formulas else ("formula_",)))

    def reason_to_skip(self, page: Page, selection: Selection) -> str | None:
        if page.kind not in self._settings.kinds:
            return f"{page.kind} page"
        length = max(len(selection.text) - selection.body_start, 0)
        if length < self._settings.min_length:
            return "too short" if length else "no text"
        return None

    def blocks(self, page: Page) -> list[int]:
        settings, kinds = self._settings, self._kinds
        shown_tables = {NONE, *(table for table, layout in enumerate(page.table_layout) if layout or settings.tables)}
        keep = [
            kind in kinds and table in shown_tables
            for kind, table in zip(page.block_kind, page.block_table, strict=True)
        ]
        found = [section.blocks for section in page.sections()[1:]]
        roles = self._appendices.find(page, found)
        for section in reversed(found):
            is_named = self._skipped_headings and heading_key(page.block_text(section.start)) in self._skipped_headings
            if is_named or roles.get(section) in settings.skip_sections:
                keep[section.start : section.stop] = [False] * len(section)
            elif not settings.empty_sections and True not in keep[section.start + 1 : section.stop]:
                keep[section.start] = False
        return [block for block, is_kept in enumerate(keep) if is_kept]

    def select(self, page: Page, title: str = "", heading_ends: str = "") -> Selection:
        """`title` goes first. With `heading_ends`, a heading that ends in none of them gets the first."""
        text = _tabbed(page) if self._settings.tables else page.text
        return _join(page, text, self._stretches(page, heading_ends), title)

    def offsets(self, page: Page, places: Sequence[int]) -> list[int | None]:
        """Where some places of the page, in ascending order, are in its selection. None for those left out."""
        found: list[int | None] = [None] * len(places)
        length = 0
        for start, end, after in self._stretches(page):
            for index in range(bisect_left(places, start), bisect_right(places, end)):
                found[index] = places[index] - start + length
            length += end - start + len(after)
        return found

    def _stretches(self, page: Page, heading_ends: str = "") -> list[Stretch]:
        stretches: list[Stretch] = []
        starts, ends = page.block_start, page.block_end
        for block in self.blocks(page):
            start, end, after = starts[block], ends[block], "\n"
            if heading_ends and page.block_kind[block] == Block.HEADING and page.text[end - 1] not in heading_ends:
                after = heading_ends[0] + after
            if stretches and stretches[-1][1] + 1 == start and stretches[-1][2] == "\n":
                start = stretches.pop()[0]
            stretches.append((start, end, after))
        if page.formula_start and not self._settings.formulas:
            return list(_without_formulas(page, stretches))
        return stretches


def _tabbed(page: Page) -> str:
    """The text with a tab between the cells of a row."""
    characters = list(page.text)
    for cell in range(1, len(page.cell_table)):
        same_row = page.cell_table[cell] == page.cell_table[cell - 1] and page.cell_row[cell] == page.cell_row[cell - 1]
        row_began = same_row and page.cell_start[cell - 1] < page.cell_end[cell - 1]
        if row_began and page.cell_start[cell] < page.cell_end[cell]:
            characters[page.cell_start[cell] - 1] = "\t"
    return "".join(characters)


def _without_formulas(page: Page, stretches: Sequence[Stretch]) -> Iterator[Stretch]:
    text = page.text
    for start, end, after in stretches:
        for formula in range(bisect_left(page.formula_start, start), bisect_left(page.formula_start, end)):
            cut, resume = page.formula_start[formula], page.formula_end[formula]
            before, following = text[cut - 1] if cut > start else "\n", text[resume] if resume < end else "\n"
            if before == following or (before, following) == ("\n", " "):
                resume += 1
            elif before == " " and following in "\n,.;":
                cut -= 1
            yield start, max(cut, start), ""
            start = resume
        if start <= end:
            yield start, end, after


def _join(page: Page, text: str, stretches: Sequence[Stretch], title: str) -> Selection:
    parts = [title, "\n"] if title else []
    length = body_start = sum(map(len, parts))
    links: list[tuple[int, int, int]] = []
    starts, ends = page.link_start, page.link_end
    for start, end, after in stretches:
        shift = length - start
        inside = range(bisect_left(starts, start), bisect_right(ends, end))
        links += [(starts[link] + shift, ends[link] + shift, link) for link in inside]
        parts += text[start:end], after
        length += end - start + len(after)
    return Selection("".join(parts).removesuffix("\n"), links, body_start)
