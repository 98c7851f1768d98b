"""A table's rows as items: which column holds what, and which rows are only labels."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache

from wikimill.datasets.lists.items import Item, Span
from wikimill.datasets.lists.mapping import Place, Rules, Vocabulary
from wikimill.datasets.tables.grid import Grid
from wikimill.model.page import NONE

_DECORATION = re.compile(r"\([^()]*\)\n.*|\([^()]*\)|[.:*†]", re.S)
_NAMING_COLUMNS = {"works": ("title",), "awards": ("category", "award", "giver"), "people": ("name",)}
_MAX_CELL_LENGTH = 200  # in an item's source text
_MAX_LABEL_WORDS = 7  # of a row that spans the table; a longer one is a note


@lru_cache(maxsize=10_000)
def _header_key(header: str) -> str:
    return " ".join(_DECORATION.sub("", header.lower()).split())


class _Columns:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.of_role: dict[str, int] = {}
        self.of_case: dict[str, int] = {}  # columns such as "Director", which may hold yes or no
        self.naming_header = ""
        self._ranks: dict[str, int] = {}

    def read(self, headers: list[str]) -> None:
        for column, key in enumerate(map(_header_key, headers)):
            role, rank = self._rules.columns.get(key, ("", 0))
            if role and rank < self._ranks.get(role, rank + 1):
                self.of_role[role], self._ranks[role] = column, rank
                if role == "title":
                    self.naming_header = key
            elif not role and self._rules.reads_notes:
                self.of_case.update(dict.fromkeys(self._rules.roles(self._rules.in_heading(key)), column))


def table_items(
    text: str, grid: Grid, place: Place, vocabulary: Vocabulary, under: Callable[[Place, Span], Place]
) -> Iterator[Item | None]:
    """None for each row that has no column to name its thing."""
    assert place.rules
    starts, ends, is_header = grid.pieces.start, grid.pieces.end, grid.pieces.header
    rules, top, label = place.rules, place, None
    columns, in_header, naming = _Columns(rules), False, None
    for row in grid.slots:
        first = row[0]
        if len(row) > 1 and (first == row[-1] or (row[-1] == NONE and set(row) == {first, NONE} and is_header[first])):
            if len(text[starts[first] : ends[first]].split()) <= _MAX_LABEL_WORDS:
                label = starts[first], ends[first]
                place = under(top, label)
            continue
        is_header_row = is_header[first] and all(is_header[piece] or starts[piece] == ends[piece] for piece in row)
        if is_header_row or naming is None:
            headers = [text[starts[piece] : ends[piece]] for piece in row]
            if is_header_row or sum(_header_key(header) in rules.columns for header in headers) > 1:
                if not in_header:
                    columns = _Columns(rules)
                columns.read(headers)
                roles = _NAMING_COLUMNS[rules.domain.items]
                naming = next((columns.of_role[role] for role in roles if role in columns.of_role), None)
                in_header = True
                continue
        if in_header and columns.naming_header:
            named = rules.kinds(rules.in_notes(f"column {columns.naming_header}"))
            if not place.kinds:
                place = place._replace(kinds=named)
            elif named and "maker" in rules.domain.columns and set(named).isdisjoint(place.kinds):
                naming = None  # a table of singles also names their albums
        in_header = False
        if naming is None or place.rules is not rules:
            yield None
            continue
        cells = {role: (starts[row[column]], ends[row[column]]) for role, column in columns.of_role.items()}
        shown = [text[starts[piece] : ends[piece]][:_MAX_CELL_LENGTH] for piece in dict.fromkeys(row)]
        item = Item(
            (starts[row[naming]], ends[row[naming]]), " | ".join(filter(None, shown)), place, label, None, cells
        )
        if columns.of_case:
            item.marked = tuple(
                case
                for case, column in columns.of_case.items()
                if vocabulary.yes.fullmatch(text[starts[row[column]] : ends[row[column]]].lower())
            )
        yield item
