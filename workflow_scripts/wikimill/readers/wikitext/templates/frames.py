"""The state of an expansion: one `Run` for a page, with its limits, and one `Frame` for each template call."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from wikimill.model.site import Site
from wikimill.readers.titles import Titles
from wikimill.readers.wikitext.context import PageContext
from wikimill.readers.wikitext.templates.language import TemplateLanguage

# Stands for text that could not be had. It never leaves the expander.
UNKNOWN = "\x1a"

MAX_DEPTH = 100
# Work is counted in characters written, and each call counts as STEP of them.
STEP = 100
MAX_CALL_WORK = 8_000_000
MAX_PAGE_WORK = 100_000_000
MAX_OUTPUT = 4 << 20
TOO_DEEP, TOO_LARGE, LOOP = "template depth", "template size", "template loop"
# Why a call left a hole. Details may follow, after a colon.
MISSING, SCRIPT_ERROR, WIKIDATA, LIMIT, UNSUPPORTED = "missing", "script error", "Wikidata", "limit", "not supported"


class LimitError(Exception):
    """Its message is the limit's name."""


@dataclass(slots=True)
class Run:
    context: PageContext
    site: Site
    titles: Titles | None
    language: TemplateLanguage
    work: int = 0
    allowed_work: int = MAX_CALL_WORK
    output: int = 0
    depth: int = 0
    page_uses: int = 0  # a call that reads or changes its page raises this, and is not cached
    reason: str = ""  # for the first UNKNOWN that may still show
    missing_templates: int = 0  # called from definitions

    def unknown(self, reason: str) -> str:
        self.reason = self.reason or reason
        return UNKNOWN

    def use_page(self) -> PageContext:
        self.page_uses += 1
        return self.context

    def now(self) -> datetime:
        stamp = self.site.date or self.use_page().page.timestamp
        try:
            return datetime.fromisoformat(stamp[:19])
        except ValueError:
            return datetime.today().replace(hour=0, minute=0, second=0, microsecond=0)  # loose text has no date


# An argument is expanded when it is first read, as in MediaWiki.
Arguments = dict[str, str | Callable[[], str]]


@dataclass(slots=True)
class Frame:
    run: Run
    arguments: Arguments
    template: str = ""
    parent: "Frame | None" = None
    runs_lua: bool = True  # not when only a call's categories are wanted

    def get(self, name: str) -> str | None:
        value = self.arguments.get(name)
        if value is None or isinstance(value, str):
            return value
        text = self.arguments[name] = value()
        return text

    def filled(self, defaults: dict[str, str] | None = None) -> dict[str, str]:
        """Every argument that is not blank, expanded and trimmed."""
        values = dict(defaults or ())
        for name, value in self.arguments.items():
            if value and (text := (value if isinstance(value, str) else self.get(name) or "").strip()):
                values[name] = text
        return values


Evaluator = Callable[[Frame], str]


class CallPart(NamedTuple):
    """What stands between two bars of a call."""

    key: Evaluator | None
    value: Evaluator

    def text(self, frame: Frame) -> str:
        return (f"{self.key(frame)}={self.value(frame)}" if self.key else self.value(frame)).strip()


# A parser function gets the trimmed text after its colon, and its other parts unexpanded.
Function = Callable[[Frame, str, Sequence[CallPart]], str]


def error(message: str) -> str:
    """#iferror knows it by its class, and a reader of the datasets is spared it."""
    return f'<strong class="error">{message}</strong>'
