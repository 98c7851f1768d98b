"""The sources of a footnote in rendered HTML, from the COinS metadata that citation templates write."""

import re
from urllib.parse import parse_qs

import orjson
from selectolax.lexbor import LexborHTMLParser, LexborNode

from wikimill.model import marks
from wikimill.readers.citations.source import Source, absolute, find_isbn, gathered, resolved
from wikimill.readers.html.citations import citation_fields

_UNSEEN = "style, .mw-cite-backlink, .mw-linkback-text, .mw-ref, sup.reference, .cs1-hidden-error, .cs1-maint"
_INFO = re.compile(r"info:(\w+)/(\S+)")
_NAMES_IDENTIFIER = "#id-name="  # follows an address that a citation made of an identifier
_EXTERNAL = 'a.external, a[rel~="mw:ExtLink"]'


def rendered_sources(html: str) -> list[Source]:
    tree = LexborHTMLParser(html)
    for node in reversed(tree.css(_UNSEEN)):
        node.remove()
    note = tree.body
    if note is None:
        return [Source()]
    cited = [_cited(span) for span in note.css("span.Z3988")]
    text = _visible(note)
    for citation in reversed(note.css(".citation")) if cited else ():  # its other links are its identifiers
        citation.remove()
    links = [(absolute(link.attributes.get("href") or ""), _visible(link)) for link in note.css(_EXTERNAL)]
    return gathered(cited, links, text, " ".join([text, *(url for url, _ in links)]))


def _visible(node: LexborNode) -> str:
    return " ".join(marks.remove(node.text()).split())


def _cited(span: LexborNode) -> Source:
    coins = span.attributes.get("title") or ""
    fields, values = orjson.loads(citation_fields(coins, "")), parse_qs(coins)
    identifiers = values.get("rft_id", [])
    addresses = [each for each in identifiers if each.startswith(("http", "//", "ftp"))]
    own = [absolute(each) for each in addresses if _NAMES_IDENTIFIER not in each]
    named = {name.lower(): value for name, value in _INFO.findall(" ".join(identifiers))}
    is_part = "chapter" in fields
    return Source(
        url=own[-1] if own else resolved(named) or "".join(addresses[:1]).partition(_NAMES_IDENTIFIER)[0],
        title=fields.get("chapter" if is_part else "title", ""),
        authors=fields.get("authors", []),
        date=values.get("rft.date", [""])[0],
        container=fields.get("title" if is_part else "container", ""),
        publisher=fields.get("publisher", ""),
        doi=named.get("doi", ""),
        isbn=find_isbn(fields.get("isbn", ""), is_bare=True),
        text=_visible(span.prev) if span.prev else "",
    )
