"""From a page to its items, their entries and their statements. The workflow and the command both come here."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from operator import attrgetter

from babel import Locale, localedata

from wikimill.datasets.facts.phrases import bare_title
from wikimill.datasets.lists.awards import AwardReader
from wikimill.datasets.lists.entries import SOURCE, EntryFinder
from wikimill.datasets.lists.identity import Identities, Resource, Wiki
from wikimill.datasets.lists.items import NO_LINK, Item, Listing, Name, Owner, Run, Shape, Thing
from wikimill.datasets.lists.list_pages import beside_the_list, is_mostly_lists
from wikimill.datasets.lists.mapping import ListPage, Mapping, Place, Trust
from wikimill.datasets.lists.outline import FindAppendices, ListFinder
from wikimill.datasets.lists.settings import ListSettings
from wikimill.datasets.lists.statements import Statement, Statements
from wikimill.datasets.lists.things import EntryReader
from wikimill.datasets.lists.works import NOT_OWN, WorkReader
from wikimill.model.page import Page
from wikimill.model.site import Site
from wikimill.readers.titles import Missing

COLUMNS = ("id", "revision", "title", "kind", "text", "block_", "link_", "external_start", "external_end", "italic_",
           "bold_", "citation_", "table_", "cell_", "infobox_name", "categories")  # fmt: skip
LIST_PAGE = ("List",)
_LEAD_LINKS = 12


@dataclass
class Found:
    """What one page gave."""

    owner: Owner
    items: list[Item] = field(default_factory=list)
    statements: list[Statement] = field(default_factory=list)


class Extractor:
    def __init__(
        self, site: Site, settings: ListSettings, wiki: Wiki | None, appendices: FindAppendices = lambda *_: ()
    ) -> None:
        self._site, self._wiki, self._claims, self._appendices = site, wiki, settings.properties, appendices
        self._mapping = Mapping(settings)
        has_names = localedata.exists(site.language)
        self._countries = frozenset(Locale(site.language).territories.values() if has_names else ())
        months = Locale(site.language).months["stand-alone"]["wide"].values() if has_names else ()
        self._months = frozenset(map(str.capitalize, months))
        self._classes = wiki.facts.classes if wiki else lambda _: ()

    def read(self, page: Page, classes: tuple[str, ...], figures: Counter[str]) -> Found:
        is_known_list = page.kind == "list" or classes == LIST_PAGE
        if page.kind == "list":
            classes = LIST_PAGE
        elif classes == LIST_PAGE or not (classes or page.infobox_name):
            classes = LIST_PAGE if is_mostly_lists(page, is_known_list) else ()
        owner, top = self._opening(page, classes)
        if page.kind == "disambiguation":
            return Found(owner)
        runs = list(ListFinder(page, owner, self._mapping, figures).runs(top, self._appendices))
        found = Found(owner, [item for run in runs for item in run.items])
        if not runs:
            return found
        entries = EntryFinder(
            page, self._mapping.vocabulary, self._classes, self._countries, self._months, "Work" in classes
        )
        listings = [list(_listings(run)) for run in runs]
        if not any(listings):
            for run in runs:
                entries.read(run)
            return found
        identities = Identities(page, owner, self._site, self._wiki)
        things = list(self._things(page, owner, runs, listings, entries, identities))
        if members := [thing.item for listing, thing in things if listing.rules.domain.main_listing]:
            for item in beside_the_list(page.text, members, is_known_list or classes != LIST_PAGE):
                item.skipped = "not clearly a member of the list"
            things = [each for each in things if not each[1].item.skipped]
        identified = _identified(things, identities)
        found.statements = Statements(self._site, owner, self._claims, self._wiki).of(identified, figures)
        return found

    def _opening(self, page: Page, classes: tuple[str, ...]) -> tuple[Owner, Place]:
        """Whose lists the page holds, and which domains may take them."""
        list_page = self._mapping.list_page(page.title) if classes in ((), LIST_PAGE) else None
        if not list_page:
            return Owner(page.title, page.id, classes), self._mapping.top(classes)
        if not (owner := self._owner_of(page, list_page)):
            return Owner(page.title, page.id, classes), self._mapping.top(classes)
        candidates = (list_page.rules, *self._mapping.top(owner.classes).candidates)
        return owner, Place(candidates, list_page.rules if list_page.is_whole else None)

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
        domain = list_page.rules.domain
        for title, page_id in candidates:
            classes = self._classes(page_id)
            if not list_page.rules.classes.isdisjoint(classes):
                return Owner(title, page_id, classes)
            # "Chess bibliography" is no one's, and "List of Senate members" no band's.
            if is_linked and page_id == Missing.ABSENT and not domain.signed and not domain.needs_class:
                return Owner(title, page_id, ())
        return None

    def _things(
        self,
        page: Page,
        owner: Owner,
        runs: list[Run],
        listings: list[list[Listing]],
        entries: EntryFinder,
        identities: Identities,
    ) -> Iterator[tuple[Listing, Thing]]:
        """Works and awards are read from their items, and then are the entries. The rest are read from entries."""
        vocabulary = self._mapping.vocabulary
        sure = {each.rules for run in listings for each in run if each.items[0].place.trust is not Trust.DOUBTFUL}
        of_items: dict[str, WorkReader | AwardReader] = {
            "works": WorkReader(page, owner, vocabulary, sure, identities.crediting_fields),
            "awards": AwardReader(page, owner, vocabulary),
        }
        of_entries = EntryReader(page, owner, vocabulary, entries, self._countries)
        for run, taken in zip(runs, listings, strict=True):
            things = [
                (listing, thing)
                for listing in taken
                if (reader := of_items.get(listing.rules.domain.items))
                for thing in reader.read(listing)
            ]
            for item in run.items:
                if item.skipped in NOT_OWN and item.place.trust is Trust.DOUBTFUL:
                    item.no_entry = SOURCE
            if len(things) < len(run.items):
                entries.read(run)
            things += [
                (listing, thing)
                for listing in taken
                if listing.rules.domain.items not in of_items
                for thing in of_entries.read(listing)
            ]
            for _, thing in things:
                name, link = (
                    (f"{thing.name}: {thing.category}", NO_LINK) if thing.category else (thing.name, thing.link)
                )
                item = thing.item
                if item.entry and name in item.entry.text:
                    item.entry = item.entry._replace(text=name, link=link)
                else:
                    item.entry = Name(Shape.PROPER, name, *item.span, link)
                item.no_entry = ""
            yield from things


def _listings(run: Run) -> Iterator[Listing]:
    for place, grouped in groupby(run.items, attrgetter("place")):
        if not place.rules:
            continue
        items = list(grouped)
        lacks_column = items[0].row and not items[0].cells and not place.rules.domain.any_column
        if place.skipped or lacks_column:
            for item in items:
                item.skipped = "under a heading that is left out" if place.skipped else "table without a known column"
        else:
            yield Listing(place.rules, place.is_named, run.is_discursive, items)


def _identified(things: list[tuple[Listing, Thing]], identities: Identities) -> list[tuple[Listing, Thing, Resource]]:
    """Links come first, since a work that is named twice may be linked only the second time."""
    linked = [identities.linked(thing, listing.rules.domain) for listing, thing in things]
    identified = []
    for (listing, thing), resource in zip(things, linked, strict=True):
        item, rules = thing.item, listing.rules
        if not resource and identities.is_something_else(thing):
            item.skipped = "links to another kind of thing"
            continue
        if not resource and item.entry:
            item.entry = item.entry._replace(link=NO_LINK)
        item.domain, item.skipped = rules.name, ""
        identified.append((listing, thing, resource or identities.unlinked(thing, rules)))
    return identified
