"""Turn a section into the lines that passages are packed from. Each fits into a passage together with its context.

A row of a table means nothing without its caption, header and band, so those are its *context*, which is written again
wherever the row opens a passage. Where the header and the row do not fit together, each cell is written with its
column's name, and each part of the row opens with its first cell.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from wikimill.datasets.articles.body import Item
from wikimill.datasets.articles.lists import ListMarkers
from wikimill.datasets.articles.table_outline import DataRow, Header, TableOutline
from wikimill.datasets.passages.pieces import NOTHING, Excerpt, joined
from wikimill.datasets.passages.ruler import Ruler
from wikimill.datasets.tables.grid import Grid
from wikimill.model.page import Block, Page

Content = Literal["text", "table", "infobox"]

_BETWEEN_CELLS, _AFTER_NAME = " | ", ": "
# Text that is repeated in each passage may take up at most these shares of it.
_MAX_CAPTION_SHARE = _MAX_BAND_SHARE = _MAX_NAME_SHARE = 0.2
_MAX_HEADER_SHARE = 0.5
# A cell that spans columns and has more characters than this is written only in the first.
_LONGEST_REPEATED_ACROSS = 60
_LIST_ITEM, _TERM, _TABLE_CAPTION = Block.LIST_ITEM.value, Block.TERM.value, Block.TABLE_CAPTION.value


@dataclass(slots=True)
class PassageLine:
    excerpt: Excerpt
    content: Content = "text"
    context: tuple[Excerpt, ...] = ()
    introduces: bool = False  # A term, or a sentence that ends in a colon, introduces the next line.


class Lines:
    def __init__(self, page: Page, size: int, overlap: int, ruler: Ruler) -> None:
        self._page, self._size, self._ruler, self._length = page, size, ruler, ruler.length
        self._prose_size = size - overlap - (ruler.line_break if overlap else 0)
        self._details = dict(zip(page.detail_at, page.detail_value, strict=True))

    def of_section(self, items: Sequence[Item]) -> Iterator[PassageLine]:
        page, markers = self._page, ListMarkers()
        captions: list[Excerpt] = []  # These belong to the table that follows.
        gridded = {item.table for item in items if not isinstance(item, int)}
        for item in items:
            if not isinstance(item, int):
                markers.close()
                yield from self._of_table(item, captions)
                captions = []
                continue
            kind, start, end, marker = page.block_kind[item], page.block_start[item], page.block_end[item], ""
            if kind == _TABLE_CAPTION and page.block_table[item] in gridded:
                captions.append(Excerpt.on_one_line(page, start, end, is_name=True))
                continue
            if kind == _LIST_ITEM:
                marker = markers.open(page.block_level[item], self._details.get(start, ""))
            else:
                markers.close(page.block_level[item] - 1)
            whole = Excerpt(marker + page.text[start:end], [(len(marker), start, end)])
            for part in whole.cut(self._prose_size, self._ruler, page):
                yield PassageLine(part, "text", (), part.text[-1] in ":：" or kind in (_TERM, _TABLE_CAPTION))
        for caption in captions:  # Any caption that is left was written below its table's rows.
            yield from self._plain(caption)

    def of_infoboxes(self, fields: Iterable[int]) -> Iterator[PassageLine]:
        """Yield a line for each field. A later infobox may be about something else, so its name is their context."""
        page = self._page
        contexts = [(), *((self._shortened(Excerpt(name, [])),) for name in page.infobox_name[1:])]
        for field in fields:
            context = contexts[page.field_infobox[field]]
            name = Excerpt(page.field_name[field].replace("_", " "), [])
            value = Excerpt.on_one_line(page, page.field_start[field], page.field_end[field])
            for part in self._named(name, value, self._room_after(context)):
                yield PassageLine(part, "infobox", context)

    def _of_table(self, grid: Grid, captions: list[Excerpt]) -> Iterator[PassageLine]:
        outline, cells = TableOutline(grid), _Cells(self._page, grid)
        caption = joined(" ", [*captions, *map(cells.name, outline.titles)])
        if not self._fits(caption, _MAX_CAPTION_SHARE):
            yield from self._plain(caption)
            caption = NOTHING
        repeats, is_empty = outline.repeats_spans(), True
        header: Header | None = None
        band: tuple[int, ...] | None = None
        for row in outline.data_rows():
            is_new_context = row.header is not header or row.band != band
            if row.header is not header:
                header, names = row.header, cells.names(row.header)
                header_line = joined(_BETWEEN_CELLS, names) if any(header) else NOTHING
                is_header_short = self._fits(header_line, _MAX_HEADER_SHARE)
            if row.band != band:
                band, band_line = row.band, joined(_AFTER_NAME, map(cells.name, row.band))
                if not self._fits(band_line, _MAX_BAND_SHARE):
                    yield from self._plain(band_line)
                    band_line = self._shortened(band_line)
            if is_new_context:
                context = tuple(each for each in (caption, header_line, band_line) if each.text)
                room = self._room_after(context)
            if not (values := cells.of_row(row, repeats)):
                continue
            is_empty, line = False, joined(_BETWEEN_CELLS, values)
            if row.is_wide and row.number == len(grid.slots) - 1:  # The row is a legend, which needs no header.
                yield from self._plain(line)
                continue
            if is_header_short and self._length(line.text) <= room:
                yield PassageLine(line, "table", context)
                continue
            around = tuple(each for each in context if each is not header_line)
            for part in self._with_names([] if row.is_wide else names, values, self._room_after(around)):
                yield PassageLine(part, "table", around)
        if is_empty:
            for excerpt in (caption, *map(cells.name, outline.first_band)):
                yield from self._plain(excerpt)
            yield from self._plain(joined(_BETWEEN_CELLS, cells.names(outline.header)))

    def _with_names(self, names: list[Excerpt], values: list[Excerpt], room: int) -> Iterator[Excerpt]:
        """Yield a row in parts, with each cell after its column's name."""
        pairs = [pair for pair in zip(names or [NOTHING] * len(values), values, strict=True) if pair[1].text]
        opening = self._shortened(next(self._named(*pairs[0], room))) if len(pairs) > 1 else NOTHING
        gap = self._length(_BETWEEN_CELLS)
        room_beside = room - (self._length(opening.text) + gap if opening.text else 0)
        parts: list[Excerpt] = []
        left = room
        for number, (name, value) in enumerate(pairs):
            own = list(self._named(name, value, room_beside if number else room))
            for part in own:
                length = self._length(part.text) + gap
                if parts and length > left + gap:
                    yield joined(_BETWEEN_CELLS, parts)
                    parts, left = ([opening], room_beside) if number else ([], room)
                parts.append(part)
                left -= length
            # The first cell was cut, and its end would not identify the row, so a new part begins.
            if not number and len(own) > 1:
                left = -gap
        yield joined(_BETWEEN_CELLS, parts)

    def _named(self, name: Excerpt, value: Excerpt, room: int) -> Iterator[Excerpt]:
        """Yield a value in parts that fit, each after its name."""
        whole = joined(_AFTER_NAME, (name, value)) if name.text else value
        if self._length(whole.text) <= room:
            yield whole
        elif name.text and (taken := self._length(name.text + _AFTER_NAME)) <= room // 2:
            for part in value.cut(room - taken, self._ruler, self._page):
                yield joined(_AFTER_NAME, (name, part))
        else:
            yield from whole.cut(room, self._ruler, self._page)

    def _plain(self, excerpt: Excerpt) -> Iterator[PassageLine]:
        for part in excerpt.cut(self._size, self._ruler, self._page) if excerpt.stretches else ():
            yield PassageLine(part, "table")

    def _fits(self, excerpt: Excerpt, share: float) -> bool:
        return self._length(excerpt.text) <= share * self._size

    def _shortened(self, excerpt: Excerpt) -> Excerpt:
        if self._fits(excerpt, _MAX_NAME_SHARE):
            return excerpt
        parts = excerpt.cut(int(_MAX_NAME_SHARE * self._size) - 1, self._ruler, self._page)
        return Excerpt(parts[0].text + "…", parts[0].stretches) if parts else NOTHING

    def _room_after(self, context: Sequence[Excerpt]) -> int:
        return self._size - sum([self._length(each.text) + self._ruler.line_break for each in context])


