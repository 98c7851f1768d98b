"""Find the name that a stretch of an item begins with, from its links, italics, capitals and punctuation alone."""

import re
from bisect import bisect_left

from wikimill.datasets.lists.items import NO_LINK, HostPage, Name, Shape
from wikimill.datasets.lists.names import shares_a_word
from wikimill.datasets.lists.vocabulary import LETTER
from wikimill.datasets.lists.years import YEAR
from wikimill.readers.titles import Missing

EMPTY, NUMBER, PROSE, WORDS, PROPER, LINK, ITALICS, QUOTES = Shape
CAPITAL = r"[^\W\d_a-zа-яà-ÿ]"  # It also matches any letter of a script that has no capitals.
MIN_SCORE = 0.42  # A position whose `naming_score` is lower names nothing.
_NOTHING = Name(EMPTY, "", 0, 0)
_ORNAMENTS = re.compile(r"[^\w\"“«„'‘(¿¡]*")
# This punctuation ends a name. The pattern opens with one set of characters, so that a search skips quickly to them.
_BREAK = re.compile(
    r"""[\s(\[—（，：…,;:.–-] (?:
        (?<=[\n(\[—（，：…])
        | (?<=[,;:]) (?!\S) (?!\ [JS]r\b)
        | (?<=\s) [-–−=/|•·] | (?<=[-–]) \s
        | (?<=\.) \.\. | (?<=[^\W\dA-ZА-Я]{4}\.) (?!\S)  # A full stop counts only after a whole word.
    )""",
    re.VERBOSE,
)
_QUOTED = re.compile(r"[\"“„]\s?([^\"“”\n]+?)\s?[\"”“]|«\s?([^«»\n]+?)\s?»")
# A number may have one word, such as a unit or a month, and a date may begin with its month.
_NUMBER = re.compile(
    rf"(?!\(\d+\) \w)[\W\d]*\d[\W\d]*+(?:[^\W\d]{{1,3}}\b[\W\d]*+)?(?:[^\W\d]+[\W\d]*+)?(?:[^\W\dA-ZА-Я]{{1,4}}\.?)?"
    rf"|[^\W\d]+\.? (?:\d\d?\w{{0,2}}(?:[-–]\d\d?)?,? )?{YEAR}\b.{{0,25}}|[^\W\d]{{1,2}}\W?\d[\W\d]*"
)
_FIGURE = re.compile(r"\d[\d.,:%–-]*")  # Most cells are such figures, and need no closer look.
_HONOURS = re.compile(r"[A-Z]{2,5}(?: [A-Z]{2,5})*")
_GIVEN_NAMES = re.compile(r",(?: [^\W\d_a-zа-я][\w.'’-]*){1,3}(?=$| [(—–-])")
_YEARS_AFTER = re.compile(rf" {YEAR}[-–—]{YEAR}$")
_DIGIT = re.compile(r"\d")
_LONG_WORD = re.compile(r"(?<![\w'’-])[^\W\d_]{4}")
_FURTHER_WORD = re.compile(r" [^\W\d][^\W\dA-ZА-Я]{3}")
_EDGES = " \xa0\n*†‡,;:"
_MAX_NAME_LENGTH, _MAX_READ_LENGTH = 120, 240
_MAX_PROPER_WORDS, _MAX_WORDS, _MAX_RANK_WORDS = 9, 6, 3
_MAX_SMALL_WORD_LENGTH = 3  # Words such as "of" and "van" may be in lower case within a proper name.
_WEIGHTS = (0, 0, 0, 0.5, 0.75, 1, 1, 1)  # They say how surely each `Shape` is a name.
_RUNS_ON_WEIGHT = 0.6


def name_at(host: HostPage, start: int, end: int) -> Name:
    """Return what text[start:end] begins with."""
    if start >= end:
        return _NOTHING
    text, italics, starts, ends = host.text, host.italic_ends, host.page.link_start, host.page.link_end
    if text[start] <= "9" and _FIGURE.fullmatch(text, start, end) and start not in italics:
        return Name(NUMBER, text[start:end], start, end)
    if end - start > _MAX_READ_LENGTH:
        end = start + _MAX_READ_LENGTH
    if not text[start].isalnum() and start not in italics:
        start = _ORNAMENTS.match(text, start, end).end()  # type: ignore[union-attr]
        if start == end:
            return _NOTHING
        if (quoted := _QUOTED.match(text, start, end)) and quoted.lastindex:
            return _marked_name(host, QUOTES, *quoted.span(quoted.lastindex), quoted.end(), end)
    link = bisect_left(starts, start)
    link_start = starts[link] if link < len(starts) else end
    if italic_end := italics.get(start):
        if link_start == start and (ends[link] > italic_end or text.startswith(" (", ends[link])):
            italic_end = ends[link]
        return _marked_name(host, ITALICS, start, min(italic_end, end), min(italic_end, end), end)
    if link_start == start and ends[link] >= end:
        name = text[start:end]
        return Name(NUMBER if _is_number(host, name) else LINK, name, start, end, link)
    stop = _BREAK.search(text, ends[link] if link_start == start else start + 1, end)
    head_end = stop.start() if stop else end
    if link_start < head_end and (linked := _linked_name(host, start, head_end, link)):
        return linked
    if text.find(" ", start, head_end) < 0 and (given := _GIVEN_NAMES.match(text, head_end, end)):
        head_end = given.end()  # The surname comes first, as in "Lee, Ann".
    return plain_name(host, start, head_end)


