"""What a footnote cites, and the identifiers that can be told by their look."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from urllib.parse import quote, unquote

_DOI = re.compile(r"""10\.[0-9]{4,9}/(?:[^\s|{}\[\]<>"&?#]|<[0-9][^\s<>]*+>)++""")
_IDENTIFIER = re.compile(r"[^\s{}\[\]]+")
_ISBN = re.compile(r"(?<![0-9])(?:97[89][- ]?)?[0-9](?:[- ]?[0-9]){8}[- ]?[0-9Xx](?![0-9])")
_NAMED_ISBN = re.compile(rf"(?:ISBN|isbn)(?:-?1[03])?[\s|=:]*+({_ISBN.pattern})")
# Such a link goes with a source, and is its address only if it has no other.
_COPY_OR_IDENTIFIER = re.compile(
    r"//(?:[\w-]+\.)*(?:doi\.org|archive\.org/web|webcitation\.org|archive\.(?:today|is|ph|wikiwix\.com)|worldcat\.org)/"
)
# Where a work with no address of its own is found, by the names of its identifiers, which are the same on every wiki.
_RESOLVERS = {
    "doi": "https://doi.org/",
    **dict.fromkeys(["arxiv", "eprint"], "https://arxiv.org/abs/"),
    "jstor": "https://www.jstor.org/stable/",
    "hdl": "https://hdl.handle.net/",
    "pmid": "https://pubmed.ncbi.nlm.nih.gov/",
}
_SHORTEST_TITLE = 20  # bytes, so that fewer Chinese characters will do
_QUOTES = frozenset('"“„«‘「『《')


@dataclass(slots=True)
class Source:
    url: str = ""
    title: str = ""
    authors: list[str] = field(default_factory=list)
    date: str = ""
    container: str = ""  # the journal, site or book that it is part of
    publisher: str = ""
    doi: str = ""
    isbn: str = ""
    text: str = ""


def gathered(cited: list[Source], links: Sequence[tuple[str, str]], text: str, markup: str) -> list[Source]:
    """A footnote's sources: its citations, and its other links with their labels. The first has all its text."""
    linked = {url: Source(url, label if _is_title(label, text) else "", text=label) for url, label in reversed(links)}
    if len(cited) == 1 and not cited[0].url:
        cited[0].url = own_address([url for url, _ in links])
    known = {source.url for source in cited}
    others = [url for url in dict(links) if url not in known and not _COPY_OR_IDENTIFIER.search(url)]
    sources = [*cited, *map(linked.__getitem__, others)] or [linked[links[0][0]] if links else Source()]
    first = sources[0]
    first.text = text or first.url
    if len(sources) == 1:
        first.doi = first.doi or (find_doi(markup) if "doi" in markup or "DOI" in markup else "")
        first.isbn = first.isbn or find_isbn(markup)
        first.url = first.url or resolved({"doi": first.doi})
    return sources


def _is_title(label: str, text: str) -> bool:
    """Many labels only say "online" or "page 5". A short one counts if it opens the footnote, or is in quotes."""
    if not label or "://" in label or not any(map(str.isalpha, label)):
        return False
    before = text.partition(label)[0].rstrip()
    return len(label.encode()) >= _SHORTEST_TITLE or not before or not _QUOTES.isdisjoint((before[-1], label[0]))


def resolved(identifiers: Mapping[str, str]) -> str:
    """The address of the best of a work's identifiers."""
    for name, resolver in _RESOLVERS.items():
        if _IDENTIFIER.fullmatch(value := identifiers.get(name, "")):
            return resolver + quote(value, safe="/:;()")
    return ""


def own_address(urls: Sequence[str]) -> str:
    return min(urls, key=lambda url: bool(_COPY_OR_IDENTIFIER.search(url)), default="")


def find_doi(text: str) -> str:
    if "10." not in text or not (found := _DOI.search(unquote(text))):
        return ""
    return trimmed(found[0])


def find_isbn(text: str, is_bare: bool = False) -> str:
    """Digits only. Unless the text `is_bare` of anything else, the word ISBN must come first."""
    found = (_ISBN if is_bare else _NAMED_ISBN).search(text)
    return found[0 if is_bare else 1].replace("-", "").replace(" ", "").upper() if found else ""


def trimmed(address: str) -> str:
    """Without the punctuation of the sentence around it."""
    return address.rstrip(",;.:!?" if "(" in address else ",;.:!?)")


def absolute(url: str) -> str:
    return f"https:{url}" if url.startswith("//") else url
