"""What an HTML element's attributes mean to a reader, in wikitext and in rendered HTML alike."""

import re
from collections.abc import Container, Mapping

Attributes = Mapping[str, str | None]

# The HTML standard's limits.
MAX_COLSPAN = 1000
MAX_ROWSPAN = 65534

_INVISIBLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.I)
_LEADING_NUMBER = re.compile(r"\s*\+?0*([0-9]{1,9})")


def is_hidden(attributes: Attributes, hidden_classes: Container[str]) -> bool:
    style = attributes.get("style")
    return bool(style and _INVISIBLE.search(style)) or has_class(attributes, hidden_classes)


def has_class(attributes: Attributes, classes: Container[str]) -> bool:
    return any(name in classes for name in (attributes.get("class") or "").split())


def span(value: str | None, limit: int) -> int:
    """A rowspan or colspan as browsers read it: leading digits count, and anything else is 1."""
    number = _LEADING_NUMBER.match(value or "")
    return min(int(number[1]), limit) if number else 1
