"""Turn a definition's tree into nested closures, once, so that a call costs only the branches that it takes."""

from collections.abc import Callable
from functools import cached_property

from wikimill.model.marks import HOLE
from wikimill.readers.wikitext.templates.frames import (
    MAX_DEPTH,
    STEP,
    TOO_DEEP,
    TOO_LARGE,
    UNKNOWN,
    CallPart,
    Evaluator,
    Frame,
    LimitError,
    Parts,
)
from wikimill.readers.wikitext.templates.functions import conditions
from wikimill.readers.wikitext.templates.functions.registry import MagicWords
from wikimill.readers.wikitext.templates.syntax import Call, Nodes, Parameter, constant, joined

# It answers a call, given its expanded name and whether its result goes straight to the page.
Dispatch = Callable[[Frame, str, Parts, bool], str]
BLOCK_STARTS = ("*", "#", ":", ";", "{|")


def split_function(call: Call, magic: MagicWords) -> tuple[str, Nodes] | None:
    """Return the name of the parser function that a call spells out, and the nodes after its colon."""
    name = call.name
    match name:
        case [Parameter(_, [str(default)]), *rest] if magic.is_modifier(default.rstrip(":")):
            name = rest  # It began with {{{|safesubst:}}}.
    if not name or not isinstance(name[0], str) or name[0].lstrip().partition(":")[0].lower() in magic.substitutes:
        return None
    prefix, colon, first = magic.without_modifiers(name[0].lstrip()).partition(":")
    return (prefix, [first, *name[1:]] if first.strip() else name[1:]) if colon and magic.function(prefix) else None


def parts_of(call: Call, prefix: str, magic: MagicWords) -> list[tuple[Nodes | None, Nodes]]:
    """Return a call's parts. In a test's branch an equals sign is text, such as that of an element's attribute."""
    if not magic.is_test(prefix):
        return call.parts
    return [(None, value if key is None else joined([*key, "=", *value])) for key, value in call.parts]


class Compiler:
    """Its closures give a call's exact text. `shown.py` has the compiler whose closures may skip furniture."""

    is_shown = False

    def __init__(self, dispatch: Dispatch, magic: MagicWords, opens_lines: bool) -> None:
        """With `opens_lines`, a result that looks like a list or a table begins a new line, as in MediaWiki."""
        self.dispatch, self.magic, self._opens_lines = dispatch, magic, opens_lines
        self.exact = self.shown = self

    def compile(self, nodes: Nodes) -> Evaluator:
        return self._sequence([node if isinstance(node, str) else self._node(node) for node in nodes])

    def has_effects(self, nodes: Nodes) -> bool:
        return False

    def _sequence(self, pieces: list[str | Evaluator]) -> Evaluator:
        constants = [piece if isinstance(piece, str) else "" for piece in pieces]
        variables = [(index, piece) for index, piece in enumerate(pieces) if not isinstance(piece, str)]
        size = sum(map(len, constants))
        if not variables:
            text = "".join(constants)
            return lambda _: text
        if len(pieces) == 1:
            return variables[0][1]

        def sequence(frame: Frame) -> str:
            frame.run.work += size
            texts = constants.copy()
            for index, evaluate in variables:
                texts[index] = evaluate(frame)
            return "".join(texts)

        return sequence

    def _node(self, node: Parameter | Call) -> Evaluator:
        return self._parameter(node) if isinstance(node, Parameter) else self._call(node)

    def _parameter(self, node: Parameter) -> Evaluator:
        fixed = (constant(node.name) or "").strip()
        name, read = self.exact.compile(node.name), Frame.shown if self.is_shown else Frame.get
        # MediaWiki would print the braces of a parameter that has no value, and they are no words.
        default, is_blank = self.compile(node.default or []), not node.default

        def parameter(frame: Frame) -> str:
            key = fixed or name(frame).strip()
            value = frame.arguments.get(key)
            if not value:
                return "" if is_blank or value is not None else default(frame)
            if not isinstance(value, str):
                value = read(frame, key) or ""
            run = frame.run
            run.work += len(value)
            if run.work > run.allowed_work:
                raise LimitError(TOO_LARGE)
            return value

        return parameter

    def _call(self, node: Call) -> Evaluator:
        dispatch, is_shown = self.dispatch, self.is_shown
        prefix, nodes = split_function(node, self.magic) or ("", node.name)
        written = parts_of(node, prefix, self.magic)
        branches = self.magic.branches(prefix, [key is not None for key, _ in written]) if is_shown else ()
        parts = Parts(
            _CompiledPart(self if index in branches else self.exact, *part) for index, part in enumerate(written)
        )
        first = self.exact.compile(nodes)
        function = self.magic.function(prefix, is_shown) if prefix else None
        if function and self.magic.word(prefix) == "switch":
            function = conditions.with_table_of_cases(function, parts)
        opens_line, cost = self._opens_lines and not node.begins_line, STEP + len(parts)

        def call(frame: Frame) -> str:
            run = frame.run
            run.depth += 1
            if run.depth > MAX_DEPTH:
                raise LimitError(TOO_DEEP)
            text = first(frame)
            if not function:
                text = dispatch(frame, text, parts, is_shown)
            elif UNKNOWN in text or HOLE in text:
                text = dispatch(frame, f"{prefix}:{text}", parts, False)
            else:
                text = function(frame, text.strip(), parts)
            run.depth -= 1
            run.work += cost + len(text)
            if run.work > run.allowed_work:
                raise LimitError(TOO_LARGE)
            return "\n" + text if text and opens_line and text.startswith(BLOCK_STARTS) else text

        return call


class _CompiledPart(CallPart):
    """Most parts of a large definition are never read, so each is compiled when it is first needed."""

    def __init__(self, compiler: Compiler, key: Nodes | None, nodes: Nodes) -> None:
        self._compiler, self._nodes = compiler, nodes
        self.key = None if key is None else compiler.exact.compile(key)
        self.fixed_key, self.fixed_value = None if key is None else constant(key), constant(nodes)

    @cached_property
    def value(self) -> Evaluator:  # type: ignore[override]
        return self._compiler.compile(self._nodes)

    @cached_property
    def shown(self) -> Evaluator:  # type: ignore[override]
        return self._compiler.shown.compile(self._nodes)

    @cached_property
    def has_effects(self) -> bool:  # type: ignore[override]
        return self._compiler.shown.has_effects(self._nodes)
