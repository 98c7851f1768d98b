"""A Lua 5.1 state with the library in `data/` loaded. Only plain values cross between it and Python."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from lupa.lua51 import LuaRuntime

from wikimill.readers.wikitext.lua import alphabets, patterns
from wikimill.readers.wikitext.lua.errors import ScriptError

_LIBRARY = Path(__file__).with_name("data")
_MB = 1 << 10  # Lua counts in kB
_LIMITS = {
    "allocated": 160 * _MB,  # by one call, garbage included
    "kept": 96 * _MB,  # compiled modules and their data. Beyond it the state is replaced
    "heap": 320 * _MB,
    "seconds": 10,  # of processor time: a last resort, for single instructions on huge strings
}
# lupa cannot survive running out of memory while it hands Lua an answer, so this much is kept free for one.
_RESERVE = 96 * _MB
_START = b"""
local sources, limits, serve, compute = ...
local loaded = {}
function import(name)
    loaded[name] = loaded[name] or assert(loadstring(sources[name], '=' .. name))(limits, serve, compute)
    return loaded[name]
end
python = nil
return import('main')
"""


def _no_attribute(*_: object) -> None:
    raise AttributeError


class Runtime:
    def __init__(self, serve: Callable[..., tuple[Any, ...]], facts: dict[str, Callable[..., Any]]) -> None:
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
        self.interruption: BaseException | None = None  # to be raised again once Lua has returned
        sources = {path.stem: path.read_bytes() for path in _LIBRARY.glob("*.lua")}
        main = self._lua.execute(_START, self.value(sources), self.value(_LIMITS), serve, self._compute)
        self.entries = dict(main.items())

    def close(self) -> None:
        """Frees the state at once. It refers back to this object, and Python may not look for cycles for long."""
        del self._lua, self.entries

    def value(self, value: Any, encoding: str = "utf-8") -> Any:
        """As Lua takes it."""
        if isinstance(value, str):
            return value.encode(encoding, "replace")
        if isinstance(value, dict):
            convert = self.value
            return self._lua.table_from({convert(k, encoding): convert(v, encoding) for k, v in value.items()})
        if isinstance(value, list):
            return self._lua.table_from([self.value(each, encoding) for each in value])
        return value

    def _compute(self, fact: bytes, *arguments: bytes) -> tuple[Any, ...]:
        try:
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
        except (ScriptError, UnicodeDecodeError) as error:
            return False, str(error).encode()
        except BaseException as interruption:
            self.interruption = interruption
            raise
