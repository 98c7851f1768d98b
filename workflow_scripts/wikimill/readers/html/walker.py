"""Walk a DOM in document order and write what it shows into a `PageBuilder`.

Each element has an opener, which is chosen by its role if its classes give it one, and otherwise by its tag. The tables
at the end of this module list the openers. An opener writes what begins the element, and returns the function to call
after its content.
"""

import re
from collections.abc import Callable, Iterator
from functools import partial
from html import escape
from urllib.parse import quote, unquote

from selectolax.lexbor import LexborNode

from wikimill.model import elements, footnotes, marks
from wikimill.model.builder import PageBuilder
from wikimill.model.elements import Attributes
from wikimill.model.list_numbers import OpenList
from wikimill.model.page import Block
from wikimill.readers.furniture import HIDDEN_ROLES
from wikimill.readers.html.citations import citation_fields
from wikimill.readers.html.links import Addresses
from wikimill.readers.html.roles import ElementRole, Roles

# An opener returns None, a function that closes the element, or `skip` to leave the element's content out.
Closer = Callable[[], object] | None
Opener = Callable[["Walker", LexborNode, Attributes], Closer]
Item = tuple[int, int, str] | None  # This is the kind, level and detail of the open heading or list item.

_TEX_WRAPPER = re.compile(r"\{\\(?:display|text)style (.*)\}", re.S)
_DISPLAYED_FORMULA = ".mwe-math-fallback-image-display"
_CODE_LANGUAGE = re.compile(r"mw-highlight-lang-([\w+#.-]+)")
_STYLE_MARKS = {"i": marks.ITALIC, "em": marks.ITALIC, "b": marks.BOLD, "strong": marks.BOLD, "code": marks.CODE}
_STYLE_MARKS |= dict.fromkeys(["s", "strike", "del"], marks.STRUCK)
_EMPTY_LINE = re.compile(r"\n(?=\n)")
_WIDEST_IMAGE = 10_000
_HOLD_NO_TEXT = frozenset(["table", "thead", "tbody", "tfoot", "tr"])
_ITEM_KINDS = {"li": Block.LIST_ITEM, "dt": Block.TERM, "dd": Block.INDENT}
_PREFORMATTED = str.maketrans({" ": marks.HARD_SPACE, "\t": marks.HARD_SPACE * 4, "\n": marks.BREAK})


def skip() -> None:
    pass


def _named(identifier: str) -> str:
    return f'name="{quote(unquote(identifier))}"'


