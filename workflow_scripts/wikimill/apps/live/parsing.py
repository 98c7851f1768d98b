"""Parse single pages that come from outside the results, with their wiki's templates if the results have them."""

import threading
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from wikimill.apps.live.address import (
    Wiki,
)
from wikimill.apps.live.local import folder_name
from wikimill.apps.live.results import LocalResults
from wikimill.core.config import UserConfig
from wikimill.core.settings import Settings
from wikimill.model.page import Page
from wikimill.model.site import Site
from wikimill.readers.dumps.records import Record
from wikimill.readers.parser import Parser
from wikimill.readers.titles import Titles


class Found(NamedTuple):
    """This is a parsed page, with what is known of where it came from."""

    page: Page
    site: Site
    settings: Settings  # These are the settings of its wiki.
    via: str  # This is the markup that it was parsed from, "html" or "wikitext".
    folder: Path | None = None  # This is the wiki's results, if the page came from there.

    @property
    def wiki(self) -> str:
        """Return the name of that folder, or else of the live wiki."""
        return folder_name(self.folder) if self.folder else self.site.name


class PageParser:
    """This keeps a parser for each wiki. Threads may share it."""

    def __init__(self, config: UserConfig, results: LocalResults, tables_only: bool) -> None:
        self._results, self._tables_only = results, tables_only
        self.settings_of = lru_cache(maxsize=64)(config.settings)
        self._parsers: dict[Wiki, Parser] = {}
        self._local_parsers: dict[Wiki, tuple[str, Parser | None]] = {}  # Each has the version of its results.
        self._one_at_a_time = threading.Lock()  # Parsers keep state between pages.

    def parse(self, record: Record, wiki: Wiki) -> Found:
        with self._one_at_a_time:
            parser = (record.markup == "wikitext" and self._parser_with_templates(wiki)) or self._parser(wiki)
            page, _ = parser.parse(record, only="tables" if self._tables_only else None)
        return self.adopt(page, wiki, record.markup)

    def adopt(self, page: Page, wiki: Wiki, via: str = "wikitext") -> Found:
        site = self._parser(wiki).site
        return Found(page, site, self.settings_of(wiki.name, site.language), via)

    def _parser(self, wiki: Wiki) -> Parser:
        if wiki not in self._parsers:
            site = wiki.site()
            self._parsers[wiki] = Parser.configured(site, self.settings_of(wiki.name, site.language))
        return self._parsers[wiki]

    def _parser_with_templates(self, wiki: Wiki) -> Parser | None:
        """Return a parser with the templates in that wiki's results, if there are any."""
        for built in self._results.usable():
            if built.wiki == wiki and not built.is_sample and built.markup == "wikitext":
                version, parser = self._local_parsers.get(wiki, ("", None))
                if version != built.version:
                    with built.reading():
                        settings = self.settings_of(built.name, built.site.language)
                        parser = Parser.configured(built.site, settings, Titles(built.folder))
                    self._local_parsers[wiki] = built.version, parser
                return parser
        return None
