"""The markers and indentation of nested list items."""

# Markdown parsers give up on deeper nesting, and drop the text.
MAX_DEPTH = 8


class ListMarkers:
    """Make one for a run of items, and ask it about each in turn."""

    def __init__(self) -> None:
        self._numbers: list[int] = []  # of the open item at each depth; 0 for a bullet

    @property
    def depth(self) -> int:
        return len(self._numbers)

    def indent(self, depth: int) -> str:
        """What lines up with the text of the open item at a depth."""
        return " " * sum(len(str(number)) + 2 if number else 2 for number in self._numbers[:depth])

    def close(self, depth: int = 0) -> None:
        """End the lists that are deeper."""
        del self._numbers[depth:]

    def open(self, depth: int, is_numbered: bool) -> str:
        """What goes before an item. One that skips a level gets an empty item around it, as on the page."""
        numbers, depth = self._numbers, min(depth, MAX_DEPTH)
        number = (numbers[depth - 1] + 1 if depth <= len(numbers) else 1) if is_numbered else 0
        del numbers[depth - 1 :]
        skipped = depth - 1 - len(numbers)
        before = self.indent(depth) + "- " * skipped if depth > 1 else ""
        numbers += [0] * skipped + [number]
        return f"{before}{number}. " if number else f"{before}- "
