"""What a Lua engine and the template expander ask of each other."""

from collections.abc import Callable, Sequence
from typing import Protocol

from wikimill.readers.wikitext.templates.frames import CallPart, Frame, Run

# Answers {{#invoke:module|...}}. `frame` holds the calling template's arguments, and the first part is the function.
LuaEngine = Callable[[Frame, str, Sequence[CallPart]], str]


class Host(Protocol):
    def expand_template(self, frame: Frame, title: str, arguments: dict[str, str]) -> str: ...

    def preprocess(self, frame: Frame, wikitext: str) -> str: ...

    def call_function(self, frame: Frame, name: str, arguments: Sequence[tuple[str | None, str]]) -> str | None:
        """`name` may hold the first argument, as in `#tag:ref`. None if there is no such function."""

    def page_text(self, run: Run, title: str) -> str | None: ...
