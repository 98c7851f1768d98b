"""Find where to cut a text that is too long, in any script.

A cut falls at the best kind of boundary that is in reach: a line break, the end of a sentence, the end of a clause, or
a space. Among those of one kind, it takes the one that makes the parts most equal. It avoids links if it can.
"""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from math import ceil

_CLOSERS = "\"'”’»)\\]」』）"
# These end a sentence with no space after them in CJK, Indic, Burmese, Khmer, Tibetan and Ethiopic scripts.
_FULL_STOPS = "。！？｡।॥။។།።"
_SENTENCE_END = re.compile(rf"[.!?…؟۔։][{_CLOSERS}]*+ |[{_FULL_STOPS}][{_CLOSERS}]*+")
# The first pattern matches an initial, a title, a day or an ordinal, as in "J. Doe", "Dr. Doe" and "3. Mai". The second
# also matches words such as "Gen." and "May.", which may or may not end a sentence.
_ABBREVIATED = re.compile(r"(?<!\w)(?:[^\W\d]|[A-ZÀ-ÞА-Я]\w|\d\d?)\. \Z")
_PERHAPS_ABBREVIATED = re.compile(rf"{_ABBREVIATED.pattern}|(?<!\w)[A-ZÀ-ÞА-Я]\w\w\. \Z")
_LONGEST_ABBREVIATION = 5
# The best kind of boundary comes first, each with the pattern that must not precede it. A cut falls at a match's end.
_BOUNDARIES = (
    (re.compile(r"\n| \| "), None),
    (_SENTENCE_END, _PERHAPS_ABBREVIATED),
    (_SENTENCE_END, _ABBREVIATED),
    (re.compile(r"[,;:،؛] |[，、；：]"), None),
    (re.compile(r"[ \u200b་]"), None),
)
_JOINER = "\u200d"


def cuts(text: str, size: int, links: Sequence[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    """Yield the start and end of parts of about equal length, none longer than `size`. Only white space is left out."""
    start = 0
    while (left := len(text) - start) > 0:
        end = len(text) if left <= size else _cut(text, start, start + size, start + left // ceil(left / size), links)
        stretch = text[start:end]
        if shown := stretch.strip():
            first = end - len(stretch.lstrip())
            yield first, first + len(shown)
        start = end


def sentence_ends(text: str) -> Iterator[int]:
    ends = (found.end() for found in _SENTENCE_END.finditer(text))
    return (at for at in ends if _ends_sentence(text, at, _PERHAPS_ABBREVIATED))


def _cut(text: str, start: int, limit: int, ideal: int, links: Sequence[tuple[int, int]]) -> int:
    for spared in (links, ()):
        for boundary, abbreviated in _BOUNDARIES:
            places = [
                at
                for found in boundary.finditer(text, start, limit + 1)
                if ((at := found.end()) <= limit or text[limit].isspace())
                and not _is_within(at, spared)
                and (not abbreviated or _ends_sentence(text, at, abbreviated))
            ]
            if places:
                return min(places, key=lambda at: abs(at - ideal))
    return next((at for at in range(ideal, start, -1) if not _clings(text, at)), ideal)


def _is_within(at: int, links: Sequence[tuple[int, int]]) -> bool:
    before = bisect_right(links, (at, 0))
    return before > 0 and links[before - 1][1] > at


def _ends_sentence(text: str, at: int, abbreviated: re.Pattern[str]) -> bool:
    if text[at - 1] != " ":
        return True
    return not text[at : at + 1].islower() and not abbreviated.search(text, max(at - _LONGEST_ABBREVIATION, 0), at)


def _clings(text: str, at: int) -> bool:
    """Tell whether a character belongs to the one before it, as accents and vowel signs do."""
    return unicodedata.category(text[at])[0] == "M" or _JOINER in text[at - 1 : at + 1]
