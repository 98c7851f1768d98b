"""Read wikitext line by line, as headings, lists, tables, preformatted lines and paragraphs.

A line's first character says what it is. `state` remembers what the line before left open, so that a paragraph, a run
of code or a numbered list can go on. Lines of tables are handed to `TableLines`, and lines with block-level HTML tags
to `BlockTags`.
"""

import re

from wikimill.model import footnotes, marks
from wikimill.model.builder import PageBuilder
from wikimill.model.page import NUMBERED, Block
from wikimill.readers.wikitext.block_tags import BlockTags
from wikimill.readers.wikitext.quotes import resolve_quotes
from wikimill.readers.wikitext.table_ends import mend_tables
from wikimill.readers.wikitext.tables import TABLE_START, TableLines

_LIST_KINDS = {"*": Block.LIST_ITEM, "#": Block.LIST_ITEM, ":": Block.INDENT, ";": Block.TERM}
_LINE_STARTS = frozenset("*#:;= -{\t" + marks.UNSEEN + marks.NOTE)
_SHOWS_NOTHING = re.compile(rf"(?:[\s{marks.UNSEEN}]|{marks.NOTE}[0-9]*{marks.NOTE_END}{marks.HOLE})*+")
_TRAILING_NOTHING = re.compile(rf"=(?:[\s{marks.UNSEEN}]|{marks.NOTE}[0-9]*{marks.NOTE_END}{marks.HOLE})*+$")
# A term runs to the first colon that is not part of a link, an address, a tag, or text in bold or italics.
_STYLES = marks.BOLD + marks.ITALIC
_TERM = re.compile(
    rf"(?:[^:\[{marks.TAG}{_STYLES}]++|\[\[[^\[\]]*+\]\]|\[[^\[\]]*+\]|\[|://(?:[^\s:]++|:(?=\S))*+"
    rf"|{marks.TAG}[^{marks.TAG}{marks.TAG_END}]*+.|{marks.BOLD}[^{marks.BOLD}]*+.?|{marks.ITALIC}[^{marks.ITALIC}]*+.?)*+"
)
_STATED_NUMBER = re.compile(rf""" *+{marks.TAG}li +value *= *["']?([0-9]{{1,8}})[^{marks.TAG_END}]*+{marks.TAG_END}""")
_CLOSED, _PARAGRAPH, _PREFORMATTED, _HTML_ITEM, _NUMBERED_LIST, _GAP_IN_CODE = range(6)


class _ItemNumbers:
    """Counts the items of a run of list lines, at each depth."""

    def __init__(self) -> None:
        self.prefix = ""  # This is the prefix of the line before.
        self._numbers: list[int] = []

    def count(self, prefix: str, stated: int | None) -> int:
        shared = min(len(self.prefix), len(prefix))
        if self.prefix[:shared] != prefix[:shared]:
            shared = next(depth for depth in range(shared) if self.prefix[depth] != prefix[depth])
        self.prefix = prefix
        self._numbers[shared:] = [1] * (len(prefix) - shared)
        if stated is not None:
            self._numbers[-1] = stated
        elif shared == len(prefix):
            self._numbers[-1] += 1
        return self._numbers[-1]


