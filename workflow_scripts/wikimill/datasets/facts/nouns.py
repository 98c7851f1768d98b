"""Tell a class from the noun that a phrase is about.

"American rock band from Ohio" is about a band. The phrase is cut at its first preposition or other word that ends it,
and its last words are looked up among the language's nouns. The same serves for a short description, for the name of
an infobox or a category, and for what follows "is a" in the first sentence.
"""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from wikimill.datasets.facts.ontology import lineage
from wikimill.datasets.facts.phrases import alternatives, words
from wikimill.datasets.facts.settings import FactSettings

_MAX_NOUN_WORDS = 3
_MIN_AGREEING_CATEGORIES = 2  # One category alone is too often about a topic, and not about a kind of thing.
_MAY_BE_UNREAL = ("FictionalCharacter", "Deity")
_ASIDE = re.compile(r" ?\([^()]*+\)")
_SENTENCE_END = re.compile(r"(?<=[a-z]{3})[.!?](?= [A-Z]|$)")
_WORD = re.compile(r"[\w-]+")


class Nouns:
    def __init__(self, settings: FactSettings) -> None:
        by_class = (*settings.occupations.items(), *settings.nouns.items())
        self._classes = {noun.lower(): label for label, nouns in by_class for noun in nouns} if settings.nouns else {}
        self._plural_endings = settings.plural_endings
        ending_words = alternatives([*settings.prepositions, *settings.phrase_ends])
        self._end = re.compile(rf" (?:{ending_words})(?![\w-])|[;:]|, (?=an? |the )")
        self._trailing = re.compile(alternatives(settings.trailing_words))
        self._copula = re.compile(rf" (?:{alternatives(settings.copulas)}) ")
        self._general_opening, self._unreal = words(settings.general_openings), words(settings.unreal_words)
        self._of_category = lru_cache(maxsize=50_000)(self._of_plural)

    def of_phrase(self, phrase: str) -> str:
        """Return the class of the noun that a phrase is about, or an empty string if the noun is not known."""
        head = self._head(_ASIDE.sub("", phrase.lower()))
        label = self._class_of(self._last_words(head))
        return "" if self._unreal.search(head) and label not in _MAY_BE_UNREAL else label

    def defines_a_word(self, lead: str) -> bool:
        """Tell whether a lead defines a general word, as "A cathedral is a church" does, and not one thing."""
        return bool(self._general_opening.match(lead.lower()))

    def of_sentence(self, lead: str) -> str:
        sentence = _SENTENCE_END.split(_ASIDE.sub("", _ASIDE.sub("", lead)), 1)[0].lower()
        copula = self._copula.search(sentence)
        return self.of_phrase(sentence[copula.end() :]) if copula and not self.defines_a_word(sentence) else ""

    def of_categories(self, categories: Iterable[str]) -> str:
        """Return the class that most categories name in the plural, unless one names a thing of quite another kind."""
        votes = Counter(filter(None, map(self._of_category, categories)))
        if len({lineage(label)[-1] for label in votes}) != 1:
            return ""
        label, count = votes.most_common(1)[0]
        return label if count >= _MIN_AGREEING_CATEGORIES else ""

    def _of_plural(self, category: str) -> str:
        head = self._head(category.lower())
        if self._unreal.search(head) or not (last := self._last_words(head)):
            return ""
        endings = (pair for pair in self._plural_endings.items() if last[-1].endswith(pair[0]))
        singulars = ([*last[:-1], last[-1].removesuffix(plural) + singular] for plural, singular in endings)
        return next(filter(None, map(self._class_of, singulars)), "")

    def _head(self, phrase: str) -> str:
        return self._end.split(phrase, 1)[0]

    def _last_words(self, head: str) -> list[str]:
        found = _WORD.findall(head)
        while found and found[-1] not in self._classes and self._trailing.fullmatch(found[-1]):
            found.pop()
        return found[-_MAX_NOUN_WORDS:]

    def _class_of(self, last_words: list[str]) -> str:
        """Return the class of the longest known noun at the end, so that a radio station is not a railway station."""
        nouns = (" ".join(last_words[start:]) for start in range(len(last_words)))
        return next(filter(None, map(self._classes.get, nouns)), "")
