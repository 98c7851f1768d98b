"""Work out the anchors that MediaWiki gives to a page's sections."""

import re
from bisect import bisect_left
from urllib.parse import quote

from wikimill.model.page import Page
from wikimill.model.sections import Section, Sections

# `anchors` reads these columns besides the sections. They are prefixes for `page_store.page_columns`.
COLUMNS = ("detail_", "raised_", "lowered_")
_SMALL_SIGNS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎", "0123456789+−=()" * 2)
_OPERATOR = re.compile(r"[\^_]\((.*)\)")
_SPACES = re.compile(r"[\s_]+")
_DIRECTION_MARKS = re.compile(r"[\u200e\u200f\u202a-\u202e]")


def anchors(page: Page, sections: Sections) -> dict[Section, str]:
    """Return each section's anchor, which is empty for the lead.

    A heading that repeats an earlier one, in upper or lower case, is numbered from 2.
    """
    rendered = dict(zip(page.detail_at, page.detail_value, strict=True))
    found = {sections[0]: ""}
    next_number: dict[str, int] = {}
    shifted = sorted(zip(page.raised_start + page.lowered_start, page.raised_end + page.lowered_end, strict=True))
    for section in sections[1:]:
        heading = _as_typed(section, shifted) if shifted else section.heading
        anchor = plain = _SPACES.sub("_", _DIRECTION_MARKS.sub("", heading)).strip("_")
        while _folded(anchor) in next_number:
            anchor = f"{plain}_{next_number[_folded(plain)]}"
            next_number[_folded(plain)] += 1
        next_number[_folded(anchor)] = 2
        found[section] = rendered.get(section.start, anchor)
    return found


def _as_typed(section: Section, shifted: list[tuple[int, int]]) -> str:
    """Return the heading with raised and lowered text as it was typed.

    The anchor of CO<sub>2</sub> has CO2, though a typed ₂ stays.
    """
    heading, position = section.heading, 0
    parts: list[str] = []
    first, stop = (bisect_left(shifted, (at, 0)) for at in (section.start, section.start + len(heading)))
    for start, end in ((start - section.start, end - section.start) for start, end in shifted[first:stop]):
        if start >= position:
            parts += heading[position:start], _OPERATOR.sub(r"\1", heading[start:end]).translate(_SMALL_SIGNS)
            position = end
    return "".join([*parts, heading[position:]])


def _folded(anchor: str) -> str:
    """Lower the ASCII letters only, as MediaWiki does when it compares anchors."""
    return anchor.encode().lower().decode()


def with_anchor(url: str, anchor: str) -> str:
    return f"""{url}#{quote(anchor, safe="!$&'()*+,;=:@/?~")}""" if anchor else url
