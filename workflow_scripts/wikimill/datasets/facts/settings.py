"""These are the settings of the facts dataset."""

from typing import Annotated, ClassVar

from pydantic import StringConstraints

from wikimill.core.settings import SettingsSection
from wikimill.datasets.facts.ontology import ClassName

Phrase = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Phrases = list[Phrase]
ByClass = dict[ClassName, Phrases]


class FactSettings(SettingsSection):
    key: ClassVar[str] = "facts"

    infobox_prefixes: Phrases
    infoboxes: ByClass
    fields: ByClass
    shares_infobox: dict[ClassName, ClassName]
    categories: ByClass
    descriptions: ByClass
    occupations: ByClass
    occupation_fields: Phrases
    prepositions: Phrases
    creator_fields: Phrases
    nouns: ByClass
    plural_endings: dict[Phrase, str]
    copulas: Phrases
    phrase_ends: Phrases
    trailing_words: Phrases
    general_openings: Phrases
    unreal_words: Phrases
