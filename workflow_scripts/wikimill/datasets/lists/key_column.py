"""Find the column that a table's rows are about, and drop the tables that are about no things.

Each column of a sample of rows gets a score for holding distinct names. Titles, a header such as "Name" and header
cells add to it, and each earlier column that already tells the rows apart takes from it.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wikimill.datasets.lists.filters import Filters
from wikimill.datasets.lists.items import NO_LINK, HostPage, ItemRun, Name
from wikimill.datasets.lists.rows import header_key
from wikimill.datasets.lists.shapes import (
    EMPTY,
    ITALICS,
    LINK,
    MIN_SCORE,
    NUMBER,
    PROPER,
    PROSE,
    WORDS,
    name_at,
    naming_score,
)  # fmt: skip
from wikimill.datasets.lists.years import YEAR

_TITLE_BONUS, _HEADER_BONUS, _ROW_HEADER_BONUS, _LATER_COLUMN_PENALTY = 0.6, 0.8, 0.45, 0.55
_HEADED_SCORE = 1.25  # Only titles and a header's word reach this score.
_MIN_DISTINCT_SHARE, _KEY_SHARE = 0.6, 0.75
_SAMPLE_ROWS, _MAX_COLUMNS = 12, 8
_MIN_FIGURE_COLUMNS = 3
_MAX_COLUMNS_TO_SCORE = 2  # A match's score stands this near to the opponent.
_SCORE = re.compile(r"(?<![\d:–-])\d{1,3}\s?[-–−:]\s?\d{1,3}(?![\d:–-]|[.,]\d)")
_DAY = re.compile(rf"(?<!\d)\d\d?\W.*{YEAR}|{YEAR}-\d\d-\d")
_CODE = re.compile(r"[A-Z\d]{1,4}")
_EDITION = re.compile(rf"[A-Z]\w{{3,}} {YEAR}|{YEAR} [A-Z]\w{{3,}}")
_SEASON = re.compile(rf"{YEAR}\b")


class _SampledTable(NamedTuple):
    host: HostPage
    columns: list[list[Name]]
    is_figures: list[bool]
    key: int
    names: list[Name]  # They are those of the key column.
    others: list[int]  # They are the other columns that are not empty.
    header: str
    is_headed: bool
    holds_titles: bool


_FILTERS = Filters[_SampledTable]()


def _most(marks: Sequence[object]) -> bool:
    return 2 * sum(map(bool, marks)) > len(marks)


def _has_only_figures(table: _SampledTable) -> bool:
    return bool(table.others) and all(table.is_figures[column] for column in table.others)


@_FILTERS.drop("figures beside labels")
def _is_statistics(table: _SampledTable) -> bool:
    names, countries = table.names, table.host.words.countries
    if _has_only_figures(table) and 3 * sum([name.shape >= LINK for name in names]) <= len(names):
        return not _most([name.shape is PROPER and (" " in name.text or name.text in countries) for name in names])
    return _most([table.is_figures[n] for n in table.others]) and _most([name.shape <= WORDS for name in names])


@_FILTERS.drop("a work's charts or releases")
def _is_about_the_work(table: _SampledTable) -> bool:
    if "Work" not in table.host.owner.classes or table.holds_titles:
        return False
    countries = table.host.words.countries
    shares = (sum([name.text in countries for name in each]) / len(each) for each in (table.columns[0], table.names))
    return _has_only_figures(table) or max(shares) > 1 / 3


@_FILTERS.drop("a career, season by season")
def _is_career(table: _SampledTable) -> bool:
    """Tell whether the rows are seasons with figures. If each names another person, they are winners instead."""
    if not table.key or table.holds_titles or sum(table.is_figures[table.key :]) < _MIN_FIGURE_COLUMNS:
        return False
    are_people = len({name.text for name in table.names if " " in name.text}) == _SAMPLE_ROWS
    return not are_people and _most([_SEASON.match(name.text) for name in table.columns[0]])


@_FILTERS.drop("results of matches")
def _is_results(table: _SampledTable) -> bool:
    """Tell whether the table lists matches with scores. A list of things may note a score too, but further right."""
    columns, key = table.columns, table.key
    scores = [n for n in table.others if _most([_SCORE.search(name.text) for name in columns[n]])]
    if not scores or table.holds_titles or sum(table.is_figures[key:]) - len(scores) >= _MIN_FIGURE_COLUMNS:
        return False
    is_first = not key or (key == 1 and _most([name.text.isdigit() for name in columns[0]]))
    return not is_first or scores[0] <= key + _MAX_COLUMNS_TO_SCORE


@_FILTERS.drop("events, day by day")
def _is_calendar(table: _SampledTable) -> bool:
    is_late = table.key > 0 and not table.is_headed
    return is_late and _most([name.shape is NUMBER and _DAY.search(name.text) for name in table.columns[0]])


@_FILTERS.drop("labels under no header")
def _is_labels(table: _SampledTable) -> bool:
    if table.is_headed or table.header.strip() or len(table.columns) == 1:
        return False
    return _most([name.shape < LINK and (name.shape is not PROPER or " " not in name.text) for name in table.names])


def row_names(host: HostPage, run: ItemRun) -> Sequence[Name | None]:
    """Return each row's name. The rows of a table that a filter drops get its reason."""
    rows = [item.row for item in run.items if item.row]
    middle = max(0, (len(rows) - _SAMPLE_ROWS) // 2)
    sample = rows[middle : middle + _SAMPLE_ROWS]
    columns = [[name_at(host, *row[n]) for row in sample] for n in range(min(len(rows[0]), _MAX_COLUMNS))]
    table = _with_key_column(host, run, columns)
    if not table or (reason := _FILTERS.reason_to_drop(table)):
        for item in run.items:
            item.no_entry = reason if table else ""
        return [None] * len(rows)
    key = table.key
    if key and not table.is_headed and _follows_other_names(table):
        for item in run.items:
            item.leads_row = False
    names = table.names if len(sample) == len(rows) else [name_at(host, *row[key]) for row in rows]
    # A cell that runs on into its neighbour, where others do not, is a total or a note.
    may_span = all(row.count(row[key]) > 1 for row in sample)
    return [
        name if name.link != NO_LINK or may_span or row.count(row[key]) == 1 else None
        for name, row in zip(names, rows, strict=True)
    ]


def _with_key_column(host: HostPage, run: ItemRun, columns: list[list[Name]]) -> _SampledTable | None:
    months, size = host.words.months, len(columns[0])
    is_figures = [_most([name.shape is NUMBER or name.text in months for name in names]) for names in columns]
    headers = run.items[0].context.columns.split(" | ") + [""] * len(columns)
    key, best_score, penalty = -1, MIN_SCORE, 0.0
    for column, names in enumerate(columns):
        if is_figures[column]:
            continue
        is_headed = header_key(headers[column]) in host.words.name_columns
        texts = {name.text for name in names if name.shape >= PROSE}
        if is_headed and all(name.shape is EMPTY for name in names):
            return None  # The names were in templates that gave no text.
        if column + 1 < len(columns) and all(map(_CODE.fullmatch, texts)):
            continue
        if (score := naming_score(names, _MIN_DISTINCT_SHARE)) >= MIN_SCORE or (is_headed and texts):
            score += _TITLE_BONUS * sum([name.shape >= ITALICS for name in names]) / size - penalty
            score += _HEADER_BONUS * is_headed + _ROW_HEADER_BONUS * (column == run.row_header)
            if score >= best_score:
                key, best_score = column, score
        if len(texts) >= _KEY_SHARE * size:
            penalty += _LATER_COLUMN_PENALTY
    if key < 0:
        return None
    others = [n for n, names in enumerate(columns) if n != key and any(name.shape is not EMPTY for name in names)]
    names, is_headed = columns[key], best_score >= _HEADED_SCORE
    holds_titles = _most([name.shape >= ITALICS for name in names])
    return _SampledTable(host, columns, is_figures, key, names, others, headers[key], is_headed, holds_titles)


def _follows_other_names(table: _SampledTable) -> bool:
    """Say whether words come before the key column, or an edition, as in "[[2005 Cup|2005 Details]] | Germany"."""
    months = table.host.words.months
    editions = [
        " " in name.text
        if name.link != NO_LINK
        else _EDITION.fullmatch(name.text) and months.isdisjoint(name.text.split())
        for name in table.columns[0]
    ]
    earlier = (table.columns[column] for column in range(table.key) if not table.is_figures[column])
    return _most(editions) or any(_most([name.shape >= PROSE for name in names]) for names in earlier)
