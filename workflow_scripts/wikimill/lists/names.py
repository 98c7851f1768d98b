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
    if found and found[0].lower() in vocabulary.articles:
        return False
    others = [word for word in found if not word[0].isupper() and word not in vocabulary.name_particles]
    return at_least <= len(found) <= _MAX_NAME_WORDS and not others


def is_owner_s_name(names: str, owner: Owner) -> bool:
    """Whether a given name or an initial beside the surname is the owner's, if there is any: relatives write too."""
    surname, names = _unaccented(owner.surname), _unaccented(names)
    given = [word for word in _WORD.findall(_unaccented(owner.name)) if word != surname]
    for person in re.finditer(rf"([\w. -]*)\b{re.escape(surname)}\b,?([\w. -]*)", names[:200]):
        beside = _WORD.findall(person[1].strip() or person[2])
        if not given or not beside or any(name.startswith(word[:3]) for word in beside for name in given):
            return True
    return False
