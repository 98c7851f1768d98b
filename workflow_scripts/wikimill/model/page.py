"""The page model: one visible string, and flat columns of spans over it.

Both readers produce it and every dataset consumes it. Columns that share a prefix are parallel lists, in text order.
Offsets are Unicode code points, end exclusive.
"""

import re
from bisect import bisect_left
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import pairwise
from pathlib import Path
from typing import Literal

from wikimill.model.sections import MAX_HEADING_LENGTH, Section, Sections

PageKind = Literal["article", "list", "disambiguation"]
NONE = -1

# A numbered list item's detail is this sign and the number that the page shows. Older releases give no number.
NUMBERED = "#"
OFF_EARTH = "off-earth"  # This stands for a position on the Moon or another planet.


class Block(IntEnum):
    PARAGRAPH = 0
    HEADING = 1  # Its level is 1 to 6.
    LIST_ITEM = 2  # Its level is its depth, from 1.
    TERM = 3  # It is written with `;` or <dt>.
    INDENT = 4  # It is written with `:` or <dd>.
    QUOTE = 5
    PREFORMATTED = 6
    CAPTION = 7  # This is the caption of an image.
    CELL = 8  # This is running text in a table cell. A list in a cell is made of list items.
    TABLE_CAPTION = 9
    REFERENCES = 10  # This empty block marks where the page prints its footnotes.
    FOOTNOTE = 11  # These follow the body, and only with `parse.footnotes`.
    FIELD = 12  # This is an infobox value. These follow the body too.


_HEADING = re.compile(bytes([Block.HEADING]))
_AFTER_THE_BODY = bytes([Block.FOOTNOTE, Block.FIELD])


@dataclass(frozen=True, slots=True)
class PageOrigin:
    """Where a page came from, which the Python API needs when a user hands the page back to it."""

    language: str
    folder: Path | None = None  # This is the wiki's results folder.
    columns: frozenset[str] | None = None  # These columns were read. None means that all were.
    wiki: str = ""  # It is empty for the language's Wikipedia.
    base: str = ""  # This is the URL of that wiki's main page.


