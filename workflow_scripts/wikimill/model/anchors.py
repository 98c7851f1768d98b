"""The anchors that MediaWiki gives to a page's sections."""

import re
from urllib.parse import quote

from wikimill.model.page import Page
from wikimill.model.sections import Section, Sections

COLUMNS = ("detail_",)  # what `anchors` reads besides the sections, for `page_store.page_columns`
_SPACES = re.compile(r"[\s_]+")
_DIRECTION_MARKS = re.compile(r"[\u200e\u200f\u202a-\u202e]")


def anchors(page: Page, sections: Sections) -> dict[Section, str]:
    """The lead's is empty. A heading that repeats an earlier one, in any case, is numbered from 2."""
    rendered = dict(zip(page.detail_at, page.detail_value, strict=True))
    found = {sections[0]: ""}
    next_number: dict[str, int] = {}
    for section in sections[1:]:
        anchor = plain = _SPACES.sub("_", _DIRECTION_MARKS.sub("", section.heading)).strip("_")
        while _folded(anchor) in next_number:
            anchor = f"{plain}_{next_number[_folded(plain)]}"
            next_number[_folded(plain)] += 1
        next_number[_folded(anchor)] = 2
        found[section] = rendered.get(section.start, anchor)
    return found


def _folded(anchor: str) -> str:
    """MediaWiki compares anchors in ASCII's lower case only."""
    return anchor.encode().lower().decode()


def with_anchor(url: str, anchor: str) -> str:
    return f"""{url}#{quote(anchor, safe="!$&'()*+,;=:@/?~")}""" if anchor else url
