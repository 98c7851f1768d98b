"""Read a Lua pattern, and bound the work that matching it can take.

Lua's own matcher cannot be interrupted. It may run only where the bound is small, and `matcher.lua` does the rest.
"""

import math
import re
import string
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

# These are the kinds of item. `matcher.lua` knows them by these names.
ONE, OPEN, CLOSE, POSITION = "one", "open", "close", "position"
BALANCED, FRONTIER, AGAIN, END, MALFORMED = "balanced", "frontier", "again", "end", "malformed"
_FIXED = "fixed"  # This is one step made of items that can match in one way only.

MAX_CAPTURES = 32
_LONGEST_FIXED = 64  # A fixed step counts as one, so it may hold only so many characters.
_MAX_NATIVE_REPEATS = 100  # Each repeat takes a level of the C stack.
_CHARACTERS_A_STEP = 8  # Passing so many characters of a pattern takes about as long as one step.
_NEVER_NATIVE = 1e100
_SET = re.compile(r"\[\^?+(?:%.|[^%])(?:%.|[^%\]])*+\]", re.S)
_IN_SET = re.compile(r"%(.)|(.)-(.)|(.)", re.S)

# A set of bytes is a number with one bit for each.
EVERY_BYTE = (1 << 256) - 1


def bits(codes: Iterable[int]) -> int:
    return sum(1 << code for code in set(codes))


def span(first: int, last: int) -> int:
    return (1 << last + 1) - (1 << first) if first <= last else 0


CLASSES = {
    "a": bits(string.ascii_letters.encode()),
    "c": span(0, 31) | 1 << 127,
    "d": bits(string.digits.encode()),
    "l": bits(string.ascii_lowercase.encode()),
    "p": bits(string.punctuation.encode()),
    "s": bits(string.whitespace.encode()),
    "u": bits(string.ascii_uppercase.encode()),
    "w": bits((string.ascii_letters + string.digits).encode()),
    "x": bits(string.hexdigits.encode()),
    "z": 1,
}
_CLASS_LETTERS = frozenset("".join(CLASSES) + "".join(CLASSES).upper())


class Characters(NamedTuple):
    ranges: tuple[tuple[int, int], ...] = ()
    classes: str = ""  # A capital stands for all that is not in its class.
    negated: bool = False

    def among_bytes(self, classes: dict[str, int] = CLASSES) -> int:
        members = 0
        for first, last in self.ranges:
            members |= span(first, min(last, 255))
        for letter in self.classes:
            members |= classes[letter] if letter.islower() else EVERY_BYTE ^ classes[letter.lower()]
        return EVERY_BYTE ^ members if self.negated else members


class Item(NamedTuple):
    kind: str
    characters: Characters = Characters()
    detail: str = ""  # This is the sign of repetition, the two brackets, the capture's number, or what is wrong.


@lru_cache(1_000)
def literal(character: str) -> Characters:
    return Characters(((ord(character), ord(character)),))


@lru_cache(1_000)
def _set(written: str) -> Characters:
    negated = written[1] == "^"
    ranges, classes = [], ""
    for escaped, first, last, plain in _IN_SET.findall(written[1 + negated : -1]):
        if escaped in _CLASS_LETTERS:
            classes += escaped
        else:
            ranges.append((ord(escaped or first or plain), ord(escaped or last or plain)))
    return Characters(tuple(ranges), classes, negated)


