"""Tell a list of sources from a list of things."""

import re
from bisect import bisect_left
from itertools import islice

from wikimill.datasets.lists.items import Item, Name
from wikimill.datasets.lists.mapping import Vocabulary
from wikimill.datasets.lists.numbers import YEAR
from wikimill.datasets.lists.shapes import CAPITAL, Shapes
from wikimill.model.page import Page

# A source has an ISBN or a DOI, a page range, or a year after a name with initials or with the surname first.
# The first opens with one set of characters, so that a search skips quickly to them.
_SOURCE = re.compile(
    r"""[.:/Id] (?:
        (?<=I) S[BS]N | (?<=\bd) oi\b | (?:(?<=http:)|(?<=https:)) // | (?<=\ /) /[ ]
        | (?:(?<=\b[pSСс]\.)|(?<=\bpp\.)) \s?\d | (?<=\d\s[сp]\.)  # "p. 12", "240 p."
        | (?:(?<=\b[МЛ]\.)|(?<=\bСПб\.)) [:,]                      # a Russian imprint
        | (?:(?<=\d:)|(?<=\d\):)) \s?\d+[-–]\d                     # "12(3): 45–67"
    )""",
    re.VERBOSE,
)
_AUTHOR_THEN_YEAR = re.compile(
    rf"[^\W\d][\w'’-]+(?:,\s[^\W\d]+[\s.,:(]|\s[^\W\d]\.).*?(?:\({YEAR}\w?\)[.,:]?\s\S|[,:]\s.*[,:.—]\s{YEAR}\b)"
)
_MAX_SOURCE_LENGTH = 400
_AUTHOR = re.compile(rf"{CAPITAL}[\w.'’-]*(?: [\w.'’-]+){{1,6}}(?:, [^,\n]{{1,30}})?[,.:] [«\"“]?\s?$")
_IMPRINT = re.compile(rf"[,:] [^\n]*[,:] {YEAR}\b")
_LATIN_NAME = re.compile(r"[A-Z][a-z]{3,}(?: [a-z]{3,}){1,2}")  # after the common name of a species
_MAX_AUTHOR_LENGTH = 80
_SAMPLE_ITEMS = 12


class Sources:
    def __init__(self, page: Page, vocabulary: Vocabulary, shapes: Shapes) -> None:
        self._page, self._vocabulary, self._shapes = page, vocabulary, shapes

    def are(self, items: list[Item]) -> bool:
        sample = items[:: 1 + len(items) // _SAMPLE_ITEMS]
        is_headed = any(self._vocabulary.sources.search(each.lower()) for each in items[0].context.headings)
        if is_headed:
            return True
        others = (item for item in sample if not self._is_source(item))
        return next(islice(others, len(sample) // 2, None), None) is None  # stops once most are none

    def _is_source(self, item: Item) -> bool:
        page, (start, end) = self._page, item.span
        if bisect_left(page.citation_at, start) < bisect_left(page.citation_at, end + 1):
            return True
        external = bisect_left(page.external_start, start)
        if external < len(page.external_start):
            linked = min(page.external_end[external], end) - page.external_start[external]
            if 2 * linked > end - start:
                return True
        if _SOURCE.search(item.text, 0, _MAX_SOURCE_LENGTH) or _AUTHOR_THEN_YEAR.match(
            item.text, 0, _MAX_SOURCE_LENGTH
        ):
            return True
        title = self.after_author(item)
        return bool(title and _IMPRINT.search(page.text, title.end, min(end, title.end + _MAX_AUTHOR_LENGTH)))

    def after_author(self, item: Item) -> Name | None:
        """The title in "Auguste Leloir, Homère"."""
        starts, (start, end) = self._page.italic_start, item.span
        italic = bisect_left(starts, start)
        if italic == len(starts) or not start < starts[italic] < min(end, start + _MAX_AUTHOR_LENGTH):
            return None
        if not _AUTHOR.match(self._page.text, start, starts[italic]):
            return None
        title = self._shapes.at(starts[italic], end)
        return None if _LATIN_NAME.fullmatch(title.text) else title
