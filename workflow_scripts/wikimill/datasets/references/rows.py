"""Make a page's rows of references/, one for each source of each footnote."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from operator import attrgetter
from pathlib import Path
from typing import Literal, NamedTuple

from wikimill.datasets.text.selection import Selector
from wikimill.datasets.text.settings import TextSettings
from wikimill.model.page import Page
from wikimill.readers.citations import numbering
from wikimill.readers.citations.bibliography import Bibliography, may_be_short
from wikimill.readers.citations.expansions import Expansions
from wikimill.readers.citations.parameters import CitationTemplates
from wikimill.readers.citations.rendered import rendered_sources
from wikimill.readers.citations.source import CitedSource
from wikimill.readers.citations.written import FootnoteReading, WrittenSources
from wikimill.readers.parser import Parser
from wikimill.readers.settings import ParseSettings
from wikimill.readers.wikitext.templates.settings import TemplateSettings

_WORDS_BEFORE = 60  # At most this many characters are kept of the words before a footnote's sign.

_of_work = attrgetter("url", "title", "authors", "date", "container", "publisher", "doi", "isbn", "text")
_of_link = attrgetter("original_url", "archive_url", "pages")

SignPlace = tuple[int | None, str]  # This holds a sign's offset in text/, and the words before it.


class Reference(NamedTuple):
    page_id: int
    n: int
    url: str
    title: str
    authors: Sequence[str]
    date: str
    container: str
    publisher: str
    doi: str
    isbn: str
    text: str
    places: list[SignPlace]
    original_url: str
    archive_url: str
    pages: str
    kind: Literal["source", "note"]


class ReferenceRows:
    """This reads the footnotes of pages. Use one for many pages, as it keeps what it learns of the wiki's templates."""

    def __init__(
        self, parser: Parser, parse: ParseSettings, templates: TemplateSettings, text: TextSettings, folder: Path | None
    ) -> None:
        """`folder` is the wiki's results, if there are any."""
        self._selector = Selector(text, folder)
        self._expansions = Expansions(parser, templates.furniture(parse.hidden_classes))
        citation_templates = CitationTemplates(templates.citations.parameters, parser.site, folder)
        self._written = WrittenSources(citation_templates, self._expansions)
        self.figures: Counter[str] = Counter()

    @property
    def columns(self) -> tuple[str, ...]:
        """Return the columns that `of` reads, in the form that `page_store.page_columns` takes."""
        return (*(name for name in self._selector.columns if "link_" not in name), *numbering.COLUMNS, "work_markup")

    def of(self, page: Page) -> list[Reference]:
        if not page.note_markup:
            return []
        notes = numbering.Numbering(page)
        self._expansions.begin_page(page.title)
        readings = list(map(self._read, notes.notes))
        self._complete_short_citations(page, [source for reading in readings for source in reading.sources])
        # A footnote that a template makes shows its name only once it is expanded, so its reuses are matched here.
        named = {each.name: each for each in reversed(readings) if each.name and each.sources[0].text}
        places, rows = self._places(page, notes), []
        for note, own in zip(notes.notes, readings, strict=True):
            reading = own if own.sources[0].text else named.get(own.name, own)
            sources, has_group = reading.sources, reading.has_group
            if not note.markup and reading is own:
                self.figures["footnotes that the page never defines"] += 1
            kind: Literal["source", "note"] = (
                "note" if has_group and sources[0].is_in_prose and not sources[0].isbn else "source"
            )
            if note.details:
                details = self._written.read(note.details).sources[0].text
                sources = [
                    replace(sources[0], text=f"{sources[0].text} {details}".lstrip(), pages=details),
                    *sources[1:],
                ]
            for each in sources:
                rows.append(Reference._make((page.id, note.n, *_of_work(each), places[note.n], *_of_link(each), kind)))
        self.figures["references with a URL"] += sum([bool(row.url) for row in rows])
        return rows

    def _read(self, note: numbering.Footnote) -> FootnoteReading:
        reading = (
            FootnoteReading(rendered_sources(note.markup)) if note.is_rendered else self._written.read(note.markup)
        )
        reading.name, reading.has_group = note.name or reading.name, reading.has_group or bool(note.group)
        return reading

    def _complete_short_citations(self, page: Page, sources: list[CitedSource]) -> None:
        if short := list(filter(may_be_short, sources)):
            in_footnotes = [source for source in sources if source.title and (source.surnames or source.anchor)]
            bibliography = Bibliography([*self._listed_works(page), *in_footnotes])
            for source in short:
                bibliography.complete(source)

    def _listed_works(self, page: Page) -> Iterator[CitedSource]:
        for markup in dict.fromkeys(page.work_markup):
            work = self._written.listed_work(markup) if markup[0] == "{" else rendered_sources(markup)[0]
            if work and work.title:
                yield work

    def _places(self, page: Page, notes: numbering.Numbering) -> dict[int, list[SignPlace]]:
        offsets, starts, text = self._selector.offsets(page, page.footnote_at), page.block_start, page.text
        places = defaultdict(list)
        for at, offset, cited in zip(page.footnote_at, offsets, notes.cited, strict=True):
            block = bisect_right(starts, at)
            start = starts[block - 1] if block else 0
            if at - start > _WORDS_BEFORE:
                start = text.find(" ", at - _WORDS_BEFORE - 1, at - _WORDS_BEFORE // 2) + 1 or at - _WORDS_BEFORE
            for n in cited:
                places[n].append((offset, text[start:at]))
        return places
