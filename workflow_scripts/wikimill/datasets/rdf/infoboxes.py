"""Turn infobox fields into `dbp:` statements, except the fields that only set how the box looks.

A typed value becomes a typed literal. Any other is read a line at a time, since lines are the items of a list. A line
that is mostly links gives their resources, and a line with words of its own gives a string.
"""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from typing import Any, NamedTuple

import pyarrow.compute as pc

from wikimill.core import store
from wikimill.datasets.infoboxes.units import DATATYPES
from wikimill.datasets.job import Job
from wikimill.datasets.rdf.terms import Terms
from wikimill.model.page import Page

_DATE_TYPES = ("gYear", "gYearMonth", "date")  # The index is the number of parts after the year.
_ASIDE = re.compile(r"[(（][^()（）]*+[)）]")
_NOT_WORDS = re.compile(r"[\W_]+")
_MIN_LINKED_SHARE = 0.5  # With less of its letters in links, a line only mentions the pages that it links.


class FieldRow(NamedTuple):
    page_id: int
    title: str
    n: int
    field: str
    value: str
    links: list[dict[str, Any]]
    date: str | None
    number: float | None
    unit: str | None
    latitude: float | None
    longitude: float | None


def infobox_facts(job: Job, terms: Terms, path: Path, figures: Counter[str]) -> Iterator[list[str]]:
    for table in store.row_groups(path, [*FieldRow._fields, "layout"]):
        facts = table.filter(pc.invert(table["layout"]))
        rows = map(FieldRow, *(facts[name].to_pylist() for name in FieldRow._fields))
        for (page_id, title), fields in groupby(rows, attrgetter("page_id", "title")):
            yield job.attempt(Page(page_id, title=title), _triples, terms, _about_the_page(fields, figures)) or []


def _triples(page: Page, terms: Terms, fields: Iterator[FieldRow]) -> list[str]:
    subject = terms.resource(page.title)
    named = ((predicate, field) for field in fields if (predicate := terms.property(field.field)))
    triples = (f"{subject} {predicate} {value}" for predicate, field in named for value in _objects(terms, field))
    return list(dict.fromkeys(triples))


def _about_the_page(fields: Iterator[FieldRow], figures: Counter[str]) -> Iterator[FieldRow]:
    """Yield the fields of the infoboxes that are about the page's own subject.

    A later infobox that gives a field another value is about something else, such as a film's soundtrack.
    """
    said: dict[str, str] = {}
    for _, box in groupby(fields, attrgetter("n")):
        own = list(box)
        values = {field.field.lower(): field.value for field in own}
        if any(said.get(name, value) != value for name, value in values.items()):
            figures["skipped: an infobox about something other than its page"] += 1
        else:
            said |= values
            yield from own


def _objects(terms: Terms, field: FieldRow) -> Iterator[str]:
    if literal := _typed_literal(field):
        yield literal
        return
    start, link_starts = 0, [link["start"] for link in field.links]
    for line in field.value.split("\n"):
        end = start + len(line)
        links = field.links[bisect_left(link_starts, start) : bisect_left(link_starts, end)]
        spans = [(link["start"] - start, link["end"] - start, link["target"]) for link in links]
        yield from _line_objects(terms, line, spans)
        start = end + 1


def _line_objects(terms: Terms, line: str, links: list[tuple[int, int, str]]) -> Iterator[str]:
    """Yield the objects that one line gives. Brackets do not count, so "Ann Lee (Labour)" gives only Ann Lee."""
    main = _ASIDE.sub(lambda aside: " " * len(aside[0]), line) if links else line
    letters = len(_NOT_WORDS.sub("", main))
    sizes = [(len(_NOT_WORDS.sub("", main[start:end])), target) for start, end, target in links]
    linked = sum(size for size, _ in sizes)
    if linked >= _MIN_LINKED_SHARE * letters:
        yield from (terms.resource(target) for size, target in sizes if size)
    if linked < letters or (not letters and any(map(str.isalnum, line))):
        yield terms.text(line.strip(" ,;"))


def _typed_literal(field: FieldRow) -> str:
    """Return a field's typed literal, or nothing if it has no type or DBpedia has no datatype for its unit."""
    if field.date:
        return f'"{field.date}"^^xsd:{_DATE_TYPES[field.date.count("-", 1)]}'
    if field.latitude is not None:
        return f'"POINT({field.longitude:f} {field.latitude:f})"^^geosparql:wktLiteral'
    if field.number is None:
        return ""
    if field.unit:
        return DATATYPES[field.unit] and f'"{field.number}"^^dbt:{DATATYPES[field.unit]}'
    return str(int(field.number)) if field.number.is_integer() else f'"{field.number}"^^xsd:double'
