"""A template's definition as a tree, through mwparserfromhell.

That library also reads tags, links and tables, which MediaWiki's preprocessor does not, and it takes quadratic time
over unclosed braces. So it is shown only balanced braces, bars and equals signs; all other markup is masked.
"""

import re
from typing import Any, NamedTuple

from wikimill.model.builder import PageBuilder
from wikimill.model.page import Page
from wikimill.readers.wikitext.context import PageContext
from wikimill.readers.wikitext.extensions import strip_extensions
from wikimill.readers.wikitext.templates.calls import match_braces
from wikimill.readers.wikitext.templates.frames import TOO_DEEP, LimitError

MAX_NESTING = 32  # the tokenizer goes no deeper

_MASKED = 0x10FF00
_GAP = chr(_MASKED)  # keeps runs of braces apart
_MASK = {ord(sign): _MASKED + ord(sign) for sign in "{}[]<>&'#*;:/-!\n\\\""}
_MASK_IN_LINK = _MASK | {ord(sign): _MASKED + ord(sign) for sign in "|="}
_UNMASK = {masked: plain for plain, masked in _MASK_IN_LINK.items()} | {_MASKED: None}
_LINK_EDGE = re.compile(r"(\[\[|\]\])")
_ONLY_INCLUDED = re.compile(r"<onlyinclude>(.*?)(?:</onlyinclude>|\Z)", re.S)
_INCLUSION = re.compile(
    r"(<!--.*?(?:-->|\Z)|<nowiki>[^<]*+</nowiki>)|<noinclude\s*>.*?(?:</noinclude\s*>|\Z)|</?includeonly\s*/?>",
    re.S | re.I,
)


class Parameter(NamedTuple):
    name: "Nodes"
    default: "Nodes | None"


class Call(NamedTuple):
    name: "Nodes"
    parts: "list[tuple[Nodes | None, Nodes]]"
    begins_line: bool


Nodes = list[str | Parameter | Call]


def only_included(text: str) -> str:
    return "".join(_ONLY_INCLUDED.findall(text)) if "<onlyinclude>" in text and "</onlyinclude>" in text else text


def included_text(definition: str) -> str:
    """What a page gives to the pages that call it."""
    page = Page()
    context = PageContext(page, PageBuilder(page), places_footnotes=False)
    return strip_extensions(_INCLUSION.sub(r"\1", only_included(definition)), context)


def parse(text: str) -> Nodes:
    if "{{" not in text:
        return [text]
    # Many runs never meet a definition, and need not pay for this import.
    import mwparserfromhell

    return _read(mwparserfromhell.parse(_masked(text), skip_style_tags=True))


def _masked(text: str) -> str:
    edges: list[tuple[int, str]] = []
    for start, end, width in match_braces(text):
        edges += (start, "{" * width), (end - width, "}" * width)
    parts, position = [_GAP], 0
    open_links = [0]  # for each open pair of braces
    for at, braces in [*sorted(edges), (len(text), "")]:
        for piece in _LINK_EDGE.split(text[position:at]):
            if piece == "[[":
                open_links[-1] += 1
            elif piece == "]]" and open_links[-1]:
                open_links[-1] -= 1
            parts.append(piece.translate(_MASK_IN_LINK if open_links[-1] else _MASK))
        if braces[:1] == "{":
            open_links.append(0)
            if len(open_links) > MAX_NESTING + 1:
                raise LimitError(TOO_DEEP)
        else:
            open_links.pop()
        parts.append(braces + _GAP)
        position = at + len(braces)
    return "".join(parts)


def _read(code: Any) -> Nodes:
    from mwparserfromhell.nodes import Argument, Template

    nodes: Nodes = []
    for node in code.nodes:
        if isinstance(node, Template):
            begins_line = bool(nodes) and isinstance(nodes[-1], str) and nodes[-1][-1] == "\n"
            parts = [(_read(part.name) if part.showkey else None, _read(part.value)) for part in node.params]
            nodes.append(Call(_read(node.name), parts, begins_line))
        elif isinstance(node, Argument):
            nodes.append(
                Parameter(_read(node.name), None if node.default is None else _before_bar(_read(node.default)))
            )
        elif text := str(node).translate(_UNMASK):
            nodes.append(text)
    return nodes


def _before_bar(default: Nodes) -> Nodes:
    """MediaWiki ignores a second default: {{{a|b|c}}}."""
    for index, node in enumerate(default):
        if isinstance(node, str) and "[[" in node:
            break
        if isinstance(node, str) and "|" in node:
            return [*default[:index], node.partition("|")[0]]
    return default
