"""Sample the paragraphs of the text dataset. They are found in pages/, which knows their kind and their section."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np
import pyarrow as pa

from wikimill import store
from wikimill.evaluation.draw import Array, Draw, ranks, repeats
from wikimill.evaluation.samples import Claim, Sample, claim_id
from wikimill.evaluation.settings import EvaluationSettings
from wikimill.job import Job
from wikimill.page import Block, Page
from wikimill.site import Site
from wikimill.text.selection import Selector
from wikimill.text.settings import TextSettings


def sample_paragraphs(job: Job) -> Iterator[Sample]:
    settings, text_settings = job.settings(EvaluationSettings), job.settings(TextSettings)
    selector = Selector(text_settings)
    # Link titles are most of a page's bytes after its text, and matter only to a wiki without appendix headings.
    unused = ("link_resolved", "link_target") if any(text_settings.appendix_headings.values()) else ()
    columns = [name for name in store.page_columns(*selector.columns) if name not in unused]
    draw = Draw(settings.size)
    for shard in job.plan.shards:
        for pages in store.row_groups(job.folder / "pages" / f"{shard}.parquet", columns):
            rows, blocks, lengths = _paragraphs(pages)
            # Its page and its length stand for a paragraph's content, which saves hashing all the text.
            alike = ranks(settings.seed, pages["id"].to_numpy()[rows], lengths)
            claims_at = partial(_claims, pages, rows, blocks, selector, job.site)
            draw.offer(ranks(settings.seed, alike, repeats(alike)), claims_at)
    yield Sample("text", "", None, None, draw.claims)


def _paragraphs(pages: pa.Table) -> tuple[Array, Array, Array]:
    """The row, block number and length of each."""
    kinds, starts, ends = (pages[name].combine_chunks() for name in ("block_kind", "block_start", "block_end"))
    found = np.flatnonzero(kinds.values.to_numpy() == Block.PARAGRAPH.value)
    offsets = kinds.offsets.to_numpy()
    rows = np.searchsorted(offsets, found, side="right") - 1
    return rows, found - offsets[rows], (ends.values.to_numpy() - starts.values.to_numpy())[found]


def _claims(
    pages: pa.Table, rows: Array, blocks: Array, selector: Selector, site: Site, chosen: Array
) -> list[Claim | None]:
    found = zip(store.table_to_pages(pages.take(rows[chosen])), blocks[chosen].tolist(), strict=True)
    return [_claim(page, block, selector, site) for page, block in found]


def _claim(page: Page, block: int, selector: Selector, site: Site) -> Claim | None:
    if block not in selector.blocks(page) or selector.reason_to_skip(page, selector.select(page)):
        return None
    only = slice(block, block + 1)
    alone = replace(page, **{name: getattr(page, name)[only] for name in store.page_columns("block_")})
    if not (text := selector.select(alone).text):
        return None
    headings = (before for before in reversed(range(block)) if page.block_kind[before] == Block.HEADING)
    section = next(map(page.block_text, headings), "")
    link = site.revision_url(page.revision, section)
    return Claim(claim_id("text", page.title, text), page.id, page.title, page.revision, section, link, text)
