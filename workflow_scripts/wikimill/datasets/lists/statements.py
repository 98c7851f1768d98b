"""Say what is known of the things that a page lists, as triples and in plain words."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from wikimill.datasets.facts.phrases import bare_title
from wikimill.datasets.lists.identity import DumpIndex, Resource, minted
from wikimill.datasets.lists.items import NO_LINK, HostPage, ListItem, Period, Thing
from wikimill.datasets.lists.rdf import (
    DBO,
    ISSUED,
    LABEL,
    SAME_AS,
    STRING,
    TEXT,
    TYPE,
    WIKIDATA,
    YEAR_TYPE,
    property_iri,
)
from wikimill.datasets.lists.years import periods_of
from wikimill.model.site import Site

_GUESSED, _SHOWN = 1, 3  # A page's vote on a type counts for more if the page shows that type.
_PART_OF, _FUNCTION, _ROLE = DBO + "isPartOf", DBO + "personFunction", DBO + "role"


class Statement(NamedTuple):
    subject: str
    predicate: str
    object: str
    datatype: str  # It is empty if the object is an IRI.
    claim: str
    rule: str
    item: ListItem
    weight: int = 0  # It is above 0 for the type and the year of a real resource, which other pages may contest.


class _End(NamedTuple):
    """An end of a statement has an IRI, and a name for the claim in plain words."""

    iri: str
    name: str


class StatementMaker:
    """This makes the statements of one page, each of them once."""

    def __init__(self, host: HostPage, site: Site, claims: Mapping[str, str], dump: DumpIndex | None) -> None:
        self._host, self._site, self._claims, self._dump = host, site, claims, dump
        self._owner = _End(site.iri(host.owner.title), bare_title(host.owner.title))
        self._said: dict[tuple[str, str, str], Statement] = {}
        self._described: set[str] = set()
        self._item: ListItem
        self._rule = ""

    def statements(self, identified: list[tuple[Thing, Resource]], figures: Counter[str]) -> list[Statement]:
        page_ids = [self._host.owner.page_id, *(resource.page_id for _, resource in identified)]
        owner_id, *ids = self._dump.titles.wikidata_ids(page_ids) if self._dump else [""] * len(page_ids)
        for (thing, resource), wikidata in zip(identified, ids, strict=True):
            domain = thing.rules.domain
            end = _End(resource.iri, f"“{thing.full_name}”" if thing.rules.is_of_works else thing.full_name)
            self._item = thing.item
            self._rule = "/".join((*thing.cases, "table" if thing.item.row else "list", thing.reading, resource.origin))
            page = self._section_list(thing) if domain.list_headings else self._owner
            known = len(self._said)
            for name in thing.properties:
                self._relate(name, *((end, page) if domain.subject == "item" else (page, end)))
            figures[thing.rules.name] += len(self._said) - known
            if end.iri not in self._described:
                self._described.add(end.iri)
                self._describe(thing, resource, end)
            for (iri, name), each in ((end, wikidata), (self._owner, owner_id)):
                if each:
                    self._say(iri, SAME_AS, WIKIDATA + each, "", f"{name} is Wikidata's {each}.")
            if thing.character or (thing.year and resource.type in domain.serial_types):
                self._appearance(thing, end)
            for period in periods_of(self._host, thing.item) if domain.dated else ():
                self._period(thing, end, period)
        return list(self._said.values())

    def _say(self, subject: str, predicate: str, value: str, datatype: str, claim: str, weight: int = 0) -> None:
        statement = Statement(subject, predicate, value, datatype, claim, self._rule, self._item, weight)
        self._said.setdefault((subject, predicate, value), statement)

    def _relate(self, name: str, subject: _End, value: _End) -> None:
        claim = self._claims[name].format(subject=subject.name, object=value.name)
        self._say(subject.iri, property_iri(name), value.iri, "", claim)

    def _section_list(self, thing: Thing) -> _End:
        """Return the list that the item's section is, which is part of the page."""
        context = thing.item.context
        titles = (
            each for each in (*context.headings, context.lead_in) if thing.rules.list_heading.fullmatch(each.lower())
        )
        name = next(titles, context.section)
        iri = minted(self._owner.iri, "List", name)
        self._say(iri, _PART_OF, self._owner.iri, "", f"“{name}” is a list in the article {self._owner.name}.")
        return _End(iri, f"“{name}”")

    def _describe(self, thing: Thing, resource: Resource, end: _End) -> None:
        """Describe a work or a minted thing. Any other has its own page, or gets a label if the dump lacks that."""
        (iri, shown), domain, is_real = end, thing.rules.domain, resource.origin != "minted"
        if is_real and domain.items != "works":
            if resource.page_id < 0:
                title = thing.name if thing.link == NO_LINK else self._host.target(thing.link)
                self._say(iri, LABEL, title, TEXT, f"The name is “{title}”.")
            return
        self._say(iri, LABEL, thing.full_name, TEXT, f"The name is “{thing.full_name}”.")
        if resource.type:
            weight = is_real * (_SHOWN if thing.is_typed else _GUESSED)
            self._say(iri, TYPE, DBO + resource.type, "", f"{shown} is of type {resource.type}.", weight)
        if resource.whole:
            self._say(iri, _PART_OF, resource.whole, "", f"{thing.category} is a category of {thing.name}.")
        if thing.year and resource.type not in domain.serial_types:
            self._say(iri, ISSUED, str(thing.year), YEAR_TYPE, f"{shown} dates from {thing.year}.", is_real * _GUESSED)
        if thing.isbn:
            self._say(iri, DBO + "isbn", thing.isbn, STRING, f"{shown} has ISBN {thing.isbn}.")
        for case in thing.cases:
            for name, value in domain.cases[case].values.items():
                self._relate(name, end, _End(self._site.iri(value), value))

    def _appearance(self, thing: Thing, work: _End) -> None:
        """Give a credit a node of its own, since its year and character are true of neither work nor person alone."""
        iri, who = minted(self._owner.iri, "Appearance", thing.name, thing.year), self._owner.name
        self._say(self._owner.iri, _FUNCTION, iri, "", f"{who} has a credit in {work.name}.")
        self._say(iri, _PART_OF, work.iri, "", f"This credit of {who} is in {work.name}.")
        if thing.year:
            self._years(iri, f"{who}'s work on {work.name}", (thing.year, thing.year))
        if thing.character:
            self._say(iri, _ROLE, thing.character, STRING, f"{who}'s part in {work.name} is “{thing.character}”.")

    def _period(self, thing: Thing, end: _End, period: Period) -> None:
        """Give a win or a term of office a node of its own, which holds its years."""
        is_win = thing.rules.domain.items == "awards"
        iri = minted(self._owner.iri, "Win" if is_win else "Term", thing.full_name, period[0])
        holder, whole = (self._owner, end) if is_win else (end, self._owner)
        what = f"{holder.name}'s {'win of' if is_win else 'term at'} {whole.name}"
        self._say(holder.iri, DBO + "honours" if is_win else _FUNCTION, iri, "", f"The page gives a date for {what}.")
        self._say(iri, _PART_OF, whole.iri, "", f"This is {what}.")
        for office in thing.cases:
            self._say(iri, DBO + "office", office, STRING, f"{what} is as {office}.")
        self._years(iri, what, period)

    def _years(self, iri: str, what: str, period: Period) -> None:
        first, last = period
        told = (
            [("year", "dates from", first)]
            if first == last
            else [("startYear", "began in", first), ("endYear", "ended in", last)]
        )
        for name, words, year in told:
            if year:
                self._say(iri, DBO + name, str(year), YEAR_TYPE, f"{what} {words} {year}.")
