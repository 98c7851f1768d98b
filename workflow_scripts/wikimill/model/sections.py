"""A page's outline: its lead, and the sections under its headings."""

import unicodedata
from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter

# Every table, item and passage names its headings, so one of 100 kB would be repeated into gigabytes.
MAX_HEADING_LENGTH = 500


@lru_cache(maxsize=20_000)
def heading_key(heading: str) -> str:
    """Return the form in which headings are compared."""
    return unicodedata.normalize("NFC", heading).lower().rstrip(" :.")


@dataclass(slots=True, eq=False)
class Section:
    heading: str  # It is empty for the lead, and is cut at MAX_HEADING_LENGTH.
    level: int  # The lead has level 0.
    start: int  # This is where its heading begins in the page's text.
    blocks: range  # These are its heading and all the blocks under it, subsections included.
    body: range  # These are the blocks between its heading and the next heading of any level.
    parent: "Section | None" = None

    @property
    def lineage(self) -> "list[Section]":
        """The sections around it, outermost first, and itself. The lead has none."""
        if not self.level:
            return []
        return [*(self.parent.lineage if self.parent else ()), self]

    @property
    def path(self) -> list[str]:
        return [section.heading for section in self.lineage]


class Sections(list[Section]):
    """The lead, and then every section in the order of its heading."""

    def before(self, offset: int) -> Section:
        """Return the last section that begins before a place in the page's text."""
        return self[bisect_left(self, offset, 1, key=attrgetter("start")) - 1]

    def of_block(self, block: int) -> Section:
        return self[bisect_right(self, block, 1, key=attrgetter("blocks.start")) - 1]
