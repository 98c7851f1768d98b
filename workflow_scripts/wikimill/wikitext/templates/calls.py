"""Find template calls in a page and split them into arguments, in linear time and without building a tree."""

import re

MAX_NESTING = 40


def _nested(depth: int) -> str:
    inner = rf"|\{{\{{{_nested(depth - 1)}\}}\}}" if depth else ""
    return rf"(?:[^{{}}]++{inner}|\{{(?!\{{)|\}}(?!\}}))*+"


CALL = re.compile(rf"\{{\{{(?!\{{[^{{])({_nested(MAX_NESTING)})\}}\}}")
_STRUCTURE = re.compile(r"(\{\{|\}\}|\[\[|\]\])")


def split_call(inside: str) -> list[str]:
    """The name and the arguments of a call, unexpanded."""
    pieces = inside.split("|")
    if "{{" not in inside and "[[" not in inside:
        return pieces
    parts: list[str] = []
    pending: list[str] = []
    depth = 0
    for piece in pieces:
        pending.append(piece)
        depth = max(depth + piece.count("{{") - piece.count("}}") + piece.count("[[") - piece.count("]]"), 0)
        if not depth:
            parts.append("|".join(pending))
            pending.clear()
    return parts + pending


def arguments(parts: list[str]) -> dict[str, str]:
    found: dict[str, str] = {}
    position = 0
    for part in parts:
        name, equals, value = part.partition("=")
        if equals and not _STRUCTURE.search(name):
            found[name.strip()] = value.strip()
        else:
            position += 1
            found[str(position)] = part
    return found
