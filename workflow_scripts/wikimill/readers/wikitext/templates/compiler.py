"""Turn a definition's tree into nested closures, once, so that a call costs only the branches that it takes."""

from collections.abc import Callable, Sequence
from functools import partial

from wikimill.readers.wikitext.templates.frames import (
    MAX_DEPTH,
    STEP,
    TOO_DEEP,
    TOO_LARGE,
    Arguments,
    CallPart,
    Evaluator,
    Frame,
    LimitError,
)
from wikimill.readers.wikitext.templates.syntax import Call, Nodes, Parameter

# Answers a call, given its expanded name.
Dispatch = Callable[[Frame, str, Sequence[CallPart]], str]
BLOCK_STARTS = ("*", "#", ":", ";", "{|")


class Compiler:
    """With `opens_lines`, a result that looks like a list or a table begins a new line, as in MediaWiki."""

    def __init__(self, dispatch: Dispatch, opens_lines: bool) -> None:
        self._dispatch = dispatch
        self._opens_lines = opens_lines

    def compile(self, nodes: Nodes) -> Evaluator:
        if len(nodes) < 2:
            return self._node(nodes[0] if nodes else "")
        constants = [node if isinstance(node, str) else "" for node in nodes]
        variables = [(index, self._node(node)) for index, node in enumerate(nodes) if not isinstance(node, str)]
        size = sum(map(len, constants))

        def sequence(frame: Frame) -> str:
            frame.run.work += size
            texts = constants.copy()
            for index, evaluate in variables:
                texts[index] = evaluate(frame)
            return "".join(texts)

        return sequence

    def _node(self, node: str | Parameter | Call) -> Evaluator:
        if isinstance(node, str):
            return lambda _: node
        return self._parameter(node) if isinstance(node, Parameter) else self._call(node)

    def _parameter(self, node: Parameter) -> Evaluator:
        name = self.compile(node.name)
        fixed = node.name[0].strip() if len(node.name) == 1 and isinstance(node.name[0], str) else ""
        # MediaWiki would print the braces of a parameter that has no value, and they are no words.
        default = self.compile(node.default or [])

        def parameter(frame: Frame) -> str:
            run = frame.run
            value = frame.get(fixed or name(frame).strip())
            if value is None:
                value = default(frame)
            run.work += len(value) + STEP // 10
            if run.work > run.allowed_work:
                raise LimitError(TOO_LARGE)
            return value

        return parameter

    def _call(self, node: Call) -> Evaluator:
        name, dispatch = self.compile(node.name), self._dispatch
        parts = [CallPart(None if key is None else self.compile(key), self.compile(value)) for key, value in node.parts]
        opens_line = self._opens_lines and not node.begins_line
        cost = STEP + len(parts) * STEP // 10

        def call(frame: Frame) -> str:
            run = frame.run
            run.depth += 1
            if run.depth > MAX_DEPTH:
                raise LimitError(TOO_DEEP)
            text = dispatch(frame, name(frame), parts)
            run.depth -= 1
            run.work += cost + len(text)
            if run.work > run.allowed_work:
                raise LimitError(TOO_LARGE)
            return "\n" + text if opens_line and text.startswith(BLOCK_STARTS) else text

        return call


def bind(frame: Frame, parts: Sequence[CallPart]) -> Arguments:
    """The arguments that a call in `frame` passes."""
    arguments: Arguments = {}
    position = 0
    for key, value in parts:
        if key is None:
            position += 1
            arguments[str(position)] = partial(value, frame)
        else:
            arguments[key(frame).strip()] = partial(_trimmed, value, frame)
    return arguments


def _trimmed(value: Evaluator, frame: Frame) -> str:
    return value(frame).strip()
