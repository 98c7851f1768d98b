"""Tell the members of a list from the keys, tallies and notes that stand beside it.

Items are grouped by their form: bullets, or tables with the same first two headers. Only a form that holds a good share
of the entries is the list itself. Within it, a name must lead its item and be known to be whole.
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import compress
from operator import sub
from typing import NamedTuple

from wikimill.datasets.lists.filters import Filters
from wikimill.datasets.lists.items import NO_LINK, ListItem, Name, Shape
from wikimill.model.page import Block, Page

_LISTING_BLOCKS = frozenset(map(int, (Block.LIST_ITEM, Block.CELL)))
_MIN_LISTED_SHARE, _MIN_BLOCKS = 0.25, 20
_MIN_FORM_SHARE, _MIN_SURE_SHARE = 0.2, 0.7
_WORDS_THEN_SEPARATOR = re.compile(r"\W*[^\W\d]\D*[-–—:]\s*")
_AFTER_A_NAME = re.compile(r"[\s*†]*(?:$|[-–—−:/\[(]|[.;]$)|\n")


class _Member(NamedTuple):
    text: str
    item: ListItem
    name: Name
    is_of_main_form: bool


_FILTERS = Filters[_Member]()


@_FILTERS.drop("beside the main list")
def _is_aside(member: _Member) -> bool:
    return not member.is_of_main_form


@_FILTERS.drop("a name that does not lead its item")
def _is_secondary(member: _Member) -> bool:
    text, item, name, _ = member
    if item.row or name.shape >= Shape.ITALICS:
        return not item.leads_row
    return bool(_WORDS_THEN_SEPARATOR.fullmatch(text, item.span[0], name.start))


@_FILTERS.drop("a name that may be cut short")
def _may_be_partial(member: _Member) -> bool:
    """Tell whether a name may go on. After a comma a bullet has a description, but a cell may have a given name."""
    text, item, name, _ = member
    if name.shape >= Shape.ITALICS or name.link != NO_LINK:
        return name.shape < Shape.ITALICS and bool(name.next_word)
    if name.text[0].isdigit():
        return True  # The number may be a count, as in "372 subway cars".
    if not item.row and name.shape >= Shape.PROPER and text.startswith((",", "."), name.end):
        return False
    end = next((end for start, end in item.row or () if start <= name.start < end), item.span[1])
    return not _AFTER_A_NAME.match(text, name.end, end)


def has_much_listed(page: Page) -> bool:
    """Say whether enough of a page is bullets and cells for a category of lists to be believed."""
    lengths = map(sub, page.block_end, page.block_start)
    listed = sum(compress(lengths, map(_LISTING_BLOCKS.__contains__, page.block_kind)))
    is_date = not any(map(str.isalpha, page.title))
    return len(page.block_kind) >= _MIN_BLOCKS and listed >= _MIN_LISTED_SHARE * len(page.text) and not is_date


def skip_non_members(text: str, items: Sequence[ListItem]) -> None:
    named = [(item, item.entry) for item in items if item.entry]
    forms = ["|".join(item.context.columns.split(" | ", 2)[:2]) if item.row else "*" for item, _ in named]
    sure = Counter(compress(forms, [item.row or not name.next_word for item, name in named]))
    least = _MIN_FORM_SHARE * len(named)
    main = {form for form, count in Counter(forms).items() if count >= least and sure[form] >= _MIN_SURE_SHARE * count}
    for (item, name), form in zip(named, forms, strict=True):
        item.skipped = _FILTERS.reason_to_drop(_Member(text, item, name, form in main))
