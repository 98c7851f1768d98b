"""Choose the blocks of a page that belong in its text, and carry its links over to the new offsets."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import compress
from pathlib import Path

from wikimill.datasets.text.appendices import Appendices
from wikimill.datasets.text.rows import RowWriter, Stretch, data_tables
from wikimill.datasets.text.settings import TextSettings
from wikimill.model.page import Block, Page
from wikimill.model.sections import Sections, heading_key

COLUMNS = (
    *("id", "revision", "title", "kind", "text", "block_", "link_start", "link_end", "link_target", "link_resolved"),
    *("table_layout", "table_start", "table_end"),
)


@dataclass(slots=True)
class Selection:
    text: str
    links: list[tuple[int, int, int]]  # Each holds the start and end in `text`, and the link's index in the page.
    body_start: int = 0  # The body starts after the title, if there is one.
    # This names the figure that counts each section or table left out.
    left_out: list[str] = field(default_factory=list)


class Selector:
    def __init__(self, settings: TextSettings, wiki_folder: Path | None = None) -> None:
        """`wiki_folder` has the appendix headings that were learned from the dump."""
        self._settings = settings
        wanted = {
            Block.PARAGRAPH: True,
            Block.PREFORMATTED: True,
            Block.INDENT: True,
            Block.CELL: True,  # Cells are kept only if their table is, which `blocks` decides.
            Block.TABLE_CAPTION: True,
            Block.HEADING: settings.headings,
            Block.LIST_ITEM: settings.lists,
            Block.TERM: settings.lists,
            Block.QUOTE: settings.quotes,
            Block.CAPTION: settings.captions,
            Block.FOOTNOTE: settings.footnotes,
        }
        self._kinds = frozenset(kind.value for kind, is_wanted in wanted.items() if is_wanted)
        self._appendices = Appendices(settings, wiki_folder)
        self._skipped_headings = frozenset(map(heading_key, settings.skip_headings))

    @property
    def columns(self) -> tuple[str, ...]:
        """Return the columns that `select` reads, in the form that `page_store.page_columns` takes."""
        tables = ("table_parent", "cell_") if self._settings.tables else ()
        return (*COLUMNS, *tables, *(() if self._settings.formulas else ("formula_",)))

    def reason_to_skip(self, page: Page, selection: Selection) -> str | None:
        if page.kind not in self._settings.kinds:
            return f"{page.kind} page"
        length = max(len(selection.text) - selection.body_start, 0)
        if length < self._settings.min_length:
            return "too short" if length else "no text"
        return None

    def blocks(self, page: Page, left_out: list[str] | None = None, sections: Sections | None = None) -> list[int]:
        """Return the indexes of the blocks that are kept.

        For each skipped section, the name of the figure that counts it is added to `left_out`. Pass `sections` to save
        finding them again.
        """
        settings, left_out = self._settings, [] if left_out is None else left_out
        keep = list(map(self._kinds.__contains__, page.block_kind))
        if not settings.tables and (hidden := data_tables(page)):
            keep = [is_kept and table not in hidden for is_kept, table in zip(keep, page.block_table, strict=True)]
        sections = sections or page.sections()
        roles, skipped_until = self._appendices.find(page, sections), 0
        for section in sections[1:] if roles or self._skipped_headings else ():
            blocks = section.blocks
            is_named = self._skipped_headings and heading_key(section.heading) in self._skipped_headings
            if blocks.start >= skipped_until and (is_named or roles.get(blocks) in settings.skip_sections):
                keep[blocks.start : blocks.stop], skipped_until = [False] * len(blocks), blocks.stop
                left_out.append(f"skipped: {'named' if is_named else roles[blocks].replace('_', ' ')} section")
        for section in () if settings.empty_sections else sections[:0:-1]:
            if True not in keep[section.body.start : section.blocks.stop]:
                keep[section.blocks.start] = False
        return list(compress(range(len(keep)), keep))

    def select(self, page: Page, title: str = "", heading_ends: str = "") -> Selection:
        """Return the page's text and links, after `title` if one is given.

        If `heading_ends` is given, a heading that ends in none of its characters gets the first of them.
        """
        left_out: list[str] = []
        selection = _join(page, *self._stretches(page, heading_ends, left_out), title)
        selection.left_out = left_out
        return selection

    def offsets(self, page: Page, places: Sequence[int]) -> list[int | None]:
        """Turn ascending offsets of the page into offsets of its selection, with None for those that are left out."""
        found: list[int | None] = [None] * len(places)
        length = 0
        for start, end, after in self._stretches(page, "", [])[1]:
            for index in range(bisect_left(places, start), bisect_right(places, end)):
                found[index] = places[index] - start + length
            length += end - start + len(after)
        return found

    def _stretches(self, page: Page, heading_ends: str, left_out: list[str]) -> tuple[str, list[Stretch]]:
        """Return a text with the page's offsets, and the stretches of it that are kept."""
        stretches: list[Stretch] = []
        starts, ends = page.block_start, page.block_end
        rows = RowWriter(page) if self._settings.tables and page.table_start else None
        for block in self.blocks(page, left_out):
            if rows and (cells := rows.in_place_of(block)) is not None:
                stretches += cells
                continue
            start, end, after = starts[block], ends[block], "\n"
            if heading_ends and page.block_kind[block] == Block.HEADING and page.text[end - 1] not in heading_ends:
                after = heading_ends[0] + after
            if stretches and stretches[-1][1] + 1 == start and stretches[-1][2] == "\n" and not rows:
                start = stretches.pop()[0]
            stretches.append((start, end, after))
        if page.formula_start and not self._settings.formulas:
            stretches = list(_without_formulas(page, stretches))
        if not rows:
            return page.text, stretches
        left_out += ["limit: table too large"] * rows.refused
        return rows.text(), stretches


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
