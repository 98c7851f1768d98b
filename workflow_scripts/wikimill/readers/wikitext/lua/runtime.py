"""A Lua 5.1 state with the library in `data/` loaded. Only plain values cross between it and Python."""

import weakref
from collections.abc import Callable
from pathlib import Path
from typing import Any

from lupa.lua51 import LuaRuntime

from wikimill.readers.wikitext.lua import alphabets, patterns, watchdog
from wikimill.readers.wikitext.lua.calls import Encoded
from wikimill.readers.wikitext.lua.errors import ScriptError

_LIBRARY = Path(__file__).with_name("data")
_MB = 1 << 10  # Lua counts in kB.
_LIMITS = {
    "kept": 96 * _MB,  # With more compiled modules and data than this, the state is replaced.
    "live": 192 * _MB,  # This leaves a call twice the 50 MB that Wikipedia allows a page.
    "heap": 320 * _MB,  # This includes garbage.
}
_RESERVE = 96 * _MB  # So much is kept free for the answers that Python hands to Lua.
_START = b"""
local sources, limits, serve, compute, is_overdue = ...
local loaded = {}
function import(name)
    loaded[name] = loaded[name] or assert(loadstring(sources[name], '=' .. name))(limits, serve, compute, is_overdue)
    return loaded[name]
end
python = nil
return import('main')
"""


def _no_attribute(*_: object) -> None:
    raise AttributeError


def _release(state: int, _lua: LuaRuntime) -> None:
    """The argument keeps the state alive until the watchdog has let go of it."""
    watchdog.forget(state)


def _guarded(work: Callable[..., tuple[Any, ...]], runtime: "Runtime") -> Callable[..., tuple[Any, ...]]:
    """Make `work` give what `host.lua` calls an answer. No exception may reach Lua, where a module could catch it."""

    def answer(*arguments: Any) -> tuple[Any, ...]:
        try:
            return work(*arguments)
        except (ScriptError, UnicodeDecodeError) as error:
            return False, str(error).encode(errors="replace")
        except BaseException as interruption:  # It is a limit of the expander, or Ctrl-C.
            runtime.interruption = interruption
            return None, b"interrupted"

    return answer


class Runtime:
    def __init__(
        self,
        serve: Callable[..., tuple[Any, ...]],
        facts: dict[str, Callable[..., Any]],
        is_overdue: Callable[[], bool],
    ) -> None:
        """`serve` answers the running call. `facts` depend on their arguments alone, so Lua keeps their answers."""
        self._lua = LuaRuntime(
            encoding=None,
            register_eval=False,
            register_builtins=False,
            unpack_returned_tuples=True,
            attribute_filter=_no_attribute,
            max_memory=(_LIMITS["heap"] + _RESERVE) << 10,
        )
        self._facts = facts
        self.interruption: BaseException | None = None  # It is raised again once Lua has returned.
        sources = {path.stem: path.read_bytes() for path in _LIBRARY.glob("*.lua")}
        # Lua holds these weakly, so that the state is freed as soon as this object is dropped.
        runtime = weakref.proxy(self)
        asks_time = _guarded(lambda: (is_overdue(),), runtime)
        compute = _guarded(lambda *arguments: runtime.compute(*arguments), runtime)
        callbacks = _guarded(serve, runtime), compute, lambda: asks_time()[0] is not False
        self.entries = dict(self._lua.execute(_START, self.value(sources), self.value(_LIMITS), *callbacks).items())
        state = int(self.entries[b"install_hook"]())
        watchdog.watch(state)
        weakref.finalize(self, _release, state, self._lua)

    def value(self, value: Any, encoding: str = "utf-8") -> Any:
        """Convert a value to what Lua takes."""
        if isinstance(value, str):
            return value.encode(encoding, "replace")
        if isinstance(value, Encoded):
            return self._lua.table_from(value)
        if isinstance(value, dict):
            convert = self.value
            return self._lua.table_from({convert(k, encoding): convert(v, encoding) for k, v in value.items()})
        if isinstance(value, list):
            return self._lua.table_from([self.value(each, encoding) for each in value])
        return value

    def compute(self, fact: bytes, *arguments: bytes) -> tuple[Any, ...]:
        match fact:
            case b"pattern_cost":
                return True, *patterns.cost(arguments[0].decode("latin-1"))
            case b"pattern_program":
                return True, self.value(patterns.program(arguments[0].decode("latin-1")), "latin-1")
            case b"pattern_in_letters":
                return True, *map(self.value, alphabets.translate(arguments[0].decode()))
            case b"letter":
                return True, alphabets.letter(arguments[0].decode(), arguments[1])
        return True, self.value(self._facts[fact.decode()](*(each.decode(errors="replace") for each in arguments)))
