"""The markers and indentation of nested list items."""

from typing import NamedTuple

from wikimill.model.page import NUMBERED

# Markdown parsers give up on deeper nesting, and drop the text.
MAX_DEPTH = 8


class _OpenItem(NamedTuple):
    level: int  # on the page
    number: int | None
    marker: str


class ListMarkers:
    """Make one for a run of items, and ask it about each in turn."""

    def __init__(self, is_markdown: bool = False) -> None:
        self._is_markdown = is_markdown
        self._items: list[_OpenItem] = []

    def indent(self) -> str:
        """Return what lines up with the text of the innermost open item."""
        return " " * sum([len(item.marker) for item in self._items])

    def close(self, level: int = 0) -> None:
        """End the items that are deeper."""
        while self._items and self._items[-1].level > level:
            self._items.pop()

    def open(self, level: int, detail: str) -> str:
        """Return what goes before an item. One that is only indented, as by `:#`, is not nested in an empty item."""
        items, before = self._items, None
        while items and (items[-1].level >= level or len(items) == MAX_DEPTH):
            before = items.pop()
        indent, number, marker = self.indent() if items else "", None, "- "
        if detail[:1] == NUMBERED:
            expected = before.number + 1 if before and before.number is not None else None
            number, stop = int(detail[1:] or expected or 1), "."
            if self._is_markdown and before and expected:
                # Markdown renumbers a list, unless another sign after the number begins a new one.
                stop = before.marker[-2] if number == expected else ")" if before.marker[-2] == "." else "."
            if self._is_markdown and items and number not in (1, expected):
                indent = "\n" + indent  # only a list that starts at 1 may follow a line of text directly
            marker = f"{number}{stop} "
        items.append(_OpenItem(level, number, marker))
        return indent + marker
