"""What an element of rendered HTML is to a reader, from the classes that MediaWiki and its skins give it."""

from collections.abc import Iterable
from enum import Enum, auto


class ElementRole(Enum):
    HIDDEN = auto()
    INFOBOX = auto()
    FIGURE = auto()
    FORMULA = auto()
    REFERENCES = auto()
    FOOTNOTE = auto()  # its sign in the text
    CITATION = auto()
    SHORT_DESCRIPTION = auto()
    TEMPLATE_LINKS = auto()  # "v t e"


# Controls, and what the site's style sheets hide. Wikitext holds none of them, so `parse.hidden_classes` need not.
_NEVER_SHOWN = (
    "autonumber citation-comment cs1-hidden-error editsection geo-multi-punct geo-nondefault magnify mw-cite-backlink "
    "mw-collapsible-toggle mw-editsection mw-ext-cite-error mw-indicators mw-jump-link mw-kartographer-container "
    "printfooter redirectMsg"
)
_ROLE_OF_CLASS = {
    "shortdescription": ElementRole.SHORT_DESCRIPTION,
    "references": ElementRole.REFERENCES,
    "reference": ElementRole.FOOTNOTE,
    "Z3988": ElementRole.CITATION,
    "navbar": ElementRole.TEMPLATE_LINKS,
    **dict.fromkeys(["mwe-math-element", "mwe-math-fallback-image-inline", "tex"], ElementRole.FORMULA),
    **dict.fromkeys(["thumb", "gallery"], ElementRole.FIGURE),
}
_CACHE_SIZE = 20_000


class Roles(dict[str | None, ElementRole | None]):
    """Index it with a class attribute."""

    def __init__(self, hidden_classes: Iterable[str]) -> None:
        self._hidden = frozenset([*hidden_classes, *_NEVER_SHOWN.split()]) - {"navbar"}

    def __missing__(self, classes: str | None) -> ElementRole | None:
        names = (classes or "").split()
        role = next((_ROLE_OF_CLASS[name] for name in names if name in _ROLE_OF_CLASS), None)
        if any(name.partition("_")[0] in ("infobox", "taxobox") for name in names):
            role = ElementRole.INFOBOX
        elif role not in (ElementRole.SHORT_DESCRIPTION, ElementRole.FOOTNOTE) and not self._hidden.isdisjoint(names):
            role = ElementRole.HIDDEN
        if len(self) > _CACHE_SIZE:
            self.clear()
        self[classes] = role
        return role
