"""Resolve the HTML tags in wikitext.

A hidden element is dropped with its content. An inline tag becomes a mark. A block-level tag is packed between TAG
marks, where no other pass takes it for markup, until the block pass reads it.
"""

import re
from collections import Counter
from functools import lru_cache

from wikimill.model import marks
from wikimill.readers.furniture import Furniture

_INLINE = (
    "abbr bdi bdo big cite code data dfn font ins kbd link mark meta q rb rp rt rtc ruby samp small span time tt u var "
    "wbr"
)
_BLOCK = "blockquote caption center dd div dl dt h1 h2 h3 h4 h5 h6 hr li ol p table td th tr ul"
_MARK_OF = {
    **dict.fromkeys(_INLINE.split(), marks.NOTHING),
    **dict.fromkeys(["i", "em"], marks.ITALIC),
    **dict.fromkeys(["b", "strong"], marks.BOLD),
    **dict.fromkeys(["s", "strike", "del"], marks.STRUCK),
    "code": marks.CODE,
    "br": marks.BREAK,
    "sup": marks.RAISED,
    "sub": marks.LOWERED,
}
_END_MARK_OF = {**_MARK_OF, "sup": marks.RAISED_END, "sub": marks.LOWERED_END}
_BLOCK_TAGS = frozenset(_BLOCK.split())
_TABLE_PARTS = frozenset(["table", "tr", "td", "th"])
_KEEP_ATTRIBUTES = _TABLE_PARTS | {"ol", "li"}
HTML_TAGS = frozenset([*_MARK_OF, *_BLOCK_TAGS])
_VOID = frozenset(["br", "hr", "wbr", "link", "meta"])
_TAG = re.compile(r"<(/?)([a-zA-Z][a-zA-Z0-9]*+)([\s/][^<>]*+)?>")
_ATTRIBUTE = re.compile(r"""([^\s/=]++)(?:\s*+=\s*+(?:"([^"]*+)"?|'([^']*+)'?|(\S*+)))?""")
_NOTE_OR_MARK = re.compile(rf"{marks.NOTE}[0-9]*|[\x00-\x08\x0e-\x1f]")
# An inline element that is never closed ends at one of these.
_END_OF_INLINE = re.compile(r"\n|\|\||!!")
_HEADING = re.compile(r"\n==[^\n]*=[ \t]*+(?=\n)")
_END_OF_LINE = re.compile(r"\n")
_ITEM_START = re.compile(r"\n[*#:;]++ ?\Z")
_TERM_WITH_TAG = re.compile(r"\n[*#:;]*;[^\n<]*+<[^\n]*+")
_ELEMENT = re.compile(r"(<([a-zA-Z]++)[^<>]*+>)((?:[^<]|<(?!/?\2\b)){0,500}+)(?=</\2)")
_FRACTION = re.compile(r'<span class="s?frac\b')
_NEAR = 8  # So many characters before a tag are looked at.
_COLON_IN_TEXT = re.compile(r"(\[[^\[\]]*+\]|<[^<>]*+>)|:")


def block_tag(tag: str) -> str:
    return f"{marks.TAG}{tag}{marks.TAG_END}"


# Earlier passes write these block tags, which no editor can type.
REFERENCES = block_tag("references")
BLOCK_BREAK = block_tag("hr")
CODE = block_tag("pre {language}") + "{code}" + block_tag("/pre")
CAPTION = block_tag("figcaption") + "{}" + block_tag("/figcaption")


@lru_cache(maxsize=4096)
def parse_attributes(text: str) -> dict[str, str]:
    """Return the attributes by their names. The result is shared between callers, so do not change it."""
    found = _ATTRIBUTE.findall(_NOTE_OR_MARK.sub("", text))
    return {name.lower(): double or single or bare for name, double, single, bare in found}


def resolve_tags(text: str, furniture: Furniture) -> str:
    if "<" not in text:
        return text
    text = _TERM_WITH_TAG.sub(lambda line: _ELEMENT.sub(_without_colons, line[0]), "\n" + text)[1:]
    text = _FRACTION.sub(_apart_from_number, text)
    pieces = _TAG.split(text)
    parts = [pieces[0]]
    hidden, depth, limit = "", 0, _HEADING
    ends: Counter[str] | None = None  # This counts, by name, how many more end tags than start tags the page has.
    for slash, written, attributes, after in zip(pieces[1::4], pieces[2::4], pieces[3::4], pieces[4::4], strict=True):
        name = written.lower()
        mark = (_END_MARK_OF if slash else _MARK_OF).get(name)
        if hidden:
            if name == hidden:
                depth += -1 if slash else 1
            if depth == 0:
                hidden = ""
        elif mark is None and name not in _BLOCK_TAGS:
            parts.append(f"<{slash}{written}{attributes or ''}>")
        elif attributes and not slash and _hides(name, attributes, furniture):
            limit = _END_OF_LINE if _ITEM_START.search(parts[-1][-_NEAR:]) else _HEADING
            parts.append(BLOCK_BREAK if mark is None else marks.NOTHING)
            hidden, depth = name, 1
        elif mark is not None:
            parts.append(mark)
        elif attributes and name in _KEEP_ATTRIBUTES:
            parts.append(block_tag(f"{slash}{name} {_flatten(attributes)}"))
        else:
            parts.append(block_tag(slash + name))
        if not hidden:
            parts.append(after)
        elif hidden in _MARK_OF and (end := _END_OF_INLINE.search(after)):
            hidden = ""
            parts.append(after[end.start() :])
        elif end := limit.search(after):
            # A box that is never closed, perhaps for want of a template, ends with its list item or its section.
            ends = ends or _spare_ends(pieces)
            if ends[hidden] < 0:
                ends[hidden] += depth
                hidden = ""
                parts.append(after[end.start() :])
    return "".join(parts)


def _spare_ends(pieces: list[str]) -> Counter[str]:
    ends: Counter[str] = Counter()
    for slash, name in zip(pieces[1::4], pieces[2::4], strict=True):
        ends[name.lower()] += 1 if slash else -1
    return ends


def _apart_from_number(fraction: re.Match[str]) -> str:
    """Put a space between a number and a fraction, so that 5½ does not read as 51⁄2."""
    before = fraction.string[max(fraction.start() - _NEAR, 0) : fraction.start()]
    return " " + fraction[0] if before.rstrip(marks.NOTHING)[-1:].isdigit() else fraction[0]


def _without_colons(element: re.Match[str]) -> str:
    """Escape the colons inside an element, since they do not end a term."""
    return element[1] + _COLON_IN_TEXT.sub(lambda found: found[1] or "&#58;", element[3])


def _hides(name: str, attributes: str, furniture: Furniture) -> bool:
    # The end tags of table parts are optional, so the table pass decides about those.
    if name in _VOID or name in _TABLE_PARTS or name == "li" or attributes.endswith("/"):
        return False
    return furniture.hides(parse_attributes(attributes))


def _flatten(attributes: str) -> str:
    """Return the attributes on one line, without anything that the table or link pass would take for markup."""
    return re.sub(r"[\n|\[\]]|!!", " ", _NOTE_OR_MARK.sub("", attributes)).replace("''", '""')
