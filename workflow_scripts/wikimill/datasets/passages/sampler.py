"""Sample the passages dataset."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np

from wikimill.core.arrays import Array
from wikimill.datasets.evaluation.draw import Draw, hashes, ranks
from wikimill.datasets.evaluation.evidence import add_sources, text_span
from wikimill.datasets.evaluation.excerpts import PageSpan
from wikimill.datasets.evaluation.samples import Claim, Sample, claim_id, ending, shortened
from wikimill.datasets.evaluation.settings import EvaluationSettings
from wikimill.datasets.groups import RowGroup, scan, shards
from wikimill.datasets.job import Job
from wikimill.model.anchors import anchors, with_anchor
from wikimill.model.page import Page
from wikimill.model.site import Site

_COLUMNS = ("page_id", "revision", "title", "section", "url", "text")
# This matches what a passage adds to the page's text: list markers, and signs between cells and between their lines.
_ADDED = re.compile(r"^ *(?:-|[0-9]+\.) |\n|\||; ", re.M)
_AROUND = 200  # A judge sees this many characters on each side of a cut.


def sample_passages(job: Job) -> Iterator[Sample]:
    settings = job.settings(EvaluationSettings)
    draw = Draw(settings.size)
    passages = pages = 0
    for group in scan(shards(job, job.inputs.sampled), ["id", "page_id"], _COLUMNS):
        draw.offer(ranks(settings.seed, hashes(group["id"])), partial(_claims, group, job.site))
        passages += len(group.scanned)
        pages += len(np.unique(group["page_id"].to_numpy()))
    claims = draw.claims
    add_sources(job, claims, _locate)
    yield Sample("passages", "", passages, pages, claims)


def _claims(group: RowGroup, site: Site, chosen: Array) -> list[Claim]:
    return [_claim(passage, site) for passage in group.in_detail.take(chosen).to_pylist()]


def _claim(passage: dict[str, Any], site: Site) -> Claim:
    return Claim(
        id=claim_id("passages", passage["title"], [passage["section"], passage["text"]]),
        page_id=passage["page_id"],
        page=passage["title"],
        revision=passage["revision"],
        section="".join(passage["section"][-1:]),
        link=site.revision_url(passage["revision"]) + "".join(passage["url"].partition("#")[1:]),
        claim=passage["text"],
    )


def _locate(page: Page, claim: Claim) -> PageSpan | None:
    """Return where a passage stands in its page, and add the text on each side of it to the claim."""
    fragment = "".join(claim.link.partition("#")[1:])
    section = next(
        each for each, anchor in anchors(page, page.sections()).items() if with_anchor("", anchor) == fragment
    )
    first, last = text_span(page, section)
    parts, ends = [part.strip() for part in _ADDED.split(claim.claim) if part.strip()], [first]
    text = page.text.replace("\n", " ")  # A passage may have a space where a cell has a line break.
    for part in parts:
        if (start := text.find(part, ends[-1], last)) < 0:
            # The passage is an infobox, or rows with repeated headers or spans. An empty span shows the whole section.
            return PageSpan(first, first)
        ends.append(start + len(part))
    start = ends[-1]
    for part in reversed(parts):  # The start is found backwards, since a short first part may also stand further up.
        start = text.rfind(part, first, start)
    before, after = page.text[first:start].strip(), page.text[ends[-1] : last].strip()
    claim.context = [
        ["Just before", ending(before, _AROUND) or "(The section begins here.)"],
        ["Just after", shortened(after, _AROUND) or "(The section ends here.)"],
    ]
    return PageSpan(start, ends[-1])
