"""Pages that are lists, and which of their tables and bullets are the list itself."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import compress
from operator import sub

from wikimill.datasets.lists.items import NO_LINK, Item, Name, Shape
from wikimill.model.page import Block, Page

_LISTING_BLOCKS = frozenset(map(int, (Block.LIST_ITEM, Block.CELL)))
_MIN_LISTED_SHARE = 0.5  # of the text of a page whose title does not say that it is a list
_MIN_LISTED_SHARE_IN_CATEGORY = 0.25  # if a category does
_MIN_UNTITLED_ENTRIES = 20
# Of a page's entries, for those under the same columns to be its members, and not a key or a tally.
_MIN_SHARE, _MIN_UNTITLED_SHARE = 0.2, 0.6
_MIN_SURE_SHARE = 0.7
_MAX_BARE_LENGTH = 80  # of a bullet that is little more than a name
_MIN_DISTINCT_SHARE = 0.5  # below which the same things come back, as in the results of each round
_MIN_UNTITLED_COLUMNS = 3
_WORDS_THEN_SEPARATOR = re.compile(r"\W*[^\W\d]\D*[-–—:]\s*")
_AFTER_A_NAME = re.compile(r"[\s*†]*(?:$|[-–—−:/\[(]|[.;]$)|\n")
_ENUMERATION = re.compile(r", [A-Z]\w+,? [a-z]{2,3} [A-Z]")  # "Economic, Industrial and Technical"
_HAS_DATE = re.compile(r"^\d+\W|\d{4}\W+\d")
_MAX_NOTE_LENGTH = 200


def is_mostly_lists(page: Page, is_in_category: bool) -> bool:
    if len(page.block_kind) < _MIN_UNTITLED_ENTRIES or not any(map(str.isalpha, page.title)):
        return False  # a year's page lists several kinds of thing
    lengths = map(sub, page.block_end, page.block_start)
    listed = sum(compress(lengths, map(_LISTING_BLOCKS.__contains__, page.block_kind)))
    return listed >= len(page.text) * (_MIN_LISTED_SHARE_IN_CATEGORY if is_in_category else _MIN_LISTED_SHARE)


def _form(item: Item) -> str:
    """Tables of one list may differ in their later columns."""
    return "|".join(item.context.columns.split(" | ", 2)[:2]) if item.row else "*"


def _is_sure(item: Item, is_known_list: bool) -> bool:
    if item.row:
        return is_known_list or len(item.row) >= _MIN_UNTITLED_COLUMNS
    name = item.entry
    least = Shape.WORDS if is_known_list else Shape.PROPER if len(item.text) <= _MAX_BARE_LENGTH else Shape.LINK
    return name is not None and not name.next_word and name.shape >= least


def _end_of_part(item: Item, name: Name) -> int:
    """Of the bullet, or of the cell that holds the name."""
    return next((end for start, end in item.row or () if start <= name.start < end), item.span[1])


def _is_clear(text: str, item: Item) -> bool:
    """Whether the entry leads its item, and its name is known to be whole."""
    if not (name := item.entry) or not item.is_first:
        return False
    if name.shape >= Shape.ITALICS:
        return True
    if not item.row and _WORDS_THEN_SEPARATOR.fullmatch(text, item.span[0], name.start):
        return False
    if name.link != NO_LINK:
        return not name.next_word
    if " > " in name.text or (item.row and text.startswith(" - ", name.end)):
        return False  # an old name and a new one, or half of one
    end = min(name.end + _MAX_NOTE_LENGTH, _end_of_part(item, name))
    # In a bullet a description follows a comma, but in a cell the rest of an inverted name does.
    is_described = not item.row and name.shape >= Shape.PROPER and text.startswith((",", "."), name.end)
    if is_described and _ENUMERATION.match(text, name.end, end):
        return False
    return not _HAS_DATE.search(name.text) and (is_described or bool(_AFTER_A_NAME.match(text, name.end, end)))


def beside_the_list(text: str, items: Sequence[Item], is_known_list: bool) -> list[Item]:
    """Those of a list page's entries that are not surely its members."""
    if not is_known_list and len({item.entry.text for item in items if item.entry}) < _MIN_DISTINCT_SHARE * len(items):
        return list(items)
    forms = list(map(_form, items))
    counts = Counter(forms)
    sure = Counter(form for item, form in zip(items, forms, strict=True) if _is_sure(item, is_known_list))
    least = len(items) * _MIN_SHARE if is_known_list else max(len(items) * _MIN_UNTITLED_SHARE, _MIN_UNTITLED_ENTRIES)
    main = {form for form, count in counts.items() if count >= least and sure[form] >= _MIN_SURE_SHARE * count}
    return [item for item, form in zip(items, forms, strict=True) if form not in main or not _is_clear(text, item)]
