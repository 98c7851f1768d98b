"""The state of an expansion: one `PageRun` for a page, with its limits, and one `Frame` for each template call."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import TYPE_CHECKING

from wikimill.model.site import Site
from wikimill.readers.titles import Titles
from wikimill.readers.wikitext.context import PageContext
from wikimill.readers.wikitext.templates.evidence import Evidence, Verdict
from wikimill.readers.wikitext.templates.language import TemplateLanguage

if TYPE_CHECKING:
    from wikimill.readers.wikitext.lua.markers import Markers

# This stands for text that could not be had. It never leaves the expander.
UNKNOWN = "\x1a"

MAX_DEPTH = 100
# Work is counted in characters written, and each call counts as STEP of them. MediaWiki allows a page a million calls
# and 2 MB each of arguments and results, which come to less than MAX_CALL_WORK.
STEP = 30
MAX_CALL_WORK = 40_000_000
MAX_PAGE_WORK = 120_000_000
MAX_OUTPUT = 4 << 20
TOO_DEEP, TOO_LARGE = "template depth", "template size"
# These say why a call left a hole. Details may follow, after a colon.
MISSING, SCRIPT_ERROR, WIKIDATA, LIMIT, UNSUPPORTED = "missing", "script error", "Wikidata", "limit", "not supported"
OTHER_PAGES = f"{UNSUPPORTED}: pages of other namespaces"
# This ends the reason for a hole where a shipped rendering, a role or a guess has taken the place of a definition.
STOOD_IN = "; a fallback stood in"


class LimitError(Exception):
    """Its message is the limit's name."""


@dataclass(slots=True)
class PageRun:
    context: PageContext
    site: Site
    titles: Titles | None
    language: TemplateLanguage
    evidence: Evidence = field(default_factory=Evidence)
    work: int = 0
    allowed_work: int = MAX_CALL_WORK
    output: int = 0
    depth: int = 0
    page_uses: int = 0  # A call that reads or changes its page raises this, and its result is not reused.
    reason: str = ""  # This is why the first UNKNOWN that may still show is unknown.
    missing_templates: int = 0  # It counts those that definitions have called.
    in_appendix: bool = False  # It is true in a section that the text leaves out.
    judged: int = 0  # It counts the pieces that `skipping.py` has judged.
    relied_on: list[Verdict] = field(default_factory=list)  # Each of these has let a piece of this page be skipped.
    sources: set[str] = field(default_factory=set)  # It gathers `LuaOutcome.sources`.
    markers: "Markers | None" = None
    lua_seconds: float = 0

    def unknown(self, reason: str) -> str:
        self.reason = self.reason or reason
        return UNKNOWN

    def use_page(self) -> PageContext:
        self.page_uses += 1
        return self.context

    def call_as_footnote(self, inside: str) -> str:
        """Return the mark of a footnote that holds a call as it is written, to be read later."""
        return self.use_page().cite("", f"{{{{{inside}}}}}")

    def now(self) -> datetime:
        stamp = self.site.date or self.use_page().page.timestamp
        try:
            return datetime.fromisoformat(stamp[:19])
        except ValueError:
            return datetime.today().replace(hour=0, minute=0, second=0, microsecond=0)  # Loose text has no date.


# An argument is expanded in the calling frame when it is first read, as in MediaWiki.
Arguments = dict[str, str | Callable[["Frame"], str]]


