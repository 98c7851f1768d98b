"""Tell a person's own writings from sources and from works about them."""

import re
import unicodedata
from enum import Enum, auto

from wikimill.lists.items import Item, Owner
from wikimill.lists.mapping import Vocabulary
from wikimill.lists.titles import YEAR_FIRST, Title

_WORD = re.compile(r"[^\W\d_]+")
_BRACKETED = re.compile(r"\([^()]*\)|\[[^\]]*\]")
_ACCENTS = re.compile("[\u0300-\u036f]")
_MAX_NAME_WORDS = 14


class Byline(Enum):
    NONE = auto()
    OWN = auto()
    OTHER = auto()
    ABOUT = auto()  # unsigned, with the subject's name in its title


def _unaccented(text: str) -> str:
    return text.lower() if text.isascii() else _ACCENTS.sub("", unicodedata.normalize("NFKD", text.lower()))


def names_owner(text: str, owner: Owner) -> bool:
    surname, text = _unaccented(owner.surname), _unaccented(text)
    return surname in text and bool(re.search(rf"(?<!\w){re.escape(surname)}(?!\w)", text))


def is_names(text: str, vocabulary: Vocabulary, at_least: int = 2) -> bool:
    found = _WORD.findall(_BRACKETED.sub("", text))
    others = [word for word in found if not word[0].isupper() and word not in vocabulary.name_particles]
    return at_least <= len(found) <= _MAX_NAME_WORDS and not others


def byline(text: str, item: Item, title: Title, owner: Owner, vocabulary: Vocabulary) -> Byline:
    start, end = item.span
    if title.citation:
        authors, editors = (" ".join(title.citation.get(role) or ()) for role in ("authors", "editors"))
        if names_owner(authors, owner):
            return Byline.OWN
        if authors.strip("—–- ") and not vocabulary.together.search(text[start : title.start].lower()):
            return Byline.OTHER
        if editors and names_owner(editors, owner):
            return Byline.NONE
    elif title.reading == "plain":
        if len(title.text.split()) < 4 and text.startswith((", ", ". "), title.end):
            after = text[title.end + 2 : title.end + 16].split()
            if names_owner(title.text, owner) or (after and after[0].istitle() and not text[start].isdigit()):
                return Byline.OTHER  # what looks like a title is the first of some names
    elif title.start > start:
        prefix = YEAR_FIRST.match(text, start, title.start)
        lead = text[prefix.end() if prefix else start : title.start]
        if len(lead) > 3 and not vocabulary.together.search(lead.lower()):
            if names_owner(lead, owner):
                return Byline.OWN
            if is_names(lead, vocabulary, 1 if "," in lead or "(" in lead else 2) or is_names(
                lead[:24].rpartition(" ")[0], vocabulary
            ):
                return Byline.OTHER
    if by := vocabulary.by.match(text, title.end + (title.reading == "quotes"), end):
        return Byline.OWN if names_owner(text[by.end() : min(end, by.end() + 80)], owner) else Byline.OTHER
    return Byline.ABOUT if names_owner(title.text, owner) else Byline.NONE
