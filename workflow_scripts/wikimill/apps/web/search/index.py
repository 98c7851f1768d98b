"""Search a wiki's titles by the beginning of any of their words, and by near matches.

An index is three memory-mapped files. RECORDS has a line `folded title <tab> title <tab> redirect target` for each
title. PLACES has the offset of each word of the folded titles, sorted by the text from there on, so a prefix is a
range found by bisection. COSTS has a byte for each place: the lower, the earlier it is offered.
"""

import mmap
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from rapidfuzz.distance import OSA

RECORDS, PLACES, COSTS = "records", "places", "costs"
_ACCENTS = r"[\x{300}-\x{36f}]"
_SEPARATORS = r"""[\x00-\x20\p{Z}\p{Pd}_(),.:;/'’"“”«»]+"""
_SPELLINGS = {"ß": "ss", "ς": "σ", "ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"}
_SHORTEST_TYPO = 3  # In a query of fewer characters, every title would be a near match.
_MOST_BRANCHES = 80  # At most this many characters are tried in one position. An alphabet has fewer.
_MOST_WORDS = 8  # At most this many words of a query are looked up.
_MOST_SIFTED = 500  # At most this many titles that have one word of a query are searched for its other words.
_NEIGHBOURS = 40  # This many entries are tried on each side of where a query would be sorted.
_CHARACTERS_PER_TYPO = 4


def fold(titles: pa.Array) -> pa.Array:
    """Return the titles without case, accents and the punctuation between words."""
    folded = pc.replace_substring_regex(pc.utf8_lower(pc.utf8_normalize(titles, "NFKD")), _ACCENTS, "")
    for written, plain in _SPELLINGS.items():
        folded = pc.replace_substring(folded, written, plain)
    return pc.ascii_trim(pc.replace_substring_regex(folded, _SEPARATORS, " "), " ")


class Match(NamedTuple):
    title: str
    redirect: str  # This is the title that matched, if it only redirects here.
    is_near: bool  # A near match does not hold the query as it was typed.


class _Record(NamedTuple):
    folded: str
    title: str
    target: str
    matched: str  # This is the folded title from the word that was found onwards.
    cost: int


