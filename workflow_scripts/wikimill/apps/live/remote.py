"""Fetch one page from a wiki's API."""

import time
from functools import cached_property
from typing import Any

import httpx
import orjson

from wikimill.apps.live.address import Address, MissingPageError, Wiki, wiki_at
from wikimill.apps.live.settings import LiveSettings
from wikimill.core import network
from wikimill.core.network import UnreachableError
from wikimill.model import marks
from wikimill.model.site import Site
from wikimill.readers.dumps.records import MAX_RECORD_BYTES, Record

_NO_SUCH_PAGE = {"missingtitle", "invalidtitle", "pagecannotexist", "nosuchrevid", "nosuchpageid", "missingcontent"}
_BUSY = {"maxlag", "ratelimited", "readonly"}
_MAX_REDIRECTS = 3


class Remote:
    def __init__(self, settings: LiveSettings, contact: str | None) -> None:
        self._settings, self._contact = settings, contact

    @cached_property
    def _client(self) -> httpx.Client:
        return network.client(self._contact, self._settings.timeout, follow_redirects=False)

    def fetch(self, wiki: Wiki, site: Site, address: Address, markup: str) -> tuple[Record, dict[str, Any]]:
        """Return the page after redirects, and all that the API said about it."""
        settings = self._settings
        api = settings.api_of(wiki.language, wiki.project)
        content = "text" if markup == "html" else "wikitext"
        query = {"action": "parse", "format": "json", "formatversion": "2", "redirects": "1", "disablelimitreport": "1"}
        query |= _naming(address)
        query["prop"] = "text|revid|categories|properties" if markup == "html" else "wikitext|revid"
        answer = network.with_retries(lambda: self._get(api, query), api, settings.attempts, max_wait=settings.max_wait)
        if error := answer.get("error"):
            if error.get("code") in _NO_SUCH_PAGE:
                raise MissingPageError(f"{wiki.name} has no page {address}.")
            raise UnreachableError(f"Cannot fetch the page {address} from {api}: {error.get('info') or error}")
        try:
            page = answer["parse"]
            title, text = marks.remove(page["title"]), marks.remove(page[content])
            ids = int(page.get("pageid", 0)), int(page.get("revid", 0))
        except (KeyError, TypeError, ValueError):
            raise UnreachableError(f"{api} did not answer as a MediaWiki API does.") from None
        return Record(*ids, "", site.split_title(title)[0], title, text=text, markup=markup), page

    def _get(self, api: str, query: dict[str, str]) -> dict[str, Any]:
        request = self._client.build_request("GET", api, params=query)
        for _ in range(_MAX_REDIRECTS + 1):
            deadline = time.monotonic() + self._settings.timeout
            response = self._client.send(request, stream=True)
            try:
                if response.next_request is None:
                    return _read_answer(response.raise_for_status(), api, deadline)
            finally:
                response.close()
            request = response.next_request
            if not self._is_configured(request.url, api):
                raise UnreachableError(f"{api} redirects to {request.url.host}, which is not a configured wiki.")
        raise UnreachableError(f"{api} redirects in a loop.")

    def _is_configured(self, url: httpx.URL, api: str) -> bool:
        """Tell whether a redirect may be followed, as that from nb.wikipedia.org to no.wikipedia.org may."""
        wiki = wiki_at(url.host, self._settings)
        allowed = httpx.URL(self._settings.api_of(*wiki) if wiki else api)
        return (url.scheme, url.netloc) == (allowed.scheme, allowed.netloc)


def _naming(address: Address) -> dict[str, str]:
    """Name the page in one way, as the API demands. A revision outranks a page id, and that a title."""
    ways = {"oldid": address.revision, "pageid": address.page_id, "page": address.title}
    key = next(key for key, value in ways.items() if value)
    return {key: str(ways[key]), **({"variant": address.variant} if address.variant else {})}


def _read_answer(response: httpx.Response, api: str, deadline: float) -> dict[str, Any]:
    body = bytearray()
    for chunk in response.iter_bytes():
        body += chunk
        if len(body) > MAX_RECORD_BYTES:
            raise UnreachableError(f"{api} sent more than {MAX_RECORD_BYTES >> 20} MB, which no page needs.")
        if time.monotonic() > deadline:
            raise httpx.ReadTimeout("timed out")
    try:
        answer = orjson.loads(body)
        code = answer.get("error", {}).get("code")
    except (orjson.JSONDecodeError, AttributeError):
        raise UnreachableError(f"{api} did not answer as a MediaWiki API does.") from None
    if code in _BUSY:  # These errors come with status 200, so they are raised as a 429 to be retried.
        busy = httpx.Response(429, headers={"Retry-After": response.headers.get("Retry-After", "")})
        raise httpx.HTTPStatusError(code, request=response.request, response=busy)
    return answer
