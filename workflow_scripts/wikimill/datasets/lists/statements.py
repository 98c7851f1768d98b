"""What is said of the things that a page lists, as triples and in plain words."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from wikimill.datasets.facts.phrases import bare_title
from wikimill.datasets.lists.identity import Resource, Wiki, minted
from wikimill.datasets.lists.items import Item, Listing, Owner, Thing
from wikimill.datasets.lists.mapping import Rules
from wikimill.datasets.lists.rdf import DBO, ISSUED, LABEL, SAME_AS, STRING, TYPE, WIKIDATA, YEAR_TYPE, property_iri
from wikimill.model.site import Site

# How much a page's word on a shared resource counts, where pages disagree.
_GUESSED, _SHOWN = 1, 3
_PART_OF = DBO + "isPartOf"


class Statement(NamedTuple):
    subject: str
    predicate: str
    object: str
    datatype: str  # of a literal; empty for an IRI
    claim: str
    rule: str
    item: Item
    weight: int = 0  # above 0 for the type and the year of a real resource, which other pages may contest


class Statements:
    """Those of one page."""

    def __init__(self, site: Site, owner: Owner, claims: Mapping[str, str], wiki: Wiki | None) -> None:
        self._site, self._claims, self._wiki = site, claims, wiki
        self._owner_iri, self._owner_name = site.iri(owner.title), bare_title(owner.title)
        self._said: list[Statement] = []
        self._described: set[str] = set()
        self._item: Item
        self._rule = ""

    def of(self, identified: list[tuple[Listing, Thing, Resource]], figures: Counter[str]) -> list[Statement]:
        page_ids = [resource.page_id for _, _, resource in identified]
        ids = self._wiki.titles.wikidata_ids(page_ids) if self._wiki else [""] * len(page_ids)
        related: set[tuple[str, str]] = set()
        for (listing, thing, resource), wikidata in zip(identified, ids, strict=True):
            rules, iri = listing.rules, resource.iri
            name = f"{thing.name}: {thing.category}" if thing.category else thing.name
            shown = f"“{name}”" if rules.is_of_works else name
            self._item = thing.item
            self._rule = "/".join((*thing.cases, "table" if thing.item.row else "list", thing.reading, resource.origin))
            for each in thing.properties:
                if (iri, each) not in related:
                    related.add((iri, each))
                    figures[rules.name] += 1
                    self._relate(rules, each, iri, shown)
            is_serial = resource.type in rules.serial_types
            if iri not in self._described:
                self._described.add(iri)
                if rules.domain.items == "works" or resource.origin == "minted":
                    self._describe(rules, thing, resource, name, shown, is_serial)
                if wikidata:
                    self._say(iri, SAME_AS, WIKIDATA + wikidata, "", f"{shown} is Wikidata's {wikidata}.")
            if thing.character or (is_serial and thing.year):
                self._appearance(thing, iri, shown)
        return self._said

    def _say(self, subject: str, predicate: str, value: str, datatype: str, claim: str, weight: int = 0) -> None:
        self._said.append(Statement(subject, predicate, value, datatype, claim, self._rule, self._item, weight))

    def _list(self, rules: Rules) -> tuple[str, str]:
        """The IRI and the name of the list that a section is."""
        headings = (*self._item.context.headings, self._item.context.lead_in)
        name = next(
            (each for each in headings if rules.list_heading.fullmatch(each.lower())), self._item.context.section
        )
        iri = minted(self._owner_iri, "List", name)
        if iri not in self._described:
            self._described.add(iri)
            self._say(iri, _PART_OF, self._owner_iri, "", f"“{name}” is a list in the article {self._owner_name}.")
        return iri, f"“{name}”"

    def _relate(self, rules: Rules, name: str, iri: str, shown: str) -> None:
        ends = [(iri, shown), self._list(rules) if rules.domain.list_headings else (self._owner_iri, self._owner_name)]
        (subject, subject_name), (value, value_name) = ends if rules.domain.subject == "item" else reversed(ends)
        claim = self._claims[name].format(subject=subject_name, object=value_name)
        self._say(subject, property_iri(name), value, "", claim)

    def _describe(self, rules: Rules, thing: Thing, resource: Resource, name: str, shown: str, is_serial: bool) -> None:
        iri, is_real = resource.iri, resource.origin != "minted"
        self._say(iri, LABEL, name, STRING, f"The name is “{name}”.")
        if resource.type:
            weight = is_real * (_SHOWN if thing.is_typed else _GUESSED)
            self._say(iri, TYPE, DBO + resource.type, "", f"{shown} is of type {resource.type}.", weight)
        if resource.whole:
            self._say(iri, _PART_OF, resource.whole, "", f"{thing.category} is a category of {thing.name}.")
        if thing.year and not is_serial:
            self._say(iri, ISSUED, str(thing.year), YEAR_TYPE, f"{shown} dates from {thing.year}.", is_real * _GUESSED)
        if thing.isbn:
            self._say(iri, DBO + "isbn", thing.isbn, STRING, f"{shown} has ISBN {thing.isbn}.")
        for case in thing.cases:
            for each, value in rules.case(case).values.items():
                claim = self._claims[each].format(subject=shown, object=value)
                self._say(iri, property_iri(each), self._site.iri(value), "", claim)

    def _appearance(self, thing: Thing, work: str, shown: str) -> None:
        """The year of a part in a series, and a character's name, are true of neither the work nor the person."""
        iri, who = minted(self._owner_iri, "Appearance", thing.name, thing.year), self._owner_name
        if iri in self._described:
            return
        self._described.add(iri)
        self._say(self._owner_iri, DBO + "personFunction", iri, "", f"{who} has a credit in {shown}.")
        self._say(iri, _PART_OF, work, "", f"This credit of {who} is in {shown}.")
        if thing.year:
            self._say(
                iri, DBO + "year", str(thing.year), YEAR_TYPE, f"{who}'s work on {shown} dates from {thing.year}."
            )
        if thing.character:
            self._say(iri, DBO + "role", thing.character, STRING, f"{who}'s part in {shown} is “{thing.character}”.")
