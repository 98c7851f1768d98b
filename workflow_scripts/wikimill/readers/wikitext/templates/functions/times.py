"""#time: reading dates as PHP commonly does, and writing them by MediaWiki's format letters."""

import calendar
import re
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from functools import lru_cache

from wikimill.readers.wikitext.templates.dates import read_date
from wikimill.readers.wikitext.templates.frames import PageRun, error
from wikimill.readers.wikitext.templates.functions import calendars
from wikimill.readers.wikitext.templates.language import TemplateLanguage

_SECONDS = {"sec": 1, "second": 1, "min": 60, "minute": 60, "hour": 3600, "day": 86400, "week": 604800}
_SHIFT = re.compile(rf"(?<![0-9])([-+]? ?[0-9]{{1,9}}) *({'|'.join(_SECONDS)}|month|year)s?\b( ago)?")
_CLOCK = re.compile(
    r"t?(?<![0-9])([0-9]{1,2}):([0-9]{2})(?::([0-9]{2}))?(?: ?(?:z|\(?(?:utc|gmt)\)?|([-+])([0-9]{2}):?([0-9]{2})))?"
)
# PHP reads a lone letter as a military zone. These are the letters from 12 hours behind UTC to 12 hours ahead.
_ZONE_LETTERS = "yxwvutsrqponzabcdefghiklm"
_ZONE_LETTER = re.compile(rf"(?<![^0-9 ])[{_ZONE_LETTERS}]$|^[{_ZONE_LETTERS}](?= ?[0-9]{{4}})")
_DAY_ZERO = re.compile(r"[0-9]{4}-[0-9]{1,2}-00?")
_WEEKDAY = re.compile(r"^(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?\b(?=.*[0-9])")
_END_OF_MONTH = re.compile(r"\b(first|last) day of\b")
_NAMED_DAYS = {"": 0, "now": 0, "today": 0, "tomorrow": 1, "yesterday": -1}
_FORMAT = re.compile(r'\\.|"[^"]*"|x[ijmkot]?.|.', re.S)
_ISO_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
_PREFERENCES = {"mdy": ("F j, Y", "F j"), "dmy": ("j F Y", "j F"), "ymd": ("Y F j", ""), "ISO 8601": ("Y-m-d", "")}
_LEAP_YEAR = 2000
_EPOCH = datetime(1970, 1, 1)
_MAX_LENGTH = 200
_CACHED_TIMES = 10_000
_ROMAN = "M 1000 CM 900 D 500 CD 400 C 100 XC 90 L 50 XL 40 X 10 IX 9 V 5 IV 4 I 1"

