"""Read COinS, the metadata that citation templates write beside their words, with the same keys in every language."""

import re
from html import unescape
from urllib.parse import parse_qs

from wikimill.readers.citations import identifiers
from wikimill.readers.citations.source import CitedSource
from wikimill.readers.wikitext.templates.plain import visible

Coins = dict[str, list[str]]  # The keys have lost their prefix "rft.".

SPAN = re.compile(r"""<span(?=[^<>]*?\bZ3988\b)[^<>]*?\stitle="([^"]*+)"[^<>]*+>""")
_INFO = re.compile(r"info:(\w+)/(\S+)")
_NAMES_IDENTIFIER = "#id-name="  # This follows an address that a citation made from an identifier.


def decoded(query: str) -> Coins:
    return {key.removeprefix("rft."): values for key, values in parse_qs(query).items()}


def of_span(span: re.Match[str]) -> Coins:
    """Return the COinS of a match of `SPAN` in expanded wikitext."""
    return decoded(re.sub(r"&#?\w+;", lambda reference: unescape(reference[0]), span[1]))


def first(coins: Coins, *keys: str) -> str:
    return next((" ".join(visible(coins[key][0]).split()) for key in keys if key in coins), "")


def own_url(coins: Coins) -> str:
    """Return the work's address, unless it was made of an identifier."""
    own = [each for each in _addresses(coins) if _NAMES_IDENTIFIER not in each]
    return identifiers.absolute(own[-1]) if own else ""


def _addresses(coins: Coins) -> list[str]:
    found = (*coins.get("rft_id", ()), *coins.get("identifier", ()))
    return [each for each in found if each.startswith(("http", "//", "ftp"))]


def source_of(coins: Coins) -> CitedSource:
    named = {name.lower(): value for name, value in _INFO.findall(" ".join(coins.get("rft_id", ())))}
    lead = (first(coins, "aulast"), first(coins, "aufirst"))
    others = [name.partition(", ")[::2] for name in map(visible, (*coins.get("au", ()), *coins.get("creator", ())))]
    # Some templates name the first author twice.
    people = [person for person in dict.fromkeys([lead, *others]) if person[0]]
    source = CitedSource(
        title=first(coins, "atitle", "btitle", "title"),
        authors=[f"{given} {surname}".strip() for surname, given in people],
        surnames=[surname for surname, _ in people],
        date=first(coins, "date"),
        container=first(coins, "btitle", "jtitle") if "atitle" in coins else first(coins, "jtitle"),
        publisher=first(coins, "pub", "publisher"),
        doi=named.get("doi", ""),
        isbn=identifiers.find_isbn(first(coins, "isbn"), is_bare=True),
        pages=first(coins, "pages", "spage"),
    )
    of_identifier = "".join(_addresses(coins)[:1]).partition(_NAMES_IDENTIFIER)[0]
    source.link_to(own_url(coins) or identifiers.resolved(named) or of_identifier)
    return source
