"""Read a table's rows: which are headers or labels, and which column holds what."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from wikimill.datasets.lists.items import Span
from wikimill.datasets.lists.mapping import Cases, DomainRules
from wikimill.datasets.tables.grid import Grid
from wikimill.model.page import NONE

_DECORATION = re.compile(r"\([^()]*\)\n.*|\([^()]*\)|[.:*†]", re.S)
_NAMING_COLUMNS = {"works": ("title",), "awards": ("category", "award", "giver")}
_MAX_SHOWN_LENGTH = 200
_MAX_READ_LENGTH = 2000  # A cell is read again for each row that it spans.
_MAX_COLUMNS = 40
_MAX_HEADER_ROWS = 4
_MAX_LABEL_WORDS = 7  # A longer row that spans the table is a note.
HeaderRows = tuple[tuple[str, ...], ...]


class ListedRow(NamedTuple):
    start: int
    cells: list[Span]
    text: str
    headers: HeaderRows
    label: Span | None  # It is the last row above this one that spans the table.
    header_cell: int  # It is the first column that is marked as a header, or -1.


class ColumnRoles(NamedTuple):
    """This is what a domain makes of a table's headers."""

    naming: int
    of_role: dict[str, int]
    of_case: list[tuple[str, int]]  # A column such as "Director" may hold yes or no.
    kinds: Cases  # The header of the naming column selects these kinds and roles.
    roles: Cases
    may_name_others: bool  # The domain's tables also have columns for related works.


@lru_cache(maxsize=10_000)
def header_key(header: str) -> str:
    return " ".join(_DECORATION.sub("", header.lower()).split())


@lru_cache(maxsize=2000)
def shown_headers(headers: HeaderRows) -> str:
    return " | ".join(" ".join(" ".join(dict.fromkeys(column)).split()) for column in zip(*headers, strict=True))


def read_rows(grid: Grid, bold: set[Span], known_headers: frozenset[str]) -> Iterator[ListedRow]:
    """Yield the rows of data. A first row with no header cells is a header if it is bold or has known words."""
    starts, ends, is_header, texts = grid.pieces.start, grid.pieces.end, grid.pieces.header, grid.pieces.text
    headers: HeaderRows = ()
    label, in_header, is_first = None, False, True
    for whole in grid.slots:
        row, first = whole[:_MAX_COLUMNS], whole[0]
        is_lone_header = row[-1] == NONE and is_header[first] and set(row) == {first, NONE}
        if len(row) > 1 and (first == whole[-1] or is_lone_header):
            if texts[first][:_MAX_SHOWN_LENGTH].count(" ") < _MAX_LABEL_WORDS:
                label = starts[first], ends[first]
            continue
        shown = tuple([texts[piece][:_MAX_SHOWN_LENGTH] for piece in row])
        if not any(shown):
            continue
        cells = [(starts[piece], ends[piece]) for piece in row]
        if max(cells)[1] - min(cells)[0] > _MAX_READ_LENGTH:
            cells = [(start, min(end, start + _MAX_READ_LENGTH)) for start, end in cells]
        marked = [is_header[piece] for piece in row]
        is_header_row = True in marked and all(mark or not text for mark, text in zip(marked, shown, strict=True))
        if is_first and not is_header_row and len(row) > 1:
            is_header_row = sum(header_key(text) in known_headers for text in shown) > 1 or all(
                cell in bold or not text for cell, text in zip(cells, shown, strict=True)
            )
        if is_header_row:
            headers = (*headers[: _MAX_HEADER_ROWS - 1], shown) if in_header else (shown,)
        elif not headers or shown[:2] != headers[0][:2] or not all(shown[:2]):  # The foot may repeat the header.
            header_cell = marked.index(True) if True in marked else -1
            yield ListedRow(max(cells)[0], cells, " | ".join(shown), headers, label, header_cell)
        in_header, is_first = is_header_row, False


@lru_cache(maxsize=2000)
def columns_of(rules: DomainRules, headers: HeaderRows) -> ColumnRoles | None:
    """Return None if no header is that of the column that names the things."""
    of_role: dict[str, int] = {}
    of_case: list[tuple[str, int]] = []
    best: dict[str, tuple[int, str]] = {}
    for row in headers:
        for column, key in enumerate(map(header_key, row)):
            role, rank = rules.columns.get(key, ("", 0))
            if not role:
                # An "Assistant director" column does not stand for the director.
                of_case += [(case, column) for case in rules.in_heading.roles(rules.other_role.sub("", key))]
            elif role not in best or rank < best[role][0]:
                of_role[role], best[role] = column, (rank, key)
    if of_role.get("role") in [column for _, column in of_case]:
        del of_role["role"]  # "Credited as" may stand over "Director" and "Writer".
    for role in _NAMING_COLUMNS.get(rules.domain.items, ("name",)):
        if role in of_role:
            note = f"column {best[role][1]}"
            kinds, roles = rules.in_notes.kinds(note), rules.in_notes.roles(note)
            return ColumnRoles(of_role[role], of_role, of_case, kinds, roles, "maker" in rules.domain.columns)
    return None
