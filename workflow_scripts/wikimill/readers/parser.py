"""A record to a page, by whichever reader its markup needs. The workflow, the commands and the API all come here."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from fnmatch import translate
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING, Literal

from wikimill.core.errors import WikimillError
from wikimill.core.settings import Settings
from wikimill.model.page import Page
from wikimill.model.site import Site
from wikimill.readers.dumps.records import Record
from wikimill.readers.settings import ParseSettings
from wikimill.readers.titles import Missing, Titles
from wikimill.readers.wikitext.reader import WikitextReader
from wikimill.readers.wikitext.templates.settings import TemplateSettings

if TYPE_CHECKING:
    from wikimill.readers.html.reader import HtmlReader

# In characters. MediaWiki stores up to 2 MB of wikitext, and the largest pages render to about 12 MB.
MAX_LENGTH = {"wikitext": 4 << 20, "html": 48 << 20}


class PageTooLongError(WikimillError):
    pass


def reason_for(error: Exception) -> str:
    """Why a page failed, in a line."""
    return str(error) if isinstance(error, PageTooLongError) else repr(error)[:300]


def _any_of(patterns: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(map(translate, patterns)) or "(?!)")


class Parser:
    def __init__(self, site: Site, settings: ParseSettings, templates: TemplateSettings, titles: Titles | None) -> None:
        self.site = site
        self._settings, self._templates, self._titles = settings, templates, titles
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

    def parse(self, record: Record, only: Literal["text", "tables", None] = None) -> tuple[Page, Counter[str]]:
        """The page, whose links are not yet resolved, and the limits that it hit. `only` allows shortcuts."""
        if len(record.text) > MAX_LENGTH[record.markup]:
            raise PageTooLongError(f"the page is longer than {MAX_LENGTH[record.markup]:,} characters")
        page = Page(
            record.id, record.revision, record.timestamp, record.namespace, record.title, wikidata=record.wikidata
        )
        if only == "tables" and record.markup == "html":
            self._html.read_tables(record.text, page)
            return page, Counter()
        if record.markup == "html":
            limits = self._html.read(record.text, page)
        else:
            limits = self._wikitext.read(record.text, page, text_only=only == "text")
        if self._disambiguation_title.match(page.title):
            page.kind = "disambiguation"
        elif page.kind == "article" and self._list_title.match(page.title):
            page.kind = "list"
        return page, limits

    def complete(self, pages: Sequence[Page]) -> None:
        """Add what only the whole wiki knows. Many pages at once is much faster than one by one."""
        targets = list(chain.from_iterable(page.link_target for page in pages))
        resolved, ids = targets, [Missing.ABSENT.value] * len(targets)
        if self._titles:
            resolved, found = self._titles.resolve(targets)
            ids = found.tolist()
            own = [page.id for page in pages]
            properties = zip(
                pages, self._titles.wikidata_ids(own), self._titles.marked_disambiguation(own), strict=True
            )
            for page, wikidata, is_disambiguation in properties:
                page.wikidata = page.wikidata or wikidata
                if is_disambiguation:
                    page.kind = "disambiguation"
        start = 0
        for page in pages:
            end = start + len(page.link_target)
            page.link_resolved, page.link_page = resolved[start:end], ids[start:end]
            start = end
