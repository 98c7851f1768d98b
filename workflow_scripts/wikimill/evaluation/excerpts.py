"""Find the wikitext behind a sampled paragraph or table, for the judge to compare it with.

The page model keeps no positions in the markup, so this takes the stretch that holds most of the claim's text.
"""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from wikimill.dumps.records import ARTICLES
from wikimill.evaluation.groups import scan, shards
from wikimill.evaluation.samples import Claim, shortened
from wikimill.job import Job

_FOOTNOTE = re.compile(r"<ref\b[^<>]*/>|<ref\b[^<>]*>(?:[^<]++|<(?!/?ref\b))*+</ref>")
_BETWEEN_PARAGRAPHS = re.compile(r"\n(?:[ \t]*\n|=.*)")
_TABLE = re.compile(r"^[ :]*\{\|.*?(?:\n *\|\}|\Z)|<table\b.*?(?:</table>|\Z)", re.M | re.S)
_PROBE_LENGTH, _MOST_PROBES = 8, 60
_MAX_LENGTH = 4000


def add_excerpts(job: Job, claims: Sequence[Claim]) -> None:
    by_page = defaultdict(list)
    for claim in claims:
        by_page[claim.page_id].append(claim)
    page_ids = np.array(list(by_page), np.int64)
    for group in scan(shards(job, "source", f"{ARTICLES}-"), ["id"], ["id", "revision", "markup", "text"]):
        if len(rows := np.flatnonzero(np.isin(group["id"].to_numpy(), page_ids))):
            for record in group.in_detail.take(rows).to_pylist():
                for claim in by_page[record["id"]]:
                    if record["markup"] == "wikitext" and record["revision"] == claim.revision:
                        claim.source = excerpt(record["text"], claim)


def excerpt(wikitext: str, claim: Claim) -> str:
    """Nothing, if no stretch is much like the claim, as when a template made all of it."""
    wikitext = _FOOTNOTE.sub("<ref…/>", wikitext)
    stretches = _BETWEEN_PARAGRAPHS.split(wikitext)
    if claim.grid:  # a table that a template opens is found only among the paragraphs
        stretches += _TABLE.findall(wikitext)
        probes = list(dict.fromkeys(cell[:_PROBE_LENGTH] for row in claim.grid for cell in row if cell))
    else:
        probes = [claim.claim[at : at + _PROBE_LENGTH] for at in range(0, len(claim.claim), _PROBE_LENGTH)]
    probes = probes[:: len(probes) // _MOST_PROBES + 1]

    def held(text: str) -> int:
        return sum(map(text.__contains__, probes))

    best = max(stretches, key=lambda stretch: (held(stretch), -len(stretch)), default="")
    if 4 * (most := held(best)) <= len(probes):
        return ""
    if not claim.grid:  # an infobox or an image often stands right above a paragraph
        lines = best.split("\n")
        first = bisect_left(range(len(lines)), True, key=lambda line: held("\n".join(lines[line + 1 :])) < most)
        best = "\n".join(lines[first:])
    return shortened(best.strip(), _MAX_LENGTH)
