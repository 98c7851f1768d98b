"""What a stretch of an item looks like, from its links, its italics, its capitals and its punctuation alone."""

import re
from bisect import bisect_left

from wikimill.datasets.lists.items import NO_LINK, Name, Shape
from wikimill.datasets.lists.numbers import YEAR
from wikimill.model.page import Page

EMPTY, NUMBER, PROSE, WORDS, PROPER, LINK, ITALICS, QUOTES = Shape
CAPITAL = r"[^\W\d_a-zа-яà-ÿ]"  # or a letter of a script without capitals
_NOTHING = Name(EMPTY, "", 0, 0)
_ORNAMENTS = re.compile(r"[^\w\"“«„'‘(¿¡]*")
# It opens with one set of characters, so that a search skips quickly to them.
_BREAK = re.compile(
    r"""[\s(\[—（，：…,;:.–-] (?:
        (?<=[\n(\[—（，：…])
        | (?<=[,;:]) (?!\S) (?!\ [JS]r\b)
        | (?<=\s) [-–−=/|•·] | (?<=[-–]) \s
        | (?<=\.) \.\. | (?<=[^\W\dA-ZА-Я]{4}\.) (?!\S)  # an ellipsis, or a full stop after a whole word
    )""",
    re.VERBOSE,
)
_QUOTED = re.compile(r"[\"“„]\s?([^\"“”\n]+?)\s?[\"”“]|«\s?([^«»\n]+?)\s?»")
# Figures with at most one word, as a unit, a month or an ordinal's ending, and dates with the month first.
_NUMBER = re.compile(
    rf"(?!\(\d+\) \w)[\W\d]*\d[\W\d]*+(?:[^\W\d]{{1,3}}\b[\W\d]*+)?(?:[^\W\d]+[\W\d]*+)?(?:[^\W\dA-ZА-Я]{{1,4}}\.?)?"
    rf"|[^\W\d]+\.? (?:\d\d?\w{{0,2}}(?:[-–]\d\d?)?,? )?{YEAR}\b.{{0,25}}|[^\W\d]{{1,2}}\W?\d[\W\d]*"
)
_LETTERS_AFTER_A_NAME = re.compile(r"[A-Z]{2,5}(?: [A-Z]{2,5})*")
_GIVEN_NAMES = re.compile(r",(?: [^\W\d_a-zа-я][\w.'’-]*){1,3}(?=$| [(—–-])")  # after a surname
_DESCRIBED_IN = re.compile(rf", {YEAR}\b")  # after a taxon and its author
_FIGURE = re.compile(r"\d[\d.,:%–-]*")  # most cells, which need no closer look
_YEARS_AFTER = re.compile(rf" {YEAR}[-–—]{YEAR}$")
_PLACING = re.compile(r"\d+[a-z]{1,3} [a-z]{2,3} ")  # "3rd in the race"
_LETTER = re.compile(r"[^\W\d_]")
_DIGIT = re.compile(r"\d")
_LONG_WORD = re.compile(r"(?<![\w'’-])[^\W\d_]{4}")
_EDGES = " \xa0\n*†‡,;:"
_MAX_NAME_LENGTH = 120
_MAX_READ_LENGTH = 2 * _MAX_NAME_LENGTH
_MAX_PROPER_WORDS, _MAX_WORDS = 9, 6
_MAX_ARTICLE_LENGTH = 3
_MAX_RANK_WORDS = 3  # before a linked name, as "Major General Sir"


def _is_proper(words: list[str]) -> bool:
    """Short words may be small, as "of" and "van" are."""
    return not [word for word in words if len(word) > 3 and word.islower() and word[0].islower()]


