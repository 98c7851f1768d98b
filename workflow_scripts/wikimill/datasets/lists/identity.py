"""Decide which resource a thing is: the article that it links to, an article that fits it, or one minted for it."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from wikimill.datasets.facts.index import Facts
from wikimill.datasets.facts.ontology import lineage
from wikimill.datasets.facts.phrases import bare_title, fold
from wikimill.datasets.lists.items import NO_LINK, HostPage, Thing
from wikimill.datasets.lists.things import COUNTRY
from wikimill.model.site import Site
from wikimill.readers.titles import Missing, Titles

_NOT_IN_FRAGMENT = re.compile(r"[^\w.,:!'()&-]|[\U000e0000-\U0010ffff]")


class Resource(NamedTuple):
    iri: str
    type: str
    origin: str  # It is "linked", "matched" or "minted".
    page_id: int = Missing.ABSENT.value
    whole: str = ""  # It is the IRI of the award that this is a category of.


class DumpIndex:
    """This is what the whole dump knows of its pages."""

    def __init__(self, folder: Path) -> None:
        self.titles, self.facts = Titles(folder), Facts(folder)


def minted(scope: str, kind: str, name: str, year: int | None = None) -> str:
    """Return a new IRI under `scope`. Every real resource has "#" percent-encoded, so it cannot collide with one."""
    fragment = _NOT_IN_FRAGMENT.sub(lambda char: quote(char[0], safe=""), name.replace(" ", "_"))
    return f"{scope}#{kind}/{fragment}/{year}" if year else f"{scope}#{kind}/{fragment}"


class Identities:
    """These are the resources of one page."""

    def __init__(self, host: HostPage, site: Site, dump: DumpIndex | None) -> None:
        self._host, self._site, self._dump = host, site, dump
        self._owner_iri = site.iri(host.owner.title)
        self._works: dict[str, dict[str, list[tuple[str, int]]]] = {}
        self._first_names: dict[str, str] = {}  # Each article was first linked under this name.
        self._linked: dict[tuple[str, str], tuple[int | None, Resource]] = {}

    def _credited(self, name: str, field: str = "") -> list[tuple[str, int]]:
        """Return the title and id of each work of this name whose infobox names the owner, in this field or any."""
        if field not in self._works:
            self._works[field] = self._dump.facts.works(self._host.owner.title, field) if self._dump else {}
        return self._works[field].get(fold(name), []) if self._works[field] else []

    def crediting_fields(self, name: str, link: int, fields: Iterable[str]) -> list[str]:
        """Return those of the fields in which a work's own infobox names the owner."""
        name = name if link == NO_LINK else bare_title(self._host.target(link))
        works = [each for each in self._credited(name) if link == NO_LINK or each[1] == self._host.page.link_page[link]]
        return [field for field in fields if works[0] in self._credited(name, field)] if len(works) == 1 else []

    def identify(self, things: list[Thing]) -> list[tuple[Thing, Resource]]:
        """Return things with their resources. Links come first, as a work may be linked only when named again."""
        identified, pages = [], self._host.page.link_page
        for thing, resource in zip(things, list(map(self._by_link, things)), strict=True):
            item = thing.item
            if (
                not resource
                and thing.reading == "link"
                and thing.link != NO_LINK
                and self._host.classes_of(pages[thing.link])
            ):
                item.skipped = "links to another kind of thing"
                continue
            if not resource and item.entry:
                item.entry = item.entry._replace(link=NO_LINK)
            resource = resource or self._by_name(thing)
            if thing.category:
                iri = minted(resource.iri.partition("#")[0], "Category", thing.category)
                resource = Resource(iri, thing.type, "minted", whole=resource.iri)
            item.domain, item.skipped = thing.rules.name, ""
            identified.append((thing, resource))
        return identified

    def _by_link(self, thing: Thing) -> Resource | None:
        """Return None unless the link leads to a thing of this kind. A song's link often redirects to its album."""
        if thing.link == NO_LINK:
            return None
        title, page_id = self._host.page.link_resolved[thing.link], self._host.page.link_page[thing.link]
        iri, kind = self._site.iri(title), self._type(thing, page_id)
        if (
            kind is None
            or iri == self._owner_iri
            or page_id in (Missing.LOOP, Missing.OTHER_NAMESPACE, self._host.page.id)
        ):
            return None
        name, resource = fold(thing.name), Resource(iri, kind, "linked", page_id)
        is_renamed = self._first_names.setdefault(title, name) != name and name != fold(bare_title(title))
        if is_renamed and thing.rules.domain.items == "works":
            return None  # A sequel or a season is linked to the article of the first.
        self._linked.setdefault((name, thing.type), (thing.year, resource))
        return resource

    def _by_name(self, thing: Thing) -> Resource:
        domain = thing.rules.domain
        if domain.items == "awards" or thing.reading == COUNTRY:
            return self._shared(thing)
        year = None if thing.type in domain.serial_types else thing.year
        earlier = self._linked.get((fold(thing.name), thing.type)) if self._linked else None
        if earlier and year in (None, earlier[0]):
            return earlier[1]
        credited = self._credited(thing.name) if domain.items == "works" else []
        matches = [(title, kind, page_id) for title, page_id in credited if (kind := self._type(thing, page_id))]
        if len(matches) == 1:
            title, kind, page_id = matches[0]
            return Resource(self._site.iri(title), kind, "matched", page_id)
        return Resource(minted(self._owner_iri, thing.type or "Thing", thing.name, year), thing.type, "minted")

    def _shared(self, thing: Thing) -> Resource:
        """Return an award or a country, the same on every page: the article of its name, or an IRI under that."""
        title = self._site.normalise(thing.name) or thing.name
        (resolved,), (page_id,) = self._dump.titles.resolve([title]) if self._dump else ([title], [Missing.ABSENT])
        classes = self._host.classes_of(page_id)
        if thing.type in classes or (thing.reading == COUNTRY and "disambiguation" not in classes):
            return Resource(self._site.iri(resolved), thing.type, "matched", int(page_id))
        return Resource(f"{self._site.iri(title)}#{thing.type or 'Thing'}", thing.type, "minted")

    def _type(self, thing: Thing, page_id: int) -> str | None:
        """Return the thing's type in the light of its article, or None if that is about another kind of thing."""
        classes, domain = self._host.classes_of(page_id), thing.rules.domain
        if not classes or not thing.type:
            return None if classes[:1] in (("list",), ("disambiguation",)) else thing.type
        if thing.type in classes:
            return classes[0] if domain.items == "works" else thing.type
        groups = (set(alike) for alike in domain.alike)
        return classes[0] if any(each & set(classes) and each & set(lineage(thing.type)) for each in groups) else None
