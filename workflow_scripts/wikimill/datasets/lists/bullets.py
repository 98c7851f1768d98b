"""Find the position in a list's bullets at which they name their things."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence

from wikimill.datasets.lists.items import Item, Name, Span
from wikimill.datasets.lists.numbers import YEAR
from wikimill.datasets.lists.regularity import MIN_SCORE, MOST, naming_score, share
from wikimill.datasets.lists.shapes import CAPITAL, ITALICS, LINK, PROPER, PROSE, QUOTES, WORDS, Shapes
from wikimill.datasets.lists.sources import Sources
from wikimill.model.page import Page

_SURE_SCORE = 0.8  # above which later positions in a bullet are not tried
_DATE_WORD = r"(?:[^\W\d]{1,10}\.?\s)"
_PREFIX = re.compile(
    rf"\(?{_DATE_WORD}?(?:\d\d?\w{{0,2}},?\s{_DATE_WORD}?)?{YEAR}s?(?:\s?[-–—/,]\s?\d+|[-–][^\W\dA-ZА-Я]+)*+"
    r"(?:\s[^\W\dA-ZА-Я]{1,4}\.?)?\)?\s?[-–—:.,]+\s*"
    rf"|\(?{YEAR}(?:\s?[-–—/]\s?\d+)*+\)?\s+(?![^\W\dA-ZА-Я])|(?:#?\d{{1,3}}\s?[.):–-]|[A-D]\d\.)\s+"
)
_SEPARATOR = re.compile(r":\s|\s[-–—]\s|\.\.\.+\s?")
_CAPITALS_THEN_WORD = re.compile(r"((?:[^\W\d_a-zа-я][\w.'’-]*\s){2,4})([a-zа-я]{1,8})\s")
# After a label: a figure that is no year, as in "Range: 465 km".
_VALUE = re.compile(
    rf"(?: \([^()]*\))?(?:, \w{{1,4}})?(?:\s?[:=]\s?|\s[-–—]\s)(?:[~≈<>]?\s?(?!{YEAR}\b|\d\d?:\d\d)\d|$)"
)
_NOTHING_MORE = re.compile(rf"(?: ?\([^()]*\)| [-–—] {YEAR})?\W*")
_MATCH = re.compile(rf"[^\d(,:;]{{4,40}}+(?<= )\d\d?[-–]\d\d? «?{CAPITAL}")  # "Alder 2–0 Weir"
_CLAUSE = re.compile(r"(?: [^\s,;:(]+){7}")  # of a sentence that only begins with a name
_HOLDS_A_NAME = re.compile(rf"[ '’]{CAPITAL}[^\W\d]|^\d+-?[^\W\d]{{1,3}} ")  # or begins with an ordinal
_SMALL_NAME = re.compile(rf"(?:[^\W\d]+[ '’]){{1,4}}{CAPITAL}[\w-]+")  # "order of the Elephant"
_ORDINAL = re.compile(r"\d+(?:-[^\W\d]{1,2}|e|er|re|st|nd|rd|th) [^\W\d]{5}")  # "8th battalion"
_THEN_GLOSS = re.compile(r"(?: ?\([^()]*\))? — [^\W\d]")
_DATED = re.compile(YEAR)
_MIN_PLAIN_ITEMS = 3  # for a few words with no capitals and no mark to be a name
_MAX_COMMON_WORDS, _MAX_UNIT_WORDS = 4, 9
_LATER_POSITION = 0.3  # what the position after a separator loses to the first


def _is_full_name(name: Name) -> bool:
    return name.shape >= PROPER and not name.next_word and " " in name.text


def _stands_out(name: Name) -> bool:
    """Whether it is a name even among items that have none."""
    return name.shape >= LINK and not name.next_word


class Bullets:
    def __init__(self, page: Page, shapes: Shapes, sources: Sources) -> None:
        self._page, self._shapes, self._sources = page, shapes, sources

    def names(self, items: list[Item]) -> Sequence[Name | None]:
        """Without the labels of values, and without plain words that may as well be a sentence."""
        names, text = self._at_best_position(items), self._page.text
        shapes = [name.shape for name in names if name]
        titles = shapes.count(ITALICS) + shapes.count(QUOTES)
        is_marked, has_titles = 2 * (titles + shapes.count(LINK)) > len(items), 2 * titles >= len(items)

        def is_name(name: Name, end: int) -> bool:
            if name.shape < WORDS:
                return False
            if name.shape >= LINK and name.end == end:
                return True
            if _MATCH.match(text, name.start, end) or (name.next_word and _CLAUSE.match(text, name.end, end)):
                return False
            if name.shape is WORDS and not _ORDINAL.match(name.text):
                if has_titles:
                    return False
                is_bare = (
                    _NOTHING_MORE.fullmatch(text, name.end, end) or _THEN_GLOSS.match(text, name.end, end)
                ) and name.text[-1] != "."
                is_dated = _DATED.search(text, name.end, end)
                is_common = (is_dated or len(items) >= _MIN_PLAIN_ITEMS) and name.text.count(" ") < _MAX_COMMON_WORDS
                if not is_marked and not (is_bare and (is_common or _HOLDS_A_NAME.search(name.text))):
                    return False
            is_label = name.shape < LINK and " " not in name.text and len(items) < _MIN_PLAIN_ITEMS
            if (is_label or name.text[:1].islower()) and text.startswith((":", " :", "\xa0:"), name.end):
                return False
            return name.shape >= LINK or not _VALUE.match(text, name.end, end)

        return [name if name and is_name(name, item.span[1]) else None for item, name in zip(items, names, strict=True)]

    def _at_best_position(self, items: list[Item]) -> Sequence[Name | None]:
        text, at = self._page.text, self._shapes.at
        if self._sources.after_author(items[0]) or self._sources.after_author(items[-1]):
            titles = list(map(self._sources.after_author, items))
            if share(sum(map(bool, titles)), items) >= MOST:
                return titles
        spans = [self._after_prefix(item.span) for item in items]
        first = self._cut_at_connector(
            [self._bare(name, end) if (name := at(start, end)).shape is PROSE else name for start, end in spans]
        )
        score = naming_score(first)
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
                name.shape < LINK
                and (name.shape is not PROPER or " " not in name.text)
                and (found[0][0] == ":" or _is_full_name(value))
                for name, found, value in zip(first, separators, second, strict=True)
                if found
            )
            if 2 * fields > len(items) and len({name.text for name in first}) == 1:  # "Genus: X" throughout
                return self._regular(second)
            if 2 * fields > len(items):
                return [name if _is_full_name(name) else None for name in second]
            if naming_score(second) - (_LATER_POSITION if score else 0) > max(score, MIN_SCORE):
                return self._regular(second)
        if score >= MIN_SCORE:
            return self._regular(first)
        return [name if score and _stands_out(name) else None for name in first]

    def _bare(self, name: Name, end: int) -> Name:
        """A few words that end in a name and stand alone are one, even where a list begins its items in lower case."""
        if _SMALL_NAME.fullmatch(name.text) and _NOTHING_MORE.fullmatch(self._page.text, name.end, end):
            return name._replace(shape=WORDS)
        if _ORDINAL.match(name.text) and name.text.count(" ") < _MAX_UNIT_WORDS:
            return name._replace(shape=WORDS)
        return name

    def _after_prefix(self, span: Span) -> Span:
        """Past a date or a number."""
        start, end = span
        prefix = _PREFIX.match(self._page.text, start, end)
        if not prefix or prefix.end() == end:
            return span
        link = bisect_left(self._page.link_start, prefix.end()) - 1
        is_in_link = link >= 0 and self._page.link_end[link] > prefix.end()
        return span if is_in_link or self._shapes.is_italic(start) else (prefix.end(), end)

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
                    self._shapes.plain(name.start, name.start + found.end(1) - 1)
                    if found
                    else name._replace(next_word="")
                )
            cut.append(name)
        return cut

    def _regular(self, names: list[Name]) -> Sequence[Name | None]:
        """Those that are like their neighbours."""
        marked = share(sum([name.shape >= LINK for name in names]), names)
        has_prose = 3 * sum([name.shape is PROSE for name in names]) > len(names)
        return [
            None
            if (name.next_word and (marked < MOST or len(names) < 2))
            or (name.shape is WORDS and has_prose and not _HOLDS_A_NAME.search(name.text))
            else name
            for name in names
        ]
