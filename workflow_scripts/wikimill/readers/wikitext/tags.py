"""HTML tags in wikitext: drop what is hidden, turn inline tags into marks, and pack block tags for the block pass."""

import re
from functools import lru_cache

from wikimill.model import elements, marks

_INLINE = (
    "abbr bdi bdo big cite code data del dfn font ins kbd link mark meta q rb rp rt rtc ruby s samp small span strike "
    "sub sup time tt u var wbr"
)
_BLOCK = "blockquote caption center dd div dl dt h1 h2 h3 h4 h5 h6 hr li ol p table td th tr ul"
_MARK_OF = {
    **dict.fromkeys(_INLINE.split(), marks.NOTHING),
    **dict.fromkeys(["i", "em"], marks.ITALIC),
    **dict.fromkeys(["b", "strong"], marks.BOLD),
    "code": marks.CODE,
    "br": marks.BREAK,
}
_BLOCK_TAGS = frozenset(_BLOCK.split())
_KEEP_ATTRIBUTES = frozenset(["table", "tr", "td", "th"])
_VOID = frozenset(["br", "hr", "wbr", "link", "meta"])
_TAG = re.compile(r"<(/?)([a-zA-Z][a-zA-Z0-9]*+)([\s/][^<>]*+)?>")
_ATTRIBUTE = re.compile(r"""([^\s/=]++)(?:\s*+=\s*+(?:"([^"]*+)"?|'([^']*+)'?|(\S*+)))?""")
_NOTE_OR_MARK = re.compile(rf"{marks.NOTE}[0-9]*|[\x00-\x08\x0e-\x1f]")
# Where an inline element that is never closed ends.
_END_OF_INLINE = re.compile(r"\n|\|\||!!")


def block_tag(tag: str) -> str:
    return f"{marks.TAG}{tag}{marks.TAG_END}"


# Block tags that earlier passes write, and that no editor can.
REFERENCES = block_tag("references")
BLOCK_BREAK = block_tag("hr")
CODE = block_tag("pre {language}") + "{code}" + block_tag("/pre")
CAPTION = block_tag("figcaption") + "{}" + block_tag("/figcaption")


@lru_cache(maxsize=4096)
def parse_attributes(text: str) -> dict[str, str]:
    """The result is shared between callers: do not change it."""
    found = _ATTRIBUTE.findall(_NOTE_OR_MARK.sub("", text))
    return {name.lower(): double or single or bare for name, double, single, bare in found}


def resolve_tags(text: str, hidden_classes: frozenset[str]) -> str:
    if "<" not in text:
        return text
    pieces = _TAG.split(text)
    parts = [pieces[0]]
    hidden, depth = "", 0
    for slash, written, attributes, after in zip(pieces[1::4], pieces[2::4], pieces[3::4], pieces[4::4], strict=True):
        name = written.lower()
        mark = _MARK_OF.get(name)
        if hidden:
            if name == hidden:
                depth += -1 if slash else 1
            if depth == 0:
                hidden = ""
        elif mark is None and name not in _BLOCK_TAGS:
            parts.append(f"<{slash}{written}{attributes or ''}>")
        elif attributes and not slash and _hides(name, attributes, hidden_classes):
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
    return "".join(parts)


def _hides(name: str, attributes: str, hidden_classes: frozenset[str]) -> bool:
    # The end tags of table parts are optional, so the table pass decides about those.
    if name in _VOID or name in _KEEP_ATTRIBUTES or name == "li" or attributes.endswith("/"):
        return False
    return elements.is_hidden(parse_attributes(attributes), hidden_classes)


def _flatten(attributes: str) -> str:
    """On one line, and with nothing that a table or link pass would take for its own."""
    return re.sub(r"[\n|\[\]]|!!", " ", _NOTE_OR_MARK.sub("", attributes)).replace("''", '""')
