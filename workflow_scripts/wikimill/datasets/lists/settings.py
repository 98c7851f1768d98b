"""These are the settings of the lists dataset: the domains, and a language's words for them."""

import re
from functools import cache, cached_property
from pathlib import Path
from string import Formatter
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from wikimill.core.settings import SettingsSection, Strict, unknown
from wikimill.datasets.facts.ontology import ClassName
from wikimill.datasets.facts.settings import Phrase, Phrases
from wikimill.datasets.turtle import PREFIXES

RdfFormat = Literal["turtle", "ntriples"]
Column = Literal["title", "year", "details", "role", "notes", "maker", "giver", "award", "category", "result", "name"]
_IRI = re.compile(r'https?://[^\x00-\x20<>"{}|\\^`%#]+(?:#[\w.-]+)?')
_ADVICE_FOR_RETIRED_KEYS = {
    "role_headings": "move its phrases to unclear_headings, or to skip_headings",
    "editors": "add its words to name_particles",
    "others_credits": "add its words to the domain's other_roles",
    **dict.fromkeys(("telling_columns", "also", "only", "before_numbers", "issued", "legends", "months"), "delete it"),
}


@cache
def _known_properties() -> frozenset[str]:
    lines = (Path(__file__).parents[1] / "facts" / "data" / "properties.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(name for line in lines if not line.startswith("#") for name in line.split())


def _property(name: str) -> str:
    term = name.removeprefix(PREFIXES["dbo"]).replace(PREFIXES["dcterms"], "dcterms:")
    if term not in _known_properties() and not _IRI.fullmatch(term):
        problem = unknown("property", term, sorted(_known_properties()))
        raise ValueError(f"{problem}. Give a property of another vocabulary as its full IRI")
    return name


def _claim(text: str) -> str:
    if sorted(name for _, name, _, _ in Formatter().parse(text) if name is not None) != ["object", "subject"]:
        raise ValueError("must hold {subject} and {object}, once each")
    text.format(subject="", object="")
    return text


def _title_pattern(text: str) -> str:
    if text.count("*") != 1:
        raise ValueError("must hold one *, which stands for the name")
    return text


def _name_pattern(text: str) -> str:
    try:
        re.compile(text)
    except re.error as error:
        raise ValueError(f"is not a regular expression: {error}") from None
    return text


PropertyName = Annotated[str, AfterValidator(_property)]


class _MappingPart(Strict):
    @model_validator(mode="before")
    @classmethod
    def _refuse_retired_keys(cls, values: Any) -> Any:
        for key, advice in _ADVICE_FOR_RETIRED_KEYS.items():
            if isinstance(values, dict) and key in values:
                raise ValueError(f"'{key}' is no longer a key: {advice}")
        return values


class Case(Strict):
    """A case is a kind of item, or a role in it. What it leaves out stays as the domain has it."""

    type: ClassName | None = None
    property: PropertyName | None = None
    values: dict[PropertyName, Phrase] = Field(default={})
    classes: list[ClassName] = Field(default=[])
    ended: bool = False
    performing: bool = False
    leads: bool = False
    serial: bool = False
    headings: Phrases = Field(default=[])
    notes: Phrases = Field(default=[])
    fields: Phrases = Field(default=[])


class Domain(_MappingPart):
    items: Literal["works", "awards", "people", "things"]
    classes: list[ClassName]
    type: ClassName | None = None
    property: PropertyName | None = None
    unclear_property: PropertyName | None = None
    subject: Literal["item", "page"]
    quoted_type: ClassName | None = None
    mixed_type: ClassName | None = None
    isbn_type: ClassName | None = None
    alike: list[list[ClassName]] = Field(default=[])
    signed: bool = False
    dated: bool = False
    whole_page: bool = False
    main_listing: bool = False
    linked_only: bool = False
    nested: bool = False
    any_column: bool = False
    needs_class: bool = False
    plays_characters: bool = False
    no_countries: bool = False
    name_pattern: Annotated[str, AfterValidator(_name_pattern)] = ""
    usual_classes: list[ClassName] = Field(default=[])
    unusual_classes: list[ClassName] = Field(default=[])
    cases: dict[str, Case] = Field(default={})
    headings: Phrases = Field(default=[])
    list_headings: Phrases = Field(default=[])
    heading_words: Phrases = Field(default=[])
    lead_ins: Phrases = Field(default=[])
    vague_headings: Phrases = Field(default=[])
    doubtful_headings: Phrases = Field(default=[])
    titles: list[Annotated[str, AfterValidator(_title_pattern)]] = Field(default=[])
    mixed_titles: list[Annotated[str, AfterValidator(_title_pattern)]] = Field(default=[])
    skip_headings: Phrases = Field(default=[])
    mixed_headings: Phrases = Field(default=[])
    skip_lead_ins: Phrases = Field(default=[])
    skip_items: Phrases = Field(default=[])
    other_roles: Phrases = Field(default=[])
    unclear_columns: Phrases = Field(default=[])
    unclear_headings: Phrases = Field(default=[])
    undated_headings: Phrases = Field(default=[])
    qualifiers: Phrases = Field(default=[])
    columns: dict[Column, Phrases] = Field(default={})

    @cached_property
    def serial_types(self) -> set[str]:
        return {case.type for case in self.cases.values() if case.serial and case.type}


class ListWords(_MappingPart):
    fillers: Phrases
    neutral: Phrases
    appendices: Phrases
    sources: Phrases
    no_names: Phrases
    name_columns: Phrases
    ranks: Phrases
    not_people: Phrases
    before_characters: Phrases
    played_by: Phrases
    about: Phrases
    by: Phrases
    together: Phrases
    directed_by: Phrases
    within: Phrases
    not_titles: Phrases
    other_dates: Phrases
    deaths: Phrases
    volumes: Phrases
    conjunctions: Phrases
    articles: Phrases
    name_particles: Phrases
    ongoing: Phrases
    yes: Phrases
    awards: Phrases
    common_awards: Phrases
    categories: Phrases
    won_for: Phrases
    won: Phrases
    not_won: Phrases


class ListSettings(SettingsSection):
    key: ClassVar[str] = "lists"

    format: RdfFormat
    properties: dict[PropertyName, Annotated[str, AfterValidator(_claim)]]
    domains: dict[str, Domain | None]
    words: ListWords

    @model_validator(mode="after")
    def _refuse_incomplete_domains(self) -> Self:
        for name, domain in self.domains.items():
            if domain is None:
                continue
            if domain.items != "things" and not domain.type:
                raise ValueError(f"domains.{name}.type: is needed for {domain.items}")
            if not domain.property and not any(case.property for case in domain.cases.values()):
                raise ValueError(f"domains.{name}.property: is needed, unless its cases have one")
            if domain.items == "awards" and (domain.headings or domain.titles) and not self.words.awards:
                raise ValueError(
                    f"words.awards: is needed for domains.{name}. List the words that awards' names have, such as "
                    "'prize', and under words.not_won those that mark a nomination"
                )
            used = [(key, each) for key in ("property", "unclear_property") if (each := getattr(domain, key))]
            for case_name, case in domain.cases.items():
                used += [(f"cases.{case_name}.property", case.property)] if case.property else []
                used += [(f"cases.{case_name}.values", each) for each in case.values]
            for key, each in used:
                if each not in self.properties:
                    problem = unknown("property", each, list(self.properties))
                    raise ValueError(f"domains.{name}.{key}: {problem}. Declare a new one under lists.properties")
        return self
