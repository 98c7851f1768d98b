"""Find the position at which a list's bullets name their things.

The candidates are the start of each bullet, past any date, and the place after its first colon or dash. The one at
which more bullets have distinct names wins for the whole list.
"""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence

from wikimill.datasets.lists.items import NO_LINK, HostPage, ListItem, Name, Span, first_in
from wikimill.datasets.lists.shapes import CAPITAL, LINK, MIN_SCORE, PROPER, PROSE, name_at, naming_score
from wikimill.datasets.lists.years import YEAR

_DATE_WORD = r"(?:[^\W\d]{1,10}\.?\s)"
_DATE_OR_NUMBER = re.compile(
    rf"\(?{_DATE_WORD}?(?:\d\d?\w{{0,2}},?\s{_DATE_WORD}?)?{YEAR}s?(?:\s?[-–—/,]\s?\d+|[-–][^\W\dA-ZА-Я]+)*+"
    r"(?:\s[^\W\dA-ZА-Я]{1,4}\.?)?\)?\s?[-–—:.,]+\s*"
    rf"|\(?{YEAR}(?:\s?[-–—/]\s?\d+)*+\)?\s+(?![^\W\dA-ZА-Я])|(?:#?\d{{1,3}}\s?[.):–-]|[A-D]\d\.)\s+"
)
_SEPARATOR = re.compile(r":\s|\s[-–—]\s|\.\.\.+\s?")
_CAPITALS_THEN_WORD = re.compile(r"((?:[^\W\d_a-zа-я][\w.'’-]*\s){2,4})([a-zа-я]{1,8})\s")
_AUTHOR = re.compile(rf"{CAPITAL}[\w.'’-]*(?: [\w.'’-]+){{1,6}}(?:, [^,\n]{{1,30}})?[,.:] [«\"“]?\s?$")
_LATIN_NAME = re.compile(r"[A-Z][a-z]{3,}(?: [a-z]{3,}){1,2}")  # It follows the common name of a species.
_MAX_AUTHOR_LENGTH = 80
_MOST = 0.75  # What this share of a list has in common is its rule.
_MIN_DISTINCT_SHARE = 0.35
_SURE_SCORE = 0.8  # With this score at the first position, the second is not tried.
_SECOND_POSITION_PENALTY = 0.3


def bullet_names(host: HostPage, items: list[ListItem]) -> Sequence[Name | None]:
    if _title_after_author(host, items[0]) or _title_after_author(host, items[-1]):
        titles = [_title_after_author(host, item) for item in items]
        if sum(map(bool, titles)) >= _MOST * len(items):
            return titles
    spans = [_after_date(host, item.span) for item in items]
    first = _cut_at_connector(host, [name_at(host, *span) for span in spans])
    score = naming_score(first, _MIN_DISTINCT_SHARE)
    if score >= _SURE_SCORE:
        return _like_the_others(first)
    pairs = list(zip(first, spans, strict=True))
    separators = [_SEPARATOR.search(host.text, max(name.end - 1, start), end) for name, (start, end) in pairs]
    if 2 * sum(map(bool, separators)) > len(items):
        ends = (end for _, end in spans)
        second = [
            name_at(host, found.end() if found else end, end) for found, end in zip(separators, ends, strict=True)
        ]
        # In "Music: Ann Lee", the first word is a field and not the thing.
        fields = sum(
            name.shape < LINK and not _is_full_name(name) and (found[0][0] == ":" or _is_full_name(value))
            for name, found, value in zip(first, separators, second, strict=True)
            if found
        )
        if 2 * fields > len(items):
            return [name if _is_full_name(name) else None for name in second]
        penalty = _SECOND_POSITION_PENALTY if score else 0
        if naming_score(second, _MIN_DISTINCT_SHARE) - penalty > max(score, MIN_SCORE):
            return _like_the_others(second)
    if score >= MIN_SCORE:
        return _like_the_others(first)
    return [name if score and name.shape >= LINK and not name.next_word else None for name in first]


def _title_after_author(host: HostPage, item: ListItem) -> Name | None:
    """Return the italic title of an item such as "Auguste Leloir, Homère"."""
    starts, (start, end) = host.page.italic_start, item.span
    italic = first_in(starts, start, min(end, start + _MAX_AUTHOR_LENGTH))
    if italic == NO_LINK or not _AUTHOR.match(host.text, start, starts[italic]):
        return None
    title = name_at(host, starts[italic], end)
    return None if _LATIN_NAME.fullmatch(title.text) else title


def _is_full_name(name: Name) -> bool:
    return name.shape >= PROPER and not name.next_word and " " in name.text


def _after_date(host: HostPage, span: Span) -> Span:
    """Leave out the date or the number that opens a bullet, unless it is part of a link or a title."""
    prefix = _DATE_OR_NUMBER.match(host.text, *span)
    if not prefix or span[0] in host.italic_ends:
        return span
    link = bisect_left(host.page.link_start, prefix.end()) - 1
    return span if link >= 0 and host.page.link_end[link] > prefix.end() else (prefix.end(), span[1])


def _cut_at_connector(host: HostPage, names: list[Name]) -> list[Name]:
    """Treat a word that follows most of the names as punctuation, as "as" is in a cast list."""
    if not any(name.next_word or PROSE <= name.shape <= PROPER for name in names):
        return names
    plain = [_CAPITALS_THEN_WORD.match(name.text) if name.shape < LINK else None for name in names]
    words = [found[2] if found else name.next_word for name, found in zip(names, plain, strict=True)]
    connector, count = max(Counter(filter(None, words)).items(), key=lambda each: each[1], default=("", 0))
    if count < 2 or 2 * count < len(names):
        return names
    afters = [name.end + len(connector) + 2 for name in names if name.next_word == connector]
    follows = [host.text[at : at + 1] for at in afters]
    if follows and not any(map(str.isupper, follows)):
        return names
    cut = list(names)
    for number, (name, found, word) in enumerate(zip(names, plain, words, strict=True)):
        if word == connector:
            cut[number] = name._replace(next_word="")
            if found:
                cut[number] = name_at(host, name.start, name.start + found.end(1) - 1)
    return cut


def _like_the_others(names: list[Name]) -> Sequence[Name | None]:
    """Keep a name that a sentence runs on from only if most of the list is linked or marked too."""
    if len(names) > 1 and sum([name.shape >= LINK for name in names]) >= _MOST * len(names):
        return names
    return [None if name.next_word else name for name in names]
