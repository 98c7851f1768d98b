"""Run one of the wiki's modules, in a Lua state that keeps compiled modules and their data from call to call."""

import re
import time
from functools import lru_cache, partial
from typing import Any, NamedTuple

from lupa.lua51 import LuaError

from wikimill.model.site import MODULE, Site
from wikimill.readers.titles import Titles
from wikimill.readers.wikitext.lua import services, watchdog
from wikimill.readers.wikitext.lua.calls import MAX_ANSWER, SERVICES, LuaCall
from wikimill.readers.wikitext.lua.errors import ScriptError
from wikimill.readers.wikitext.lua.markers import Markers
from wikimill.readers.wikitext.lua.runtime import Runtime
from wikimill.readers.wikitext.templates import frames
from wikimill.readers.wikitext.templates.frames import Frame, LimitError, PageRun
from wikimill.readers.wikitext.templates.host import SUPPOSITIONS, Host, LuaOutcome
from wikimill.readers.wikitext.templates.plain import visible

# These are seconds of processor time. Wikipedia allows 10 for all the calls of a page together.
MAX_CALL_SECONDS = 10.0
MAX_PAGE_SECONDS = 60.0
_MAX_MESSAGE = 200
_CACHED_NAMES = 10_000
_NOT_FOUND = re.compile(r"module '(.*)' not found")
_PLACE_IN_LIBRARY = re.compile(r"^[a-z0-9]++:[0-9]++: ")  # It tells a module's reader nothing.
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.S)


class _LoadedData(NamedTuple):
    """What loading a data module came to. Its table stays in Lua."""

    outcome: LuaOutcome
    run: PageRun | None  # It is set if the data has read or changed the page of that run.
    has_markers: bool  # Strip markers mean nothing outside their run.

    def holds_for(self, run: PageRun) -> bool:
        return not self.run or self.run is run or (not self.has_markers and _identity(self.run) == _identity(run))


def _identity(run: PageRun) -> tuple[object, ...]:
    page = run.context.page
    return page.title, page.id, page.revision, page.timestamp, run.context.wikitext


