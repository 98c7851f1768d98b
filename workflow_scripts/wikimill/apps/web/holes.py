"""List a page's holes for its view, with the template that left each, why, and where."""

from collections.abc import Sequence
from typing import NamedTuple

from wikimill.apps.live.parsing import Found
from wikimill.datasets.evaluation.samples import ending
from wikimill.datasets.tables.table import Table
from wikimill.datasets.text.selection import Selector
from wikimill.datasets.text.settings import TextSettings
from wikimill.model.anchors import anchors, with_anchor
from wikimill.model.page import NONE

_WORDS_BEFORE = 60  # At most this many characters are shown before a hole.


class ListedHole(NamedTuple):
    template: str
    reason: str
    place: str
    url: str  # It leads to that place in the same view.
    words_before: str
    is_kept: bool  # This says whether the datasets keep the hole's section.


def list_holes(found: Found, tables: Sequence[Table]) -> list[ListedHole]:
    """Return the holes in the order of the page, those in sections that are left out last."""
    page, sections = found.page, found.page.sections()
    every_heading = found.settings[TextSettings].model_copy(update={"headings": True, "empty_sections": True})
    kept, anchor_of = set(Selector(every_heading, found.folder).blocks(page)), anchors(page, sections)
    slots: dict[int, tuple[int, int, int]] = {}
    for table in tables if page.hole_at else ():
        for y, row in enumerate(table.origins, 1):
            for x, (_, _, cell) in enumerate(row, 1):
                slots.setdefault(cell, (table.n, y, x))

    listed = []
    for at, cell, template, reason in zip(
        page.hole_at, page.hole_cell, page.hole_template, page.hole_reason, strict=True
    ):
        section = sections.before(at + 1)
        place, url = " › ".join(section.path) or "The lead", with_anchor("", anchor_of[section] or "text")
        line = page.text[page.text.rfind("\n", 0, at) + 1 : at]
        words = ending(line, _WORDS_BEFORE)
        if cell != NONE and cell in slots:
            number, y, x = slots[cell]
            place, url, words = f"{place}, table {number}, row {y}, column {x}", f"#table-{number}", ""
        is_kept = not section.level or section.blocks.start in kept
        listed.append(ListedHole(template, reason, place, url, words, is_kept))
    return sorted(listed, key=lambda hole: not hole.is_kept)