class Shapes:
    def __init__(self, page: Page, dates: re.Pattern[str]) -> None:
        self._text, self._starts, self._ends = page.text, page.link_start, page.link_end
        self._italics = dict(zip(page.italic_start, page.italic_end, strict=True))
        self._dates = dates

    def is_italic(self, start: int) -> bool:
        return start in self._italics

    def _is_number(self, text: str) -> bool:
        return bool(_DIGIT.search(text) and (_NUMBER.fullmatch(text) or self._dates.match(text.lower())))

    def at(self, start: int, end: int) -> Name:
        """What text[start:end] begins with."""
        text = self._text
        if start >= end:
            return _NOTHING
        if text[start] <= "9" and _FIGURE.fullmatch(text, start, end) and start not in self._italics:
            return Name(NUMBER, text[start:end], start, end)
        if end - start > _MAX_READ_LENGTH:
            end = start + _MAX_READ_LENGTH
        if not text[start].isalnum() and start not in self._italics:
            start = _ORNAMENTS.match(text, start, end).end()  # type: ignore[union-attr]
            if start == end:
                return _NOTHING
            if (quoted := _QUOTED.match(text, start, end)) and quoted.lastindex:
                return self._marked(QUOTES, *quoted.span(quoted.lastindex), quoted.end(), end)
        first = bisect_left(self._starts, start)
        link_start = self._starts[first] if first < len(self._starts) else end
        if italic_end := self._italics.get(start):
            if link_start == start and (self._ends[first] > italic_end or text.startswith(" (", self._ends[first])):
                italic_end = self._ends[first]
            return self._marked(ITALICS, start, min(italic_end, end), min(italic_end, end), end)
        if link_start == start and self._ends[first] >= end:
            name = text[start:end]
            return Name(NUMBER if self._is_number(name) or len(name) < 2 else LINK, name, start, end, first)
        stop = _BREAK.search(text, self._ends[first] if link_start == start else start + 1, end)
        head_end = stop.start() if stop else end
        if link_start < head_end and (linked := self._linked(start, head_end, first)):
            return linked
        if stop and stop[0] == "," and text.find(" ", start, head_end) < 0:
            given = _GIVEN_NAMES.match(text, head_end, end)
            head_end = given.end() if given else head_end
        return self.plain(start, head_end)

    def plain(self, start: int, end: int) -> Name:
        name = self._text[start:end].rstrip(_EDGES)
        if name[-1:].isdigit() and (years := _YEARS_AFTER.search(name)):
            name, end = name[: years.start()], start + years.start()
        if len(name) < 2 or not (name[0].isalpha() or _LETTER.search(name)) or self._is_number(name):
            return Name(NUMBER if name else EMPTY, name, start, end)
        words = name.split()
        if (
            name[0].islower()
            or name[0] == "("
            or len(name) > _MAX_NAME_LENGTH
            or (name[0] <= "9" and _PLACING.match(name))
        ):
            shape = PROSE
        elif len(words) <= _MAX_PROPER_WORDS and _is_proper(words):
            shape = PROPER
        else:
            shape = WORDS if len(words) <= _MAX_WORDS else PROSE
        return Name(shape, name, start, end)

    def _marked(self, shape: Shape, start: int, end: int, after: int, limit: int) -> Name:
        text = self._text
        name = text[start:end].partition("\n")[0].strip(_EDGES)
        if name.endswith(")") and "(" not in name:
            name = name[:-1]
        if not name or len(name) > _MAX_NAME_LENGTH:
            return Name(PROSE, name, start, end)
        link = bisect_left(self._starts, start)
        is_linked = link < len(self._starts) and self._starts[link] == start and self._ends[link] >= start + len(name)
        if not is_linked and not _LETTER.search(name):
            shape = NUMBER
        next_word = "" if after >= limit or _BREAK.match(text, after, limit) else self._small_word(after, limit)
        return Name(shape, name, start, after, link if is_linked else NO_LINK, next_word)

    def _small_word(self, start: int, end: int) -> str:
        words = self._text[start:end].split(None, 1)
        return words[0] if words and words[0].lstrip("'’")[:1].islower() else ""

    def _linked(self, start: int, end: int, link: int) -> Name | None:
        """The link that is the name, perhaps after a rank or a flag's country. None if it is only a part of it."""
        text, starts, ends = self._text, self._starts, self._ends
        if starts[link] > start:
            before = text[start : starts[link]].split()
            label = text[starts[link] : ends[link]].split()
            is_article = len(before) == 1 and len(before[0]) <= _MAX_ARTICLE_LENGTH
            if is_article and len(label) > 1 and ends[link] + 1 >= end:
                pass  # "le [[couvent des Carmes]]"
            elif len(before) > _MAX_RANK_WORDS or any(word[0].islower() for word in before):
                return None
            elif not is_article and not _is_proper(label):
                return None  # "Tredegar [[comprehensive school]]"
            if " " not in text[starts[link] : ends[link]] and _LONG_WORD.search(text, start, starts[link]):
                return None  # "Radio [[Paris]]"
        while link + 1 < len(starts) and starts[link + 1] < end and text[ends[link] : starts[link + 1]].isspace():
            if _LETTERS_AFTER_A_NAME.fullmatch(text, starts[link + 1], ends[link + 1]):
                end = ends[link]
            else:
                link += 1
        name, next_word = text[starts[link] : ends[link]], ""
        is_apart = ends[link] + 1 in self._italics or (ends[link] < end and _DESCRIBED_IN.match(text, end))
        if ends[link] < end and not is_apart and _LETTER.search(text, ends[link], end):
            next_word = self._small_word(ends[link], end)
            if not next_word and not _LETTERS_AFTER_A_NAME.fullmatch(text, ends[link] + 1, end):
                return None  # "[[Boston]] Public Library"
            if text[ends[link] : end].strip(" .") == next_word:
                return None  # "[[Karlovac]] corps"
        shape = NUMBER if self._is_number(name) or len(name) < 2 else LINK
        return Name(shape, name, starts[link], ends[link], link, next_word)
