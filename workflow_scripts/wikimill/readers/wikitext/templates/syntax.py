"""A template's definition as a tree of calls and parameters.

Like MediaWiki's preprocessor, this reads only braces, bars and equals signs. Links matter only because a bar inside
one does not end an argument.
"""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from wikimill.model.builder import PageBuilder
from wikimill.model.page import Page
from wikimill.readers.wikitext.context import PageContext
from wikimill.readers.wikitext.extensions import strip_extensions
from wikimill.readers.wikitext.templates.calls import match_braces
from wikimill.readers.wikitext.templates.frames import MAX_DEPTH, TOO_DEEP, LimitError

_SEPARATOR = re.compile(r"(\[\[|\]\]|[|=])")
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


def included_text(definition: str, style_sheet: Callable[[str], str]) -> str:
    """Return what a page gives to the pages that call it."""
    page = Page()
    context = PageContext(page, PageBuilder(page), places_footnotes=False, style_sheet=style_sheet)
    return strip_extensions(_INCLUSION.sub(r"\1", only_included(definition)), context)


class _OpenBraces:
    """A call or a parameter whose closing braces are yet to come."""

    def __init__(self, is_call: bool) -> None:
        self.is_call = is_call
        self.parts: list[tuple[Nodes | None, Nodes]] = []
        self.key: Nodes | None = None
        self.nodes: Nodes = []
        self.open_links = 0

    def add_text(self, text: str) -> None:
        pending = ""
        for piece in _SEPARATOR.split(text):
            names_argument = piece == "=" and self.is_call and self.parts and self.key is None
            if (piece == "|" or names_argument) and not self.open_links:
                if pending:
                    self.nodes.append(pending)
                if piece == "|":
                    self.parts.append((self.key, self.nodes))
                self.key, self.nodes, pending = self.nodes if names_argument else None, [], ""
                continue
            pending += piece
            if piece == "[[":
                self.open_links += 1
            elif piece == "]]" and self.open_links:
                self.open_links -= 1
        if pending:
            self.nodes.append(pending)

    def close(self, before: Nodes) -> Call | Parameter:
        (_, name), *parts = *self.parts, (self.key, self.nodes)
        if not self.is_call:
            return Parameter(name, parts[0][1] if parts else None)  # MediaWiki ignores a second default.
        return Call(name, parts, bool(before) and isinstance(before[-1], str) and before[-1][-1] == "\n")


def parse(text: str) -> Nodes:
    edges = [edge for start, end, width in match_braces(text) for edge in ((start, width), (end - width, -width))]
    stack, position = [_OpenBraces(is_call=False)], 0
    for at, width in [*sorted(edges), (len(text), 0)]:
        if at > position:
            (stack[-1].add_text if len(stack) > 1 else stack[0].nodes.append)(text[position:at])
        position = at + abs(width)
        if width > 0:
            if len(stack) > MAX_DEPTH:
                raise LimitError(TOO_DEEP)
            stack.append(_OpenBraces(is_call=width == 2))
        elif width:
            closed = stack.pop()
            stack[-1].nodes.append(closed.close(stack[-1].nodes))
    return stack[0].nodes


def constant(nodes: Nodes) -> str | None:
    """Return the text of nodes that hold no call and no parameter."""
    return "" if not nodes else nodes[0] if len(nodes) == 1 and isinstance(nodes[0], str) else None


def joined(nodes: Nodes) -> Nodes:
    """Return the nodes with each run of plain text as one."""
    result: Nodes = []
    for node in nodes:
        if result and isinstance(node, str) and isinstance(last := result[-1], str):
            result[-1] = last + node
        else:
            result.append(node)
    return result


def written(nodes: Nodes) -> str:
    """Return the wikitext of some nodes."""
    return "".join(_pieces(nodes))


def _pieces(nodes: Nodes) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, str):
            yield node
        elif isinstance(node, Parameter):
            yield from _pieces(["{{{", *node.name, *([] if node.default is None else ["|", *node.default]), "}}}"])
        else:
            yield from _pieces(["{{", *node.name])
            for key, value in node.parts:
                yield from _pieces(["|", *([] if key is None else [*key, "="]), *value])
            yield "}}"
