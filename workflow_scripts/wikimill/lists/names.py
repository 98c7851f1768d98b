"""Recognise people's names in an item."""

import re
import unicodedata

from wikimill.lists.items import Owner
from wikimill.lists.mapping import Vocabulary

_WORD = re.compile(r"[^\W\d_]+")
_BRACKETED = re.compile(r"\([^()]*\)|\[[^\]]*\]")
_ACCENTS = re.compile("[\u0300-\u036f]")
_MAX_NAME_WORDS = 14


def _unaccented(text: str) -> str:
    return text.lower() if text.isascii() else _ACCENTS.sub("", unicodedata.normalize("NFKD", text.lower()))


def names_owner(text: str, owner: Owner) -> bool:
    surname, text = _unaccented(owner.surname), _unaccented(text)
    return surname in text and bool(re.search(rf"(?<!\w){re.escape(surname)}(?!\w)", text))


def is_names(text: str, vocabulary: Vocabulary, at_least: int = 2) -> bool:
    found = _WORD.findall(_BRACKETED.sub("", text))
    others = [word for word in found if not word[0].isupper() and word not in vocabulary.name_particles]
    return at_least <= len(found) <= _MAX_NAME_WORDS and not others
