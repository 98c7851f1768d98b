"""Which elements of a page are furniture, and not the article. The wikitext and HTML readers share this one rule."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from fnmatch import translate
from functools import lru_cache

from wikimill.model import elements

HIDDEN_ROLES = ("navigation", "note")
# Controls, and what the site's style sheets hide, on any wiki.
_NEVER_SHOWN = (
    "autonumber citation-comment cs1-hidden-error cs1-maint editsection geo-multi-punct geo-nondefault magnify "
    "mw-cite-backlink mw-collapsible-toggle mw-editsection mw-ext-cite-error mw-indicators mw-jump-link "
    "mw-kartographer-container paramvalidator-wrapper printfooter redirectMsg"
)
_FIGURE_CLASSES = ("thumb", "thumbinner", "thumbcaption", "gallery")
_BY_THE_TITLE = "coordinates"  # The site's style sheet moves the element with this id out of the text.
_CACHE_SIZE = 20_000


class Kind(Enum):
    HIDDEN = auto()
    INFOBOX = auto()  # its values are kept apart
    ERROR = auto()  # a message in place of the words that were meant
    FIGURE = auto()  # its words are a caption
    SPOKEN = auto()  # only screen readers get it


class Furniture:
    def __init__(self, hidden_classes: Sequence[str], infobox_classes: Sequence[str]) -> None:
        self._is_hidden = re.compile("|".join(map(translate, [*hidden_classes, *_NEVER_SHOWN.split()]))).match
        self._infobox_classes = tuple(infobox_classes)
        self.infobox_class = next(iter(infobox_classes), "")
        self.of_classes = lru_cache(_CACHE_SIZE)(self._of_classes)

    def _of_classes(self, classes: str) -> Kind | None:
        names = classes.split()
        if any(name.startswith(self._infobox_classes) for name in names):
            return Kind.INFOBOX
        if any(map(self._is_hidden, names)):
            return Kind.HIDDEN
        if any(name == "error" or name.endswith("-error") for name in names):
            return Kind.ERROR
        if "sr-only" in names:
            return Kind.SPOKEN
        return Kind.FIGURE if any(name in _FIGURE_CLASSES for name in names) else None

    def of(self, attributes: elements.Attributes) -> Kind | None:
        if kind := self.of_classes(attributes.get("class") or ""):
            return kind
        is_aside = attributes.get("role") in HIDDEN_ROLES or attributes.get("id") == _BY_THE_TITLE
        return Kind.HIDDEN if is_aside or elements.is_invisible(attributes) else None

    def hides(self, attributes: elements.Attributes) -> bool:
        kind = self.of(attributes)
        return kind is not None and (kind not in (Kind.FIGURE, Kind.SPOKEN) or elements.is_invisible(attributes))
