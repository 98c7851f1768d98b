"""Recognise a table that only arranges text, such as a list in columns, where no class says so."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable
from itertools import compress
from operator import lt

from wikimill.model.elements import Attributes
from wikimill.model.page import NONE, Block, Page

_BOX_STYLE = re.compile(
    r"float\s*:\s*right|(?:border|background(?:-color)?)\s*:\s*+(?!0|none|transparent|inherit)", re.I
)
_RUNNING = frozenset([Block.LIST_ITEM, Block.TERM, Block.INDENT, Block.QUOTE, Block.PREFORMATTED])
_MIN_PARAGRAPH_LENGTH = 200  # A cell with fewer characters may hold a value.
_MIN_RUNNING_SHARE = 0.6


def is_box(attributes: Attributes) -> bool:
    """Tell whether a table is ruled, coloured or set aside, as grids, notices and side boxes are."""
    return (
        (attributes.get("border") or "0") != "0"
        or "bgcolor" in attributes
        or attributes.get("align") == "right"
        or bool(_BOX_STYLE.search(attributes.get("style") or ""))
    )


def mark_layout(page: Page, classless: Iterable[tuple[int, bool]]) -> None:
    """Set `table_layout` for the tables that only arrange text. Each table comes with the result of `is_box`.

    A table with a header cell never counts. Any other counts if it holds a heading. It also counts if it is not a box
    and holds mostly lists and prose, or only other tables, or one filled cell and no image.
    """
    with_header = set(compress(page.cell_table, page.cell_header))
    boxes = {table: box for table, box in classless if table not in with_header}
    if not boxes:
        return
    running, total = dict.fromkeys(boxes, 0), dict.fromkeys(boxes, 0)
    first = bisect_left(page.block_start, page.table_start[min(boxes)])
    stop = bisect_left(page.block_start, max(map(page.table_end.__getitem__, boxes)))
    for block in compress(range(first, stop), map(boxes.__contains__, page.block_table[first:stop])):
        table, kind = page.block_table[block], page.block_kind[block]
        length = page.block_end[block] - page.block_start[block]
        if kind == Block.HEADING:
            page.table_layout[table] = True
        elif kind != Block.CAPTION:
            total[table] += length
            if kind in _RUNNING or (kind == Block.CELL and length >= _MIN_PARAGRAPH_LENGTH):
                running[table] += length
    filled = Counter(compress(page.cell_table, map(lt, page.cell_start, page.cell_end)))
    with_image = {page.cell_table[cell] for cell in page.image_cell if cell != NONE}
    for table, box in boxes.items():
        # Beside an image, a single cell is a caption or a notice.
        is_one_cell = filled[table] == 1 and table not in with_image
        if not box and (is_one_cell or running[table] >= _MIN_RUNNING_SHARE * total[table]):
            page.table_layout[table] = True
