"""Cut an article's body into passages: at sections, then at paragraphs and table rows, then at sentences."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from hashlib import blake2b

import orjson

from wikimill.datasets.articles.body import Body, Item
from wikimill.datasets.articles.lists import ListMarkers
from wikimill.datasets.passages.pieces import Piece
from wikimill.datasets.projection import LINK_COLUMNS, Link, link_at
from wikimill.datasets.tables.grid import Grid
from wikimill.model import anchors
from wikimill.model.page import NUMBERED, Block, Page
from wikimill.model.site import Site
from wikimill.readers.citations import numbering

COLUMNS = (*LINK_COLUMNS, *numbering.COLUMNS, *anchors.COLUMNS)  # besides a body's
_MAX_HEADER_SHARE = 0.5  # of a passage. A longer header is not repeated
_ID_BYTES = 16

# A line of a passage, and the table header that must come before it if it opens one.
Line = tuple[Piece, Piece | None]


@dataclass(slots=True)
class Passage:
    id: str
    section: list[str]
    url: str
    text: str
    links: list[Link]
    references: list[int]


def passages(page: Page, body: Body, size: int, site: Site) -> Iterator[Passage]:
    url, anchor_of, notes = site.url(page.title), anchors.anchors(page, body.sections), numbering.Numbering(page)
    numbered = {at for at, detail in zip(page.detail_at, page.detail_value, strict=True) if detail == NUMBERED}
    seen: Counter[bytes] = Counter()
    for section, items in body.kept.items():
        path, address = section.path, anchors.with_anchor(url, anchor_of[section])
        for piece in _packed(_lines(page, items, numbered, size), size):
            # A page that says the same thing twice under one heading still needs two ids.
            content = orjson.dumps([page.id, path, piece.text])
            identifier = blake2b(content + str(seen[content]).encode(), digest_size=_ID_BYTES).hexdigest()
            seen[content] += 1
            links = [link_at(page, link, start, end) for start, end, link in piece.links]
            cited = dict.fromkeys(n for _, footnote in piece.footnotes for n in notes.cited[footnote])
            yield Passage(identifier, path, address, piece.text, links, list(cited))


def _packed(lines: Iterable[Line], size: int) -> Iterator[Piece]:
    passage = Piece()
    for line, header in lines:
        if passage.text and len(passage.text) + 1 + len(line.text) > size:
            yield passage
            passage = Piece().add_line(header) if header else Piece()
        passage.add_line(line)
    if passage.text:
        yield passage


def _lines(page: Page, items: Sequence[Item], numbered: set[int], size: int) -> Iterator[Line]:
    markers = ListMarkers()
    for item in items:
        if not isinstance(item, int):
            markers.close()
            yield from _table_lines(page, item, size)
            continue
        start, level, marker = page.block_start[item], page.block_level[item], ""
        if page.block_kind[item] == Block.LIST_ITEM:
            marker = markers.open(level, start in numbered)
        else:
            markers.close(max(level - 1, 0))
        for piece in Piece().add_stretch(marker, page, start, page.block_end[item]).cut(size):
            yield piece, None


def _table_lines(page: Page, grid: Grid, size: int) -> Iterator[Line]:
    rows = [_row(page, grid, row, copies) for row, copies in zip(grid.slots, grid.copies, strict=True)]
    header = Piece()
    for row in filter(None, rows[: grid.header_rows]):
        header.add_line(row)
    body = list(filter(None, rows[grid.header_rows :]))
    if not header.text or not body or len(header.text) > _MAX_HEADER_SHARE * size:
        yield from ((piece, None) for row in rows if row for piece in row.cut(size))
        return
    first, *others = [piece for row in body for piece in row.cut(size - len(header.text) - 1)]
    yield Piece().add_line(header).add_line(first), None
    yield from ((piece, header) for piece in others)


def _row(page: Page, grid: Grid, slots: list[int], copies: list[bool]) -> Piece | None:
    """A cell that spans several places is written in the first. None for a row with nothing of its own."""
    row, before = Piece(), ""
    for slot, is_copy in zip(slots, copies, strict=True):
        start = grid.pieces.start[slot]
        for line in () if is_copy or not (text := grid.pieces.text[slot]) else text.split("\n"):
            row.add_stretch(before if start == grid.pieces.start[slot] else "; ", page, start, start + len(line))
            start, before = start + len(line) + 1, ""
        before += "| " if before or not row.text else " | "
    return row if row.text.strip() else None
