"""Read link and image addresses as either of MediaWiki's parsers or a browser's "Save page" writes them."""

import re
from urllib.parse import parse_qs, unquote

from wikimill.model.site import Site

_CACHE_SIZE = 200_000


class Addresses:
    def __init__(self, site: Site) -> None:
        self._site = site
        language, _, domain = site.server.removeprefix("https://").partition(".")
        host = rf"(?:(?:https?:)?//{re.escape(language)}(?:\.m)?\.{re.escape(domain)})?"
        self._own = re.compile(rf"(?:(?:\./|{host}/wiki/)([^?#]*)[^#]*|{host}(?:/w)?/index\.php([^#]*))(?:#(.*))?")
        self._articles: dict[str, tuple[str, str] | None] = {}

    def page(self, href: str) -> tuple[int, str, str] | None:
        """Return the namespace, title and fragment, if the address is on this wiki."""
        if not (own := self._own.fullmatch(href)):
            return None
        title, script, fragment = own.groups("")
        if script:  # This is a red link, or the wiki has no short URLs.
            path, _, query = script.partition("?")
            title = path[1:] or parse_qs(query).get("title", [""])[0]
        return *self._site.split_title(unquote(title)), unquote(fragment)

    def article(self, href: str) -> tuple[str, str] | None:
        if href not in self._articles:
            if len(self._articles) > _CACHE_SIZE:
                self._articles.clear()
            page = self.page(href)
            title = page and self._site.article_title(*page[:2])
            self._articles[href] = (title, page[2]) if page and title else None
        return self._articles[href]

    def absolute(self, address: str) -> str:
        if address.startswith("//"):
            return f"https:{address}"
        return self._site.server + address if address.startswith("/") else address
