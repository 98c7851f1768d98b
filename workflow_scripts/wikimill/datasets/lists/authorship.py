"""Tell a person's own writings from sources and from works about them, by the names beside each title."""

import re
from enum import Enum, auto

from wikimill.datasets.lists.items import HostPage, ListItem
from wikimill.datasets.lists.mapping import Trust
from wikimill.datasets.lists.names import is_names, names_a_relative, names_owner
from wikimill.datasets.lists.titles import YEAR_FIRST, WorkTitle

_YEAR_THEN_TITLE = re.compile(r" \(\d{4}\)[.,:] \w")
_NEXT_NAME = re.compile(r"[,.] [A-ZÀ-ÞА-Я]")
_MAX_NAME_WORDS = 3
_MAX_BYLINE_LENGTH = 80
_FIRST_AUTHOR_LENGTH = 24


class Byline(Enum):
    NONE = auto()
    OWN = auto()
    OTHER = auto()
    ABOUT = auto()  # The item is unsigned, and has the subject's name in its title.


def byline(host: HostPage, item: ListItem, title: WorkTitle) -> Byline:
    text, owner, words, (start, end) = host.text, host.owner, host.words, item.span
    dated = YEAR_FIRST.match(text, start, title.start)
    lead = text[dated.end() if dated else start : title.start]
    is_unmarked = title.reading in ("plain", "link")
    names = "; ".join(title.citation.get("authors") or ()) if title.citation else "" if is_unmarked else lead
    if names and not words.together.search(lead.lower()):
        if names_owner(names, owner):
            # Only among sources is a relative likelier than a nickname.
            return Byline.OTHER if item.scope.trust is Trust.DOUBTFUL and names_a_relative(names, owner) else Byline.OWN
        if names.strip("—–- ") if title.citation else _is_authors(host, lead):
            return Byline.OTHER
    if is_unmarked and title.start == start:
        # What looks like a title may be the first of some names, or the names before a year.
        is_first = title.text.count(" ") < _MAX_NAME_WORDS and _NEXT_NAME.match(text, title.end, end)
        if is_first or ("," in title.text and _YEAR_THEN_TITLE.match(text, title.end) and is_names(title.text, words)):
            return Byline.OTHER
    if by := words.by.match(text, title.end + (title.reading == "quotes"), end):
        names = text[by.end() : end][:_MAX_BYLINE_LENGTH]
        is_own = names_owner(names, owner) and not names_a_relative(words.between_parts.sub(";", names), owner)
        return Byline.OWN if is_own else Byline.OTHER
    return Byline.ABOUT if names_owner(title.text, owner) else Byline.NONE


def _is_authors(host: HostPage, lead: str) -> bool:
    first_author = lead[:_FIRST_AUTHOR_LENGTH].rpartition(" ")[0]
    return is_names(lead, host.words, 1 if "," in lead or "(" in lead else 2) or is_names(first_author, host.words)
