"""Sample the passages dataset."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np

from wikimill.datasets.evaluation.draw import Array, Draw, hashes, ranks
from wikimill.datasets.evaluation.excerpts import add_excerpts
from wikimill.datasets.evaluation.samples import Claim, Sample, claim_id
from wikimill.datasets.evaluation.settings import EvaluationSettings
from wikimill.datasets.groups import RowGroup, scan, shards
from wikimill.datasets.job import Job
from wikimill.model.site import Site

_COLUMNS = ("page_id", "revision", "title", "section", "url", "text")


def sample_passages(job: Job) -> Iterator[Sample]:
    settings = job.settings(EvaluationSettings)
    draw = Draw(settings.size)
    passages = pages = 0
    for group in scan(shards(job, "passages"), ["id", "page_id"], _COLUMNS):
        draw.offer(ranks(settings.seed, hashes(group["id"])), partial(_claims, group, job.site))
        passages += len(group.scanned)
        pages += len(np.unique(group["page_id"].to_numpy()))
    claims = draw.claims
    add_excerpts(job, claims)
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
