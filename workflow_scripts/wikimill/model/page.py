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

NUMBERED = "#"  # a list item's detail, followed by the number that the page shows. Older releases give no number
OFF_EARTH = "off-earth"  # stands for a position on the Moon or another planet


class Block(IntEnum):
    PARAGRAPH = 0
    HEADING = 1  # level: 1 to 6
    LIST_ITEM = 2  # level: depth, from 1
    TERM = 3  # `;` or <dt>
    INDENT = 4  # `:` or <dd>
    QUOTE = 5
    PREFORMATTED = 6
    CAPTION = 7  # of an image
    CELL = 8  # running text in a table cell; a list in a cell is made of list items
    TABLE_CAPTION = 9
    REFERENCES = 10  # empty: the place where the page prints its footnotes
    FOOTNOTE = 11  # after the body, and only with `parse.footnotes`
    FIELD = 12  # an infobox value, after the body


_HEADING = re.compile(bytes([Block.HEADING]))
_AFTER_THE_BODY = bytes([Block.FOOTNOTE, Block.FIELD])


@dataclass(frozen=True, slots=True)
class PageOrigin:
    """What a page that was handed to a user must remember of where it came from."""

    language: str
    folder: Path | None = None  # the wiki's results
    columns: frozenset[str] | None = None  # those that were read, unless all were
    wiki: str = ""  # unless it is the language's Wikipedia
    base: str = ""  # the URL of that wiki's main page


