"""Recognise people's names, and compare names with titles."""

import re
import unicodedata

from rapidfuzz import fuzz

from wikimill.datasets.facts.phrases import bare_title, fold
from wikimill.datasets.lists.items import Owner
from wikimill.datasets.lists.vocabulary import Vocabulary

_WORD = re.compile(r"[^\W\d_]+")
_ASIDE = re.compile(r"\([^()]*\)|\[[^\]]*\]")
_PERSON = re.compile(r"[\w. '’-]+")
_ACCENTS = re.compile("[\u0300-\u036f]")
_MAX_NAME_WORDS = 14
_STEM_LENGTH = 4
_MIN_LIKENESS = 80  # It is a percentage.


def _unaccented(text: str) -> str:
    return text.lower() if text.isascii() else _ACCENTS.sub("", unicodedata.normalize("NFKD", text.lower()))


def names_owner(text: str, owner: Owner) -> bool:
    """Say whether the owner's surname stands in the text as a whole word."""
    surname, text = _unaccented(owner.surname), _unaccented(text)
    return surname in text and bool(re.search(rf"(?<![^\W_]){re.escape(surname)}(?![^\W_])", text))


def is_names(text: str, words: Vocabulary, at_least: int = 2) -> bool:
    """Say whether the text could be one or several people's names."""
    found = _WORD.findall(_ASIDE.sub("", text))
    if not at_least <= len(found) <= _MAX_NAME_WORDS or found[0].lower() in words.articles:
        return False
    return all(word[0].isupper() or word in words.name_particles for word in found)


def names_a_relative(names: str, owner: Owner) -> bool:
    """Say whether each use of the owner's surname comes with someone else's given name or initial."""
    surname, names = _unaccented(owner.surname), _unaccented(names)
    given = [word for word in _WORD.findall(_unaccented(owner.name)) if word != surname]
    for person in filter(lambda person: surname in person[0], _PERSON.finditer(names)):
        following = _PERSON.search(names, person.end()) if names.startswith(",", person.end()) else None
        beside = _WORD.findall(person[0].replace(surname, "", 1)) or _WORD.findall(following[0] if following else "")
        if not given or not beside or any(name.startswith(word[:3]) for word in beside for name in given):
            return False
    return True


def is_same_title(name: str, title: str) -> bool:
    """Say whether a page's title is the name, give or take a subtitle or a few letters."""
    if name == (title := bare_title(title)):
        return True
    name, title = fold(_unaccented(name)), fold(_unaccented(title))
    return title.startswith(name) or fuzz.ratio(name, title) >= _MIN_LIKENESS


def shares_a_word(name: str, title: str) -> bool:
    """Compare the first letters of words, so that "Bill Moss" is "William Moss" and inflections do not matter."""
    if name in (title := title.replace("_", " ")):
        return True
    title = _unaccented(title)
    return any(len(word) > 2 and word[:_STEM_LENGTH] in title for word in _WORD.findall(_unaccented(name)))
