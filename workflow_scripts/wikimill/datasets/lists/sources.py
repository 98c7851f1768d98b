"""Tell a list of sources from a list of things."""

import re
from itertools import islice

from wikimill.datasets.lists.items import NO_LINK, HostPage, ListItem, first_in
from wikimill.datasets.lists.years import YEAR

# A source has an ISBN, a DOI, a URL, pages or an imprint.
# The pattern opens with one set of characters, so that a search skips quickly to them.
_SIGN_OF_A_SOURCE = re.compile(
    r"""[.:/Id] (?:
        (?<=I) S[BS]N | (?<=\bd) oi\b | (?:(?<=http:)|(?<=https:)) // | (?<=\ /) /[ ]
        | (?:(?<=\b[pSСс]\.)|(?<=\bpp\.)) \s?\d | (?<=\d\s[сp]\.)  # These match "p. 12" and "240 p.".
        | (?:(?<=\b[МЛ]\.)|(?<=\bСПб\.)) [:,]                      # These match Russian imprints.
        | (?:(?<=\d:)|(?<=\d\):)) \s?\d+[-–]\d                     # This matches "12(3): 45–67".
    )""",
    re.VERBOSE,
)
_AUTHOR_THEN_YEAR = re.compile(
    rf"[^\W\d][\w'’-]+(?:,\s[^\W\d]+[\s.,:(]|\s[^\W\d]\.).*?(?:\({YEAR}\w?\)[.,:]?\s\S|[,:]\s.*[,:.—]\s{YEAR}\b)"
)
_MAX_READ_LENGTH = 400
_SAMPLE_ITEMS = 12


def are_sources(host: HostPage, items: list[ListItem]) -> bool:
    """Say whether a heading calls the items sources, or at least half of a sample look like sources."""
    if any(host.words.sources.search(each.lower()) for each in items[0].context.headings):
        return True
    sample = items[:: 1 + len(items) // _SAMPLE_ITEMS]
    others = (item for item in sample if not _is_source(host, item))
    return next(islice(others, len(sample) // 2, None), None) is None


def _is_source(host: HostPage, item: ListItem) -> bool:
    page, (start, end), text = host.page, item.span, item.text[:_MAX_READ_LENGTH]
    external = first_in(page.external_start, start, end)
    if (
        external != NO_LINK
        and 2 * (min(page.external_end[external], end) - page.external_start[external]) > end - start
    ):
        return True
    is_cited = first_in(page.citation_at, start, end + 1) != NO_LINK
    return is_cited or bool(_SIGN_OF_A_SOURCE.search(text) or _AUTHOR_THEN_YEAR.match(text))
