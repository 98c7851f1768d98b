"""The state that the passes over one page share."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from wikimill.model import marks
from wikimill.model.builder import PageBuilder
from wikimill.model.page import Page
from wikimill.readers.wikitext.templates.plain import visible


@dataclass(slots=True)
class PageContext:
    page: Page
    builder: PageBuilder
    # This wikitext is read after the body. Infobox values come with their templates expanded, footnotes without. Each
    # is None when it is not wanted.
    infoboxes: list[tuple[str, dict[str, str]]] | None = field(default_factory=list)
    footnotes: list[str] | None = None
    places_footnotes: bool = True
    wikitext: str = ""  # Some modules read the page that calls them, as it is written.
    style_sheet: Callable[[str], str] = lambda _: marks.NOTHING  # It gives what stands for a <templatestyles> tag.
    sheets: dict[str, None] = field(default_factory=dict)  # These are the style sheets that can hide something.
    hole_reasons: dict[str, str] = field(default_factory=dict)  # The key is what stands for the hole.
    problems: Counter[str] = field(default_factory=Counter)  # This counts the limits that the page hit, by name.

    @property
    def is_definition(self) -> bool:
        """Whether the text is a template's own, which is read once for all the pages that call it."""
        return not self.places_footnotes and not self.wikitext

    def hole(self, template: str, reason: str = "not supported") -> str:
        """Return the text that stands for a template that should have given words."""
        text = self.builder.hole(template, reason) + marks.HOLE
        self.hole_reasons[text] = reason
        return text

    def cite(self, attributes: str, wikitext: str) -> str:
        """Return the text that stands for a footnote."""
        return self.builder.footnote(attributes, wikitext) if self.places_footnotes else marks.NOTHING

    def describe(self, wikitext: str) -> None:
        """Set the page's short description, unless it has one. The word "none" says that the page wants none."""
        description = visible(wikitext)
        if not self.page.short_description and description.lower() != "none":
            self.page.short_description = description
