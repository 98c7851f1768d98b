"""Pages that are lists, and which of their tables and bullets are the list itself."""

from collections import Counter
from collections.abc import Sequence
from itertools import compress
from operator import sub

from wikimill.datasets.lists.items import Item, Shape
from wikimill.model.page import Block, Page

_LISTING_BLOCKS = frozenset(map(int, (Block.LIST_ITEM, Block.CELL)))
_MIN_LISTED_SHARE = 0.6  # of the text of a page whose title does not say that it is a list
_MIN_LISTED_SHARE_IN_CATEGORY = 0.4  # if a category does
_MIN_UNTITLED_ENTRIES = 20
# Of a page's entries, for those under the same columns to be its members, and not a key or a tally.
_MIN_SHARE, _MIN_UNTITLED_SHARE = 0.2, 0.6
_MIN_MARKED_BULLETS = 0.5


def is_mostly_lists(page: Page, is_in_category: bool) -> bool:
    if len(page.block_kind) < _MIN_UNTITLED_ENTRIES:
        return False
    lengths = map(sub, page.block_end, page.block_start)
    listed = sum(compress(lengths, map(_LISTING_BLOCKS.__contains__, page.block_kind)))
    return listed >= len(page.text) * (_MIN_LISTED_SHARE_IN_CATEGORY if is_in_category else _MIN_LISTED_SHARE)


def _form(item: Item) -> str:
    """Tables of one list may differ in their later columns."""
    return "|".join(item.context.columns.split(" | ", 2)[:2]) if item.row else "*"


def beside_the_list(items: Sequence[Item], is_known_list: bool) -> list[Item]:
    """Those of a list page's entries that are not its members."""
    entries = [item for item in items if item.entry and not item.parent]
    forms = list(map(_form, entries))
    counts = Counter(forms)
    marked = sum([not item.row and item.entry is not None and item.entry.shape >= Shape.PROPER for item in entries])
    if marked < _MIN_MARKED_BULLETS * counts["*"]:
        counts["*"] = 0
    least = (
        len(entries) * _MIN_SHARE if is_known_list else max(len(entries) * _MIN_UNTITLED_SHARE, _MIN_UNTITLED_ENTRIES)
    )
    return [item for item, form in zip(entries, forms, strict=True) if counts[form] < least]
