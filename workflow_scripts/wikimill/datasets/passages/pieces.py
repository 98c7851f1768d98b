"""Text put together from stretches of a page, which knows where its links and footnotes have gone."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field

from wikimill.datasets.passages.boundaries import cuts
from wikimill.model.page import Page


@dataclass(slots=True)
class Piece:
    text: str = ""
    links: list[tuple[int, int, int]] = field(default_factory=list)  # start, end, and the index in the page
    footnotes: list[tuple[int, int]] = field(default_factory=list)  # place, and the index in the page

    def add_stretch(self, before: str, page: Page, start: int, end: int) -> "Piece":
        """Add some signs of our own, and then a stretch of the page."""
        shift = len(self.text) + len(before) - start
        self.text += before + page.text[start:end]
        starts, ends, places = page.link_start, page.link_end, page.footnote_at
        for link in range(bisect_left(starts, start), bisect_left(starts, end)):
            self.links.append((starts[link] + shift, min(ends[link], end) + shift, link))
        for footnote in range(bisect_left(places, start), bisect_right(places, end)):
            self.footnotes.append((places[footnote] + shift, footnote))
        return self

    def add_line(self, other: "Piece") -> "Piece":
        shift = len(self.text) + 1 if self.text else 0
        self.text = f"{self.text}\n{other.text}" if shift else other.text
        self.links += [(start + shift, end + shift, link) for start, end, link in other.links]
        self.footnotes += [(at + shift, footnote) for at, footnote in other.footnotes]
        return self

    def cut(self, size: int) -> Iterator["Piece"]:
        if len(self.text) <= size:
            yield self
            return
        spans = [link[:2] for link in self.links]
        ends, places = [end for _, end in spans], [at for at, _ in self.footnotes]
        placed = 0
        for start, end in cuts(self.text, size, spans):
            links = self.links[bisect_right(ends, start) : bisect_left(spans, (end, 0))]
            footnotes = self.footnotes[placed : bisect_right(places, end)]
            placed += len(footnotes)
            yield Piece(
                self.text[start:end],
                [(max(first, start) - start, min(last, end) - start, link) for first, last, link in links],
                [(max(at - start, 0), footnote) for at, footnote in footnotes],
            )
