"""Find a page's lists of sources, such as Further reading, and tell them from lists of its subject's own works.

A heading can settle it. Under one that may mean either, such as Bibliography, and below the footnotes, the authors do.
"""

import re
from bisect import bisect_left, bisect_right

import orjson

from wikimill.datasets.articles.body import Body, Item
from wikimill.datasets.passages.settings import PassageSettings
from wikimill.model.page import Block, Page
from wikimill.model.sections import Section, heading_key

COLUMNS = ("citation_", "italic_")

_WORD = re.compile(r"[^\W\d_]+")
_QUALIFIER = re.compile(r" \(.*|,.*")
_YEAR = re.compile(r"(?<![0-9])(?:1[5-9]|20)[0-9]{2}(?![0-9])")
_TITLE_START = re.compile(r'["“„«‘「『《]')
# This matches two or more capitalised words or initials, and then the punctuation that ends a name.
_NAME = re.compile(
    r"(?:[^\W\d_a-zа-я][\w'’-]*+[.,]{0,2} (?:[a-z]{2,3} )?){1,4}[^\W\d_a-zа-я][\w'’-]*+(?:[.,:;]| \(| &| and )"
)
_LISTED = (Block.LIST_ITEM, Block.INDENT, Block.TERM)
_LONGEST_CITATION = 400  # A paragraph with more characters is prose, even if it opens with a citation.
_MIN_SHARE = 0.5  # More than this share of a list's entries decides whose works it lists.


class SourceLists:
    def __init__(self, settings: PassageSettings) -> None:
        self._certain = frozenset(map(heading_key, settings.source_headings))
        self._mixed = frozenset(map(heading_key, settings.mixed_source_headings))

    def without(self, page: Page, body: Body) -> dict[Section, list[Item]]:
        """Return the kept sections that hold a list of sources, each with the items that remain without that list."""
        footnotes = page.block_kind.index(Block.REFERENCES) if Block.REFERENCES in page.block_kind else len(page.text)
        found = {}
        above: dict[Section | None, tuple[str, ...]] = {}
        for section, items in body.kept.items():
            headings = above[section] = (*above.get(section.parent, ()), heading_key(section.heading))
            is_certain = not self._certain.isdisjoint(headings)
            is_mixed = not self._mixed.isdisjoint(headings) or (section.level and section.body.start > footnotes)
            # In a language that names no such headings, only a citation's own fields can tell.
            if not (is_certain or is_mixed or (section.level and not self._certain and page.citation_at)):
                continue
            entries = [item for item in items if isinstance(item, int) and _is_entry(page, item)]
            authors = [_authors(page, entry, bool(is_certain or is_mixed)) for entry in entries]
            surname = "".join(_WORD.findall(_QUALIFIER.sub("", page.title))[-1:])
            own = sum(1 for names in authors if surname and surname in names)
            others = sum(map(bool, authors)) - own
            if entries and (own <= _MIN_SHARE * len(entries) if is_certain else others > _MIN_SHARE * len(entries)):
                listed = set(entries)
                rest = [item for item in items if not isinstance(item, int) or item not in listed]
                found[section] = [item for item in rest if not _is_lead_in(page, item)]
        return found


def _is_entry(page: Page, block: int) -> bool:
    start, end = page.block_start[block], page.block_end[block]
    if page.block_kind[block] in _LISTED:
        return True
    return end - start <= _LONGEST_CITATION and page.citation_at[bisect_left(page.citation_at, start) :][:1] == [start]


def _is_lead_in(page: Page, item: Item) -> bool:
    """Tell whether a block only labels the entries after it, as "Books" or "Sources used:" does."""
    return isinstance(item, int) and not any(stop in page.block_text(item) for stop in ".。")


def _authors(page: Page, block: int, reads_text: bool) -> str:
    """Return whom an entry names as its authors, or "" if it opens with its title."""
    start, end = page.block_start[block], page.block_end[block]
    for citation in range(bisect_left(page.citation_at, start), bisect_right(page.citation_at, end)):
        # An editor tells nothing, since a person's own works have editors too.
        return " ".join(orjson.loads(page.citation_fields[citation]).get("authors", ()))
    if not reads_text or not _YEAR.search(page.text, start, end):
        return ""
    italic, quote = bisect_left(page.italic_start, start), _TITLE_START.search(page.text, start, end)
    title = min(*page.italic_start[italic : italic + 1], quote.start() if quote else end, end)
    return page.text[start:title] if title < end and _NAME.match(page.text, start, title) else ""
