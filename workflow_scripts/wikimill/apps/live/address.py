"""Read what a user typed for a page as a wiki and a title. A URL only names a page, and is never itself fetched."""

import re
import unicodedata
from typing import NamedTuple
from urllib.parse import urlsplit

from wikimill.apps.live.settings import LiveSettings
from wikimill.core.errors import WikimillError
from wikimill.model.site import Site, language_of, split_wiki_name
from wikimill.model.urls import is_url as is_url
from wikimill.model.urls import read_url

_LANGUAGE = re.compile(r"(?!sample$)[a-z]{2,12}|[a-z]{2,3}(?:-[a-z]{1,12}){1,2}")
_WIKIMEDIA_HOST = re.compile(r"([a-z-]+)(?:\.m)?\.([a-z]+)\.org")
# This wiki moved to a new host and kept its name.
_HOST_OF_NAME = {"be-x-old": "be-tarask"}
_NAME_OF_HOST = {host: name for name, host in _HOST_OF_NAME.items()}


class BadAddressError(WikimillError):
    """The address names no page of any wiki that may be asked."""


class MissingPageError(WikimillError):
    pass


class UnavailableError(WikimillError):
    """The results that should answer are being built, or cannot be read."""


class Wiki(NamedTuple):
    language: str  # This is the code in the wiki's host name.
    project: str = "wikipedia"

    @classmethod
    def of(cls, code: str, project: str = "wikipedia") -> "Wiki":
        return cls(_HOST_OF_NAME.get(code, code), project)

    @classmethod
    def named(cls, name: str) -> "Wiki":
        """Return the wiki for a language code such as `it`, or for a wiki's name such as `elwikivoyage`."""
        name = name.strip().lower()
        wiki = cls.of(*(split_wiki_name(name) or (name.replace("_", "-"),)))
        if not _LANGUAGE.fullmatch(wiki.language):
            raise BadAddressError(
                f"'{name}' is not in the results, and is neither a language code such as it, "
                "nor a wiki's name such as itwiki"
            )
        return wiki

    @property
    def name(self) -> str:
        code = _NAME_OF_HOST.get(self.language, self.language)
        return code.replace("-", "_") + ("wiki" if self.project == "wikipedia" else self.project)

    def site(self) -> Site:
        return Site(self.name, language_of(self.language))


class Address(NamedTuple):
    wiki: Wiki | None  # It is None if the address does not name a wiki.
    title: str
    revision: int = 0
    page_id: int = 0
    variant: str = ""  # This is the script in which to show the page, such as zh-tw.

    def __str__(self) -> str:
        return f"'{self.title[:300]}'" if self.title else f"with the id {self.page_id or self.revision}"


def wiki_at(host: str, settings: LiveSettings) -> Wiki | None:
    found = _WIKIMEDIA_HOST.fullmatch(host)
    is_known = found and found[2] in settings.projects and found[1] != "www" and _LANGUAGE.fullmatch(found[1])
    return Wiki.of(found[1], found[2]) if found and is_known else None


def read_address(written: str, settings: LiveSettings) -> Address:
    written = unicodedata.normalize("NFC", written.strip())  # MediaWiki stores titles in this form.
    if not is_url(written):
        return Address(None, written.partition("#")[0])
    try:
        url, title, revision, page_id, variant = read_url(written)
    except ValueError as error:
        raise BadAddressError(f"'{written}' is not a valid URL: {error}") from None
    wiki = wiki_at(url.hostname or "", settings)
    if wiki is None and url.netloc != urlsplit(settings.api_url).netloc:
        raise BadAddressError(f"{url.hostname} is not one of the configured wikis (live.projects, live.api_url)")
    if not (title or revision or page_id):
        raise BadAddressError(f"{written} names no page")
    return Address(wiki, title, revision, page_id, variant)
