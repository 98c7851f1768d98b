"""What a footnote cites, and the identifiers that can be told by their look."""

import re
from dataclasses import dataclass, field
from urllib.parse import unquote

_DOI = re.compile(r"""10\.[0-9]{4,9}/(?:[^\s|{}\[\]<>"&?#]|<[0-9][^\s<>]*+>)++""")
_ISBN = re.compile(r"(?<![0-9])(?:97[89][- ]?)?[0-9](?:[- ]?[0-9]){8}[- ]?[0-9Xx](?![0-9])")
_NAMED_ISBN = re.compile(rf"(?:ISBN|isbn)(?:-?1[03])?[\s|=:]*+({_ISBN.pattern})")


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
