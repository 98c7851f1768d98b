"""What a frame object does: read its arguments, and call back into the expander."""

import re
from functools import lru_cache

from wikimill.model import marks
from wikimill.readers.wikitext.lua.calls import MAX_ANSWER, Encoded, LuaCall, service
from wikimill.readers.wikitext.lua.errors import ScriptError
from wikimill.readers.wikitext.lua.markers import has_marks
from wikimill.readers.wikitext.templates.frames import UNSUPPORTED, Frame

_PARENT = 1
_MAX_FRAMES = 100
_is_number = re.compile(r"0|-?[1-9][0-9]{0,14}").fullmatch
_is_tag = re.compile(r"[a-z]+").fullmatch


def _pairs(call: LuaCall, flat: tuple[str | float, ...]) -> list[tuple[str | None, str]]:
    """Pair up names and values, which Lua sends in turn. Numbered arguments have no name, and come in order."""
    restore = call.markers.restore
    return [
        (restore(name) if isinstance(name, str) else None, restore(str(value)))
        for name, value in zip(flat[::2], flat[1::2], strict=True)
    ]


def _arguments(call: LuaCall, flat: tuple[str | float, ...]) -> dict[str, str]:
    """Make a frame's arguments. As in wikitext, only those with a name are trimmed."""
    return {
        str(written) if name is None else name: value if name is None or _is_number(name) else value.strip()
        for written, (name, value) in zip(flat[::2], _pairs(call, flat), strict=True)
    }


@lru_cache(maxsize=10_000)
def _key(name: str) -> bytes | int:
    return int(name) if _is_number(name) else name.encode(errors="replace")


@service
def arguments(call: LuaCall, frame: int) -> Encoded:
    """Return a frame's arguments.

    An argument that is not expanded yet, or that holds a mark, is given as True. Lua asks for it when it is read.
    """
    call.frames[0].has_read_parent |= frame == _PARENT
    encoded = Encoded()
    for name, value in call.frames[frame].arguments.items():
        is_ready = isinstance(value, str) and (value.isprintable() or not has_marks(value))
        encoded[_key(name)] = value.encode("utf-8", "replace") if is_ready else True  # type: ignore[union-attr]
    return encoded


@service
def expanded_arguments(call: LuaCall, frame: int) -> Encoded:
    """Return all of a frame's arguments at once, which is much quicker than one by one."""
    call.frames[0].has_read_parent |= frame == _PARENT
    own, hide = call.frames[frame], call.hide
    values = {name: hide(own.get(name) or "") for name in own.arguments}
    if sum(map(len, values.values())) > MAX_ANSWER:
        raise ScriptError("string is too long")
    return Encoded({_key(name): value.encode("utf-8", "replace") for name, value in values.items()})


@service
def argument(call: LuaCall, frame: int, name: str | int) -> str:
    return call.hide(call.frames[frame].get(str(name)) or "")


@service
def frame_title(call: LuaCall, frame: int) -> str:
    template = call.frames[frame].template
    return call.host.full_title(template) if template else call.run.use_page().page.title


@service
def new_frame(call: LuaCall, parent: int, title: str | None, *flat: str | float) -> int:
    if len(call.frames) > _MAX_FRAMES:
        raise ScriptError("newChild: too many frames")
    outer = call.frames[parent]
    # The colon keeps an article's name from being read as a template's. A frame of this name makes no loop.
    name = outer.template if title is None else f":{title}#"
    call.frames.append(Frame(call.run, dict(_arguments(call, flat)), name, outer))
    return len(call.frames) - 1


@service
def expand_template(call: LuaCall, frame: int, title: str, *flat: str | float) -> str:
    text = call.host.expand_template(call.frames[frame], call.markers.restore(title), _arguments(call, flat))
    return call.hide(text)


@service
def preprocess(call: LuaCall, frame: int, wikitext: str) -> str:
    return call.hide(call.host.preprocess(call.frames[frame], call.markers.restore(wikitext)))


@service
def call_function(call: LuaCall, frame: int, name: str, *flat: str | float) -> str:
    pairs = _pairs(call, flat)
    text = call.host.call_function(call.frames[frame], call.markers.restore(name), pairs)
    function, _, first = name.partition(":")
    if text is None:
        # The wiki may well have it, from an extension.
        return call.hide(call.run.unknown(f"{UNSUPPORTED}: {marks.remove(function[:50])}"))
    tag = (first or (pairs[0][1] if pairs else "")).lower()
    if function == "#tag" and _is_tag(tag) and (tag == "nowiki" or text == marks.NOTHING):
        return call.markers.marker(tag, text)
    return call.hide(text)
