"""Answer #invoke by running the wiki's own module. A call that fails gives UNKNOWN, with its reason."""

import re
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Any, NamedTuple

from wikimill.model.site import MODULE, Site
from wikimill.readers.titles import Titles
from wikimill.readers.wikitext.lua import services
from wikimill.readers.wikitext.lua.calls import SERVICES, Call, Service
from wikimill.readers.wikitext.lua.errors import ScriptError
from wikimill.readers.wikitext.lua.markers import Markers
from wikimill.readers.wikitext.lua.runtime import Runtime
from wikimill.readers.wikitext.templates import frames
from wikimill.readers.wikitext.templates.compiler import bind
from wikimill.readers.wikitext.templates.frames import UNKNOWN, CallPart, Frame, Run
from wikimill.readers.wikitext.templates.host import Host
from wikimill.readers.wikitext.templates.plain import visible

# A step is a Lua instruction, or other work that takes as long.
MAX_STEPS = 20_000_000
_STEPS_A_WORK = 4  # see `frames.STEP`
_STEPS_TO_START = 2_000
_MAX_ANSWER = 8 << 20  # characters
_MAX_MESSAGE = 200
_CACHED_NAMES = 10_000
_OUT_OF_MEMORY = f"{frames.LIMIT}: Lua memory"
_NOT_FOUND = re.compile(r"module '(.*)' not found")
_PLACE_IN_LIBRARY = re.compile(r"^[a-z0-9]++:[0-9]++: ")  # which tells a module's reader nothing
_NO_WORDS = re.compile(r"\[\[[^\[\]|:]++:[^\[\]]*+\]\]")  # categories and icons


class _Outcome(NamedTuple):
    text: str
    failure: str  # as the reason for a hole


class _Data(NamedTuple):
    """What loading a data module came to. Its table stays in Lua."""

    outcome: _Outcome
    lacks: set[str]
    namespace: int
    run: Run | None  # if it holds for one page only


