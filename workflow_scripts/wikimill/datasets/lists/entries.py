"""Find the thing that each item is about, from what the items of its list have in common. This needs no mapping."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from wikimill.datasets.lists.bullets import bullet_names
from wikimill.datasets.lists.filters import Filters
from wikimill.datasets.lists.items import NO_LINK, HostPage, ItemRun, ListItem, Name
from wikimill.datasets.lists.key_column import row_names
from wikimill.datasets.lists.shapes import CAPITAL, ITALICS, LINK, WORDS, with_checked_link
from wikimill.datasets.lists.sources import are_sources
from wikimill.datasets.lists.years import YEAR

SOURCE, NO_THING = "in a list of sources", "about no thing"
_SHORT_NAME = rf"{CAPITAL}[\w.'’-]*(?: [\w.'’-]+){{0,2}}"
_MORE_IN_BULLET = re.compile(rf" / {CAPITAL}|(?:, {_SHORT_NAME}(?=[,.]|$)){{4}}")
_MORE_IN_CELL = re.compile(rf" [/–] {CAPITAL}|(?:, {_SHORT_NAME}){{3}}")
_LATIN = re.compile("[A-Za-z]")
_VALUE = re.compile(
    rf"(?: \([^()]*\))?(?:, \w{{1,4}})?(?:\s?[:=]\s?|\s[-–—]\s)(?:[~≈<>]?\s?(?!{YEAR}\b|\d\d?:\d\d)\d|$)"
)
_NOTHING_MORE = re.compile(rf"(?: ?\([^()]*\)| [-–—] {YEAR})?\W*")
_CLAUSE = re.compile(r"(?: [^\s,;:(]+){7}")
_LAST_WORD_OF_SENTENCE = re.compile(r" [a-zа-я]+\.$")
_HOLDS_A_NAME = re.compile(rf"[ '’]{CAPITAL}[^\W\d]|^\d+-?[^\W\d]{{1,3}} ")
_MAX_READ_LENGTH, _MAX_BARE_LENGTH = 400, 60
_MIN_PLAIN_ITEMS, _MAX_COMMON_WORDS = 3, 4
_MIN_KNOWN_LINKS, _USUAL_SHARE = 3, 0.75


@dataclass
class _NamedItem:
    """The filters see each item of a list in turn through this record, with the names of all its items."""

    host: HostPage
    names: Sequence[Name | None]
    item: ListItem
    name: Name

    @cached_property
    def shapes(self) -> list[int]:
        return [name.shape for name in self.names if name]

    @cached_property
    def title_share(self) -> float:
        return sum(shape >= ITALICS for shape in self.shapes) / len(self.names)

    @cached_property
    def marked_share(self) -> float:
        return sum(shape >= LINK for shape in self.shapes) / len(self.names)


_FILTERS = Filters[_NamedItem]()


@_FILTERS.drop("a sentence")
def _is_sentence(named: _NamedItem) -> bool:
    """Tell whether a bullet is a sentence.

    It is if it opens with a month or as "In the game X" does, runs on from the name, or ends the name with a verb.
    """
    host, item, name = named.host, named.item, named.name
    if item.row:
        return False
    if name.shape < ITALICS and name.text in host.words.months and name.end < item.span[1]:
        return True
    if name.next_word and _CLAUSE.match(host.text, name.end, item.span[1]):
        return True
    if name.shape < LINK and _LAST_WORD_OF_SENTENCE.search(host.text, name.start, item.span[1]):
        return name.end + 1 >= item.span[1]
    is_opening = name.shape < LINK or (name.shape is LINK and name.start > item.span[0])
    first_word = item.text.partition(" ")[0].lower()
    return is_opening and len(item.text) > _MAX_BARE_LENGTH and bool(host.words.within.fullmatch(first_word))


@_FILTERS.drop("common words")
def _is_common_words(named: _NamedItem) -> bool:
    """Tell whether words in lower case are no name. They are one only among links, or if few and standing alone."""
    name = named.name
    if name.shape is not WORDS or named.item.row:
        return False
    is_bare = _NOTHING_MORE.fullmatch(named.host.text, name.end, named.item.span[1]) and name.text[-1] != "."
    is_short = len(named.names) >= _MIN_PLAIN_ITEMS and name.text.count(" ") < _MAX_COMMON_WORDS
    stands_alone = is_bare and (is_short or _HOLDS_A_NAME.search(name.text))
    return named.title_share >= 1 / 2 or not (named.marked_share > 1 / 2 or stands_alone)


@_FILTERS.drop("the label of a value")
def _is_label(named: _NamedItem) -> bool:
    """Tell whether the name is followed by a figure, as in "Range: 465 km", or is a lower-case word before a colon."""
    text, name = named.host.text, named.name
    if named.item.row:
        return False
    if name.text[0].islower() and text.startswith((":", " :", "\xa0:"), name.end):
        return True
    return name.shape < LINK and bool(_VALUE.match(text, name.end, named.item.span[1]))


@_FILTERS.drop("one of several names")
def _is_one_of_several(named: _NamedItem) -> bool:
    """Tell whether more names follow. Latin letters after a slash are only the original of a name in another script."""
    name, pattern = named.name, _MORE_IN_CELL if named.item.row else _MORE_IN_BULLET
    more = name.shape < ITALICS and pattern.match(named.host.text, name.end, name.end + _MAX_READ_LENGTH)
    return bool(more and not (more[0][-1].isascii() and "/" in more[0] and not _LATIN.search(name.text)))


def find_entries(host: HostPage, run: ItemRun) -> None:
    """Give each item its `entry`, or else the reason why it has none."""
    if run.items[0].row:
        if not run.items[0].no_entry:
            _keep(host, run.items, row_names(host, run))
        return
    unread = [item for item in run.items if not item.no_entry]
    for items in ([item for item in unread if not item.parent], [item for item in unread if item.parent]):
        if items and are_sources(host, items):
            for item in items:
                item.no_entry = SOURCE
        elif items:
            _keep(host, items, bullet_names(host, items))


def _keep(host: HostPage, items: list[ListItem], names: Sequence[Name | None]) -> None:
    named = None
    for item, name in zip(items, names, strict=True):
        if not name or name.shape < WORDS or name.text.lower() in host.words.no_names:
            item.no_entry = item.no_entry or NO_THING
            continue
        if name.shape < LINK or name.end != item.span[1]:  # A link or a title that fills its item needs no filter.
            named = named or _NamedItem(host, names, item, name)
            named.item, named.name = item, name
            item.no_entry = _FILTERS.reason_to_drop(named)
        if not item.no_entry:
            item.entry = with_checked_link(host, name)
    _unlink_other_kinds(host, items)


def _unlink_other_kinds(host: HostPage, items: list[ListItem]) -> None:
    """Drop a link to another kind of page than nearly all its neighbours lead to, such as a band among people."""
    pages = host.page.link_page
    known = [(item, name) for item in items if (name := item.entry) and name.link != NO_LINK and pages[name.link] >= 0]
    if len(known) < _MIN_KNOWN_LINKS:
        return
    kinds = [host.classes_of(pages[name.link])[-1:] for _, name in known]
    counts = Counter(filter(None, kinds))
    for usual, count in counts.most_common(1):
        if count >= max(_MIN_KNOWN_LINKS, _USUAL_SHARE * counts.total()):
            for (item, name), kind in zip(known, kinds, strict=True):
                item.entry = name if kind in ((), usual) else name._replace(link=NO_LINK)
