"""Build a `Page` from what a reader meets in document order: blocks, tables, and text with marks in it."""

import re
from bisect import bisect_right
from dataclasses import dataclass, field
from itertools import accumulate, compress, repeat
from operator import lt
from typing import Literal

from wikimill.model import elements, footnotes, icons, layout, marks
from wikimill.model.offsets import Settled
from wikimill.model.page import NONE, Block, Page
from wikimill.model.raised import RaisedText

NoteKind = Literal["image", "citation", "hole"]
_NOTE = re.compile(f"{marks.NOTE}(?:([0-9]+){marks.NOTE_END})?")
_NO_TEXT = re.compile(rf"(?:{marks.NOTE}[0-9]*+|[\x00-\x20\xa0])*+")


@dataclass(slots=True)
class OpenTable:
    number: int
    row: int = NONE
    in_row: bool = False
    cell: int = NONE
    in_caption: bool = False


@dataclass(frozen=True)
class Conventions:
    """What the settings say about how a wiki's pages look."""

    layout_classes: frozenset[str] = frozenset()
    raised_text: RaisedText = field(default_factory=RaisedText)
    signs: icons.Icons = field(default_factory=icons.Icons)


_NO_CONVENTIONS = Conventions()


class PageBuilder:
    """Call `begin` or `flow`, `write` the block's text, and at last `finish`.

    For each LINK mark in the final text a reader adds to `page.link_target` and `page.link_fragment`, and for each
    EXTERNAL mark to `page.external_url`. Until `finish`, the page's table, cell and field spans count blocks.
    """

    def __init__(self, page: Page, conventions: Conventions = _NO_CONVENTIONS) -> None:
        self.page = page
        self.notes: list[tuple[NoteKind, str]] = []
        self.tables: list[OpenTable] = []
        self.quote_depth = 0
        self.forced_kind: Block | None = None  # every block of a footnote or an infobox value has this kind
        self._conventions = conventions
        self._icon_labels: dict[int, str] = {}  # by note
        self._hole_reasons: dict[int, str] = {}
        self._parts: list[str] = []
        self._blocks: list[tuple[int, int, int, int]] = []  # kind, level, table, cell
        self._details: list[tuple[int, str]] = []  # by block
        self._classless: list[tuple[int, bool]] = []  # tables, and whether each is drawn as a box
        self._table = self._cell = NONE
        self.write = self._parts.append

    def note(self, kind: NoteKind, value: str) -> str:
        """The text that stands for an image, a citation or a hole, wherever it ends up."""
        self.notes.append((kind, value))
        return f"{marks.NOTE}{len(self.notes) - 1}{marks.NOTE_END}"

    def hole(self, template: str, reason: str) -> str:
        self._hole_reasons[len(self.notes)] = reason
        return self.note("hole", template)

    def inline_image(self, source: str, alternative_text: str, size: int | None) -> str:
        """The text that stands for an image in a line. `size` is in pixels, if it is stated."""
        note = self.note("image", source)
        if size is not None and size > icons.MAX_ICON_SIZE:
            return note
        if sign := self._conventions.signs.sign(source):
            return note + sign
        if label := icons.label(alternative_text):
            self._icon_labels[len(self.notes) - 1] = label
        return note

    def footnote(self, attributes: str, markup: str) -> str:
        """The text that stands for a footnote, wherever it ends up."""
        self.page.note_attributes.append(attributes)
        self.page.note_markup.append(markup)
        return footnotes.mark(len(self.page.note_markup) - 1)

    def begin(self, kind: int, level: int = 0, detail: str = "") -> None:
        if detail:
            self._details.append((len(self._blocks), detail))
        self._blocks.append((self.forced_kind or kind, level, self._table, self._cell))
        self.write(marks.BLOCK)

    def flow(self) -> None:
        """Begin a block of running text, of the kind that its surroundings call for."""
        if self.tables and self.tables[-1].in_caption:
            self.begin(Block.TABLE_CAPTION)
        elif self.quote_depth:
            self.begin(Block.QUOTE)
        else:
            self.begin(Block.PARAGRAPH if self._cell == NONE else Block.CELL)

    def open_table(self, attributes: elements.Attributes) -> None:
        page = self.page
        if self.tables and self.tables[-1].cell == NONE and not self.tables[-1].in_caption:
            self.close_table()  # as in browsers, a table that opens between rows ends the one before
        self.tables.append(OpenTable(len(page.table_start)))
        page.table_start.append(len(self._blocks))
        page.table_end.append(len(self._blocks))
        page.table_class.append(" ".join((attributes.get("class") or "").split()))
        is_layout = elements.has_class(attributes, self._conventions.layout_classes)
        page.table_layout.append(is_layout or attributes.get("role") == "presentation")
        page.table_parent.append(self._cell)
        if not page.table_class[-1]:
            self._classless.append((self.tables[-1].number, layout.is_box(attributes)))
        self.flow()

    def open_caption(self) -> None:
        self.close_row()
        self.tables[-1].in_caption = True
        self._table = self.tables[-1].number
        self.flow()

    def open_row(self) -> None:
        self.close_row()
        self.tables[-1].row += 1
        self.tables[-1].in_row = True

    def open_cell(self, header: bool, attributes: elements.Attributes) -> None:
        page, table = self.page, self.tables[-1]
        if not table.in_row:
            self.open_row()
        elif table.cell != NONE:
            page.cell_end[table.cell] = len(self._blocks)
        self._table = table.number
        self._cell = table.cell = len(page.cell_table)
        rows = columns = 1
        if attributes:
            # A rowspan of 0 reaches the table's end.
            rows = elements.span(attributes.get("rowspan"), elements.MAX_ROWSPAN) or elements.MAX_ROWSPAN
            columns = elements.span(attributes.get("colspan"), elements.MAX_COLSPAN) or 1
        page.cell_table.append(table.number)
        page.cell_row.append(table.row)
        page.cell_rowspan.append(rows)
        page.cell_colspan.append(columns)
        page.cell_header.append(header)
        page.cell_start.append(len(self._blocks))
        page.cell_end.append(len(self._blocks))
        self.begin(Block.CELL)

    def close_cell(self) -> None:
        """End the open cell or caption. Text before the next one belongs to what surrounds the table."""
        page, table = self.page, self.tables[-1]
        if table.cell == NONE and not table.in_caption:
            return
        if table.cell != NONE:
            page.cell_end[table.cell] = len(self._blocks)
        table.cell, table.in_caption = NONE, False
        self._cell = page.table_parent[table.number]
        self._table = NONE if self._cell == NONE else page.cell_table[self._cell]
        self.flow()

    def close_row(self) -> None:
        self.close_cell()
        self.tables[-1].in_row = False

    def close_table(self) -> None:
        self.close_cell()
        self.page.table_end[self.tables.pop().number] = len(self._blocks)
        self.flow()

    def close_all(self) -> None:
        while self.tables:
            self.close_table()
        self.quote_depth = 0

    def open_field(self, name: str) -> None:
        """Begin a value of the infobox last added to `page.infobox_name`. `close_field` ends it."""
        self.forced_kind = Block.FIELD
        self.page.field_infobox.append(len(self.page.infobox_name) - 1)
        self.page.field_name.append(name)
        self.page.field_start.append(len(self._blocks))
        self.flow()

    def close_field(self) -> None:
        self.close_all()
        self.page.field_end.append(len(self._blocks))
        self.forced_kind = None

    def marked_text(self) -> str:
        """All that was written. A reader may rewrite it before `finish`, if it keeps every BLOCK mark."""
        self.close_all()
        return "".join(self._parts)

    def finish(self, marked: str) -> Page:
        page = self.page
        note_blocks: list[tuple[int, int]] = []
        if self._icon_labels and page.cell_table:
            marked = self._with_icon_labels(marked)
        if self.notes:
            marked, note_blocks = _take_notes(marked)
        if has_raised := marks.RAISED in marked or marks.LOWERED in marked:
            marked = self._conventions.raised_text.write(marked)
        settled = Settled(marked + marks.BLOCK)
        page.text = settled.text
        starts, ends_before = settled.after(marks.BLOCK), settled.before(marks.BLOCK)

        def to_offsets(first_blocks: list[int], stop_blocks: list[int]) -> tuple[list[int], list[int]]:
            ends = [ends_before[stop] for stop in stop_blocks]
            return list(map(min, [starts[first] for first in first_blocks], ends)), ends

        page.table_start, page.table_end = to_offsets(page.table_start, page.table_end)
        page.cell_start, page.cell_end = to_offsets(page.cell_start, page.cell_end)
        page.field_start, page.field_end = to_offsets(page.field_start, page.field_end)
        ends = ends_before[1:]
        self._place_blocks(starts, ends)
        if note_blocks:
            self._place_notes(settled.after(marks.NOTE), note_blocks, starts, ends)
        if self._classless:
            layout.mark_layout(page, self._classless)
        if page.note_markup:
            self._place_footnotes(marked, settled.before(marks.FOOTNOTE), starts, ends)
        for block, detail in self._details:
            if starts[block] < ends[block]:
                page.detail_at.append(starts[block])
                page.detail_value.append(detail)
        if marks.CODE in marked:
            page.code_start, page.code_end = _pairs(settled, marks.CODE, starts)
        page.link_start, page.link_end = _spans(
            settled, marks.LINK, marks.LINK_END, page.link_target, page.link_fragment
        )
        if page.external_url:
            ends = settled.before(marks.EXTERNAL_END)
            page.external_start, page.external_end = list(map(min, settled.after(marks.EXTERNAL), ends)), ends
        page.italic_start, page.italic_end = _pairs(settled, marks.ITALIC, starts)
        page.bold_start, page.bold_end = _pairs(settled, marks.BOLD, starts)
        if marks.FORMULA in marked:
            page.formula_start, page.formula_end = _pairs(settled, marks.FORMULA, starts)
        if has_raised:
            page.raised_start, page.raised_end = _pairs(settled, marks.RAISED, starts)
            page.lowered_start, page.lowered_end = _pairs(settled, marks.LOWERED, starts)
        return page

    def _with_icon_labels(self, marked: str) -> str:
        """Where icons are all that a cell holds, their text is its value."""

        def labelled(note: re.Match[str]) -> str:
            return f"{note[0]}{self._icon_labels.get(int((note[1] or '-1')[:9]), '')} "

        blocks = marked.split(marks.BLOCK)
        for first, stop in zip(self.page.cell_start, self.page.cell_end, strict=True):
            own = range(first + 1, min(stop + 1, len(blocks)))
            if all(_NO_TEXT.fullmatch(blocks[block]) for block in own):
                for block in own:
                    blocks[block] = _NOTE.sub(labelled, blocks[block])
        return marks.BLOCK.join(blocks)

    def _place_blocks(self, starts: list[int], ends: list[int]) -> None:
        page, references = self.page, Block.REFERENCES
        kept = [
            (block[0], block[1], block[2], start if start < end else end, end)
            for block, start, end in zip(self._blocks, starts, ends, strict=False)
            if start < end or block[0] == references
        ]
        if kept:
            columns = map(list, zip(*kept, strict=True))
            page.block_kind, page.block_level, page.block_table, page.block_start, page.block_end = columns

    def _place_footnotes(self, marked: str, places: list[int], starts: list[int], ends: list[int]) -> None:
        """A sign clings to the word before it, but stays in its own block if that has text."""
        page, pieces = self.page, footnotes.MARK.split(marked)
        blocks_begun = accumulate(map(str.count, pieces[::2], repeat(marks.BLOCK)))
        for place, note, begun in zip(places, map(footnotes.number, pieces[1::2]), blocks_begun, strict=False):
            if begun and note < len(page.note_markup):
                is_before_text = place < starts[begun - 1] < ends[begun - 1]
                page.footnote_at.append(starts[begun - 1] if is_before_text else place)
                page.footnote_note.append(note)

    def _place_notes(self, places: list[int], notes: list[tuple[int, int]], starts: list[int], ends: list[int]) -> None:
        page = self.page
        for place, (number, block) in zip(places, notes, strict=True):
            if number >= len(self.notes):
                continue  # a string function rewrote its digits
            kind, value = self.notes[number]
            at, cell = min(place, ends[block]), self._blocks[block][3]
            if kind == "image":
                page.image_at.append(at)
                page.image_cell.append(cell)
                page.image_source.append(value)
            elif kind == "citation":
                page.citation_at.append(at)
                page.citation_fields.append(value)
            elif self._blocks[block][0] != Block.FIELD:
                page.hole_at.append(at)
                page.hole_cell.append(cell)
                page.hole_template.append(value)
                page.hole_reason.append(self._hole_reasons[number])