_LETTERS: dict[str, Callable[[datetime, TemplateLanguage], object]] = {
    "Y": lambda at, _: f"{at.year:04}",
    "y": lambda at, _: f"{at.year % 100:02}",
    "L": lambda at, _: int(calendar.isleap(at.year)),
    "o": lambda at, _: at.isocalendar().year,
    "n": lambda at, _: at.month,
    "m": lambda at, _: f"{at.month:02}",
    "M": lambda at, language: language.month(at.month, "abbreviated"),
    "F": lambda at, language: language.month(at.month),
    "xg": lambda at, language: language.month(at.month, in_date=True),
    "t": lambda at, _: calendar.monthrange(at.year, at.month)[1],
    "j": lambda at, _: at.day,
    "d": lambda at, _: f"{at.day:02}",
    "z": lambda at, _: at.timetuple().tm_yday - 1,
    "W": lambda at, _: f"{at.isocalendar().week:02}",
    "N": lambda at, _: at.isoweekday(),
    "w": lambda at, _: at.isoweekday() % 7,
    "D": lambda at, language: language.weekday(at.weekday(), "abbreviated"),
    "l": lambda at, language: language.weekday(at.weekday()),
    "a": lambda at, _: "am" if at.hour < 12 else "pm",
    "A": lambda at, _: "AM" if at.hour < 12 else "PM",
    "g": lambda at, _: at.hour % 12 or 12,
    "h": lambda at, _: f"{at.hour % 12 or 12:02}",
    "G": lambda at, _: at.hour,
    "H": lambda at, _: f"{at.hour:02}",
    "i": lambda at, _: f"{at.minute:02}",
    "s": lambda at, _: f"{at.second:02}",
    "U": lambda at, _: int((at - _EPOCH).total_seconds()),
    "c": lambda at, _: f"{at.isoformat()}+00:00",
    "r": lambda at, _: format_datetime(at.replace(tzinfo=UTC)),
    # Until then, the Thai year began in April.
    "xkY": lambda at, _: at.year + 543 - (1912 <= at.year <= 1940 and at.month < 4),
    "xoY": lambda at, _: at.year - 1911,
    "xtY": lambda at, _: calendars.japanese_year(at.date()),
    "xiY": lambda at, _: calendars.iranian(at).year,
    "xiy": lambda at, _: f"{calendars.iranian(at).year % 100:02}",
    "xin": lambda at, _: calendars.iranian(at).month,
    "xiF": lambda at, language: language.names("iranian_months")[calendars.iranian(at).month - 1],
    "xij": lambda at, _: calendars.iranian(at).day,
    "xit": lambda at, _: calendars.iranian(at).days_in_month,
    "xiz": lambda at, _: calendars.iranian(at).day_of_year,
    "xmY": lambda at, _: calendars.hijri(at).year,
    "xmn": lambda at, _: calendars.hijri(at).month,
    "xmF": lambda at, language: language.names("hijri_months")[calendars.hijri(at).month - 1],
    "xmj": lambda at, _: calendars.hijri(at).day,
    "xjY": lambda at, _: calendars.hebrew(at).year,
    "xjn": lambda at, _: calendars.hebrew(at).month,
    "xjF": lambda at, language: language.names("hebrew_months")[calendars.hebrew(at).month - 1],
    "xjx": lambda at, language: language.names("hebrew_months_in_dates")[calendars.hebrew(at).month - 1],
    "xjj": lambda at, _: calendars.hebrew(at).day,
    "xjt": lambda at, _: calendars.hebrew(at).days_in_month,
}
_CONSTANTS = {"e": "UTC", "T": "UTC", "O": "+0000", "P": "+00:00", "Z": "0", "I": "0", "xx": "x"}


def roman(number: int) -> str:
    if not 0 < number < 5000:
        return str(number)
    numeral, table = "", _ROMAN.split()
    for letters, value in zip(table[::2], map(int, table[1::2]), strict=True):
        count, number = divmod(number, value)
        numeral += letters * count
    return numeral


_NUMERALS: dict[str, Callable[[int], str]] = {"xr": roman, "xh": calendars.hebrew_numeral}


def format_time(pattern: str, moment: datetime, language: TemplateLanguage) -> str:
    parts, next_number, has_plain_digits = [], "", False
    for code in _FORMAT.findall(pattern):
        if code in ("xn", "xr", "xh"):
            next_number = code
        elif code == "xN":
            has_plain_digits = not has_plain_digits
        elif code in _LETTERS:
            text = str(_LETTERS[code](moment, language))
            if text.isascii() and text.isdigit():
                if next_number in _NUMERALS:
                    text = _NUMERALS[next_number](int(text))
                elif not (next_number or has_plain_digits):
                    text = language.local_digits(text)
                next_number = ""
            parts.append(text)
        else:
            parts.append(_CONSTANTS.get(code, code[1:-1] if code[0] == '"' and len(code) > 1 else code[-1]))
    return "".join(parts)