def read(pattern: str) -> Iterator[Item]:
    """Return the items after any `^`. A fault is an item too, since Lua reports it only if matching gets there."""
    at, unclosed, captures = int(pattern[:1] == "^"), [], 0
    fault = ""
    while at < len(pattern) and not fault:
        sign, following = pattern[at], pattern[at + 1 : at + 2]
        if sign == "(":
            captures += 1
            if captures > MAX_CAPTURES:
                fault = "too many captures"
                break
            unclosed += [] if following == ")" else [captures]
            yield Item(POSITION if following == ")" else OPEN)
            at += 2 if following == ")" else 1
        elif sign == ")":
            if not unclosed:
                fault = "invalid pattern capture"
                break
            yield Item(CLOSE, detail=str(unclosed.pop()))
            at += 1
        elif sign == "$" and not following:
            yield Item(END)
            at += 1
        elif sign == "%" and following == "b":
            if len(brackets := pattern[at + 2 : at + 4]) < 2:
                fault = "unbalanced pattern"
                break
            yield Item(BALANCED, literal(brackets[0]), brackets)
            at += 4
        elif sign == "%" and following == "f":
            if not (found := _SET.match(pattern, at + 2)):
                fault = "missing '[' after '%f' in pattern"
                break
            yield Item(FRONTIER, _set(found[0]))
            at = found.end()
        elif sign == "%" and "0" <= following <= "9":
            if not 0 < int(following) <= captures or int(following) in unclosed:
                fault = "invalid capture index"
                break
            yield Item(AGAIN, detail=following)
            at += 2
        else:
            characters, at, fault = _one(pattern, at)
            repeat = pattern[at] if at < len(pattern) and pattern[at] in "*+-?" else ""
            if not fault:
                yield Item(ONE, characters, repeat)
            at += len(repeat)
    if fault or unclosed:
        yield Item(MALFORMED, detail=fault or "unfinished capture")


def _one(pattern: str, at: int) -> tuple[Characters, int, str]:
    """Read an item that matches one character. Return its set, where it ends, and any fault in it."""
    sign = pattern[at]
    if sign == "[":
        found = _SET.match(pattern, at)
        return (_set(found[0]), found.end(), "") if found else (Characters(), at, "malformed pattern (missing ']')")
    if sign != "%":
        return Characters(negated=True) if sign == "." else literal(sign), at + 1, ""
    if not (escaped := pattern[at + 1 : at + 2]):
        return Characters(), at, "malformed pattern (ends with '%')"
    return Characters(classes=escaped) if escaped in _CLASS_LETTERS else literal(escaped), at + 2, ""


def _escaped(code: int) -> str:
    return "%z" if not code else f"%{chr(code)}" if CLASSES["p"] >> code & 1 else chr(code)


@lru_cache(1_000)
def written_set(members: int) -> str:
    """Write a set of bytes as a pattern's brackets would hold it."""
    if not members:
        return "[^%z\x01-\xff]"
    negated = members != EVERY_BYTE and members.bit_count() > 128
    parts = []
    for run in re.finditer("1+", f"{members ^ EVERY_BYTE if negated else members:b}"[::-1]):
        first, last = run.start(), run.end() - 1
        # The ends of a range cannot be escaped.
        while first <= last and chr(first) in "\0%-]^":
            parts.append(_escaped(first))
            first += 1
        while first <= last and chr(last) in "%-]^":
            parts.append(_escaped(last))
            last -= 1
        if first <= last:
            parts.append(chr(first) if first == last else f"{chr(first)}-{chr(last)}")
    return f"[{'^' * negated}{''.join(parts)}]"


def written(members: int) -> str:
    """Return the shortest item that matches one byte of a set."""
    if members == EVERY_BYTE:
        return "."
    return _escaped(members.bit_length() - 1) if members.bit_count() == 1 else written_set(members)


def _bound(items: list[Item], anchored: bool) -> tuple[int, float]:
    """Return a degree and a factor, such that a search in n bytes takes at most `factor * n ** degree` steps."""
    # All of these describe the rest of the pattern, which grows from the right.
    degree = degree_of_failure = 0
    cannot_fail = matches_at_end = True
    first = EVERY_BYTE  # At any other byte it fails at once.
    factor, repeated = 1.0, 0
    for kind, characters, repeat in reversed(items):
        members = characters.among_bytes()
        if kind == ONE and repeat == "?":
            factor *= 2 if members & first and not cannot_fail else 1
            first |= members
        elif kind == ONE and repeat:
            tries = 1 if cannot_fail else max(degree_of_failure + bool(members & first), 1)
            cannot_fail = cannot_fail or (members == EVERY_BYTE and matches_at_end)
            degree, degree_of_failure = max(degree, tries), 0 if cannot_fail else tries
            first, repeated = first | members, repeated | members
        elif kind in (BALANCED, AGAIN):
            degree, degree_of_failure = max(degree, 1), max(degree_of_failure, 1)
            repeated = EVERY_BYTE
        if kind == BALANCED or (kind == ONE and repeat in ("", "+")):
            first, cannot_fail, matches_at_end = members, False, False
        elif kind in (FRONTIER, AGAIN):
            first, cannot_fail, matches_at_end = members if kind == FRONTIER else EVERY_BYTE, False, False
        elif kind == END:
            first, cannot_fail = 0, False
    if sum(item.kind == ONE and item.detail != "" for item in items) > _MAX_NATIVE_REPEATS:
        return 1, _NEVER_NATIVE
    # If no try can begin within what another repeats, all of them together pass the text only a few times.
    return degree if anchored else max(degree, degree_of_failure + bool(first & repeated), 1), factor


