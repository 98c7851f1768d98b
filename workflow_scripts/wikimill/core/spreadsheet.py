"""RFC 4180 CSV in which page text stays text when a spreadsheet opens it."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from wikimill.core.files import atomic

_FORMULA_STARTS = frozenset("=+-@\t\r ")
_NUMBER = r"[-+] ?[$€£¥]?[\d.,][\d., ]*+(?:[eE][-+]?\d+)?"
# This takes dBm, °C and km/h, but no bracket or operator.
_UNIT = r"[%‰]|(?:[^\W\d]|°)(?:[\w .,°%]|(?<=[^\W\d])/(?=[^\W\d]))*+"
# Signs alone, one signed number with its unit, and indented text compute nothing.
_HARMLESS = re.compile(rf"[-+]+|{_NUMBER} ?(?:{_UNIT})?| +[^-+=@\s].*| *", re.S)
# A program that expects semicolons begins a cell at each of them, and a row at each line break, quoted or not.
_AFTER_SEPARATOR = re.compile(r'([;\t\r\n][" ]*+)([-+=@][^;\t\r\n]*+)')


def _inert(field: str) -> str:
    return f"'{field}" if field[:1] in _FORMULA_STARTS and not _HARMLESS.fullmatch(field) else field


def guard(cell: str) -> str:
    """Put an apostrophe before whatever a spreadsheet would run as a formula."""
    cell = _inert(cell)
    if ";" in cell or not cell.isprintable():
        return _AFTER_SEPARATOR.sub(lambda found: found[1] + _inert(found[2]), cell)
    return cell


def to_csv(rows: Iterable[Sequence[object]]) -> str:
    buffer = io.StringIO()
    csv.writer(buffer).writerows([guard(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return buffer.getvalue()


def write_csv(path: Path, rows: Iterable[Sequence[object]]) -> None:
    with atomic(path) as partial:
        partial.write_bytes(to_csv(rows).encode())
