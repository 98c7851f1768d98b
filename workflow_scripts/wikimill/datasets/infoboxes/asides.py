"""What an infobox value says in brackets, such as an age or a census year, is not the value itself."""

import re
from collections.abc import Iterator

_ASIDE = re.compile(r" ?[(（\[]([^()（）\[\]]*+)[)）\]]")
_SPACES = re.compile(r"[^\S\n]++")


def without_asides(value: str) -> str:
    """Every kind of space becomes a plain one. Brackets may be nested two deep."""
    return _ASIDE.sub("", _ASIDE.sub("", _SPACES.sub(" ", value))).strip()


def asides_of(value: str) -> Iterator[str]:
    return (" ".join(aside[1].split()) for aside in _ASIDE.finditer(value))
