"""Turn a page into its items, their entries and their statements. The workflow and the command both come here."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from wikimill.datasets.facts.phrases import bare_title
from wikimill.datasets.lists.awards import read_awards
from wikimill.datasets.lists.entries import SOURCE, find_entries
from wikimill.datasets.lists.identity import DumpIndex, Identities
from wikimill.datasets.lists.items import NO_LINK, HostPage, ItemRun, Listing, ListItem, Name, Owner, Shape, Thing
from wikimill.datasets.lists.mapping import HeadingScope, ListMapping, ListTitle, Trust
from wikimill.datasets.lists.membership import has_much_listed, skip_non_members
from wikimill.datasets.lists.outline import FindAppendices, ListFinder
from wikimill.datasets.lists.settings import ListSettings
from wikimill.datasets.lists.statements import Statement, StatementMaker
from wikimill.datasets.lists.things import read_things
from wikimill.datasets.lists.works import NOT_OWN, read_works
from wikimill.model.page import Block, Page
from wikimill.model.site import Site
from wikimill.readers.titles import Missing

COLUMNS = ("id", "revision", "title", "kind", "text", "block_", "link_", "external_start", "external_end", "italic_",
           "bold_", "citation_", "table_", "cell_", "categories")  # fmt: skip
_LIST = ("List",)
_LEAD_LINKS = 12


class PageLists(NamedTuple):
    owner_id: int
    items: list[ListItem]
    statements: list[Statement]


class ListExtractor:
    def __init__(
        self, site: Site, settings: ListSettings, dump: DumpIndex | None, appendices: FindAppendices = lambda *_: ()
    ) -> None:
        self._site, self._dump, self._claims, self._appendices = site, dump, settings.properties, appendices
        self._mapping = ListMapping(settings, site.language)
        self._classes_of = dump.facts.classes if dump else lambda _: ()

    def read(self, page: Page, classes: tuple[str, ...], figures: Counter[str]) -> PageLists:
        if page.kind == "disambiguation" or (Block.LIST_ITEM not in page.block_kind and not page.cell_start):
            return PageLists(page.id, [], [])
        # Only its title or its category makes a page a list. A day of the year is mostly bullets too.
        if page.kind == "list" or classes[:1] == _LIST:
            classes = _LIST if page.kind == "list" or has_much_listed(page) else ()
        owner, top = self._owner_and_scope(page, classes)
        runs = list(ListFinder(page, owner, self._mapping, figures).runs(top, self._appendices))
        host = HostPage(page, owner, self._mapping.words, self._classes_of)
        identities, links = Identities(host, self._site, self._dump), dict[str, int]()
        things = [thing for run in runs for thing in _read_run(host, run, identities, links)]
        statements = []
        if things:
            skip_non_members(page.text, [thing.item for thing in things if thing.rules.domain.main_listing])
            things = [thing for thing in things if not (thing.rules.domain.main_listing and thing.item.skipped)]
            maker = StatementMaker(host, self._site, self._claims, self._dump)
            statements = maker.statements(identities.identify(things), figures)
        return PageLists(owner.page_id, [item for run in runs for item in run.items], statements)

    def _owner_and_scope(self, page: Page, classes: tuple[str, ...]) -> tuple[Owner, HeadingScope]:
        """Return whose lists the page holds, and which domains may take them."""
        title = self._mapping.list_title(page.title) if classes in ((), _LIST) else None
        if not title or not (owner := self._named_owner(page, title)):
            return Owner(page.title, page.id, classes), self._mapping.top(classes)
        candidates = (title.rules, *self._mapping.top(owner.classes).candidates)
        return owner, HeadingScope(candidates, title.rules if title.is_whole else None)

    def _named_owner(self, page: Page, title: ListTitle) -> Owner | None:
        """Return the X of "X discography": the page that the lead links to under that name, or else the page X."""
        candidates = [
            (target, page_id)
            for target, page_id in zip(page.link_resolved[:_LEAD_LINKS], page.link_page, strict=False)
            if bare_title(target).casefold() == title.owner_name.casefold()
        ]
        # A linked page that the dump lacks has no class to show that "List of Senate members" is no band's.
        may_be_absent = bool(candidates) and not title.rules.domain.needs_class
        if self._dump:
            (target,), (page_id,) = self._dump.titles.resolve([self._site.normalise(title.owner_name)])
            candidates.append((target, int(page_id)))
        for target, page_id in candidates:
            classes = self._classes_of(page_id)
            if not title.rules.classes.isdisjoint(classes) or (may_be_absent and page_id == Missing.ABSENT):
                return Owner(target.replace("_", " "), page_id, classes)
        return None


def _read_run(host: HostPage, run: ItemRun, identities: Identities, links: dict[str, int]) -> list[Thing]:
    """Return a run's things. Works and awards are read from the items themselves, and other things from entries."""
    listings, things = list(_listings(run)), list[Thing]()
    for listing in listings:
        if listing.rules.domain.items == "awards":
            things += read_awards(host, listing)
        elif listing.rules.domain.items == "works":
            things += read_works(host, listing, identities.crediting_fields)
            for item in listing.items:
                item.no_entry = SOURCE if item.skipped in NOT_OWN and item.scope.trust is Trust.DOUBTFUL else ""
    if len({id(thing.item) for thing in things}) < len(run.items):
        find_entries(host, run)
    for listing in listings:
        if listing.rules.domain.items in ("people", "things"):
            things += read_things(host, listing, links)
    for thing in reversed(things):  # The first of an item's things is its entry.
        item, name, link = thing.item, thing.full_name, NO_LINK if thing.category else thing.link
        if not item.entry or name not in item.entry.text:
            item.entry = Name(Shape.PROPER, name, *item.span, link)
        elif (name, link) != (item.entry.text, item.entry.link):
            item.entry = item.entry._replace(text=name, link=link)
        item.no_entry = ""
    return things


def _listings(run: ItemRun) -> Iterator[Listing]:
    for scope, grouped in groupby(run.items, attrgetter("scope")):
        if scope.rules:
            items = list(grouped)
            if not scope.skipped and (not items[0].row or items[0].cells or scope.rules.domain.any_column):
                yield Listing(scope.rules, run.is_in_prose, items)
                continue
            for item in items:
                item.skipped = "under a heading that is left out" if scope.skipped else "table without a known column"
