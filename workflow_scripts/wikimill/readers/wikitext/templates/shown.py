"""Compile wikitext whose result goes straight to the page, so that furniture in it can be skipped.

The wikitext is still evaluated, branch by branch. Only three kinds of piece are handed to `skipping.py`: a call of Lua,
an element that its own attributes make furniture, and a piece that runs Lua only to choose or to name a category.
A piece of the last two kinds is handed over only if its wikitext cannot give the page a visible category.
"""

import re
from collections.abc import Iterator
from enum import Flag, auto

from wikimill.readers.furniture import Kind
from wikimill.readers.wikitext.templates.boxes import FIRST_SLOT, SLOTS, Boxes
from wikimill.readers.wikitext.templates.compiler import Compiler, parts_of, split_function
from wikimill.readers.wikitext.templates.definitions import Definitions
from wikimill.readers.wikitext.templates.frames import Evaluator
from wikimill.readers.wikitext.templates.reach import Reach
from wikimill.readers.wikitext.templates.skipping import Skipping
from wikimill.readers.wikitext.templates.syntax import Call, Nodes, Parameter, constant, written

_SLOT = re.compile(f"([{SLOTS}])")
_MAX_NODES = 60_000  # There are no more slots.
_MAX_WRAPPERS = 3  # So many templates may stand between a call and the footnote that it makes.


class Output(Flag):
    """What some wikitext can give beside categories, whatever its arguments."""

    NOTHING = 0
    WORDS = auto()  # This also stands for all that reading cannot rule out.
    FOOTNOTE = auto()
    LUA = auto()


def _outline(nodes: Nodes) -> str:
    """Return the plain text, with one private character in place of each other node."""
    return "".join(_SLOT.sub("?", n) if isinstance(n, str) else chr(FIRST_SLOT + i) for i, n in enumerate(nodes))


def _nodes_of(outline: str, nodes: Nodes) -> Nodes:
    pieces = enumerate(_SLOT.split(outline))
    return [nodes[ord(piece) - FIRST_SLOT] if index % 2 else piece for index, piece in pieces if piece]


class ShownCompiler(Compiler):
    is_shown = True

    def __init__(
        self, exact: Compiler, boxes: Boxes, definitions: Definitions, reach: Reach, skipping: Skipping
    ) -> None:
        super().__init__(exact.dispatch, exact.magic, opens_lines=True)
        self.exact, exact.shown = exact, self
        self._boxes, self._definitions, self._reach, self._skipping = boxes, definitions, reach, skipping

    def has_effects(self, nodes: Nodes) -> bool:
        return self._reach.has_effects(written(nodes))

    def compile(self, nodes: Nodes) -> Evaluator:
        is_odd = len(nodes) > _MAX_NODES or any(isinstance(node, str) and _SLOT.search(node) for node in nodes)
        if is_odd or not any(isinstance(node, Call | Parameter) for node in nodes):
            return self.exact.compile(nodes)
        pieces: list[str | Evaluator] = []
        for stretch, is_furniture in self._stretches(nodes):
            if is_furniture and self._can_skip(stretch, needs_lua=False):
                pieces.append(self._skippable(stretch))
            else:
                pieces += (node if isinstance(node, str) else self._node(node) for node in stretch)
        return self._sequence(pieces)

    def _stretches(self, nodes: Nodes) -> Iterator[tuple[Nodes, bool]]:
        """Cut nodes into stretches, and say of each whether it is an element of furniture or a category's link."""
        outline, position = _outline(nodes), 0
        spans = [each.span for each in self._boxes.elements(outline) if each.kind in (Kind.HIDDEN, Kind.INFOBOX)]
        for link in self._boxes.category_links(outline):
            if self._reach.has_lua(written(_nodes_of(link[0], nodes))):
                spans.append(link.span())
        for start, end in sorted(spans):
            if start >= position:
                yield _nodes_of(outline[position:start], nodes), False
                yield _nodes_of(outline[start:end], nodes), True
                position = end
        yield _nodes_of(outline[position:], nodes), False

    def _node(self, node: Parameter | Call) -> Evaluator:
        if not self.output_of([node], depth=0) and self._can_skip([node], needs_lua=True):
            return self._skippable([node])
        return super()._node(node)

    def _can_skip(self, nodes: Nodes, needs_lua: bool) -> bool:
        wikitext = written(nodes)
        is_dear = self._reach.has_lua(wikitext) if needs_lua else "{{" in wikitext.replace("{{{", "")
        return is_dear and not self._reach.has_effects(wikitext)

    def _skippable(self, nodes: Nodes) -> Evaluator:
        wikitext = written(nodes)
        return self._skipping.piece(wikitext, self._reach.has_lua(wikitext), lambda: self.exact.compile(nodes))

    def output_of(self, nodes: Nodes, depth: int = _MAX_WRAPPERS) -> Output:
        """Read every branch of some wikitext, and of the templates that it calls down to `depth`."""
        rest = self._boxes.without_categories(_outline(nodes[:_MAX_NODES]))
        if _SLOT.sub("", rest).strip() or len(nodes) > _MAX_NODES:
            return Output.WORDS
        output = Output.NOTHING
        for node in _nodes_of(rest, nodes):
            if not isinstance(node, str):
                output |= self._output_of_call(node, depth) if isinstance(node, Call) else Output.WORDS
            if Output.WORDS in output:
                break
        return output

    def _output_of_call(self, call: Call, depth: int) -> Output:
        if not (function := split_function(call, self.magic)):
            template = self._definitions.find(constant(call.name) or "") if depth else None
            nodes = template.definition.nodes if template and template.definition else None
            return Output.WORDS if nodes is None else self.output_of(nodes, depth - 1)
        prefix, first = function
        if self.magic.word(prefix) == "invoke":
            return Output.LUA
        if self.magic.word(prefix) == "tag" and (constant(first) or "").strip() == "ref":
            return Output.FOOTNOTE
        parts = parts_of(call, prefix, self.magic)
        branches = self.magic.branches(prefix, [key is not None for key, _ in parts])
        # #iferror may give its own test.
        output = Output.NOTHING if branches and self.magic.word(prefix) != "iferror" else Output.WORDS
        for index in branches:
            output |= self.output_of(parts[index][1], depth)
        return output
