"""Work out the markers and the indentation of nested list items."""

from typing import NamedTuple

from wikimill.model.page import NUMBERED

# Markdown parsers give up on deeper nesting, and drop the text.
MAX_DEPTH = 8


class _OpenItem(NamedTuple):
    level: int  # This is the item's depth on the page, which may be more than its depth here.
    number: int | None
    marker: str


class ListMarkers:
    """This tracks the open items of a list. Call `open` for each item in turn."""

    def __init__(self, is_markdown: bool = False) -> None:
        self._is_markdown = is_markdown
        self._items: list[_OpenItem] = []

    def indent(self) -> str:
        """Return the spaces that line up with the text of the innermost open item."""
        return " " * sum([len(item.marker) for item in self._items])

    def close(self, level: int = 0) -> None:
        """End the items that are deeper than `level`."""
        while self._items and self._items[-1].level > level:
            self._items.pop()

    def open(self, level: int, detail: str) -> str:
        """Return an item's indent and marker. An item that skips a level, as with `:#`, gets no empty parent."""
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
                indent = "\n" + indent  # Only a list that starts at 1 may directly follow a line of text.
            marker = f"{number}{stop} "
        items.append(_OpenItem(level, number, marker))
        return indent + marker
