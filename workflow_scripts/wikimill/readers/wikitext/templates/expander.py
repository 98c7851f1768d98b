"""Replace each template call in a page by the wikitext that it stands for."""

from functools import partial
from typing import cast

from wikimill.model import marks
from wikimill.model.site import Site
from wikimill.readers.furniture import Furniture
from wikimill.readers.titles import Titles
from wikimill.readers.wikitext.context import PageContext
from wikimill.readers.wikitext.holes import GAP
from wikimill.readers.wikitext.templates import calls, frames
from wikimill.readers.wikitext.templates.boxes import DISAMBIGUATION, Cut, is_form, marks_disambiguation
from wikimill.readers.wikitext.templates.compiler import BLOCK_STARTS
from wikimill.readers.wikitext.templates.definitions import Template, TemplateRole
from wikimill.readers.wikitext.templates.frames import UNKNOWN, Arguments, CallPart, Evaluator, Frame, LimitError, Run
from wikimill.readers.wikitext.templates.functions.strings import absolute_path
from wikimill.readers.wikitext.templates.language import TemplateLanguage
from wikimill.readers.wikitext.templates.library import Library
from wikimill.readers.wikitext.templates.plain import visible
from wikimill.readers.wikitext.templates.settings import TemplateSettings
from wikimill.readers.wikitext.templates.skipping import Skip, Skipping

_MAX_PAGE_NESTING = 40
_MAX_CACHED_CALLS = 50_000
_MAX_CACHED_LENGTH = 1_000
_MAX_CACHED_DEPTH = 20  # deeper down a call may hit a limit, which a cached result would hide
_SKIP_OF_ROLE: dict[TemplateRole | None, Skip] = {
    role: Skip(role, marks.NOTHING, is_constant=True)
    for role in (TemplateRole.SILENT, TemplateRole.FOOTNOTE, TemplateRole.INFOBOX)
}


def _label(name: str) -> str:
    return " ".join(marks.remove(name[:100]).split())


def _remember(known: dict[str, str], name: str, text: str) -> None:
    if len(known) > _MAX_CACHED_CALLS:
        known.clear()
    known[name] = text


def _keep_infobox(template: Template, arguments: Arguments, run: Run, place: int | None = None) -> None:
    """It comes before the infoboxes that are nested in it."""
    if (infoboxes := run.use_page().infoboxes) is not None:
        place = len(infoboxes) if place is None else place
        values = Frame(run, arguments).filled()
        values.pop("*", None)
        infoboxes.insert(place, (template.name, values))


