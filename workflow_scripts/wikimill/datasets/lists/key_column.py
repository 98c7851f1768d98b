"""Find the column that a table's rows are about, unless they are statistics."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from wikimill.datasets.lists.items import NO_LINK, Name, Run, Span
from wikimill.datasets.lists.mapping import Vocabulary
from wikimill.datasets.lists.numbers import YEAR
from wikimill.datasets.lists.regularity import MIN_SCORE, Links, naming_score, share
from wikimill.datasets.lists.rows import header_key
from wikimill.datasets.lists.shapes import EMPTY, ITALICS, LINK, NUMBER, PROPER, PROSE, WORDS, Shapes

_TITLE_BONUS, _HEADER_BONUS, _ROW_HEADER_BONUS, _SAME_KIND_BONUS = 0.6, 0.8, 0.45, 0.1
_KEY_SHARE = 0.75  # of a column's cells that differ, for it to tell the rows apart
_MAX_COLUMNS = 8
_MIN_FIGURE_COLUMNS = 3
_SCORE = re.compile(r"(?<![\d:–-])\d{1,3}\s?[-–−:]\s?\d{1,3}(?![\d:–-]|[.,]\d)")
_DAY = re.compile(rf"(?<!\d)\d\d?\W.*{YEAR}|{YEAR}-\d\d-\d")
_CODE = re.compile(r"[A-Z\d]{1,4}")
_END_OF_NAME = re.compile(r"[\s*†]*(?:$|[(\[/])|\n")
_MAX_COLUMNS_TO_SCORE = 2  # from the opponent, in a table of fixtures
_EDITION = re.compile(rf"[A-Z]\w{{3,}} {YEAR}|{YEAR} [A-Z]\w{{3,}}")
_MIN_OPPONENTS = 0.3
_HEADED_SCORE = 1.25  # which only titles and a header's word reach
_SEASON = re.compile(rf"{YEAR}\b")
_LATER_COLUMN = 0.55  # what a column loses for each one before it that tells the rows apart
_MIN_DISTINCT_CELLS = 0.6
_SAMPLE_ROWS = 12  # from which the column is chosen


def _are_events(columns: list[list[Name]], best: int) -> bool:
    """A day in the first column, as on a tour, or the same teams on both sides."""
    names = columns[best]
    if best and 2 * sum([name.shape is NUMBER and bool(_DAY.search(name.text)) for name in columns[0]]) > len(names):
        return True
    texts = {name.text for name in names if name.shape >= WORDS}
    for column in columns[best + 1 :]:
        others = [each.text in texts and each.text != name.text for each, name in zip(column, names, strict=True)]
        if share(sum(others), names) >= _MIN_OPPONENTS:
            return True
    return False


def _are_labels(columns: list[list[Name]], best: int, headers: list[str]) -> bool:
    """Common words under no header, as in a legend or beside the figures of things that head the other columns."""
    if len(columns) == 1 or (best < len(headers) and headers[best].strip()):
        return False
    names = columns[best]
    named = [
        not name.next_word and (name.shape >= LINK or (name.shape is PROPER and " " in name.text)) for name in names
    ]
    return 2 * sum(named) < len(names)


@dataclass
class KeyColumn:
    text: str
    vocabulary: Vocabulary
    shapes: Shapes
    links: Links
    countries: frozenset[str]
    months: frozenset[str]
    is_of_a_work: bool  # the page is

    def names(self, run: Run) -> Sequence[Name | None]:
        rows, at = [item.row for item in run.items if item.row], self.shapes.at
        middle = max(0, (len(rows) - _SAMPLE_ROWS) // 2)
        sample = rows[middle : middle + _SAMPLE_ROWS]
        columns = [[at(*row[column]) for row in sample] for column in range(min(len(rows[0]), _MAX_COLUMNS))]
        figures = [
            2 * sum([n.shape is NUMBER or n.text in self.months for n in names]) > len(names) for names in columns
        ]
        headers = run.items[0].context.columns.split(" | ")
        best, best_score, penalty = -1, MIN_SCORE, 0.0
        for column, names in enumerate(columns):
            if figures[column]:
                continue
            score = naming_score(names, _MIN_DISTINCT_CELLS)
            is_headed = column < len(headers) and header_key(headers[column]) in self.vocabulary.name_columns
            texts = {name.text for name in names if name.shape >= PROSE}
            if is_headed and all(name.shape is EMPTY for name in names):
                return []  # the names were in templates that gave no text
            if column + 1 < len(columns) and not is_headed and all(map(_CODE.fullmatch, texts)):
                continue
            if score >= MIN_SCORE or (is_headed and texts):
                score += _TITLE_BONUS * share(sum([name.shape >= ITALICS for name in names]), names) - penalty
                score += _HEADER_BONUS * is_headed + _ROW_HEADER_BONUS * (column == run.row_header)
                score += _SAME_KIND_BONUS * bool(self.links.usual_kind(names))
                if score >= best_score:
                    best, best_score = column, score
            if share(len(texts), names) >= _KEY_SHARE:
                penalty += _LATER_COLUMN
        if best < 0 or self._are_statistics(columns, figures, best):
            return []
        if best_score < _HEADED_SCORE and (_are_events(columns, best) or _are_labels(columns, best, headers)):
            return []
        earlier = (column for column, is_figures in zip(columns[:best], figures, strict=False) if not is_figures)
        # "[[2005 Cup|2005 Details]] | Germany" is about the cup.
        has_editions = best and 2 * sum(map(self._is_edition, columns[0])) > len(sample)
        if best_score < _HEADED_SCORE and (
            has_editions or any(2 * sum([n.shape >= PROSE for n in each]) > len(each) for each in earlier)
        ):
            for item in run.items:
                item.is_first = False
        names = columns[best] if len(sample) == len(rows) else [at(*row[best]) for row in rows]
        # A cell that runs on into its neighbour, where others do not, is a total or a note.
        may_span = all(row.count(row[best]) > 1 for row in sample)
        return [
            name
            if name.link != NO_LINK
            or (
                (may_span or row.count(row[best]) == 1)
                and (best_score >= _HEADED_SCORE or self._is_whole(name, row[best]))
            )
            else None
            for name, row in zip(names, rows, strict=True)
        ]

    def _is_edition(self, name: Name) -> bool:
        if name.link != NO_LINK and " " in name.text:
            return True
        return bool(_EDITION.fullmatch(name.text)) and self.months.isdisjoint(name.text.split())

    def _is_whole(self, name: Name, cell: Span) -> bool:
        """Common words before a comma begin a sentence."""
        return name.shape is not WORDS or bool(_END_OF_NAME.match(self.text, name.end, cell[1]))

    def _are_statistics(self, columns: list[list[Name]], figures: list[bool], best: int) -> bool:
        """Figures beside plain labels, a career season by season, or the results of matches."""
        names = columns[best]
        others = [n for n, each in enumerate(columns) if n != best and any(name.shape is not EMPTY for name in each)]
        is_marked = 3 * sum([name.shape >= LINK for name in names]) > len(names)
        named = [name.shape is PROPER and (" " in name.text or name.text in self.countries) for name in names]
        is_named = 2 * sum(named) > len(names)
        if others and all(figures[n] for n in others) and not is_marked and not is_named:
            return True
        if 2 * sum([name.shape >= ITALICS for name in names]) > len(names):
            return False
        has_figures = 2 * sum(figures[n] for n in others) > len(others)
        if has_figures and 2 * sum([name.shape <= WORDS for name in names]) > len(names):
            return True
        # A work's places in the charts, and its releases country by country, are about the work.
        if self.is_of_a_work and (
            (others and all(figures[n] for n in others))
            or any(3 * sum([name.text in self.countries for name in each]) > len(each) for each in (columns[0], names))
        ):
            return True

        def holds(pattern: Callable[[str], object], column: int) -> bool:
            return 2 * sum([bool(pattern(name.text)) for name in columns[column]]) > len(names)

        are_people = len({name.text for name in names if " " in name.text}) == len(names) == _SAMPLE_ROWS
        if best and holds(_SEASON.match, 0) and sum(figures[best:]) >= _MIN_FIGURE_COLUMNS:
            return not are_people
        scores = [n for n in others if holds(_SCORE.search, n)]
        if scores and scores[0] > best + _MAX_COLUMNS_TO_SCORE and (not best or (best == 1 and holds(str.isdigit, 0))):
            return False  # a numbered list of things, which also notes a match
        return bool(scores) and sum(figures[best:]) - len(scores) < _MIN_FIGURE_COLUMNS
