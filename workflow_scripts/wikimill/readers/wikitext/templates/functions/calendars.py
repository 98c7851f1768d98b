"""The other calendars of #time, by their arithmetic rules."""

from datetime import date
from typing import NamedTuple

# These are the first days of the calendars, as ordinals of `date`.
_HIJRI_EPOCH, _HEBREW_EPOCH = 227_015, -1_373_427
_IRANIAN_ANCHOR, _IRANIAN_ANCHOR_YEAR = date(1600, 3, 20).toordinal(), 979  # This new year begins a 33-year cycle.
_DAYS_IN_33_YEARS, _DAYS_IN_30_LUNAR_YEARS = 12_053, 10_631
_PARTS_OF_DAY, _PARTS_OF_MONTH = 25_920, 765_433
_JAPANESE_ERAS = [
    (date(2019, 5, 1), "令和"),
    (date(1989, 1, 8), "平成"),
    (date(1926, 12, 25), "昭和"),
    (date(1912, 7, 30), "大正"),
    (date(1868, 1, 1), "明治"),
]
_HEBREW_LETTERS = "אבגדהוזחט", "יכלמנסעפצ", "קרשת"
_FINAL_LETTERS = str.maketrans("כמנפצ", "ךםןףץ")


class Day(NamedTuple):
    year: int
    month: int
    day: int
    days_in_month: int
    day_of_year: int  # It counts from 0.


def _in_year(year: int, day_of_year: int, months: dict[int, int]) -> Day:
    """Return the month and day of a day of the year. `months` are the months' lengths by their numbers."""
    rest = day_of_year
    for month, length in months.items():
        if rest < length:
            return Day(year, month, rest + 1, length, day_of_year)
        rest -= length
    raise ValueError(day_of_year)


def iranian(day: date) -> Day:
    cycles, rest = divmod(day.toordinal() - _IRANIAN_ANCHOR, _DAYS_IN_33_YEARS)
    year = _IRANIAN_ANCHOR_YEAR + 33 * cycles
    for in_cycle in range(33):
        is_leap = in_cycle % 4 == 0 and in_cycle < 32
        if rest < 365 + is_leap:
            break
        rest, year = rest - 365 - is_leap, year + 1
    return _in_year(year, rest, dict(enumerate([31] * 6 + [30] * 5 + [29 + is_leap], 1)))


def hijri(day: date) -> Day:
    days = day.toordinal() - _HIJRI_EPOCH
    year = (30 * days + 10_646) // _DAYS_IN_30_LUNAR_YEARS
    start, end = (354 * (each - 1) + (3 + 11 * each) // 30 for each in (year, year + 1))
    return _in_year(year, days - start, dict(enumerate([30, 29] * 5 + [30, end - start - 325], 1)))


def _hebrew_new_year(year: int) -> int:
    def new_moon(year: int) -> int:
        days = (12_084 + _PARTS_OF_MONTH * ((235 * year - 234) // 19)) // _PARTS_OF_DAY
        return days + (3 * (days + 1) % 7 < 3)  # A year never begins on a Sunday, Wednesday or Friday.

    before, own, after = map(new_moon, (year - 1, year, year + 1))
    return _HEBREW_EPOCH + own + (2 if after - own == 356 else own - before == 382)


def hebrew(day: date) -> Day:
    """Months count from Tishrei. In a leap year 13 and 14 stand for the two Adars, as in MediaWiki."""
    year = day.year + 3761
    while _hebrew_new_year(year) > day.toordinal():
        year -= 1
    start = _hebrew_new_year(year)
    length = _hebrew_new_year(year + 1) - start
    autumn = {1: 30, 2: 29 + (length % 10 == 5), 3: 30 - (length % 10 == 3), 4: 29, 5: 30}
    adar = {13: 30, 14: 29} if length > 355 else {6: 29}
    return _in_year(year, day.toordinal() - start, autumn | adar | {month: 29 + month % 2 for month in range(7, 13)})


def japanese_year(day: date) -> str:
    for start, era in _JAPANESE_ERAS:
        if day >= start:
            return f"{era}{day.year - start.year + 1 if day.year > start.year else '元'}"
    return f"西暦{day.year}"


def hebrew_numeral(number: int) -> str:
    if not 0 < number < 10_000:
        return str(number)
    ones, tens, hundreds = _HEBREW_LETTERS
    thousands, rest = divmod(number, 1000)
    prefix = f"{ones[thousands - 1]}'" if thousands else ""
    if not rest:
        return f"{prefix} {'אלף' if thousands == 1 else 'אלפים'}"
    four_hundreds, hundred = divmod(rest // 100, 4)
    ten, one = divmod(rest % 100, 10)
    letters = hundreds[3] * four_hundreds + hundreds[hundred - 1 : hundred]
    # 15 and 16 are written as 9 + 6 and 9 + 7.
    letters += ones[8] + ones[one] if ten == 1 and one in (5, 6) else tens[ten - 1 : ten] + ones[one - 1 : one]
    last = letters[-1].translate(_FINAL_LETTERS) if prefix or letters[:-1] else letters
    return f'{prefix}{letters[:-1]}"{last}' if letters[:-1] else f"{prefix}{last}'"
