"""Tell what an element of rendered HTML is to a reader, from the classes that MediaWiki and its skins give it."""

from enum import Enum, auto

from wikimill.readers.furniture import Furniture, Kind


class ElementRole(Enum):
    HIDDEN = auto()
    INFOBOX = auto()
    FIGURE = auto()
    FORMULA = auto()
    FRACTION = auto()
    REFERENCES = auto()
    FOOTNOTE = auto()  # This is the footnote's sign in the text.
    CITATION = auto()
    SHORT_DESCRIPTION = auto()
    TEMPLATE_LINKS = auto()  # These are the links "v t e" to a template's own pages.


_ROLE_OF_CLASS = {
    "shortdescription": ElementRole.SHORT_DESCRIPTION,
    "references": ElementRole.REFERENCES,
    "reference": ElementRole.FOOTNOTE,
    "Z3988": ElementRole.CITATION,
    **dict.fromkeys(["frac", "sfrac"], ElementRole.FRACTION),
    "navbar": ElementRole.TEMPLATE_LINKS,
    **dict.fromkeys(["mwe-math-element", "mwe-math-fallback-image-inline", "tex"], ElementRole.FORMULA),
}
_CACHE_SIZE = 20_000


class Roles(dict[str | None, ElementRole | None]):
    """Maps a class attribute to the role that it gives an element, which is worked out when it is first looked up."""

    def __init__(self, furniture: Furniture) -> None:
        self._furniture = furniture

    def __missing__(self, classes: str | None) -> ElementRole | None:
        names = (classes or "").split()
        role = next((_ROLE_OF_CLASS[name] for name in names if name in _ROLE_OF_CLASS), None)
        kind = self._furniture.of_classes(" ".join(name for name in names if name not in _ROLE_OF_CLASS))
        if kind is Kind.INFOBOX:
            role = ElementRole.INFOBOX
        elif kind is Kind.FIGURE:
            role = role or ElementRole.FIGURE
        elif kind and role not in (ElementRole.SHORT_DESCRIPTION, ElementRole.FOOTNOTE):
            role = ElementRole.HIDDEN
        if len(self) > _CACHE_SIZE:
            self.clear()
        self[classes] = role
        return role