@dataclass(slots=True)
class Page:
    id: int = 0
    revision: int = 0
    timestamp: str = ""
    namespace: int = 0
    title: str = ""  # with spaces
    kind: PageKind = "article"
    wikidata: str = ""
    short_description: str = ""
    categories: list[str] = field(default_factory=list)  # without the namespace
    position: str = ""  # `latitude;longitude`, if the page states coordinates as its own

    # Blocks are joined by one "\n", which inside a block stands for a line break.
    text: str = ""
    block_kind: list[int] = field(default_factory=list)
    block_level: list[int] = field(default_factory=list)
    block_table: list[int] = field(default_factory=list)  # the innermost table around the block, or NONE
    block_start: list[int] = field(default_factory=list)
    block_end: list[int] = field(default_factory=list)

    # Links to articles. Titles have underscores.
    link_start: list[int] = field(default_factory=list)
    link_end: list[int] = field(default_factory=list)
    link_target: list[str] = field(default_factory=list)  # as linked, normalised
    link_fragment: list[str] = field(default_factory=list)
    link_resolved: list[str] = field(default_factory=list)  # after redirects
    link_page: list[int] = field(
        default_factory=list
    )  # the resolved page's id, or a `titles.Missing` code, which is negative

    external_start: list[int] = field(default_factory=list)
    external_end: list[int] = field(default_factory=list)
    external_url: list[str] = field(default_factory=list)
    italic_start: list[int] = field(default_factory=list)
    italic_end: list[int] = field(default_factory=list)
    bold_start: list[int] = field(default_factory=list)
    bold_end: list[int] = field(default_factory=list)
    formula_start: list[int] = field(default_factory=list)
    formula_end: list[int] = field(default_factory=list)
    # As written in `text`: the ²³ of 10²³, the ^(iπ) of e^(iπ), the nd of 2nd.
    raised_start: list[int] = field(default_factory=list)
    raised_end: list[int] = field(default_factory=list)
    lowered_start: list[int] = field(default_factory=list)
    lowered_end: list[int] = field(default_factory=list)

    # Things with a place but no width. Each lies in a block: block_start <= at <= block_end, if the block has text.
    image_at: list[int] = field(default_factory=list)
    image_cell: list[int] = field(default_factory=list)  # the innermost cell around it, or NONE
    image_source: list[str] = field(default_factory=list)  # a URL
    citation_at: list[int] = field(default_factory=list)  # citation templates outside footnotes
    citation_fields: list[str] = field(default_factory=list)  # JSON, see `CITATION_FIELDS`
    hole_at: list[int] = field(default_factory=list)  # templates that should have given words here and did not
    hole_cell: list[int] = field(default_factory=list)
    hole_template: list[str] = field(default_factory=list)
    hole_reason: list[str] = field(default_factory=list)  # a kind, and details after a colon. Empty from 0.1.0

    # A cell's span holds the tables nested in it. Spans are as written, clamped as browsers clamp them.
    table_start: list[int] = field(default_factory=list)
    table_end: list[int] = field(default_factory=list)
    table_class: list[str] = field(default_factory=list)
    table_layout: list[bool] = field(default_factory=list)  # only arranges what it holds, as columns of a list do
    table_parent: list[int] = field(default_factory=list)  # the cell that holds it, or NONE
    cell_table: list[int] = field(default_factory=list)
    cell_row: list[int] = field(default_factory=list)
    cell_rowspan: list[int] = field(default_factory=list)
    cell_colspan: list[int] = field(default_factory=list)
    cell_header: list[bool] = field(default_factory=list)
    cell_start: list[int] = field(default_factory=list)
    cell_end: list[int] = field(default_factory=list)

    infobox_name: list[str] = field(default_factory=list)  # the template's name, with spaces, after template redirects
    infobox_hole_at: list[int] = field(default_factory=list)  # as `hole_at`, for the values of infoboxes
    field_infobox: list[int] = field(default_factory=list)
    field_name: list[str] = field(default_factory=list)
    field_start: list[int] = field(default_factory=list)
    field_end: list[int] = field(default_factory=list)
    # What a field states for machines: an ISO 8601 date, `latitude;longitude` or OFF_EARTH. A field may state several.
    stated_field: list[int] = field(default_factory=list)
    stated_value: list[str] = field(default_factory=list)

    code_start: list[int] = field(default_factory=list)  # code within a line
    code_end: list[int] = field(default_factory=list)
    struck_start: list[int] = field(default_factory=list)
    struck_end: list[int] = field(default_factory=list)
    displayed_start: list[int] = field(default_factory=list)  # the formulas that ask for a line of their own
    displayed_end: list[int] = field(default_factory=list)
    chemistry_start: list[int] = field(default_factory=list)  # the formulas that are written in mhchem
    chemistry_end: list[int] = field(default_factory=list)
    # What a few blocks have besides: NUMBERED for a list item, a code block's language, a rendered heading's anchor.
    detail_at: list[int] = field(default_factory=list)  # the block's start
    detail_value: list[str] = field(default_factory=list)

    footnote_at: list[int] = field(default_factory=list)  # where a footnote's sign stands
    footnote_note: list[int] = field(default_factory=list)
    # Each <ref> as written, left unread until `readers.citations` is asked for it.
    note_attributes: list[str] = field(default_factory=list)
    note_markup: list[str] = field(default_factory=list)
    # The call or the HTML of each work in the page's lists, in which a short citation is looked up.
    work_markup: list[str] = field(default_factory=list)

    origin: PageOrigin | None = field(default=None, compare=False, repr=False)  # set by the Python API, and not stored

    def block_text(self, block: int) -> str:
        return self.text[self.block_start[block] : self.block_end[block]]

    def links_in(self, start: int, end: int) -> range:
        """Indexes of the links that begin in text[start:end]."""
        return range(bisect_left(self.link_start, start), bisect_left(self.link_start, end))

    def sections(self) -> Sections:
        """The lead and every section. Footnotes and infobox values follow the body, and are in none."""
        kinds = bytes(self.block_kind)  # which can be searched quickly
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
        """Each infobox's name and visible parameter values."""
        boxes: list[tuple[str, dict[str, str]]] = [(name, {}) for name in self.infobox_name]
        fields = zip(self.field_infobox, self.field_name, self.field_start, self.field_end, strict=True)
        for box, name, start, end in fields:
            boxes[box][1][name] = self.text[start:end]
        return boxes


# The keys that a citation may have. Values are visible text, `authors` and `editors` are lists of names,
# and `type` is book, journal, web, news, media or other. `container` is the journal, site or collection.
CITATION_FIELDS = ("type", "title", "chapter", "container", "authors", "editors", "year", "isbn", "publisher")
