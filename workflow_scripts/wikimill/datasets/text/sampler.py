"""Sample the paragraphs of the text dataset. They are found in pages/, which knows their kind and their section."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from wikimill.datasets.evaluation.draw import Array, Draw, ranks, repeats
from wikimill.datasets.evaluation.excerpts import add_excerpts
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
    selector = Selector(text_settings)
    # Link titles are slow to read, and matter only where appendices must be known by what they hold.
    unused = ("link_resolved", "link_target") if any(text_settings.appendix_headings.values()) else ()
    columns = [name for name in page_store.page_columns(*selector.columns) if name not in unused]

    def claims_at(group: RowGroup, rows: Array, blocks: Array, chosen: Array) -> list[Claim | None]:
        found = zip(page_store.table_to_pages(group.in_detail.take(rows[chosen])), blocks[chosen].tolist(), strict=True)
        return [_claim(page, block, selector, job.site) for page, block in found]

    draw = Draw(settings.size)
    for group in scan(shards(job, "pages"), ["id", *_SCANNED], columns):
        rows, blocks, lengths = _paragraphs(group)
        # Its page and its length stand for a paragraph's content, which saves reading all the text.
        alike = ranks(settings.seed, group["id"].to_numpy()[rows], lengths)
        draw.offer(ranks(settings.seed, alike, repeats(alike)), partial(claims_at, group, rows, blocks))
    claims = draw.claims
    add_excerpts(job, claims)
    yield Sample("text", "", None, None, claims)


def _paragraphs(group: RowGroup) -> tuple[Array, Array, Array]:
    """The row, block number and length of each."""
    kinds, starts, ends = (group[name].values.to_numpy() for name in _SCANNED)
    found = np.flatnonzero(kinds == Block.PARAGRAPH.value)
    offsets = group["block_kind"].offsets.to_numpy()
    rows = np.searchsorted(offsets, found, side="right") - 1
    return rows, found - offsets[rows], (ends - starts)[found]


def _claim(page: Page, block: int, selector: Selector, site: Site) -> Claim | None:
    if block not in selector.blocks(page):
        return None
    only = slice(block, block + 1)
    alone = selector.select(replace(page, **{name: getattr(page, name)[only] for name in _BLOCK_COLUMNS}))
    # A page that would be kept for this paragraph alone needs no closer look.
    is_skipped = selector.reason_to_skip(page, alone) and selector.reason_to_skip(page, selector.select(page))
    if is_skipped or not (text := alone.text):
        return None
    section = page.sections().of_block(block).heading
    link = site.revision_url(page.revision, section)
    return Claim(claim_id("text", page.title, text), page.id, page.title, page.revision, section, link, text)
