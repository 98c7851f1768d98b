"""Find the identifiers and archived copies that can be recognised by their form, on any wiki."""

import re
from collections.abc import Mapping
from urllib.parse import quote, unquote

_STATED_DOI = re.compile(r"10\.[0-9]{4,9}(?:\.[0-9]+)*+/\S+")
# In running text a DOI ends at markup, but older ones hold brackets in pairs and may end in "-#".
_DOI_IN_TEXT = re.compile(
    r"""10\.[0-9]{4,9}/(?:[^\s|{}\[\]<>"&?#']|<[0-9][^\s<>]*+>|\[[0-9][^\s\[\]]*+\]|(?<=;2-)#)++"""
)
# A publisher's site may put one of these after the DOI in an address.
_VIEW_OF_WORK = re.compile(
    r"(?:/(?:abstract|full|fulltext(?:\.html)?|e?pdf|meta|summary|html)|\.pdf|/)?(?:;jsessionid.*)?\Z"
)
_IDENTIFIER = re.compile(r"[^\s{}]+")
_ISBN = re.compile(r"(?<![0-9])(?:97[89][- ]?)?[0-9](?:[- ]?[0-9]){8}[- ]?[0-9Xx](?![0-9])")
_NAMED_ISBN = re.compile(rf"(?:ISBN|isbn)(?:-?1[03])?[\s|=:]*+({_ISBN.pattern})")
_WEB_ARCHIVE = re.compile(
    r"(?:\w+:)?//(?:[\w-]+\.)*?(?:archive\.org/web/|web\.archive\.org|webcitation\.org|ghostarchive\.org|perma\.cc"
    r"|archive\.(?:today|is|ph|md|li|fo|vn|wikiwix\.com)/|wayback\.|webarchive\.|megalodon\.jp)"
)
_COPIED_ADDRESS = re.compile(r"(?<=[/=])(?:https?|ftp)://.+")
_CATALOGUE = re.compile(r"//(?:[\w-]+\.)*(?:doi\.org|worldcat\.org)/")
# A work with no address of its own is found at one of these. The keys are the names of identifiers, which are the same
# on every wiki.
_RESOLVERS = {
    "doi": "https://doi.org/",
    **dict.fromkeys(["arxiv", "eprint"], "https://arxiv.org/abs/"),
    "jstor": "https://www.jstor.org/stable/",
    "hdl": "https://hdl.handle.net/",
    "pmid": "https://pubmed.ncbi.nlm.nih.gov/",
}

SAMPLE_ISBN = "9780306406157"  # Its check digit is valid.
is_archived_copy, is_isbn = _WEB_ARCHIVE.match, _ISBN.fullmatch


def copied_address(archive_url: str) -> str:
    """Return the address of which this is a copy, or "" if the archive does not spell it out."""
    found = _COPIED_ADDRESS.search(archive_url)
    return found[0] if found else ""


def goes_with_a_source(url: str) -> bool:
    """Tell whether a link is a copy or a catalogue entry, which is a source's address only if it has no other."""
    return bool(is_archived_copy(url) or _CATALOGUE.search(url))


def resolved(identifiers: Mapping[str, str]) -> str:
    """Return the address of the best of a work's identifiers."""
    for name, resolver in _RESOLVERS.items():
        if (value := identifiers.get(name)) and _IDENTIFIER.fullmatch(value):
            return resolver + quote(value, safe="/:;()")
    return ""


def stated_doi(value: str) -> str:
    """Return the DOI in a field that is meant to hold one. It may end in any sign."""
    found = _STATED_DOI.search(unquote(value))
    return found[0].removesuffix("))" if value[:2] == "((" else "") if found else ""


def find_doi(text: str) -> str:
    if "10." not in text or not (found := _DOI_IN_TEXT.search(unquote(text))):
        return ""
    return _VIEW_OF_WORK.sub("", trimmed(found[0]), count=1)


def find_isbn(text: str, is_bare: bool = False) -> str:
    """Return the digits of the first ISBN.

    The word ISBN must precede it, unless `is_bare` says that the text is meant to hold only an ISBN.
    """
    found = (_ISBN if is_bare else _NAMED_ISBN).search(text)
    return found[0 if is_bare else 1].replace("-", "").replace(" ", "").upper() if found else ""


def trimmed(address: str) -> str:
    """Return an address without the punctuation of the sentence around it."""
    return address.rstrip(",;.:!?" if "(" in address else ",;.:!?)")


def absolute(url: str) -> str:
    return f"https:{url}" if url.startswith("//") else url
