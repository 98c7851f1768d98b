"""Recognise people's names in an item."""

import re
import unicodedata
from difflib import SequenceMatcher

from wikimill.datasets.facts.phrases import bare_title, fold
from wikimill.datasets.lists.items import Owner
from wikimill.datasets.lists.mapping import Vocabulary

_WORD = re.compile(r"[^\W\d_]+")
_BRACKETED = re.compile(r"\([^()]*\)|\[[^\]]*\]")
_PERSON = re.compile(r"[\w. '’-]+")
_ACCENTS = re.compile("[\u0300-\u036f]")
_MAX_NAME_WORDS = 14
_STEM_LENGTH = 4
_MIN_LIKENESS = 0.8


def _unaccented(text: str) -> str:
    return text.lower() if text.isascii() else _ACCENTS.sub("", unicodedata.normalize("NFKD", text.lower()))


def names_owner(text: str, owner: Owner) -> bool:
    surname, text = _unaccented(owner.surname), _unaccented(text)
    at = text.find(surname)
    while at >= 0 and (text[at - 1 : at].isalnum() or text[at + len(surname) :][:1].isalnum()):
        at = text.find(surname, at + 1)
    return at >= 0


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
    for person in filter(lambda person: surname in person[0], _PERSON.finditer(names)):
        before, _, after = person[0].partition(surname)
        following = _PERSON.search(names, person.end()) if names.startswith(",", person.end()) else None
        beside = _WORD.findall(before + after) or (_WORD.findall(following[0]) if following else [])
        if not given or not beside or any(name.startswith(word[:3]) for word in beside for name in given):
            return True
    return False


def is_same_title(name: str, title: str) -> bool:
    """Whether a link's target is the name, give or take a subtitle of its own or a few letters."""
    title = bare_title(title)
    if name == title:
        return True
    name, title = fold(_unaccented(name)), fold(_unaccented(title))
    return title.startswith(name) or SequenceMatcher(None, name, title).ratio() >= _MIN_LIKENESS


def shares_a_word(name: str, title: str) -> bool:
    """By the first letters of its words, so that "Bill Moss" is "William Moss" and inflections do not matter."""
    title = title.replace("_", " ")
    if name in title:
        return True
    title = _unaccented(title)
    return any(len(word) > 2 and word[:_STEM_LENGTH] in title for word in _WORD.findall(_unaccented(name)))
