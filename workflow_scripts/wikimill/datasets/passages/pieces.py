"""Text put together from stretches of a page and signs of our own, which remembers where each stretch came from."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from wikimill.datasets.passages.boundaries import cuts
from wikimill.datasets.passages.ruler import Ruler
from wikimill.model.page import Page

Stretch = tuple[int, int, int]  # where it stands in the excerpt, and its start and end in the page's text


class Excerpt(NamedTuple):
    text: str
    stretches: list[Stretch]

    @classmethod
    def of(cls, page: Page, start: int, end: int, before: str = "") -> "Excerpt":
        return cls(before + page.text[start:end], [(len(before), start, end)])

    @classmethod
    def on_one_line(cls, page: Page, start: int, end: int, is_name: bool = False) -> "Excerpt":
        """Return a cell or a field. Its lines are joined by semicolons, unless it is a name or a line runs on."""
        text = page.text[start:end]
        if "\n" not in text:
            return cls(text, [(0, start, end)] if text else [])
        joined, stretches = "", []
        for line in text.split("\n"):
            if joined:
                joined += " " if is_name or _runs_on(joined, line) else "; "
            stretches.append((len(joined), start, start + len(line)))
            joined += line
            start += len(line) + 1
        return cls(joined, stretches)

    def between(self, first: int, last: int) -> "Excerpt":
        stretches = [
            (max(at - first, 0), start + max(first - at, 0), min(end, start + last - at))
            for at, start, end in self.stretches
            if at < last and at + end - start > first
        ]
        return Excerpt(self.text[first:last], stretches)

    def cut(self, size: int, ruler: Ruler, page: Page) -> Iterator["Excerpt"]:
        """Yield parts that fit. Tokens are unevenly spread, so a part that is still too long is cut again."""
        if (length := ruler.length(self.text)) <= size or len(self.text) == 1:
            yield self
            return
        links = [
            (page.link_start[link] + at - start, page.link_end[link] + at - start)
            for at, start, end in self.stretches
            for link in page.links_in(start, end)
        ]
        for first, last in cuts(self.text, max(size * len(self.text) // length, 1), links):
            yield from self.between(first, last).cut(size, ruler, page)


NOTHING = Excerpt("", [])


def joined(separator: str, parts: Iterable[Excerpt]) -> Excerpt:
    texts: list[str] = []
    stretches: list[Stretch] = []
    shift = 0
    for text, own in parts:
        texts.append(text)
        for at, start, end in own:
            stretches.append((at + shift, start, end))
        shift += len(text) + len(separator)
    return Excerpt(separator.join(texts), stretches)


def _runs_on(before: str, line: str) -> bool:
    """Whether a cell's line goes on with the one before, and is not the next of a list."""
    return before[-1:] in ",;:/&" or line[:1] == "(" or line[:1].islower()
