"""Years and ISBNs in an item's text."""

import re
from itertools import cycle

from wikimill.lists.mapping import Vocabulary

YEAR = r"(?:1\d|20)\d\d"
_YEAR = re.compile(rf"{YEAR}(?!\w|[.,/]\d{{3}}(?!\d)|-\d+-\d+-)")
_ISBN = re.compile(r"ISBN(?:-1[03])?:?\s*((?:97[89][- ‐–]?)?(?:\d[- ‐–]?){9}[\dXx])(?!\d)")
_NOT_DIGIT = re.compile(r"[^\dX]")


def first_year(text: str, start: int, end: int, vocabulary: Vocabulary) -> int | None:
    """Page, volume and catalogue numbers are passed over."""
    for found in _YEAR.finditer(text, start, end):
        at = found.start()
        before = text[at - 1] if at > start else "("
        if before == "(" or not (
            before.isalnum() or before in "/#" or vocabulary.before_number.search(text, max(start, at - 14), at)
        ):
            return int(found[0])
    return None


def is_valid_isbn(digits: str) -> bool:
    values = [10 if digit == "X" else int(digit) for digit in digits]
    if len(values) == 10:
        return sum(value * (10 - place) for place, value in enumerate(values)) % 11 == 0
    return len(values) == 13 and 10 not in values and sum(map(int.__mul__, values, cycle((1, 3)))) % 10 == 0


def first_isbn(text: str) -> str:
    """Without hyphens, and only if its check digit is right."""
    candidates = (_NOT_DIGIT.sub("", written.upper()) for written in _ISBN.findall(text))
    return next((digits for digits in candidates if digits.isascii() and is_valid_isbn(digits)), "")
