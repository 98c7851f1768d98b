"""Count the holes that each template leaves, so that users declare first the templates that cost them most words.

Most holes are navigation boxes under the last heading of a page, in an appendix that no dataset keeps. Some wikis'
appendices are known only once every shard is parsed. So a shard counts its holes by the headings above them, and the
job that adds up the shards sets apart those that lie in an appendix.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wikimill.datasets.text.appendices import Appendices
from wikimill.model import page_store
from wikimill.model.page import NONE, Block, Page
from wikimill.model.sections import heading_key

_COLUMNS = ("title", "text", "hole_at", "hole_template", "hole_cell", "hole_reason")
_BLOCK_COLUMNS = ("block_kind", "block_level", "block_start", "block_end")
_MOST_HEADINGS = 500  # An appendix is among a shard's commonest headings, so the others need not be stored.

Headings = tuple[tuple[str, bool], ...]  # These are the headings above a hole, each with whether it has subsections.


@dataclass
class TemplateHoles:
    """The holes that one template left for one kind of reason. It is a row of the list of unresolved templates."""

    template: str
    holes_in_prose: int
    holes_in_tables: int
    example_page: str
    reason: str  # It is given in full, as on the example page.
    holes_in_appendices: int = 0

    @property
    def kept(self) -> int:
        return self.holes_in_prose + self.holes_in_tables


def outlines(pages: pa.Table) -> Iterator[Page]:
    """Yield the pages that have holes, with no other blocks than their headings, which is all that the tally reads."""
    kinds = pages["block_kind"].combine_chunks()
    headings = (kinds.values.to_numpy() == Block.HEADING).nonzero()[0]
    firsts = headings.searchsorted(kinds.offsets.to_numpy()).astype(np.int32)
    columns = {name: pages[name] for name in _COLUMNS}
    for name in _BLOCK_COLUMNS:
        columns[name] = pa.ListArray.from_arrays(firsts, pages[name].combine_chunks().values.take(headings))
    return page_store.table_to_pages(pa.table(columns).filter(pc.greater(pc.list_value_length(pages["hole_at"]), 0)))


class HoleTally:
    """The holes of one shard."""

    def __init__(self) -> None:
        self._found: dict[tuple[str, str, Headings], TemplateHoles] = {}

    def add(self, page: Page) -> None:
        sections = page.sections()
        holes = zip(page.hole_at, page.hole_template, page.hole_cell, page.hole_reason, strict=True)
        for at, template, cell, reason in holes:
            above = sections.before(at + 1).lineage
            headings = tuple((heading_key(each.heading), each.body.stop < each.blocks.stop) for each in above)
            self._add(headings, TemplateHoles(template, int(cell == NONE), int(cell != NONE), page.title, reason))

    def _add(self, headings: Headings, holes: TemplateHoles) -> None:
        known = self._found.setdefault((holes.template, _kind(holes.reason), headings), holes)
        if known is not holes:
            known.holes_in_prose += holes.holes_in_prose
            known.holes_in_tables += holes.holes_in_tables

    def stored(self) -> list[tuple[Headings, TemplateHoles]]:
        """Return the tally without its rare headings, for `rank` to read back from JSON."""
        counts: Counter[str] = Counter()
        for (_, _, headings), holes in self._found.items():
            counts.update({heading: holes.kept for heading, _ in headings})
        common, merged = dict(counts.most_common(_MOST_HEADINGS)), HoleTally()
        for (_, _, headings), holes in self._found.items():
            merged._add(tuple(each for each in headings if each[0] in common), holes)
        return [(headings, holes) for (_, _, headings), holes in merged._found.items()]


def _kind(reason: str) -> str:
    return reason.partition(":")[0]


def rank(stored: Iterable[Any], appendices: Appendices) -> list[TemplateHoles]:
    """Add up the shards' tallies. The template with most holes in kept text comes first, with its reasons together."""
    rows: dict[tuple[str, str], TemplateHoles] = {}
    for headings, values in stored:
        holes = TemplateHoles(**values)
        empty = TemplateHoles(holes.template, 0, 0, holes.example_page, holes.reason)
        row = rows.setdefault((holes.template, _kind(holes.reason)), empty)
        if any(appendices.role(heading, has_subsections) for heading, has_subsections in headings):
            row.holes_in_appendices += holes.kept
            continue
        if not row.kept:  # The example should show a hole that matters.
            row.example_page, row.reason = holes.example_page, holes.reason
        row.holes_in_prose += holes.holes_in_prose
        row.holes_in_tables += holes.holes_in_tables
    kept, dropped = Counter[str](), Counter[str]()
    for row in rows.values():
        kept[row.template] += row.kept
        dropped[row.template] += row.holes_in_appendices
    return sorted(rows.values(), key=lambda row: (-kept[row.template], -dropped[row.template], row.template, -row.kept))
