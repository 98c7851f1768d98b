"""Find the page that a user names: in a saved file, in the local results, or else on the live wiki.

This module only decides where to look. `results.py` knows what is built, `fetching.py` asks the live wiki, and
`parsing.py` parses whatever does not come from the results.
"""

import errno
import os
from pathlib import Path
from typing import Literal

from wikimill.apps.live.address import (
    Address,
    BadAddressError,
    MissingPageError,
    Wiki,
    is_url,
    read_address,
)
from wikimill.apps.live.fetching import LiveWikis
from wikimill.apps.live.parsing import Found, PageParser
from wikimill.apps.live.results import LocalResults
from wikimill.apps.live.saved import looks_like_file, read_saved
from wikimill.apps.live.settings import LiveSettings
from wikimill.core.config import UserConfig
from wikimill.core.errors import WikimillError

# This says where a page may come from. The empty string means the local results, or else the live wiki.
Source = Literal["", "local", "live"]


class PageFinder:
    """Keep one of these for many pages. Threads may share it."""

    def __init__(self, config: UserConfig, results: Path | None = None, *, tables_only: bool = False) -> None:
        """With `tables_only`, pages may lack all but their tables and headings."""
        self.live_settings = config.settings("", "")[LiveSettings]
        self.results = LocalResults(results, self.live_settings.language)
        self.parser = PageParser(config, self.results, tables_only)
        self._live = LiveWikis(self.live_settings, self.parser)

    def open(
        self, page: str | os.PathLike[str], lang: str | None = None, via: str | None = None, may_fetch: bool = True
    ) -> Found:
        """Read a saved file, or else `find` the page. Since it opens files, never give it what a web client sent."""
        if isinstance(page, str) and not os.path.isfile(page):  # noqa: PTH113 (Path's raises on a long title)
            if looks_like_file(page) and not is_url(page):
                raise FileNotFoundError(errno.ENOENT, "No such file. If it is a page's name, give its URL")
            return self.find(page, lang, via, may_fetch)
        record, wiki = read_saved(Path(page), via, self.live_settings)
        return self.parser.parse(record, wiki or self.results.wiki(lang))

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
        """Return a page from the results, or else from the live wiki.

        `lang` is a language code, a wiki's name or a folder of the results. Without `via`, either markup will do.
        It raises `BadAddressError`, `MissingPageError`, `UnavailableError` or `network.UnreachableError`.
        """
        check_via(via)
        address = read_address(name_or_url, self.live_settings)
        address = address._replace(revision=revision or address.revision)
        local = self.results.choose(lang, address.wiki)
        if source == "live":
            return self._fetch(local.wiki, address, via, may_fetch)
        if source == "local" and not local.folders:
            raise MissingPageError(f"The results do not hold {local.wiki.name}.")
        if stored := local.page(address, via):
            page, built = stored
            settings = self.parser.settings_of(built.name, built.site.language)
            return Found(page, built.site, settings, built.markup, built.folder)
        if source == "local" or any(each.is_sample and each.name == lang for each in local.folders):
            raise MissingPageError(local.lacking(address, via))
        try:
            return self._fetch(local.wiki, address, via, may_fetch)
        except WikimillError as error:
            if local.folders and may_fetch:  # Without this, a typo would look like a fault of the network.
                error.args = (f"{local.lacking(address, via)} The live wiki was tried too: {error}",)
            raise

    def _fetch(self, wiki: Wiki, address: Address, via: str | None, may_fetch: bool) -> Found:
        if not may_fetch:
            raise WikimillError("Not tried, as the wiki cannot be reached.")
        return self._live.fetch(wiki, address, via or "html")


def check_via(via: str | None) -> None:
    if via not in (None, "html", "wikitext"):
        raise BadAddressError(f"via is html or wikitext, not '{via}'")
