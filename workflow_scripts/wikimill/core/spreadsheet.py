"""RFC 4180 CSV in which page text stays text when a spreadsheet opens it."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from wikimill.core.files import atomic

_FORMULA_STARTS = frozenset("=+-@\t\r ")
_NUMBER = r"[-+] ?[$€£¥]?[\d.,][\d., ]*+(?:[eE][-+]?\d+)?"
_UNIT = r"[%‰]|(?:[^\W\d]|°)(?:[\w .,°%]|(?<=[^\W\d])/(?=[^\W\d]))*+"  # dBm, °C, km/h; no bracket and no operator
# Signs alone, one signed number with its unit, and indented text compute nothing.
_HARMLESS = re.compile(rf"[-+]+|{_NUMBER} ?(?:{_UNIT})?| +[^-+=@\s].*| *", re.S)


def guard(cell: str) -> str:
    """A cell that a spreadsheet would run as a formula gets a leading apostrophe."""
    return f"'{cell}" if cell[:1] in _FORMULA_STARTS and not _HARMLESS.fullmatch(cell) else cell


def to_csv(rows: Iterable[Sequence[object]]) -> str:
    buffer = io.StringIO()
    csv.writer(buffer).writerows([guard(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return buffer.getvalue()


def write_csv(path: Path, rows: Iterable[Sequence[object]]) -> None:
    with atomic(path) as partial:
        partial.write_bytes(to_csv(rows).encode())
