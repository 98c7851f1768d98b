"""Settings of the lists dataset: the domains, and a language's words for them."""

from string import Formatter
from typing import Annotated, ClassVar, Literal, Self

from pydantic import AfterValidator, Field, StringConstraints, model_validator

from wikimill.core.settings import SettingsSection, Strict, unknown
from wikimill.datasets.facts.ontology import ClassName
from wikimill.datasets.facts.settings import Phrase, Phrases

RdfFormat = Literal["turtle", "ntriples"]
Column = Literal["title", "year", "details", "role", "notes", "maker", "giver", "award", "category", "result", "name"]
PropertyName = Annotated[str, StringConstraints(pattern=r"^[A-Za-z][A-Za-z0-9]*$")]


def _claim(text: str) -> str:
    if sorted(name for _, name, _, _ in Formatter().parse(text) if name is not None) != ["object", "subject"]:
        raise ValueError("must hold {subject} and {object}, once each")
    text.format(subject="", object="")
    return text


def _title_pattern(text: str) -> str:
    if text.count("*") != 1:
        raise ValueError("must hold one *, which stands for the name")
    return text


class Case(Strict):
    """A kind of item, or a part that the page's subject has in it. What it leaves out stays as the domain has it."""

    type: ClassName | None = None
    property: PropertyName | None = None
    values: dict[PropertyName, Phrase] = Field(default={})
    classes: list[ClassName] = Field(default=[])
    ended: bool = False
    performing: bool = False
    serial: bool = False
    headings: Phrases = Field(default=[])
    notes: Phrases = Field(default=[])


class Domain(Strict):
    items: Literal["works", "awards", "people"]
    classes: list[ClassName]
    type: ClassName
    property: PropertyName
    subject: Literal["item", "page"]
    quoted_type: ClassName | None = None
    mixed_type: ClassName | None = None
    isbn_type: ClassName | None = None
    alike: list[list[ClassName]] = Field(default=[])
    signed: bool = False
    usual_classes: list[ClassName] = Field(default=[])
    unusual_classes: list[ClassName] = Field(default=[])
    cases: dict[str, Case] = Field(default={})
    headings: Phrases = Field(default=[])
    vague_headings: Phrases = Field(default=[])
    doubtful_headings: Phrases = Field(default=[])
    titles: list[Annotated[str, AfterValidator(_title_pattern)]] = Field(default=[])
    skip_headings: Phrases = Field(default=[])
    skip_items: Phrases = Field(default=[])
    columns: dict[Column, Phrases] = Field(default={})


class Words(Strict):
    fillers: Phrases
    appendices: Phrases
    about: Phrases
    by: Phrases
    together: Phrases
    directed_by: Phrases
    within: Phrases
    not_titles: Phrases
    before_numbers: Phrases
    volumes: Phrases
    conjunctions: Phrases
    articles: Phrases
    editors: Phrases
    name_particles: Phrases
    ongoing: Phrases
    yes: Phrases
    awards: Phrases
    won: Phrases
    not_won: Phrases


class ListSettings(SettingsSection):
    key: ClassVar[str] = "lists"

    format: RdfFormat
    properties: dict[PropertyName, Annotated[str, AfterValidator(_claim)]]
    domains: dict[str, Domain | None]
    words: Words

    @model_validator(mode="after")
    def _refuse_undeclared_properties(self) -> Self:
        for name, domain in self.domains.items():
            if domain is None:
                continue
            used = [("property", domain.property)]
            for case_name, case in domain.cases.items():
                used += [(f"cases.{case_name}.property", case.property)] if case.property else []
                used += [(f"cases.{case_name}.values", each) for each in case.values]
            for key, each in used:
                if each not in self.properties:
                    problem = unknown("property", each, list(self.properties))
                    raise ValueError(f"domains.{name}.{key}: {problem}. Declare a new one under lists.properties")
        return self
