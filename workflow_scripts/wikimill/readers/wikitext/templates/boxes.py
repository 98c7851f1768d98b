"""Cut furniture out of what a template gives, and keep the categories that it held."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from wikimill.model import elements, marks
from wikimill.model.site import CATEGORY, Site
from wikimill.readers.furniture import Furniture, Kind
from wikimill.readers.wikitext import microformats
from wikimill.readers.wikitext.styles import SHEET_MARK
from wikimill.readers.wikitext.tags import BLOCK_BREAK, CAPTION, parse_attributes
from wikimill.readers.wikitext.templates.frames import UNKNOWN
from wikimill.readers.wikitext.templates.plain import visible

# Each of these characters stands for a call or a parameter in the outline of a definition.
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
_SWITCH = re.compile(r"__[A-Z]++__")
_FOR_THE_PAGE = re.compile(rf"{_SWITCH.pattern}|{SHEET_MARK.pattern.replace('(', '(?:')}")
_NOTHINGS = re.compile(f"{marks.NOTHING}++")
_WRAPPER_EDGE = re.compile(r"<(/?)(?:div|center|span)\b")
_FLOATS = re.compile(r"""float\s*[:-]\s*(?:right|left)|align\s*=\s*["']?right""")
_FIELD_LINE = re.compile(r"(?:\n[ \t]*+\||\|[ \t]*+\n)[^=|{\[]{1,60}+=")
_BEGINS_WITH_WORDS = re.compile(
    rf"(?:[\s{marks.UNSEEN}'\"]++|<[^<>]*+>|{SHEET_MARK.pattern}|\[\[(?=[^:\]]*+\]))*+[^\W_]"
)
_CACHED_ATTRIBUTES = 4_000
_CACHED_CUTS = 8  # A call's result is judged at each level that it passes on its way to the page.
_MIN_FIELDS = 4
_MAX_LEAD_IN = 2_000  # A floating box opens within so many characters.
# These stand for furniture that was cut or skipped, and are cut again when the call on the page returns.
_BOX, _MARK = '<div role="navigation"></div>', '<span role="note"></span>'


class Cut(NamedTuple):
    rest: str
    has_box: bool = False
    has_infobox: bool = False
    has_mark: bool = False  # A mark is furniture within a line.


class Element(NamedTuple):
    span: tuple[int, int]
    kind: Kind
    is_block: bool
    attributes: elements.Attributes


