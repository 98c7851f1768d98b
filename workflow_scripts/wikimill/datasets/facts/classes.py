"""An article's DBpedia classes, from its infoboxes, its categories and its short description."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from wikimill.datasets.facts.ontology import lineage, with_ancestors
from wikimill.datasets.facts.phrases import Labels, alternatives, words
from wikimill.datasets.facts.settings import FactSettings
from wikimill.model.page import Page

PERSON = "Person"
_WORD = re.compile(r"\w+")


class Classifier:
    columns = ("kind", "short_description", "categories", "text", "infobox_name", "field_")

    def __init__(self, settings: FactSettings) -> None:
        self._prefix = re.compile(rf"^(?:{alternatives(settings.infobox_prefixes)})\s*")
        self._infoboxes = {name.lower(): label for label, names in settings.infoboxes.items() for name in names}
        self._fields: dict[str, list[tuple[re.Pattern[str], str]]] = {}
        for label, conditions in settings.fields.items():
            for name, _, value in (condition.lower().partition("=") for condition in conditions):
                self._fields.setdefault(name, []).append((re.compile(alternatives([value or "*"]), re.S), label))
        self._occupation_fields = {name.lower() for name in settings.occupation_fields}
        self._occupations = {word.lower(): label for label, each in settings.occupations.items() for word in each}
        self._shares_infobox = settings.shares_infobox
        self._preposition = words(settings.prepositions)
        self._categories, self._descriptions = Labels(settings.categories), Labels(settings.descriptions)
        self._read_category = lru_cache(maxsize=50_000)(self._category_class_and_occupations)

    def classes(self, page: Page) -> list[str]:
        """With their ancestors. The best evidence settles whether it is a person, a work, a place and so on."""
        if page.kind != "article":
            return []
        fields = [
            (name, page.text[start:end].lower(), box)
            for written, box, start, end in zip(
                page.field_name, page.field_infobox, page.field_start, page.field_end, strict=True
            )
            if end > start and ((name := written.lower()) in self._fields or name in self._occupation_fields)
        ]
        categories = list(map(self._read_category, page.categories))
        boxes = [self._infoboxes.get(self._prefix.sub("", name.lower()), "") for name in page.infobox_name]
        found = [
            label
            for name, value, box in fields
            for pattern, label in self._fields.get(name, ())
            if box == 0 and pattern.fullmatch(value)
        ]
        others = [label for label, _ in categories if label]
        others.append(self._descriptions.of(page.short_description))
        if boxes and PERSON not in others:
            found += [label for label in others if self._shares_infobox.get(label) == boxes[0]]
        found += boxes[:1]  # a second is often about something else: a film's soundtrack, or a singer's band
        found = [label for label in found if label] or [label for label in others if label][:1]
        if not found:
            return []
        root = lineage(found[0])[-1]
        if PERSON in lineage(found[0]):
            found += filter(None, boxes[1:])
            found += self._occupations_in(self._head(page.short_description))
            for name, value, _ in fields:
                if name in self._occupation_fields:
                    found += self._occupations_in(value)
            found += [label for _, occupations in categories for label in occupations]
        return with_ancestors(label for label in found if lineage(label)[-1] == root)

    def _head(self, phrase: str) -> str:
        """What comes before a preposition: the children of actors are not actors."""
        return self._preposition.split(phrase.lower(), 1)[0]

    def _occupations_in(self, text: str) -> Iterator[str]:
        found = _WORD.findall(text)
        for word, following in pairwise([*found, ""]):
            if label := self._occupations.get(f"{word} {following}") or self._occupations.get(word):
                yield label

    def _category_class_and_occupations(self, category: str) -> tuple[str, tuple[str, ...]]:
        category = category.replace("_", " ")
        return self._categories.of(category), tuple(self._occupations_in(self._head(category)))
