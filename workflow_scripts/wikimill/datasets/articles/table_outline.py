"""Sort a table's rows into titles, headers, bands and data, as a reader does.

A *title* spans the table above its header. A *band* spans it further down, and names the rows that follow, up to the
next band. Stacked header rows are read as one, column by column, and a table may change its header halfway.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from wikimill.datasets.tables.grid import Grid
from wikimill.model.page import NONE

Header = list[list[int]]  # For each column, this lists the pieces of the grid that name it, from the top down.

# An ordinary cell across the table with more characters than this is a remark on the row above.
_LONGEST_PLAIN_BAND = 80
_NUMBER = re.compile(r"[\d\s.,%+−–-]*\d[\d\s.,%]*")
# Spanning cells are not repeated if that would make a table's text more than this many times as long.
_MAX_GROWTH = 50


class DataRow(NamedTuple):
    number: int
    header: Header  # All the rows under one header share this object.
    band: tuple[int, ...]  # These are the pieces of the grid that hold the row's band.
    is_wide: bool  # A wide row is one cell across the table, so it belongs to no column.


class TableOutline:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self._text, self._is_header = grid.pieces.text, grid.pieces.header
        rows = grid.slots
        self._wide = list(map(self._is_wide, rows))
        top = self._wide.index(False) if False in self._wide else 0
        self.body_start = self._end_of_header(top)  # This is the first row under the header.
        self._header_rows = range(top, self.body_start)
        self.header = self._stacked(self._header_rows)
        # The last wide row above the header is a band, and not a title, if later bands stand in a like position.
        later = [row for row in range(self.body_start, len(rows) - 1) if self._wide[row] and self._heads(row)]
        has_band = top and later and (not self.header or any(self._is_header_row(row + 1) for row in later))
        self.titles = [row[0] for row in rows[: top - 1 if has_band else top]]
        self.first_band: tuple[int, ...] = (rows[top - 1][0],) if has_band else ()

    def repeats_spans(self) -> bool:
        """Tell whether spanning cells can be repeated in each place that they cover without bloating the table."""
        pieces = [piece for row in self.grid.slots for piece in row]
        written, repeated = (sum(map(len, map(self._text.__getitem__, each))) for each in (set(pieces), pieces))
        return repeated <= _MAX_GROWTH * written

    def data_rows(self) -> Iterator[DataRow]:
        """Yield the rows that are neither a header nor a band over other rows."""
        rows, wide = self.grid.slots, self._wide
        header, header_texts, band = self.header, self._texts(self._header_rows), self.first_band
        last_data = next(
            (row for row in reversed(range(len(rows))) if not wide[row] and not self._is_header_row(row)), -1
        )
        # Some tables make their bands of ordinary cells. Such a table has its first band at the top.
        has_plain_bands = any(wide[row] and not self._heads(row) for row in range(len(rows))[: self.body_start + 1])
        number, follows_band = self.body_start, False
        while number < len(rows):
            row, following, is_band = rows[number], number + 1, False
            if wide[number]:
                is_plain_band = has_plain_bands and len(self._text[row[0]]) <= _LONGEST_PLAIN_BAND
                is_band = number < last_data and (self._heads(number) or is_plain_band)
                if is_band:
                    band = (*band, row[0]) if follows_band else (row[0],)
                else:
                    yield DataRow(number, header, band if number < len(rows) - 1 else (), True)
            elif not self._is_header_row(number):
                yield DataRow(number, header, band, False)
            elif self._texts(range(number, following)) <= header_texts:  # The row only repeats the header.
                is_band = follows_band
            elif number < last_data and (follows_band or not self._has_number(row)):
                following = self._end_of_header(number)
                header, header_texts = self._stacked(range(number, following)), self._texts(range(number, following))
                band = band if follows_band else ()
            else:  # The row is a total. At the foot of the table it sums up all the bands, so it belongs to none.
                yield DataRow(number, header, band if number < last_data else (), False)
            number, follows_band = following, is_band

    def _is_wide(self, row: list[int]) -> bool:
        first = row[0]
        if len(row) < 2 or (row[1] != first and row[1] != NONE) or not self._text[first]:
            return False
        if row[1] == NONE and not self._is_header[first]:
            return False
        # Beside an empty cell, an ordinary one still belongs to its own columns.
        return all(piece in (first, NONE) or (self._is_header[first] and not self._text[piece]) for piece in row)

    def _heads(self, number: int) -> bool:
        return self._is_header[self.grid.slots[number][0]]

    def _is_header_row(self, number: int) -> bool:
        row, text, is_header = self.grid.slots[number], self._text, self._is_header
        if self._wide[number] or (text[row[-1]] and not is_header[row[-1]]):
            return False
        if any(text[piece] and not is_header[piece] for piece in row):
            return False
        # A row's own heading beside cells that are empty, or hold only pictures, is no header.
        return len(row) == 1 == is_header[row[0]] or any(map(is_header.__getitem__, row[1:]))

    def _has_number(self, row: list[int]) -> bool:
        return any(_NUMBER.fullmatch(self._text[piece]) for piece in row)

    def _end_of_header(self, start: int) -> int:
        rows, stop = self.grid.slots, start
        while stop < len(rows) and self._is_header_row(stop):
            above = rows[stop - 1]
            is_subdivision = len(set(above)) < len(above) or not set(above).isdisjoint(rows[stop])
            if stop > start and not is_subdivision and self._has_number(rows[stop]):
                break
            stop += 1
        # In a table of nothing but header cells, only the first row is the header.
        return min(stop, start + 1) if stop == len(rows) else stop

    def _stacked(self, numbers: range) -> Header:
        columns = zip(*self.grid.slots[numbers.start : numbers.stop], strict=True)
        # A name that is written twice, one above the other, is given once.
        return [
            list({self._text[piece]: piece for piece in column if self._text[piece]}.values()) for column in columns
        ]

    def _texts(self, numbers: range) -> set[tuple[str, ...]]:
        return {tuple(map(self._text.__getitem__, self.grid.slots[number])) for number in numbers}
