"""Cut text into tokens and hash them, with no Python loop over the text.

A token is a run of letters, digits and marks; a run of katakana; one character of a script that does not put spaces
around names; or any other visible character. A line end is a token too, so that no form reaches across one.

A token's key is a polynomial hash of its characters. One running sum over the whole text gives the keys of all tokens,
as differences. The key of a run of tokens is made by mixing in one token after another.
"""

import re
import sys
import unicodedata
from functools import cache, cached_property, reduce
from itertools import count, repeat
from operator import or_

import numpy as np

from wikimill.core.arrays import Array

SPACE, ATTACHED, WORD, KATAKANA, UNSPACED, SYMBOL, _SMALL = range(7)
_UNSPACED_SCRIPTS = (
    (0x0E00, 0x0FFF),  # Thai, Lao, Tibetan
    (0x1000, 0x109F),  # Myanmar
    (0x1780, 0x17FF),  # Khmer
    (0x3005, 0x3007),  # Han repeat marks and zero
    (0x3040, 0x309F),  # hiragana
    (0x3400, 0x9FFF),  # Han
    (0xAC00, 0xD7AF),  # Hangul, which joins particles to names
    (0xF900, 0xFAFF),
    (0x20000, 0x323AF),
)
_KATAKANA = ((0x30A0, 0x30FF), (0x31F0, 0x31FF), (0xFF66, 0xFF9F))
SOFT_HYPHEN = "\u00ad"
_JOINERS = f"{SOFT_HYPHEN}\u200c\u200d"
_FULL_SIZE = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻₀₁₂₃₄₅₆₇₈₉₊₋", "0123456789+-" * 2)
_SMALL_SIGNS = "".join(map(chr, _FULL_SIZE))
_SMALL_RUN = re.compile(f"(?<![0-9{_SMALL_SIGNS}])[{_SMALL_SIGNS}]+")
_MARKS_END = 0x1F000
_BASE, _CHAIN, _GAP, _STIR = 0x9E3779B97F4A7C15, 0xD6E8FEB86659FD93, 0xA0761D6478BD642F, 0xFF51AFD7ED558CCD


def as_typed(text: str) -> str:
    """Return the text with small digits as people type them, so that CO₂ becomes CO2.

    After a digit they stay as they are, since 10²³ is not 1023.
    """
    return text if text.isascii() else _SMALL_RUN.sub(lambda run: run[0].translate(_FULL_SIZE), text)


def normalise(form: str) -> str:
    """Return a form as Spotlight looks it up. Strings with the same normal form have the same key."""
    return " ".join(as_typed(form).replace("’", "'").replace("_", " ").replace(SOFT_HYPHEN, "").split())


@cache
def _classes() -> Array:
    characters = np.arange(sys.maxunicode + 1, dtype=np.uint32).view("U1")
    classes = np.full(len(characters), SYMBOL, np.uint8)
    classes[np.strings.isalnum(characters)] = WORD
    classes[np.strings.isspace(characters)] = SPACE
    others = (classes[:_MARKS_END] == SYMBOL).nonzero()[0].tolist()
    marks = [code for code in others if unicodedata.category(chr(code))[0] == "M"]
    classes[[*marks, *map(ord, _JOINERS)]] = WORD
    for kind, ranges in ((UNSPACED, _UNSPACED_SCRIPTS), (KATAKANA, _KATAKANA)):
        for first, last in ranges:
            script = classes[first : last + 1]
            script[script == WORD] = kind
    classes[[code for code in marks if classes[code] == UNSPACED]] = ATTACHED
    classes[ord("_")], classes[ord("\n")] = SPACE, SYMBOL
    return classes


@cache
def _classes_with_small() -> Array:
    classes = _classes().copy()
    classes[list(_FULL_SIZE)] = _SMALL
    return classes


def _classified(text: str) -> tuple[Array, Array]:
    """Return the code points of a text as typed, with a line end after it, and their classes."""
    codes = np.frombuffer(f"{text}\n".replace("’", "'").encode("utf-32-le", "surrogatepass"), np.uint32)
    classes = _classes_with_small().take(codes)
    if len(small := (classes == _SMALL).nonzero()[0]):
        codes = codes.copy()
        for run in filter(None, map(_SMALL_RUN.match, repeat(text), small.tolist())):
            codes[run.start() : run.end()] = list(map(ord, as_typed(run[0])))
        classes[small] = _classes().take(codes[small])
    return codes, classes


