"""Find the markup behind a sampled paragraph or table, for the judge to compare it with.

The page model keeps no positions in the markup, so this takes the stretch that holds most of the claim's text.
"""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from selectolax.lexbor import LexborHTMLParser

from wikimill.datasets.evaluation.samples import Claim, shortened
from wikimill.datasets.groups import scan, shards
from wikimill.datasets.job import Job
from wikimill.readers.dumps.records import ARTICLES

_FOOTNOTE = re.compile(r"<ref\b[^<>]*/>|<ref\b[^<>]*>(?:[^<]++|<(?!/?ref\b))*+</ref>")
_BETWEEN_PARAGRAPHS = re.compile(r"\n(?:[ \t]*\n|=.*)")
_TABLE = re.compile(r"^[ :]*\{\|.*?(?:\n *\|\}|\Z)|<table\b.*?(?:</table>|\Z)", re.M | re.S)
_PROBE_LENGTH, _MOST_PROBES = 8, 60
_MAX_LENGTH = 4000
_TELLING_ATTRIBUTES = {"rowspan", "colspan", "style"}


def add_excerpts(job: Job, claims: Sequence[Claim]) -> None:
    by_page = defaultdict(list)
    for claim in claims:
        by_page[claim.page_id].append(claim)
    page_ids = np.array(list(by_page), np.int64)
    for group in scan(shards(job, "source", f"{ARTICLES}-"), ["id"], ["id", "revision", "markup", "text"]):
        if len(rows := np.flatnonzero(np.isin(group["id"].to_numpy(), page_ids))):
            for record in group.in_detail.take(rows).to_pylist():
                for claim in by_page[record["id"]]:
                    if record["revision"] == claim.revision:
                        find = _in_html if record["markup"] == "html" else _in_wikitext
                        claim.source = shortened(find(record["text"], claim).strip(), _MAX_LENGTH)


class _Likeness:
    """How many short pieces of a claim a text holds. Pieces, unlike words, work in any script."""

    def __init__(self, claim: Claim) -> None:
        if claim.grid:
            probes = list(dict.fromkeys(cell[:_PROBE_LENGTH] for row in claim.grid for cell in row if cell))
        else:
            probes = [claim.claim[at : at + _PROBE_LENGTH] for at in range(0, len(claim.claim), _PROBE_LENGTH)]
        self._probes = probes[:: len(probes) // _MOST_PROBES + 1]

    def of(self, text: str) -> int:
        return sum(map(text.__contains__, self._probes))

    def closest(self, texts: Sequence[str]) -> str | None:
        """None if none is much like the claim, as when a template made all of it."""
        best = max(texts, key=lambda text: (self.of(text), -len(text)), default="")
        return best if 4 * self.of(best) > len(self._probes) else None


def _in_wikitext(wikitext: str, claim: Claim) -> str:
    wikitext, likeness = _FOOTNOTE.sub("<ref…/>", wikitext), _Likeness(claim)
    paragraphs = _BETWEEN_PARAGRAPHS.split(wikitext)
    if claim.grid:  # a table that a template opens is found only among the paragraphs
        return likeness.closest([*paragraphs, *_TABLE.findall(wikitext)]) or ""
    best = likeness.closest(paragraphs) or ""
    # An infobox or an image often stands right above a paragraph.
    lines, most = best.split("\n"), likeness.of(best)
    first = bisect_left(range(len(lines)), True, key=lambda line: likeness.of("\n".join(lines[line + 1 :])) < most)
    return "\n".join(lines[first:])


def _in_html(html: str, claim: Claim) -> str:
    elements = {element.text(): element for element in LexborHTMLParser(html).css("table" if claim.grid else "p")}
    if not (best := _Likeness(claim).closest(list(elements))):
        return ""
    for element in elements[best].traverse():
        for name in set(element.attributes) - _TELLING_ATTRIBUTES:
            del element.attrs[name]
    return elements[best].html or ""
