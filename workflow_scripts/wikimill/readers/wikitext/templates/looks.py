"""What a definition can give, whatever its arguments, as far as its wikitext shows."""

import re
from enum import IntFlag, auto
from typing import NamedTuple

from wikimill.model import marks
from wikimill.readers.wikitext.tags import BLOCK_BREAK
from wikimill.readers.wikitext.templates.boxes import FIRST_SLOT, SLOTS, Boxes
from wikimill.readers.wikitext.templates.definitions import Definitions, TemplateRole
from wikimill.readers.wikitext.templates.functions.registry import MagicWords, nothing
from wikimill.readers.wikitext.templates.syntax import Call, Nodes, Parameter

_SLOT = re.compile(f"[{SLOTS}]")
_SWITCH = re.compile(r"__[A-Z]++__")
_WRAPPER_TAG = re.compile(r"<(?:div|span)\s[^<>]*+>")
_MAX_VISITS = 2_000
_MAX_DEPTH = 30


class Look(IntFlag):
    NOTHING = 0
    WORDS = auto()  # or anything else that the page would show, such as the end of a table
    SPACE = auto()
    BOX = auto()
    ALWAYS_BOX = auto()  # under no condition
    INFOBOX = auto()
    MARK = auto()  # furniture within a line
    FOOTNOTE = auto()
    REFERENCES = auto()  # the list of footnotes
    LUA = auto()


_OF_TAG = {
    "ref": Look.FOOTNOTE,
    "references": Look.REFERENCES,
    **dict.fromkeys(["templatestyles", "indicator", "section"], Look.NOTHING),
}
_OF_ROLE = {
    TemplateRole.SILENT: Look.MARK,
    TemplateRole.FOOTNOTE: Look.FOOTNOTE,
    TemplateRole.INFOBOX: Look.BOX | Look.ALWAYS_BOX | Look.INFOBOX,
}


class _Scope(NamedTuple):
    """The arguments of a call inside a definition. A page's call has no scope, since its arguments can be anything."""

    arguments: dict[str, Nodes]
    outer: "_Scope | None"
    depth: int


def outline(nodes: Nodes) -> str:
    """The constant text, with a slot for each other node, which `node_of` finds again."""
    return "".join(_SLOT.sub("?", n) if isinstance(n, str) else chr(FIRST_SLOT + i) for i, n in enumerate(nodes))


def slots_in(text: str) -> list[int]:
    return [ord(slot) - FIRST_SLOT for slot in _SLOT.findall(text)]


def _constant(nodes: Nodes) -> str | None:
    texts = [node for node in nodes if isinstance(node, str)]
    return "".join(texts).strip() if len(texts) == len(nodes) else None


class Looks:
    def __init__(self, definitions: Definitions, magic: MagicWords, boxes: Boxes) -> None:
        self._definitions, self._magic, self._boxes = definitions, magic, boxes
        self._visits = 0

    def of(self, nodes: Nodes) -> Look:
        self._visits = 0
        return self._sequence(nodes, None)

    def _sequence(self, nodes: Nodes, scope: _Scope | None, is_trimmed: bool = False) -> Look:
        self._visits += 1
        if self._visits > _MAX_VISITS or len(nodes) > _MAX_VISITS:
            return Look.WORDS
        cut = self._boxes.cut(outline(nodes).strip() if is_trimmed else outline(nodes))
        rest = self._boxes.without_categories(cut.rest)
        constant = _SLOT.sub("", rest)
        if not self._boxes.is_blank(constant):
            return Look.WORDS
        look = (Look.BOX | Look.ALWAYS_BOX) * cut.has_box | Look.INFOBOX * cut.has_infobox | Look.MARK * cut.has_mark
        if _SWITCH.sub("", constant).replace(BLOCK_BREAK, "").strip(marks.UNSEEN):
            look |= Look.SPACE
        for index in slots_in(_WRAPPER_TAG.sub("", rest)):
            node = nodes[index]
            if isinstance(node, Call):
                look |= self._call(node, scope)
            elif isinstance(node, Parameter):
                look |= self._parameter(node, scope)
            if look & Look.WORDS:
                break
        return Look(look)

    def _parameter(self, node: Parameter, scope: _Scope | None) -> Look:
        name = _constant(node.name)
        if scope is None or name is None:
            return Look.WORDS
        if name in scope.arguments:
            return self._sequence(scope.arguments[name], scope.outer)
        return self._sequence(node.default or [], scope)

    def _name(self, nodes: Nodes) -> Nodes:
        """Without {{{|safesubst:}}}."""
        match nodes:
            case [Parameter(_, [str(default)]), *rest] if self._magic.is_modifier(default.rstrip(":")):
                return rest
        return nodes

    def _call(self, call: Call, scope: _Scope | None) -> Look:
        name, magic = self._name(call.name), self._magic
        written = magic.without_modifiers(name[0].strip()) if name and isinstance(name[0], str) else ""
        prefix, colon, first = written.partition(":")
        if colon and magic.function(prefix):
            return self._function(prefix, first.strip() if len(name) == 1 else "", call, scope)
        depth = scope.depth + 1 if scope else 1
        if len(name) != 1 or depth > _MAX_DEPTH or magic.variable(written):
            return Look.WORDS
        template = self._definitions.find(written)
        if template and template.role and not template.bodies:
            return _OF_ROLE.get(template.role, Look.WORDS)
        if not template or template.nodes is None:
            return Look.WORDS
        unnamed = [value for key, value in call.parts if key is None]
        arguments = {str(position): value for position, value in enumerate(unnamed, 1)}
        for key, value in call.parts:
            if key is not None:
                if (constant := _constant(key)) is None:
                    return Look.WORDS
                arguments[constant] = value
        return self._sequence(template.nodes, _Scope(arguments, scope, depth))

    def _function(self, prefix: str, first: str, call: Call, scope: _Scope | None) -> Look:
        magic, definitions = self._magic, self._definitions
        word = magic.word(prefix)
        if word == "invoke":
            role = definitions.users.module_role(first)
            if not role and definitions.module_text(first) is None:
                role = definitions.fallbacks.module_role(first)
            return _OF_ROLE[role] if role else Look.LUA
        if word == "tag":
            return _OF_TAG.get(first, Look.WORDS)
        if word == "shortdesc" or magic.function(prefix) is nothing:
            return Look.NOTHING
        if word == "switch":
            branches = [value for key, value in call.parts if key is not None or value is call.parts[-1][1]]
        elif (start := magic.first_branch(prefix)) is not None:
            branches = [value if key is None else [*key, "=", *value] for key, value in call.parts[start:]]
        else:
            return Look.WORDS
        look = Look.NOTHING
        for branch in branches:
            look |= self._sequence(branch, scope, is_trimmed=True)
            if look & Look.WORDS:
                break
        return look & ~Look.ALWAYS_BOX
