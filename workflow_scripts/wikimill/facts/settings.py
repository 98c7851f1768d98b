"""Settings of the facts dataset."""

from typing import ClassVar

from wikimill.facts.ontology import ClassName
from wikimill.settings import Section

ByClass = dict[ClassName, list[str]]


class FactSettings(Section):
    key: ClassVar[str] = "facts"

    infobox_prefixes: list[str]
    infoboxes: ByClass
    fields: ByClass
    shares_infobox: dict[ClassName, ClassName]
    categories: ByClass
    descriptions: ByClass
    occupations: ByClass
    occupation_fields: list[str]
    prepositions: list[str]
    creator_fields: list[str]
