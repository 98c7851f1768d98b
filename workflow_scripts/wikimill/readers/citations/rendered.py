"""Find the sources of a footnote in rendered HTML, from the COinS metadata that citation templates write."""

from urllib.parse import unquote

from selectolax.lexbor import LexborHTMLParser, LexborNode

from wikimill.model import marks
from wikimill.readers.citations import coins
from wikimill.readers.citations.identifiers import absolute
from wikimill.readers.citations.source import CitedSource, WebLink, gathered

_UNSEEN = (
    "style, .mw-cite-backlink, .mw-linkback-text, .mw-ref, sup.reference, .cs1-hidden-error, .cs1-maint, "
    ".mw-subreference-list"
)
_EXTERNAL = 'a.external, a[rel~="mw:ExtLink"]'


def rendered_sources(html: str) -> list[CitedSource]:
    tree = LexborHTMLParser(html)
    for node in reversed(tree.css(_UNSEEN)):
        node.remove()
    note = tree.body
    if note is None:
        return [CitedSource()]
    cited = [_cited(span) for span in note.css("span.Z3988")]
    text = _visible(note)
    # A citation's other links are only its identifiers.
    for citation in reversed(note.css(".citation")) if cited else ():
        citation.remove()
    for link in () if cited else note.css('a[href*="#CITEREF"]'):
        anchor = unquote((link.attributes.get("href") or "").partition("#")[2])
        cited.append(CitedSource(text=_visible(link), points_to=anchor))
    links = _web_links(note)
    return gathered(cited, links, text, " ".join([text, *(url for url, _ in links)]))


def _visible(node: LexborNode) -> str:
    return " ".join(marks.remove(node.text()).split())


def _web_links(node: LexborNode) -> list[WebLink]:
    return [(absolute(link.attributes.get("href") or ""), _visible(link)) for link in node.css(_EXTERNAL)]


def _cited(span: LexborNode) -> CitedSource:
    source = coins.source_of(coins.decoded(span.attributes.get("title") or ""))
    if (citation := span.prev) is not None:
        source.text = _visible(citation)
        if citation.is_element_node:
            source.anchor = citation.id or ""
            source.follow([url for url, _ in _web_links(citation)])
    return source
