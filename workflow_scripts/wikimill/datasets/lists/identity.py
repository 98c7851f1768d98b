"""Which resource a thing is: the article that it links to, an article that credits its maker, or one minted for it."""

import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from wikimill.datasets.facts.index import Facts
from wikimill.datasets.facts.ontology import lineage
from wikimill.datasets.facts.phrases import bare_title, fold
from wikimill.datasets.lists.items import NO_LINK, Owner, Thing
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
        self._scope = f"{site.iri(owner.title)}#"
        self._credited = wiki.facts.works(owner.title) if wiki else {}
        self._names: dict[str, str] = {}  # under which each article was first linked
        self._linked: dict[tuple[str, str], tuple[int | None, Resource]] = {}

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
        if not kind:
            return None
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

    def unlinked(self, thing: Thing, domain: Domain, is_serial: bool) -> Resource:
        year = None if is_serial else thing.year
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
        # "#" is percent-encoded in every real resource, so no fragment can collide with one.
        name = _NOT_IN_FRAGMENT.sub(lambda char: quote(char[0], safe=""), thing.name.replace(" ", "_"))
        return Resource(f"{self._scope}{thing.type}/{name}{f'/{year}' if year else ''}", thing.type, "minted")

    @staticmethod
    def _type(thing: Thing, classes: tuple[str, ...], domain: Domain) -> str:
        """The thing's type given its article's classes, or "" if the article is about another kind of thing."""
        if thing.type in classes:
            return classes[0] if domain.items == "works" else thing.type
        for alike in domain.alike:
            if not set(alike).isdisjoint(classes) and not set(alike).isdisjoint(lineage(thing.type)):
                return thing.type if thing.is_typed else classes[0]
        return ""
