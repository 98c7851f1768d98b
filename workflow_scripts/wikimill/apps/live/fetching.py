"""Fetch pages from the live wikis and parse them."""

import sys
from typing import TYPE_CHECKING

from wikimill.apps.live.address import (
    Address,
    BadAddressError,
    MissingPageError,
    Wiki,
)
from wikimill.apps.live.parsing import Found, PageParser
from wikimill.apps.live.settings import LiveSettings
from wikimill.readers.dumps.settings import DownloadSettings

if TYPE_CHECKING:
    from wikimill.apps.live.remote import Remote

CONTACT_ADVICE = (
    "Wikimedia allows about 10 requests a minute to clients without a contact. "
    "For more, put `download: {contact: YOUR_EMAIL_OR_URL}` in wikimill.yaml."
)
_KEPT_REVISIONS = 8


class LiveWikis:
    def __init__(self, settings: LiveSettings, parser: PageParser) -> None:
        self._settings, self._parser = settings, parser
        self._remotes: dict[Wiki, Remote] = {}
        # The last few revisions are kept, so that downloading a table that was just shown costs no second request.
        self._revisions: dict[tuple[Wiki, int, str, str], Found] = {}

    def fetch(self, wiki: Wiki, address: Address, via: str) -> Found:
        from wikimill.apps.live.remote import Remote

        site = wiki.site()
        settings = self._parser.settings_of(wiki.name, site.language)
        if wiki.project not in self._settings.projects:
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
        found = self._parser.parse(record, wiki)
        # The API's HTML is the bare content, so categories and properties come beside it.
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
