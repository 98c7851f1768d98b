"""Describe a source that a footnote cites, and gather a footnote's citations and loose links into sources."""

from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import unquote

from wikimill.readers.citations import identifiers
from wikimill.readers.citations.identifiers import goes_with_a_source, is_archived_copy

WebLink = tuple[str, str]  # A link is an address and its label.

_SHORTEST_TITLE = 20  # The length is in bytes, so that fewer Chinese characters will do.
_MIN_CITED_SHARE = 0.5  # If sources make up less of a footnote's text than this, it counts as prose.
_QUOTES = frozenset('"“„«‘「『《')


@dataclass(slots=True)
class CitedSource:
    url: str = ""  # This is where the page's own link leads.
    title: str = ""
    authors: Sequence[str] = ()
    date: str = ""
    container: str = ""  # This is the journal, site or book that the work is part of.
    publisher: str = ""
    doi: str = ""
    isbn: str = ""
    text: str = ""
    original_url: str = ""
    archive_url: str = ""
    pages: str = ""
    is_in_prose: bool = False  # Its footnote mostly says something of its own.
    # A short citation finds a work by these.
    surnames: Sequence[str] = ()  # They are the authors', or else the editors'.
    year: str = ""  # A citation may state this apart from the date, perhaps with a letter.
    anchor: str = ""  # The page gives this anchor to the work.
    points_to: str = ""  # In a short citation, this is the anchor of its work.

    def link_to(self, url: str) -> None:
        """Take an address that the page gives as the source's own, though it may be that of an archived copy."""
        self.url = self.original_url = url
        if is_archived_copy(url):
            self.archive_url, self.original_url = url, identifiers.copied_address(url)

    def follow(self, shown: Sequence[str]) -> None:
        """Find the archived copy among the links that a rendered citation shows.

        Of the copy and the original, the one that is shown first is the title's link, and becomes `url`.
        """
        original = unquote(self.url)
        tail = original.partition("//")[2]
        for url in shown:
            plain = unquote(url)
            if plain != original and (is_archived_copy(url) or (tail and plain.endswith((f"/{original}", f"/{tail}")))):
                self.archive_url = url
                order = list(map(unquote, shown))
                if original not in order:  # The page withholds an address that has been hijacked.
                    self.url, self.original_url = url, ""
                elif order.index(original) > order.index(plain):
                    self.url = url
                return


def gathered(cited: list[CitedSource], links: Sequence[WebLink], text: str, markup: str) -> list[CitedSource]:
    """Return a footnote's sources: its citations, and its other links with their labels. The first has all its text."""
    sources = _with_links(cited, links, text) if links else cited or [CitedSource()]
    first = sources[0]
    first.is_in_prose = sum([len(each.text) for each in sources]) < _MIN_CITED_SHARE * len(text)
    first.text = text or first.url
    if len(sources) == 1:
        if not first.doi and ("doi" in markup or "DOI" in markup):
            first.doi = identifiers.find_doi(markup)
        if not first.isbn and ("ISBN" in markup or "isbn" in markup):
            first.isbn = identifiers.find_isbn(markup)
        if first.doi and not first.url:
            first.link_to(identifiers.resolved({"doi": first.doi}))
    return sources


def _with_links(cited: list[CitedSource], links: Sequence[WebLink], text: str) -> list[CitedSource]:
    labels = dict(reversed(links))
    urls = list(dict(links))
    if len(cited) == 1 and not cited[0].url:
        cited[0].link_to(own_address(urls))
    known = {url for source in cited for url in (source.url, source.original_url)}
    others = [url for url in urls if url not in known and not goes_with_a_source(url)]
    sources = list(cited)
    for url in others or ([] if cited else urls[:1]):
        sources.append(CitedSource(title=labels[url] if _is_title(labels[url], text) else "", text=labels[url]))
        sources[-1].link_to(url)
    for copy in filter(is_archived_copy, urls):
        original = identifiers.copied_address(copy).partition("//")[2]
        for source in sources:
            if not source.archive_url and (len(sources) == 1 or source.url.partition("//")[2] == original != ""):
                source.archive_url = copy
    return sources


def _is_title(label: str, text: str) -> bool:
    """Tell whether a link's label is a work's title.

    Many labels only say "online" or "page 5", so a short one counts only if it opens the footnote or is in quotes.
    """
    if not label or "://" in label or not any(map(str.isalpha, label)):
        return False
    before = text.partition(label)[0].rstrip()
    return len(label.encode()) >= _SHORTEST_TITLE or not before or not _QUOTES.isdisjoint((before[-1], label[0]))


def own_address(urls: Sequence[str]) -> str:
    return min(urls, key=goes_with_a_source, default="")
