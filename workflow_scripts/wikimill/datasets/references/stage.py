"""The references job: one shard of pages/ into the sources that its footnotes cite."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator
from operator import attrgetter

import pyarrow as pa

from wikimill.datasets.job import Figures, Job
from wikimill.datasets.projection import Row, project
from wikimill.datasets.text.selection import Selector
from wikimill.datasets.text.settings import TextSettings
from wikimill.model.page import Page
from wikimill.readers.citations import bibliography, numbering
from wikimill.readers.citations.parameters import Parameters
from wikimill.readers.citations.rendered import rendered_sources
from wikimill.readers.citations.source import Source
from wikimill.readers.citations.written import WrittenSources
from wikimill.readers.parser import Parser
from wikimill.readers.settings import ParseSettings
from wikimill.readers.titles import Titles
from wikimill.readers.wikitext.templates.settings import TemplateSettings

_FIELDS = ("url", "title", "authors", "date", "container", "publisher", "doi", "isbn", "text")
SCHEMA = pa.schema(
    [
        ("page_id", pa.int64()),
        ("n", pa.int32()),
        *((name, pa.list_(pa.string()) if name == "authors" else pa.string()) for name in _FIELDS),
        ("places", pa.list_(pa.struct([("offset", pa.int32()), ("after", pa.string())]))),
    ]
)
_WORDS_BEFORE = 60  # characters

Place = tuple[int | None, str]


def write_references(job: Job) -> Figures:
    selector = Selector(job.settings(TextSettings), job.folder)
    templates = job.settings(TemplateSettings)
    parser = Parser(job.site, job.settings(ParseSettings), templates, Titles(job.folder))
    written_sources = WrittenSources(Parameters(templates.citations.parameters, job.site, job.folder), parser)
    figures: Counter[str] = Counter({"references with a URL": 0})
    fields = attrgetter(*_FIELDS)

    def rows(page: Page) -> Iterator[Row]:
        if not page.note_markup:
            return
        notes = numbering.Numbering(page)
        places, works = _places(page, notes, selector), bibliography.Bibliography(page)
        written_sources.begin_page()
        for note in notes.notes:
            sources: list[Source] = (rendered_sources if note.is_rendered else written_sources)(note.markup)
            if not note.markup:
                figures["footnotes that the page never defines"] += 1
            for source in sources:
                works.complete(source)
                figures["references with a URL"] += bool(source.url)
                yield page.id, note.n, *fields(source), places[note.n]

    columns = (*selector.columns, *numbering.COLUMNS, *bibliography.COLUMNS)
    return {"references": project(job, job.outputs[0], SCHEMA, columns, rows), **figures}


def _places(page: Page, notes: numbering.Numbering, selector: Selector) -> dict[int, list[Place]]:
    offsets = selector.offsets(page, page.footnote_at)
    places = defaultdict(list)
    for at, offset, cited in zip(page.footnote_at, offsets, notes.cited, strict=True):
        block_start = page.block_start[max(bisect_right(page.block_start, at) - 1, 0)] if page.block_start else 0
        start = max(block_start, at - _WORDS_BEFORE)
        if start > block_start:
            start = page.text.find(" ", start - 1, at - _WORDS_BEFORE // 2) + 1 or start
        for n in cited:
            places[n].append((offset, page.text[start:at]))
    return places
