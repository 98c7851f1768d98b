"""Years and ISBNs in an item's text."""

import re
from itertools import cycle

from wikimill.datasets.lists.mapping import Vocabulary

YEAR = r"(?:1\d|20)\d\d"
_YEAR = re.compile(rf"{YEAR}(?!\w|[.,/]\d{{3}}(?!\d)|-\d+-\d+-)")
_BRACKETED_YEAR = re.compile(rf"\({YEAR}\)")
_JOINED = re.compile(r"(?:[\w/#]|\d[-.])$")
_CODE = re.compile(r"[A-Z]{3} $")
_SHELF_MARK = re.compile(r"(?:[A-Z]\w*\.?|\d,) $")
_FIRST_PRINTING = "1450"
_ISBN = re.compile(r"ISBN(?:-1[03])?:?\s*((?:97[89][- ‐–]?)?(?:\d[- ‐–]?){9}[\dXx])(?!\d)")
_NOT_DIGIT = re.compile(r"[^\dX]")


def first_year(text: str, start: int, end: int, vocabulary: Vocabulary) -> int | None:
    """Page, volume and catalogue numbers are passed over."""
    for found in _YEAR.finditer(text, start, end):
        at = found.start()
        if at == start or text[at - 1] == "(" or not _is_a_number(text[max(start, at - 14) : at], found, vocabulary):
            return int(found[0])
    return None


def _is_a_number(before: str, found: re.Match[str], vocabulary: Vocabulary) -> bool:
    if _JOINED.search(before) or vocabulary.before_number.search(before):
        return True
    if found[0] < _FIRST_PRINTING:
        return bool(_SHELF_MARK.search(before))
    return bool(_CODE.search(before) and _BRACKETED_YEAR.search(found.string, found.end(), found.endpos))


def is_valid_isbn(digits: str) -> bool:
    values = [10 if digit == "X" else int(digit) for digit in digits]
    if len(values) == 10:
        return sum(value * (10 - place) for place, value in enumerate(values)) % 11 == 0
    return len(values) == 13 and 10 not in values and sum(map(int.__mul__, values, cycle((1, 3)))) % 10 == 0


def first_isbn(text: str) -> str:
    """Without hyphens, and only if its check digit is right."""
    candidates = (_NOT_DIGIT.sub("", written.upper()) for written in _ISBN.findall(text))
    return next((digits for digits in candidates if digits.isascii() and is_valid_isbn(digits)), "")
