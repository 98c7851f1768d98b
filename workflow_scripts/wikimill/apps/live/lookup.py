"""A parsed page for a name or a URL: from local results, or else from the live wiki."""

import errno
import os
import threading
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from wikimill.apps.live.address import Address, BadAddressError, MissingPageError, Wiki, is_url, read_address
from wikimill.apps.live.saved import looks_like_file, read_saved
from wikimill.apps.live.settings import LiveSettings
from wikimill.core.config import UserConfig
from wikimill.core.errors import WikimillError
from wikimill.core.settings import Settings
from wikimill.model.page import Page
from wikimill.model.site import Site
from wikimill.readers.dumps.records import Record
from wikimill.readers.dumps.settings import DownloadSettings
from wikimill.readers.parser import Parser

if TYPE_CHECKING:
    from wikimill.apps.live.local import LocalWiki
    from wikimill.apps.live.remote import Remote


class Found(NamedTuple):
    page: Page
    site: Site
    settings: Settings  # of its wiki
    via: str  # what it was parsed from: html or wikitext
    folder: Path | None = None  # the wiki's results, if it came from there


class PageFinder:
    """Keep one for many pages. Threads may share it."""

    def __init__(self, config: UserConfig, results: Path | None = None, *, tables_only: bool = False) -> None:
        """With `tables_only`, pages may lack all but their tables and headings."""
        self._tables_only = tables_only
        self._results = results
        self._settings_of = lru_cache(maxsize=64)(config.settings)
        self.live_settings = config.settings("", "")[LiveSettings]
        self._parsers: dict[Wiki, Parser] = {}
        self._remotes: dict[Wiki, Remote] = {}
        self._one_at_a_time = threading.Lock()  # parsers keep state between pages

    def open(
        self, page: str | os.PathLike[str], lang: str | None = None, via: str | None = None, may_fetch: bool = True
    ) -> Found:
        """As `find`, but it also takes a saved file, so never give it what a web client sent."""
        if isinstance(page, str) and not os.path.isfile(page):  # noqa: PTH113 (Path's raises on a long title)
            if looks_like_file(page) and not is_url(page):
                raise FileNotFoundError(errno.ENOENT, "No such file. If it is a page's name, give its URL")
            return self.find(page, lang, via, may_fetch)
        record, wiki = read_saved(Path(page), via, self.live_settings)
        return self.parse(record, wiki or self.wiki(lang))

    def find(self, name_or_url: str, lang: str | None = None, via: str | None = None, may_fetch: bool = True) -> Found:
        """`lang` is a language code or a wiki's name. Without `via`, local results of either markup will do.

        Raises `BadAddressError`, `MissingPageError` or `network.UnreachableError`.
        """
        check_via(via)
        address = read_address(name_or_url, self.live_settings)
        wiki = address.wiki or self.wiki(lang)
        for built in self.local_wikis():
            is_usable = built.wiki == wiki and via in (None, built.markup)
            if is_usable and (page := built.page(address.title)) and address.revision in (0, page.revision):
                settings = self._settings_of(built.folder.resolve().name, built.site.language)
                return Found(page, built.site, settings, built.markup, built.folder)
        if not may_fetch:
            raise WikimillError("Not tried, as the wiki cannot be reached.")
        return self._fetch(wiki, address, via or "html")

    def local_wikis(self) -> "list[LocalWiki]":
        if self._results is None or not self._results.is_dir():
            return []
        from wikimill.apps.live.local import local_wikis

        return local_wikis(self._results)

    def wiki(self, lang: str | None = None) -> Wiki:
        return Wiki.named(lang) if lang else self.default_wiki(self.local_wikis())

    def default_wiki(self, local: "list[LocalWiki]") -> Wiki:
        """That of `live.language`, unless the results hold only others."""
        configured = Wiki.named(self.live_settings.language)
        return local[0].wiki if local and all(built.wiki != configured for built in local) else configured

    def parse(self, record: Record, wiki: Wiki) -> Found:
        with self._one_at_a_time:
            parser = self._parser(wiki)
            page, _ = parser.parse(record, only="tables" if self._tables_only else None)
            parser.complete([page])
        return self.adopt(page, wiki, record.markup)

    def adopt(self, page: Page, wiki: Wiki, via: str = "wikitext") -> Found:
        site = self._parser(wiki).site
        return Found(page, site, self._settings_of(wiki.name, site.language), via)

    def _parser(self, wiki: Wiki) -> Parser:
        if wiki not in self._parsers:
            site = wiki.site()
            self._parsers[wiki] = Parser.configured(site, self._settings_of(wiki.name, site.language))
        return self._parsers[wiki]

    def _fetch(self, wiki: Wiki, address: Address, via: str) -> Found:
        from wikimill.apps.live.remote import Remote

        site = wiki.site()
        settings = self._settings_of(wiki.name, site.language)
        if wiki.project not in self.live_settings.projects:
            raise BadAddressError(f"{wiki.name} is not one of the configured wikis (live.projects)")
        if not address.revision and not site.split_title(address.title)[1]:
            raise MissingPageError(f"No page can have the title '{address.title[:300]}'.")
        remote = self._remotes.setdefault(wiki, Remote(settings[LiveSettings], settings[DownloadSettings].contact))
        title = site.normalise(address.title) if "%" in address.title else address.title
        record, facts = remote.fetch(wiki, site, address._replace(title=title), via)
        found = self.parse(record, wiki)
        # The API's HTML is the bare content, and these come beside it.
        page, properties = found.page, facts.get("properties") or {}
        categories = [entry["category"].replace("_", " ") for entry in facts.get("categories", [])]
        page.categories = categories or page.categories
        page.wikidata = properties.get("wikibase_item", "")
        if "disambiguation" in properties:
            page.kind = "disambiguation"
        return found


def check_via(via: str | None) -> None:
    if via not in (None, "html", "wikitext"):
        raise BadAddressError(f"via is html or wikitext, not '{via}'")


def results_folder(given: Path | None) -> Path:
    """The folder that a user named, which must exist, or else results/, which need not."""
    if given is not None and not given.is_dir():
        raise WikimillError(f"{given} is not a folder. Give the results of `wikimill run`.")
    return given or Path("results")
