"""Find the web addresses in a footnote's wikitext."""

import re

from wikimill.readers.citations import identifiers
from wikimill.readers.citations.source import WebLink
from wikimill.readers.wikitext.escaping import unescape
from wikimill.readers.wikitext.templates.plain import visible

_URL = re.compile(r"(?:(?:https?|ftp):|(?<![^\[\s=]))//(?:[^\s\[\]<>\"{}'\x00-\x1f]++|'(?!'))++", re.I)
_LABEL = re.compile(r" *+((?:[^\[\]]|\[\[[^\[\]]*+\]\]|\[[^\[\]]*+\])*+)\]")


def first_address(value: str) -> str:
    found = _URL.search(value)
    return identifiers.absolute(unescape(found[0])) if found else ""


def web_links(wikitext: str) -> list[WebLink]:
    links, position = [], 0
    while url := _URL.search(wikitext, position):
        label = _LABEL.match(wikitext, url.end()) if wikitext[url.start() - 1 : url.start()] == "[" else None
        address = identifiers.absolute(unescape(url[0] if label else identifiers.trimmed(url[0])))
        links.append((address, visible(label[1]) if label else ""))
        position = (label or url).end()
    return links