class Engine:
    """Make one for a wiki: it keeps compiled modules, and the tables of `mw.loadData`."""

    def __init__(self, host: Host, site: Site, titles: Titles | None) -> None:
        self._host, self._site, self._titles = host, site, titles
        self._title = lru_cache(_CACHED_NAMES)(self._find)
        self._services = SERVICES | {b"load_data": Service(self._load_data, _STEPS_TO_START)}
        self._runtime: Runtime | None = None
        self._data: dict[str, _Data] = {}
        self._calls: list[Call] = []  # the innermost is last
        self._markers: tuple[Run | None, Markers] = None, Markers()

    def __call__(self, frame: Frame, module: str, parts: Sequence[CallPart]) -> str:
        run = frame.run
        if not (title := self._title(module)):
            return run.unknown(frames.MISSING)
        if not parts:
            return run.unknown(f"{frames.SCRIPT_ERROR}: no function is named")
        function = parts[0].text(frame)
        if UNKNOWN in function:
            return UNKNOWN
        if self._markers[0] is not run:
            self._markers = run, Markers()
        call = Call(self._host, run, self._markers[1], [Frame(run, bind(frame, parts[1:]), title, frame), frame])
        allowed = min(MAX_STEPS, (run.allowed_work - run.work) * _STEPS_A_WORK)
        text, failure = self._run(call, b"invoke", allowed, title.encode(), function.encode())
        text = call.markers.restore(text)
        if call.lacks and not failure.startswith(frames.LIMIT):
            has_words = bool(visible(_NO_WORDS.sub("", text)))
            if frames.WIKIDATA in call.lacks and not has_words:
                failure = frames.WIKIDATA
            elif services.STATISTICS in call.lacks and has_words:  # which may hold a made-up number
                failure = services.STATISTICS
        return run.unknown(failure) if failure else text

    def _find(self, module: str) -> str:
        """A module's full title, if the dump has it."""
        title = self._site.full_title(MODULE, self._site.normalise(module))
        return title.replace("_", " ") if self._titles and title in self._titles else ""

    def _source(self, title: str) -> str | None:
        namespace, name = self._site.split_title(title)
        if namespace != MODULE or name.endswith(".json") or not self._titles:
            return None
        return self._titles.template(self._site.full_title(MODULE, name))[1]

    def _started(self) -> Runtime:
        if self._runtime is None:
            facts = {name: partial(fact, self._site) for name, fact in services.FACTS.items()}
            self._runtime = Runtime(self._serve, {"source": self._source, **facts})
        return self._runtime

    def _run(self, call: Call, entry: bytes, allowed: int, *arguments: bytes) -> _Outcome:
        runtime = self._started()
        self._calls.append(call)
        try:
            limit, steps, succeeded, result, is_full = runtime.entries[entry](allowed, *arguments)
        except MemoryError:
            limit, steps, succeeded, result, is_full = b"memory", 0, False, b"", True
        finally:
            self._calls.pop()
        if is_full and not self._calls:
            runtime.close()
            self._runtime = None
            self._data.clear()
        if interruption := runtime.interruption:
            runtime.interruption = None
            raise interruption
        call.run.work += (_STEPS_TO_START + (allowed if limit else steps) - call.steps) // _STEPS_A_WORK
        if limit:
            return _Outcome("", f"{frames.LIMIT}: Lua {limit.decode()}")
        text = result.decode(errors="replace")
        if succeeded:
            return _Outcome(text, "")
        message = _PLACE_IN_LIBRARY.sub("", text[:_MAX_MESSAGE])
        message = visible(call.markers.restore(message).replace("<", "&lt;")).replace("\n", " ")
        missing = _NOT_FOUND.fullmatch(message)
        return _Outcome("", f"{frames.MISSING}: {missing[1]}" if missing else f"{frames.SCRIPT_ERROR}: {message}")

    def _serve(self, name: bytes, steps: float, *arguments: Any) -> tuple[Any, ...]:
        """Gives the steps that it took, then what `host.lua` calls an answer. No exception may enter Lua."""
        runtime = self._started()
        try:
            call, size = self._calls[-1], 0
            call.run.work += (int(steps) - call.steps) // _STEPS_A_WORK
            call.steps = int(steps)
            answer, cost = self._services[name]
            values = []
            for value in arguments:
                if isinstance(value, bytes):
                    size += len(value)
                    value = value.decode(errors="replace")
                values.append(value)
            try:
                if size > _MAX_ANSWER:
                    raise ScriptError("string is too long")
                result = answer(call, *values)
                if isinstance(result, str):
                    if len(result) > _MAX_ANSWER:
                        raise ScriptError("string is too long")
                    return cost + size + len(result), True, result.encode(errors="replace")
            except ScriptError as error:
                return cost + size, False, str(error).encode(errors="replace")
            return cost + size, True, *map(runtime.value, result if isinstance(result, tuple) else (result,))
        except BaseException as interruption:  # a limit of the expander, or Ctrl-C
            runtime.interruption = interruption
            return 0, None, b"interrupted"

    def _load_data(self, call: Call, title: str, kind: str) -> str | None:
        """Has Lua store a data module's table. Gives the limit that this hit, if any.

        Loading is no part of the call's work, or a page's limits would depend on what earlier pages had loaded.
        """
        run, key = call.run, f":{title}#{kind}"  # as the name of a frame
        data = self._data.get(key)
        if not data or data.namespace != run.context.page.namespace or (data.run and data.run is not run):
            if any(outer.frames[0].template == key for outer in self._calls):
                raise ScriptError(f"{title} loads itself")
            loading = Call(self._host, run, call.markers, [Frame(run, {}, key)])
            before, page_uses = (run.work, run.allowed_work, run.reason), run.page_uses + len(call.markers)
            run.work, run.allowed_work = 0, frames.MAX_CALL_WORK
            try:
                outcome = self._run(loading, b"load_data", MAX_STEPS, title.encode(), kind.encode())
            finally:
                run.work, run.allowed_work, run.reason = before
            is_for_page = run.page_uses + len(call.markers) != page_uses or outcome.failure == _OUT_OF_MEMORY
            data = self._data[key] = _Data(
                outcome, loading.lacks, run.context.page.namespace, run if is_for_page else None
            )
        if data.run:
            run.use_page()
        call.lacks |= data.lacks
        failure = data.outcome.failure
        if failure.startswith(frames.LIMIT):
            return failure.rpartition(" ")[2]
        if failure:
            reason, _, detail = failure.partition(": ")
            raise ScriptError(f"module '{detail}' not found" if reason == frames.MISSING else detail)
        return None