class _Cells(dict[int, Excerpt]):
    """This maps a piece of the grid to its excerpt, which is made on first use."""

    def __init__(self, page: Page, grid: Grid) -> None:
        self._page, self._grid = page, grid
        self._starts, self._ends = grid.pieces.start, grid.pieces.end

    def __missing__(self, piece: int) -> Excerpt:
        excerpt = self[piece] = Excerpt.on_one_line(self._page, self._starts[piece], self._ends[piece])
        return excerpt

    def name(self, piece: int) -> Excerpt:
        return Excerpt.on_one_line(self._page, self._starts[piece], self._ends[piece], is_name=True)

    def names(self, header: Header) -> list[Excerpt]:
        return [joined(" ", map(self.name, column)) for column in header]

    def of_row(self, row: DataRow, repeats_spans: bool) -> list[Excerpt]:
        """Return the cells of a row, or an empty list if the row has no text of its own."""
        slots, text = self._grid.slots[row.number], self._grid.pieces.text
        above = self._grid.slots[row.number - 1] if row.number else ()
        if not any(text[piece] and piece not in above for piece in slots):
            return []
        if row.is_wide:
            return [self[slots[0]]]
        if not repeats_spans:
            return [
                NOTHING if is_copy else self[piece]
                for piece, is_copy in zip(slots, self._grid.copies[row.number], strict=True)
            ]
        cells = list(map(self.__getitem__, slots))
        for column in range(1, len(slots)) if len(set(slots)) < len(slots) else ():
            if slots[column] == slots[column - 1] and len(cells[column].text) > _LONGEST_REPEATED_ACROSS:
                cells[column] = NOTHING
        return cells
