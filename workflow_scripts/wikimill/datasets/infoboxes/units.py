"""List the units that a typed number may have, and find how CLDR spells them in a language."""

from collections.abc import Iterator

from babel import Locale

# Each key is a symbol of the `unit` column. Its value is CLDR's name for the unit, and DBpedia's datatype if any.
UNITS = {
    "km": ("length-kilometer", "kilometre"),
    "m": ("length-meter", "metre"),
    "cm": ("length-centimeter", "centimetre"),
    "mm": ("length-millimeter", "millimetre"),
    "nm": ("length-nanometer", "nanometre"),
    "mi": ("length-mile", "mile"),
    "nmi": ("length-nautical-mile", "nautialMile"),  # DBpedia spells it so.
    "yd": ("length-yard", "yard"),
    "ft": ("length-foot", "foot"),
    "in": ("length-inch", "inch"),
    "au": ("length-astronomical-unit", "astronomicalUnit"),
    "ly": ("length-light-year", "lightYear"),
    "km²": ("area-square-kilometer", "squareKilometre"),
    "m²": ("area-square-meter", "squareMetre"),
    "ha": ("area-hectare", "hectare"),
    "acre": ("area-acre", "acre"),
    "sq mi": ("area-square-mile", "squareMile"),
    "sq ft": ("area-square-foot", "squareFoot"),
    "km³": ("volume-cubic-kilometer", "cubicKilometre"),
    "m³": ("volume-cubic-meter", "cubicMetre"),
    "cm³": ("volume-cubic-centimeter", "cubicCentimetre"),
    "L": ("volume-liter", "litre"),
    "t": ("mass-tonne", "tonne"),
    "kg": ("mass-kilogram", "kilogram"),
    "g": ("mass-gram", "gram"),
    "lb": ("mass-pound", "pound"),
    "km/h": ("speed-kilometer-per-hour", "kilometrePerHour"),
    "m/s": ("speed-meter-per-second", "metrePerSecond"),
    "mph": ("speed-mile-per-hour", "milePerHour"),
    "kn": ("speed-knot", "knot"),
    "yr": ("duration-year", ""),
    "d": ("duration-day", "day"),
    "h": ("duration-hour", "hour"),
    "min": ("duration-minute", "minute"),
    "s": ("duration-second", "second"),
    "W": ("power-watt", "watt"),
    "kW": ("power-kilowatt", "kilowatt"),
    "MW": ("power-megawatt", "megawatt"),
    "hp": ("power-horsepower", "horsepower"),
    "V": ("electric-volt", "volt"),
    "Hz": ("frequency-hertz", "hertz"),
    "kHz": ("frequency-kilohertz", "kilohertz"),
    "MHz": ("frequency-megahertz", "megahertz"),
    "GHz": ("frequency-gigahertz", "gigahertz"),
    "MB": ("digital-megabyte", "megabyte"),
    "GB": ("digital-gigabyte", "gigabyte"),
    "°C": ("temperature-celsius", "degreeCelsius"),
    "°F": ("temperature-fahrenheit", "degreeFahrenheit"),
    "K": ("temperature-kelvin", "kelvin"),
    "°": ("angle-degree", ""),
    "%": ("concentr-percent", "perCent"),
}
YEARS = "yr"
# A sign stays as the page has it. `$` and `¥` each stand for several currencies, so their datatype names none.
CURRENCIES = {
    "US$": "usDollar",
    "€": "euro",
    "£": "poundSterling",
    "₹": "indianRupee",
    "$": "Currency",
    "¥": "Currency",
}
DATATYPES = {symbol: datatype for symbol, (_, datatype) in UNITS.items()} | CURRENCIES


def unit_key(spelling: str) -> str:
    """Return a key that ignores how a unit is typed. Editors leave out the stops of "л. с.", and write km2 for km²."""
    return "".join(spelling.replace(".", " ").split()).replace("²", "2").replace("³", "3")


def spellings(locale: Locale, symbol: str) -> Iterator[str]:
    """Yield the words that follow a number for this unit, in every plural form."""
    # Babel has no public way to list these patterns.
    patterns = locale._data["unit_patterns"].get(UNITS[symbol][0], {})
    for width in ("long", "short"):
        for plural, pattern in patterns.get(width, {}).items():
            if plural != "per" and pattern.startswith("{0}"):  # "5 par jour" is not five days.
                yield pattern.removeprefix("{0}").strip()


def symbols_by_key(locale: Locale) -> dict[str, str]:
    """Return each unit's symbol by the `unit_key` of its spellings.

    The language's own spellings win over the symbols. A spelling that two units share stands for neither.
    """
    own: dict[str, set[str]] = {}
    for each in (locale, Locale("en", "GB")) if locale.language == "en" else (locale,):
        for symbol in UNITS:
            for spelling in spellings(each, symbol):
                own.setdefault(unit_key(spelling), set()).add(symbol)
    known = {unit_key(symbol): symbol for symbol in (*UNITS, *CURRENCIES)}
    return known | {key: symbols.pop() for key, symbols in own.items() if len(symbols) == 1}