@cache
def _powers(bits: int) -> tuple[Array, Array]:
    """Return the first 2**bits powers of the hash's base, and of its inverse."""
    rising, falling = (np.full(1 << bits, base, np.uint64).cumprod() for base in (_BASE, pow(_BASE, -1, 1 << 64)))
    return rising, falling


def _stirred(keys: Array) -> Array:
    keys ^= keys >> 32
    keys *= _STIR
    return keys


class Tokens:
    """The tokens of a text, as parallel arrays.

    `starts` and `ends` count code points, and `initials` has each token's first one. The last token is always a line
    end.
    """

    def __init__(self, text: str) -> None:
        self.text = text
        codes, classes = _classified(text)
        cuts = np.ones(len(codes) + 1, np.bool_)
        inner, before, after = cuts[1:-1], classes[:-1], classes[1:]
        np.not_equal(before, after, out=inner)
        inner |= after >= UNSPACED
        inner &= (after != ATTACHED) | (before != UNSPACED)
        visible = classes != SPACE
        self.starts = (cuts[:-1] & visible).nonzero()[0]
        self.ends = (cuts[1:] & visible).nonzero()[0] + 1
        self.kinds, self.initials = classes[self.starts], codes[self.starts]

        starts, ends = self.starts, self.ends
        if SOFT_HYPHEN in text:  # A soft hyphen is no part of a key.
            is_seen = codes != ord(SOFT_HYPHEN)
            seen_before = np.append(0, is_seen.cumsum())
            codes, starts, ends = codes[is_seen], seen_before[starts], seen_before[ends]
        rising, falling = _powers(max(len(codes).bit_length(), 16))
        sums = np.zeros(len(codes) + 1, np.uint64)
        np.multiply(codes, rising[: len(codes)], out=sums[1:])
        sums.cumsum(out=sums)
        self.keys = _stirred((sums[ends] - sums[starts]) * falling[starts] + _CHAIN)
        self.spaced = np.zeros(len(self.starts), np.bool_)  # This marks the tokens that follow white space.
        np.greater(self.starts[1:], self.ends[:-1], out=self.spaced[1:])
        self._links = self.keys + self.spaced * np.uint64(_GAP)

    def __len__(self) -> int:
        return len(self.starts)

    @cached_property
    def line_ends(self) -> Array:
        return self.initials == ord("\n")

    @cached_property
    def capitals(self) -> Array:
        return np.strings.isupper(self.initials.view("U1"))

    @cached_property
    def opens_sentence(self) -> Array:
        return np.roll(self.begin_with("\n.!?"), 1)

    def begin_with(self, characters: str) -> Array:
        return reduce(or_, (self.initials == ord(character) for character in characters))

    def extended(self, keys: Array, following: Array) -> Array:
        """Return the keys of runs of tokens after each has taken in the token that follows it."""
        return _stirred(keys * _CHAIN + self._links[following])

    def run_keys(self, firsts: Array, lasts: Array) -> Array:
        keys, growing = self.keys[firsts], np.arange(len(firsts))
        for length in count(1):
            growing = growing[firsts[growing] + length <= lasts[growing]]
            if not len(growing):
                break
            keys[growing] = self.extended(keys[growing], firsts[growing] + length)
        return keys

    def strings(self, firsts: Array, lasts: Array) -> list[str]:
        text = self.text
        return [text[a:b] for a, b in zip(self.starts[firsts].tolist(), self.ends[lasts].tolist(), strict=True)]


def form_keys(forms: list[str]) -> tuple[Array, Array]:
    """Return the key of each normalised form, and the keys of all the shorter runs of tokens that they begin with."""
    tokens = Tokens("\n".join(forms))
    stops = tokens.line_ends.nonzero()[0][: len(forms)]
    at = np.concatenate([[0], stops + 1])[: len(forms)]
    keys, prefixes = tokens.keys[at], [tokens.keys[:0]]
    growing = (at + 1 < stops).nonzero()[0]
    while len(growing):
        prefixes.append(keys[growing])
        at[growing] += 1
        keys[growing] = tokens.extended(prefixes[-1], at[growing])
        growing = growing[at[growing] + 1 < stops[growing]]
    return keys, np.concatenate(prefixes)
