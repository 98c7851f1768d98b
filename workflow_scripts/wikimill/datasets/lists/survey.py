"""Survey a built wiki's unmapped headings: the kinds of page that have them, and what their items are like."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import combinations, groupby, islice
from operator import itemgetter
from pathlib import Path
from typing import Any, Literal, NamedTuple

from wikimill.core import store
from wikimill.datasets.facts.classes import PERSON
from wikimill.datasets.facts.index import Facts
from wikimill.datasets.lists.years import YEAR

DURATIONS, SPECIES, LINKED, DATED = "with a duration", "named as species", "linked", "dated"
_YEAR = re.compile(rf"\b{YEAR}\b")
_DURATION = re.compile(r"(?<![\d:])\d\d?:[0-5]\d(?![\d:,.])")
_BINOMIAL = re.compile(r"[A-Z][a-z]*\.? [a-z]{4,}(?:a|ae|i|is|um|us)")
_LIFE_SPANS = range(20, 101)
_PAGES_FOR_LIFE_SPANS = 20_000
_MAX_DATED = 10
_MIN_KIND_SHARE = 0.3
_MIN_PEOPLE = 5
_MAX_PAGES = 200_000  # Spread evenly over the wiki, these are plenty to rank the common headings.
_EXAMPLES = 3


class PageGroup(NamedTuple):
    """A kind is a class, or else an infobox or a category that pages without a class share."""

    source: Literal["class", "infoboxes", "categories"]
    name: str


VARIOUS = PageGroup("class", "Pages of various kinds")


@dataclass
class HeadingEvidence:
    """`kinds` counts the heading's pages, `signs` its items, and `targets` the classes of the items' articles."""

    pages: int = 0
    items: int = 0
    kinds: Counter[PageGroup] = field(default_factory=Counter)
    signs: Counter[str] = field(default_factory=Counter)
    targets: Counter[str] = field(default_factory=Counter)
    examples: list[str] = field(default_factory=list)


def _rows(path: Path, *columns: str) -> Iterator[tuple[Any, ...]]:
    for table in store.row_groups(path, columns):
        yield from zip(*(column.to_pylist() for column in table.columns), strict=True)


def _undated(category: str) -> str:
    return _YEAR.sub("####", category.replace("_", " "))


def _birth_and_death(pages: Iterable[Iterable[tuple[str, str]]]) -> list[str]:
    """Return the two names whose years most often stand a lifetime apart. Each page gives names with their texts."""
    pairs: Counter[tuple[str, str]] = Counter()
    for named in islice(pages, _PAGES_FOR_LIFE_SPANS):
        years = ((_YEAR.search(text), name) for name, text in named)
        dated = sorted((int(year[0]), name) for year, name in years if year)[:_MAX_DATED]
        pairs.update((a, b) for (born, a), (died, b) in combinations(dated, 2) if died - born in _LIFE_SPANS and a != b)
    return [name for pair, count in pairs.most_common(1) if count >= _MIN_PEOPLE for name in pair]


def _categories(shards: list[Path]) -> Iterator[list[tuple[str, str]]]:
    for shard in shards:
        for (categories,) in _rows(shard, "categories"):
            yield [(_undated(each), each.replace("_", " ")) for each in categories]


def _fields(shards: list[Path]) -> Iterator[list[tuple[str, str]]]:
    for shard in shards:
        for text, *fields in _rows(shard, "text", "field_name", "field_start", "field_end"):
            yield [(name.lower(), text[start:end]) for name, start, end in zip(*fields, strict=True)]


class HeadingSurvey:
    def __init__(self, folder: Path) -> None:
        self._facts = Facts(folder)
        shards = sorted(folder.glob("pages/[0-9]*.parquet"))
        shards = shards[:: 1 + sum(map(store.row_count, shards)) // _MAX_PAGES]
        self.life_categories, self.life_fields = map(_birth_and_death, (_categories(shards), _fields(shards)))
        self.pages: Counter[PageGroup] = Counter()
        # The key is the class of the pages, if they have one, and the heading.
        self.headings: defaultdict[tuple[str, str], HeadingEvidence] = defaultdict(HeadingEvidence)
        for shard in shards:
            rows = _rows(shard, "id", "infobox_name", "field_name", "categories")
            kinds = {row[0]: self._kinds(*row) for row in rows}
            self.pages.update(kind for each in kinds.values() for kind in each)
            self._read_entries(folder / "lists" / "entries" / shard.name, kinds)

    def _kinds(self, page_id: int, infoboxes: list[str], fields: list[str], categories: list[str]) -> list[PageGroup]:
        if classes := self._facts.classes(page_id):
            return [PageGroup("class", PERSON if PERSON in classes else classes[0])]
        categories = list(map(_undated, categories))
        if set(categories) & set(self.life_categories) or set(map(str.lower, fields)) & set(self.life_fields):
            return [PageGroup("class", PERSON)]
        if infoboxes:
            return [PageGroup("infoboxes", infoboxes[0])]
        heads = dict.fromkeys(each.partition(" ")[0] for each in categories if " " in each)
        return [PageGroup("categories", f"{head} *") for head in heads]

    def _read_entries(self, path: Path, kinds: dict[int, list[PageGroup]]) -> None:
        rows = _rows(path, "page_id", "page", "headings", "domain", "item", "name", "entity", "entity_id")
        for (page_id, page), entries in groupby(rows, itemgetter(0, 1)):
            under: defaultdict[str, list[list[Any]]] = defaultdict(list)
            mapped = set()
            for _, _, headings, domain, *entry in entries:
                if domain:
                    mapped.update(headings)
                for heading in dict.fromkeys(headings[:2]):
                    under[heading].append(entry)
            name = next((kind.name for kind in kinds[page_id] if kind.source == "class"), "")
            for heading, items in under.items():
                if heading not in mapped and any(map(str.isalpha, heading)):
                    self._tally(self.headings[name, heading.lower()], page, kinds[page_id], items)

    def _tally(self, heading: HeadingEvidence, page: str, kinds: list[PageGroup], items: list[list[Any]]) -> None:
        heading.pages += 1
        heading.items += len(items)
        heading.kinds.update(kinds)
        for item, name, entity, entity_id in items:
            heading.signs[LINKED] += bool(entity)
            heading.signs[DATED] += bool(_YEAR.search(item))
            heading.signs[DURATIONS] += bool(_DURATION.search(item))
            heading.signs[SPECIES] += bool(_BINOMIAL.fullmatch(name))
            if entity_id is not None and (classes := self._facts.classes(entity_id)):
                heading.targets[PERSON if PERSON in classes else classes[0]] += 1
        if len(heading.examples) < _EXAMPLES:
            heading.examples.append(f"{page}: {items[0][1]}")

    def kind_of(self, heading: HeadingEvidence) -> PageGroup:
        """Return the kind that most of the heading's pages are of, and few other pages."""
        common = {kind: count for kind, count in heading.kinds.items() if count >= _MIN_KIND_SHARE * heading.pages}
        return max(common, key=lambda kind: common[kind] ** 2 / self.pages[kind], default=VARIOUS)
