"""Collapse white space and remove marks, for many pages in one vectorised step, keeping where each mark stood.

Marks and white space are all bytes up to 32, so one comparison over the UTF-8 of a batch finds them. Neighbouring ones
form a run, and each run is replaced by a line end, a space or nothing. A running sum of what was removed, less the
bytes that continue a character, then gives the offset of every mark in the final text. A lone space needs no change and
is passed over.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wikimill.core.arrays import Array
from wikimill.model import marks

_SPACE, _NEWLINE = 32, 10
# A run of white space and marks leaves its strongest member behind: nothing, a space or a line end.
_STRENGTH = np.zeros(_SPACE + 1, np.uint8)
_STRENGTH[[ord(char) for char in " \t\r\n"]] = 1
_STRENGTH[[ord(marks.BREAK), ord(marks.BLOCK)]] = 2
_LEFT_BEHIND = np.array([0, _SPACE, _NEWLINE], np.uint8)
_STAND_IN = b"\xff"  # This stands for a hard space. It is above the marks, and UTF-8 never uses it.
_FIRST_LEADING_BYTE = -64  # Read with a sign, the bytes that continue a character are below it.


class Marks(NamedTuple):
    """All marks of one kind. Offsets count characters through all the pages.

    Spans open `after` their mark and close `before` it, so none begins or ends with white space.
    """

    places: Array  # These are positions in the marked bytes.
    before: Array  # These are the offsets before and after the white space that each mark stood in.
    after: Array
    firsts: Array  # These are the indexes of each page's first mark, followed by the number of marks.

    @property
    def counts(self) -> Array:
        """The number of marks on each page."""
        return self.firsts[1:] - self.firsts[:-1]


class Settled:
    """The pages' visible `text`, end to end in UTF-8.

    `byte_starts` says where each page begins in bytes, and `starts` says the same in characters.
    """

    def __init__(self, texts: Sequence[str]) -> None:
        encoded = list(map(_encoded, texts))
        self._page_places = np.cumsum([0, *map(len, encoded)])
        # A closing mark is added, so that every page lies between two runs.
        self.marked = codes = np.frombuffer(b"".join([*encoded, marks.NOTHING.encode()]), np.uint8)
        low, busy = codes <= _SPACE, codes < _SPACE
        doubled = low[1:] & low[:-1]
        busy[1:] |= doubled
        busy[:-1] |= doubled
        self._places = places = busy.nonzero()[0]
        found = codes[places]
        self._found = found.tobytes()

        opens_run = np.ones(len(places), np.bool_)
        np.not_equal(places[1:] - 1, places[:-1], out=opens_run[1:])
        firsts = opens_run.nonzero()[0]
        self._runs = opens_run.cumsum(dtype=np.int32) - 1
        strength = np.maximum.reduceat(_STRENGTH.take(found), firsts)
        between_pages = self._runs[places.searchsorted(self._page_places)]
        strength[between_pages] = 0
        self._leaves, run_places = strength > 0, places[firsts]
        after = run_places - firsts + self._leaves.cumsum()
        self._after = after - _continuing_before(codes, run_places)
        self.byte_starts, self.starts = after[between_pages], self._after[between_pages]

        kept = codes.copy()
        kept[places] = 0
        kept[run_places] = _LEFT_BEHIND[strength]
        self.text = kept.tobytes().translate(_HARD_SPACES, b"\0")

    def has(self, mark: str) -> bool:
        return mark.encode() in self._found

    def marks(self, mark: str) -> Marks:
        found = (np.frombuffer(self._found, np.uint8) == ord(mark[0])).nonzero()[0]
        if len(mark) > 1:
            found = found[self.marked.take(self._places[found] + 1, mode="clip") == ord(mark[1])]
        places, runs = self._places[found], self._runs[found]
        after = self._after[runs]
        return Marks(places, after - self._leaves[runs], after, places.searchsorted(self._page_places))


_HARD_SPACES = bytes.maketrans(_STAND_IN, b" ")


def _encoded(text: str) -> bytes:
    text = f"{marks.NOTHING}{text}{marks.BLOCK}".replace("\xa0", " ").replace("\u202f", " ")
    return text.encode(errors="replace").replace(marks.HARD_SPACE.encode(), _STAND_IN)


def _continuing_before(codes: Array, places: Array) -> Array:
    """Return how many bytes before each place do not begin a character. Bits are counted 64 at a time."""
    bits = np.packbits(codes.view(np.int8) < _FIRST_LEADING_BYTE, bitorder="little")
    words = np.append(bits, np.zeros(-len(bits) % 8, np.uint8)).view("<u8")
    up_to_word = np.bitwise_count(words).cumsum(dtype=np.int64)
    return up_to_word[places >> 6] - np.bitwise_count(words[places >> 6] >> (places & 63).astype(np.uint64))