def _items(pattern: str) -> list[Item]:
    return list(read(pattern.partition("\0")[0]))  # Lua 5.1 stops reading a pattern at a zero byte.


def cost(pattern: str) -> tuple[int, float]:
    """Return the degree and factor of `_bound`. Here and below, each character of `pattern` stands for a byte."""
    degree, factor = _bound(_items(pattern), pattern[:1] == "^")
    factor *= 1 + len(pattern) / _CHARACTERS_A_STEP
    return degree, factor / math.factorial(min(degree, _MAX_NATIVE_REPEATS))


def _openings(items: list[Item]) -> list[str | None]:
    """For each item, return the bytes with which a match of the rest can begin, unless the text has ended."""
    first, openings = EVERY_BYTE, [EVERY_BYTE]
    for kind, characters, repeat in reversed(items):
        if kind in (ONE, BALANCED, FRONTIER):
            first = characters.among_bytes() | (first if kind == ONE and repeat in ("*", "-", "?") else 0)
        elif kind in (END, AGAIN, MALFORMED):
            first = 0 if kind == END else EVERY_BYTE
        openings.append(first)
    return [None if members == EVERY_BYTE else written(members) for members in reversed(openings)]


def program(pattern: str) -> dict[str, Any]:
    """Return the program that `matcher.lua` follows. Each bracket of a capture becomes a mark of a position."""
    items, anchor = _items(pattern), "^" if pattern[:1] == "^" else ""
    openings = _openings(items)
    steps: list[dict[str, Any]] = []
    captures: list[list[int]] = []  # These are the marks at which each capture begins and ends.
    marked, marks = anchor, 0

    def fixed(piece: str) -> None:
        if not steps or steps[-1]["kind"] != _FIXED or len(steps[-1]["pattern"]) > _LONGEST_FIXED:
            steps.append({"kind": _FIXED, "pattern": "^"})
        steps[-1]["pattern"] += piece

    for (kind, characters, detail), following in zip(items, openings[1:], strict=True):
        members = characters.among_bytes()
        if kind in (OPEN, CLOSE, POSITION):
            marks += 1
            steps.append({"kind": POSITION, "mark": marks})
            if kind == CLOSE:
                captures[int(detail) - 1].append(marks)
            else:
                captures.append([marks])
            marked += "()"
        elif kind == ONE:
            one = written(members)
            if detail in ("", "+"):
                fixed(one)
            if detail:
                repeat = "?" if detail == "?" else "*"
                steps.append({"kind": detail.replace("+", "*"), "pattern": f"^{one}{repeat}", "following": following})
                steps[-1]["takes_all"] = members == EVERY_BYTE
            marked += one + detail
        elif kind == FRONTIER:
            fixed(f"%f{written_set(members)}")
            marked += f"%f{written_set(members)}"
        elif kind == BALANCED:
            steps.append({"kind": kind, "pattern": f"^%b{detail}"})
            marked += f"%b{detail}"
        else:
            steps.append({"kind": kind, "detail": detail})
            marked += "$"
    looks_back = any(item.kind in (AGAIN, MALFORMED) for item in items)
    return {
        "steps": steps,
        "captures": captures,
        "anchored": bool(anchor),
        "opening": openings[0],
        "looks_back": looks_back,
        "marked": marks <= MAX_CAPTURES and not looks_back and marked,
    }
