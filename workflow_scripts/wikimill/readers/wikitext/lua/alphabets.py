"""Turn a pattern over Unicode into one over bytes, so that mw.ustring can use Lua's matcher.

Characters beyond ASCII that a pattern cannot tell apart share one byte, their letter. A text spelled in those letters
has one byte for each character, so its positions are those of the characters.
"""

import unicodedata
from functools import lru_cache
from itertools import pairwise

from wikimill.readers.wikitext.lua import patterns
from wikimill.readers.wikitext.lua.errors import ScriptError
from wikimill.readers.wikitext.lua.patterns import Characters, Item, bits, literal, span

_FIRST_LETTER, _LETTERS, _END_OF_UNICODE = 128, 127, 0x110000
_NOT_A_CHARACTER = b"\xff"
# A character's kind is the classes that hold it.
_KIND_OF_CATEGORY = {"Lu": "auw", "Ll": "alw", "L": "aw", "Nd": "dw", "P": "p", "Z": "s", "Cc": "c"}
_WIDE_HEX_DIGITS = "０１２３４５６７８９ＡＢＣＤＥＦａｂｃｄｅｆ"
_KINDS = ("", *_KIND_OF_CATEGORY.values(), "auwx", "alwx", "dwx")
_SHORT_RANGE = 256  # The kinds in a range of so many characters are quick to list.
# Unicode counts these as symbols.
_ASCII_CLASSES = patterns.CLASSES | {"p": patterns.CLASSES["p"] & ~bits(b"$+<=>^`|~")}
_SIGNS = {patterns.OPEN: "(", patterns.CLOSE: ")", patterns.POSITION: "()", patterns.END: "$"}

Ranges = tuple[tuple[int, int], ...]


def _kind(code: int) -> str:
    category = unicodedata.category(chr(code))
    kind = _KIND_OF_CATEGORY.get(category) or _KIND_OF_CATEGORY.get(category[0], "")
    return f"{kind}x" if chr(code) in _WIDE_HEX_DIGITS else kind


def _beyond_ascii(characters: Characters) -> Ranges:
    return tuple((max(first, 128), last) for first, last in characters.ranges if last >= max(first, 128))


class Alphabet:
    """Gives the same letter to all characters that the pattern's sets and classes treat alike."""

    def __init__(self, sets: tuple[Ranges, ...]) -> None:
        self._sets = sets
        self._letters: dict[tuple[tuple[bool, ...], str], int] = {}
        edges = {128, _END_OF_UNICODE, *(edge for ranges in sets for low, high in ranges for edge in (low, high + 1))}
        for start, end in pairwise(sorted(edges)):
            place = self._place(start)
            for kind in sorted(set(map(_kind, range(start, end)))) if end - start < _SHORT_RANGE else _KINDS:
                self._letters.setdefault((place, kind), _FIRST_LETTER + len(self._letters))
            if len(self._letters) > _LETTERS:
                raise ScriptError("the pattern names too many different characters")

    def _place(self, code: int) -> tuple[bool, ...]:
        return tuple(any(first <= code <= last for first, last in ranges) for ranges in self._sets)

    def letter(self, code: int) -> int:
        return code if code < 128 else self._letters[self._place(code), _kind(code)]

    @lru_cache(2_000)  # noqa: B019 - alphabets are cached too
    def members(self, characters: Characters) -> int:
        ranges = _beyond_ascii(characters)
        members = characters.among_bytes(_ASCII_CLASSES) & span(0, 127)
        for (place, kind), letter in self._letters.items():
            is_named = bool(ranges) and place[self._sets.index(ranges)]
            in_class = any((name.lower() in kind) == name.islower() for name in characters.classes)
            members |= ((is_named or in_class) != characters.negated) << letter
        # Bytes that are no letter may go either way, and this way gives the shorter pattern.
        return members | span(_FIRST_LETTER + len(self._letters), 255) if characters.negated else members


_alphabet = lru_cache(500)(Alphabet)


def _read(pattern: str) -> tuple[list[Item], tuple[Ranges, ...]]:
    items = list(patterns.read(pattern))
    if items and items[-1].kind == patterns.MALFORMED:
        raise ScriptError(items[-1].detail)
    closers = [literal(item.detail[1]) for item in items if item.kind == patterns.BALANCED]
    sets = {_beyond_ascii(characters) for characters in [*(item.characters for item in items), *closers]}
    return items, tuple(sorted(sets - {()}))


def translate(pattern: str) -> tuple[bytes, str]:
    """Return the pattern written over letters, and the name of its alphabet."""
    items, sets = _read(pattern)
    alphabet = _alphabet(sets)
    parts = ["^"] if pattern[:1] == "^" else []
    for kind, characters, detail in items:
        if kind == patterns.ONE:
            parts.append(patterns.written(alphabet.members(characters)) + detail)
        elif kind == patterns.FRONTIER:
            parts.append(f"%f{patterns.written_set(alphabet.members(characters))}")
        elif kind == patterns.BALANCED:
            parts.append("%b" + "".join(chr(alphabet.letter(ord(bracket))) for bracket in detail))
        else:
            parts.append(_SIGNS.get(kind, f"%{detail}"))
    return "".join(parts).encode("latin-1"), " ".join(",".join(f"{a}-{b}" for a, b in ranges) for ranges in sets)


@lru_cache(500)
def _named(name: str) -> Alphabet:
    sets = ([written.partition("-") for written in ranges.split(",")] for ranges in name.split())
    return _alphabet(tuple(tuple((int(first), int(last)) for first, _, last in ranges) for ranges in sets))


def letter(alphabet: str, encoded: bytes) -> bytes:
    try:
        return bytes([_named(alphabet).letter(ord(encoded.decode()))])
    except UnicodeDecodeError:
        return _NOT_A_CHARACTER
