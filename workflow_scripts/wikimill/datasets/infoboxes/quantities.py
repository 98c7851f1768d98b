"""Read an infobox value that is one number, perhaps with a word such as "million" and a unit, by CLDR's formats."""

import re
from decimal import Decimal
from typing import NamedTuple

from babel import Locale

from wikimill.datasets.infoboxes.asides import asides_of, without_asides
from wikimill.datasets.infoboxes.units import CURRENCIES, symbols_by_key, unit_key

_CURRENCY = "|".join(map(re.escape, CURRENCIES))
_QUANTITY = re.compile(rf"(?:({_CURRENCY}) ?)?([-−–+]?)(\d(?:[\d.,'’٫٬]| (?=\d))*+)( ?)([^\n]{{0,40}})")
_TWO_UNITS = re.compile(r"\d+ ?[^\W\d]+ [\d.]+ ?[^\W\d]+")
_MAX_DIGITS = 15  # A double cannot hold more digits exactly.
_MIN_SHORT_SCALE_LENGTH = 3  # Shorter abbreviations are ambiguous: "млн" is safe, while "M" and "K" are also units.


class Quantity(NamedTuple):
    number: float
    unit: str | None


def _number_pattern(groups: str, point: str) -> re.Pattern[str]:
    """Return the pattern of a number with the given signs between groups of digits and before decimals.

    Groups have three digits, or two and then three as in India. A leading zero marks a code, and not a number.
    """
    whole = rf"(?!0)\d{{1,3}}(?:[{groups}]\d{{3}})+|\d\d?(?:,\d\d)+,\d{{3}}|(?!0)\d+|0\d?"
    return re.compile(rf"({whole})(?:[{point}](\d+))?")


def _scales(locale: Locale) -> dict[str, int]:
    """Return the language's words for thousands, millions and so on, with their sizes."""
    scales = {}
    for width, by_plural in locale.compact_decimal_formats.items():
        for by_size in by_plural.values():
            for size, pattern in by_size.items():
                word = pattern.pattern.lstrip("0").strip().replace("'", "").rstrip(".")
                zeros = pattern.pattern.count("0")
                if zeros and word and (width == "long" or len(word) >= _MIN_SHORT_SCALE_LENGTH):
                    scales[word] = int(size) // 10 ** (zeros - 1)
    return scales


class QuantityReader:
    def __init__(self, locale: Locale) -> None:
        symbols = locale.number_symbols["latn"]
        self._groups_by_dot = symbols["group"] == "."
        self._has_decimal_comma = symbols["decimal"] == ","
        groups, point = (". '’", ",") if self._has_decimal_comma else (", '’٬", ".٫")
        self._local, self._for_machines = _number_pattern(groups, point), _number_pattern(" ", ".")
        self._units, self._scales = symbols_by_key(locale), _scales(locale)
        self._scale = re.compile("|".join(map(re.escape, sorted(self._scales, key=len, reverse=True))) or "(?!)")

    def read(self, value: str, has_decimal_points: bool = False) -> Quantity | None:
        """Return the value's number and unit, or None.

        `has_decimal_points` says that the field's other values are written as 3.86, whatever the language.
        """
        text = without_asides(value)
        if _TWO_UNITS.fullmatch(text):  # "6 ft 2 in (1.88 m)" is one number only in its conversion.
            converted = self._quantity(next(asides_of(value), ""), has_decimal_points)
            return converted if converted and converted.unit else None
        quantity = self._quantity(text, has_decimal_points)
        if quantity and text != value and any(map(self._scale.fullmatch, asides_of(value))):
            return None
        return quantity

    def _quantity(self, text: str, has_decimal_points: bool) -> Quantity | None:
        if not (found := _QUANTITY.fullmatch(text)):
            return None
        currency, sign, digits, space, words = found.groups()
        if (number := self._number(digits, has_decimal_points)) is None:
            return None
        if scale := self._scale.match(words):
            number, words = number * self._scales[scale[0]], words[scale.end() :].lstrip(". ")
        unit = self._units.get(unit_key(words))
        # Joined to a number, "s" makes a decade, and a capital makes a name such as 4K or 16V.
        is_suffix = not space and len(words) == 1 and (words.isupper() or words in "sd")
        if words and (currency or not unit or is_suffix):
            return None
        return Quantity(float(-number if sign not in ("", "+") else number), currency or unit)

    def _number(self, digits: str, has_decimal_points: bool) -> Decimal | None:
        local, plain = self._local.fullmatch(digits), self._for_machines.fullmatch(digits)
        if self._has_decimal_comma and local and plain and "." in digits:  # 12.345 has two readings.
            found = plain if has_decimal_points else local if self._groups_by_dot else None
        else:
            found = local or plain
        if not found or len(whole := "".join(filter(str.isdigit, found[1]))) > _MAX_DIGITS:
            return None
        return Decimal(f"{whole}.{found[2] or 0}")
