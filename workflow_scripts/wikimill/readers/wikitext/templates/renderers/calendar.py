"""Dates and ages."""

from wikimill.readers.wikitext.templates.dates import Date, read_date, write_date
from wikimill.readers.wikitext.templates.frames import PageRun


def _written(values: dict[str, str], first: int) -> str:
    return " ".join(values[key] for key in map(str, range(first, first + 3)) if key in values)


def _date(values: dict[str, str], first: int, run: PageRun) -> Date | None:
    parts = [values.get(str(first + offset), "0") for offset in range(3)]
    if values.get("order") != "dmy" and all(part.isdecimal() and len(part) < 5 for part in parts):
        found = Date(*map(int, parts))
        if found.year and found.month <= 12 and found.day <= 31:
            return found
    return read_date(_written(values, first), run.language)


def date(values: dict[str, str], run: PageRun) -> str:
    """Write a date that is given in up to three arguments. `format` is a key of `words.date_formats`."""
    found = _date(values, 1, run)
    if not found:
        return _written(values, 1)
    style = values.get("format", "").lower()
    if style == "iso":
        return "-".join([f"{found.year:04}", *(f"{part:02}" for part in found[1:] if part)])
    return write_date(found, run.language, run.language.table("date_formats").get(style, ""))


def age(values: dict[str, str], run: PageRun) -> str | None:
    """Count the whole years from the date in arguments 1 to 3 to that in 4 to 6, or to the dump's date.

    If the dates leave two ages possible, the argument `or` joins them. Without it, the greater one is given.
    """
    start = _date(values, 1, run)
    end = _date(values, 4, run) if "4" in values else Date(*run.now().timetuple()[:3])
    if not start or not end:
        return None
    years = end.year - start.year
    if start.month and end.month and (start.month != end.month or (start.day and end.day)):
        return str(years - (end[1:] < start[1:]))
    return f"{years - 1}{values['or']}{years}" if "or" in values and years else str(years)
