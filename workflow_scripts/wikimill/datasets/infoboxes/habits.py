"""Learn from the whole wiki what each infobox field usually holds, which is called its habit.

"1879" is a year under `founded` and a number under `population`, and "75001" may be a postcode. No word list could say
which in every language, but the field's other values do. A job for each shard counts the shapes of each field's values,
and a last job adds the counts up and names each field's habit.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache
from pathlib import Path

from wikimill.core.files import read_json, write_json
from wikimill.core.receipts import read_seal
from wikimill.datasets.infoboxes.asides import without_asides
from wikimill.datasets.job import Figures, Job
from wikimill.datasets.pages.survey import once_for_the_dump, whole_wiki_pages
from wikimill.model import page_store
from wikimill.model.page import Page
from wikimill.readers.titles import title_key


class Habit(StrEnum):
    DATES = "dates"
    NUMBERS = "numbers"
    DECIMAL_POINTS = "decimal points"  # These numbers are written for a template to calculate with, as in 3.86.
    CODES = "codes"


_YEAR = r"(?:1\d{3}|20\d\d)"
_SHAPE = re.compile(
    rf"(?P<year>{_YEAR})"
    r"|(?P<code>0\d{3,}|(?=[A-Fa-f]*\d)(?=\d*[A-Fa-f])[\dA-Fa-f]{6})"
    r"|(?P<decimal>[-−]?\d+\.(?:\d\d?|\d{4,}))"
    r"|(?P<short>\d{3})"
    rf"|(?P<dated>(?:\d\d?\D{{1,14}}|\D{{1,14}}\d\d?\D{{1,4}}|\D{{1,14}}|\d\d?\D\d\d?\D|{_YEAR}\D{{1,3}})"
    rf"{_YEAR}\D{{0,6}}|{_YEAR}\D{{1,3}}\d\d?\D{{1,3}}\d\d?\D?|{_YEAR}(?: \D{{1,4}}| ?[-–—/].*|, {_YEAR}.*))"
    r"|(?P<number>[-−+]?\d[\d,. ]*+(?:\D{1,8}\d?)?)"
)
_NUMBERING = re.compile(r"[\d\s_-]+")
_COLUMNS = ("title", "text", "field_name", "field_start", "field_end")
_ENOUGH_PAGES = 100_000  # A larger wiki is sampled by title, which bounds what its first subset must parse.
_MAX_LENGTH = 200  # Longer values are prose.
_MIN_YEARS = 4  # So many values that all look like years are no accident.
_MIN_DATE_SHARE = 0.6
_MAX_NUMBERS_AMONG_DATES = 0.1
_MIN_NUMBERS_PER_YEAR = 1.5
_MIN_CODE_SHARE = 0.03  # About a tenth of a field's codes begin with a zero.
_MIN_DECIMAL_SHARE = 0.05


@lru_cache(maxsize=50_000)
def field_key(name: str) -> str:
    """Return a field's name without case, numbering and spacing, so that `term_start2` and `Term start` are one."""
    return _NUMBERING.sub("", name.lower())


def count_shapes(job: Job) -> Figures:
    """Count the shapes of each field's values in one shard.

    A subset counts the same pages as a whole build, so that its values get the same types. A trial counts its own.
    """
    choice, figures = job.plan.choice, Counter[str]()
    source = read_seal(job.inputs.source) or {}
    one_in = 1 if choice and not choice.is_subset else source["figures"]["articles"] // _ENOUGH_PAGES + 1

    def is_sampled(title: str) -> bool:
        return title_key(title) % one_in == 0

    if choice and choice.is_subset:
        once_for_the_dump(job, lambda path: _write_shapes(whole_wiki_pages(job, _COLUMNS, figures, is_sampled), path))
    else:
        pages = page_store.read_pages(job.inputs.pages, _COLUMNS)
        _write_shapes((page for page in pages if is_sampled(page.title)), job.outputs.shapes)
    return figures


def _write_shapes(pages: Iterable[Page], path: Path) -> None:
    shapes: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for page in pages:
        for name, start, end in zip(page.field_name, page.field_start, page.field_end, strict=True):
            if start < end:
                found = end - start <= _MAX_LENGTH and _SHAPE.fullmatch(_first_line(page.text[start:end]))
                shapes[field_key(name)][(found and found.lastgroup) or "other"] += 1
    write_json(path, {key: counts for key, counts in shapes.items() if set(counts) != {"other"}})


def _first_line(value: str) -> str:
    return without_asides(value).partition("\n")[0]


def learn_habits(job: Job) -> Figures:
    shapes: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for path in job.inputs.shapes:
        for key, counts in read_json(path).items():
            shapes[key].update(counts)
    write_json(job.outputs.habits, {key: habit for key, counts in sorted(shapes.items()) if (habit := _habit(counts))})
    return {}


def _habit(shapes: Counter[str]) -> Habit | None:
    """Return the habit that the shapes show, if any. Three digits may be an early year, so they do not oppose dates."""
    dates, numbers = shapes["year"] + shapes["dated"], shapes["number"] + shapes["decimal"]
    if shapes["code"] > _MIN_CODE_SHARE * shapes.total():
        return Habit.CODES
    if (
        (shapes["dated"] or shapes["year"] >= _MIN_YEARS)
        and dates >= _MIN_DATE_SHARE * shapes.total()
        and numbers <= _MAX_NUMBERS_AMONG_DATES * dates
    ):
        return Habit.DATES
    if shapes["decimal"] > _MIN_DECIMAL_SHARE * numbers:
        return Habit.DECIMAL_POINTS
    return Habit.NUMBERS if numbers + shapes["short"] > _MIN_NUMBERS_PER_YEAR * dates else None
