"""Which parameter of a citation template fills which field.

A wiki may say so itself, in the TemplateData through which Citoid fills its citations in. The config file adds more.
The rest is learned: a real call is run, and each of its values is looked for in the COinS that the template writes.
What is learned holds for one page, so that a page's rows do not depend on which pages were read before it.
"""

import os
import re
from collections import ChainMap, Counter
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import orjson
import pyarrow.parquet as pq

from wikimill.model.site import TEMPLATE, Site
from wikimill.readers.citations import coins
from wikimill.readers.citations.identifiers import absolute
from wikimill.readers.dumps.records import TEMPLATES
from wikimill.readers.titles import Titles


class Meaning(NamedTuple):
    field: str
    person: int = 1  # which of several authors or editors
    rank: int = 0  # of two parameters for one field, the lower counts


UNKNOWN = Meaning("")
SURNAME, GIVEN_NAME = "authors.last", "authors.first"
AND_OTHERS = re.compile(r"[\s,;']*+\bet al\b[.']*+\Z")  # citation templates do not take it for a name

_NUMBERED = re.compile(r"(\D*)([0-9]{0,2})(\D*)")
_TEMPLATE_DATA = re.compile(r"<templatedata>(.*?)</templatedata>", re.S | re.I)
# Of two names for one parameter, the first counts.
_FIELD_OF_CITOID = {
    **{"title": "title", "url": "url", "date": "date", "publisher": "publisher", "DOI": "doi", "ISBN": "isbn"},
    **dict.fromkeys(["publicationTitle", "websiteTitle", "bookTitle", "encyclopediaTitle"], "container"),
}
_FIELD_OF_COINS = {"aulast": SURNAME, "aufirst": GIVEN_NAME, "jtitle": "container", "date": "date", "pages": "pages"}
_FIELD_OF_COINS |= {"pub": "publisher", "publisher": "publisher", "isbn": "isbn", "title": "title"}
_PARTS_OF_TITLE = ("title", "chapter")
_YEAR = re.compile(r"[12][0-9]{3}")
_DATE = re.compile(r"(?!10\.[0-9]{4}|.*[0-9]{5}|.*://).{4,30}")  # short, and no identifier or address
# A value can be missing from the COinS of one call, or equal another value there, and still be found in the next.
_LESSONS_PER_PARAMETER = 3
_MAX_LESSONS = 100  # for one template
_MAX_CACHED = 10_000
# Each wiki has its own word for a template's documentation, which is among the commonest names of subpages.
_TITLES_SAMPLED, _SUBPAGES_TRIED = 20_000, 4


class CitationTemplate(dict[str, Meaning]):
    """Index it with a parameter's name."""

    def __init__(
        self, declared: Mapping[str, Meaning], configured: Mapping[str, Meaning], shared: dict[str, Meaning]
    ) -> None:
        """`shared` is what the page's templates have taught, by name without its number. They have most in common."""
        super().__init__(declared)
        self._configured = configured
        self._shared = shared
        self._learned: ChainMap[str, Meaning] = ChainMap()  # its own lessons, and then the shared ones
        self._lessons: Counter[str] = Counter()  # how often each name stood in a call that was run
        self._lessons_left = _MAX_LESSONS
        self._is_foreign = False  # its title had to be learned
        self.makes_url: bool | None = None  # out of an id, as a template for one site does
        self.leads_to_archive: dict[tuple[tuple[str, str], ...], bool] = {}  # by a call's switches

    def __missing__(self, parameter: str) -> Meaning:
        name, number = _unnumbered(parameter)
        meaning = self._configured.get(name) or self._learned.get(name) or UNKNOWN
        if number > 1:
            meaning = meaning._replace(person=number) if "." in meaning.field else UNKNOWN
        if len(self) < _MAX_CACHED:
            self[parameter] = meaning
        return meaning

    def needs_lesson(self, unknown: list[str], has_title: bool) -> bool:
        """Whether running a call could tell something of its `unknown` parameters."""
        if not self._lessons_left or (has_title and not self._is_foreign and "".join(unknown).isascii()):
            return False
        return any(self._lessons[_unnumbered(each)[0]] < _LESSONS_PER_PARAMETER for each in unknown)

    def learn(self, values: Mapping[str, str], written: coins.Coins | None) -> None:
        """`values` are the visible arguments of a call, and `written` is the COinS that it gave."""
        unknown = {name: value for name, value in values.items() if not self[name].field}
        self._lessons.update({_unnumbered(name)[0] for name in unknown})
        self._lessons_left -= 1
        if not written:
            if len(self._learned.maps) == 1:  # it may be no citation at all, and is soon given up
                self._lessons_left = min(self._lessons_left, _LESSONS_PER_PARAMETER - 1)
            return
        self._learned.maps[1:] = [self._shared]  # only now is it known to be a citation template
        for parameter, field in _fields_in(values, written):
            if parameter in unknown:
                self._learned[_unnumbered(parameter)[0]] = Meaning(field)
                # What a title is called depends on the kind of work, so each template must show that for itself.
                if field not in _PARTS_OF_TITLE:
                    self._shared.setdefault(_unnumbered(parameter)[0], Meaning(field))
                self._is_foreign |= field == "title"
        for parameter in [name for name, meaning in self.items() if not meaning.field]:
            del self[parameter]


