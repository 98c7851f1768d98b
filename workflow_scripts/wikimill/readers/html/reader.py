"""Read rendered HTML into the page model.

It may be Parsoid's or the legacy parser's, and either bare content or a whole saved page.
"""

import re
from collections.abc import Iterator

from selectolax.lexbor import LexborHTMLParser, LexborNode

from wikimill.model import elements
from wikimill.model.builder import Draft, PageBuilder
from wikimill.model.page import Block, Page
from wikimill.model.site import CATEGORY, Site
from wikimill.readers.furniture import HIDDEN_ROLES
from wikimill.readers.html.infoboxes import InfoboxCalls, write_rendered
from wikimill.readers.html.links import Addresses
from wikimill.readers.html.roles import ElementRole, Roles
from wikimill.readers.html.walker import Walker
from wikimill.readers.scripts import conversion
from wikimill.readers.settings import ParseSettings
from wikimill.readers.wikitext.microformats import stated_values
from wikimill.readers.wikitext.templates.settings import TemplateSettings

_PROPERTIES = 'link[rel="mw:PageProp/Category"], meta[property="mw:PageProp/disambiguation"], #disambigbox'
_TABLE_TAG = re.compile(r"<(/?)[tT](?:able|ABLE)\b(?:[^<>]*?\sclass=\"([^\"<>]*))?")
_MIN_LENGTH_TO_CUT = 100_000
_CUT = '<meta id="wikimill-cut">'


class HtmlReader:
    """Reads the pages of one wiki. It keeps caches, so make one and use it for many pages."""

    def __init__(self, site: Site, settings: ParseSettings, templates: TemplateSettings) -> None:
        self._settings = settings
        self._roles = Roles(templates.furniture(settings.hidden_classes))
        self._conventions = settings.conventions()
        self._addresses = Addresses(site)
        self._convert = conversion(site.language, settings.variant) or str
        self._infobox_calls = InfoboxCalls(site, settings, templates)

    def read(self, html: str, page: Page) -> Draft:
        """Return the page's draft. `page` comes with its title and ids."""
        tree = LexborHTMLParser(html)
        builder, walker = self._start(page)
        walker.walk(_content(tree, html))
        if self._settings.footnotes:
            _write_footnotes(walker, builder)
        self._write_infoboxes(walker, builder)
        self._read_properties(tree, page)
        if 'id="coordinates"' in html and (own := tree.css_first("#coordinates .geo")):
            page.position = next(iter(stated_values(own.html or "")), page.position)
        return builder.finish(self._convert(builder.marked_text()))

    def read_tables(self, html: str, page: Page) -> Draft:
        """Return a draft of only the page's tables and headings, which is several times quicker than `read`."""
        builder, walker = self._start(page)
        for node in self._tables_and_headings(_content(self._parse_to_last_table(html), html)):
            walker.walk(node)
        return builder.finish(self._convert(builder.marked_text()))

    def _start(self, page: Page) -> tuple[PageBuilder, Walker]:
        builder = PageBuilder(page, self._conventions)
        builder.flow()
        return builder, Walker(builder, self._roles, self._addresses)

    def _write_infoboxes(self, walker: Walker, builder: PageBuilder) -> None:
        self._infobox_calls.write(walker.template_data, builder)
        for box in [] if builder.page.infobox_name else list(walker.infoboxes):
            write_rendered(box, walker, builder)

    def _read_properties(self, tree: LexborHTMLParser, page: Page) -> None:
        for node in tree.css(f"{_PROPERTIES}, #mw-normal-catlinks a"):
            if node.tag not in ("link", "a"):
                page.kind = "disambiguation"
            elif (target := self._addresses.page(node.attributes.get("href") or "")) and target[0] == CATEGORY:
                name = target[1].replace("_", " ")
                if node.tag == "a" or _is_written_in_page(node, name):
                    page.categories.append(name)
        page.categories = list(dict.fromkeys(page.categories))

    def _parse_to_last_table(self, html: str) -> LexborHTMLParser:
        """Parse the HTML only up to its last visible table.

        The footnotes and navigation boxes that follow are often half of a page.
        """
        if len(html) < _MIN_LENGTH_TO_CUT:
            return LexborHTMLParser(html)
        end = depth = 0
        is_shown = False
        for tag in _TABLE_TAG.finditer(html):
            if not tag[1] and not depth:
                is_shown = self._roles[tag[2]] is not ElementRole.HIDDEN and "navbox" not in (tag[2] or "")
            depth = max(depth + (-1 if tag[1] else 1), 0)
            if is_shown and tag[1]:
                end = tag.end()
        # That scan is fooled by tags in comments and attributes. The parser is not, so it has the last word.
        if not depth:
            tree = LexborHTMLParser(f"{html[:end]}>{_CUT}")
            last, tags = tree.body, set()
            while last is not None and last.last_child is not None:
                last = last.last_child
                tags.add(last.tag)
            if last is not None and last.html == _CUT and "table" not in tags:
                return tree
        return LexborHTMLParser(html)

    def _tables_and_headings(self, content: LexborNode) -> Iterator[LexborNode]:
        """Yield each table and heading, or in its place the outermost element around it that changes how it is read."""
        outermost: dict[int, LexborNode | None] = {content.mem_id: None}
        previous = None
        for node in content.css("table, h1, h2, h3, h4, h5, h6"):
            path, above = [], node
            while above.mem_id not in outermost:
                path.append(above)
                above = above.parent or content
            found = outermost[above.mem_id]
            for step in reversed(path):
                if found is None and (step is node or self._changes_reading(step)):
                    found = step
                outermost[step.mem_id] = found
            if found is not None and found is not previous:
                yield (previous := found)

    def _changes_reading(self, node: LexborNode) -> bool:
        attributes = node.attributes
        is_special = node.tag in ("figure", "noscript", "svg") or self._roles[attributes.get("class")] is not None
        return is_special or attributes.get("role") in HIDDEN_ROLES or elements.is_invisible(attributes)


def _content(tree: LexborHTMLParser, html: str) -> LexborNode:
    """Return the article without the skin around it."""
    content = (tree.css_first("#mw-content-text") if "mw-content-text" in html else None) or tree.body or tree.root
    assert content is not None
    return content


def _write_footnotes(walker: Walker, builder: PageBuilder) -> None:
    builder.forced_kind = Block.FOOTNOTE
    for references in list(walker.reference_lists):
        for footnote in references.css(".reference-text, .mw-reference-text"):
            builder.flow()
            walker.walk(footnote)
    builder.forced_kind = None


def _is_written_in_page(link: LexborNode, category: str) -> bool:
    """Tell whether the page names a category itself. Templates mostly give hidden ones, and HTML does not say which."""
    node: LexborNode | None = link
    while node and "about" not in node.attributes:
        node = node.parent if node.tag != "body" else None
    if not node:
        return True
    # Parsoid counts all that follows an unclosed element as part of its template, but keeps that wikitext.
    while "data-mw" not in node.attributes and (earlier := _earlier_part(node)):
        node = earlier
    return any(f":{category}{end}" in (node.attributes.get("data-mw") or "") for end in ("]]", "|"))


def _earlier_part(node: LexborNode) -> LexborNode | None:
    earlier = node.prev
    return earlier if earlier and earlier.attributes.get("about") == node.attributes["about"] else None
