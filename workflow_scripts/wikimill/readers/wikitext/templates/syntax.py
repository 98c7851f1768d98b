"""A template's definition as a tree, through mwparserfromhell's tokenizer.

That library also reads tags, links and tables, which MediaWiki's preprocessor does not, and it takes quadratic time
over unclosed braces. So it is shown only balanced braces, bars and equals signs; all other markup is masked.
"""

import re
from collections.abc import Iterator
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
    from mwparserfromhell.parser import CTokenizer  # type: ignore[attr-defined]
    from mwparserfromhell.parser.tokenizer import Tokenizer

    # The library's own tree takes ten times as long to build as its tokens.
    return _read(iter((CTokenizer or Tokenizer)().tokenize(_masked(text), 0, True)))[0]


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


def _read(tokens: Iterator[Any]) -> tuple[Nodes, str]:
    """The nodes up to the next bar, equals sign or closing braces, and the name of that token."""
    nodes: Nodes = []
    for token in tokens:
        match kind := type(token).__name__:
            case "Text":
                if text := token["text"].translate(_UNMASK):
                    nodes.append(text)
            case "TemplateOpen":
                begins_line = bool(nodes) and isinstance(nodes[-1], str) and nodes[-1][-1] == "\n"
                nodes.append(_read_call(tokens, begins_line))
            case "ArgumentOpen":
                name, end = _read(tokens)
                nodes.append(Parameter(name, None if end == "ArgumentClose" else _before_bar(_read(tokens)[0])))
            case _:
                return nodes, kind
    return nodes, ""


def _read_call(tokens: Iterator[Any], begins_line: bool) -> Call:
    name, end = _read(tokens)
    call = Call(name, [], begins_line)
    while end == "TemplateParamSeparator":
        key, (value, end) = None, _read(tokens)
        if end == "TemplateParamEquals":
            key, (value, end) = value, _read(tokens)
        call.parts.append((key, value))
    return call


def _before_bar(default: Nodes) -> Nodes:
    """MediaWiki ignores a second default: {{{a|b|c}}}."""
    for index, node in enumerate(default):
        if isinstance(node, str) and "[[" in node:
            break
        if isinstance(node, str) and "|" in node:
            return [*default[:index], node.partition("|")[0]]
    return default
