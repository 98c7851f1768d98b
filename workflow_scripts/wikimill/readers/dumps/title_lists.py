"""Read a user's list of pages: a title or URL on each line, or a table that names a column of them."""

import csv
import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from wikimill.core.errors import WikimillError

# The best column comes first. PetScan, Quarry and the Wikidata query service use these names.
_COLUMN_NAMES = ("title", "titles", "page title", "article", "articles", "url", "urls", "page", "pages")
_TABLE_SUFFIXES = (".csv", ".tsv")
_DELIMITERS = ",;\t"
_MAX_LINES_ABOVE_HEADER = 20
_WIKI_LINK = re.compile(r"[*#:\s]*\[\[([^\[\]|]+)(?:\|[^\[\]]*)?\]\]")
_NO_TITLE = re.compile(r"[\s,;]*|#.*|```\w*|sep=.", re.S)
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')
_PLACE_NAMED_PAGE = re.compile(r"Page, [A-Z][^,]*")  # Page, Arizona is an article and no header.
_ZIP = b"PK\x03\x04"


def read_title_list(path: Path) -> list[str]:
    """Return each entry once, as it is written. Only the wiki can tell which page that is."""
    lines = _lines(path)
    is_table = path.suffix.lower() in _TABLE_SUFFIXES
    try:
        cells = _named_column(lines, is_table)
        if cells is None:
            cells = list(map(_only_cell, lines)) if is_table else lines
    except csv.Error as error:
        raise WikimillError(f"{path} is not valid CSV ({error}). Look for a stray quote.") from None
    entries = (link[1] if (link := _WIKI_LINK.match(cell)) else cell.strip() for cell in cells)
    if not (titles := list(dict.fromkeys(entry for entry in entries if not _NO_TITLE.fullmatch(entry)))):
        raise WikimillError(f"{path} holds no titles. Write one title or URL on each line.")
    return titles


def _lines(path: Path) -> list[str]:
    content = path.read_bytes()
    if content.startswith(_ZIP):
        raise WikimillError(f"{path} is a spreadsheet or an archive. Save its titles as CSV UTF-8.")
    try:
        return re.split(r"\r\n?|\n", content.decode(json.detect_encoding(content)))
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise WikimillError(f"{path}, line {line}: the encoding is not UTF-8. Save the file as UTF-8.") from None


def _rows(lines: Sequence[str], delimiter: str, strict: bool = False) -> Iterator[list[str]]:
    return csv.reader(
        (f"{line.strip(' ')}\n" for line in lines), delimiter=delimiter, skipinitialspace=True, strict=strict
    )


def _named_column(lines: Sequence[str], is_table: bool) -> list[str] | None:
    """Return the cells below a header that names the titles' column, or None if there is no such header."""
    for number, line in enumerate(lines[:_MAX_LINES_ABOVE_HEADER]):
        delimiter = max(_DELIMITERS, key=line.count)
        header = [cell.strip() for cell in next(_rows([line], delimiter), [])]
        names = [cell.casefold().replace("_", " ") for cell in header]
        column = next((names.index(name) for name in _COLUMN_NAMES if name in names), None)
        if column is None or _PLACE_NAMED_PAGE.fullmatch(line):
            continue
        above, below = lines[:number], lines[number + 1 :]
        if len(header) > 1:
            return [row[column] for row in _rows(below, delimiter, strict=True) if len(row) > column]
        # "Title" and "URL" are articles too. Alone on a line, such a word must also stand where a header does.
        if is_table and (not above or _NO_TITLE.fullmatch(above[-1])):
            return list(map(_only_cell, below if header[0].islower() else [*above, *below]))
        if header[0].islower() and all(map(_NO_TITLE.fullmatch, above)):
            return list(below)
    return None


def _only_cell(line: str) -> str:
    """Take away a spreadsheet's quotes and empty cells. A line of several cells is a title that has a comma."""
    line = line.strip().rstrip(_DELIMITERS)
    quoted = _QUOTED.fullmatch(line)
    return quoted[1].replace('""', '"') if quoted else line
