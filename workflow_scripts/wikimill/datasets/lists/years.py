"""Find when a work first came out, when an award was won, and when an office was held."""

import re

from wikimill.datasets.lists.items import HostPage, ListItem, Period, Span

YEAR = r"(?:1\d|20)\d\d"
ANY_YEAR = re.compile(YEAR)
# Digits that are joined to a word or to other digits are a page, a catalogue number or part of an ISBN.
# So is a very early year after an abbreviation, as in "No. 1462".
_YEAR_ALONE = re.compile(
    rf"(?=[12])(?<![\w/#])(?<!\d[-.])(?<!\bp\. )(?<!\bpp\. )(?:(?!1[0-4])|(?<![^\W\dc]\. )(?<!\w\w\. )(?<![A-Z] ))"
    rf"({YEAR})(?!\w|[.,/]\d{{3}}(?!\d)|-\d+-\d+-)(?:[-–]({YEAR}))?"
)
_BRACKETED_YEAR = re.compile(rf"\D{{0,25}}[(\[]({YEAR})[)\]]")
_MAX_YEARS_IN_PARTS = 20  # A work in several volumes comes out within this time.
_POSTHUMOUS_YEARS = 3  # What an author left behind usually comes out within this time.
# A date's day and month may stand on either side of the dash. A year before a grade is part of an order's name.
_PERIOD = re.compile(
    rf"(?<![\w/-])({YEAR})(?![\w?]|\) \d)"
    rf"(\s?(?:[-–—−]+|\|)\s?(?:(?:[^\W_]+[ ,./]+){{0,3}}?({YEAR})(?![\w?])|(?<=\d\W)(\d\d)(?![\w./]))?)?"
)
_DATE_CELL = re.compile(rf"\W*(?:[^\W_]+[ ,./]+){{0,3}}?{YEAR}\b.{{0,30}}", re.S)
_BETWEEN_PERIODS = re.compile(r"[\s,;&]+(?:[^\W\d]{1,3} )?")
_MAX_TERM_YEARS = 45  # A longer period beside a name is a lifetime.
_MAX_DATE_LENGTH = 20


def year_of_issue(host: HostPage, item: ListItem, title: Span, cited: str) -> int | None:
    """Return the year in which a work first came out, and None if the item dates only a later edition."""
    text, (start, end) = host.text, item.span
    is_written = bool(item.scope.rules and item.scope.rules.domain.signed)
    years = (_year_in(text, span, False) for span in (item.cells.get("year"), item.cells.get("details")) if span)
    year = int(cited) if cited.isdecimal() else next(filter(None, years), None)
    if not (year := year or _year_in(text, (start, title[0]), False) or item.year):
        other = host.words.other_date.search(text, title[1], end)
        year = _year_in(text, (title[1], other.start() if other else end), is_written)
    if not year or item.scope.is_undated:
        return None
    deaths = (each for each in host.page.categories if is_written and host.words.death.fullmatch(each.lower()))
    death = ANY_YEAR.search(next(deaths, ""))
    return None if death and year > int(death[0]) + _POSTHUMOUS_YEARS else year


def _year_in(text: str, span: Span, follows_book: bool) -> int | None:
    """Return the first year, or an earlier one in brackets beside it, as in "2000 (1996)"."""
    years = list(_YEAR_ALONE.finditer(text, *span))
    if follows_book and years and years[0][2]:
        # A long range, or one that continues the title before another year, is the time that the book covers.
        continues_title = len(years) > 1 and not text[span[0] : years[0].start()].strip(" ,[")
        years = years[continues_title or int(years[0][2]) - int(years[0][1]) > _MAX_YEARS_IN_PARTS :]
    if not years:
        return None
    original = _BRACKETED_YEAR.match(text, years[0].end(), span[1])
    return int(min(years[0][1], original[1]) if original else years[0][1])


def periods_of(host: HostPage, item: ListItem) -> list[Period]:
    """Return the periods in which an office was held or an award won, and none where the item leaves a doubt.

    The dates that open a bullet count. Later ones count only if they stand together and do not date a work's title.
    """
    text = item.text
    if item.row:
        cells = (host.text[start:end] for start, end in dict.fromkeys(item.row) if start != _entry_cell(item))
        dates = [cell for cell in cells if _DATE_CELL.fullmatch(cell) or host.words.ongoing.fullmatch(cell.lower())]
        text = " | ".join(dates[:2])
    found = list(_PERIOD.finditer(text))
    if not found:
        return [(item.year, item.year)] if item.year else []
    together = found[:1]
    for each in found[1:]:
        if _BETWEEN_PERIODS.fullmatch(text, together[-1].end(), each.start()):
            together.append(each)
    start = item.span[0] + found[0].start()
    is_first = item.row or (item.entry and start < item.entry.start and found[0].start() <= _MAX_DATE_LENGTH)
    follows_title = any(item.span[0] < end <= start for end in host.italic_ends.values())
    if not is_first and (len(together) < len(found) or follows_title):
        return []
    periods = [_period(host, each) for each in together]
    return periods if all(0 <= (last or first) - first <= _MAX_TERM_YEARS for first, last in periods) else []


def _entry_cell(item: ListItem) -> int:
    """Return the start of the cell that names the thing."""
    return max((start for start, _ in item.row or () if item.entry and start <= item.entry.start), default=-1)


def _period(host: HostPage, found: re.Match[str]) -> Period:
    first = int(found[1])
    if found[4]:  # "1998–02" gives only the last digits of its end.
        return first, first + (int(found[4]) - first) % 100
    if found[3]:
        return first, int(found[3])
    # A dash leaves the end open, unless it only leads to the rest of the item.
    rest = found.string[found.end() :].lower()
    return first, None if found[2] and (not rest[:1].isalnum() or host.words.ongoing.match(rest)) else first