class Engine:
    def __init__(self, host: Host, site: Site, titles: Titles | None) -> None:
        self._host, self._site, self._titles = host, site, titles
        self.title = lru_cache(_CACHED_NAMES)(self._find)
        self._services = SERVICES | {b"load_data": self._load_data}
        self._runtime: Runtime | None = None
        self._is_worn = False
        self._data: dict[str, _LoadedData] = {}
        self._independent_data: set[str] = set()
        self._calls: list[LuaCall] = []  # The innermost is last.
        self._first_seen = self._last_seen = 0.0  # The watchdog met the outermost call at these times.

    def invoke(self, frame: Frame, function: str, supposition: int = 0) -> LuaOutcome:
        """`frame` is the call's own: it has the module's title and the arguments, and its parent is the caller."""
        run = frame.run
        assert frame.parent
        if run.lua_seconds > MAX_PAGE_SECONDS:
            raise LimitError("Lua time")
        if run.markers is None:
            run.markers = Markers()
        call = LuaCall(self._host, run, run.markers, [frame, frame.parent], supposition)
        outcome = self._run(call, b"invoke", frame.template, function)
        text = _COMMENT.sub("", outcome.text) if "<!--" in outcome.text else outcome.text
        return LuaOutcome(call.markers.restore(text), *outcome[1:])

    def _find(self, module: str) -> str:
        """Return a module's full title, or "" if the dump lacks it."""
        title = self._site.full_title(MODULE, self._site.normalise(module))
        return title.replace("_", " ") if self._titles and title in self._titles else ""

    def source(self, title: str) -> str | None:
        namespace, name = self._site.split_title(title)
        if namespace != MODULE or name.endswith(".json") or not self._titles:
            return None
        return self._titles.template(self._site.full_title(MODULE, name))[1]

    def _started(self) -> Runtime:
        if self._runtime is None:
            facts = {name: partial(fact, self._site) for name, fact in services.FACTS.items()}
            self._runtime = Runtime(self._serve, {"source": self.source, **facts}, self._is_overdue)
        return self._runtime

    def _is_overdue(self) -> bool:
        """The clock is read only here, which is rare. So a call's time counts from the watchdog's first turn in it."""
        now, run = time.thread_time(), self._calls[0].run
        if self._first_seen:
            run.lua_seconds += now - self._last_seen
        self._first_seen, self._last_seen = self._first_seen or now, now
        return now - self._first_seen > MAX_CALL_SECONDS

    def _run(self, call: LuaCall, entry: bytes, *arguments: str) -> LuaOutcome:
        runtime, namespace = self._started(), call.run.context.page.namespace
        if not self._calls:
            self._first_seen = 0.0
            watchdog.keep_awake()
        self._calls.append(call)
        try:
            limit, succeeded, result, sources, is_full = runtime.entries[entry](namespace, *map(str.encode, arguments))
        except MemoryError:
            limit, succeeded, result, sources, is_full = b"memory", False, b"", b"", True
        except LuaError:  # The watchdog has stopped it outside the protected part of the call.
            limit, succeeded, result, sources, is_full = b"time", False, b"", b"", True
        finally:
            self._calls.pop()
        interruption, runtime.interruption = runtime.interruption, None
        self._is_worn |= is_full or limit == b"memory"
        if self._is_worn and not self._calls:
            self._runtime, self._is_worn = None, False
            self._data.clear()
        del runtime  # A traceback must not keep a worn state alive.
        if interruption or limit:
            raise interruption or LimitError(f"Lua {limit.decode()}")
        text, used = result.decode(errors="replace"), sources.decode(errors="replace")
        if succeeded:
            return LuaOutcome(text, "", call.lacks, used)
        message = _PLACE_IN_LIBRARY.sub("", text[:_MAX_MESSAGE])
        message = visible(call.markers.restore(message).replace("<", "&lt;")).replace("\n", " ")
        missing = _NOT_FOUND.fullmatch(message)
        failure = f"{frames.MISSING}: {missing[1]}" if missing else f"{frames.SCRIPT_ERROR}: {message}"
        return LuaOutcome("", failure, call.lacks, used)

    def _serve(self, name: bytes, *arguments: Any) -> tuple[Any, ...]:
        values = []
        for value in arguments:
            if isinstance(value, bytes):
                if len(value) > MAX_ANSWER:
                    raise ScriptError("string is too long")
                value = value.decode(errors="replace")
            values.append(value)
        result = self._services[name](self._calls[-1], *values)
        if isinstance(result, str):
            if len(result) > MAX_ANSWER:
                raise ScriptError("string is too long")
            return True, result.encode(errors="replace")
        return True, *map(self._started().value, result if isinstance(result, tuple) else (result,))

    def _load_data(self, call: LuaCall, title: str, kind: str) -> tuple[str, str]:
        """Have Lua store a data module's table. Return its key there, and the modules that it was made from."""
        key, outcome = self._loaded(call, title, kind, 0)
        if outcome.lacks and not self._is_independent(call, title, kind):
            key, outcome = self._loaded(call, title, kind, call.supposition)
            call.lacks |= outcome.lacks
        if outcome.failure:
            reason, _, detail = outcome.failure.partition(": ")
            raise ScriptError(f"module '{detail}' not found" if reason == frames.MISSING else detail)
        return key, outcome.sources or title

    def _is_independent(self, call: LuaCall, title: str, kind: str) -> bool:
        """Tell whether a data module that asks for what no dump holds gives the same table whatever the answer."""
        if title not in self._independent_data:
            (key, outcome), *supposed = (self._loaded(call, title, kind, each) for each in (0, *SUPPOSITIONS))
            keys = [other_key for other_key, other in supposed if not other.failure]
            is_same = self._started().entries[b"is_same_data"]
            if outcome.failure or not keys or not all(is_same(key.encode(), other.encode()) for other in keys):
                return False
            self._independent_data.add(title)
        return True

    def _loaded(self, call: LuaCall, title: str, kind: str, supposition: int) -> tuple[str, LuaOutcome]:
        run = call.run
        key = f":{title}#{kind} {run.context.page.namespace} {supposition}"  # It also serves as the name of a frame.
        data = self._data.get(key)
        if not data or not data.holds_for(run):
            if any(outer.frames[0].template == key for outer in self._calls):
                raise ScriptError(f"{title} loads itself")
            loading = LuaCall(self._host, run, call.markers, [Frame(run, {}, key)], supposition)
            # Loading is no part of the call's work, or a page's limits would depend on what earlier pages had loaded.
            before, page_uses, markers = (run.work, run.allowed_work, run.reason), run.page_uses, len(call.markers)
            run.work, run.allowed_work = 0, frames.MAX_CALL_WORK
            try:
                outcome = self._run(loading, b"load_data", title, kind, key)
            finally:
                run.work, run.allowed_work, run.reason = before
            has_markers = len(call.markers) != markers
            is_for_page = has_markers or run.page_uses != page_uses
            data = self._data[key] = _LoadedData(outcome, run if is_for_page else None, has_markers)
        if data.run:
            run.use_page()
        return key, data.outcome