def _unnumbered(parameter: str) -> tuple[str, int]:
    found = _NUMBERED.fullmatch(parameter.lower())
    return (found[1] + found[3] or parameter, int(found[2] or 1) if found[1] else 1) if found else (parameter, 1)


def _fields_in(values: Mapping[str, str], written: coins.Coins) -> Iterator[tuple[str, str]]:
    """Yield each parameter whose value, and no other's, is that of a field."""
    is_chapter = "atitle" in written and "btitle" in written
    fields = {**_FIELD_OF_COINS, "btitle": "title", "atitle": "chapter" if is_chapter else "title"}
    wanted = [(coins.first(written, key), field) for key, field in fields.items()]
    wanted.append((coins.own_url(written), "url"))
    wanted += [(each.removeprefix("info:doi/"), "doi") for each in written.get("rft_id", ()) if "info:doi/" in each]
    for name in (*written.get("au", ()), *written.get("creator", ())):
        surname, _, given = name.partition(", ")
        wanted += (name, SURNAME), (surname, SURNAME), (given, GIVEN_NAME)
    for value, field in wanted:
        found = [name for name, own in values.items() if value and absolute(AND_OTHERS.sub("", own)) == value]
        if field == "date" and not found and (year := _YEAR.search(value)):  # a date is rewritten as ISO 8601
            found = [name for name, own in values.items() if year[0] in own and _DATE.fullmatch(own)]
        if len({_unnumbered(name)[0] for name in found}) == 1:
            yield found[0], field


class CitationTemplates:
    def __init__(self, configured: Mapping[str, str], site: Site, wiki_folder: Path | None) -> None:
        """`configured` is the setting `templates.citations.parameters`."""
        self._configured = {
            name: Meaning(field, rank=rank)
            for field, names in configured.items()
            for rank, name in enumerate(names.split("|"))
        }
        self._site, self._folder = site, wiki_folder
        self._shared: dict[str, Meaning] = {}
        self._titles = Titles(wiki_folder) if wiki_folder else None
        self._of_page: dict[str, CitationTemplate] = {}
        self._title_of = lru_cache(_MAX_CACHED)(self._resolve)
        self._declared_by = lru_cache(_MAX_CACHED)(self._declared)

    def begin_page(self) -> None:
        self._of_page, self._shared = {}, {}

    def find(self, written: str) -> CitationTemplate:
        if (title := self._title_of(written)) not in self._of_page:
            declared = self._declared_by(title, self._titles) if self._titles else {}
            self._of_page[title] = CitationTemplate(declared, self._configured, self._shared)
        return self._of_page[title]

    def _resolve(self, written: str) -> str:
        title = self._site.full_title(*self._site.split_title(written.strip(), TEMPLATE))
        return self._titles.template(title)[0] if self._titles else title

    def _declared(self, title: str, titles: Titles) -> dict[str, Meaning]:
        text = titles.template(title)[1]
        if text is None:
            return {}
        for page in (text, *(titles.template(f"{title}/{name}")[1] for name in self._subpages)):
            if page and "citoid" in page and (found := _TEMPLATE_DATA.search(page)):
                try:
                    return _meanings(orjson.loads(found[1]))
                except (ValueError, LookupError, TypeError, AttributeError):  # not as TemplateData's schema has it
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
