"""One running #invoke, and the services that its Lua may ask for."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from wikimill.readers.wikitext.lua.markers import Markers
from wikimill.readers.wikitext.templates.frames import Frame, Run
from wikimill.readers.wikitext.templates.host import Host

_LEAST_STEPS = 600


@dataclass(slots=True)
class Call:
    host: Host
    run: Run
    markers: Markers
    frames: list[Frame]  # Lua knows each by its index: its own, its parent's, then any that it makes
    steps: int = 0  # that the run has been charged
    lacks: set[str] = field(default_factory=set)  # why answers were empty, as reasons for a hole


class Service(NamedTuple):
    answer: Callable[..., Any]  # takes the call, and strings, numbers and booleans
    steps: int  # Lua instructions that take about as long


SERVICES: dict[bytes, Service] = {}
_Answer = TypeVar("_Answer", bound=Callable[..., Any])


def service(steps: int = _LEAST_STEPS) -> Callable[[_Answer], _Answer]:
    """Lets the library's Lua call a function by its name, through `host.ask`."""

    def register(answer: _Answer) -> _Answer:
        SERVICES[answer.__name__.encode()] = Service(answer, steps)
        return answer

    return register