def _take_notes(marked: str) -> tuple[str, list[tuple[int, int]]]:
    """Shrink each note to one mark, and give its number and its block."""
    pieces = _NOTE.split(marked)
    kept, notes = [pieces[0]], []
    block = pieces[0].count(marks.BLOCK) - 1
    for number, text in zip(pieces[1::2], pieces[2::2], strict=True):
        if number and block >= 0:
            kept.append(marks.NOTE)
            notes.append((int(number[:9]), block))
        kept.append(text)
        block += text.count(marks.BLOCK)
    return "".join(kept), notes


def _spans(settled: Settled, opener: str, closer: str, *columns: list[str]) -> tuple[list[int], list[int]]:
    """The spans between two marks. Empty ones are dropped, from `columns` too."""
    starts, ends = settled.after(opener), settled.before(closer)
    filled = list(map(lt, starts, ends))
    if all(filled):
        return starts, ends
    for column in columns:
        column[:] = compress(column, filled)
    return list(compress(starts, filled)), list(compress(ends, filled))


def _pairs(settled: Settled, mark: str, block_starts: list[int]) -> tuple[list[int], list[int]]:
    """The spans between successive switches. One that is left on lapses at the end of its block."""
    afters, befores = settled.after(mark), settled.before(mark)
    starts: list[int] = []
    ends: list[int] = []
    index, last = 0, len(afters) - 1
    while index < last:
        start, end = afters[index], befores[index + 1]
        if start < end:
            following = bisect_right(block_starts, start)
            if following < len(block_starts) and block_starts[following] < end:
                index += 1
                continue
            starts.append(start)
            ends.append(end)
        index += 2
    return starts, ends
