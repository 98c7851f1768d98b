"""Units of measure, and how precisely Wikipedia gives a converted value."""

import math
import re
from typing import NamedTuple

from wikimill.readers.wikitext.templates.language import TemplateLanguage

_MULTIPLE = re.compile(r"e(3|6|9|12)(.+)")
_NUMBER = re.compile(
    r"([-+]?)(?:([0-9]{0,30})(?:\.([0-9]{1,30}))?|(?:([0-9]{1,9})[-+])?([0-9]{1,9})//?([1-9][0-9]{0,8}))"
)
_SCIENTIFIC = re.compile(r"([-+]?[0-9.]{1,30})[eE]([-+]?[0-9]{1,2})")
_POWER = re.compile(r"(?<=m)[23]")
_FINER_FOR_WHOLE_NUMBERS = ("ft", "lb")
_FUDGE = 1e-14


class Unit(NamedTuple):
    code: str
    quantity: str
    size: float
    offset: float  # For a temperature, this is the distance from absolute zero.
    default_output: str
    symbol: str
    name: str  # It is empty in a language that has no name for the unit.
    plural: str
    multiple: str = ""  # This is a word such as "million".


class Amount(NamedTuple):
    value: float
    precision: float  # It counts decimal places, and is negative for trailing zeros.
    written: str


def find_unit(code: str, language: TemplateLanguage) -> Unit | None:
    code = language.table("unit_aliases").get(code, code)
    if row := language.settings.units.get(code):
        size, _, offset = row[1].partition(" ")
        names = row[4:] or language.table("unit_names").get(code, "").split("|")
        plural = names[1] if len(names) > 1 else names[0] and names[0] + "s"
        symbol = _POWER.sub(r"<sup>\g<0></sup>", row[3] or ("" if names[0] else code))
        return Unit(code, row[0], float(size), float(offset or 0), row[2], symbol, names[0], plural)
    if (found := _MULTIPLE.fullmatch(code[:20])) and (unit := find_unit(found[2], language)):
        return unit._replace(code=code, size=unit.size * 10 ** int(found[1]), multiple=language.word(f"e{found[1]}"))
    return None


def read_amount(text: str, language: TemplateLanguage) -> Amount | None:
    text = text.replace(",", "").replace("−", "-").replace("&minus;", "-")
    if (scaled := _SCIENTIFIC.fullmatch(text)) and (amount := read_amount(scaled[1], language)):
        exponent = int(scaled[2])
        return Amount(
            float(text), amount.precision - exponent, f"{amount.written}×10<sup>{exponent}</sup>".replace("-", "−")
        )
    found = _NUMBER.fullmatch(text)
    if not found or not any(found.groups()[1:]):
        return None
    sign, whole, decimals, units, numerator, denominator = found.groups("")
    if denominator:
        value = (int(units or 0) + int(numerator) / int(denominator)) * (-1 if sign == "-" else 1)
        written = f"{sign.replace('-', '−')}{units}{'+' if units else ''}{numerator}⁄{denominator}"
        return Amount(value, max(math.log10(int(denominator)), 1), written)
    precision = len(decimals) if decimals else len(whole.rstrip("0") or "0") - len(whole)
    return Amount(float(text), precision, language.format_number(text if whole else text.replace(".", "0.")))


def converted(value: float, source: Unit, target: Unit) -> float:
    return (value + source.offset) * source.size / target.size - target.offset


def magnitude(value: float) -> int:
    return math.floor(math.log10(abs(value)) + _FUDGE) if value else 0


def default_precision(amount: Amount, source: Unit, target: Unit, in_inches: bool = False) -> int:
    """Return the decimal places that keep a result about as precise as its input.

    A result has at least two significant figures. A temperature has at least three, counted in kelvins.
    """
    if source.quantity == "temperature":
        kelvins = (amount.value + source.offset) * source.size
        return max(math.floor(amount.precision), 2 - magnitude(kelvins if abs(kelvins) > 1e-8 else 0))
    if not amount.value:
        return 0
    if target.code in _FINER_FOR_WHOLE_NUMBERS and amount.value.is_integer():
        shift = -math.log10(source.size)
    else:
        shift = math.log10(target.size) + 2 if in_inches else math.log10(target.size / source.size)
    least = 1 - magnitude(converted(amount.value, source, target))
    return max(math.floor(amount.precision + shift + math.log10(2)), least)