class Boxes:
    def __init__(self, site: Site, furniture: Furniture) -> None:
        self._site, self.furniture = site, furniture
        spellings = "|".join(map(re.escape, site.magic_words["disambiguation"]))
        self.marks_disambiguation = re.compile(rf"""{spellings}|id\s*=\s*["']?disambig(?:box)?\b""").search
        self._classified = lru_cache(_CACHED_ATTRIBUTES)(self._classify)
        self.cut = lru_cache(_CACHED_CUTS)(self._cut)

    def _classify(self, attributes: str) -> tuple[Kind | None, elements.Attributes]:
        parsed = parse_attributes(attributes if attributes.isascii() else _SLOT.sub(" ", attributes))
        return self.furniture.of(parsed), parsed

    def elements(self, markup: str) -> Iterator[Element]:
        """Yield the outermost elements that are not plain content. One that is never closed is left to later passes."""
        unclosed: set[str] = set()  # Looking for their end again would take quadratic time.
        searched = 0
        while opening := _OPENING.search(markup, searched):
            searched = opening.end()
            kind, parsed = self._classified(opening[2] or opening[3] or "")
            if not kind or (tag := opening[1] or "table") in unclosed:
                continue
            if not (end := end_of_element(tag, markup, opening.start())):
                unclosed.add(tag)
                continue
            searched = end
            yield Element((opening.start(), end), kind, tag in _BLOCKS, parsed)

    def _cut(self, markup: str) -> Cut:
        """Cut the furniture out of some markup. An error stays, since #iferror may yet look for it."""
        if "=" not in markup:
            return Cut(markup)
        parts: list[str] = []
        has_box = has_infobox = has_mark = False
        position = 0
        for (start, end), kind, is_block, _ in self.elements(markup):
            element = markup[start:end]
            # A fraction is read by its hidden signs, but words for screen readers only repeat what is shown.
            if kind is Kind.ERROR or (kind is Kind.SPOKEN and not any(map(str.isalnum, visible(element)))):
                continue
            parts.append(markup[position:start])
            position = end
            if kind is Kind.FIGURE and "{|" not in element:
                parts.append(CAPTION.format(_BLOCK_TAG.sub(" ", element)))
                continue
            has_box, has_mark = has_box or is_block, has_mark or not is_block
            has_infobox |= is_block and kind is Kind.INFOBOX
            parts.append(BLOCK_BREAK if is_block else marks.NOTHING + microformats.tags_for(element))
            parts.append(self.as_links(self.categories(element)))
            if self.marks_disambiguation(element):
                parts.append(DISAMBIGUATION)
        return Cut("".join([*parts, markup[position:]]), has_box, has_infobox, has_mark)

    def residue(self, markup: str) -> str | None:
        """Return a short text with the same effect on the page, if markup is only furniture. Categories are dropped."""
        if not markup:
            return ""
        if markup[0].isalnum() or _BEGINS_WITH_WORDS.match((cut := self.cut(markup)).rest):
            return None
        rest = self.without_categories(cut.rest)
        # The style sheets that come with furniture are for that furniture.
        for_the_page = "".join(dict.fromkeys((_SWITCH if cut.has_box else _FOR_THE_PAGE).findall(rest)))
        rest = _FOR_THE_PAGE.sub("", rest)
        if marks.FOOTNOTE in rest or not self.is_blank(rest):
            return None
        if cut.has_box:
            return (f'<div class="{self.furniture.infobox_class}"></div>' if cut.has_infobox else _BOX) + for_the_page
        if "<" in rest:
            return None
        # A category takes the space before it along, so one in front of a mark still has an effect.
        lead = self.as_links([""]) if cut.has_mark and cut.rest.startswith("[[") else ""
        return lead + _NOTHINGS.sub(_MARK if cut.has_mark else marks.NOTHING, rest) + for_the_page

    def is_category_prefix(self, prefix: str) -> bool:
        return self._site.namespace_of(prefix) == CATEGORY

    def category_links(self, markup: str) -> list[re.Match[str]]:
        links = _PREFIXED_LINK.finditer(markup) if "[[" in markup else ()
        return [link for link in links if self.is_category_prefix(link[1])]

    def categories(self, markup: str) -> list[str]:
        """Return the categories in some markup, except those with an unknown part in their name."""
        return [link[2] for link in self.category_links(markup) if UNKNOWN not in link[2] and marks.HOLE not in link[2]]

    @staticmethod
    def as_links(categories: Sequence[str]) -> str:
        return "".join(f"[[Category:{name}]]" for name in categories)

    def without_categories(self, markup: str, unless: Callable[[str], bool] | None = None) -> str:
        def replacement(link: re.Match[str]) -> str:
            return "" if self.is_category_prefix(link[1]) and not (unless and unless(link[2])) else link[0]

        return _PREFIXED_LINK.sub(replacement, markup) if "[[" in markup else markup

    def is_blank(self, markup: str) -> bool:
        """Tell whether markup shows nothing, and closes all that it opens."""
        edges = _WRAPPER_EDGE.findall(markup)
        return 2 * edges.count("/") == len(edges) and bool(_BLANK.fullmatch(self.without_categories(markup)))

    def without_floating_box(self, markup: str) -> str | None:
        """If markup shows only one floating box, return it without that. A wikitable is data, and never a box."""
        for opening in list(_OPENING.finditer(markup, 0, _MAX_LEAD_IN))[:2]:
            floats = _FLOATS.search(opening[0]) and "wikitable" not in opening[0]
            end = floats and end_of_element(opening[1] or "table", markup, opening.start())
            if end and self.is_blank(markup[: opening.start()] + markup[end:]):
                return BLOCK_BREAK + self.as_links(self.categories(markup))
        return None


def is_form(call: str) -> bool:
    """Tell whether a call is written as infoboxes are, with a named value on each line."""
    return call.count("\n") >= _MIN_FIELDS - 1 and len(_FIELD_LINE.findall(call)) >= _MIN_FIELDS - 1


@cache
def _edges(tag: str) -> re.Pattern[str]:
    return _TABLE_EDGE if tag == "table" else re.compile(rf"(<{tag}\b)|</{tag}\s*>")


def end_of_element(tag: str, markup: str, start: int) -> int | None:
    depth = 0
    for edge in _edges(tag).finditer(markup, start):
        depth += 1 if edge[1] else -1
        if not depth:
            return edge.end()
    return None
