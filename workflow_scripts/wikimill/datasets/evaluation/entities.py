"""Tell a judge what the articles that claims name are about: a title alone does not tell a film from its novel."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wikimill.datasets.evaluation.evidence import pages_of
from wikimill.datasets.evaluation.samples import Claim, shortened
from wikimill.datasets.groups import scan, shards
from wikimill.datasets.job import Job
from wikimill.datasets.passages.boundaries import sentence_ends
from wikimill.model import page_store
from wikimill.model.page import NONE, Block, Page
from wikimill.readers.titles import Titles

_OPENING_COLUMNS = ("id", "title", "text", "block_", "short_description")
_USE_COLUMNS = page_store.page_columns("id", "title", "text", "link_start", "link_end", "link_resolved")
_SHORTEST_SENTENCE, _LONGEST_SENTENCE = 40, 600  # A shorter sentence has ended at an abbreviation, or says too little.
_USES, _AROUND_A_USE = 2, 110
_MOST_SEARCHED_GROUPS = 500  # The search stops here, so that a large wiki is not read to its end for a few titles.


def describe_entities(job: Job, claims: Sequence[Claim]) -> None:
    """Add the first sentence of its entity's article to each claim, or else how other pages link to the entity."""
    unknown = [(claim, title) for claim, title, is_told in _introduce(job, claims) if not is_told]
    uses = _uses(job, {title for _, title in unknown})
    for claim, title in unknown:
        others = [(page, text) for page, text in uses[title] if page != claim.page]
        claim.about += [[f"Editors link to it in “{page}”", text] for page, text in others[:_USES]]


def describe_listed(job: Job, claims: Sequence[Claim]) -> None:
    """Add to each claim the first sentence of its entity's article, and the words with which its page links there."""
    pages = {page.id: page for page in pages_of(job, {claim.page_id for claim in claims}, _USE_COLUMNS)}
    for claim, title, _ in _introduce(job, claims):
        page = pages[claim.page_id]
        links = zip(page.link_resolved, page.link_start, page.link_end, strict=True)
        labels = {page.text[start:end] for target, start, end in links if target == title}
        label = max(sorted(labels), key=lambda each: (each in claim.source, len(each)), default="")
        claim.about.append(["This page", f"It links to it as “{label}”." if label else "It has no link to it."])


def _introduce(job: Job, claims: Sequence[Claim]) -> Iterator[tuple[Claim, str, bool]]:
    """Add the opening of its entity's article to each claim.

    Yield each claim with the entity's title after redirects, and whether an opening was found.
    """
    titles, page_ids = Titles(job.folder).resolve([claim.entity.replace(" ", "_") for claim in claims])
    openings = {
        page.id: job.attempt(page, _opening) for page in pages_of(job, set(page_ids.tolist()), _OPENING_COLUMNS)
    }
    for claim, title, page_id in zip(claims, titles, page_ids.tolist(), strict=True):
        claim.entity_link = job.site.url(title)
        lacking = ["The article", "It has no text." if page_id in openings else "It is not in this dump."]
        claim.about += openings.get(page_id) or [lacking]
        yield claim, title, bool(openings.get(page_id))


def _opening(page: Page) -> list[list[str]]:
    blocks = enumerate(zip(page.block_kind, page.block_table, strict=True))
    text = next((page.block_text(at) for at, block in blocks if block == (Block.PARAGRAPH, NONE)), "")
    end = next((end for end in sentence_ends(text) if end >= _SHORTEST_SENTENCE), len(text))
    sentence = shortened(text[:end].strip(), _LONGEST_SENTENCE)
    pairs = [["The article begins", sentence], ["Its short description", page.short_description]]
    return [pair for pair in pairs if pair[1]]


def _uses(job: Job, titles: set[str]) -> dict[str, list[tuple[str, str]]]:
    """Return, for each title, the first pages that link to it, each with the text around the link."""
    found: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for group in islice(scan(shards(job, job.inputs.pages), ["link_resolved"], _USE_COLUMNS), _MOST_SEARCHED_GROUPS):
        if not titles:
            break
        links = group["link_resolved"]
        is_wanted = pc.is_in(links.flatten(), pa.array(titles, pa.string()))
        for row in np.unique(pc.list_parent_indices(links).filter(is_wanted).to_numpy()).tolist():
            if titles.isdisjoint(links[row].as_py()):
                continue
            (page,) = page_store.table_to_pages(group.in_detail.slice(row, 1))
            for title, text in dict(reversed(list(_links_in_context(page, titles)))).items():
                found[title].append((page.title, text))
            # One more is gathered than is shown, since one may be on the claim's own page.
            titles = {title for title in titles if len(found[title]) <= _USES}
    return found


def _links_in_context(page: Page, titles: set[str]) -> Iterator[tuple[str, str]]:
    text = page.text
    for title, start, end in zip(page.link_resolved, page.link_start, page.link_end, strict=True):
        if title in titles:
            *_, before = text[max(start - _AROUND_A_USE, 0) : start].split("\n")
            after, *_ = text[end : end + _AROUND_A_USE].split("\n")
            opening, closing = ("…" if len(side) == _AROUND_A_USE else "" for side in (before, after))
            yield title, f"{opening}{before}[{text[start:end]}]{after}{closing}"
