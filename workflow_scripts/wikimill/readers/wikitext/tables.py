"""Read the lines of a wikitext table, which begin with {| |+ |- | ! or |}."""

import re
from functools import lru_cache

from wikimill.model import elements, marks
from wikimill.model.builder import PageBuilder
from wikimill.readers.wikitext.block_tags import BlockTags
from wikimill.readers.wikitext.quotes import resolve_quotes
from wikimill.readers.wikitext.tags import parse_attributes

TABLE_START = re.compile(rf"[\s{marks.UNSEEN}]*+:*+\s*+\{{\|(.*)")
# `rowspan=2 {{yes}}` relies on the template to write the bar. If the template is unknown, the attributes must still not
# become text.
_BEFORE_HOLE = re.compile(
    rf"""((?:\s*+[a-z-]++\s*+=\s*+(?:"[^"]*+"|'[^']*+'|[^\s{marks.NOTE}]++))++\s*+)(?={marks.NOTE})"""
)
_LONGEST_CACHED_CELL = 300
_NO_ATTRIBUTES: elements.Attributes = {}


class TableLines:
    def __init__(self, builder: PageBuilder, tags: BlockTags) -> None:
        self._builder = builder
        self._tags = tags
        self._has_row: list[bool] = []
        self._in_hidden_row = False
        self._hidden_tables = 0  # So many tables are open inside the hidden cell.
        self.is_hiding = False  # The last cell is hidden, and so are the lines that continue it.
        self.depth = 0  # So many tables were opened by `{|`. In a <table> alone, a `|` is only text.

    def open(self, attributes: str) -> None:
        self.depth += 1
        self._has_row.append(False)
        self._builder.open_table(elements.of_table(parse_attributes(attributes)))

    def passes_over(self, line: str) -> bool:
        """Tell whether a line still belongs to the hidden cell. Call this only while `is_hiding` is true."""
        stripped = line.lstrip()
        if "{|" in line and TABLE_START.match(line):
            self._hidden_tables += 1
        elif self._hidden_tables:
            self._hidden_tables -= stripped[:2] == "|}"
        elif stripped[:1] in ("|", "!", "="):
            self.is_hiding = False
        return self.is_hiding

    def read(self, line: str) -> None:
        """Take a stripped line that begins with `|` or `!`."""
        builder, second = self._builder, line[1:2]
        if line[0] == "!":
            self._cells(line[1:].replace("!!", "||"), header=True)
        elif second == "}":
            self.depth -= 1
            self._in_hidden_row = False
            if not self._has_row.pop():  # MediaWiki adds an empty row, even after rows written as <tr>.
                builder.close_row()
                builder.open_cell(False, _NO_ATTRIBUTES)
            builder.close_table()
            self._write(line[2:])
        elif second == "-":
            self._has_row[-1] = True
            self._in_hidden_row = "none" in line and elements.is_removed(parse_attributes(line.lstrip("|-")))
            builder.close_row()  # The next cell opens a row, so rows without cells vanish.
        elif second == "+":
            builder.open_caption()
            self._write(" ".join(_split_cell(cell)[1] for cell in line[2:].split("||")))
        else:
            self._cells(line[1:], header=False)

    def _cells(self, line: str, header: bool) -> None:
        builder = self._builder
        self._has_row[-1] = True
        self.is_hiding = self._in_hidden_row
        if self.is_hiding:
            return
        for content in line.split("||") if "||" in line else (line,):
            spans, self.is_hiding = _NO_ATTRIBUTES, False
            if "|" in content or "=" in content:
                read = _short_cell if len(content) < _LONGEST_CACHED_CELL else _cell
                spans, is_removed, self.is_hiding, content = read(content)
                if is_removed:
                    continue
            if builder.tables:  # A </table> in the cell before may have ended the table.
                builder.open_cell(header, spans)
            if "''" in content or marks.TAG in content:
                self._write(content)
            else:
                builder.write(content)

    def _write(self, content: str) -> None:
        if "''" in content:
            content = resolve_quotes(content)
        if marks.TAG in content:
            self._tags.write(content)
        else:
            self._builder.write(content)


def _split_cell(cell: str) -> tuple[str, str]:
    """Return a cell's attributes and its content."""
    attributes, bar, content = cell.partition("|")
    if not bar and marks.HOLE in cell and (written := _BEFORE_HOLE.match(cell)):
        return written[1], cell[written.end() :]
    if not bar or "[[" in attributes or "-{" in attributes or marks.TAG + "fig" in attributes:
        return "", cell
    return attributes, content


def _cell(cell: str) -> tuple[elements.Attributes, bool, bool, str]:
    """Return a cell's spans, whether it is removed, whether it is hidden, and what it shows."""
    written, content = _split_cell(cell)
    spans, is_removed, is_hidden = _cell_attributes(written)
    return spans, is_removed, is_hidden, "" if is_hidden else content


_short_cell = lru_cache(maxsize=4096)(_cell)  # Templates such as {{yes}} write the same cell again and again.


@lru_cache(maxsize=4096)
def _cell_attributes(written: str) -> tuple[elements.Attributes, bool, bool]:
    attributes = parse_attributes(written)
    return elements.spans(attributes), elements.is_removed(attributes), elements.is_invisible(attributes)
