"""Replace each template call in a page by the wikitext that it stands for."""

from functools import partial
from typing import cast

from wikimill.model import marks
from wikimill.model.site import Site
from wikimill.readers.titles import Titles
from wikimill.readers.wikitext.context import PageContext
from wikimill.readers.wikitext.holes import GAP
from wikimill.readers.wikitext.tags import BLOCK_BREAK
from wikimill.readers.wikitext.templates import calls, frames
from wikimill.readers.wikitext.templates.boxes import TemplateRole, is_floating_box, is_form
from wikimill.readers.wikitext.templates.compiler import BLOCK_STARTS
from wikimill.readers.wikitext.templates.frames import UNKNOWN, Arguments, CallPart, Evaluator, Frame, LimitError, Run
from wikimill.readers.wikitext.templates.language import TemplateLanguage
from wikimill.readers.wikitext.templates.library import Library, LuaEngine, Template, no_lua
from wikimill.readers.wikitext.templates.settings import TemplateSettings

_MAX_PAGE_NESTING = 40
_MAX_CACHED_CALLS = 50_000
_MAX_CACHED_LENGTH = 1_000
_MAX_CACHED_DEPTH = 20  # deeper down a call may hit a limit, which a cached result would hide


def _label(name: str) -> str:
    return " ".join(marks.remove(name[:100]).split())


