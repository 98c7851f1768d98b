"""Separate an infobox value from its asides, which are what it says in brackets, such as an age or a census year."""

import re
from collections.abc import Iterator

_ASIDE = re.compile(r" ?[(（\[]([^()（）\[\]]*+)[)）\]]")
_SPACES = re.compile(r"[^\S\n]++")


def without_asides(value: str) -> str:
    """Return a value without its asides, which may be nested two deep. Every kind of space becomes a plain one."""
    return _ASIDE.sub("", _ASIDE.sub("", _SPACES.sub(" ", value))).strip()


def asides_of(value: str) -> Iterator[str]:
    return (" ".join(aside[1].split()) for aside in _ASIDE.finditer(value))