def _read_time(text: str, present: datetime, language: TemplateLanguage) -> datetime:
    if text[:1] == "@":
        return _EPOCH + timedelta(seconds=int(text[1:]))
    if len(text) in (8, 14) and text.isdigit():
        return datetime.strptime(text.ljust(14, "0"), "%Y%m%d%H%M%S")
    if (zone := _ZONE_LETTER.search(text)) and not _ZONE_LETTER.search(rest := _ZONE_LETTER.sub("", text, 1).strip()):
        hours = _ZONE_LETTERS.index(zone[0]) - _ZONE_LETTERS.index("z")
        return _read_time(rest, present, language) - timedelta(hours=hours)
    clock = _CLOCK.search(text)
    day = _SHIFT.sub("", _CLOCK.sub("", _END_OF_MONTH.sub("", _WEEKDAY.sub("", text)))).strip(" ,")
    if day in _NAMED_DAYS:
        moment = present + timedelta(_NAMED_DAYS[day])
    elif date := read_date(day, language):
        now = present if not (date.year and date.month) else _EPOCH
        first = datetime(date.year or now.year, date.month or now.month, 1)
        moment = first + timedelta((date.day or (1 if date.month else now.day)) - 1)
        if _DAY_ZERO.fullmatch(day):
            moment -= timedelta(1)  # PHP takes day 0 for the day before the first.
    else:
        raise ValueError(text)
    if clock:
        moment = moment.replace(hour=int(clock[1]), minute=int(clock[2]), second=int(clock[3] or 0))
        if clock[4]:
            moment -= timedelta(hours=int(clock[4] + clock[5]), minutes=int(clock[4] + clock[6]))
    if end_of_month := _END_OF_MONTH.search(text):
        moment = moment.replace(day=1)
    for amount, unit, ago in _SHIFT.findall(text):
        count = int(amount.replace(" ", "")) * (-1 if ago else 1)
        if unit in _SECONDS:
            moment += timedelta(seconds=count * _SECONDS[unit])
        else:
            year, month = divmod(moment.year * 12 + moment.month - 1 + count * (12 if unit == "year" else 1), 12)
            moment = moment.replace(year, month + 1, 1) + timedelta(moment.day - 1)
    if end_of_month and end_of_month[1] == "last":
        moment = moment.replace(day=calendar.monthrange(moment.year, moment.month)[1])
    return moment


def time(run: PageRun, pattern: str, text: str = "", code: str = "", *_: str) -> str:
    return _time(pattern[:_MAX_LENGTH], text[:_MAX_LENGTH], run.now(), run.language, code)


@lru_cache(_CACHED_TIMES)
def _time(pattern: str, text: str, present: datetime, language: TemplateLanguage, code: str) -> str:
    try:
        moment = _read_time(text.lower(), present, language)
        return format_time(pattern, moment, language.other(code) if code else language)
    except (ValueError, OverflowError):
        return error("Error: Invalid time.")


def standard_time(run: PageRun, text: str, written_kind: str = "", code: str = "", *_: str) -> str:
    words = run.site.magic_words
    kinds = [kind for kind in ("time", "date", "both", "pretty") if written_kind in words[f"timef-{kind}"]]
    if written_kind and not kinds:
        return error("Error: Invalid format.")
    language = run.language.other(code) if code else run.language
    return time(run, language.time_format(kinds[0] if kinds else "both"), text, code)


def preferred_date(run: PageRun, text: str, preference: str = "", *_: str) -> str:
    """Write a date in the order that is asked for. A text that is not plainly a date stays as it is."""
    is_plain = _ISO_DATE.fullmatch(text) or any(map(str.isalpha, text))
    date = read_date(text, run.language) if is_plain and preference in _PREFERENCES else None
    if not date or not date.day or not (pattern := _PREFERENCES[preference][not date.year]):
        return text
    try:
        return format_time(pattern, datetime(date.year or _LEAP_YEAR, date.month, date.day), run.language)
    except ValueError:
        return text


FUNCTIONS: dict[str, Callable[..., str]] = {
    **dict.fromkeys(["time", "timel"], time),
    **dict.fromkeys(["timef", "timefl"], standard_time),
    "formatdate": preferred_date,
}
