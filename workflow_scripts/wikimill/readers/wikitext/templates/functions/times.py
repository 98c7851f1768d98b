"""#time: reading dates as PHP commonly does, and writing them by MediaWiki's format letters."""

import calendar
import re
from collections.abc import Callable
from datetime import datetime, timedelta

from wikimill.readers.wikitext.templates.dates import read_date
from wikimill.readers.wikitext.templates.frames import Run, error
from wikimill.readers.wikitext.templates.language import TemplateLanguage

_SECONDS = {"sec": 1, "second": 1, "min": 60, "minute": 60, "hour": 3600, "day": 86400, "week": 604800}
_SHIFT = re.compile(rf"(?<![0-9])([-+]? ?[0-9]{{1,9}}) *({'|'.join(_SECONDS)}|month|year)s?\b( ago)?")
_CLOCK = re.compile(r"t?(?<![0-9])([0-9]{1,2}):([0-9]{2})(?::([0-9]{2}))?(?: ?(?:z|utc|\(utc\)|\+00:?00))?")
_NAMED_DAYS = {"": 0, "now": 0, "today": 0, "tomorrow": 1, "yesterday": -1}
_FORMAT = re.compile(r'\\.|"[^"]*"|x[a-zA-Z]|.', re.S)
_EPOCH = datetime(1970, 1, 1)
_MAX_LENGTH = 200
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
}
_CONSTANTS = {"e": "UTC", "T": "UTC", "O": "+0000", "P": "+00:00", "Z": "0", "I": "0", "xx": "x", "xn": "", "xN": ""}


def roman(number: int) -> str:
    if not 0 < number < 5000:
        return str(number)
    numeral, table = "", _ROMAN.split()
    for letters, value in zip(table[::2], map(int, table[1::2]), strict=True):
        count, number = divmod(number, value)
        numeral += letters * count
    return numeral


def format_time(pattern: str, moment: datetime, language: TemplateLanguage) -> str:
    parts, as_roman = [], False
    for code in _FORMAT.findall(pattern):
        if code == "xr":
            as_roman = True
        elif code in _LETTERS:
            text = str(_LETTERS[code](moment, language))
            parts.append(roman(int(text)) if as_roman and text.isdigit() else text)
            as_roman = False
        else:
            parts.append(_CONSTANTS.get(code, code[1:-1] if code[0] == '"' and len(code) > 1 else code[-1]))
    return "".join(parts)


def _read_time(text: str, run: Run) -> datetime:
    if text[:1] == "@":
        return _EPOCH + timedelta(seconds=int(text[1:]))
    if len(text) in (8, 14) and text.isdigit():
        return datetime.strptime(text.ljust(14, "0"), "%Y%m%d%H%M%S")
    clock = _CLOCK.search(text)
    day = _SHIFT.sub("", _CLOCK.sub("", text)).strip(" ,")
    if day in _NAMED_DAYS:
        moment = run.now() + timedelta(_NAMED_DAYS[day])
    elif date := read_date(day, run.language):
        now = run.now() if not (date.year and date.month) else _EPOCH
        first = datetime(date.year or now.year, date.month or now.month, 1)
        moment = first + timedelta((date.day or (1 if date.month else now.day)) - 1)
    else:
        raise ValueError(text)
    if clock:
        moment = moment.replace(hour=int(clock[1]), minute=int(clock[2]), second=int(clock[3] or 0))
    for amount, unit, ago in _SHIFT.findall(text):
        count = int(amount.replace(" ", "")) * (-1 if ago else 1)
        if unit in _SECONDS:
            moment += timedelta(seconds=count * _SECONDS[unit])
        else:
            year, month = divmod(moment.year * 12 + moment.month - 1 + count * (12 if unit == "year" else 1), 12)
            moment = moment.replace(year, month + 1, 1) + timedelta(moment.day - 1)
    return moment


def time(run: Run, pattern: str, text: str = "", *_: str) -> str:
    try:
        return format_time(pattern[:_MAX_LENGTH], _read_time(text[:_MAX_LENGTH].lower(), run), run.language)
    except (ValueError, OverflowError):
        return error("Error: Invalid time.")


FUNCTIONS: dict[str, Callable[..., str]] = {"time": time, "timel": time}
