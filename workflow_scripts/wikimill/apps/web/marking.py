"""Cut a page into pieces of plain text, links and holes, for the templates to escape and show."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from wikimill.apps.live.fetching import CONTACT_ADVICE
from wikimill.apps.live.parsing import Found
from wikimill.apps.web.library import page_url, same_revision, same_wiki
from wikimill.datasets.tables.table import Table
from wikimill.datasets.text.selection import Selector
from wikimill.datasets.text.settings import TextSettings
from wikimill.model.anchors import anchors, with_anchor
from wikimill.model.page import NONE, Block
from wikimill.readers.dumps.settings import DownloadSettings

_MOST_PINNED_ROWS = 3  # More header rows than this would fill the screen if they were pinned.


class MarkedText(NamedTuple):
    text: str
    # This is "link", "hole", "absent" for a link to a page that the dump lacks, or empty for plain text.
    kind: str = ""
    about: str = ""  # This is the link's target, or the hole's template.
    url: str = ""


class MarkedLine(NamedTuple):
    kind: str  # This is a block's kind in lower case, or "table".
    level: int  # For a table, this is its number.
    pieces: list[MarkedText]
    is_kept: bool = True  # This says whether the text dataset keeps the line.
    anchor: str = ""  # A heading has the one that the wiki gives it, so that links to its section arrive.


class PageView:
    def __init__(self, found: Found) -> None:
        self.found, self.page, self.query = found, found.page, same_revision(found)
        self.url = page_url(found.page.title, **same_wiki(found))
        self.advice = "" if found.folder or found.settings[DownloadSettings].contact else CONTACT_ADVICE
        self._links: dict[str, MarkedText] = {}

    def lines(self, tables: Iterable[Table]) -> Iterator[MarkedLine]:
        """Yield the lines of the page's body, with a pointer where each of these tables stands."""
        page = self.page
        kept = set(Selector(self.found.settings[TextSettings], self.found.folder).blocks(page))
        anchor_of = {each.blocks.start: name for each, name in anchors(page, page.sections()).items()}
        waiting = sorted(((table.start, table.n) for table in tables), reverse=True)
        for block, (kind, table) in enumerate(zip(page.block_kind, page.block_table, strict=True)):
            start, end = page.block_start[block], page.block_end[block]
            while waiting and waiting[-1][0] <= start:
                yield MarkedLine("table", waiting.pop()[1], [])
            is_running = table == NONE or page.table_layout[table] or block in kept
            if is_running and kind != Block.FIELD and (pieces := self._span(start, end)):
                yield MarkedLine(
                    Block(kind).name.lower(), page.block_level[block], pieces, block in kept, anchor_of.get(block, "")
                )

    def infoboxes(self) -> list[tuple[str, list[tuple[str, list[MarkedText]]]]]:
        page, boxes = self.page, defaultdict(list)
        for box, name, *span in zip(page.field_infobox, page.field_name, page.field_start, page.field_end, strict=True):
            if span[0] < span[1]:
                boxes[box].append((name, self._span(*span)))
        return [(page.infobox_name[box], fields) for box, fields in boxes.items()]

    def cells(self, table: Table) -> list[list[list[MarkedText]]]:
        def pieces(text: str, start: int, end: int, cell: int) -> list[MarkedText]:
            marks = self._marks(self.page.links_in(start, end), self._holes_by_cell.get(cell, ()))
            return _cut(text, 0, len(text), ((first - start, last - start, piece) for first, last, piece in marks))

        return [
            [pieces(text, *origin) for text, origin in zip(row, origins, strict=True)]
            for row, origins in zip(table.rows, table.origins, strict=True)
        ]

    @cached_property
    def _holes_by_cell(self) -> dict[int, list[int]]:
        holes = defaultdict(list)
        for hole, cell in enumerate(self.page.hole_cell):
            if cell != NONE:
                holes[cell].append(hole)
        return holes

    @staticmethod
    def pinned_rows(table: Table) -> int:
        return table.header_rows if table.header_rows <= min(_MOST_PINNED_ROWS, len(table.rows) - 1) else 1

    def _span(self, start: int, end: int) -> list[MarkedText]:
        page = self.page
        holes = range(bisect_left(page.hole_at, start), bisect_right(page.hole_at, end)) if start < end else ()
        return _cut(page.text, start, end, self._marks(page.links_in(start, end), holes))

    def _marks(self, links: Iterable[int], holes: Iterable[int]) -> list[tuple[int, int, MarkedText]]:
        page = self.page
        marks = [(page.link_start[each], page.link_end[each], self._link(each)) for each in links]
        marks += [
            (page.hole_at[each], page.hole_at[each], MarkedText("", "hole", page.hole_template[each])) for each in holes
        ]
        return sorted(marks)

    @cached_property
    def _absent(self) -> set[str]:
        targets = zip(self.page.link_resolved, self.page.link_page, strict=True)
        return {target for target, page_id in targets if page_id < 0} if self.found.folder else set()

    def _link(self, link: int) -> MarkedText:
        target = self.page.link_resolved[link]
        if target not in self._links:
            title = target.replace("_", " ")
            self._links[target] = (
                MarkedText("", "absent", title, self.found.site.url(target))
                if target in self._absent
                else MarkedText("", "link", title, page_url(title, **same_wiki(self.found)))
            )
        piece = self._links[target]
        return piece._replace(url=with_anchor(piece.url, self.page.link_fragment[link].replace(" ", "_")))


def _cut(text: str, start: int, end: int, marks: Iterable[tuple[int, int, MarkedText]]) -> list[MarkedText]:
    pieces = []
    for mark_start, mark_end, piece in marks:
        mark_start = max(mark_start, start)  # A hole within a link is shown after the link.
        mark_end = min(max(mark_end, mark_start), end)
        pieces += [MarkedText(text[start:mark_start]), piece._replace(text=text[mark_start:mark_end])]
        start = mark_end
    return [piece for piece in (*pieces, MarkedText(text[start:end])) if piece.text or piece.kind]