def write_blocks(text: str, builder: PageBuilder) -> None:
    tags = BlockTags(builder)
    tables = TableLines(builder, tags)
    write, tag = builder.write, marks.TAG
    state, numbers = _CLOSED, _ItemNumbers()
    for line in mend_tables(text).split("\n"):
        if not line:
            state = _CLOSED
            continue
        first = line[0]
        if builder.tables:
            if tables.is_hiding and tables.passes_over(line):
                continue
            stripped = line.lstrip()
            if tables.depth and stripped[:1] in ("|", "!"):
                tags.in_hidden_cell = False
                tables.read(stripped)
                state = _CLOSED
                continue
            if tags.in_hidden_cell and tag not in line:
                continue
        if first == "|" and line[1:2] == "}" and not tables.depth:
            line, state = line[2:], _CLOSED  # The start of this table was in a template that gave nothing.
            if not line.strip():
                continue
        elif first in _LINE_STARTS:
            if "{|" in line and (start := TABLE_START.match(line)):
                tables.open(start[1])
                state = _CLOSED
                continue
            if first in _LIST_KINDS:
                if state != _NUMBERED_LIST:
                    numbers.prefix = ""
                state = _list_item(line, builder, tags, numbers)
                continue
            if first == "=" and _heading(line, builder, tags):
                state = _CLOSED
                continue
            if line.startswith("----"):
                line, state = line.lstrip("-"), _CLOSED
            elif _SHOWS_NOTHING.fullmatch(line):
                # What stands alone on a line and gives no words is a box, a hole, or nothing at all.
                state = _GAP_IN_CODE if state in (_PREFORMATTED, _GAP_IN_CODE) and line.isspace() else _CLOSED
                if marks.HOLE in line:
                    if not builder.tables:
                        builder.flow()
                    write(line)
                elif marks.FOOTNOTE in line:
                    write(footnotes.marks_in(line))
                continue
            elif first == " " and tag not in line and not builder.quote_depth and not builder.forced_kind:
                if state == _PREFORMATTED:
                    write(marks.BREAK)
                elif state == _GAP_IN_CODE:
                    write(marks.BREAK + marks.HARD_SPACE + marks.BREAK)
                else:
                    builder.begin(Block.PREFORMATTED)
                write(resolve_quotes(line))
                state = _PREFORMATTED
                continue
        if "''" in line:
            line = resolve_quotes(line)
        if tag in line:
            if state != _HTML_ITEM:
                builder.flow()
            state = _HTML_ITEM if tags.write(" " + line) else _CLOSED
        elif state in (_PARAGRAPH, _HTML_ITEM):
            write("\n" + line)  # A line end shows as a space, but no link's address reaches across it.
        else:
            builder.flow()
            write(line)
            state = _PARAGRAPH


def _list_item(line: str, builder: PageBuilder, tags: BlockTags, numbers: _ItemNumbers) -> int:
    """Write a line of a list, and return the state after it."""
    content = line.lstrip("*#:;")
    prefix = line[: len(line) - len(content)]
    kind, detail, state = _LIST_KINDS[prefix[-1]], "", _CLOSED
    if "#" in prefix:
        stated = _STATED_NUMBER.match(content)  # An item can state its number, as in `# <li value=9>`.
        number, state = numbers.count(prefix, int(stated[1]) if stated else None), _NUMBERED_LIST
        content = content[stated.end() :] if stated else content
        detail = f"{NUMBERED}{number}" if prefix[-1] == "#" else ""
    if "''" in content:
        content = resolve_quotes(content)
    if prefix[-1] == ";" and (term := _TERM.match(content)) and term.end() < len(content):
        _write_item(term[0], (kind, len(prefix), ""), builder, tags)
        kind, content = Block.INDENT, content[term.end() + 1 :]
    _write_item(content, (kind, len(prefix), detail), builder, tags)
    return state


def _heading(line: str, builder: PageBuilder, tags: BlockTags) -> bool:
    line = line.rstrip()
    if line[-1] != "=":
        last = line.rfind("=")
        if not _TRAILING_NOTHING.match(line, last):
            return False
        line = line[: last + 1]
    level = min(len(line) - len(line.lstrip("=")), len(line) - len(line.rstrip("=")), (len(line) - 1) // 2, 6)
    if level:
        _write_item(resolve_quotes(line[level:-level]), (Block.HEADING, level, ""), builder, tags)
    return level > 0


def _write_item(content: str, item: tuple[int, int, str], builder: PageBuilder, tags: BlockTags) -> None:
    builder.begin(*item)
    if marks.TAG in content:
        tags.write(content, item)
    else:
        builder.write(content)
