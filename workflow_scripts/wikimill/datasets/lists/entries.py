"""The thing that each item is about, learned from what the items of its list have in common. It needs no mapping."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Sequence

from wikimill.datasets.lists.items import NO_LINK, Item, Name, Run, Span
from wikimill.datasets.lists.mapping import Vocabulary
from wikimill.datasets.lists.names import shares_a_word
from wikimill.datasets.lists.numbers import YEAR
from wikimill.datasets.lists.shapes import EMPTY, ITALICS, LINK, NUMBER, PROPER, PROSE, WORDS, Shapes
from wikimill.model.page import Page
from wikimill.readers.titles import Missing

SOURCE, NO_THING = "in a list of sources", "about no thing"
_WEIGHTS = (0, 0, 0, 0.5, 0.75, 1, 1, 1)  # by `Shape`: how surely it is a name
_RUNS_ON_WEIGHT = 0.6  # of a marked name that a sentence goes on from
_MIN_SCORE = 0.42
_SURE_SCORE = 0.8  # above which later positions in a bullet are not tried
_LATER_COLUMN, _LATER_POSITION = 0.3, 0.3  # what a column or a position loses for each one with names before it
_TITLE_BONUS, _ROW_HEADER_BONUS, _SAME_KIND_BONUS = 0.3, 0.2, 0.1
_MIN_DISTINCT_SHARE = 0.55
_SAMPLE_ROWS = 12  # from which a table's column is chosen
_MAX_COLUMNS = 8
_MIN_KNOWN_LINKS, _SAME_KIND_SHARE = 3, 0.75
_MIN_FIGURE_COLUMNS = 3
_DATE_WORD = r"(?:[^\W\d]{1,10}\.?\s)"
_PREFIX = re.compile(
    rf"\(?{_DATE_WORD}?(?:\d\d?\w{{0,2}},?\s{_DATE_WORD}?)?{YEAR}s?(?:\s?[-–—/,]\s?\d+|[-–][^\W\dA-ZА-Я]+)*+"
    r"(?:\s[^\W\dA-ZА-Я]{1,4}\.?)?\)?\s?[-–—:.,]+\s*"
    rf"|\(?{YEAR}(?:\s?[-–—/]\s?\d+)*+\)?\s+(?![^\W\dA-ZА-Я])|#?\d{{1,3}}\s?[.):–-]\s+"
)
_SEPARATOR = re.compile(r":\s|\s[-–—]\s|\.\.\.+\s?")
_SCORE = re.compile(r"(?<![\d:–-])\d{1,3}\s?[-–−:]\s?\d{1,3}(?![\d:–-])")
_SEASON = re.compile(rf"{YEAR}\b")
# A source has an ISBN or a DOI, a page range, or a year after a name with initials or with the surname first.
_SOURCE = re.compile(
    rf"ISBN|ISSN|\bdoi\b|https?://|\b(?:pp?|S|С|с)\.\s?\d|\d+\s[сp]\.|\b(?:М|Л|СПб)\.[:,]|\d\)?:\s?\d+[-–]\d| // "
    rf"|^[^\W\d][\w'’-]+(?:,\s[^\W\d]+[\s.,:(]|\s[^\W\d]\.).*?(?:\({YEAR}\w?\)[.,:]?\s\S|[,:]\s.*[,:.—]\s{YEAR}\b)"
)
_CAPITALS_THEN_WORD = re.compile(r"((?:[^\W\d_a-zа-я][\w.'’-]*\s){2,4})([a-zа-я]{1,8})\s")
_MAX_SOURCE_LENGTH = 400
_CAPITAL = r"[^\W\d_a-zа-яà-ÿ]"
_SHORT_NAME = rf"{_CAPITAL}[\w.'’-]*(?: [\w.'’-]+){{0,2}}"
_MORE_IN_BULLET = re.compile(rf" / {_CAPITAL}|(?:, {_SHORT_NAME}(?=[,.]|$)){{4}}")
_MORE_IN_CELL = re.compile(rf" [/–] {_CAPITAL}|(?:, {_SHORT_NAME}){{3}}")
# After a label: a figure that is no year, as in "Range: 465 km".
_VALUE = re.compile(
    rf"(?: \([^()]*\))?(?:, \w{{1,4}})?(?:\s?[:=]\s?|\s[-–—]\s)(?:[~≈<>]?\s?(?!{YEAR}\b|\d\d?:\d\d)\d|$)"
)
_AUTHOR = re.compile(rf"{_CAPITAL}[\w.'’-]*(?: [\w.'’-]+){{1,6}}(?:, [^,\n]{{1,30}})?[,.:] [«\"“]?\s?$")
_IMPRINT = re.compile(rf"[,:] [^\n]*[,:] {YEAR}\b")
_LATIN_NAME = re.compile(r"[A-Z][a-z]{3,}(?: [a-z]{3,}){1,2}")  # after the common name of a species
_MIN_OTHER_NAME_LENGTH = 4
_MAX_AUTHOR_LENGTH = 80
_MIN_PLAIN_ITEMS = 3  # for a few words with no capitals and no mark to be a name
_MAX_COMMON_WORDS = 4


def _share(count: float, items: Sequence[object]) -> float:
    return count / len(items) if items else 0


class EntryFinder:
    def __init__(
        self,
        page: Page,
        vocabulary: Vocabulary,
        classes: Callable[[int], tuple[str, ...]],
        countries: frozenset[str],
        is_of_a_work: bool,
    ) -> None:
        self._countries, self._is_of_a_work = countries, is_of_a_work
        self._page, self._vocabulary, self._classes = page, vocabulary, classes
        self.shapes = Shapes(page, vocabulary.date)

    def read(self, run: Run) -> None:
        """Give each item its `entry`, or else say why it has none."""
        if run.items[0].row:
            self._keep(run.items, self._in_rows(run))
            return
        unread = [item for item in run.items if not item.no_entry]
        for items in ([item for item in unread if not item.parent], [item for item in unread if item.parent]):
            if self._are_sources(items):
                for item in items:
                    item.no_entry = SOURCE
            elif items:
                self._keep(items, self._in_bullets(items))

    def _keep(self, items: list[Item], names: Sequence[Name | None]) -> None:
        kind = self._usual_kind(names)
        for item, name in zip(items, names or [None] * len(items), strict=True):
            if (
                not name
                or name.shape < WORDS
                or name.text.lower() in self._vocabulary.no_names
                or self._is_one_of_several(item, name)
            ):
                item.no_entry = NO_THING
            else:
                item.entry = self.checked(name, kind)

    def _is_one_of_several(self, item: Item, name: Name) -> bool:
        if name.shape >= ITALICS or name.end == item.span[1]:
            return False
        return bool(
            (_MORE_IN_CELL if item.row else _MORE_IN_BULLET).match(
                self._page.text, name.end, name.end + _MAX_SOURCE_LENGTH
            )
        )

    def checked(self, name: Name, usual_kind: str = "") -> Name:
        """Without its link, if that leads to something else: a part of a page, or a member's band."""
        page, link = self._page, name.link
        if link == NO_LINK:
            return name
        if (
            page.link_fragment[link]
            or page.link_page[link] in (Missing.LOOP, Missing.OTHER_NAMESPACE)
            or page.link_page[link] == page.id
            or self._is_shared(name, page.link_resolved[link])
            or (usual_kind and self._kind(link) not in ("", usual_kind))
            or (name.shape is LINK and not name.text.isupper() and not shares_a_word(name.text, page.link_target[link]))
        ):
            return name._replace(link=NO_LINK)
        return name

    def _is_shared(self, name: Name, target: str) -> bool:
        """Whether the article is about it and another, as "Castor and Pollux" is."""
        if len(target) <= len(name.text) + _MIN_OTHER_NAME_LENGTH or " " in name.text:
            return False
        return not self._vocabulary.conjunctions.isdisjoint(target.split("_")[1:2]) and target.count("_") == 2

    def _kind(self, link: int) -> str:
        page_id = self._page.link_page[link]
        classes = self._classes(page_id) if page_id >= 0 else ()
        return classes[-1] if classes else ""

    def _usual_kind(self, names: Sequence[Name | None]) -> str:
        """The kind of page that nearly all of them link to, of those that the dump knows."""
        pages = self._page.link_page
        known = [name.link for name in names if name and name.link != NO_LINK and pages[name.link] >= 0]
        kinds = list(filter(None, map(self._kind, known)))
        if len(kinds) < _MIN_KNOWN_LINKS:
            return ""
        ((kind, count),) = Counter(kinds).most_common(1)
        return kind if _share(count, kinds) >= _SAME_KIND_SHARE else ""

    def _score(self, names: list[Name]) -> float:
        """How well a position does as the one that names the things: it holds names, and each is another."""
        texts = [name.text for name in names if name.shape >= WORDS]
        distinct = _share(len(set(texts)), texts)
        if distinct < _MIN_DISTINCT_SHARE and not all(name.shape >= ITALICS for name in names):
            return 0
        weight = sum([_WEIGHTS[name.shape] * (_RUNS_ON_WEIGHT if name.next_word else 1) for name in names])
        return _share(weight, names) * (1 + distinct) / 2

    def _are_sources(self, items: list[Item]) -> bool:
        if not items:
            return False
        page, sample = self._page, items[:: 1 + len(items) // _SAMPLE_ROWS]
        count = 0
        for item in sample:
            start, end = item.span
            external = bisect_left(page.external_start, start)
            count += (
                bisect_left(page.citation_at, start) < bisect_left(page.citation_at, end + 1)
                or (
                    external < len(page.external_start)
                    and 2 * (min(page.external_end[external], end) - page.external_start[external]) > end - start
                )
                or bool(_SOURCE.search(item.text, 0, _MAX_SOURCE_LENGTH))
                or (
                    (title := self._after_author(item)) is not None
                    and bool(_IMPRINT.search(page.text, title.end, min(end, title.end + _MAX_AUTHOR_LENGTH)))
                )
            )
        headings = items[0].context.headings
        return 2 * count >= len(sample) or any(self._vocabulary.sources.search(each.lower()) for each in headings)

    def _after_author(self, item: Item) -> Name | None:
        """The title in "Auguste Leloir, Homère"."""
        starts, (start, end) = self._page.italic_start, item.span
        italic = bisect_left(starts, start)
        if italic == len(starts) or not start < starts[italic] < min(end, start + _MAX_AUTHOR_LENGTH):
            return None
        if not _AUTHOR.match(self._page.text, start, starts[italic]):
            return None
        title = self.shapes.at(starts[italic], end)
        return None if _LATIN_NAME.fullmatch(title.text) else title

    def _in_bullets(self, items: list[Item]) -> Sequence[Name | None]:
        """Without the labels of values, and without plain words that may as well be a sentence."""
        names, text = self._at_best_position(items), self._page.text
        has_few = len(items) < _MIN_PLAIN_ITEMS
        return [
            None
            if not name
            or (name.shape < LINK and _VALUE.match(text, name.end, item.span[1]))
            or (name.shape is WORDS and (has_few or name.text.count(" ") >= _MAX_COMMON_WORDS or name.text[-1] == "."))
            else name
            for item, name in zip(items, names, strict=True)
        ]

    def _at_best_position(self, items: list[Item]) -> Sequence[Name | None]:
        text, at = self._page.text, self.shapes.at
        if self._after_author(items[0]) or self._after_author(items[-1]):
            titles = list(map(self._after_author, items))
            if _share(sum(map(bool, titles)), items) >= _SAME_KIND_SHARE:
                return titles
        spans = [self._after_prefix(item.span) for item in items]
        first = self._cut_at_connector([at(*span) for span in spans])
        score = self._score(first)
        if score >= _SURE_SCORE:
            return self._regular(first)
        separators = [
            _SEPARATOR.search(text, max(name.end - 1, start), end)
            for name, (start, end) in zip(first, spans, strict=True)
        ]
        if 2 * sum(map(bool, separators)) > len(items):
            second = [at(found.end() if found else end, end) for found, (_, end) in zip(separators, spans, strict=True)]
            # In "Music: X", a common noun is the field and not the thing.
            fields = sum(
                bool(found)
                and name.shape < LINK
                and (name.shape is not PROPER or " " not in name.text)
                and found[0][0] == ":"  # type: ignore[index]
                for name, found in zip(first, separators, strict=True)
            )
            if 2 * fields > len(items):
                return [
                    name if name.shape >= PROPER and not name.next_word and " " in name.text else None
                    for name in second
                ]
            if self._score(second) - (_LATER_POSITION if score else 0) > max(score, _MIN_SCORE):
                return self._regular(second)
        if score >= _MIN_SCORE:
            return self._regular(first)
        return [name if name.shape >= LINK and not name.next_word and score else None for name in first]

    def _after_prefix(self, span: Span) -> Span:
        """Past a date or a number."""
        start, end = span
        prefix = _PREFIX.match(self._page.text, start, end)
        if not prefix or prefix.end() == end:
            return span
        link = bisect_left(self._page.link_start, prefix.end()) - 1
        is_in_link = link >= 0 and self._page.link_end[link] > prefix.end()
        return span if is_in_link or self.shapes.is_italic(start) else (prefix.end(), end)

    def _cut_at_connector(self, names: list[Name]) -> list[Name]:
        """A word that follows most of the names, as "as" does in a cast list, is punctuation."""
        if not any(name.next_word or PROSE <= name.shape <= PROPER for name in names):
            return names
        plain = [_CAPITALS_THEN_WORD.match(name.text) if name.shape < LINK else None for name in names]
        words = [found[2] if found else name.next_word for name, found in zip(names, plain, strict=True)]
        connector, count = (Counter(filter(None, words)).most_common(1) or [("", 0)])[0]
        if count < 2 or 2 * count < len(names):
            return names
        text = self._page.text
        follows = [
            text[name.end : name.end + len(connector) + 3].split()[1:2] for name in names if name.next_word == connector
        ]
        if follows and not any(word[0][0].isupper() for word in follows if word):
            return names
        cut = []
        for name, found, word in zip(names, plain, words, strict=True):
            if word == connector:
                name = (
                    self.shapes.plain(name.start, name.start + found.end(1) - 1)
                    if found
                    else name._replace(next_word="")
                )
            cut.append(name)
        return cut

    def _regular(self, names: list[Name]) -> Sequence[Name | None]:
        """Those that are like their neighbours."""
        marked = _share(sum([name.shape >= LINK for name in names]), names)
        has_prose = 3 * sum([name.shape is PROSE for name in names]) > len(names)
        return [
            None
            if (name.next_word and (marked < _SAME_KIND_SHARE or len(names) < 2)) or (name.shape is WORDS and has_prose)
            else name
            for name in names
        ]

    def _in_rows(self, run: Run) -> Sequence[Name | None]:
        rows, at = [item.row for item in run.items if item.row], self.shapes.at
        middle = max(0, (len(rows) - _SAMPLE_ROWS) // 2)
        sample = rows[middle : middle + _SAMPLE_ROWS]
        columns = [[at(*row[column]) for row in sample] for column in range(min(len(rows[0]), _MAX_COLUMNS))]
        figures = [2 * sum([name.shape is NUMBER for name in names]) > len(names) for names in columns]
        best, best_score, penalty = -1, _MIN_SCORE, 0.0
        for column, names in enumerate(columns):
            score = 0 if figures[column] else self._score(names)
            if score < _MIN_SCORE:
                continue
            score += _TITLE_BONUS * _share(sum([name.shape >= ITALICS for name in names]), names) - penalty
            score += _ROW_HEADER_BONUS * (column == run.row_header) + _SAME_KIND_BONUS * bool(self._usual_kind(names))
            if score >= best_score:
                best, best_score = column, score
            penalty += _LATER_COLUMN
        if best < 0 or self._are_statistics(columns, figures, best):
            return []
        names = columns[best] if len(sample) == len(rows) else [at(*row[best]) for row in rows]
        # A cell that runs on into the next is a total or a note.
        return [
            None if row[best] in row[best + 1 : best + 2] and name.link == NO_LINK else name
            for name, row in zip(names, rows, strict=True)
        ]

    def _are_statistics(self, columns: list[list[Name]], figures: list[bool], best: int) -> bool:
        """Figures beside plain labels, a career season by season, or the results of matches."""
        names = columns[best]
        others = [n for n, each in enumerate(columns) if n != best and any(name.shape is not EMPTY for name in each)]
        is_marked = 3 * sum([name.shape >= LINK for name in names]) > len(names)
        is_named = 2 * sum([name.shape is PROPER and " " in name.text for name in names]) > len(names)
        if others and all(figures[n] for n in others) and not is_marked and not is_named:
            return True
        if 2 * sum([name.shape >= ITALICS for name in names]) > len(names):
            return False
        has_figures = 2 * sum(figures[n] for n in others) >= max(len(others), 1)
        if has_figures and 2 * sum([name.shape <= WORDS for name in names]) > len(names):
            return True
        # A work's places in the charts, and its releases country by country, are about the work.
        if self._is_of_a_work and (
            (others and all(figures[n] for n in others))
            or 3 * sum([name.text in self._countries for name in names]) > len(names)
        ):
            return True

        def holds(pattern: Callable[[str], object], column: int) -> bool:
            return 2 * sum([bool(pattern(name.text)) for name in columns[column]]) > len(names)

        if best and holds(_SEASON.match, 0) and sum(figures[best:]) >= _MIN_FIGURE_COLUMNS:
            return True
        scores = [n for n in others if holds(_SCORE.search, n)]
        return bool(scores) and sum(figures[best:]) - len(scores) < _MIN_FIGURE_COLUMNS
