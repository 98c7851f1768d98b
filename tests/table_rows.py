"""Look for each row of a page's tables in its passages, under its own header, band and spanning cells.

It reads the bare grid, and shares no code with the passages' own reading of a table. Texts are compared by their
letters and digits.
"""

import re

from wikimill.model.page import NONE

COMPARED = 12  # letters and digits at the start of a cell that may have been cut


def letters(text):
    return "".join(re.findall(r"[^\W_]+", text))


def rows_of(grid):
    """Return each data row's cells, the headers that may be its own, its band, and all the table's bands."""
    text, is_header = [letters(each) for each in grid.pieces.text], grid.pieces.header
    headers, run, band, bands, rows = [], [], "", set(), []
    for number, row in enumerate(grid.slots):
        filled = [piece for piece in row if grid.pieces.text[piece]]
        is_alone = len(row) > 1 and set(filled) == {row[0]} and (is_header[row[0]] or set(row) <= {row[0], NONE})
        if is_alone and (row[1] == row[0] or (row[1] == NONE and is_header[row[0]])):
            run = []
            if is_header[row[0]]:
                band = text[row[0]]
                bands.update([band] if headers and band else [])
        elif all(is_header[piece] for piece in filled) and any(is_header[piece] for piece in row[1:] or row):
            # A row of header cells may be a header or a total, so each reading is allowed.
            run.append(row)
            columns = zip(*run, strict=True)
            headers.append(["".join(dict.fromkeys(text[piece] for piece in column)) for column in columns])
            if len(headers) > len(run) and rows and rows[-1][2] == band:
                band = ""
        elif any(text[piece] and not is_copy for piece, is_copy in zip(row, grid.copies[number], strict=True)):
            rows.append(([text[piece] for piece in row], headers.copy(), band))
            run = []
    return [(*row, bands) for row in rows]


def faults(grid, passages):
    """Yield the fault of each row, or "" for none, and its cells. `passages` are the texts of those of its section."""
    lines = [[letters(line) for line in passage.split("\n")] for passage in passages]
    for cells, headers, band, bands in rows_of(grid):
        once = [cell for column, cell in enumerate(cells) if not column or cell != cells[column - 1]]
        whole = re.compile("".join(f"(?:{cell})+" for cell in once if cell))
        places = [
            own[:at] for own in lines for at, line in enumerate(own) if once[-1] in line and whole.fullmatch(line)
        ]
        wanted = {"".join(header) for header in headers}
        headed = [above for above in places if not any(wanted) or wanted.intersection(above)]
        found = [headed] if headed else list(_named_cells(cells, headers, lines))
        if not all(found):
            yield "header" if places else "cells", cells
        elif not all(any(_is_under(band, bands, above) for above in each) for each in found):
            yield "band", cells
        else:
            yield "", cells


def _named_cells(cells, headers, lines):
    """For each cell of a row that was too long for its header, what stands above the lines that name it."""
    opening = next(filter(None, cells))[:COMPARED]
    own_lines = [(own[:at], line) for own in lines for at, line in enumerate(own) if opening in line]
    for column, cell in enumerate(cells):
        if cell and (not column or cell != cells[column - 1]):
            named = {header[column] + cell[:COMPARED] for header in headers} or {cell[:COMPARED]}
            yield [above for above, line in own_lines if any(each in line for each in named)]


def _is_under(band, bands, above):
    if not band:
        return True
    nearest = next((line for line in reversed(above) if line in bands or band[:COMPARED] in line), "")
    return band[:COMPARED] in nearest and (nearest == band or nearest not in bands)
