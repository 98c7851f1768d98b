"""What the passes over one page share."""

from collections import Counter
from dataclasses import dataclass, field

from wikimill.builder import PageBuilder
from wikimill.page import Page


@dataclass(slots=True)
class PageContext:
    page: Page
    builder: PageBuilder
    # Wikitext that is read after the body. Infobox values come with their templates expanded, footnotes without.
    infoboxes: list[tuple[str, dict[str, str]]] = field(default_factory=list)
    footnotes: list[str] | None = None  # None when they are not wanted
    problems: Counter[str] = field(default_factory=Counter)  # limits that the page hit, by name
