"""Find template calls in a page and split them into arguments, in linear time and without building a tree."""

import re
from typing import NamedTuple

_QUICK_NESTING = 6
_BRACES = re.compile(r"\{\{+|\}\}+")


def _nested(depth: int) -> str:
    inner = rf"|\{{\{{(?!\{{){_nested(depth - 1)}\}}\}}" if depth else ""
    return rf"(?:[^{{}}]++{inner}|\{{(?!\{{)|\}}(?!\}}))*+"


_PLAIN_CALL = re.compile(rf"\{{\{{(?<!\{{\{{\{{)(?!\{{)({_nested(_QUICK_NESTING)})\}}\}}")


class Braces(NamedTuple):
    start: int
    end: int
    width: int  # A call has 2, and a parameter 3.


def match_braces(text: str) -> list[Braces]:
    """Return every pair of braces, as MediaWiki pairs them, in the order in which they open."""
    pairs: list[Braces] = []
    open_runs: list[list[int]] = []
    for run in _BRACES.finditer(text):
        position, end = run.span()
        if text[position] == "{":
            open_runs.append([position, end])
            continue
        while open_runs and end - position > 1:
            opening = open_runs[-1]
            width = min(opening[1] - opening[0], end - position, 3)
            opening[1] -= width
            position += width
            pairs.append(Braces(opening[1], position, width))
            if opening[1] - opening[0] < 2:
                open_runs.pop()
    return sorted(pairs)


def split_page(text: str) -> list[str]:
    """Return plain text and the insides of the outermost calls, in turn.

    The inside of a parameter keeps one pair of braces.
    """
    pieces = _PLAIN_CALL.split(text)
    for plain in pieces[::2]:
        if "{" in plain and "{{" in plain:
            break
    else:
        return pieces
    pieces, position = [], 0
    for start, end, width in match_braces(text):
        if start >= position:
            # This keeps it from being taken for a parameter.
            padding = " " if width == 2 and text[start + 2] == "{" else ""
            pieces += text[position:start], padding + text[start + 2 : end - 2]
            position = end
    return [*pieces, text[position:]]


def split_call(inside: str) -> list[str]:
    """Return the name and the arguments of a call, unexpanded."""
    pieces = inside.split("|")
    if "{" not in inside and "[" not in inside:
        return pieces
    parts: list[str] = []
    pending: list[str] = []
    depth = 0
    for piece in pieces:
        if "[" in piece or (depth and "]" in piece):
            depth += piece.count("[[") - piece.count("]]")
        if "{" in piece or (depth and "}" in piece):
            depth += piece.count("{{") - piece.count("}}")
        if depth > 0:
            pending.append(piece)
            continue
        depth = 0
        if pending:
            piece, pending = "|".join([*pending, piece]), []
        parts.append(piece)
    return parts + pending


def arguments(inside: str) -> dict[str, str]:
    found: dict[str, str] = {}
    position = 0
    for part in split_call(inside)[1:]:
        name, equals, value = part.partition("=")
        if equals and not (("{" in name or "[" in name or value[:1] == "=") and _is_no_name(name, value)):
            found[name.strip()] = value.strip()
        else:
            position += 1
            found[str(position)] = part
    return found


def split_part(part: str) -> tuple[str | None, str]:
    name, equals, value = part.partition("=")
    return (name, value) if equals and not _is_no_name(name, value) else (None, part)


def _is_no_name(before: str, after: str) -> bool:
    """Tell whether the equals sign between two texts is inside a call or a link, or begins a heading."""
    is_heading = before[-1:] == "\n" and after[:1] == "="
    return is_heading or before.count("{{") > before.count("}}") or before.count("[[") > before.count("]]")
