"""Give tables the first and last lines that they lack, because an editor forgot one or an unknown template held it.

Most pages have as many starts as ends, and are left alone. In the others, each open table notes its pause: the first
line since its last row that could lie outside it. If another row follows, the table goes on. If the page ends first,
the table is closed at its pause. A row that follows an unknown template outside any table opens one.
"""

import re
from dataclasses import dataclass, field

from wikimill.model import marks
from wikimill.readers.wikitext.tables import TABLE_START
from wikimill.readers.wikitext.tags import block_tag

_HTML_TABLE = re.compile(f"{marks.TAG}(/?)table")
_HTML_ROW = re.compile(f"{marks.TAG}/?t[rdh]")
_ROW_AFTER_UNKNOWN = re.compile(rf"{marks.HOLE}[\s{marks.UNSEEN}]*?\n[ \t]*+[|!]")
_UNKNOWN_ALONE = re.compile(rf"(?:[\s{marks.UNSEEN}]*+{marks.NOTE}[0-9]*+{marks.NOTE_END}{marks.HOLE})++\s*+")


@dataclass(slots=True)
class _Table:
    end: str  # This line closes the table.
    # These say what has come since the table's last row. `pause` is the first line that could be outside the table.
    pause: int | None = None
    met_unknown: bool = False
    met_heading: bool = False
    # At each of these, the table paused for a new section and went on. If it is never closed, those sections are
    # outside it.
    gaps: list[tuple[int, int]] = field(default_factory=list)

    def go_on(self, line: int) -> None:
        if self.met_heading and self.pause is not None:
            self.gaps.append((self.pause, line))
        self.pause, self.met_unknown, self.met_heading = None, False, False


def mend_tables(text: str) -> str:
    html_edges = _HTML_TABLE.findall(text) if marks.TAG in text else []
    is_even = _count(text, "{|") == _count(text, "\n|}", "}") and len(html_edges) <= 2 * html_edges.count("/")
    if is_even and not (marks.HOLE in text and _ROW_AFTER_UNKNOWN.search(text)):
        return text
    lines = text.split("\n")
    for number, missing in reversed(_missing_lines(lines)):
        lines[number] = f"{missing}\n{lines[number]}"
    return "\n".join(lines)


def _count(text: str, markup: str, rare: str = "") -> int:
    """Count the markup in the text.

    Python finds one character many times faster than several, so only the stretch that has its rare character is
    searched.
    """
    first, last = text.find(rare or markup[0]), text.rfind(rare or markup[0])
    return text.count(markup, max(first - len(markup), 0), last + len(markup)) if first >= 0 else 0


def _missing_lines(lines: list[str]) -> list[tuple[int, str]]:
    """Return the missing lines, each with the number of the line before which it must be inserted."""
    missing: list[tuple[int, str]] = []
    tables: list[_Table] = []
    after_unknown = False
    previous = ""  # This is the last line that is not blank.
    for number, line in enumerate(lines):
        stripped = line.strip()
        table = tables[-1] if tables else None
        is_unknown = marks.HOLE in line and bool(_UNKNOWN_ALONE.fullmatch(line))
        if "{|" in line and TABLE_START.match(line):
            tables.append(_Table("|}"))
        elif stripped[:1] in ("|", "!"):
            if after_unknown and table and table.met_unknown and table.met_heading and table.pause is not None:
                # One template closed this table, and another opened the next a section later.
                missing.append((table.pause, tables.pop().end))
                table = None
            if after_unknown and not table:
                missing.append((number, "{|"))
                tables.append(table := _Table("|}"))
            if table and table.end == "|}":
                table.go_on(number)
                if stripped[:2] == "|}":
                    tables.pop()
        elif table and marks.TAG in line and _HTML_ROW.search(line):
            table.go_on(number)
        elif table:
            is_heading = stripped[:1] == "=" == stripped[-1:]
            opens_cell = previous[-1:] == "|" and not table.met_unknown
            if (
                table.pause is None
                and not opens_cell
                and not is_unknown
                and (is_heading or after_unknown or not stripped)
            ):
                table.pause = number
            table.met_heading |= is_heading and not opens_cell
            table.met_unknown |= is_unknown and not table.met_heading
        for slash in _HTML_TABLE.findall(line) if marks.TAG in line else ():
            if not slash:
                tables.append(_Table(block_tag("/table")))
            elif tables:
                tables.pop()
        if stripped:
            after_unknown, previous = is_unknown, stripped
    for table in reversed(tables):
        for pause, resumption in table.gaps:
            missing += (pause, table.end), (resumption, "{|" if table.end == "|}" else block_tag("table"))
        if table.pause is not None:
            missing.append((table.pause, table.end))
    return missing
