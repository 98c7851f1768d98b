"""Sample the statements of the lists dataset, one sample for each domain."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial
from typing import Any
from urllib.parse import unquote

import numpy as np

from wikimill.core.arrays import Array
from wikimill.datasets.evaluation.draw import Draw, hashes, ranks
from wikimill.datasets.evaluation.entities import describe_listed
from wikimill.datasets.evaluation.evidence import link_to_sections
from wikimill.datasets.evaluation.samples import Claim, Sample, claim_id
from wikimill.datasets.evaluation.settings import EvaluationSettings
from wikimill.datasets.groups import RowGroup, scan, shards
from wikimill.datasets.job import Job
from wikimill.datasets.lists.records import EVIDENCE
from wikimill.model.site import Site

_TRIPLE = ("subject", "predicate", "object")
_COLUMNS = ("page_id", "page", "revision", "section", "item", "claim", *_TRIPLE, *EVIDENCE)


def sample_statements(job: Job) -> Iterator[Sample]:
    settings = job.settings(EvaluationSettings)
    draws: defaultdict[str, Draw] = defaultdict(partial(Draw, settings.size))
    statements: Counter[str] = Counter()
    pages: Counter[str] = Counter()
    for group in scan(shards(job, job.inputs.sampled), ["page_id", "domain", *_TRIPLE], _COLUMNS):
        page_ids, domains = group["page_id"].to_numpy(), group["domain"].dictionary_encode()
        all_ranks = ranks(settings.seed, page_ids, *(hashes(group[name]) for name in _TRIPLE))
        for number, domain in enumerate(domains.dictionary.to_pylist()):
            rows = np.flatnonzero(domains.indices.to_numpy() == number)
            draws[domain].offer(all_ranks[rows], partial(_claims, group, rows, job.site))
            statements[domain] += len(rows)
            pages[domain] += len(np.unique(page_ids[rows]))
    claims = [claim for draw in draws.values() for claim in draw.claims]
    link_to_sections(job, claims)
    describe_listed(job, [claim for claim in claims if claim.entity])
    for domain in sorted(draws):
        yield Sample("lists", domain, statements[domain], pages[domain], draws[domain].claims)


def _claims(group: RowGroup, rows: Array, site: Site, chosen: Array) -> list[Claim]:
    return [_claim(statement, site) for statement in group.in_detail.take(rows[chosen]).to_pylist()]


def _claim(statement: dict[str, Any], site: Site) -> Claim:
    return Claim(
        id=claim_id("lists", statement["page"], [statement[name] for name in _TRIPLE]),
        page_id=statement["page_id"],
        page=statement["page"],
        revision=statement["revision"],
        section=statement["section"],
        link=site.revision_url(statement["revision"], statement["section"]),
        claim=statement["claim"],
        source=statement["item"],
        grid=[[name, statement[name]] for name in _TRIPLE],
        context=_evidence(statement),
        entity=_article_named(statement, site),
    )


def _article_named(statement: dict[str, Any], site: Site) -> str:
    """Return the title of the other article in a statement. A minted resource has a fragment, and no article."""
    prefix, terms = site.resource_prefix, (statement["subject"], statement["object"])
    names = [iri.removeprefix(prefix) for iri in terms if iri.startswith(prefix) and "#" not in iri]
    titles = [unquote(name).replace("_", " ") for name in names]
    return next((title for title in titles if title != statement["page"]), "")


def _evidence(statement: dict[str, Any]) -> list[list[str]]:
    shown = {
        "Headings": " › ".join(statement["headings"]),
        "Caption or lead-in": statement["lead_in"],
        "Columns": statement["columns"],
        "Under the item": statement["parent"],
    }
    return [[label, text] for label, text in shown.items() if text]
