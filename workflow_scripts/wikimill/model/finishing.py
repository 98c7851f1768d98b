"""Turn the marks that readers left in their pages' text into the page model's spans, for many pages at once.

Python loops over every mark would be slow. So `offsets.Settled` joins the texts of a batch and finds the offset of
every mark with numpy, and each field of `Page` is worked out as one array for the whole batch. The nth mark of a kind
belongs to the nth entry that the reader listed for it, such as a link's target. The arrays go straight into Parquet,
and `Finished.page` cuts out a single page's share only when it is asked for.
"""

from collections.abc import Iterable, Sequence
from itertools import chain, compress
from typing import NamedTuple

import numpy as np

from wikimill.core.arrays import Array
from wikimill.model import layout, marks
from wikimill.model.builder import Draft
from wikimill.model.offsets import Marks, Settled
from wikimill.model.page import Block, Page

_SWITCHES = {
    "italic": marks.ITALIC,
    "bold": marks.BOLD,
    "code": marks.CODE,
    "struck": marks.STRUCK,
    "formula": marks.FORMULA,
    "displayed": marks.DISPLAYED,
    "chemistry": marks.CHEMISTRY,
    "raised": marks.RAISED,
    "lowered": marks.LOWERED,
}
_MAX_FOOTNOTE_DIGITS = 16
_LAST_EDGE = [0, 0, 0, 0]  # These stand in for a block's numbers at the mark that ends a page.


class UnpairedMarksError(Exception):
    """In some drafts, the marks do not match what the reader listed beside them."""

    def __init__(self, rows: Iterable[int]) -> None:
        super().__init__("the page's blocks or links do not add up")
        self.rows = set(rows)


class Column(NamedTuple):
    """One list field of `Page`, with the values of all the pages end to end."""

    values: Array | list[str]
    firsts: Array  # These are the indexes at which each page's values begin, followed by the number of values.


