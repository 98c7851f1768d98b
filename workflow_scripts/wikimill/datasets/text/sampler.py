"""Sample the paragraphs of the text dataset. They are found in pages/, which knows their kind and their section."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, partial

import numpy as np

from wikimill.core.arrays import Array
from wikimill.datasets.evaluation.draw import Draw, ranks, repeats
from wikimill.datasets.evaluation.evidence import add_sources
from wikimill.datasets.evaluation.excerpts import PageSpan
from wikimill.datasets.evaluation.samples import Claim, Sample, claim_id
from wikimill.datasets.evaluation.settings import EvaluationSettings
from wikimill.datasets.groups import RowGroup, scan, shards
from wikimill.datasets.job import Job
from wikimill.datasets.text.selection import Selector
from wikimill.datasets.text.settings import TextSettings
from wikimill.model import page_store
from wikimill.model.page import Block, Page
from wikimill.model.site import Site

_BLOCK_COLUMNS = page_store.page_columns("block_")
_SCANNED = ("block_kind", "block_start", "block_end")


def sample_paragraphs(job: Job) -> Iterator[Sample]:
    settings, text_settings = job.settings(EvaluationSettings), job.settings(TextSettings)
    selector = Selector(text_settings, job.folder)
    unused = ("link_resolved", "link_target")  # These are slow to read.
    columns = [name for name in page_store.page_columns(*selector.columns) if name not in unused]

    places: dict[tuple[str, str], PageSpan] = {}
    opened: dict[int, _Paragraphs | None] = {}  # The key is the page's row in the current row group.

    def claims_at(group: RowGroup, rows: Array, blocks: Array, chosen: Array) -> list[Claim | None]:
        new = [row for row in np.unique(rows[chosen]).tolist() if row not in opened]
        for row, page in zip(new, page_store.table_to_pages(group.in_detail.take(new)) if new else (), strict=True):
            opened[row] = job.attempt(page, _Paragraphs, selector, job.site, places)
        return [claim_at(opened[row], block) for row, block in zip(rows[chosen], blocks[chosen].tolist(), strict=True)]

    def claim_at(paragraphs: _Paragraphs | None, block: int) -> Claim | None:
        return job.attempt(paragraphs.page, lambda _: paragraphs.claim(block)) if paragraphs else None

    draw = Draw(settings.size)
    for group in scan(shards(job, job.inputs.pages), ["id", *_SCANNED], columns):
        rows, blocks, lengths = _paragraphs(group)
        # Its page and its length stand for a paragraph's content, which saves reading all the text.
        alike = ranks(settings.seed, group["id"].to_numpy()[rows], lengths)
        draw.offer(ranks(settings.seed, alike, repeats(alike)), partial(claims_at, group, rows, blocks))
        opened.clear()
    claims = draw.claims
    add_sources(job, claims, lambda _, claim: places[claim.id, claim.section])
    yield Sample("text", "", None, None, claims)


def _paragraphs(group: RowGroup) -> tuple[Array, Array, Array]:
    """Return the row, the block number and the length of each paragraph in a row group."""
    kinds, starts, ends = (group[name].values.to_numpy() for name in _SCANNED)
    found = np.flatnonzero(kinds == Block.PARAGRAPH.value)
    offsets = group["block_kind"].offsets.to_numpy()
    rows = np.searchsorted(offsets, found, side="right") - 1
    return rows, found - offsets[rows], (ends - starts)[found]


class _Paragraphs:
    """This makes claims of one page's paragraphs. Thousands may be asked for, so what they share is found once."""

    def __init__(self, page: Page, selector: Selector, site: Site, places: dict[tuple[str, str], PageSpan]) -> None:
        """The span of each claim that is made is added to `places`."""
        self.page, self._selector, self._site, self._places = page, selector, site, places
        self._kept, self._sections = set(selector.blocks(page)), page.sections()
        self._asked: set[str] = set()

    @cached_property
    def _is_skipped(self) -> bool:
        return bool(self._selector.reason_to_skip(self.page, self._selector.select(self.page)))

    def claim(self, block: int) -> Claim | None:
        page, only = self.page, slice(block, block + 1)
        if block not in self._kept or self._is_skipped or page.block_text(block) in self._asked:
            return None
        self._asked.add(page.block_text(block))
        alone = replace(page, **{name: getattr(page, name)[only] for name in _BLOCK_COLUMNS})
        if not (text := self._selector.select(alone).text):
            return None
        identity, section = claim_id("text", page.title, text), self._sections.of_block(block).heading
        self._places.setdefault((identity, section), PageSpan(page.block_start[block], page.block_end[block]))
        link = self._site.revision_url(page.revision, section)
        return Claim(identity, page.id, page.title, page.revision, section, link, text)