class Walker:
    def __init__(self, builder: PageBuilder, roles: Roles, addresses: Addresses) -> None:
        self._builder, self._write = builder, builder.write
        self._roles, self._addresses = roles, addresses
        # These are gathered on the way, and read after the body.
        self.infoboxes: list[LexborNode] = []
        self.reference_lists: list[LexborNode] = []
        self.template_data: list[str] = []
        self._item: Item = None
        self._lists: list[OpenList] = []
        self._styles: list[str] = []  # These marks are switched on.
        self._in_link = self._in_pre = False
        self._is_collapsed = False

    def walk(self, root: LexborNode) -> None:
        """Write an element and all that is in it.

        Elements nest to any depth, so this keeps a stack and does not recurse.
        """
        write, roles, builder = self._write, self._roles, self._builder
        stack: list[tuple[Iterator[LexborNode], Closer]] = [(iter([root]), None)]
        while stack:
            for node in stack[-1][0]:
                tag = node.tag
                if tag == "-text":
                    text = node.text_content or ""
                    write(text if text.isprintable() and not self._in_pre else self._plain(text))
                    continue
                if tag == "-comment":
                    continue
                opener = _OPENERS.get(tag)
                if attributes := node.attributes:
                    if "data-mw" in attributes:
                        self.template_data.append(attributes["data-mw"] or "")
                    if "class" in attributes and (role := roles[attributes["class"]]):
                        opener = _ROLE_OPENERS[role]
                    elif "role" in attributes and attributes["role"] in HIDDEN_ROLES:
                        opener = Walker._hidden
                    elif "style" in attributes and elements.is_invisible(attributes):
                        opener = opener if tag == "tr" and self._is_collapsed else Walker._hidden
                close = None
                if opener is _CELL and builder.tables:  # Cells are most of a table, so their opener is inlined.
                    builder.open_cell(tag == "th", elements.spans(attributes) if attributes else attributes)
                elif opener and (close := opener(self, node, attributes)) is skip:
                    continue
                if (child := node.first_child) is not None:
                    if child.next is not None or (only_text := child.text_content) is None:
                        stack.append((node.iter(tag not in _HOLD_NO_TEXT), close))
                        break
                    write(only_text if only_text.isprintable() and not self._in_pre else self._plain(only_text))
                if close:
                    close()
            else:
                if close := stack.pop()[1]:
                    close()

    def _plain(self, text: str) -> str:
        if not text.replace("\n", "").isprintable():
            text = marks.remove(text)
        return _EMPTY_LINE.sub("\n ", text).translate(_PREFORMATTED) if self._in_pre else text

    def _resume(self) -> None:
        """Begin another block of whatever is being written. Italics and bold do not cross blocks by themselves."""
        self._write("".join(self._styles))
        if self._item:
            self._builder.begin(*self._item)
        else:
            self._builder.flow()
        self._write("".join(self._styles))

    def _enter(self, item: Item) -> None:
        self._item = item
        self._resume()

    def _within(self, item: Item) -> Closer:
        close = partial(self._enter, self._item)
        self._enter(item)
        return close

    def _hidden(self, node: LexborNode, attributes: Attributes) -> Closer:
        if (tag := node.tag) in ("div", "table"):
            self._resume()
        elif tag in ("td", "th") and not elements.is_removed(attributes):
            self._cell(node, attributes)
        return skip

    def _template_links(self, node: LexborNode, attributes: Attributes) -> Closer:
        """Hide the links "v t e", which are not prose, except in a table's cell, which holds whatever it shows."""
        in_table = self._builder.tables and not self._builder.forced_kind
        return self._block() if in_table else self._hidden(node, attributes)

    def _block(self, *_: object) -> Closer:
        self._resume()
        return self._resume

    def _heading(self, node: LexborNode, attributes: Attributes) -> Closer:
        anchor = attributes.get("id") or ((headline := node.css_first(".mw-headline")) and headline.id)
        return self._within((Block.HEADING, int((node.tag or "")[1]), marks.remove(anchor or "")))

    def _list(self, node: LexborNode, attributes: Attributes) -> Closer:
        self._lists.append(OpenList.of(node.tag, attributes))
        self._resume()
        return self._end_list

    def _end_list(self) -> None:
        self._lists.pop()
        self._resume()

    def _list_item(self, node: LexborNode, attributes: Attributes) -> Closer:
        detail = self._lists[-1].next_item(attributes) if self._lists and node.tag == "li" else ""
        return self._within((_ITEM_KINDS[node.tag or ""], max(len(self._lists), 1), detail))

    def _quote(self, *_: object) -> Closer:
        outer = self._item

        def close() -> None:
            self._builder.quote_depth -= 1
            self._enter(outer)

        self._builder.quote_depth += 1
        self._enter(None)
        return close

    def _preformatted(self, node: LexborNode, _: Attributes) -> Closer:
        language = _CODE_LANGUAGE.search((node.parent and node.parent.attributes.get("class")) or "")
        outer, was_in_pre = self._item, self._in_pre

        def close() -> None:
            self._in_pre = was_in_pre
            self._enter(outer)

        self._in_pre = True
        self._enter((Block.PREFORMATTED, 0, language[1] if language else ""))
        return close

    def _figure(self, *_: object) -> Closer:
        builder, outer = self._builder, self._builder.forced_kind

        def close() -> None:
            builder.forced_kind = outer
            self._resume()

        builder.forced_kind = outer or Block.CAPTION
        self._resume()
        return close

    def _figure_caption(self, node: LexborNode, _: Attributes) -> Closer:
        kind = (node.parent and node.parent.attributes.get("typeof")) or "/Thumb"
        is_framed = "/Thumb" in kind or "/Frame" in kind.replace("/Frameless", "")
        return self._block() if is_framed else skip  # Without a frame, the caption is only a tooltip.

    def _line_break(self, *_: object) -> Closer:
        self._write(marks.BREAK)
        return skip

    def _style(self, node: LexborNode, _: Attributes) -> Closer:
        mark = _STYLE_MARKS[node.tag or ""]
        if mark in self._styles:
            return None
        self._styles.append(mark)
        self._write(mark)
        return self._end_style

    def _end_style(self) -> None:
        self._write(self._styles.pop())

    def _link(self, _: LexborNode, attributes: Attributes) -> Closer:
        href, page = attributes.get("href"), self._builder.page
        if not href or self._in_link:
            return None
        if "external" in (attributes.get("class") or "") or "mw:ExtLink" in (attributes.get("rel") or ""):
            page.external_url.append(self._addresses.absolute(href))
            self._write(marks.EXTERNAL)
            self._in_link = True
            return self._end_external_link
        if article := self._addresses.article(href):
            page.link_target.append(article[0])
            page.link_fragment.append(article[1])
            self._write(marks.LINK)
            self._in_link = True
            return self._end_link
        return None

    def _end_link(self) -> None:
        self._write(marks.LINK_END)
        self._in_link = False

    def _end_external_link(self) -> None:
        self._write(marks.EXTERNAL_END)
        self._in_link = False

    def _image(self, _: LexborNode, attributes: Attributes) -> Closer:
        if source := attributes.get("src"):
            address, builder = self._addresses.absolute(source), self._builder
            if builder.forced_kind == Block.CAPTION and not builder.tables:
                self._write(builder.note("image", address))
            else:
                size = elements.span(attributes.get("width"), _WIDEST_IMAGE)
                self._write(builder.inline_image(address, marks.remove(attributes.get("alt") or ""), size))
        return skip

    def _raised(self, node: LexborNode, _: Attributes) -> Closer:
        start, end = (marks.RAISED, marks.RAISED_END) if node.tag == "sup" else (marks.LOWERED, marks.LOWERED_END)
        self._write(start)
        return partial(self._write, end)

    def _fraction(self, node: LexborNode, _: Attributes) -> Closer:
        """Put a space between a number and a fraction, so that 5½ does not read as 51⁄2."""
        before = node.prev
        while before is not None and before.tag in ("style", "link"):
            before = before.prev
        if before is not None and (before.text_content or "")[-1:].isdigit():
            self._write(" ")
        return None

    def _formula(self, node: LexborNode, _: Attributes) -> Closer:
        if not (holder := node.css_first("[alttext], img[alt]")):
            return None
        tex = " ".join(marks.remove(holder.attributes.get("alttext") or holder.attributes.get("alt") or "").split())
        wrapped = _TEX_WRAPPER.fullmatch(tex)
        is_displayed = holder.attributes.get("display") == "block" or node.css_first(_DISPLAYED_FORMULA)
        style = marks.DISPLAYED if is_displayed else ""
        self._write(f"{marks.FORMULA}{style}{wrapped[1] if wrapped else tex}{style}{marks.FORMULA}")
        return skip

    def _cite(self, node: LexborNode, attributes: Attributes) -> Closer:
        """Note a citation where it begins, though its metadata follows it."""
        after = node.next
        while after is not None and after.is_empty_text_node:
            after = after.next
        if (
            after is not None
            and after.tag == "span"
            and self._roles[after.attributes.get("class")] is ElementRole.CITATION
        ):
            self._note_citation(after.attributes.get("title") or "", attributes.get("class") or "")
            if not self._builder.forced_kind:
                self._builder.page.work_markup.append(f"{node.html}{after.html}")
            after.attrs["title"] = ""
        return None

    def _citation(self, _: LexborNode, attributes: Attributes) -> Closer:
        self._note_citation(attributes.get("title") or "", "")
        return skip

    def _note_citation(self, coins: str, classes: str) -> None:
        if coins and not self._builder.forced_kind:
            self._write(self._builder.note("citation", citation_fields(coins, classes)))

    def _footnote(self, node: LexborNode, _: Attributes) -> Closer:
        link = node.first_child
        if link is not None and "#cite_note" in (href := link.attributes.get("href") or ""):
            self._write(self._builder.footnote(_named(href.partition("#")[2]), ""))
        return skip

    def _references(self, node: LexborNode, attributes: Attributes) -> Closer:
        if node.tag != "ol":
            return self._block()
        self.reference_lists.append(node)
        group = f' group="{quote(attributes.get("data-mw-group") or "")}"'
        for note in node.iter():
            if note.tag == "li":
                self._builder.footnote(_named(note.id or "") + group + footnotes.RENDERED, html := note.html or "")
                for part in note.css(".mw-subreference-list > li") if "mw-subreference-list" in html else ():
                    details = part.css_first(".reference-text, .mw-reference-text") or part
                    written = f'{_named(part.id or "")} details="{escape(marks.remove(details.text()))}"'
                    self._builder.footnote(written + footnotes.RENDERED, html)
        self._builder.begin(Block.REFERENCES)
        self._resume()
        return skip

    def _short_description(self, node: LexborNode, _: Attributes) -> Closer:
        self._builder.page.short_description = " ".join(marks.remove(node.text()).split())
        return skip

    def _infobox(self, node: LexborNode, attributes: Attributes) -> Closer:
        self.infoboxes.append(node)
        return self._hidden(node, attributes)

    def _table(self, _: LexborNode, attributes: Attributes) -> Closer:
        builder = self._builder
        outer = self._item, self._lists, self._styles, self._is_collapsed
        self._write("".join(self._styles))
        self._item, self._lists, self._styles = None, [], []
        # In a page saved from a browser, the rows of a collapsed table are hidden only until a click.
        self._is_collapsed = "collapsed" in (attributes.get("class") or "")
        builder.open_table(attributes)
        depth = len(builder.tables)

        def close() -> None:
            if len(builder.tables) == depth:
                builder.close_table()
            self._item, self._lists, self._styles, self._is_collapsed = outer
            if self._item:
                builder.begin(*self._item)
            self._write("".join(self._styles))

        return close

    def _row_group(self, node: LexborNode, _: Attributes) -> Closer:
        return partial(self._end_row_group, len(self._builder.page.cell_row)) if self._builder.tables else None

    def _end_row_group(self, first_cell: int) -> None:
        """Cut rowspans off at the end of a <thead> or <tbody>, as browsers do."""
        page, table = self._builder.page, self._builder.tables[-1]
        for cell in range(first_cell, len(page.cell_row)):
            if page.cell_rowspan[cell] > 1 and page.cell_table[cell] == table.number:
                page.cell_rowspan[cell] = min(page.cell_rowspan[cell], table.row + 1 - page.cell_row[cell])

    def _row(self, *_: object) -> Closer:
        if self._builder.tables:
            self._builder.open_row()
        return None

    def _cell(self, node: LexborNode, attributes: Attributes) -> Closer:
        if self._builder.tables:
            self._builder.open_cell(node.tag == "th", elements.spans(attributes))
        return None

    def _caption(self, *_: object) -> Closer:
        if not self._builder.tables:
            return None
        self._builder.open_caption()
        return self._builder.close_cell


