"""Tidy the brackets and separators that a template without words leaves behind: "Santiago (; born 1950)"."""

import re
from itertools import compress

from wikimill.model.marks import FOOTNOTE, FOOTNOTE_DIGITS, HOLE, NOTE, NOTE_END, NOTHING, UNSEEN
from wikimill.model.page import NONE, Page
from wikimill.readers.furniture import Furniture

# A gap is tidied as a hole is, but is not counted. It stands for a template that is meant to give no words, such as a
# sound file.
GAP = NOTE + NOTE_END + HOLE

_HOLE = rf"{NOTE}[0-9]*+{NOTE_END}{HOLE}"
_FILLER = rf"[ \xa0,;:，；、،؛{UNSEEN}]"
_BRACKETS = re.compile(r"([(（])((?:[^()（）\n|\[]++|\[\[[^\[\]\n]*+\]\]|\[){0,50}+)([)）])")
_LEADING = re.compile(rf"{_FILLER}*+(?:{_HOLE}{_FILLER}*+)++")
_TRAILING = re.compile(rf"(?<!{_FILLER})(?<!{HOLE}){_FILLER}*+(?:{_HOLE}{_FILLER}*+)++$")
_BETWEEN_SEPARATORS = re.compile(rf"[,;，；、] ?((?:{_HOLE}[{UNSEEN}]*+)++) ?(?=[,;，；、])")
_HOLES = re.compile(f"{_HOLE}|{FOOTNOTE}[{FOOTNOTE_DIGITS}]*+{NOTHING}")  # Footnotes keep their place too.
_SPACE_BEFORE_HOLE = re.compile(rf" ((?:{_HOLE})++[{UNSEEN}]*+[,.;:،؛、。，])")
_EMPTY_MARKUP = re.compile(rf"(?<!')('{{2,3}})((?:{_HOLE})++)\1(?!')")
# In `| rowspan=2 {{unknown}}` the template would have written the bar that ends the attributes.
_CELL_ATTRIBUTES = re.compile(
    rf"""((?:^[|!]|\|\||!!) *+(?:[a-z]++ ?= ?(?:"[^"|{NOTE}]*+"|[\w%]++) *+)++)(?={_HOLE}[^|]*+(?:\|\||$))"""
)


def drop_hidden_holes(page: Page, furniture: Furniture) -> None:
    """Forget the holes in tables that are furniture, such as a navigation box written out in the page."""
    is_shown: list[bool] = []
    for classes, cell in zip(page.table_class, page.table_parent, strict=True):
        is_hidden = classes == "hidden" or furniture.hides({"class": classes})
        is_shown.append(not is_hidden and (cell == NONE or is_shown[page.cell_table[cell]]))
    kept = [cell == NONE or is_shown[page.cell_table[cell]] for cell in page.hole_cell]
    page.hole_at, page.hole_cell = list(compress(page.hole_at, kept)), list(compress(page.hole_cell, kept))
    page.hole_template = list(compress(page.hole_template, kept))
    page.hole_reason = list(compress(page.hole_reason, kept))


def tidy_holes(text: str) -> str:
    parts: list[str] = []
    end = 0
    while (hole := text.find(HOLE, end)) >= 0:
        start = text.rfind("\n", 0, hole) + 1
        parts.append(text[end:start])
        end = text.find("\n", hole) % (len(text) + 1)
        parts.append(_tidy_line(text[start:end]))
    return "".join([*parts, text[end:]])


def _tidy_line(line: str) -> str:
    if line[0] in "|!" and "=" in line:
        line = _CELL_ATTRIBUTES.sub(r"\1|", line)
    if "''" in line:
        line = _EMPTY_MARKUP.sub(r"\2", line)
    line = _BETWEEN_SEPARATORS.sub(r"\1", _BRACKETS.sub(_tidy_brackets, line))
    return _SPACE_BEFORE_HOLE.sub(r"\1", line)


def _tidy_brackets(brackets: re.Match[str]) -> str:
    opening, inside, closing = brackets.groups()
    if HOLE not in inside:
        return brackets[0]
    if _LEADING.fullmatch(inside):
        return _only_holes(inside)
    if leading := _LEADING.match(inside):
        inside = _only_holes(leading[0]) + inside[leading.end() :]
    return opening + _TRAILING.sub(lambda trailing: _only_holes(trailing[0]), inside) + closing


def _only_holes(text: str) -> str:
    return "".join(_HOLES.findall(text))