@dataclass(slots=True)
class Frame:
    run: PageRun
    arguments: Arguments
    template: str = ""
    parent: "Frame | None" = None
    is_shown: bool = False  # It is true if the call's result goes straight to the page. See `skipping.py`.
    plan: "Plan | None" = None  # It has the arguments as the calling definition wrote them.
    shown_arguments: dict[str, str] | None = None  # Furniture may have been skipped in these.
    has_effects: bool | None = None  # It is set once the arguments have been checked for effects on the page.
    # These three are for the frame of an #invoke.
    has_read_parent: bool = False
    hands_on: bool = False  # It is true if the module is expected to return just what a template gives it.
    last_expansion: str | None = None  # This is what the last template that the module called has given.

    def get(self, name: str) -> str | None:
        value = self.arguments.get(name)
        if value is None or isinstance(value, str):
            return value
        assert self.parent
        text = self.arguments[name] = value(self.parent)
        return text

    def shown(self, name: str) -> str | None:
        """Return an argument for the page to show. Furniture in it may have been skipped, so no test may read it."""
        part, run = self.arguments.get(name), self.run
        if not isinstance(part, CallPart):
            return self.get(name)
        if self.shown_arguments and name in self.shown_arguments:
            run.judged += 1
            return self.shown_arguments[name]
        assert self.parent
        judged = run.judged
        text = part.shown(self.parent).strip() if part.key else part.shown(self.parent)
        if run.judged == judged:
            self.arguments[name] = text
        elif UNKNOWN not in text:  # The reason for that would be lost.
            self.shown_arguments = {**(self.shown_arguments or {}), name: text}
        return text

    def filled(self, defaults: dict[str, str] | None = None) -> dict[str, str]:
        """Return every argument that is not blank, expanded and trimmed."""
        values = dict(defaults or ())
        for name, value in self.arguments.items():
            if value and (text := (value if isinstance(value, str) else self.get(name) or "").strip()):
                values[name] = text
        return values


Evaluator = Callable[[Frame], str]


class CallPart:
    """What stands between two bars of a call."""

    fixed_key: str | None = None  # These two are set where the key or the value is plain text.
    fixed_value: str | None = None
    has_effects = False  # It is true if its wikitext can give the page a category or a description.

    def __init__(self, key: Evaluator | None, value: Evaluator) -> None:
        self.key, self.value, self.shown = key, value, value

    def __call__(self, frame: Frame) -> str:
        """Return its value as an argument."""
        return self.value(frame).strip() if self.key else self.value(frame)

    def text(self, frame: Frame) -> str:
        return (f"{self.key(frame)}={self.value(frame)}" if self.key else self.value(frame)).strip()


class Parts(list[CallPart]):
    """All the parts of one call. What does not change from call to call is worked out once."""

    @cached_property
    def rest(self) -> "Parts":
        return Parts(self[1:])

    @cached_property
    def _fixed_plan(self) -> "Plan | None":
        has_computed_key = any(part.key and part.fixed_key is None for part in self)
        return None if has_computed_key else Plan(self, (part.fixed_key for part in self))

    def frame(self, caller: Frame, template: str, is_shown: bool = False) -> Frame:
        """Return the frame of the call, when it is made in `caller`."""
        plan = self._fixed_plan or Plan(self, (part.key and part.key(caller) for part in self))
        return Frame(caller.run, plan.arguments.copy(), template, caller, is_shown, plan)


class Plan:
    """The parts of a call, by the names of the arguments that they give."""

    def __init__(self, parts: Parts, keys: Iterable[str | None]) -> None:
        by_name, position = {}, 0
        for key, part in zip(keys, parts, strict=True):
            position += key is None
            by_name[str(position) if key is None else key.strip()] = part
        self.arguments: Arguments = dict(by_name)
        for name, part in by_name.items():
            if part.fixed_value is not None:
                self.arguments[name] = part.fixed_value.strip() if part.key else part.fixed_value
        self.pending = {name: part for name, part in by_name.items() if part.fixed_value is None}
        self.fixed_signs: tuple[object, set[str], str] = None, set(), ""  # `signs.py` keeps its findings here.

    @cached_property
    def with_effects(self) -> dict[str, CallPart]:
        return {name: part for name, part in self.pending.items() if part.has_effects}


# A parser function gets the trimmed text after its colon, and its other parts unexpanded.
Function = Callable[[Frame, str, Parts], str]


def error(message: str) -> str:
    """#iferror knows it by its class, and a reader of the datasets is spared it."""
    return f'<strong class="error">{message}</strong>'
