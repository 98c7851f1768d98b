"""A parsed page for a name or a URL: from local results, or else from the live wiki."""

import errno
import os
import sys
import threading
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from wikimill.apps.live.address import (
    Address,
    BadAddressError,
    MissingPageError,
    UnavailableError,
    Wiki,
    is_url,
    read_address,
)
from wikimill.apps.live.local import LocalWiki, Unusable, folder_name, survey
from wikimill.apps.live.saved import looks_like_file, read_saved
from wikimill.apps.live.settings import LiveSettings
from wikimill.core.config import UserConfig
from wikimill.core.errors import WikimillError
from wikimill.core.settings import Settings
from wikimill.model.page import Page
from wikimill.model.site import Site, split_wiki_name
from wikimill.readers.dumps.records import Record
from wikimill.readers.dumps.settings import DownloadSettings
from wikimill.readers.parser import Parser
from wikimill.readers.titles import Titles

if TYPE_CHECKING:
    from wikimill.apps.live.remote import Remote

Source = Literal["", "local", "live"]  # where a page may come from; "" is local results, or else the live wiki
CONTACT_ADVICE = (
    "Wikimedia allows about 10 requests a minute to clients without a contact. "
    "For more, put `download: {contact: YOUR_EMAIL_OR_URL}` in wikimill.yaml."
)
_KEPT_REVISIONS = 8


class Found(NamedTuple):
    page: Page
    site: Site
    settings: Settings  # of its wiki
    via: str  # what it was parsed from: html or wikitext
    folder: Path | None = None  # the wiki's results, if it came from there

    @property
    def wiki(self) -> str:
        """The name of that folder, or else of the live wiki."""
        return folder_name(self.folder) if self.folder else self.site.name


