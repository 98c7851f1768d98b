"""Sample the links that the linker made on its held-out pages."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np

from wikimill.core.arrays import Array
from wikimill.datasets.evaluation.draw import Draw, hashes, ranks
from wikimill.datasets.evaluation.entities import describe_entities
from wikimill.datasets.evaluation.evidence import link_to_sections
from wikimill.datasets.evaluation.samples import Claim, Sample, claim_id
from wikimill.datasets.evaluation.settings import EvaluationSettings
from wikimill.datasets.groups import RowGroup, scan
from wikimill.datasets.job import Job
from wikimill.model.site import Site

_COLUMNS = ("page_id", "title", "revision", "section", "form", "entity", "context", "start")


def sample_mentions(job: Job) -> Iterator[Sample]:
    settings = job.settings(EvaluationSettings)
    draw = Draw(settings.size)
    mentions, pages = 0, set()
    for group in scan([job.inputs.sampled / "heldout.parquet"], ["page_id", "form"], _COLUMNS):
        page_ids = group["page_id"].to_numpy()
        draw.offer(ranks(settings.seed, page_ids, hashes(group["form"])), partial(_claims, group, job.site))
        mentions += len(page_ids)
        pages.update(np.unique(page_ids).tolist())
    claims = draw.claims
    link_to_sections(job, claims)
    describe_entities(job, claims)
    yield Sample("linker", "", mentions, len(pages), claims)


def _claims(group: RowGroup, site: Site, chosen: Array) -> list[Claim]:
    return [_claim(mention, site) for mention in group.in_detail.take(chosen).to_pylist()]


def _claim(mention: dict[str, Any], site: Site) -> Claim:
    form, entity, start = mention["form"], mention["entity"].replace("_", " "), mention["start"]
    return Claim(
        id=claim_id("linker", mention["title"], [form, entity, mention["context"]]),
        page_id=mention["page_id"],
        page=mention["title"],
        revision=mention["revision"],
        section=mention["section"],
        link=site.revision_url(mention["revision"], mention["section"]),
        claim=f"“{form}” refers to the subject of the article “{entity}”.",
        source=mention["context"],
        mention=[start, start + len(form)],
        entity=entity,
    )
