"""Read the one date that an infobox value shows, with the month names and date patterns that CLDR has for a language.

The date must open the value, perhaps after a label or a weekday. A range, a guess such as "c. 1480" and a value with
two dates give none, because any one date would say something that the page does not.
"""

import calendar
import re
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from babel import Locale

from wikimill.datasets.infoboxes.asides import asides_of, without_asides

FIRST_LIKELY_YEAR = 1000
LAST_YEAR = 2100  # A higher number is not taken for a year of the Gregorian calendar.
_MONTHS = 12
_JULIAN_LAG = range(10, 14)  # The Old Style calendar has been behind by this many days since 1582.
_DATE_SKELETONS = ("y", "yMMM", "yMMMM", "yMMMd")
_PATTERN_WORD = re.compile(r"'([^']+)'|([^\x00-\x7f\s]+)")
_NUMERIC = re.compile(r"(\d{1,4})([./-]) ?(\d\d?)\2 ?(\d{1,4})(?!\d)")
_RANGE = re.compile(r"[\s,.]*+[-–—−‒~〜～/]")
_YEAR_LIKE = re.compile(r"(?<![\d:.])\d{3,4}(?![\d:])")
_ENDS_THE_PHRASE = re.compile(r"[ .]*+(?:[,;\n]|(?:\w\w? )?\d\d?:\d\d|\Z)")


class ShownDate(NamedTuple):
    year: int  # Years are counted as in ISO 8601, where 1 BC is the year 0.
    month: int = 0
    day: int = 0

    def iso(self) -> str:
        parts = (f"-{part:02}" for part in (self.month, self.day) if part)
        return f"{'-' * (self.year < 0)}{abs(self.year):04}{''.join(parts)}"

    def exists(self) -> bool:
        if self.year > LAST_YEAR or self.month > _MONTHS or (self.day and not self.month):
            return False
        return not self.day or self.day <= calendar.monthrange(self.year, self.month)[1]


def _any_of(words: Iterable[str]) -> str:
    """Return a pattern for any of the words. Full stops and spaces are optional, since editors vary in both."""
    spellings = {r"\.? ?".join(map(re.escape, word.lower().replace(".", " ").split())) for word in words}
    return f"(?:{'|'.join(sorted(filter(None, spellings), key=lambda each: (-len(each), each))) or '(?!)'})"


def _bare(word: str) -> str:
    return "".join(word.lower().replace(".", " ").split())


class DateReader:
    def __init__(self, locale: Locale, year_words: Iterable[str]) -> None:
        """`year_words` may follow a year, as "года" does in Russian."""
        widths, contexts = ("abbreviated", "wide"), ("stand-alone", "format")
        names = [each for kind in contexts for width in widths for each in locale.months[kind][width].items()]
        self._months = {_bare(name): number for number, name in names}
        self._is_day_first = locale.date_formats["short"].pattern.startswith("d")

        patterns = [locale.date_formats["long"], *filter(None, map(locale.datetime_skeletons.get, _DATE_SKELETONS))]
        joiners = ["".join(word) for each in patterns for word in _PATTERN_WORD.findall(each.pattern)]
        gap = rf"(?:[ .,]|{_any_of(joiners)}(?![a-z]))*"
        month = rf"(?P<month>{_any_of(name for _, name in names)})"
        day = r"(?P<day>\d\d?)(?!\d)(?:-?[^\W\d]{1,2}\b)??"
        before_christ, after_christ = (_any_of(locale.eras[width][era] for width in widths) for era in (0, 1))
        year_word = rf"(?: ?{_any_of([*joiners, *year_words])}(?![^\W\d])\.?)?"
        era = rf"(?: ?(?:(?P<bc>{before_christ}\w?)|{after_christ})\b\.?)?"
        year = rf"(?P<year>\d{{1,4}})(?!\d|[.,]\d){year_word}{era}"
        orders = [(day, month, year), (month, day, year), (year, month, day), (month, year), (year, month), (year,)]
        self._orders = [re.compile(gap.join(order) + year_word) for order in orders]
        weekday = _any_of(locale.days["format"]["wide"].values())
        self._opening = re.compile(rf"(?:[^\d:\n]{{1,30}}:\s*)?(?:\d\d:\d\d, )?(?:{weekday},? )?")
        self._new_style = re.compile(rf"{day}{gap}{month}?{gap}(?P<year>\d{{4}})?{year_word}")

    def read(self, value: str, expects_date: bool) -> ShownDate | None:
        """Return the value's date, or None. A bare year, or a date that words follow, needs `expects_date`."""
        value = value.lower()
        text = without_asides(value)
        opening = self._opening.match(text)
        text = text[opening.end() :] if opening else text
        shown, rest = self._numeric(text) or self._in_words(text, expects_date) or (None, "")
        if not shown or not shown.exists() or _RANGE.match(rest) or _YEAR_LIKE.search(rest):
            return None
        if not _ENDS_THE_PHRASE.match(rest) and not (expects_date and shown.day and shown.year >= FIRST_LIKELY_YEAR):
            return None
        if rest and not shown.day and any(map(str.isdigit, rest)):
            return None
        return self._gregorian(shown, value) if shown.day else shown

    def _numeric(self, text: str) -> tuple[ShownDate, str] | None:
        if not (found := _NUMERIC.match(text)):
            return None
        first, second, third = int(found[1]), int(found[3]), int(found[4])
        if len(found[1]) == 4 and len(found[4]) <= 2:
            shown = ShownDate(first, second, third)
        elif len(found[4]) < 4:
            return None
        elif self._is_day_first or first > _MONTHS or first == second:
            shown = ShownDate(third, second, first)
        elif second > _MONTHS:
            shown = ShownDate(third, first, second)
        else:  # English has both orders, so 3/4/1850 could be either.
            return None
        rest = text[found.end() :]
        return (shown, rest) if shown.day else None

    def _in_words(self, text: str, expects_date: bool) -> tuple[ShownDate, str] | None:
        for order in self._orders:
            if found := order.match(text):
                parts = found.groupdict()
                year, month = int(parts["year"]), self._months.get(_bare(parts.get("month") or ""), 0)
                if (len(parts["year"]) < 3 and not parts["bc"]) or parts["year"].startswith("0"):
                    continue
                is_called_a_year = found.end() > found.end("year") and year >= FIRST_LIKELY_YEAR
                if month or parts["bc"] or expects_date or is_called_a_year:
                    shown = ShownDate(1 - year if parts["bc"] else year, month, int(parts.get("day") or 0))
                    return shown, text[found.end() :]
        return None

    def _gregorian(self, shown: ShownDate, value: str) -> ShownDate:
        """Return the Gregorian date if the value gives it in brackets after the Julian, as "3 (15) марта 1850" does."""
        if shown.year < 1 or not (found := self._new_style.fullmatch(next(asides_of(value), ""))):
            return shown
        month = self._months[_bare(found["month"])] if found["month"] else shown.month
        other = ShownDate(int(found["year"] or shown.year), month, int(found["day"]))
        if not (other.year and other.day and other.exists()):
            return shown
        if not found["year"] and (shown.month, other.month) == (_MONTHS, 1):
            shown = shown._replace(year=shown.year - 1)  # The year that follows the bracket is the new one.
        return other if (date(*other) - date(*shown)).days in _JULIAN_LAG else shown