def plain_name(host: HostPage, start: int, end: int) -> Name:
    name = host.text[start:end].rstrip(_EDGES)
    if name[-1:].isdigit() and (years := _YEARS_AFTER.search(name)):
        name, end = name[: years.start()], start + years.start()
    if _is_number(host, name) or not (name[0].isalpha() or LETTER.search(name)):
        return Name(NUMBER if name else EMPTY, name, start, end)
    words = name.split()
    if name[0].islower() or name[0] == "(" or len(name) > _MAX_NAME_LENGTH:
        return Name(PROSE, name, start, end)
    if len(words) <= _MAX_PROPER_WORDS and _is_proper(words):
        return Name(PROPER, name, start, end)
    return Name(WORDS if len(words) <= _MAX_WORDS else PROSE, name, start, end)


def _is_proper(words: list[str]) -> bool:
    return not [word for word in words if len(word) > _MAX_SMALL_WORD_LENGTH and word.islower() and word[0].islower()]


def _is_number(host: HostPage, text: str) -> bool:
    return len(text) < 2 or bool(
        _DIGIT.search(text) and (_NUMBER.fullmatch(text) or host.words.date.match(text.lower()))
    )


def _marked_name(host: HostPage, shape: Shape, start: int, end: int, after: int, limit: int) -> Name:
    text, starts = host.text, host.page.link_start
    name = text[start:end].partition("\n")[0].strip(_EDGES)
    if not name or len(name) > _MAX_NAME_LENGTH:
        return Name(PROSE, name, start, end)
    link = bisect_left(starts, start)
    if link == len(starts) or starts[link] != start or host.page.link_end[link] < start + len(name):
        link, shape = NO_LINK, shape if LETTER.search(name) else NUMBER
    return Name(shape, name, start, after, link, _small_word(text[after:limit]))


def _small_word(text: str) -> str:
    """Return the first word of the text if it is in lower case."""
    words = text.split(None, 1)
    return words[0] if words and text[0] != "\n" and words[0].lstrip("'’")[:1].islower() else ""


def _linked_name(host: HostPage, start: int, end: int, link: int) -> Name | None:
    """Return the link that is the name, perhaps after a rank or a country, and None if it is only part of the name."""
    text, starts, ends = host.text, host.page.link_start, host.page.link_end
    if starts[link] > start:
        before, label = text[start : starts[link]].split(), text[starts[link] : ends[link]].split()
        follows_article = len(before) == 1 and len(before[0]) <= _MAX_SMALL_WORD_LENGTH
        follows_rank = len(before) <= _MAX_RANK_WORDS and not any(word[0].islower() for word in before)
        if not (follows_article and len(label) > 1 and ends[link] + 1 >= end) and not (
            follows_rank and (follows_article or _is_proper(label))
        ):
            return None
        if len(label) == 1 and _LONG_WORD.search(text, start, starts[link]):
            return None  # "Radio [[Paris]]" is not Paris.
    while link + 1 < len(starts) and starts[link + 1] < end and text[ends[link] : starts[link + 1]].isspace():
        if _HONOURS.fullmatch(text, starts[link + 1], ends[link + 1]):
            end = ends[link]
        else:
            link += 1  # A linked rank or country comes before the name.
    name, next_word = text[starts[link] : ends[link]], ""
    if ends[link] < end and ends[link] + 1 not in host.italic_ends and LETTER.search(text, ends[link], end):
        next_word = _small_word(text[ends[link] : end])
        if not _HONOURS.fullmatch(text, ends[link] + 1, end) and next_word in ("", text[ends[link] : end].strip(" .")):
            return None  # "[[Boston]] Public Library" is not Boston.
    return Name(NUMBER if _is_number(host, name) else LINK, name, starts[link], ends[link], link, next_word)


def naming_score(names: list[Name], least_distinct: float) -> float:
    """Return how well a position names the things of its list: it holds names, and they differ from each other."""
    texts = [name.text for name in names if name.shape >= WORDS]
    distinct = len(set(texts)) / len(texts) if texts else 0
    if distinct < least_distinct and not all(name.shape >= ITALICS for name in names):
        return 0
    weight = sum([_WEIGHTS[name.shape] * (_RUNS_ON_WEIGHT if name.next_word else 1) for name in names])
    return weight / len(names) * (1 + distinct) / 2


def with_checked_link(host: HostPage, name: Name) -> Name:
    """Drop the name's link if it leads to something else, such as a part of a page or a member's band."""
    page, link, text = host.page, name.link, name.text
    if link == NO_LINK:
        return name
    target = page.link_target[link].replace("_", " ")
    is_elsewhere = page.link_fragment[link] or page.link_page[link] in (Missing.LOOP, Missing.OTHER_NAMESPACE, page.id)
    if not is_elsewhere and text != target:
        # "Toe Blake Park" may link to Toe Blake, and "Castor" to Castor and Pollux.
        is_namesake = name.shape < ITALICS and text.startswith(target) and _FURTHER_WORD.match(text, len(target))
        is_pair = " " not in text and not host.words.conjunctions.isdisjoint(target.split()[1:2])
        is_unlike = name.shape is not ITALICS and not text.isupper() and not shares_a_word(text, target)
        is_elsewhere = bool(is_namesake or is_pair or is_unlike)
    return name._replace(link=NO_LINK) if is_elsewhere else name
