"""Recognise References, Notes, See also and External links: by their heading, or else by what they hold."""

import unicodedata
from bisect import bisect_left
from collections.abc import Mapping, Sequence

from wikimill.datasets.text.settings import Appendix
from wikimill.model.page import Block, Page

_MAX_SEE_ALSO_ITEMS = 8


def heading_key(heading: str) -> str:
    return unicodedata.normalize("NFC", heading).casefold().rstrip(" :.")


class Appendices:
    def __init__(self, headings: Mapping[Appendix, Sequence[str]]) -> None:
        self._by_heading = {heading_key(name): role for role, names in headings.items() for name in names}

    def find(self, page: Page, found: Sequence[range]) -> dict[range, Appendix]:
        if not self._by_heading:
            return _by_content(page, found)
        named = ((section, self._by_heading.get(heading_key(page.block_text(section.start)))) for section in found)
        roles = {section: role for section, role in named if role}
        body = {section.start: section for section in found if section not in roles}
        return {s: role for s, role in roles.items() if role != "notes" or not _is_about_notes(page, s, body)}


def _is_about_notes(page: Page, section: range, body: Mapping[int, range]) -> bool:
    """As on banknotes or accounts: a main section of prose, which the next main section goes on from."""

    def is_prose(blocks: range) -> bool:
        kinds = page.block_kind[blocks.start : blocks.stop]
        return page.block_level[blocks.start] <= 2 and Block.PARAGRAPH in kinds and Block.REFERENCES not in kinds

    return section.stop in body and is_prose(section) and is_prose(body[section.stop])


def _by_content(page: Page, found: Sequence[range]) -> dict[range, Appendix]:
    """Appendices close a page, so look from its end and stop at the first section with prose."""
    roles: dict[range, Appendix] = {}
    for section in reversed(found):
        blocks = [block for block in section[1:] if page.block_kind[block] not in (Block.HEADING, Block.CAPTION)]
        kinds = {page.block_kind[block] for block in blocks}
        if kinds - {Block.LIST_ITEM, Block.TERM, Block.INDENT, Block.REFERENCES, Block.CELL}:
            break
        items = [block for block in blocks if page.block_kind[block] == Block.LIST_ITEM]
        if Block.REFERENCES in kinds:
            roles[section] = "references"
        elif items and 2 * sum(_leads_outside(page, item) for item in items) > len(items):
            roles[section] = "external_links"
        elif "see_also" not in roles.values() and _is_see_also(page, section, items):
            roles[section] = "see_also"
    return roles


def _leads_outside(page: Page, block: int) -> bool:
    start, end = page.block_start[block], page.block_end[block]
    has_link = bisect_left(page.external_start, start) < bisect_left(page.external_start, end)
    return has_link or "://" in page.text[start:end]


def _is_see_also(page: Page, section: range, items: Sequence[int]) -> bool:
    """A few bare links. A list of an article's own content is longer, or says something about its items."""
    if page.kind != "article" or page.block_level[section.start] > 2 or not 0 < len(items) <= _MAX_SEE_ALSO_ITEMS:
        return False
    for item in items:
        links = page.links_in(page.block_start[item], page.block_end[item])
        if len(links) != 1:
            return False
        label = page.text[page.link_start[links[0]] : page.link_end[links[0]]]
        if label != page.block_text(item).rstrip(".;,") or label[1:] != page.link_target[links[0]][1:].replace(
            "_", " "
        ):
            return False
    return True
