"""Tell what an HTML element's attributes mean to a reader, in wikitext and in rendered HTML alike."""

import re
from collections.abc import Container, Mapping
from functools import lru_cache

Attributes = Mapping[str, str | None]

# The HTML standard sets these limits.
MAX_COLSPAN = 1000
MAX_ROWSPAN = 65534

_NONE: Attributes = {}
_INVISIBLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.I)
_REMOVED = re.compile(r"display\s*:\s*none", re.I)
_LEADING_NUMBER = re.compile(r"\s*\+?0*([0-9]{1,9})")


def is_invisible(attributes: Attributes) -> bool:
    style = attributes.get("style")
    return bool(style and _hides(style))


def is_removed(attributes: Attributes) -> bool:
    """Tell whether the element takes no room. A cell that is only invisible keeps its place in the grid."""
    return is_invisible(attributes) and bool(_REMOVED.search(attributes.get("style") or ""))


@lru_cache(maxsize=4096)
def _hides(style: str) -> bool:
    return bool(_INVISIBLE.search(style))


def has_class(attributes: Attributes, classes: Container[str]) -> bool:
    return any(name in classes for name in (attributes.get("class") or "").split())


def of_table(attributes: Attributes) -> Attributes:
    """Return a table's attributes.

    An invisible table gets the class `hidden` in place of its own, so that `tables.skip_classes` can name it.
    """
    return {"class": "hidden"} if is_invisible(attributes) else attributes


def spans(attributes: Attributes) -> Attributes:
    """Return a cell's attributes if they hold a span, and otherwise none, which the builder handles faster."""
    return attributes if "colspan" in attributes or "rowspan" in attributes else _NONE


def span(value: str | None, limit: int) -> int:
    """Return a rowspan or colspan as browsers read it: leading digits count, and anything else is 1."""
    number = _LEADING_NUMBER.match(value or "")
    return min(int(number[1]), limit) if number else 1
