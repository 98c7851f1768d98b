"""Find the meanings of one citation template's parameters.

A wiki may declare them itself, in the TemplateData through which Citoid fills in its citations. The setting
`templates.citations.parameters` covers the other names, and `trials` learns those that remain.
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
from wikimill.readers.citation_parameters import Meaning, ParameterMeanings, configured_meanings
from wikimill.readers.dumps.records import TEMPLATES
from wikimill.readers.titles import Titles

SURNAME, GIVEN_NAME = "authors.last", "authors.first"
UNREAD = "unread"  # Parameters that are known to fill no field have this in place of one.
TITLES = frozenset(["chapter", "title", "collection", "container", "script_title", "script_chapter"])

_TEMPLATE_DATA = re.compile(r"<templatedata>(.*?)</templatedata>", re.S | re.I)
# Of two names for one parameter, the first counts.
_FIELD_OF_CITOID = {
    **{"title": "title", "url": "url", "date": "date", "publisher": "publisher", "DOI": "doi", "ISBN": "isbn"},
    **dict.fromkeys(["publicationTitle", "websiteTitle", "bookTitle", "encyclopediaTitle"], "container"),
}
_MAX_CACHED = 10_000
# Each wiki has its own word for a template's documentation, which is among the commonest names of subpages.
_TITLES_SAMPLED, _SUBPAGES_TRIED = 20_000, 4


class CitationTemplate(ParameterMeanings):
    """The meanings of one template's parameters. Those that it declares win over those that are configured."""

    def __init__(self, name: str, declared: Mapping[str, Meaning], configured: Mapping[str, Meaning]) -> None:
        super().__init__(configured)
        self.update(declared)
        self.name = name


class CitationTemplates:
    def __init__(self, configured: Mapping[str, str], site: Site, wiki_folder: Path | None) -> None:
        """Take the setting `templates.citations.parameters` as `configured`."""
        self._configured = configured_meanings(configured)
        self._site, self._folder = site, wiki_folder
        self._titles = Titles(wiki_folder) if wiki_folder else None
        self._by_title = lru_cache(_MAX_CACHED)(self._template)
        self.find = lru_cache(_MAX_CACHED)(self._find)

    def _find(self, written: str) -> CitationTemplate:
        title = self._site.full_title(*self._site.split_title(written.strip(), TEMPLATE))
        return self._by_title(self._titles.template(title)[0] if self._titles else title)

    def _template(self, title: str) -> CitationTemplate:
        return CitationTemplate(title, self._declared(title, self._titles) if self._titles else {}, self._configured)

    def _declared(self, title: str, titles: Titles) -> dict[str, Meaning]:
        text = titles.template(title)[1]
        if text is None:
            return {}
        for page in (text, *(titles.template(f"{title}/{name}")[1] for name in self._subpages)):
            if page and "citoid" in page and (found := _TEMPLATE_DATA.search(page)):
                try:
                    return _meanings(orjson.loads(found[1]))
                # The data does not follow TemplateData's schema.
                except (ValueError, LookupError, TypeError, AttributeError):
                    continue
        return {}

    @cached_property
    def _subpages(self) -> list[str]:
        titles = islice(self._subpage_titles(), _TITLES_SAMPLED)
        names = Counter(title.rpartition("/")[2].replace(" ", "_") for title in titles)
        return [name for name, _ in names.most_common(_SUBPAGES_TRIED)]

    def _subpage_titles(self) -> Iterator[str]:
        for path in sorted(self._folder.glob(f"source/{TEMPLATES}-*.parquet")) if self._folder else ():
            with pq.ParquetFile(os.fspath(path)) as file:
                yield from (title for title in file.read(["title"])["title"].to_pylist() if "/" in title)


def _meanings(data: dict[str, Any]) -> dict[str, Meaning]:
    citoid, keys = data["maps"]["citoid"], {}
    for name, field in reversed(_FIELD_OF_CITOID.items()):
        keys.update(dict.fromkeys(_listed(citoid.get(name, [])), Meaning(field)))
    for number, person in enumerate(_listed(citoid.get("author", [])), 1):
        *first, last = _listed(person)
        keys.update({**dict.fromkeys(first, Meaning(GIVEN_NAME, number)), last: Meaning(SURNAME, number)})
    aliases = {alias: key for name, key in keys.items() for alias in data["params"].get(name, {}).get("aliases", ())}
    return aliases | keys


def _listed(value: Any) -> list[Any]:
    return [value] if isinstance(value, str) else value