class PageFinder:
    """Keep one for many pages. Threads may share it."""

    def __init__(self, config: UserConfig, results: Path | None = None, *, tables_only: bool = False) -> None:
        """With `tables_only`, pages may lack all but their tables and headings."""
        self._tables_only = tables_only
        self._results = results
        self._settings_of = lru_cache(maxsize=64)(config.settings)
        self.live_settings = config.settings("", "")[LiveSettings]
        self._parsers: dict[Wiki, Parser] = {}
        self._local_parsers: dict[Wiki, tuple[str, Parser | None]] = {}  # each with its results' version
        self._remotes: dict[Wiki, Remote] = {}
        self._revisions: dict[tuple[Wiki, int, str, str], Found] = {}  # so that a download costs no second request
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

    def find(
        self,
        name_or_url: str,
        lang: str | None = None,
        via: str | None = None,
        may_fetch: bool = True,
        *,
        source: Source = "",
        revision: int = 0,
    ) -> Found:
        """`lang` is a language code, a wiki's name or a folder of the results. Without `via`, either markup will do.

        Raises `BadAddressError`, `MissingPageError`, `UnavailableError` or `network.UnreachableError`.
        """
        check_via(via)
        address = read_address(name_or_url, self.live_settings)
        address = address._replace(revision=revision or address.revision)
        wiki, folders = self.choose(lang, address.wiki)
        if source == "local" and not folders:
            raise MissingPageError(f"The results do not hold {wiki.name}.")
        if source != "live" and (found := self._find_local(folders, address, via)):
            return found
        named_sample = [each for each in folders if each.is_sample and each.name == lang]
        if source == "local" or (named_sample and source != "live"):
            raise MissingPageError(_lacking(folders, address, via))
        if not may_fetch:
            raise WikimillError("Not tried, as the wiki cannot be reached.")
        try:
            return self._fetch(wiki, address, via or "html")
        except WikimillError as error:
            if folders and source != "live":  # or else a typo would look like a network fault
                error.args = (f"{_lacking(folders, address, via)} The live wiki was tried too: {error}",)
            raise

    def _find_local(self, folders: list[LocalWiki | Unusable], address: Address, via: str | None) -> Found | None:
        for built in _usable(folders):
            if via in (None, built.markup):
                page = built.page_by_id(address.page_id) if address.page_id else built.page(address.title)
                if page and address.revision in (0, page.revision):
                    settings = self._settings_of(built.name, built.site.language)
                    return Found(page, built.site, settings, built.markup, built.folder)
        for each in folders:
            if each.reason:
                raise UnavailableError(each.reason)
        return None

    def survey(self) -> list[LocalWiki | Unusable]:
        """Each wiki of the results, as it is now."""
        if self._results is None or not self._results.is_dir():
            return []
        return survey(self._results)

    def local_wikis(self) -> list[LocalWiki]:
        return _usable(self.survey())

    def choose(self, lang: str | None, wiki: Wiki | None = None) -> tuple[Wiki, list[LocalWiki | Unusable]]:
        """The wiki that is meant, and the results that may answer for it. `wiki` is that of a URL."""
        local = self.survey()
        named = next((each for each in local if each.name == lang), None)
        if named and wiki in (None, named.wiki) and not (wiki and named.is_sample):
            if not named.wiki:
                raise UnavailableError(named.reason)
            return named.wiki, [named]
        # The sample's pages are invented, so they may stand for a language but never for a wiki.
        allows_sample = not wiki and not (lang and split_wiki_name(lang.lower()))
        wiki = wiki or (Wiki.named(lang) if lang else self.default_wiki(local))
        return wiki, [each for each in local if each.wiki == wiki and (allows_sample or not each.is_sample)]

    def built(self, lang: str | None, wiki: Wiki | None = None) -> LocalWiki:
        """The results that `lang` means, or those of a URL's wiki."""
        wiki, folders = self.choose(lang, wiki)
        if usable := _usable(folders):
            return usable[0]
        if folders:
            raise UnavailableError(folders[0].reason)
        raise MissingPageError(
            f"{self._results} has no results of {wiki.name}: build them with `wikimill run {wiki.name}`"
        )

    def wiki(self, lang: str | None = None) -> Wiki:
        return self.choose(lang)[0]

    def default_wiki(self, local: Sequence[LocalWiki | Unusable]) -> Wiki:
        """That of `live.language`, unless the results hold only others."""
        configured, held = Wiki.named(self.live_settings.language), [each.wiki for each in local if each.wiki]
        return held[0] if held and configured not in held else configured

    def parse(self, record: Record, wiki: Wiki) -> Found:
        with self._one_at_a_time:
            parser = (record.markup == "wikitext" and self._parser_with_templates(wiki)) or self._parser(wiki)
            page, _ = parser.parse(record, only="tables" if self._tables_only else None)
        return self.adopt(page, wiki, record.markup)

    def adopt(self, page: Page, wiki: Wiki, via: str = "wikitext") -> Found:
        site = self._parser(wiki).site
        return Found(page, site, self._settings_of(wiki.name, site.language), via)

    def _parser(self, wiki: Wiki) -> Parser:
        if wiki not in self._parsers:
            site = wiki.site()
            self._parsers[wiki] = Parser.configured(site, self._settings_of(wiki.name, site.language))
        return self._parsers[wiki]

    def _parser_with_templates(self, wiki: Wiki) -> Parser | None:
        """From the results of that wiki, if there are any."""
        for built in self.local_wikis():
            if built.wiki == wiki and not built.is_sample and built.markup == "wikitext":
                version, parser = self._local_parsers.get(wiki, ("", None))
                if version != built.version:
                    with built.reading():
                        settings = self._settings_of(built.name, built.site.language)
                        parser = Parser.configured(built.site, settings, Titles(built.folder))
                    self._local_parsers[wiki] = built.version, parser
                return parser
        return None

    def _fetch(self, wiki: Wiki, address: Address, via: str) -> Found:
        from wikimill.apps.live.remote import Remote

        site = wiki.site()
        settings = self._settings_of(wiki.name, site.language)
        if wiki.project not in self.live_settings.projects:
            raise BadAddressError(f"{wiki.name} is not one of the configured wikis (live.projects)")
        if not (address.revision or address.page_id or site.split_title(address.title)[1]):
            raise MissingPageError(f"No page can have the title '{address.title[:300]}'.")
        if kept := self._revisions.get((wiki, address.revision, via, address.variant)):
            return kept
        contact = settings[DownloadSettings].contact
        if not contact and not self._remotes:
            print(f"wikimill: {CONTACT_ADVICE}", file=sys.stderr)
        remote = self._remotes.setdefault(wiki, Remote(settings[LiveSettings], contact))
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
        if page.revision:
            latest = list(self._revisions.items())[1 - _KEPT_REVISIONS :]
            self._revisions = dict([*latest, ((wiki, page.revision, via, address.variant), found)])
        return found


def _usable(folders: Sequence[LocalWiki | Unusable]) -> list[LocalWiki]:
    return [each for each in folders if isinstance(each, LocalWiki)]


def _lacking(folders: Sequence[LocalWiki | Unusable], address: Address, via: str | None) -> str:
    revision = f" at revision {address.revision}" if address.revision and address.title else ""
    markup = f" from {via}" if via and any(each.markup != via for each in _usable(folders)) else ""
    return f"The results of {' and '.join(each.name for each in folders)} have no page {address}{revision}{markup}."


def check_via(via: str | None) -> None:
    if via not in (None, "html", "wikitext"):
        raise BadAddressError(f"via is html or wikitext, not '{via}'")


def results_folder(given: Path | None) -> Path:
    """The folder that a user named, which must exist, or else results/, which need not."""
    if given is not None and not given.is_dir():
        raise WikimillError(f"{given} is not a folder. Give the results of `wikimill run`.")
    return given or Path("results")
