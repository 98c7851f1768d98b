"""One running #invoke, and the services that its Lua may ask for."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from wikimill.readers.wikitext.lua.markers import Markers
from wikimill.readers.wikitext.templates.frames import UNKNOWN, Frame, PageRun
from wikimill.readers.wikitext.templates.host import Host

MAX_ANSWER = 8 << 20  # No more characters than this cross between Lua and Python at once.


@dataclass(slots=True)
class LuaCall:
    host: Host
    run: PageRun
    markers: Markers
    frames: list[Frame]  # Lua knows each by its index: its own, its parent's, then any that it makes.
    supposition: int = 0  # It is 0 in the run whose words count. See `unknowns.py`.
    lacks: set[str] = field(default_factory=set)  # These say why answers were not known, as reasons for a hole.

    def supposes(self, reason: str) -> int:
        """Note that the call has asked for what no dump holds. Return 0 if the answer is to be empty."""
        self.lacks.add(reason)
        return self.supposition

    def hide(self, wikitext: str) -> str:
        """Return wikitext as the module may see it."""
        if UNKNOWN in wikitext and not self.supposes(""):
            wikitext = wikitext.replace(UNKNOWN, "")
        return self.markers.hide(wikitext)


class Encoded(dict[bytes | int, bytes | bool]):
    """A table whose keys and values are already as Lua takes them."""


# Each takes the call, and then strings, numbers and booleans.
SERVICES: dict[bytes, Callable[..., Any]] = {}
_Service = TypeVar("_Service", bound=Callable[..., Any])


def service(answer: _Service) -> _Service:
    """Let the library's Lua call a function by its name, through `host.ask`."""
    SERVICES[answer.__name__.encode()] = answer
    return answer
