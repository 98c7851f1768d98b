"""Find the page that a request names, and say where it came from."""

from contextlib import suppress
from pathlib import Path
from typing import Literal
from urllib.parse import quote, unquote, urlencode

from pydantic import BaseModel, Field

from wikimill.apps.live.address import BadAddressError, MissingPageError, is_url, read_address
from wikimill.apps.live.lookup import PageFinder, Source
from wikimill.apps.live.parsing import Found
from wikimill.apps.web.search.index import Match
from wikimill.apps.web.search.indexes import Indexes
from wikimill.core.config import UserConfig
from wikimill.core.errors import WikimillError
from wikimill.core.network import UnreachableError

_MATCHES_IN_A_MESSAGE = 3


class PageQuery(BaseModel):
    name: str = Field(description="A page's name or URL")
    lang: str = Field("", description="A language such as it, a wiki such as itwiki, or a folder such as sample-it")
    via: Literal["", "html", "wikitext"] = Field("", description="What the page is parsed from")
    source: Source = Field("", description="Only the results, or only the live wiki. By default, one after the other")
    revision: int = Field(0, ge=0, description="Only this revision of the page will do")


class ServedWikis:
    def __init__(self, results: Path, config: UserConfig) -> None:
        self.finder, self.indexes = PageFinder(config, results), Indexes()

    def find(self, query: PageQuery) -> Found:
        lang, via = query.lang.strip() or None, query.via or None
        return self.finder.find(query.name, lang, via, source=query.source, revision=query.revision)

    def find_or_suggest(self, query: PageQuery) -> Found:
        try:
            return self.find(query)
        except (BadAddressError, MissingPageError, UnreachableError) as error:
            if near := self.near(query)[1][:_MATCHES_IN_A_MESSAGE]:
                error.args = (f"{error} Near matches in the results: {'; '.join(match.title for match in near)}.",)
            raise

    def near(self, query: PageQuery) -> tuple[str, list[Match]]:
        """Return the name of the results that were searched, and the titles that a failed query may have meant."""
        if query.source == "live" or query.revision:
            return "", []
        title, wiki = query.name, None
        if is_url(query.name):
            try:
                wiki, title, *_ = read_address(query.name, self.finder.live_settings)
            except BadAddressError:  # The typo is in the host or in the path, but the title may be right.
                title = unquote(query.name.partition("#")[0].rstrip("/").rpartition("/")[2])
        with suppress(WikimillError):
            searched = self.finder.results.built(query.lang.strip() or None, wiki)
            return searched.name, self.indexes.of(searched).search(title)
        return "", []


def origin_headers(found: Found) -> dict[str, str]:
    return {
        "Wikimill-Source": "local" if found.folder else "live",
        "Wikimill-Wiki": quote(found.wiki),
        "Wikimill-Revision": str(found.page.revision),
        "Wikimill-Via": found.via,
    }


def same_wiki(found: Found) -> dict[str, str]:
    """Return the parameters that look up another page in the same source as this one."""
    return {"lang": found.wiki} if found.folder else {"lang": found.wiki, "source": "live", "via": found.via}


def same_revision(found: Found) -> str:
    """Return a query that gives this very revision again, or else fails."""
    source = "local" if found.folder else "live"
    return urlencode({"name": found.page.title, **same_wiki(found), "source": source, "revision": found.page.revision})


def page_url(title: str, **parameters: str) -> str:
    return f"/page?{urlencode({**parameters, 'name': title})}"
