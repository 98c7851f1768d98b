"""Tell a person's own writings from sources and from works about them."""

from enum import Enum, auto

from wikimill.datasets.lists.items import Item, Owner
from wikimill.datasets.lists.mapping import Trust, Vocabulary
from wikimill.datasets.lists.names import is_names, is_owner_s_name, names_owner
from wikimill.datasets.lists.titles import YEAR_FIRST, Title

_MAX_NAME_WORDS = 3
_MIN_BYLINE_LENGTH, _MAX_BYLINE_LENGTH = 4, 80
_FIRST_NAME_LENGTH = 24  # holds the first author of a long byline
_NEXT_WORD_LENGTH = 16


class Byline(Enum):
    NONE = auto()
    OWN = auto()
    OTHER = auto()
    ABOUT = auto()  # unsigned, and either a news item or with the subject's name in its title


def _own_or_relative(names: str, item: Item, owner: Owner) -> Byline:
    return Byline.OWN if item.place.trust is not Trust.DOUBTFUL or is_owner_s_name(names, owner) else Byline.OTHER


def byline(text: str, item: Item, title: Title, owner: Owner, vocabulary: Vocabulary) -> Byline:
    start, end = item.span
    if title.citation:
        authors, editors = ("; ".join(title.citation.get(role) or ()) for role in ("authors", "editors"))
        if names_owner(authors, owner):
            return _own_or_relative(authors, item, owner)
        if authors.strip("—–- ") and not vocabulary.together.search(text[start : title.start].lower()):
            return Byline.OTHER
        if names_owner(editors, owner):
            return Byline.NONE
        if not authors and title.citation.get("type") in ("web", "news"):
            return Byline.ABOUT
    elif title.reading in ("plain", "link"):
        if text.startswith(" (", title.end) and text[title.end + 2 : end].partition(".")[0] in vocabulary.editors:
            return Byline.OTHER  # "Smith (ed.)"
        if len(title.text.split()) <= _MAX_NAME_WORDS and text.startswith((", ", ". "), title.end):
            after = text[title.end + 2 : title.end + _NEXT_WORD_LENGTH].split()
            if names_owner(title.text, owner) or (after and after[0].istitle() and not text[start].isdigit()):
                return Byline.OTHER  # what looks like a title is the first of some names
    elif title.start > start:
        prefix = YEAR_FIRST.match(text, start, title.start)
        lead = text[prefix.end() if prefix else start : title.start]
        if len(lead) >= _MIN_BYLINE_LENGTH and not vocabulary.together.search(lead.lower()):
            if names_owner(lead, owner):
                return _own_or_relative(lead, item, owner)
            if is_names(lead, vocabulary, 1 if "," in lead or "(" in lead else 2) or is_names(
                lead[:_FIRST_NAME_LENGTH].rpartition(" ")[0], vocabulary
            ):
                return Byline.OTHER
    if by := vocabulary.by.match(text, title.end + (title.reading == "quotes"), end):
        return (
            Byline.OWN if names_owner(text[by.end() : min(end, by.end() + _MAX_BYLINE_LENGTH)], owner) else Byline.OTHER
        )
    return Byline.ABOUT if names_owner(title.text, owner) else Byline.NONE
