"""Which resource a thing is: the article that it links to, an article that credits its maker, or one minted for it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from wikimill.datasets.facts.index import Facts
from wikimill.datasets.facts.ontology import lineage
from wikimill.datasets.facts.phrases import bare_title, fold
from wikimill.datasets.lists.items import NO_LINK, Owner, Thing
from wikimill.datasets.lists.mapping import Rules
from wikimill.datasets.lists.settings import Domain
from wikimill.model.page import Page
from wikimill.model.site import Site
from wikimill.readers.titles import Missing, Titles

_NOT_IN_FRAGMENT = re.compile(r"[^\w.,:!'()&-]|[\U000e0000-\U0010ffff]")


@dataclass(slots=True)
class Resource:
    iri: str
    type: str
    origin: str  # linked, matched or minted
    page_id: int = Missing.ABSENT.value
    whole: str = ""  # the IRI of the award that it is a category of


def minted(scope: str, kind: str, name: str, year: int | None = None) -> str:
    """Every real resource has "#" percent-encoded, so no fragment can collide with one."""
    fragment = _NOT_IN_FRAGMENT.sub(lambda char: quote(char[0], safe=""), name.replace(" ", "_"))
    return f"{scope}#{kind}/{fragment}/{year}" if year else f"{scope}#{kind}/{fragment}"


@dataclass(frozen=True)
class Wiki:
    """What the whole dump knows."""

    titles: Titles
    facts: Facts

    @classmethod
    def open(cls, folder: Path) -> "Wiki":
        return cls(Titles(folder), Facts(folder))


class Identities:
    """The resources of one page."""

    def __init__(self, page: Page, owner: Owner, site: Site, wiki: Wiki | None) -> None:
        self._page, self._owner, self._site, self._wiki = page, owner, site, wiki
        self._own_titles = {title.replace(" ", "_") for title in (page.title, owner.title)}
        self._scope = site.iri(owner.title)
        self._credited = wiki.facts.works(owner.title) if wiki else {}
        self._credited_in: dict[str, set[int]] = {}  # page ids, by field
        self._names: dict[str, str] = {}  # under which each article was first linked
        self._linked: dict[tuple[str, str], tuple[int | None, Resource]] = {}

    def crediting_fields(self, name: str, link: int, fields: Iterable[str]) -> list[str]:
        """Those in which a work's own infobox names the owner."""
        if not self._wiki or not self._credited:
            return []
        ids = [self._page.link_page[link]] if link != NO_LINK else [id for _, id in self._credited.get(fold(name), ())]
        if not self._credited_in:
            for field in fields:
                works = self._wiki.facts.works(self._owner.title, field)
                self._credited_in[field] = {page_id for each in works.values() for _, page_id in each}
        return [field for field, credited in self._credited_in.items() if len(ids) == 1 and ids[0] in credited]

    def linked(self, thing: Thing, domain: Domain) -> Resource | None:
        """None unless the link leads to a thing of this kind. A song's link often redirects to its album."""
        page, link = self._page, thing.link
        if link == NO_LINK or page.link_resolved[link] in self._own_titles:
            return None
        title, page_id = page.link_resolved[link], page.link_page[link]
        if page_id in (Missing.LOOP, Missing.OTHER_NAMESPACE):
            return None
        classes = self._wiki.facts.classes(page_id) if self._wiki and page_id >= 0 else ()
        kind = self._type(thing, classes, domain) if classes else thing.type
        if kind is None:
            return None
        if thing.category:
            return self._category(self._site.iri(title), thing)
        name = fold(thing.name)
        if self._names.setdefault(title, name) != name and domain.items == "works" and name != fold(bare_title(title)):
            return None  # a sequel or a season, linked to the article of the first
        resource = Resource(self._site.iri(title), kind, "linked", page_id)
        self._linked.setdefault((name, thing.type), (thing.year, resource))
        return resource

    def is_something_else(self, thing: Thing) -> bool:
        """Whether the dump shows that a name with no mark of a title is a link to a place, a firm or the like."""
        if not self._wiki or thing.reading != "link" or thing.link == NO_LINK:
            return False
        return bool(self._wiki.facts.classes(self._page.link_page[thing.link]))

    def _category(self, award: str, thing: Thing) -> Resource:
        return Resource(minted(award.partition("#")[0], "Category", thing.category), thing.type, "minted", whole=award)

    def _award(self, thing: Thing) -> Resource:
        """All who won it share a node: its article, or else one minted under its own name."""
        title = self._site.normalise(thing.name) or thing.name
        award = Resource(f"{self._site.iri(title)}#{thing.type}", thing.type, "minted")
        if self._wiki:
            (resolved,), (page_id,) = self._wiki.titles.resolve([title])
            if thing.type in self._wiki.facts.classes(page_id):
                award = Resource(self._site.iri(resolved), thing.type, "matched", int(page_id))
        return self._category(award.iri, thing) if thing.category else award

    def unlinked(self, thing: Thing, rules: Rules) -> Resource:
        domain = rules.domain
        if domain.items == "awards":
            return self._award(thing)
        year = None if thing.type in rules.serial_types else thing.year
        key = fold(thing.name) if self._linked or self._credited else ""
        earlier = self._linked.get((key, thing.type))
        if earlier and year in (None, earlier[0]):
            return earlier[1]
        if self._wiki and key in self._credited and domain.items == "works":
            matches = [
                Resource(self._site.iri(title), kind, "matched", page_id)
                for title, page_id in self._credited[key]
                if (kind := self._type(thing, self._wiki.facts.classes(page_id), domain))
            ]
            if len(matches) == 1:
                return matches[0]
        return Resource(minted(self._scope, thing.type or "Thing", thing.name, year), thing.type, "minted")

    @staticmethod
    def _type(thing: Thing, classes: tuple[str, ...], domain: Domain) -> str | None:
        """The thing's type given its article's classes, or None if the article is about another kind of thing."""
        if not thing.type:
            return "" if classes[0] not in ("list", "disambiguation") else None
        if thing.type in classes:
            return classes[0] if domain.items == "works" else thing.type
        for alike in domain.alike:
            if not set(alike).isdisjoint(classes) and not set(alike).isdisjoint(lineage(thing.type)):
                return classes[0]
        return None
