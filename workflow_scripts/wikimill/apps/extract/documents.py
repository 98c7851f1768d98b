"""Write a page as wikiextractor 3.1 does: as a <doc> element, a JSON object or bare text.

Scripts depend on that tool's habits, so they are kept. Titles are escaped as in a dump. Unless `html_safe` is off, the
text is escaped together with its inline tags, so that a link reads `&lt;a href="…"&gt;`. Block tags are never escaped.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from html import escape
from typing import Literal
from urllib.parse import quote

from wikimill.apps.extract.formats import SENTENCE_ENDS
from wikimill.datasets.text.selection import Selection, Selector
from wikimill.model.page import NUMBERED, Block, Page
from wikimill.model.site import CATEGORY, Site

# This holds an offset in `Page.text`, and the markup that goes there.
Insertion = tuple[int, str]


@dataclass(frozen=True)
class DocumentStyle:
    form: Literal["doc", "json", "text"]
    links: bool
    html: bool
    html_safe: bool
    namespaces: tuple[str, ...]  # These name the namespaces whose links are wanted.

    def wants(self, namespace: int, site: Site) -> bool:
        return namespace in map(site.namespace_of, self.namespaces)


def document(page: Page, selection: Selection, selector: Selector, site: Site, style: DocumentStyle) -> bytes:
    """Return the page without its last line end. `selection` has the full stops that close headings."""
    if style.links:
        text = _marked_up(page, selector, style)
    else:
        text = escape(selection.text, quote=False) if style.html_safe else selection.text
    if style.wants(CATEGORY, site):
        text = "\n".join(filter(None, [text, *(_category_line(name, site, style) for name in page.categories)]))
    title = escape(page.title, quote=False).replace('"', "&quot;")
    url = f"{site.base.rpartition('/')[0] or site.server + '/wiki'}?curid={page.id}"
    if style.form == "json":
        fields = {"id": str(page.id), "revid": str(page.revision), "url": url, "title": title, "text": text}
        return json.dumps(fields).encode()
    if style.form == "text":
        return f"{text}\n\n".encode()
    return f'<doc id="{page.id}" url="{escape(url)}" title="{title}">\n{title}\n\n{text}\n\n</doc>'.encode()


def _inline(tag: str, style: DocumentStyle) -> str:
    return escape(tag, quote=False) if style.html_safe else tag


def _link_to(target: str) -> str:
    return f'<a href="{quote(target)}">'


def _category_line(name: str, site: Site, style: DocumentStyle) -> str:
    title = f"{site.namespace_names[CATEGORY]}:{name}"
    label = escape(title, quote=False) if style.html_safe or style.links else title
    return _inline(_link_to(title), style) + label + _inline("</a>", style) if style.links else label


def _marked_up(page: Page, selector: Selector, style: DocumentStyle) -> str:
    """Write the selected text with tags in it. The page's own angle brackets never become tags."""
    blocks = selector.blocks(page)
    openings, closings = _block_tags(page, blocks) if style.html else ([], list(_full_stops(page, blocks)))
    link_openings, link_closings = _link_tags(page, style)
    # At one place, what ends there comes before what begins there, and links lie inside blocks.
    insertions = sorted([*link_closings, *closings, *openings, *link_openings], key=lambda insertion: insertion[0])
    text, parts, position = selector.select(page).text, list[str](), 0
    for offset, (_, tag) in zip(selector.offsets(page, [place for place, _ in insertions]), insertions, strict=True):
        if offset is not None:
            parts += escape(text[position:offset], quote=False), tag
            position = max(position, offset)  # A table's repeated cells can lead back.
    return "".join([*parts, escape(text[position:], quote=False)])


def _link_tags(page: Page, style: DocumentStyle) -> tuple[list[Insertion], list[Insertion]]:
    targets = (
        f"{target}#{fragment}" if fragment else target
        for target, fragment in zip(page.link_target, page.link_fragment, strict=True)
    )
    internal = zip(page.link_start, page.link_end, (target.replace("_", " ") for target in targets), strict=True)
    external = zip(page.external_start, page.external_end, page.external_url, strict=True)
    openings, closings, closing, reached = [], [], _inline("</a>", style), 0
    for start, end, target in sorted([*internal, *external]):
        if reached <= start < end:  # One link cannot hold another.
            openings.append((start, _inline(_link_to(target), style)))
            closings.append((reached := end, closing))
    return openings, closings


def _full_stops(page: Page, blocks: list[int]) -> Iterator[Insertion]:
    for block in blocks:
        if page.block_kind[block] == Block.HEADING and page.text[page.block_end[block] - 1] not in SENTENCE_ENDS:
            yield page.block_end[block], "."


def _block_tags(page: Page, blocks: list[int]) -> tuple[list[Insertion], list[Insertion]]:
    """Return the tags before and after each heading and list item. A list's own tags have lines to themselves."""
    numbered = {at for at, value in zip(page.detail_at, page.detail_value, strict=True) if value[:1] == NUMBERED}
    openings: list[Insertion] = []
    closings: list[Insertion] = []
    lists: list[str] = []  # These lists are open, the outermost first.
    end = 0
    for block in blocks:
        kind, level, start = page.block_kind[block], page.block_level[block], page.block_start[block]
        tag, own_list = "", ""
        if kind == Block.HEADING:
            tag = f"h{level}"
        elif kind == Block.LIST_ITEM:
            tag, own_list = "li", "ol" if start in numbered else "ul"
        elif kind == Block.TERM or (kind == Block.INDENT and "dl" in lists):
            tag, own_list = "dt" if kind == Block.TERM else "dd", "dl"
        depth = max(level, 1) if own_list else 0
        while len(lists) > depth or (lists and len(lists) == depth and lists[-1] != own_list):
            closings.append((end, f"\n</{lists.pop()}>"))
        while len(lists) < depth:
            lists.append(own_list)
            openings.append((start, f"<{own_list}>\n"))
        end = page.block_end[block]
        if tag:
            openings.append((start, f"<{tag}>"))
            closings.append((end, f"</{tag}>"))
    return openings, closings + [(end, f"\n</{name}>") for name in reversed(lists)]
