"""Write one wiki's resources, properties and literals as Turtle terms, and write the files that hold them."""

import re
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from wikimill.core.files import FORMAT_VERSION, atomic
from wikimill.datasets.turtle import PREFIXES, language_tag, quoted
from wikimill.model.site import CATEGORY, Site

_REMEMBERED = 1 << 15  # Link targets, categories and fields recur from page to page.
_BETWEEN_WORDS = re.compile(r"[\s_-]+")
_PLAIN_NAME = re.compile(r"[A-Za-z0-9]+")


class Terms:
    def __init__(self, site: Site) -> None:
        self.site, self._tag = site, language_tag(site.language)
        self._properties = site.resource_prefix.rsplit("/", 2)[0] + "/property/"
        self.resource = lru_cache(_REMEMBERED)(self._resource)
        self.property = lru_cache(_REMEMBERED)(self._property)

    def _resource(self, title: str) -> str:
        return f"<{self.site.iri(title)}>"

    def category(self, name: str) -> str:
        return self.resource(self.site.full_title(CATEGORY, name))

    def _property(self, field: str) -> str:
        """Name a field's property as DBpedia does: `term_start2` gives `dbp:termStart`, and a bare number none."""
        first, *others = _BETWEEN_WORDS.split(field.lower().strip(" _-"))
        name = "".join([first, *map(str.capitalize, others)]).rstrip("0123456789")
        if not name or _PLAIN_NAME.fullmatch(name):
            return name and f"dbp:{name}"
        return f"<{self._properties}{self.site.iri(name).removeprefix(self.site.resource_prefix)}>"

    def text(self, words: str) -> str:
        return f"{quoted(words)}@{self._tag}"

    def write(self, path: Path, batches: Iterable[list[str]]) -> int:
        """Write one triple a line, adding its full stop, and return how many there were."""
        prefixes = PREFIXES | {
            "dbp": self._properties,
            "dbt": "http://dbpedia.org/datatype/",
            "geosparql": "http://www.opengis.net/ont/geosparql#",
        }
        written = 0
        with atomic(path) as partial, partial.open("w", encoding="utf-8", newline="") as file:
            file.write(f"# wikimill format {FORMAT_VERSION}\n")
            file.writelines(f"@prefix {name}: <{iri}> .\n" for name, iri in prefixes.items())
            for triples in filter(None, batches):
                file.write(" .\n".join([*triples, ""]))
                written += len(triples)
        return written
