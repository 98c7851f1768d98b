"""What a user typed for a page, as a wiki and a title. A URL only names a page: it is never fetched itself."""

import re
import unicodedata
from typing import NamedTuple
from urllib.parse import parse_qs, unquote, urlsplit

from wikimill.apps.live.settings import LiveSettings
from wikimill.core.errors import WikimillError
from wikimill.model.site import Site, language_of, split_wiki_name

_LANGUAGE = re.compile(r"[a-z]{2,12}(?:-[a-z]{1,12}){0,2}")
_URL = re.compile(r"(?:[a-z]+:)?//[^\s/]|[a-z-]+(?:\.m)?\.wik[a-z]+\.org/", re.I)
_WIKIMEDIA_HOST = re.compile(r"([a-z-]+)(?:\.m)?\.([a-z]+)\.org")
# /wiki/X, a script variant's /zh-tw/X, and the REST API's /api/rest_v1/page/html/X
_PAGE_PATH = re.compile(r"/(?:wiki|[a-z]{2,3}-[a-z]+|api/rest_v1/page/html|index\.php)/(.+)", re.S)


class BadAddressError(WikimillError):
    """It names no page of any wiki that may be asked."""


class MissingPageError(WikimillError):
    pass


class Wiki(NamedTuple):
    language: str  # as in its host name
    project: str = "wikipedia"

    @classmethod
    def named(cls, name: str) -> "Wiki":
        """From a language code such as `it`, or a wiki's name such as `elwikivoyage`."""
        name = name.strip().lower()
        wiki = cls(*(split_wiki_name(name) or (name.replace("_", "-"),)))
        if not _LANGUAGE.fullmatch(wiki.language):
            raise BadAddressError(f"'{name}' is neither a language code such as it, nor a wiki's name such as itwiki")
        return wiki

    @property
    def name(self) -> str:
        return self.language.replace("-", "_") + ("wiki" if self.project == "wikipedia" else self.project)

    def site(self) -> Site:
        return Site(self.name, language_of(self.language))


class Address(NamedTuple):
    wiki: Wiki | None  # None if it does not say
    title: str
    revision: int = 0


def is_url(written: str) -> bool:
    return bool(_URL.match(written.strip()))


def wiki_at(host: str, settings: LiveSettings) -> Wiki | None:
    found = _WIKIMEDIA_HOST.fullmatch(host)
    is_known = found and found[2] in settings.projects and found[1] != "www" and _LANGUAGE.fullmatch(found[1])
    return Wiki(found[1], found[2]) if found and is_known else None


def read_address(written: str, settings: LiveSettings) -> Address:
    written = unicodedata.normalize("NFC", written.strip())  # as MediaWiki stores titles
    if not is_url(written):
        return Address(None, written.partition("#")[0])
    try:
        url = urlsplit(written if "//" in written[:12] else f"//{written}")
    except ValueError as error:
        raise BadAddressError(f"'{written}' is not a valid URL: {error}") from None
    wiki = wiki_at(url.hostname or "", settings)
    if wiki is None and url.netloc != urlsplit(settings.api_url).netloc:
        raise BadAddressError(f"{url.hostname} is not one of the configured wikis (live.projects, live.api_url)")
    query = {key: values[0] for key, values in parse_qs(url.query).items()}
    path = _PAGE_PATH.fullmatch(url.path)
    title = unquote(path[1]) if path else query.get("title", "")
    revision = int(query["oldid"]) if re.fullmatch(r"[0-9]{1,12}", query.get("oldid", "")) else 0
    if not title and not revision:
        raise BadAddressError(f"{written} names no page")
    return Address(wiki, title, revision)
