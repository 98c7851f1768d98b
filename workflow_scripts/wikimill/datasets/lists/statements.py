"""From a page to its statements. The workflow and the command both come here."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from wikimill.datasets.facts.phrases import bare_title
from wikimill.datasets.lists.awards import AwardReader
from wikimill.datasets.lists.identity import Identities, Resource, Wiki
from wikimill.datasets.lists.items import Listing, Owner, Thing
from wikimill.datasets.lists.mapping import ListPage, Mapping, Place, Trust
from wikimill.datasets.lists.outline import ListFinder
from wikimill.datasets.lists.people import PersonReader
from wikimill.datasets.lists.rdf import DBO, ISSUED, LABEL, SAME_AS, STRING, TYPE, WIKIDATA, YEAR_TYPE
from wikimill.datasets.lists.settings import ListSettings
from wikimill.datasets.lists.works import WorkReader
from wikimill.model.page import Page
from wikimill.model.site import Site
from wikimill.readers.titles import Missing

OUTLINE_COLUMNS = ("id", "revision", "title", "kind", "text", "block_", "table_layout")
ITEM_COLUMNS = ("link_start", "link_end", "link_fragment", "link_resolved", "link_page", "external_start",
                "external_end", "italic_", "bold_", "citation_", "table_", "cell_")  # fmt: skip
_MAX_ITEM_LENGTH = 1000
_LEAD_LINKS = 12


class Statement(NamedTuple):
    subject: str
    predicate: str
    object: str
    datatype: str  # of a literal; empty for an IRI
    claim: str
    section: str
    item: str
    domain: str
    rule: str


@dataclass
class Found:
    """What one page gave."""

    owner: Owner
    statements: list[tuple[str, ...]] = field(default_factory=list)  # with the fields of `Statement`
    unmapped: list[str] = field(default_factory=list)


class Extractor:
    def __init__(self, site: Site, settings: ListSettings, wiki: Wiki | None) -> None:
        self._site, self._wiki, self._claims = site, wiki, settings.properties
        self._mapping = Mapping(settings)

    def reads_items(self, title: str, classes: tuple[str, ...]) -> bool:
        """If not, the page needs no more than `OUTLINE_COLUMNS`."""
        return bool(self._mapping.top(classes).candidates or self._mapping.list_page(title))

    def read(self, page: Page, classes: tuple[str, ...], figures: Counter[str]) -> Found:
        owner, top = Owner(page.title, page.id, classes), self._mapping.top(classes)
        list_page = self._mapping.list_page(page.title)
        if list_page and not top.candidates and (named := self._owner_of(page, list_page)):
            owner, top = named, Place((list_page.rules, *self._mapping.top(named.classes).candidates), list_page.rules)
        skipped: Counter[str] = Counter()
        outline = ListFinder(page, owner, self._mapping, skipped)
        found = Found(owner, unmapped=outline.unmapped)
        if listings := list(outline.listings(top)):
            things = list(self._things(page, owner, listings, skipped))
            found.statements = self._statements(owner, self._identified(page, owner, things, skipped), figures)
        for reason, count in skipped.items():
            figures[f"skipped: {reason}"] += count
        return found

    def _owner_of(self, page: Page, list_page: ListPage) -> Owner | None:
        """The X of "X discography": the page that its opening links to under that name, or else the page X."""
        name = list_page.name.casefold()
        candidates = [
            (page.link_resolved[link].replace("_", " "), page.link_page[link])
            for link in range(min(_LEAD_LINKS, len(page.link_start)))
            if name == bare_title(page.link_resolved[link]).casefold()
            or name == page.text[page.link_start[link] : page.link_end[link]].casefold()
        ]
        is_linked = bool(candidates)
        if self._wiki:
            titles, ids = self._wiki.titles.resolve([self._site.normalise(list_page.name)])
            candidates.append((titles[0].replace("_", " "), int(ids[0])))
        for title, page_id in candidates:
            classes = self._wiki.facts.classes(page_id) if self._wiki else ()
            if not list_page.rules.classes.isdisjoint(classes):
                return Owner(title, page_id, classes)
            # "Chess bibliography" is no one's, so without X's page only a domain with no bylines is safe.
            if is_linked and page_id == Missing.ABSENT and not list_page.rules.domain.signed:
                return Owner(title, page_id, ())
        return None

    def _things(
        self, page: Page, owner: Owner, listings: list[Listing], skipped: Counter[str]
    ) -> Iterator[tuple[Listing, Thing]]:
        vocabulary = self._mapping.vocabulary
        sure = {each.rules for each in listings if each.items[0].place.trust is not Trust.DOUBTFUL}
        readers: dict[str, WorkReader | AwardReader | PersonReader] = {
            "works": WorkReader(page, owner, vocabulary, sure),
            "awards": AwardReader(page, owner, vocabulary),
            "people": PersonReader(page, vocabulary),
        }
        for listing in listings:
            for thing in readers[listing.rules.domain.items].read(listing):
                if isinstance(thing, str):
                    skipped[thing] += 1
                else:
                    yield listing, thing

    def _identified(
        self, page: Page, owner: Owner, things: list[tuple[Listing, Thing]], skipped: Counter[str]
    ) -> list[tuple[Listing, Thing, Resource]]:
        identities = Identities(page, owner, self._site, self._wiki)
        linked = [identities.linked(thing, listing.rules.domain) for listing, thing in things]
        identified = []
        for (listing, thing), resource in zip(things, linked, strict=True):
            if not resource and identities.is_something_else(thing):
                skipped["links to another kind of thing"] += 1
                continue
            is_serial = bool(thing.cases) and thing.cases[0] in listing.rules.serial
            identified.append((listing, thing, resource or identities.unlinked(thing, listing.rules.domain, is_serial)))
        return identified

    def _statements(
        self, owner: Owner, identified: list[tuple[Listing, Thing, Resource]], figures: Counter[str]
    ) -> list[tuple[str, ...]]:
        page_ids = [resource.page_id for _, _, resource in identified]
        items = self._wiki.titles.wikidata_ids(page_ids) if self._wiki else [""] * len(page_ids)
        owner_iri, owner_name = self._site.iri(owner.title), bare_title(owner.title)
        statements: list[tuple[str, ...]] = []
        described: set[str] = set()
        said: set[tuple[str, str]] = set()
        for (listing, thing, resource), wikidata in zip(identified, items, strict=True):
            rules, iri, name = listing.rules, resource.iri, thing.name
            domain = rules.domain
            shown = f"“{name}”" if domain.items == "works" else name
            rule = "/".join((*thing.cases, "table" if thing.item.cells else "list", thing.reading, resource.origin))
            source = listing.section, thing.item.text[:_MAX_ITEM_LENGTH], rules.name, rule
            for each in thing.properties:
                if (iri, each) not in said:
                    said.add((iri, each))
                    figures[rules.name] += 1
                    if domain.subject == "item":
                        claim = self._claims[each].format(subject=shown, object=owner_name)
                        statements.append((iri, DBO + each, owner_iri, "", claim, *source))
                    else:
                        claim = self._claims[each].format(subject=owner_name, object=shown)
                        statements.append((owner_iri, DBO + each, iri, "", claim, *source))
            if iri in described:
                continue
            described.add(iri)
            if domain.items == "works" or resource.origin == "minted":
                statements.append((iri, LABEL, name, STRING, f"The name is “{name}”.", *source))
                statements.append((iri, TYPE, DBO + resource.type, "", f"{shown} is of type {resource.type}.", *source))
            if thing.year:
                statements.append(
                    (iri, ISSUED, str(thing.year), YEAR_TYPE, f"{shown} dates from {thing.year}.", *source)
                )
            if thing.isbn:
                statements.append((iri, DBO + "isbn", thing.isbn, STRING, f"{shown} has ISBN {thing.isbn}.", *source))
            for case in thing.cases:
                for each, value in rules.case(case).values.items():
                    claim = self._claims[each].format(subject=shown, object=value)
                    statements.append((iri, DBO + each, self._site.iri(value), "", claim, *source))
            if wikidata:
                statements.append(
                    (iri, SAME_AS, WIKIDATA + wikidata, "", f"{shown} is Wikidata's {wikidata}.", *source)
                )
        return statements
