"""An excerpt joins stretches of a page with signs of our own, and remembers where each stretch came from."""

from collections.abc import Iterable
from dataclasses import dataclass

from wikimill.datasets.passages.boundaries import cuts
from wikimill.datasets.passages.ruler import Ruler
from wikimill.model.page import Page

Stretch = tuple[int, int, int]  # This holds the offset in the excerpt, and then the start and end in the page's text.


@dataclass(slots=True)
class Excerpt:
    text: str
    stretches: list[Stretch]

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

    def cut(self, size: int, ruler: Ruler, page: Page) -> list["Excerpt"]:
        """Return parts that fit. Tokens are unevenly spread, so a part that is still too long is cut again."""
        if (length := ruler.length(self.text)) <= size or len(self.text) == 1:
            return [self]
        links = [
            (page.link_start[link] + at - start, page.link_end[link] + at - start)
            for at, start, end in self.stretches
            for link in page.links_in(start, end)
        ]
        places = cuts(self.text, max(size * len(self.text) // length, 1), links)
        return [part for first, last in places for part in self.between(first, last).cut(size, ruler, page)]


NOTHING = Excerpt("", [])


def joined(separator: str, parts: Iterable[Excerpt]) -> Excerpt:
    texts: list[str] = []
    stretches: list[Stretch] = []
    shift = 0
    for part in parts:
        texts.append(part.text)
        for at, start, end in part.stretches:
            # Stretches that are neighbours both here and in the page are merged, so that links are looked up in fewer.
            if stretches and (last := stretches[-1])[2] + 1 == start and last[0] - last[1] == at + shift - start:
                stretches[-1] = last[0], last[1], end
            else:
                stretches.append((at + shift, start, end))
        shift += len(part.text) + len(separator)
    return Excerpt(separator.join(texts), stretches)


def _runs_on(before: str, line: str) -> bool:
    """Tell whether a cell's line continues the one before it, and so is not the next item of a list."""
    return before[-1:] in ",;:/&" or line[:1] == "(" or line[:1].islower()