_TAGS_OF_OPENER: dict[Opener, str] = {
    Walker._hidden: "style script noscript template title svg video audio map input button select textarea iframe",
    Walker._block: "p div section article main header footer aside center hr address details summary form fieldset",
    Walker._heading: "h1 h2 h3 h4 h5 h6",
    Walker._list: "ul ol dl",
    Walker._list_item: "li dt dd",
    Walker._quote: "blockquote",
    Walker._preformatted: "pre",
    Walker._figure: "figure",
    Walker._figure_caption: "figcaption",
    Walker._line_break: "br",
    Walker._style: "i em b strong code s strike del",
    Walker._raised: "sup sub",
    Walker._link: "a",
    Walker._image: "img",
    Walker._formula: "math",
    Walker._cite: "cite",
    Walker._table: "table",
    Walker._row_group: "thead tbody",
    Walker._row: "tr",
    Walker._cell: "td th",
    Walker._caption: "caption",
}
_CELL = Walker._cell
_OPENERS: dict[str | None, Opener] = {tag: opener for opener, tags in _TAGS_OF_OPENER.items() for tag in tags.split()}
_ROLE_OPENERS: dict[ElementRole, Opener] = {
    ElementRole.HIDDEN: Walker._hidden,
    ElementRole.INFOBOX: Walker._infobox,
    ElementRole.FIGURE: Walker._figure,
    ElementRole.FORMULA: Walker._formula,
    ElementRole.FRACTION: Walker._fraction,
    ElementRole.REFERENCES: Walker._references,
    ElementRole.FOOTNOTE: Walker._footnote,
    ElementRole.CITATION: Walker._citation,
    ElementRole.SHORT_DESCRIPTION: Walker._short_description,
    ElementRole.TEMPLATE_LINKS: Walker._template_links,
}
