"""The mark that stands for a footnote in a reader's text.

Its number is written in control characters, so that no template can mistake it for a figure and rewrite it.
"""

import re
from functools import cache

from wikimill.model.marks import FOOTNOTE, FOOTNOTE_DIGITS, NOTHING

# This ends a note's attributes if its markup is rendered HTML and not wikitext.
RENDERED = " rendered"
MARK = re.compile(f"{FOOTNOTE}([{FOOTNOTE_DIGITS}]*+)")
_BASE = len(FOOTNOTE_DIGITS)


@cache
def mark(note: int) -> str:
    """Return the mark for a note. It ends in NOTHING, because `str.strip` would take its digits for white space."""
    digits = ""
    while note:
        note, digit = divmod(note, _BASE)
        digits = FOOTNOTE_DIGITS[digit] + digits
    return f"{FOOTNOTE}{digits}{NOTHING}"


@cache
def number(digits: str) -> int:
    """Return the number of the note that the digits of a `MARK` name."""
    return sum(FOOTNOTE_DIGITS.index(digit) * _BASE**place for place, digit in enumerate(reversed(digits)))


def marks_in(text: str) -> str:
    """Return the footnote marks in a text, which must be kept when the text itself is dropped."""
    return "".join(found[0] + NOTHING for found in MARK.finditer(text))
