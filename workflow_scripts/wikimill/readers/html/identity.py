"""Find out which page and revision a saved HTML page is."""

import re

from selectolax.lexbor import LexborHTMLParser

_SAVED_FROM = re.compile(r"<!-- saved from url=\(\d+\)(\S+)")
_REVISION = re.compile(r'(?:"wgRevisionId":\s*|/Special:Redirect/revision/)(\d{1,12})')
_HEAD_LENGTH = 200_000


def identify(html: str) -> tuple[str, str, int]:
    """Return the page's URL, language and revision. Each is empty or zero if the page does not state it."""
    head = html[:_HEAD_LENGTH].partition("<body")[0]
    tree = LexborHTMLParser(head)
    link = tree.css_first('link[rel="canonical"], link[rel="dc:isVersionOf"]')
    saved_from, revision = _SAVED_FROM.search(head), _REVISION.search(head)
    url = (link and link.attributes.get("href")) or (saved_from[1] if saved_from else "")
    language = (tree.root and tree.root.attributes.get("lang")) or ""
    return url, language, int(revision[1]) if revision else 0
