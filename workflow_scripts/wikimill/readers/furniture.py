"""Which elements of a page are furniture, and not the article. The wikitext and HTML readers share this one rule."""

import re
from enum import Enum, auto
from fnmatch import translate
from functools import lru_cache

from wikimill.model import elements
from wikimill.readers.settings import ParseSettings
from wikimill.readers.wikitext.templates.settings import TemplateSettings

# Controls, and what the site's style sheets hide, on any wiki.
_NEVER_SHOWN = (
    "autonumber citation-comment cs1-hidden-error cs1-maint editsection geo-multi-punct geo-nondefault magnify "
    "mw-cite-backlink mw-collapsible-toggle mw-editsection mw-ext-cite-error mw-indicators mw-jump-link "
    "mw-kartographer-container printfooter redirectMsg"
)
_FIGURE_CLASSES = ("thumb", "gallery")
_HIDDEN_ROLES = ("navigation", "note")
_CACHE_SIZE = 20_000


class Kind(Enum):
    HIDDEN = auto()
    INFOBOX = auto()  # its values are kept apart
    FIGURE = auto()  # its words are a caption


class Furniture:
    """`name in furniture` says whether a class keeps its element out of the text."""

    def __init__(self, settings: ParseSettings, templates: TemplateSettings) -> None:
        hidden = [*settings.hidden_classes, *templates.box_classes, *_NEVER_SHOWN.split()]
        self._is_hidden = re.compile("|".join(map(translate, hidden))).match
        self._infobox_classes = tuple(templates.infobox_classes)
        self.of_classes = lru_cache(_CACHE_SIZE)(self._of_classes)

    def _of_classes(self, classes: str) -> Kind | None:
        names = classes.split()
        if any(name.startswith(self._infobox_classes) for name in names):
            return Kind.INFOBOX
        if any(map(self._is_hidden, names)):
            return Kind.HIDDEN
        return Kind.FIGURE if any(name in _FIGURE_CLASSES for name in names) else None

    def __contains__(self, name: object) -> bool:
        return self.of_classes(str(name)) in (Kind.HIDDEN, Kind.INFOBOX)

    def of(self, attributes: elements.Attributes) -> Kind | None:
        if kind := self.of_classes(attributes.get("class") or ""):
            return kind
        return Kind.HIDDEN if has_hidden_role(attributes) or elements.is_invisible(attributes) else None


def has_hidden_role(attributes: elements.Attributes) -> bool:
    return attributes.get("role") in _HIDDEN_ROLES
