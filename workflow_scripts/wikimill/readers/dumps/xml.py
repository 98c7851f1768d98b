"""Read MediaWiki's XML export format. mwxml reads the header, and lxml, which is three times as fast, the pages."""

import html
import io
import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import Any
from xml.etree import ElementTree

import mwxml
from lxml import etree
from mwxml.errors import MalformedXML

from wikimill.model.site import MAIN, MESSAGE, MODULE, TEMPLATE, Site, language_of, split_wiki_name
from wikimill.readers.dumps.records import DumpError, Record

_LANGUAGE = re.compile(rb"""<mediawiki[^>]*xml:lang=["']([A-Za-z0-9-]+)""")
_SITEINFO = re.compile(rb"<siteinfo>.*?</siteinfo>", re.S)
_TITLE = re.compile(rb"<title>([^<]*)<")
_HEAD = re.compile(
    rb'<page>\s*<title>([^<]+)</title>\s*<ns>(-?\d+)</ns>\s*<id>(\d+)</id>\s*(?:<redirect title="([^"]+)"\s*/>\s*'
    rb"<revision>\s*<id>(\d+)</id>)?"
)
_STUB_TEXT = re.compile(rb'<text(?![^>]*(?:deleted=|bytes="0"))[^>]*\b(?:id|location|bytes)="[^>]*(?:/>|></text>)')
_REAL_TEXT = re.compile(rb"<text\b[^>]*(?<!/)>[^<]")
_LOST = "lost text"
_NOT_XML = (ElementTree.ParseError, MalformedXML, AssertionError, ValueError, TypeError, AttributeError)


def read_site(head: bytes) -> Site:
    """Return the site that the first bytes of a dump describe."""
    if b"<mediawiki" not in head[:4096]:
        raise DumpError("it is not a MediaWiki dump: it does not begin with <mediawiki>")
    _refuse_stubs(head)
    siteinfo, declared = _SITEINFO.search(head), _LANGUAGE.search(head)
    try:
        alone = b"<mediawiki>%s</mediawiki>" % (siteinfo[0] if siteinfo else b"<siteinfo/>")
        info = mwxml.Dump.from_file(io.BytesIO(alone)).site_info
    except _NOT_XML as error:
        raise DumpError(f"its <siteinfo> is damaged ({error})") from None
    name = (info.dbname or "").strip()
    code = declared[1].decode().lower() if declared else (split_wiki_name(name) or [""])[0]
    if not code:
        raise DumpError("it names no language: <mediawiki> has no xml:lang, and <siteinfo> no <dbname>")
    return Site(
        name=name or f"{code.replace('-', '_')}wiki",
        language=language_of(code),
        base=info.base or "",
        sitename=info.name or "Wikipedia",
        capital_links=info.case != "case-sensitive",
        namespaces={namespace.name: namespace.id for namespace in info.namespaces or [] if namespace.id != MAIN},
    )


def title_of(page: bytes) -> str:
    title = _TITLE.search(page, 0, 2000)
    return html.unescape(title[1].decode(errors="replace")) if title else "?"


class XmlReader:
    def __init__(self, site: Site, namespaces: Collection[int]) -> None:
        self.skipped: Counter[str] = Counter()
        self._site, self._parser = site, etree.XMLParser(huge_tree=True, remove_comments=True)
        self._namespaces = {*namespaces, TEMPLATE}
        words = "|".join(map(re.escape, site.magic_words["redirect"]))
        self._redirect = re.compile(rf"\s*(?:{words})\s*:?\s*\[\[([^\[\]|#\n]+)[^\[\]\n]*\]\]", re.I)

    def records(self, pages: Sequence[bytes]) -> Iterator[Record]:
        """Yield the records of the wanted pages, with the redirects first, and count the pages that are skipped."""
        with_text = []
        for page in pages:
            # Two pages in three are redirects or unwanted, and their first line says all that is needed.
            head = _HEAD.match(page)
            if head and int(head[2]) not in self._namespaces:
                self.skipped["other namespace"] += 1
            elif head and head[4] and _is_utf8(head[0]):
                title, target = html.unescape(head[1].decode()), html.unescape(head[4].decode())
                yield Record(int(head[3]), int(head[5]), "", int(head[2]), title, target)
            else:
                with_text.append(page)
        for page in with_text:
            try:
                record = self._record(etree.fromstring(page, self._parser))
            except (etree.XMLSyntaxError, ValueError) as error:
                cause = f"{error.args[0]} within the page"
                raise DumpError(f"the XML of the page '{title_of(page)}' is damaged ({cause})") from None
            if record:
                yield record

    def _record(self, element: Any) -> Record | None:
        """Return a page's record, or None if it is skipped.

        Unknown elements, which old schemas and extensions add, are passed over.
        """
        if next(element.iterdescendants("page"), None) is not None:
            raise ValueError("a closing tag is missing")
        page, revisions = _texts(element), element.iterchildren("revision")
        if not (title := page.get("title", "").replace("_", " ")):
            raise ValueError("there is no title")
        namespace = int(page.get("ns", 0)) or self._site.split_title(title)[0]
        revision = max(map(_texts, revisions), key=_age, default=None)
        if namespace not in self._namespaces:
            reason = "other namespace"
        elif revision is None or _LOST in revision:
            reason = "text deleted or missing"
        elif revision.get("model", "wikitext") != "wikitext" and namespace not in (TEMPLATE, MODULE, MESSAGE):
            reason = "not wikitext"
        else:
            text, (timestamp, number) = revision.get("text", ""), _age(revision)
            written = self._redirect.match(text)
            target = page.get("redirect") or (written[1] if written else "")
            return Record(int(page.get("id", 0)), number, timestamp, namespace, title, target, "" if target else text)
        self.skipped[reason] += 1
        return None


def _texts(element: Any) -> dict[str, str]:
    """Return the texts of the children of a page or a revision, by their tags."""
    found = {}
    for child in element:
        if text := child.get("title") if child.tag == "redirect" else child.text:
            found[child.tag] = text
        elif child.tag == "text" and (child.get("deleted") is not None or int(child.get("bytes") or 0)):
            found[_LOST] = ""  # The text was deleted, or is kept elsewhere, as in a stub dump.
    return found


def _age(revision: dict[str, str]) -> tuple[str, int]:
    return revision.get("timestamp", ""), int(revision.get("id", 0))


def _is_utf8(data: bytes) -> bool:
    return "\ufffd" not in data.decode(errors="replace")


def _refuse_stubs(head: bytes) -> None:
    if _STUB_TEXT.search(head) and not _REAL_TEXT.search(head):
        raise DumpError("it is a stub dump, which lists pages without their text. Name only the pages-articles files")