class TitleIndex:
    def __init__(self, folder: Path) -> None:
        self._records, places, costs = (_mapped(folder / name) for name in (RECORDS, PLACES, COSTS))
        self._places = memoryview(places).cast("q")
        self._costs = np.frombuffer(costs, np.uint8)

    def search(self, typed: str, most: int = 10) -> list[Match]:
        """Return the matches, best first, with each page only once."""
        if not (query := fold(pa.array([typed], pa.string()))[0].as_py()):
            return []
        key, wanted = query.encode(), 3 * most  # Several records may lead to one page.
        found = [*self._best(self._range(key + b"\t"), wanted), *self._best(self._range(key), wanted)]
        found.sort(key=lambda record: (record.title != typed.strip(), record.folded != query, record.cost))
        matches: dict[str, Match] = {}
        _add(matches, found, is_near=False)
        if len(matches) < most and " " in query:
            _add(matches, self._with_every_word(query.split(" ")[:_MOST_WORDS]), is_near=False)
        if len(matches) < most and len(query) >= _SHORTEST_TYPO:
            _add(matches, self._near(query, most), is_near=True)
        return list(matches.values())[:most]

    def _range(self, prefix: bytes, within: range | None = None) -> range:
        records, length = self._records, len(prefix)
        low, high = (0, len(self._places)) if within is None else (within.start, within.stop)

        def beginning(place: int) -> bytes:
            return records[place : place + length]

        low = bisect_left(self._places, prefix, low, high, key=beginning)
        if low == high or beginning(self._places[low]) != prefix:
            return range(low, low)
        return range(low, bisect_right(self._places, prefix, low, high, key=beginning))

    def _best(self, entries: range, most: int) -> list[_Record]:
        if len(entries) <= most:
            return list(map(self._record, entries))
        costs = self._costs[entries.start : entries.stop]
        dearest = np.bincount(costs).cumsum().searchsorted(most)
        cheapest = [*np.flatnonzero(costs < dearest).tolist(), *np.flatnonzero(costs == dearest)[:most].tolist()]
        return [self._record(entries[index]) for index in cheapest[:most]]

    def _record(self, entry: int) -> _Record:
        records, place = self._records, self._places[entry]
        line = records[records.rfind(b"\n", 0, place) + 1 : records.find(b"\n", place)]
        folded, title, target = line.decode().split("\t")
        matched = records[place : records.find(b"\t", place)].decode()
        return _Record(folded, title, target, matched, int(self._costs[entry]))

    def _with_every_word(self, words: list[str]) -> list[_Record]:
        """Return titles that have the words in any order, out of the best that have the rarest of them."""
        rarest = min((self._range(word.encode()) for word in words), key=len)
        found = (each for each in self._best(rarest, _MOST_SIFTED) if all(f" {w}" in f" {each.folded}" for w in words))
        return sorted(found, key=lambda record: record.cost)

    def _near(self, query: str, most: int) -> list[_Record]:
        """Return the titles that are one typo away, and those that share a word and have few more typos."""
        found = [record for entries in self._one_typo_away(query) for record in self._best(entries, most)]
        words = query.split(" ")
        for first in range(min(len(words), _MOST_WORDS)):
            place = self._range(" ".join(words[first:]).encode()).start
            found += map(self._record, range(len(self._places))[max(place - _NEIGHBOURS, 0) : place + _NEIGHBOURS])
        allowed = max(len(query) // _CHARACTERS_PER_TYPO, 1)
        typos = {record: _typos(query, record) for record in found}
        return sorted((each for each in typos if typos[each][0] <= allowed), key=lambda each: (typos[each], each.cost))

    def _one_typo_away(self, query: str) -> Iterator[range]:
        """Yield the entries that are one typo away. What comes before the typo must begin some title."""
        within = range(len(self._places))
        for at in range(len(query)):
            head, rest = query[:at].encode(), query[at:]
            if not (within := self._range(head, within)):
                return
            # The query has a character too many, or two swapped.
            for tail in (rest[1:], rest[1:2] + rest[0] + rest[2:]):
                yield self._range(head + tail.encode(), within)
            for stem, entries in islice(self._branches(head, within), _MOST_BRANCHES):
                for tail in (rest[1:], rest) if rest[1:] else (rest,):  # The query has a wrong character, or lacks one.
                    yield self._range(stem + tail.encode(), entries)

    def _branches(self, head: bytes, within: range) -> Iterator[tuple[bytes, range]]:
        """Yield `head` extended by each character that follows it in some title, with the entries that begin so."""
        while within := range(max(within.start, self._range(head + b"\t", within).stop), within.stop):
            place = self._places[within.start] + len(head)
            stem = head + self._records[place : place + 4].decode(errors="ignore")[0].encode()
            entries = self._range(stem, within)
            yield stem, entries
            within = range(entries.stop, within.stop)


def _mapped(path: Path) -> mmap.mmap | bytes:
    with path.open("rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) if path.stat().st_size else b""


def _typos(query: str, record: _Record) -> tuple[int, bool]:
    """Return the fewest typos that part a query from a title or its beginning, and whether only the beginning fits."""
    lengths = range(len(query) - 1, len(query) + 2)
    whole = OSA.distance(query, record.folded)
    partial = min(OSA.distance(query, text[:length]) for text in (record.folded, record.matched) for length in lengths)
    return min(whole, partial), whole > partial


def _add(matches: dict[str, Match], records: list[_Record], *, is_near: bool) -> None:
    for record in records:
        page = record.target or record.title
        matches.setdefault(page, Match(page, record.title if record.target else "", is_near))
