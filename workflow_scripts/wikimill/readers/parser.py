"""Turn records into pages, with whichever reader their markup needs.

The workflow, the commands and the API all come here. A reader drafts each page alone. The drafts of a batch are then
finished together, and their links are resolved against the wiki's titles.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from fnmatch import translate
from functools import cached_property
from typing import TYPE_CHECKING, Literal, NamedTuple, cast

import numpy as np

from wikimill.core.arrays import Array
from wikimill.core.errors import WikimillError
from wikimill.core.settings import Settings
from wikimill.model.builder import Draft
from wikimill.model.finishing import Column, Finished, UnpairedMarksError
from wikimill.model.page import Page
from wikimill.model.site import Site
from wikimill.readers.dumps.records import Record
from wikimill.readers.settings import ParseSettings
from wikimill.readers.titles import Missing, Titles
from wikimill.readers.wikitext.holes import drop_hidden_holes
from wikimill.readers.wikitext.reader import WikitextReader
from wikimill.readers.wikitext.templates.evidence import Evidence
from wikimill.readers.wikitext.templates.settings import TemplateSettings

if TYPE_CHECKING:
    from wikimill.readers.html.reader import HtmlReader

# These limits are in characters. MediaWiki stores up to 2 MB of wikitext, and the largest pages render to about 12 MB.
MAX_LENGTH = {"wikitext": 4 << 20, "html": 48 << 20}


Only = Literal["text", "tables", None]


class Parsed(NamedTuple):
    finished: Finished
    records: list[Record]  # There is one for each finished page.
    limits: list[Counter[str]]  # These count the limits that each page hit, by name.
    failed: list[tuple[Record, Exception]]

    def pages(self) -> Iterator[Page]:
        return map(self.finished.page, range(len(self.records)))


class PageTooLongError(WikimillError):
    pass


def reason_for(error: Exception) -> str:
    """Return one line that says why a page failed."""
    return str(error) if isinstance(error, PageTooLongError) else repr(error)[:300]


def _any_of(patterns: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(map(translate, patterns)) or "(?!)")


class Parser:
    def __init__(self, site: Site, settings: ParseSettings, templates: TemplateSettings, titles: Titles | None) -> None:
        self.site = site
        self._settings, self._templates, self._titles = settings, templates, titles
        self._furniture = templates.furniture(settings.hidden_classes)
        self._list_title = _any_of(settings.list_titles)
        self._disambiguation_title = _any_of(settings.disambiguation_titles)

    @classmethod
    def configured(cls, site: Site, settings: Settings, titles: Titles | None = None) -> "Parser":
        return cls(site, settings[ParseSettings], settings[TemplateSettings], titles)

    @cached_property
    def _wikitext(self) -> WikitextReader:
        return WikitextReader(self.site, self._settings, self._templates, self._titles)

    @cached_property
    def _html(self) -> "HtmlReader":
        from wikimill.readers.html.reader import HtmlReader

        return HtmlReader(self.site, self._settings, self._templates)

    def parse(self, record: Record, only: Only = None) -> tuple[Page, Counter[str]]:
        """Return the page, and the limits that it hit. With `only`, what the caller does not need may be left out."""
        (read,) = self._read_all([record], only, Evidence(is_for_one_page=True))
        if isinstance(read, Exception):
            raise read
        return self._finish([read[0]]).page(0), read[1]

    def has_definitions(self) -> bool:
        return self._templates.skip and self._titles is not None and self._titles.has_supporting_pages

    def knows_appendices(self) -> bool:
        """Tell whether the settings name the appendices' headings, so that none need be learned from the dump."""
        return bool(self._settings.dropped_headings)

    def learn(self, record: Record, evidence: Evidence) -> None:
        """Expand a page only for the evidence that its calls give."""
        if record.markup == "wikitext":
            page = Page(record.id, namespace=record.namespace, title=record.title)
            with suppress(Exception):  # The page is counted as failed when it is parsed.
                self._wikitext.learn(record.text, page, evidence)

    def expand(self, wikitext: str, page: Page) -> tuple[str, Counter[str]]:
        """Expand the calls in wikitext and do nothing else. See `WikitextReader.expand`."""
        return self._wikitext.expand(wikitext, page)

    def parse_all(self, records: Iterable[Record], only: Only = None, evidence: Evidence | None = None) -> Parsed:
        """Parse a batch, which is much faster than parsing its pages one by one. A page that fails is left out.

        A caller that passes the same `evidence` for several batches lets more calls be skipped. It must afterwards read
        the pages in `evidence.stale_pages` again.
        """
        records = list(records)
        outcomes = list(zip(records, self._read_all(records, only, evidence or Evidence()), strict=True))
        read = [(record, *outcome) for record, outcome in outcomes if not isinstance(outcome, Exception)]
        failed = [(record, outcome) for record, outcome in outcomes if isinstance(outcome, Exception)]
        try:
            finished = self._finish([draft for _, draft, _ in read])
        except UnpairedMarksError as error:
            failed += [(read[row][0], error) for row in sorted(error.rows)]
            read = [each for row, each in enumerate(read) if row not in error.rows]
            finished = self._finish([draft for _, draft, _ in read])
        return Parsed(finished, [record for record, _, _ in read], [limits for _, _, limits in read], failed)

    def _read_all(
        self, records: list[Record], only: Only, evidence: Evidence
    ) -> list[tuple[Draft, Counter[str]] | Exception]:
        outcomes: dict[int, tuple[Draft, Counter[str]] | Exception] = {}
        unread = list(enumerate(records))
        while unread:
            evidence.stale_pages -= {record.id for _, record in unread}
            for row, record in unread:
                try:
                    outcomes[row] = self._read(record, only, evidence)
                except Exception as error:  # One bad page must not stop the others.
                    outcomes[row] = error
            unread = [(row, record) for row, record in enumerate(records) if record.id in evidence.stale_pages]
        return list(outcomes.values())

    def _read(self, record: Record, only: Only, evidence: Evidence) -> tuple[Draft, Counter[str]]:
        if len(record.text) > MAX_LENGTH[record.markup]:
            raise PageTooLongError(f"the page is longer than {MAX_LENGTH[record.markup]:,} characters")
        page = Page(
            record.id, record.revision, record.timestamp, record.namespace, record.title, wikidata=record.wikidata
        )
        if only == "tables" and record.markup == "html":
            return self._html.read_tables(record.text, page), Counter()
        if record.markup == "html":
            draft, limits = self._html.read(record.text, page), Counter[str]()
        else:
            draft, limits = self._wikitext.read(record.text, page, evidence, text_only=only == "text")
        if self._disambiguation_title.match(page.title):
            page.kind = "disambiguation"
        elif page.kind == "article" and self._list_title.match(page.title):
            page.kind = "list"
        return draft, limits

    def _finish(self, drafts: Sequence[Draft]) -> Finished:
        """Finish the drafts, and add what only the whole wiki knows: link targets, Wikidata ids and page kinds."""
        finished = Finished(drafts)
        for page in finished.pages:
            if page.hole_at and page.cell_table:
                drop_hidden_holes(page, self._furniture)
        targets, firsts = cast(tuple[list[str], Array], finished.columns["link_target"])
        resolved, ids = targets, np.full(len(targets), Missing.ABSENT, np.int32)
        if self._titles:
            resolved, ids = self._titles.resolve(targets)
            own = [page.id for page in finished.pages]
            properties = self._titles.wikidata_ids(own), self._titles.marked_disambiguation(own)
            for page, wikidata, is_disambiguation in zip(finished.pages, *properties, strict=True):
                page.wikidata = page.wikidata or wikidata
                if is_disambiguation:
                    page.kind = "disambiguation"
        finished.columns |= {"link_resolved": Column(resolved, firsts), "link_page": Column(ids, firsts)}
        return finished
