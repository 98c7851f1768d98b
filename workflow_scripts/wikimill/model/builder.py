"""Draft a `Page` from what a reader meets in document order: blocks, tables, and text with marks in it.

A reader cannot know offsets while it writes, since later passes still change the text. So the builder writes a BLOCK
mark where each block begins, and lists the block's kind beside the text. Images, citations and holes are kept in a list
too, and a numbered NOTE mark holds their place. `finishing` later turns all marks into offsets.
"""

import re
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from wikimill.model import elements, footnotes, icons, layout, marks
from wikimill.model.page import NONE, Block, Page
from wikimill.model.raised import RaisedText

NoteKind = Literal["image", "citation", "hole"]
_PARAGRAPH, _CELL = Block.PARAGRAPH.value, Block.CELL.value  # These commonest kinds are slow to look up.
_NOTE = re.compile(f"{marks.NOTE}(?:([0-9]+){marks.NOTE_END})?")
_NO_TEXT = re.compile(rf"(?:{marks.NOTE}[0-9]*+|[\x00-\x20\xa0])*+")


class PointNote(NamedTuple):
    """An image, a citation or a hole, which has a place in the text but no width."""

    kind: NoteKind
    value: str
    reason: str = ""  # Only a hole has a reason.

    def place(self, page: Page, at: int, cell: int, in_field: bool) -> None:
        if self.kind == "image":
            page.image_at.append(at)
            page.image_cell.append(cell)
            page.image_source.append(self.value)
        elif self.kind == "citation":
            page.citation_at.append(at)
            page.citation_fields.append(self.value)
        elif in_field:
            page.infobox_hole_at.append(at)
        else:
            page.hole_at.append(at)
            page.hole_cell.append(cell)
            page.hole_template.append(self.value)
            page.hole_reason.append(self.reason)


