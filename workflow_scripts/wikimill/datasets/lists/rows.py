"""A table's rows: which are headers or labels, and which column holds what."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from wikimill.datasets.lists.items import Span
from wikimill.datasets.lists.mapping import Rules
from wikimill.datasets.tables.grid import Grid
from wikimill.model.page import NONE

_DECORATION = re.compile(r"\([^()]*\)\n.*|\([^()]*\)|[.:*†]", re.S)
_NAMING_COLUMNS = {"works": ("title",), "awards": ("category", "award", "giver")}
_MAX_CELL_LENGTH = 200  # in an item's source text
_MAX_READ_LENGTH = 2000  # of a cell, which is read again for each row that it spans
_MAX_COLUMNS = 40  # no thing is named further right
_MAX_HEADER_ROWS = 4
_MAX_LABEL_WORDS = 7  # of a row that spans the table; a longer one is a note
Headers = tuple[tuple[str, ...], ...]  # by row


class Row(NamedTuple):
    start: int
    cells: list[Span]
    text: str
    headers: Headers
    label: Span | None  # the last row above it that spans the table
    header_cell: int  # the first column that is marked as a header, or -1


@lru_cache(maxsize=10_000)
def header_key(header: str) -> str:
    return " ".join(_DECORATION.sub("", header.lower()).split())


def shown_headers(headers: Headers) -> str:
    return " | ".join(" ".join(" ".join(dict.fromkeys(column)).split()) for column in zip(*headers, strict=True))


def read_rows(grid: Grid, bold: set[Span], known_headers: frozenset[str]) -> Iterator[Row]:
    """Without header cells, the first row is a header if it is bold or has the words of one."""
    starts, ends, is_header, texts = grid.pieces.start, grid.pieces.end, grid.pieces.header, grid.pieces.text
    headers: Headers = ()
    label, in_header, is_first = None, False, True
    for whole in grid.slots:
        row, first = whole[:_MAX_COLUMNS], whole[0]
        if len(row) > 1 and (
            first == whole[-1] or (row[-1] == NONE and is_header[first] and set(row) == {first, NONE})
        ):
            if texts[first][:_MAX_CELL_LENGTH].count(" ") < _MAX_LABEL_WORDS:
                label = starts[first], ends[first]
            continue
        shown = tuple([texts[piece][:_MAX_CELL_LENGTH] for piece in row])
        if not any(shown):
            continue
        cells = [(starts[piece], min(ends[piece], starts[piece] + _MAX_READ_LENGTH)) for piece in row]
        marked = [is_header[piece] for piece in row]
        is_header_row = True in marked and all(mark or not text for mark, text in zip(marked, shown, strict=True))
        if is_first and not is_header_row and len(row) > 1:
            is_header_row = sum(header_key(text) in known_headers for text in shown) > 1 or all(
                cell in bold or not text for cell, text in zip(cells, shown, strict=True)
            )
        if not is_header_row and headers and all(shown[:2]) and shown[:2] == headers[0][:2] and len(row) > 1:
            continue  # the header again, at the foot
        if is_header_row:
            headers = (*headers[: _MAX_HEADER_ROWS - 1], shown) if in_header else (shown,)
        else:
            yield Row(
                max(cells)[0], cells, " | ".join(shown), headers, label, marked.index(True) if True in marked else -1
            )
        in_header, is_first = is_header_row, False


@dataclass
class Columns:
    """What a domain makes of a table's headers."""

    of_role: dict[str, int] = field(default_factory=dict)
    of_case: dict[str, int] = field(default_factory=dict)  # columns such as "Director", which may hold yes or no
    naming: int | None = None
    kinds: tuple[str, ...] = ()  # that the header of the titles names
    roles: tuple[str, ...] = ()  # that the header of the names does


@lru_cache(maxsize=2000)
def columns_of(rules: Rules, headers: Headers) -> Columns:
    columns = Columns()
    ranks: dict[str, int] = {}
    for row in headers:
        for column, key in enumerate(map(header_key, row)):
            role, rank = rules.columns.get(key, ("", 0))
            if role and rank < ranks.get(role, rank + 1):
                columns.of_role[role], ranks[role] = column, rank
                if role == "title":
                    columns.kinds = rules.kinds(rules.in_notes(f"column {key}"))
                elif role == "name":
                    columns.roles = rules.roles(rules.in_notes(f"column {key}"))
            elif not role and rules.reads_notes:
                columns.of_case.update(dict.fromkeys(rules.roles(rules.in_heading(key)), column))
    if columns.of_role.get("role") in columns.of_case.values():  # "Credited as", over "Director" and "Writer"
        del columns.of_role["role"]
    roles = _NAMING_COLUMNS.get(rules.domain.items, ("name",))
    columns.naming = next((columns.of_role[role] for role in roles if role in columns.of_role), None)
    return columns
