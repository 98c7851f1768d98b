"""Settings of the facts dataset."""

from typing import Annotated, ClassVar

from pydantic import StringConstraints

from wikimill.facts.ontology import ClassName
from wikimill.settings import Section

Phrase = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Phrases = list[Phrase]
ByClass = dict[ClassName, Phrases]


class FactSettings(Section):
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