@dataclass(slots=True)
class Page:
    id: int = 0
    revision: int = 0
    timestamp: str = ""
    namespace: int = 0
    title: str = ""  # It is written with spaces.
    kind: PageKind = "article"
    wikidata: str = ""
    short_description: str = ""
    categories: list[str] = field(default_factory=list)  # They are written without the namespace.
    position: str = ""  # It is `latitude;longitude` if the page states coordinates as its own.

    # Blocks are joined by one "\n", which inside a block stands for a line break.
    text: str = ""
    block_kind: list[int] = field(default_factory=list)
    block_level: list[int] = field(default_factory=list)
    block_table: list[int] = field(default_factory=list)  # This is the innermost table around the block, or NONE.
    block_start: list[int] = field(default_factory=list)
    block_end: list[int] = field(default_factory=list)

    # These are the links to articles. Their titles have underscores.
    link_start: list[int] = field(default_factory=list)
    link_end: list[int] = field(default_factory=list)
    link_target: list[str] = field(default_factory=list)  # This is the title as it is linked, normalised.
    link_fragment: list[str] = field(default_factory=list)
    link_resolved: list[str] = field(default_factory=list)  # This is the title after redirects.
    # This is the resolved page's id, or a negative `titles.Missing` code.
    link_page: list[int] = field(default_factory=list)

    external_start: list[int] = field(default_factory=list)
    external_end: list[int] = field(default_factory=list)
    external_url: list[str] = field(default_factory=list)
    italic_start: list[int] = field(default_factory=list)
    italic_end: list[int] = field(default_factory=list)
    bold_start: list[int] = field(default_factory=list)
    bold_end: list[int] = field(default_factory=list)
    formula_start: list[int] = field(default_factory=list)
    formula_end: list[int] = field(default_factory=list)
    # These cover the form that `text` has: the ²³ of 10²³, the ^(iπ) of e^(iπ), the nd of 2nd.
    raised_start: list[int] = field(default_factory=list)
    raised_end: list[int] = field(default_factory=list)
    lowered_start: list[int] = field(default_factory=list)
    lowered_end: list[int] = field(default_factory=list)

    # The following things have a place but no width. Each lies in a block: block_start <= at <= block_end, if the block
    # has text.
    image_at: list[int] = field(default_factory=list)
    image_cell: list[int] = field(default_factory=list)  # This is the innermost cell around the image, or NONE.
    image_source: list[str] = field(default_factory=list)  # Each is a URL.
    citation_at: list[int] = field(default_factory=list)  # These are the citation templates outside footnotes.
    citation_fields: list[str] = field(default_factory=list)  # Each is JSON with the keys of `CITATION_FIELDS`.
    # A template should have given words at each of these places, and did not.
    hole_at: list[int] = field(default_factory=list)
    hole_cell: list[int] = field(default_factory=list)
    hole_template: list[str] = field(default_factory=list)
    # Each is a kind, with details after a colon. Pages that 0.1.0 stored have none.
    hole_reason: list[str] = field(default_factory=list)

    # A cell's span holds the tables nested in it. Spans are as written, clamped as browsers clamp them.
    table_start: list[int] = field(default_factory=list)
    table_end: list[int] = field(default_factory=list)
    table_class: list[str] = field(default_factory=list)
    # Such a table only arranges what it holds, as the columns of a list do.
    table_layout: list[bool] = field(default_factory=list)
    table_parent: list[int] = field(default_factory=list)  # This is the cell that holds the table, or NONE.
    cell_table: list[int] = field(default_factory=list)
    cell_row: list[int] = field(default_factory=list)
    cell_rowspan: list[int] = field(default_factory=list)
    cell_colspan: list[int] = field(default_factory=list)
    cell_header: list[bool] = field(default_factory=list)
    cell_start: list[int] = field(default_factory=list)
    cell_end: list[int] = field(default_factory=list)

    infobox_name: list[str] = field(default_factory=list)  # This is the template's name after redirects, with spaces.
    infobox_hole_at: list[int] = field(default_factory=list)  # These are the holes in the values of infoboxes.
    field_infobox: list[int] = field(default_factory=list)
    field_name: list[str] = field(default_factory=list)
    field_start: list[int] = field(default_factory=list)
    field_end: list[int] = field(default_factory=list)
    # These are what fields state for machines: an ISO 8601 date, `latitude;longitude` or OFF_EARTH. A field may state
    # several.
    stated_field: list[int] = field(default_factory=list)
    stated_value: list[str] = field(default_factory=list)

    code_start: list[int] = field(default_factory=list)  # These spans are code within a line.
    code_end: list[int] = field(default_factory=list)
    struck_start: list[int] = field(default_factory=list)
    struck_end: list[int] = field(default_factory=list)
    displayed_start: list[int] = field(default_factory=list)  # These formulas ask for a line of their own.
    displayed_end: list[int] = field(default_factory=list)
    chemistry_start: list[int] = field(default_factory=list)  # These formulas are written in mhchem.
    chemistry_end: list[int] = field(default_factory=list)
    # A few blocks have a detail: NUMBERED for a list item, a code block's language, a rendered heading's anchor.
    detail_at: list[int] = field(default_factory=list)  # This is the start of the block.
    detail_value: list[str] = field(default_factory=list)

    footnote_at: list[int] = field(default_factory=list)  # A footnote's sign stands at each of these.
    footnote_note: list[int] = field(default_factory=list)
    # Each <ref> is kept as it is written, and is not read until `readers.citations` is asked for it.
    note_attributes: list[str] = field(default_factory=list)
    note_markup: list[str] = field(default_factory=list)
    # This is the call or the HTML of each work in the page's lists. Short citations are looked up here.
    work_markup: list[str] = field(default_factory=list)

    # The Python API sets this, and it is not stored.
    origin: PageOrigin | None = field(default=None, compare=False, repr=False)

    def block_text(self, block: int) -> str:
        return self.text[self.block_start[block] : self.block_end[block]]

    def links_in(self, start: int, end: int) -> range:
        """Return the indexes of the links that begin in text[start:end]."""
        return range(bisect_left(self.link_start, start), bisect_left(self.link_start, end))

    def sections(self) -> Sections:
        """Return the lead and every section. Footnotes and infobox values follow the body, and are in none."""
        kinds = bytes(self.block_kind)  # Bytes can be searched quickly.
        body_end = len(kinds.rstrip(_AFTER_THE_BODY))
        edges = [*map(re.Match.start, _HEADING.finditer(kinds)), body_end]
        found = Sections([Section("", 0, 0, range(edges[0]), range(edges[0]))])
        around: Section | None = None
        for block, following in pairwise(edges):
            level = self.block_level[block]
            while around and around.level >= level:
                around.blocks, around = range(around.blocks.start, block), around.parent
            blocks, body = range(block, body_end), range(block + 1, following)
            heading = self.block_text(block)[:MAX_HEADING_LENGTH]
            found.append(around := Section(heading, level, self.block_start[block], blocks, body, around))
        return found

    def infoboxes(self) -> list[tuple[str, dict[str, str]]]:
        """Return each infobox's name and visible parameter values."""
        boxes: list[tuple[str, dict[str, str]]] = [(name, {}) for name in self.infobox_name]
        fields = zip(self.field_infobox, self.field_name, self.field_start, self.field_end, strict=True)
        for box, name, start, end in fields:
            boxes[box][1][name] = self.text[start:end]
        return boxes


# A citation may have these keys. Values are visible text, `authors` and `editors` are lists of names, and `type` is
# book, journal, web, news, media or other. `container` is the journal, site or collection.
CITATION_FIELDS = ("type", "title", "chapter", "container", "authors", "editors", "year", "isbn", "publisher")
