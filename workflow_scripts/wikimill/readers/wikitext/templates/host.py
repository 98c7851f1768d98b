"""What the Lua engine and the template expander ask of each other."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from wikimill.readers.wikitext.templates.frames import Frame, PageRun

# Each is a shape that `outside.lua` gives to the data that no dump holds. See `unknowns.py`.
SUPPOSITIONS = 1, 2, 3
READS_VALUES = "values"  # A run has this among its `lacks` if the shape has mattered to it.


class LuaOutcome(NamedTuple):
    text: str
    failure: str  # It is the reason for a hole, or empty.
    lacks: set[str]  # These say why some answers were not known.
    sources: str  # These are the titles of the modules and templates that it used, between bars.


class Host(Protocol):
    def expand_template(self, frame: Frame, title: str, arguments: dict[str, str]) -> str: ...

    def preprocess(self, frame: Frame, wikitext: str) -> str: ...

    def call_function(self, frame: Frame, name: str, arguments: Sequence[tuple[str | None, str]]) -> str | None:
        """`name` may hold the first argument, as in `#tag:ref`. Return None if there is no such function."""

    def full_title(self, template: str) -> str:
        """Return the title of the page for which a frame is named."""

    def page_text(self, run: PageRun, title: str) -> str | None: ...

    def is_disambiguation(self, title: str) -> bool: ...