class Finished:
    """A batch of finished pages.

    `columns` and `text` hold the fields that were worked out for all pages together, and `pages` holds the other
    fields.
    """

    def __init__(self, drafts: Sequence[Draft]) -> None:
        self.pages = [draft.page for draft in drafts]
        self.columns: dict[str, Column] = {}
        self._settled = settled = Settled([draft.marked for draft in drafts])
        self.text, self.byte_starts = settled.text, settled.byte_starts
        # A page has an edge at the start of each block, and one more at its end.
        self._edges = edges = settled.marks(marks.BLOCK)
        links, link_ends, externals, external_ends = map(
            settled.marks, (marks.LINK, marks.LINK_END, marks.EXTERNAL, marks.EXTERNAL_END)
        )
        _check(
            ([edges], [len(draft.blocks) // len(_LAST_EDGE) + 1 for draft in drafts]),
            ([links, link_ends], [len(page.link_target) for page in self.pages]),
            ([externals, external_ends], [len(page.external_url) for page in self.pages]),
        )
        self._ends = np.roll(edges.before, -1)  # A block ends where the next edge is.
        self._ends[edges.firsts[1:] - 1] = edges.after[edges.firsts[1:] - 1]

        self._add_blocks(drafts)
        self._add_links(links, link_ends)
        starts = np.minimum(externals.after, external_ends.before)
        self._add_offsets(externals.firsts, external_start=starts, external_end=external_ends.before)
        # A field that no page has is left as an empty list in each, which is quicker for a single short page.
        for name in ("table", "cell", "field"):
            if any(getattr(page, f"{name}_start") for page in self.pages):
                self._add_runs_of_blocks(name)
        for name, mark in _SWITCHES.items():
            if settled.has(mark):
                self._add_switched(name, settled.marks(mark))
        if settled.has(marks.FOOTNOTE):
            self._add_footnotes(settled.marks(marks.FOOTNOTE))
        if settled.has(marks.NOTE):
            self._place_notes(drafts, settled.marks(marks.NOTE))
        self._place_details(drafts)
        for row, draft in enumerate(drafts):
            if draft.classless:
                layout.mark_layout(self.page(row), draft.classless)

    def page(self, row: int, columns: Iterable[str] = ()) -> Page:
        """Return one page with the named columns filled in, or with all of them if none is named."""
        page = self.pages[row]
        page.text = self.text[self.byte_starts[row] : self.byte_starts[row + 1]].decode()
        for name in columns or self.columns:
            values, firsts = self.columns[name]
            own = values[firsts[row] : firsts[row + 1]]
            setattr(page, name, own if isinstance(own, list) else own.tolist())
        return page

    def _add_offsets(self, firsts: Array, **columns: Array) -> None:
        """Store offsets that count through the whole batch as offsets within their own page."""
        page_starts = self._settled.starts[:-1].repeat(firsts[1:] - firsts[:-1])
        self.columns |= {name: Column(values - page_starts, firsts) for name, values in columns.items()}

    def _add_blocks(self, drafts: Sequence[Draft]) -> None:
        starts, ends = self._edges.after, self._ends
        listed = chain.from_iterable(numbers for draft in drafts for numbers in (draft.blocks, _LAST_EDGE))
        self._kinds, levels, tables, self._cells = np.fromiter(listed, np.int32).reshape(-1, len(_LAST_EDGE)).T
        kept = ((starts < ends) | (self._kinds == Block.REFERENCES)).nonzero()[0]
        firsts = kept.searchsorted(self._edges.firsts)
        for name, values in (("kind", self._kinds), ("level", levels), ("table", tables)):
            self.columns[f"block_{name}"] = Column(values[kept], firsts)
        self._add_offsets(firsts, block_start=np.minimum(starts, ends)[kept], block_end=ends[kept])

    def _add_runs_of_blocks(self, name: str) -> None:
        """Turn the spans of tables, cells or fields, which count blocks in a draft, into offsets."""
        starts, stops = ([getattr(page, f"{name}_{end}") for page in self.pages] for end in ("start", "end"))
        lengths = list(map(len, starts))
        firsts, shifts = np.cumsum([0, *lengths]), self._edges.firsts[:-1].repeat(lengths)
        first_blocks, stop_blocks = (np.fromiter(chain(*each), np.int64) + shifts for each in (starts, stops))
        ends = self._edges.before[stop_blocks]
        spans = {f"{name}_start": np.minimum(self._edges.after[first_blocks], ends), f"{name}_end": ends}
        self._add_offsets(firsts, **spans)

    def _add_links(self, links: Marks, ends: Marks) -> None:
        """Store the spans and targets of the links, leaving out those that have no text."""
        has_text = links.after < ends.before
        kept = has_text.nonzero()[0]
        firsts = kept.searchsorted(links.firsts)
        self._add_offsets(firsts, link_start=links.after[kept], link_end=ends.before[kept])
        for name in ("link_target", "link_fragment"):
            values = chain.from_iterable(getattr(page, name) for page in self.pages)
            self.columns[name] = Column(list(compress(values, has_text.tolist())), firsts)

    def _add_switched(self, name: str, switches: Marks) -> None:
        """Store the spans between pairs of switches. A switch that is left on lapses at the end of its block."""
        starts, ends, block_starts = switches.after, np.roll(switches.before, -1), self._edges.after
        following = block_starts.take(block_starts.searchsorted(starts, "right"), mode="clip")
        lapses = (starts < following) & (following < ends)
        lapses[switches.firsts[switches.firsts > 0] - 1] = True  # A page's last switch has no partner after it.
        rows = np.arange(len(starts))
        since_lapse = rows - np.maximum.accumulate(np.where(np.roll(lapses, 1), rows, 0))
        opening = ((since_lapse & 1 == 0) & ~lapses & (starts < ends)).nonzero()[0]
        spans = {f"{name}_start": starts[opening], f"{name}_end": ends[opening]}
        self._add_offsets(opening.searchsorted(switches.firsts), **spans)

    def _blocks_of(self, found: Marks) -> tuple[Array, Array]:
        """Return the block that each mark stands in, and whether it has one.

        A mark at the top of a page may precede the first block.
        """
        blocks = self._edges.places.searchsorted(found.places) - 1
        return blocks, blocks >= self._edges.firsts[:-1].repeat(found.counts)

    def _add_footnotes(self, signs: Marks) -> None:
        """Store where footnote signs stand.

        A sign clings to the word before it, but stays in its own block if that has text.
        """
        notes, reading = np.zeros(len(signs.places), np.int64), np.arange(len(signs.places))
        for distance in range(1, _MAX_FOOTNOTE_DIGITS):
            digits = self._settled.marked[signs.places[reading] + distance] - ord(marks.FOOTNOTE_DIGITS[0])
            # The bytes are unsigned, so one below the digits wraps round and is too high.
            is_digit = digits < len(marks.FOOTNOTE_DIGITS)
            if not len(reading := reading[is_digit]):
                break
            notes[reading] = notes[reading] * len(marks.FOOTNOTE_DIGITS) + digits[is_digit]
        blocks, has_block = self._blocks_of(signs)
        known = np.repeat([len(page.note_markup) for page in self.pages], signs.counts)
        kept = (has_block & (notes < known)).nonzero()[0]
        places, starts, ends = signs.before[kept], self._edges.after[blocks[kept]], self._ends[blocks[kept]]
        firsts = kept.searchsorted(signs.firsts)
        self._add_offsets(firsts, footnote_at=np.where((places < starts) & (starts < ends), starts, places))
        self.columns["footnote_note"] = Column(notes[kept], firsts)

    def _place_notes(self, drafts: Sequence[Draft], notes: Marks) -> None:
        blocks, has_block = self._blocks_of(notes)
        places = np.minimum(notes.after, self._ends[blocks])
        places -= self._settled.starts[:-1].repeat(notes.counts)
        columns = (has_block, places, self._cells[blocks], self._kinds[blocks] == Block.FIELD)
        found = list(zip(*(column.tolist() for column in columns), strict=True))
        for draft, first in zip(drafts, notes.firsts.tolist(), strict=False):
            for note, (is_placed, at, cell, in_field) in zip(
                draft.notes, found[first : first + len(draft.notes)], strict=True
            ):
                if note and is_placed:
                    note.place(draft.page, at, cell, in_field)

    def _place_details(self, drafts: Sequence[Draft]) -> None:
        for draft, first, page_start in zip(drafts, self._edges.firsts, self._settled.starts, strict=False):
            for block, detail in draft.details:
                if (start := self._edges.after[first + block]) < self._ends[first + block]:
                    draft.page.detail_at.append(int(start - page_start))
                    draft.page.detail_value.append(detail)


def _check(*expected: tuple[list[Marks], list[int]]) -> None:
    """Refuse pages with too many or too few marks, since a stray one would shift the spans of all later pages."""
    wrong = [each.counts != counts for found, counts in expected for each in found]
    if len(rows := np.any(wrong, axis=0).nonzero()[0]):
        raise UnpairedMarksError(rows.tolist())