class Expander:
    """Make one for a wiki and use it for many pages: it keeps compiled templates and the results of short calls."""

    def __init__(self, site: Site, settings: TemplateSettings, titles: Titles | None, furniture: Furniture) -> None:
        self._site, self._titles = site, titles
        self._language = TemplateLanguage(site, settings)
        self._library = Library(site, settings, titles, furniture)
        self._skipping = Skipping(self._library)
        self._caches_calls = settings.cache
        self._results: dict[str, tuple[str, int]] = {}  # the text, and the work that it took
        self._silent: dict[str, str] = {}  # names as written, and what stands for their calls
        self._footnotes: dict[str, str] = {}
        self._namespace = 0  # of the pages that the results are for
        self._frame: Frame | None = None

    def expand(self, text: str, context: PageContext) -> str:
        if "{" not in text:
            return text
        # A page's footnotes share its limits.
        if self._frame is None or self._frame.run.context is not context:
            self._frame = Frame(Run(context, self._site, self._titles, self._language), {})
            if context.page.namespace != self._namespace:
                self._namespace = context.page.namespace
                self._results.clear()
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
                shown = silent[name] if name in silent else run.use_page().cite("", f"{{{{{inside}}}}}")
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
        work, depth, page_uses, missing = run.work, run.depth, run.page_uses, run.missing_templates
        outer_reason, run.reason = run.reason, ""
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
        finally:
            run.reason, run.missing_templates = outer_reason, missing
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
        return context.hole(_label(name), f"{frames.LIMIT}: {limit}")

    def _cut(self, text: str, name: str, run: Run) -> Cut:
        def hole(error: str) -> str:
            return run.use_page().hole(name, f"{frames.SCRIPT_ERROR}: {_label(visible(error))}")

        return self._library.boxes.cut(text, hole)

    def _with_holes(self, text: str, name: str, run: Run) -> str:
        if UNKNOWN not in text:
            return text
        context, reason = run.use_page(), run.reason or frames.MISSING
        if reason.startswith(frames.LIMIT):
            context.problems[reason.partition(": ")[2]] += 1
        return self._library.without_unknown(text, partial(context.hole, name, reason))

    def _call(self, name: str, inside: str, frame: Frame, nesting: int, may_be_infobox: bool) -> str:
        library, run = self._library, frame.run
        if "{" in name or library.is_magic(name, name != inside):
            return self._function(inside, frame, nesting)
        if "/" in name and name.lstrip().startswith(("/", "../")) and self._site.fact("has_subpages"):
            name = ":" + absolute_path(run, name.strip())
        template = library.definitions.find(name)
        if template is None:
            if name.lstrip()[:1] == "#":
                function = _label(name.partition(":")[0])
                return run.use_page().hole(function, f"{frames.UNSUPPORTED}: {function}")
            return f"{{{{{self._expand(inside, frame, nesting + 1)}}}}}"
        if template.definition:
            skip = self._skipping.decide(template, inside, run)
        else:
            skip = _SKIP_OF_ROLE.get(template.role) if not template.bodies else None
        if skip and (skip.role is not TemplateRole.FOOTNOTE or run.context.footnotes is None):
            return self._skipped(name, inside, template, skip, frame, nesting)
        may_be_infobox = may_be_infobox and "\n" in inside and is_form(inside)
        if not (template.role or template.bodies or may_be_infobox):
            return run.use_page().hole(template.name, frames.MISSING)
        return self._expanded(inside, template, frame, nesting, may_be_infobox)

    def _skipped(self, name: str, inside: str, template: Template, skip: Skip, frame: Frame, nesting: int) -> str:
        run, text = frame.run, skip.text + self._library.boxes.as_links(skip.categories)
        is_infobox = TemplateRole.INFOBOX in (skip.role, template.fallback_role)
        if skip.role is TemplateRole.FOOTNOTE:
            if skip.is_constant:
                _remember(self._footnotes, name, "")
            return run.use_page().cite("", f"{{{{{inside}}}}}")
        if template.fallback_role is TemplateRole.DISAMBIGUATION:
            text += DISAMBIGUATION
        keeps_values = is_infobox and run.use_page().infoboxes is not None
        if keeps_values or skip.has_effects:
            arguments = self._arguments(inside, frame, nesting)
            if keeps_values:
                _keep_infobox(template, arguments, run)
            if skip.has_effects:
                text += self._skipping.effects(template, arguments, frame)
        elif skip.is_constant and not is_infobox:
            _remember(self._silent, name, text)
        return text

    def _expanded(self, inside: str, template: Template, frame: Frame, nesting: int, may_be_infobox: bool) -> str:
        library, run = self._library, frame.run
        arguments = self._arguments(inside, frame, nesting)
        place = len(run.context.infoboxes or ())
        text = (library.perform if template.role else library.words)(template, arguments, frame)
        role = template.role or template.fallback_role
        if template.role is TemplateRole.FOOTNOTE:
            return run.use_page().cite("", f"{{{{{inside}}}}}")
        is_infobox = role is TemplateRole.INFOBOX
        if text == UNKNOWN and may_be_infobox:
            text, is_infobox = marks.NOTHING, True
        elif template.is_defined:
            cut = self._cut(text, template.name, run)
            text, is_infobox = cut.rest, is_infobox or cut.has_infobox
            if may_be_infobox and (rest := library.boxes.without_floating_box(text)):
                text, is_infobox = rest, True
            if role is TemplateRole.DISAMBIGUATION or ("disambig" in text and marks_disambiguation(text)):
                text += DISAMBIGUATION
        text = self._with_holes(text, template.name, run)
        if is_infobox and template.is_template:
            _keep_infobox(template, arguments, run, place)
        return text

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
        prefix = name.partition(":")[0]
        is_named = self._library.magic.word(prefix.strip()) in ("invoke", "lst", "lstx", "lsth")
        label = _label(name if is_named else prefix)
        return self._with_holes(self._cut(text, label, frame.run).rest, label, frame.run)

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
