"""Make fields for the infoboxes whose facts stand in table rows, and not in the arguments of one call.

A sectioned infobox, such as a Chembox, is handed ready-made rows as an argument. A hand-written one is a table in the
page. In both, a row's first cell names the field and the rest is its value.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from wikimill.model import marks
from wikimill.model.page import NONE, Page
from wikimill.readers.furniture import Furniture, Kind
from wikimill.readers.wikitext.templates.plain import visible

_ROW_START = re.compile(rf"(?:\A|\n)[ \t{marks.NOTHING}]*+\|-.*|<tr\b[^<>]*+>")
_TABLE_START = re.compile(r"\{\||<table\b")
_TABLE_TAGS = re.compile(r"</t[dhr]\s*>|</?table\b[^<>]*+>|^[ \t]*+(?:\{\|.*|\|\})", re.M)
# This matches the start of a cell with its attributes. The groups tell whether it is a header cell.
_CELL_START = re.compile(r"<t([dh])\b[^<>]*+>|(?:\n[ \t]*+([|!])|\|\||!!)(?:[^\n|\[<]*+\|(?!\|))?")
_SHORTEST_TELLING_VALUE = 4  # A value of fewer characters, such as "yes", could be in any row by chance.
_LABEL_DECORATION = "•: "


def with_rows_as_fields(
    values: Mapping[str, str], later_boxes: Sequence[tuple[str, Mapping[str, str]]]
) -> Iterator[tuple[str, str]]:
    """Yield the names and expanded values of a call's fields. `later_boxes` include those embedded in it."""
    for name, value in values.items():
        row = ("|-" in value or "<tr" in value) and _ROW_START.search(value)
        if not row or _TABLE_START.search(value, 0, row.start()):
            yield name, value
        elif not _shows_one_of(value, later_boxes):  # An embedded infobox has fields of its own.
            yield from _fields_of_rows(name, value)


def _shows_one_of(rows: str, boxes: Sequence[tuple[str, Mapping[str, str]]]) -> bool:
    return any(len(value) >= _SHORTEST_TELLING_VALUE and value in rows for _, box in boxes for value in box.values())


def _fields_of_rows(name: str, markup: str) -> Iterator[tuple[str, str]]:
    """Yield a field for each labelled row. Rows without a label stay under `name`, except for headings."""
    before, *rows = _ROW_START.split(markup)
    unlabelled = [] if "</th" in before else [_TABLE_TAGS.sub("", before)]
    labelled = []
    for row in rows:
        pieces = _CELL_START.split(_TABLE_TAGS.sub("", row))
        cells = [cell.strip() for cell in pieces[3::3]]
        if len(cells) > 1 and (label := _label(cells[0])):
            labelled.append((label, "<br>".join(cells[1:])))
        elif cells and pieces[1] != "h" and pieces[2] != "!":
            unlabelled += cells
    if value := "\n\n".join(unlabelled).strip():
        yield name, value
    yield from labelled


def _label(markup: str) -> str:
    return visible(markup.replace("<br", " <br").replace(marks.BREAK, " ")).strip(_LABEL_DECORATION)


def add_written_infoboxes(page: Page, marked: str, furniture: Furniture) -> None:
    """Give a field to each row of two cells in a table of an infobox's class. The box is named by its classes.

    `page` is a draft, whose spans count the blocks of `marked`. A field shares its cell's text, so links count once.
    """
    body_end = page.field_start[0] if page.field_start else marked.count(marks.BLOCK)
    box_of: dict[int, int] = {}  # This maps a table to the outermost infobox that it is in.
    for table, (classes, cell) in enumerate(zip(page.table_class, page.table_parent, strict=True)):
        if cell != NONE and page.cell_table[cell] in box_of:
            box_of[table] = box_of[page.cell_table[cell]]
        elif page.table_start[table] < body_end and furniture.of_classes(classes) is Kind.INFOBOX:
            box_of[table] = table
    if not box_of:
        return
    rows = defaultdict(list)
    for cell, (table, row) in enumerate(zip(page.cell_table, page.cell_row, strict=True)):
        if table in box_of:
            rows[table, row].append(cell)
    blocks, holders, last_box = marked.split(marks.BLOCK)[1:], set(page.table_parent), NONE
    for (table, _), cells in rows.items():
        if len(cells) != 2 or page.cell_header[cells[1]] or not holders.isdisjoint(cells):
            continue
        if label := _label(" ".join(blocks[page.cell_start[cells[0]] : page.cell_end[cells[0]]])):
            if box_of[table] != last_box:
                page.infobox_name.append(page.table_class[last_box := box_of[table]])
            page.field_infobox.append(len(page.infobox_name) - 1)
            page.field_name.append(label)
            page.field_start.append(page.cell_start[cells[1]])
            page.field_end.append(page.cell_end[cells[1]])
