"""Find an article's DBpedia classes from its first infobox, short description, categories and first sentence.

The first of these that names a class settles what kind of thing the page is. The others can then only make that finer,
as from Settlement to City. A person also gets a class for each occupation.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, pairwise

from wikimill.datasets.facts.nouns import Nouns
from wikimill.datasets.facts.ontology import lineage, with_ancestors
from wikimill.datasets.facts.phrases import PhraseLabeller, alternatives, words
from wikimill.datasets.facts.settings import FactSettings
from wikimill.model.page import NONE, Block, Page

PERSON = "Person"
_LEAD_LENGTH = 700  # This many characters of the first paragraph are searched for its first sentence.
_WORD = re.compile(r"\w+")


class Classifier:
    columns = ("kind", "short_description", "categories", "text", "infobox_name", "field_", "block_")

    def __init__(self, settings: FactSettings) -> None:
        prefix = alternatives(settings.infobox_prefixes)
        self._around_name = re.compile(rf"^(?:{prefix})\s*|\s+(?:{prefix}|\d)$")
        self._infoboxes = {self._bare(name): label for label, names in settings.infoboxes.items() for name in names}
        self._nouns = Nouns(settings)
        self._fields: dict[str, list[tuple[re.Pattern[str], str]]] = {}
        for label, conditions in settings.fields.items():
            for name, _, value in (condition.lower().partition("=") for condition in conditions):
                self._fields.setdefault(name, []).append((re.compile(alternatives([value or "*"]), re.S), label))
        self._occupation_fields = {name.lower() for name in settings.occupation_fields}
        self._occupations = {word.lower(): label for label, each in settings.occupations.items() for word in each}
        self._shares_infobox = settings.shares_infobox
        self._preposition = words(settings.prepositions)
        self._categories = PhraseLabeller(settings.categories)
        self._descriptions = PhraseLabeller(settings.descriptions)
        self._read_category = lru_cache(maxsize=50_000)(self._category_class_and_occupations)

    def classes(self, page: Page) -> list[str]:
        """Return the page's classes with their ancestors. The best evidence settles what kind of thing the page is."""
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
        boxes = [self._infoboxes.get(self._bare(name), "") for name in page.infobox_name]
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
        found += boxes[:1]  # A second infobox is often about something else, such as a film's soundtrack.
        described = [self._nouns.of_phrase(page.short_description), self._nouns.of_sentence(_lead(page))]
        found = [label for label in found if label] or list(
            islice(filter(None, self._guesses(page, others, described)), 1)
        )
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
        found += [label for label in described if label and found[0] in lineage(label)][:1]
        return with_ancestors(label for label in found if lineage(label)[-1] == root)

    def _bare(self, infobox: str) -> str:
        return self._around_name.sub("", infobox.lower())

    def _guesses(self, page: Page, by_pattern: list[str], described: list[str]) -> Iterator[str]:
        """Yield guesses at the class of a page whose infobox is not known, the surest first."""
        yield from by_pattern
        yield from described
        yield from (self._nouns.of_phrase(self._bare(name)) for name in page.infobox_name[:1])
        if not self._nouns.defines_a_word(_lead(page)):
            yield self._nouns.of_categories(page.categories)

    def _head(self, phrase: str) -> str:
        """Return the part of a phrase before its first preposition, since "children of actors" are not actors."""
        return self._preposition.split(phrase.lower(), 1)[0]

    def _occupations_in(self, text: str) -> Iterator[str]:
        found = _WORD.findall(text)
        for word, following in pairwise([*found, ""]):
            if label := self._occupations.get(f"{word} {following}") or self._occupations.get(word):
                yield label

    def _category_class_and_occupations(self, category: str) -> tuple[str, tuple[str, ...]]:
        category = category.replace("_", " ")
        return self._categories.of(category), tuple(self._occupations_in(self._head(category)))


def _lead(page: Page) -> str:
    blocks = enumerate(zip(page.block_kind, page.block_table, strict=True))
    first = next((block for block, place in blocks if place == (Block.PARAGRAPH, NONE)), None)
    return "" if first is None else page.block_text(first)[:_LEAD_LENGTH]
