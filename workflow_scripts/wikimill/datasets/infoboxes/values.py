"""Give an infobox value its type: a position, a date, or a number with a unit. What is ambiguous gets none.

What the page states for machines comes first, and then what the text shows. Where the text alone cannot decide, as
with "1879", the habit of the field does.
"""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from babel import Locale, localedata

from wikimill.datasets.facts.phrases import words
from wikimill.datasets.infoboxes import units
from wikimill.datasets.infoboxes.asides import without_asides
from wikimill.datasets.infoboxes.dates import FIRST_LIKELY_YEAR, LAST_YEAR, DateReader, ShownDate
from wikimill.datasets.infoboxes.habits import Habit, field_key
from wikimill.datasets.infoboxes.quantities import Quantity, QuantityReader
from wikimill.datasets.infoboxes.settings import InfoboxSettings
from wikimill.model.page import OFF_EARTH
from wikimill.model.site import Site
from wikimill.readers.wikitext.microformats import INCOMPLETE, position_of

_MAX_LENGTH = 200  # Longer values are prose.
_ROUNDING = 0.01  # Two statements of one position may differ by this many degrees.
_LONGEST_LIFE = 150  # "80 лет" is a length of time, and "1871 год" is a year.
_has_digit = re.compile(r"\d").search
_is_range = re.compile(r"\s[-–—]|[–—]").search
_DEGREES = re.compile(r"(?:[\d.]+ ?[°′'″\"] ?){1,3}[NS][ ,;]*(?:[\d.]+ ?[°′'″\"] ?){1,3}[EW]")
_DEGREE_PART = re.compile(r"[\d.]+|[NSEW]")
_BETWEEN_WORDS = re.compile(r"[\d_-]+|(?<=[a-z])(?=[A-Z])")


class TypedValue(NamedTuple):
    date: str | None = None
    number: float | None = None
    unit: str | None = None
    latitude: float | None = None
    longitude: float | None = None


UNTYPED = TypedValue()


def position(stated: str) -> TypedValue:
    """Read `latitude;longitude`. A position that is out of range is an editor's slip, and gets no type."""
    if ";" not in stated:
        return UNTYPED
    latitude, longitude = map(float, stated.split(";"))
    return (
        TypedValue(latitude=latitude, longitude=longitude) if abs(latitude) <= 90 and abs(longitude) <= 180 else UNTYPED
    )


def _one_position(marks: list[str]) -> TypedValue:
    """Return the most exact of the stated positions, if they are all the same place.

    A template states its position twice, in `geo` and in `#coordinates`, and rounds the first.
    """
    angles = zip(*(map(float, mark.split(";")) for mark in marks), strict=True)
    is_one = all(max(each) - min(each) <= _ROUNDING for each in angles)
    return position(max(marks, key=len)) if is_one else UNTYPED


class ValueReader:
    def __init__(self, site: Site, settings: InfoboxSettings, habits: Mapping[str, str]) -> None:
        codes = (code.partition("-")[0] for code in (site.language, *site.fact("fallback", [])))
        locale = Locale(next(filter(localedata.exists, codes), "en"))
        self._dates = DateReader(locale, units.spellings(locale, units.YEARS) if locale.language != "en" else ())
        self._quantities = QuantityReader(locale)
        self._habits = habits
        self._text_field, self._date_field = words(settings.text_fields), words(settings.date_fields)
        self._has_gregorian_years = settings.gregorian_years
        self._habit = lru_cache(maxsize=50_000)(self._habit_of)
        self._shown = lru_cache(maxsize=50_000)(self._read_text)

    def read(self, field: str, value: str, stated: Sequence[str] = ()) -> TypedValue:
        """Return the typed value. `stated` holds what the field states for machines, as in `Page.stated_value`."""
        if len(value) > _MAX_LENGTH or OFF_EARTH in stated or not _has_digit(value):
            return UNTYPED
        shown = self._shown(value, self._habit(field))
        if not stated:
            return shown
        # Words are missing. They might be "about" or "million", so only a whole date is still safe.
        if INCOMPLETE in stated:
            shown = shown if shown.date and shown.date.count("-") == 2 else UNTYPED
        marks = [each for each in stated if each != INCOMPLETE]
        if marks and all(";" in each for each in marks):
            return _one_position(marks)
        if len(marks) != 1:
            return UNTYPED if marks else shown
        if shown.date and shown.date.startswith(marks[0]):
            return shown
        date = ShownDate(*map(int, marks[0].split("-")))
        return TypedValue(date.iso()) if date.exists() and not _is_range(without_asides(value)) else shown

    def _habit_of(self, field: str) -> str | None:
        name, learned = _BETWEEN_WORDS.sub(" ", field).lower(), self._habits.get(field_key(field))
        if self._date_field.search(name):
            return learned or Habit.DATES
        return Habit.CODES if self._text_field.search(name) else learned

    def _read_text(self, value: str, habit: str | None) -> TypedValue:
        if habit == Habit.CODES:
            return UNTYPED
        date = self._dates.read(value, habit == Habit.DATES)
        if date and (date.month or self._has_gregorian_years):
            return TypedValue(date.iso())
        if _DEGREES.fullmatch(value):
            return position(position_of(_DEGREE_PART.findall(value)))
        quantity = self._quantities.read(value, habit == Habit.DECIMAL_POINTS)
        if quantity and _is_amount(quantity, value, habit):
            return TypedValue(None, *quantity)
        return UNTYPED


def _is_amount(quantity: Quantity, value: str, habit: str | None) -> bool:
    """Tell whether a number is surely not a year or a day."""
    if quantity.unit:
        return quantity.unit != units.YEARS or quantity.number <= _LONGEST_LIFE
    if habit:
        return habit != Habit.DATES
    return not (FIRST_LIKELY_YEAR <= quantity.number <= LAST_YEAR and value[:4].isdigit())
