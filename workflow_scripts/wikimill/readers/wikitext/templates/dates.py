"""Dates as editors write them, which may lack a day, a month or a year."""

import re
from typing import NamedTuple

from wikimill.readers.wikitext.templates.language import TemplateLanguage

_TOKEN = re.compile(r"([0-9]{1,4})(?:st|nd|rd|th|er|º|°)?|([^\W\d_]+)|[\s,./-]+|(.)")
_BEFORE_THE_ERA = re.compile(r"(?:^| )[-−][0-9]")
_MAX_LENGTH = 60
_BUDDHIST_ERA = 543
# This matches a letter of a #time format, with the constant text around it.
_FORMAT_PART = re.compile(r'((?:"[^"]*"|\\.|[^A-Za-z"\\])*+)(xkY|xg|[A-Za-z])((?:"[^"]*"|\\.|[^A-Za-z"\\])*+)')
_WEEKDAY = re.compile(r" ?[(（][lD][)）]|^l ")
_QUOTING = re.compile(r'["\\]')


class Date(NamedTuple):
    """A date in which any part that is not known is 0."""

    year: int
    month: int
    day: int


def read_date(text: str, language: TemplateLanguage) -> Date | None:
    if len(text) > _MAX_LENGTH or _BEFORE_THE_ERA.search(text):
        return None
    numbers, month = [], 0
    for number, word, other in _TOKEN.findall(text.lower()):
        if number:
            numbers.append(number)
        elif word and not month and word in language.month_numbers:
            month = language.month_numbers[word]
        elif other or (word and word not in language.table("date_fillers")):
            return None
    if not numbers or len(numbers) > (2 if month else 3):
        return None
    values = list(map(int, numbers))
    year_first = len(numbers[0]) > 2 or values[0] > 31
    if month and len(values) == 1:
        date = Date(values[0], month, 0) if year_first else Date(0, month, values[0])
    elif month:
        date = Date(values[0], month, values[1]) if year_first else Date(values[1], month, values[0])
    elif "/" in text and len(values) == 3 and not year_first and language.settings.date_format.startswith("{month"):
        date = Date(values[2], values[0], values[1])
    else:
        date = Date(*[*(values if year_first else values[::-1]), 0, 0][:3])
    return date if date.month <= 12 and date.day <= 31 else None


def write_date(date: Date, language: TemplateLanguage, pattern: str = "") -> str:
    """Fill {day}, {month} and {year} in `pattern`. A missing part is left out with the words that join it."""
    if not date.month:
        return str(date.year)
    if not (pattern := pattern or language.settings.date_format):
        return _as_the_wiki_writes(date, language)
    if not date.day:
        pattern = re.sub(r"^\{day\}[^{]*|[^}]*\{day\},?", "", pattern)
    if not date.year:
        pattern = re.sub(r"^\{year\}[^{]*|[^}]*\{year\}", "", pattern)
    day = language.table("days").get(str(date.day), str(date.day))
    month = language.month(date.month, in_date=bool(date.day))
    pattern = pattern.replace("{mon}", language.month(date.month, "abbreviated"))
    return pattern.replace("{day}", day).replace("{month}", month).replace("{year}", str(date.year))


def _as_the_wiki_writes(date: Date, language: TemplateLanguage) -> str:
    """Write a date in MediaWiki's format for the language, without the weekday and the parts that it lacks."""
    month = language.month(date.month, in_date=bool(date.day))
    values: dict[str, int | str] = {"Y": date.year, "j": date.day, "d": date.day, "n": date.month}
    values["xkY"] = date.year and date.year + _BUDDHIST_ERA
    if day := language.table("days").get(str(date.day)):
        values["j"] = day
    parts: list[str] = []
    for before, letter, after in _FORMAT_PART.findall(_WEEKDAY.sub("", language.time_format("date"))):
        if letter == "M" and after[:1].isalpha():  # The month is a number, as in Korean.
            letter = "n"
        if value := values.get(letter, month):
            parts += _QUOTING.sub("", before), language.local_digits(str(value)), _QUOTING.sub("", after)
    return "".join(parts).strip(" ,-\u200f")
