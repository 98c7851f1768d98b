"""MediaWiki's XML export format, read with mwxml."""

import gc
import html
import io
import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from xml.etree import ElementTree

import mwxml
from mwxml.errors import MalformedXML

from wikimill.model.site import MAIN, MODULE, TEMPLATE, Site, language_of, split_wiki_name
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
_READ_ELEMENTS = {
    "page": ("title", "ns", "id", "redirect", "revision"),
    "revision": ("id", "timestamp", "model", "format", "text"),
}
_NOT_XML = (ElementTree.ParseError, MalformedXML, AssertionError, ValueError, TypeError, AttributeError)


def _dump(siteinfo: bytes, pages: Sequence[bytes] = ()) -> mwxml.Dump:
    return mwxml.Dump.from_file(io.BytesIO(b"".join([b"<mediawiki>", siteinfo, *pages, b"</mediawiki>"])))


def read_site(head: bytes) -> Site:
    """From the first bytes of a dump."""
    if b"<mediawiki" not in head[:4096]:
        raise DumpError("it is not a MediaWiki dump: it does not begin with <mediawiki>")
    _refuse_stubs(head)
    siteinfo, declared = _SITEINFO.search(head), _LANGUAGE.search(head)
    try:
        info = _dump(siteinfo[0] if siteinfo else b"<siteinfo/>").site_info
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
        self._site = site
        self._namespaces = {*namespaces, TEMPLATE}
        words = "|".join(map(re.escape, site.magic_words["redirect"]))
        self._redirect = re.compile(rf"\s*(?:{words})\s*:?\s*\[\[([^\[\]|#\n]+)[^\[\]\n]*\]\]", re.I)

    def records(self, pages: Sequence[bytes]) -> Iterator[Record]:
        """Redirects come first. mwxml gets a fresh reader for each batch, as it holds on to memory for every page."""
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
        done = 0
        try:
            for page in _dump(b"<siteinfo/>", with_text):
                record = self._record(page)
                done += 1
                if record:
                    yield record
        except _NOT_XML:  # the parser reads ahead, so try the rest one by one
            yield from filter(None, map(self._odd_record, with_text[done:]))
        gc.collect(0)  # the reader's cycles hold the whole batch

    def _odd_record(self, page: bytes) -> Record | None:
        """mwxml refuses any element that it does not know, though old schemas and extensions add some."""
        try:
            element = ElementTree.fromstring(page)
            _drop_unread(element)
            return self._record(next(iter(_dump(b"<siteinfo/>", [ElementTree.tostring(element, "utf-8")]))))
        except _NOT_XML as error:
            raise DumpError(f"the XML of the page '{title_of(page)}' is damaged ({error} within the page)") from None

    def _record(self, page: mwxml.Page) -> Record | None:
        revision = max(page, key=lambda each: (str(each.timestamp or ""), each.id or 0), default=None)
        namespace = page.namespace or self._site.split_title(page.title)[0]
        if namespace not in self._namespaces:
            reason = "other namespace"
        elif revision is None or revision.deleted.text or _has_lost_text(revision):
            reason = "text deleted or missing"
        elif revision.model not in (None, "wikitext") and namespace != MODULE:
            reason = "not wikitext"
        else:
            text = revision.text or ""
            written = self._redirect.match(text)
            target = page.redirect or (written[1] if written else "")
            timestamp = str(revision.timestamp or "")
            return Record(
                page.id or 0, revision.id or 0, timestamp, namespace, page.title, target, "" if target else text
            )
        self.skipped[reason] += 1
        return None


def _is_utf8(data: bytes) -> bool:
    return "\ufffd" not in data.decode(errors="replace")


def _drop_unread(element: ElementTree.Element) -> None:
    """Revisions go last, where mwxml wants them."""
    if element.find("page") is not None or element.find("revision/page") is not None:
        raise ValueError("a closing tag is missing")
    read = (child for child in element if child.tag in _READ_ELEMENTS.get(element.tag, ()))
    element[:] = sorted(read, key=lambda child: child.tag == "revision")
    for child in element:
        _drop_unread(child)


def _has_lost_text(revision: mwxml.Revision) -> bool:
    """As in a stub dump: the element points at a text that it does not hold."""
    main = revision.slots.contents.get("main")
    return not revision.text and main is not None and bool(int(main.bytes or 0))


def _refuse_stubs(head: bytes) -> None:
    if _STUB_TEXT.search(head) and not _REAL_TEXT.search(head):
        raise DumpError("it is a stub dump, which lists pages without their text. Name only the pages-articles files")
