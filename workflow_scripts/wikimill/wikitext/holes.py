"""Tidy the brackets and separators that a template without words leaves behind: "Santiago (; born 1950)"."""

import re

from wikimill.marks import HOLE, NOTE, NOTE_END, NOTHING

_GAP = rf"{NOTE}[0-9]*{NOTE_END}{HOLE}"
_FILLER = rf"[ ,;:，；、{NOTHING}]"
_BRACKETS = re.compile(r"([(（])([^()（）\n|]*+)([)）])")
_LEADING = re.compile(rf"{_FILLER}*+(?:{_GAP}{_FILLER}*+)++")
_TRAILING = re.compile(rf"(?<!{_FILLER})(?<!{HOLE}){_FILLER}*+(?:{_GAP}{_FILLER}*+)++$")
_GAPS = re.compile(_GAP)
_SPACE_BEFORE_GAP = re.compile(rf" ((?:{_GAP})++{NOTHING}*+[,.;:])")


def tidy_holes(text: str) -> str:
    if HOLE not in text:
        return text
    lines = text.split("\n")
    return "\n".join(
        _SPACE_BEFORE_GAP.sub(r"\1", _BRACKETS.sub(_tidy_brackets, line)) if HOLE in line else line for line in lines
    )


def _tidy_brackets(brackets: re.Match[str]) -> str:
    opening, inside, closing = brackets.groups()
    if HOLE not in inside:
        return brackets[0]
    if _LEADING.fullmatch(inside):
        return _only_gaps(inside)
    if leading := _LEADING.match(inside):
        inside = _only_gaps(leading[0]) + inside[leading.end() :]
    return opening + _TRAILING.sub(lambda trailing: _only_gaps(trailing[0]), inside) + closing


def _only_gaps(text: str) -> str:
    return "".join(_GAPS.findall(text))
