"""Sample the tables dataset."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
import pyarrow.compute as pc

from wikimill.core.arrays import Array
from wikimill.datasets.evaluation.draw import Draw, hashes, ranks, repeats
from wikimill.datasets.evaluation.evidence import add_sources
from wikimill.datasets.evaluation.excerpts import PageSpan
from wikimill.datasets.evaluation.samples import Claim, Sample, claim_id, shortened
from wikimill.datasets.evaluation.settings import EvaluationSettings
from wikimill.datasets.groups import RowGroup, scan, shards
from wikimill.datasets.job import Job
from wikimill.datasets.tables.extraction import Extractor
from wikimill.datasets.tables.settings import TableSettings
from wikimill.model.page import Page
from wikimill.model.site import Site

_COLUMNS = ("page_id", "revision", "title", "n", "section", "caption", "rows")
_SHOWN_ROWS, _SHOWN_COLUMNS, _SHOWN_LENGTH = 100, 40, 1000


def sample_tables(job: Job) -> Iterator[Sample]:
    settings = job.settings(EvaluationSettings)
    draw = Draw(settings.size)
    tables = pages = 0
    numbers: dict[tuple[str, str], int] = {}
    for group in scan(shards(job, job.inputs.sampled), ["page_id", "section"], _COLUMNS):
        page_ids = group["page_id"].to_numpy()
        # A table is known by its place in its section, so one that is added elsewhere does not displace it.
        alike = ranks(settings.seed, page_ids, hashes(pc.binary_join(group["section"], "\n")))
        draw.offer(ranks(settings.seed, alike, repeats(alike)), partial(_claims, group, job.site, numbers))
        tables += len(page_ids)
        pages += len(np.unique(page_ids))
    claims, extractor = draw.claims, Extractor(job.site, job.settings(TableSettings))

    def locate(page: Page, claim: Claim) -> PageSpan:
        number = numbers[claim.id, claim.section]
        return next(PageSpan.of_table(page, each.place) for each in extractor.extract(page).tables if each.n == number)

    add_sources(job, claims, locate, extractor.columns)
    yield Sample("tables", "", tables, pages, claims)


def _claims(group: RowGroup, site: Site, numbers: dict[tuple[str, str], int], chosen: Array) -> list[Claim]:
    """Return the claims of the chosen tables, and note in `numbers` which table of its page each one is."""
    claims = []
    for table in group.in_detail.take(chosen).to_pylist():
        claims.append(claim := _claim(table, site))
        numbers.setdefault((claim.id, claim.section), table["n"])
    return claims


def _claim(table: dict[str, Any], site: Site) -> Claim:
    rows, section = table["rows"], "".join(table["section"][-1:])
    name = f"The table “{table['caption']}”" if table["caption"] else "The table"
    is_cut = len(rows) > _SHOWN_ROWS or len(rows[0]) > _SHOWN_COLUMNS
    return Claim(
        id=claim_id("tables", table["title"], rows),
        page_id=table["page_id"],
        page=table["title"],
        revision=table["revision"],
        section=section,
        link=site.revision_url(table["revision"], section),
        claim=f"{name} has {len(rows)} × {len(rows[0])} cells, and {'begins' if is_cut else 'reads'}:",
        grid=[[shortened(cell, _SHOWN_LENGTH) for cell in row[:_SHOWN_COLUMNS]] for row in rows[:_SHOWN_ROWS]],
    )
