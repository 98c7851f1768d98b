"""Cut an article's body into passages: at sections, then at paragraphs and table rows, then at sentences."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import NamedTuple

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
_INTRODUCING = (Block.TABLE_CAPTION, Block.TERM)


class Line(NamedTuple):
    piece: Piece
    header: Piece | None = None  # of its table, which must come before it if it opens a passage
    introduces: bool = False  # the next line, as a caption or a sentence that ends in a colon does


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
    numbered = {at for at, detail in zip(page.detail_at, page.detail_value, strict=True) if detail[0] == NUMBERED}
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
    for line, header in _with_lead_ins(lines, size):
        if passage.text and len(passage.text) + 1 + len(line.text) > size:
            yield passage
            passage = Piece().add_line(header) if header else Piece()
        passage.add_line(line)
    if passage.text:
        yield passage


def _with_lead_ins(lines: Iterable[Line], size: int) -> Iterator[tuple[Piece, Piece | None]]:
    """Join a line to the one that it introduces, where both fit, so that no passage ends between them."""
    waiting: Piece | None = None
    for line, header, introduces in lines:
        if waiting and len(waiting.text) + 1 + len(line.text) <= size:
            line = waiting.add_line(line)
        elif waiting:
            yield waiting, None
        waiting = line if introduces else None
        if not introduces:
            yield line, header
    if waiting:
        yield waiting, None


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
            yield Line(piece, introduces=piece.text[-1:] in ":：" or page.block_kind[item] in _INTRODUCING)


def _table_lines(page: Page, grid: Grid, size: int) -> Iterator[Line]:
    rows = [_row(page, grid, row) for row in range(len(grid.slots))]
    header = Piece()
    for row in filter(None, rows[: grid.header_rows]):
        header.add_line(row)
    body = list(filter(None, rows[grid.header_rows :]))
    if not header.text or not body or len(header.text) > _MAX_HEADER_SHARE * size:
        yield from (Line(piece) for row in rows if row for piece in row.cut(size))
        return
    first, *others = [piece for row in body for piece in row.cut(size - len(header.text) - 1)]
    yield Line(Piece().add_line(header).add_line(first))
    yield from (Line(piece, header) for piece in others)


def _row(page: Page, grid: Grid, number: int) -> Piece | None:
    """A cell that spans several places is written in the first. None for a row with nothing of its own."""
    row, before = Piece(), ""
    for slot, is_copy in zip(grid.slots[number], grid.copies[number], strict=True):
        start = grid.pieces.start[slot]
        for line in () if is_copy or not (text := grid.pieces.text[slot]) else text.split("\n"):
            if start > grid.pieces.start[slot]:
                before = " " if number < grid.header_rows or _runs_on(row.text, line) else "; "
            row.add_stretch(before, page, start, start + len(line))
            start, before = start + len(line) + 1, ""
        before += "| " if before or not row.text else " | "
    return row if row.text.strip() else None


def _runs_on(before: str, line: str) -> bool:
    """Whether a cell's line goes on with the one before, and is not the next of a list."""
    return before[-1:] in ",;:/&" or line[:1] == "(" or line[:1].islower()
