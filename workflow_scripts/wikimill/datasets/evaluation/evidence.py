"""Give drawn claims what a judge needs from their pages: a link to the right section, and their own markup."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import Path

import numpy as np
import pyarrow as pa

from wikimill.datasets.evaluation.excerpts import PageSpan, Tracer
from wikimill.datasets.evaluation.samples import Claim, ending, shortened
from wikimill.datasets.groups import scan, shards
from wikimill.datasets.job import Job
from wikimill.datasets.pages.stage import first_evidence, parser_of
from wikimill.model import anchors, page_store
from wikimill.model.page import Page
from wikimill.model.sections import Section
from wikimill.readers.dumps.records import ARTICLES, Record

_COLUMNS = ("id", "title", "revision", "text", "block_", "table_", *anchors.COLUMNS)
_MAX_SOURCE_LENGTH = 24_000  # This fits into a spreadsheet's cell.
_PROBE_LENGTH = 12
_TELLING_LENGTH = 80  # A mention cannot be judged by its own line if that has fewer other characters than this.
_LINES_AROUND, _AROUND = 2, 200  # At most this many lines and characters are shown on each side of a mention.


def add_sources(
    job: Job, claims: Sequence[Claim], locate: Callable[[Page, Claim], PageSpan | None], columns: Sequence[str] = ()
) -> None:
    """Give each claim the markup that it came from, and a link to its section.

    `locate` returns where a claim stands in its page. `columns` are any further columns of the page that it reads.
    """
    by_page, evidence = _by_page(claims), first_evidence(job)
    records = {
        (record.id, record.revision): record
        for rows in _rows_of(job, by_page, job.inputs.source, Record._fields, f"{ARTICLES}-")
        for record in (Record(**row) for row in rows.to_pylist())
    }

    def add_to(page: Page) -> None:
        sections, record = page.sections(), records[page.id, page.revision]
        anchor_of, tracer = anchors.anchors(page, sections), Tracer(parser_of(job), record, page, evidence)
        for claim in by_page[page.id]:
            if place := locate(page, claim):
                _link(job, claim, anchor_of[sections.before(place.start)])
                markup, claim.source_extent = tracer.nearest_markup(place)
                claim.source, claim.source_kind = shortened(markup, _MAX_SOURCE_LENGTH), record.markup

    for page in pages_of(job, by_page, [*_COLUMNS, *columns]):
        job.attempt(page, add_to)


def link_to_sections(job: Job, claims: Sequence[Claim]) -> None:
    """Link claims to their sections. If a page repeats a claim's heading, its source and context tell which is meant.

    A mention on a short line, such as a list item or a heading, also gets the lines around it.
    """
    by_page = _by_page([claim for claim in claims if claim.section or claim.mention])

    def add_to(page: Page) -> None:
        sections = page.sections()
        anchor_of = anchors.anchors(page, sections)
        for claim in by_page[page.id]:
            if named := [section for section in sections if section.heading == claim.section]:
                _link(job, claim, anchor_of[section := _likeliest(page, named, claim)])
                if claim.mention and len(claim.source) - (claim.mention[1] - claim.mention[0]) < _TELLING_LENGTH:
                    claim.context = _around_line(page, section, claim.source)

    for page in pages_of(job, by_page, _COLUMNS):
        job.attempt(page, add_to)


def _around_line(page: Page, section: Section, line: str) -> list[list[str]]:
    text = f"\n{page.text}\n"
    start = text.find(f"\n{line}\n", section.start)
    if start < 0 and (start := text.find(line, section.start) - 1) < 0:
        return []
    before = "\n".join(text[: start + 1].strip().rsplit("\n", _LINES_AROUND)[-_LINES_AROUND:])
    after = "\n".join(text[start + 1 + len(line) :].strip().split("\n", _LINES_AROUND)[:_LINES_AROUND])
    shown = {
        "Headings": " › ".join(section.path),
        "Just before": ending(before, _AROUND),
        "Just after": shortened(after, _AROUND),
    }
    return [[label, words] for label, words in shown.items() if words]


def _likeliest(page: Page, sections: list[Section], claim: Claim) -> Section:
    mention = claim.mention[0] if claim.mention else 0
    # A mention's context may run into other sections, but its own line cannot.
    own = claim.source[claim.source.rfind("\n", 0, mention) + 1 :].partition("\n")[0] if claim.mention else claim.source
    probes = {part[at : at + _PROBE_LENGTH] for part in own.split(" | ") for at in range(0, len(part), _PROBE_LENGTH)}
    context = " ".join(text for _, text in claim.context)

    def fit(section: Section) -> tuple[int, int]:
        text = page.text[slice(*text_span(page, section))]
        return sum(map(text.__contains__, probes)), sum(map(context.__contains__, section.path))

    return max(sections, key=fit)


def text_span(page: Page, section: Section) -> tuple[int, int]:
    """Return the start and end of a section's own text, without its heading and its subsections."""
    body = section.body
    return (page.block_start[body[0]], page.block_end[body[-1]]) if body else (section.start, section.start)


def _link(job: Job, claim: Claim, anchor: str) -> None:
    claim.link = anchors.with_anchor(job.site.revision_url(claim.revision), anchor)


def _by_page(claims: Sequence[Claim]) -> dict[int, list[Claim]]:
    by_page = defaultdict(list)
    for claim in claims:
        by_page[claim.page_id].append(claim)
    return by_page


def _rows_of(
    job: Job, page_ids: Collection[int], folder: Path, columns: Sequence[str], prefix: str = ""
) -> Iterator[pa.Table]:
    wanted = np.array(list(page_ids), np.int64)
    for group in scan(shards(job, folder, prefix) if page_ids else (), ["id"], columns):
        if len(rows := np.flatnonzero(np.isin(group["id"].to_numpy(), wanted))):
            yield group.in_detail.take(rows)


def pages_of(job: Job, page_ids: Collection[int], columns: Sequence[str]) -> Iterator[Page]:
    for rows in _rows_of(job, page_ids, job.inputs.pages, page_store.page_columns(*columns)):
        yield from page_store.table_to_pages(rows)