class Draft(NamedTuple):
    """A page that has been read. `finishing` gives it its text and offsets."""

    page: Page
    marked: str
    # Each BLOCK mark has four numbers here: its kind, level, table and cell. A tuple for each would keep the garbage
    # collector busy.
    blocks: list[int]
    details: list[tuple[int, str]]  # Each detail comes with the number of its block.
    notes: list[PointNote | None]  # There is one for each NOTE mark.
    classless: list[tuple[int, bool]]  # These are the tables without a class, each with whether it is drawn as a box.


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
    EXTERNAL mark to `page.external_url`. In the draft, the page's table, cell and field spans count blocks.
    """

    def __init__(self, page: Page, conventions: Conventions = _NO_CONVENTIONS) -> None:
        self.page = page
        self._notes: list[PointNote] = []
        self.tables: list[OpenTable] = []
        self.quote_depth = 0
        self.forced_kind: Block | None = None  # Every block of a footnote or an infobox value has this kind.
        self._conventions = conventions
        self._icon_labels: dict[int, str] = {}  # The key is the number of the image's note.
        self._parts: list[str] = []
        self._blocks: list[int] = []
        self._block_count = 0
        self._details: list[tuple[int, str]] = []
        self._classless: list[tuple[int, bool]] = []
        self._table = self._cell = NONE
        self.write = self._parts.append

    def note(self, kind: NoteKind, value: str, reason: str = "") -> str:
        """Return the text that stands for an image, a citation or a hole, wherever it ends up."""
        self._notes.append(PointNote(kind, value, reason))
        return f"{marks.NOTE}{len(self._notes) - 1}{marks.NOTE_END}"

    def hole(self, template: str, reason: str) -> str:
        return self.note("hole", template, reason)

    def inline_image(self, source: str, alternative_text: str, size: int | None) -> str:
        """Return the text that stands for an image in a line. `size` is in pixels, if it is stated."""
        note = self.note("image", source)
        if size is not None and size > icons.MAX_ICON_SIZE:
            return note
        if sign := self._conventions.signs.sign(source):
            return note + sign
        if label := icons.label(alternative_text):
            self._icon_labels[len(self._notes) - 1] = label
        return note

    def footnote(self, attributes: str, markup: str) -> str:
        """Return the text that stands for a footnote, wherever it ends up."""
        self.page.note_attributes.append(attributes)
        self.page.note_markup.append(markup)
        return footnotes.mark(len(self.page.note_markup) - 1)

    def begin(self, kind: int, level: int = 0, detail: str = "") -> None:
        if detail:
            self._details.append((self._block_count, detail))
        self._blocks += self.forced_kind or kind, level, self._table, self._cell
        self._block_count += 1
        self.write(marks.BLOCK)

    def flow(self) -> None:
        """Begin a block of running text, of the kind that its surroundings call for."""
        if self.tables and self.tables[-1].in_caption:
            self.begin(Block.TABLE_CAPTION)
        elif self.quote_depth:
            self.begin(Block.QUOTE)
        else:
            self.begin(_PARAGRAPH if self._cell == NONE else _CELL)

    def open_table(self, attributes: elements.Attributes) -> None:
        page = self.page
        if self.tables and self.tables[-1].cell == NONE and not self.tables[-1].in_caption:
            self.close_table()  # As in browsers, a table that opens between rows ends the one before.
        self.tables.append(OpenTable(len(page.table_start)))
        page.table_start.append(self._block_count)
        page.table_end.append(self._block_count)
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
        block = self._block_count
        if table.cell != NONE:
            page.cell_end[table.cell] = block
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
        page.cell_start.append(block)
        page.cell_end.append(block)
        # This is `begin` written out, since a page can have a million cells.
        self._blocks += self.forced_kind or _CELL, 0, table.number, table.cell
        self._block_count = block + 1
        self.write(marks.BLOCK)

    def close_cell(self) -> None:
        """End the open cell or caption. Text before the next one belongs to what surrounds the table."""
        page, table = self.page, self.tables[-1]
        if table.cell == NONE and not table.in_caption:
            return
        if table.cell != NONE:
            page.cell_end[table.cell] = self._block_count
        table.cell, table.in_caption = NONE, False
        self._cell = page.table_parent[table.number]
        self._table = NONE if self._cell == NONE else page.cell_table[self._cell]
        self.flow()

    def close_row(self) -> None:
        self.close_cell()
        self.tables[-1].in_row = False

    def close_table(self) -> None:
        self.close_cell()
        self.page.table_end[self.tables.pop().number] = self._block_count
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
        self.page.field_start.append(self._block_count)
        self.flow()

    def close_field(self) -> None:
        self.close_all()
        self.page.field_end.append(self._block_count)
        self.forced_kind = None

    def marked_text(self) -> str:
        """Return all that was written. A reader may rewrite it before `finish`, if it keeps every BLOCK mark."""
        self.close_all()
        return "".join(self._parts)

    def finish(self, marked: str) -> Draft:
        if self._icon_labels and self.page.cell_table:
            marked = self._with_icon_labels(marked)
        notes: list[PointNote | None] = []
        if self._notes:
            pieces = _NOTE.split(marked)
            marked, numbers = marks.NOTE.join(pieces[::2]), [int((digits or "-1")[:9]) for digits in pieces[1::2]]
            # A string function may have cut or rewritten the digits.
            notes = [self._notes[number] if 0 <= number < len(self._notes) else None for number in numbers]
        if marks.RAISED in marked or marks.LOWERED in marked:
            marked = self._conventions.raised_text.write(marked)
        return Draft(self.page, marked, self._blocks, self._details, notes, self._classless)

    def _with_icon_labels(self, marked: str) -> str:
        """Give the cells that hold nothing but icons the alternative text of those icons."""

        def labelled(note: re.Match[str]) -> str:
            return f"{note[0]}{self._icon_labels.get(int((note[1] or '-1')[:9]), '')} "

        blocks = marked.split(marks.BLOCK)
        for first, stop in zip(self.page.cell_start, self.page.cell_end, strict=True):
            own = range(first + 1, min(stop + 1, len(blocks)))
            if all(_NO_TEXT.fullmatch(blocks[block]) for block in own):
                for block in own:
                    blocks[block] = _NOTE.sub(labelled, blocks[block])
        return marks.BLOCK.join(blocks)
