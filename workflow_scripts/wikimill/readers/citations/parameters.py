"""Which parameter of a citation template fills which field.

A wiki says so itself, in the TemplateData through which Citoid fills its citations in. The config file adds the rest.
"""

import os
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import islice
from pathlib import Path
from typing import Any

import orjson
import pyarrow.parquet as pq

from wikimill.model.site import TEMPLATE, Site
from wikimill.readers.dumps.records import TEMPLATES
from wikimill.readers.titles import Titles

Key = tuple[str, int]  # a field, and for which of several people, from 1
NO_FIELD: Key = ("", 0)

_NUMBERED = re.compile(r"(\D*)([0-9]{0,2})(\D*)")
_TEMPLATE_DATA = re.compile(r"<templatedata>(.*?)</templatedata>", re.S | re.I)
# Of two names for one parameter, the first counts.
_FIELD_OF_CITOID = {
    **{"title": "title", "url": "url", "date": "date", "publisher": "publisher", "DOI": "doi", "ISBN": "isbn"},
    **dict.fromkeys(["publicationTitle", "websiteTitle", "bookTitle", "encyclopediaTitle"], "container"),
}
_MAX_CACHED = 10_000
# Each wiki has its own word for a template's documentation, which is among the commonest names of subpages.
_TITLES_SAMPLED, _SUBPAGES_TRIED = 20_000, 4


class Parameters:
    def __init__(self, configured: Mapping[str, str], site: Site, wiki_folder: Path) -> None:
        """`configured` is the setting `templates.citations.parameters`."""
        self._field_of = {name: field for field, names in configured.items() for name in names.split("|")}
        self._site, self._folder, self._titles = site, wiki_folder, Titles(wiki_folder)
        self.configured = lru_cache(_MAX_CACHED)(self._configured)
        self.declared = lru_cache(_MAX_CACHED)(self._declared)

    def _configured(self, parameter: str) -> Key:
        found = _NUMBERED.fullmatch(parameter.lower())
        return (self._field_of.get(found[1] + found[3], ""), int(found[2] or 1)) if found else NO_FIELD

    def _declared(self, template: str) -> dict[str, Key]:
        title, text = self._titles.template(self._site.full_title(*self._site.split_title(template, TEMPLATE)))
        if text is None:
            return {}
        for page in (text, *(self._titles.template(f"{title}/{name}")[1] for name in self._subpages)):
            if page and "citoid" in page and (found := _TEMPLATE_DATA.search(page)):
                try:
                    return _keys(orjson.loads(found[1]))
                except (ValueError, LookupError, TypeError, AttributeError):  # not as TemplateData's schema has it
                    continue
        return {}

    @cached_property
    def _subpages(self) -> list[str]:
        titles = islice(self._subpage_titles(), _TITLES_SAMPLED)
        names = Counter(title.rpartition("/")[2].replace(" ", "_") for title in titles)
        return [name for name, _ in names.most_common(_SUBPAGES_TRIED)]

    def _subpage_titles(self) -> Iterator[str]:
        for path in sorted(self._folder.glob(f"source/{TEMPLATES}-*.parquet")):
            with pq.ParquetFile(os.fspath(path)) as file:
                yield from (title for title in file.read(["title"])["title"].to_pylist() if "/" in title)


def _keys(data: dict[str, Any]) -> dict[str, Key]:
    citoid, keys = data["maps"]["citoid"], {}
    for name, field in reversed(_FIELD_OF_CITOID.items()):
        keys.update(dict.fromkeys(_listed(citoid.get(name, [])), (field, 1)))
    for number, person in enumerate(_listed(citoid.get("author", [])), 1):
        *first, last = _listed(person)
        keys.update({**dict.fromkeys(first, ("authors.first", number)), last: ("authors.last", number)})
    aliases = {alias: key for name, key in keys.items() for alias in data["params"].get(name, {}).get("aliases", ())}
    return aliases | keys


def _listed(value: Any) -> list[Any]:
    return [value] if isinstance(value, str) else value