class Expander:
    """Make one for a wiki and use it for many pages: it keeps compiled templates and the results of short calls."""

    def __init__(self, site: Site, settings: TemplateSettings, titles: Titles | None, lua: LuaEngine = no_lua) -> None:
        self._site, self._titles = site, titles
        self._language = TemplateLanguage(site, settings)
        self._library = Library(site, settings, titles, lua)
        self._caches_calls = settings.cache
        self._results: dict[str, tuple[str, int]] = {}  # the text, and the work that it took
        self._silent: set[str] = set()  # names as written
        self._footnotes: set[str] = set()
        self._frame: Frame | None = None

    def expand(self, text: str, context: PageContext) -> str:
        if "{" not in text:
            return text
        # A page's footnotes share its limits.
        if self._frame is None or self._frame.run.context is not context:
            self._frame = Frame(Run(context, self._site, self._titles, self._language), {})
        return self._expand(text, self._frame, 0)

    def _expand(self, text: str, frame: Frame, nesting: int) -> str:
        pieces = calls.split_page(text)
        run, silent, results = frame.run, self._silent, self._results
        skipped_footnotes = self._footnotes if run.context.footnotes is None else silent
        in_lead = not nesting
        for index in range(1, len(pieces), 2):
            inside, before = pieces[index], pieces[index - 1]
            in_lead = in_lead and "\n==" not in before
            name = inside.partition("|")[0]
            if name in skipped_footnotes or name in silent:
                shown = marks.NOTHING if name in silent else run.use_page().cite("", f"{{{{{inside}}}}}")
                pieces[index] = GAP + shown if before[-1:] == "(" else shown
                continue
            begins_line = before[-1] == "\n" if before else index == 1 and not nesting
            known = results.get(inside)
            if not nesting:
                run.allowed_work = min(run.work + frames.MAX_CALL_WORK, frames.MAX_PAGE_WORK)
            if known and run.work + known[1] <= run.allowed_work and nesting + run.depth < _MAX_CACHED_DEPTH:
                run.work += known[1]
                result = known[0]
            else:
                result = self._limited(name, inside, frame, nesting, in_lead and (begins_line or not before))
            if not nesting:
                run.output += len(result)
                if run.output > frames.MAX_OUTPUT:
                    run.output -= len(result)
                    result = self._refuse(name, frames.TOO_LARGE, run)
            if before[-1:] == "(" and result and not result.strip(marks.UNSEEN):
                result = GAP + result
            pieces[index] = result if begins_line or not result.startswith(BLOCK_STARTS) else "\n" + result
        return "".join(pieces)

    def _limited(self, name: str, inside: str, frame: Frame, nesting: int, may_be_infobox: bool) -> str:
        run = frame.run
        work, depth, page_uses = run.work, run.depth, run.page_uses
        try:
            if nesting > _MAX_PAGE_NESTING:
                raise LimitError(frames.TOO_DEEP)
            run.work += len(inside)
            if run.work > run.allowed_work:
                raise LimitError(frames.TOO_LARGE)
            text = self._call(name, inside, frame, nesting, may_be_infobox)
        except (LimitError, RecursionError) as limit:
            run.depth = depth
            return self._refuse(name, str(limit) if isinstance(limit, LimitError) else frames.TOO_DEEP, run)
        is_short = len(inside) + len(text) < _MAX_CACHED_LENGTH
        # What a call of several lines gives can depend on where it stands.
        if run.page_uses == page_uses and is_short and self._caches_calls and "\n" not in inside:
            if len(self._results) > _MAX_CACHED_CALLS:
                self._results.clear()
            self._results[inside] = text, run.work - work
        return text

    def _refuse(self, name: str, limit: str, run: Run) -> str:
        context = run.use_page()
        context.problems[limit] += 1
        return context.hole(_label(name))

    def _call(self, name: str, inside: str, frame: Frame, nesting: int, may_be_infobox: bool) -> str:
        library, run = self._library, frame.run
        if "{" in name or library.is_magic(name, name != inside):
            return self._function(inside, frame, nesting)
        template = library.find(name)
        if template is None:
            if name.lstrip()[:1] == "#":
                return run.use_page().hole(_label(name.partition(":")[0]))
            return f"{{{{{self._expand(inside, frame, nesting + 1)}}}}}"
        if template.role is TemplateRole.SILENT or (
            template.role is TemplateRole.FOOTNOTE and run.context.footnotes is None
        ):
            skipped = self._silent if template.role is TemplateRole.SILENT else self._footnotes
            if len(skipped) > _MAX_CACHED_CALLS:
                skipped.clear()
            skipped.add(name)
            return (
                marks.NOTHING if template.role is TemplateRole.SILENT else run.use_page().cite("", f"{{{{{inside}}}}}")
            )
        if template.role is TemplateRole.INFOBOX and not template.is_declared and run.context.infoboxes is None:
            run.use_page()
            return marks.NOTHING
        may_be_infobox = may_be_infobox and "\n" in inside and is_form(inside)
        if not (template.role or template.bodies or may_be_infobox):
            return run.use_page().hole(template.name)
        arguments = self._arguments(inside, frame, nesting)
        if template.role:
            text = library.perform(template, arguments, frame)
            if template.role is TemplateRole.FOOTNOTE:
                return run.use_page().cite("", f"{{{{{inside}}}}}")
        else:
            text = library.words(template, arguments, frame)
            if role := self._role_by_output(template, text, may_be_infobox):
                library.perform(Template(template.name, role), arguments, frame)
                return marks.NOTHING if "\n" not in text else BLOCK_BREAK
        return run.use_page().hole(template.name) if text == UNKNOWN else text

    def _function(self, inside: str, frame: Frame, nesting: int) -> str:
        """A parser function, a variable, a parameter, or a call whose name is itself made by one."""

        def lazy(text: str) -> Evaluator:
            return lambda _: self._expand(text, frame, nesting + 1) if "{{" in text else text

        if inside[0] == "{":
            name, *defaults = calls.split_call(inside[1:-1])
            return lazy(defaults[0])(frame) if defaults else f"{{{{{{{lazy(name)(frame)}}}}}}}"
        name, *written = calls.split_call(inside)
        parts = [
            CallPart(None if key is None else lazy(key), lazy(value)) for key, value in map(calls.split_part, written)
        ]
        text = self._library.dispatch(frame, lazy(name)(frame), parts)
        if UNKNOWN not in text:
            return text
        prefix = name.partition(":")[0]
        return frame.run.use_page().hole(_label(name if self._library.magic.is_invoke(prefix.strip()) else prefix))

    def _arguments(self, inside: str, frame: Frame, nesting: int) -> Arguments:
        written = calls.arguments(inside) if "|" in inside else {}
        if "{{" not in inside:
            return cast(Arguments, written)
        return {
            self._expand(key, frame, nesting + 1) if "{{" in key else key: (
                partial(self._expand, value, frame, nesting + 1) if "{{" in value else value
            )
            for key, value in written.items()
        }

    def _role_by_output(self, template: Template, text: str, may_be_infobox: bool) -> TemplateRole | None:
        if text == UNKNOWN:
            return TemplateRole.INFOBOX if may_be_infobox else None
        if not template.is_defined or ("{|" not in text and "<table" not in text):
            return None
        return self._library.boxes.role_of(text) or (
            TemplateRole.INFOBOX if may_be_infobox and is_floating_box(text) else None
        )
