"""Cut furniture out of what a template gives, and keep the categories that it held."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from wikimill.model import elements, marks
from wikimill.model.site import CATEGORY, Site
from wikimill.readers.furniture import Furniture, Kind
from wikimill.readers.wikitext.tags import BLOCK_BREAK, CAPTION, parse_attributes
from wikimill.readers.wikitext.templates.frames import UNKNOWN
from wikimill.readers.wikitext.templates.plain import visible

# Each stands for a call or a parameter in the outline of a definition.
FIRST_SLOT = 0xF0000
SLOTS = f"{chr(FIRST_SLOT)}-\U000ffffd"

DISAMBIGUATION = "__DISAMBIG__"

_SLOT = re.compile(f"[{SLOTS}]")
_BLOCKS = ("div", "table", "center", "blockquote", "p", "ul", "ol", "dl")
_INLINE = ("span", "sup", "sub", "small", "strong", "abbr", "cite")
_OPENING = re.compile(rf"<({'|'.join(_BLOCKS + _INLINE)})(\s[^<>]*+)>|\{{\|(.*)")
_TABLE_EDGE = re.compile(rf"(\{{\||<table\b)|^[ \t{marks.NOTHING}{SLOTS}]*+\|\}}|</table\s*>", re.M)
_PREFIXED_LINK = re.compile(r"\[\[([^\[\]|:]{1,40}+):([^\[\]|]*+)[^\[\]]*+\]\]")
_BLOCK_TAG = re.compile(rf"</?(?:{'|'.join(_BLOCKS)}|li|tr|td|th)\b[^<>]*+>|\n|{BLOCK_BREAK}")
_BLANK = re.compile(rf"(?:[\s{marks.UNSEEN}]++|{BLOCK_BREAK}|__[A-Z]++__|</?(?:br|div|center|span|p)\b[^<>]*+>)*+")
_WRAPPER_EDGE = re.compile(r"<(/?)(?:div|center|span)\b")
_FLOATS = re.compile(r"""float\s*[:-]\s*(?:right|left)|align\s*=\s*["']?right""")
_DISAMBIGUATION = re.compile(r"""__DISAMBIG__|id\s*=\s*["']?disambig(?:box)?\b""")
_FIELD_LINE = re.compile(r"(?:\n[ \t]*+\||\|[ \t]*+\n)[^=|{\[]{1,60}+=")
_MIN_FIELDS = 4
_MAX_LEAD_IN = 2_000  # characters before a box opens
marks_disambiguation = _DISAMBIGUATION.search


class Cut(NamedTuple):
    rest: str
    has_box: bool = False
    has_infobox: bool = False
    has_mark: bool = False  # furniture within a line


class Boxes:
    def __init__(self, site: Site, furniture: Furniture) -> None:
        self._site, self.furniture = site, furniture

    def cut(self, markup: str, after_error: Callable[[str], str] | None = None) -> Cut:
        """Furniture that the markup opens and does not close is left to the later passes.

        So is an error, which #iferror may yet look for. `after_error` is given it, and says what follows it.
        """
        if "=" not in markup:
            return Cut(markup)
        parts: list[str] = []
        has_box = has_infobox = has_mark = False
        unclosed: set[str] = set()  # looking for their end again would take quadratic time
        position = searched = 0
        while opening := _OPENING.search(markup, searched):
            searched, tag, attributes = opening.end(), opening[1] or "table", opening[2] or opening[3] or ""
            parsed = parse_attributes(attributes if attributes.isascii() else _SLOT.sub(" ", attributes))
            kind = self.furniture.of(parsed)
            if not kind or tag in unclosed:
                continue
            if not (end := _end_of(tag, markup, opening.start())):
                unclosed.add(tag)
                continue
            element = markup[opening.start() : end]
            parts.append(markup[position : opening.start()])
            position = searched = end
            if kind is Kind.ERROR:
                is_counted = markup.startswith(marks.NOTE, end)  # as the result of a call inside this one
                is_shown = not elements.is_invisible(parsed) and (UNKNOWN in element or visible(element))
                parts += element, after_error(element) if after_error and is_shown and not is_counted else ""
                continue
            if kind is Kind.FIGURE and "{|" not in element:
                parts.append(CAPTION.format(_BLOCK_TAG.sub(" ", element)))
                continue
            is_block = tag in _BLOCKS
            has_box, has_mark = has_box or is_block, has_mark or not is_block
            has_infobox |= is_block and kind is Kind.INFOBOX
            parts += BLOCK_BREAK if is_block else marks.NOTHING, self.as_links(self.categories(element))
            if marks_disambiguation(element):
                parts.append(DISAMBIGUATION)
        return Cut("".join([*parts, markup[position:]]), has_box, has_infobox, has_mark)

    def is_category_prefix(self, prefix: str) -> bool:
        return self._site.namespace_of(prefix) == CATEGORY

    def category_links(self, markup: str) -> list[re.Match[str]]:
        links = _PREFIXED_LINK.finditer(markup) if "[[" in markup else ()
        return [link for link in links if self.is_category_prefix(link[1])]

    def categories(self, markup: str) -> list[str]:
        """Those whose name is known whole."""
        return [link[2] for link in self.category_links(markup) if UNKNOWN not in link[2] and marks.HOLE not in link[2]]

    @staticmethod
    def as_links(categories: Sequence[str]) -> str:
        return "".join(f"[[Category:{name}]]" for name in categories)

    def without_categories(self, markup: str) -> str:
        return _PREFIXED_LINK.sub(lambda link: "" if self.is_category_prefix(link[1]) else link[0], markup)

    def is_blank(self, markup: str) -> bool:
        """Whether it shows nothing, and closes what it opens."""
        edges = _WRAPPER_EDGE.findall(markup)
        return 2 * edges.count("/") == len(edges) and bool(_BLANK.fullmatch(self.without_categories(markup)))

    def without_floating_box(self, markup: str) -> str | None:
        """What is left of markup that is one floating box and shows nothing else. A wikitable is data, and no box."""
        for opening in list(_OPENING.finditer(markup, 0, _MAX_LEAD_IN))[:2]:
            floats = _FLOATS.search(opening[0]) and "wikitable" not in opening[0]
            end = floats and _end_of(opening[1] or "table", markup, opening.start())
            if end and self.is_blank(markup[: opening.start()] + markup[end:]):
                return BLOCK_BREAK + self.as_links(self.categories(markup))
        return None


def is_form(call: str) -> bool:
    """Whether a call is written as infoboxes are, with a named value on each line."""
    return call.count("\n") >= _MIN_FIELDS - 1 and len(_FIELD_LINE.findall(call)) >= _MIN_FIELDS - 1


@cache
def _edges(tag: str) -> re.Pattern[str]:
    return _TABLE_EDGE if tag == "table" else re.compile(rf"(<{tag}\b)|</{tag}\s*>")


def _end_of(tag: str, markup: str, start: int) -> int | None:
    depth = 0
    for edge in _edges(tag).finditer(markup, start):
        depth += 1 if edge[1] else -1
        if not depth:
            return edge.end()
    return None
