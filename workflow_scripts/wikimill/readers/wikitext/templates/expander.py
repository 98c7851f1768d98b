"""Replace each template call in a page by the wikitext that it stands for, without its furniture.

This module deals with the calls that stand on the page. `library.py` evaluates each one. Furniture is then cut from the
result, an infobox is recorded, and errors and unknown words become holes. The result of a short call that did not read
its page is kept, and used again on other pages.
"""

from functools import partial
from typing import cast

from wikimill.model import marks
from wikimill.model.site import Site
from wikimill.readers.titles import Titles
from wikimill.readers.wikitext.context import PageContext
from wikimill.readers.wikitext.holes import GAP
from wikimill.readers.wikitext.templates import calls, frames
from wikimill.readers.wikitext.templates.appendices import split_at_appendices
from wikimill.readers.wikitext.templates.boxes import DISAMBIGUATION, is_form
from wikimill.readers.wikitext.templates.compiler import BLOCK_STARTS
from wikimill.readers.wikitext.templates.definitions import Template, TemplateRole
from wikimill.readers.wikitext.templates.errors import Errors
from wikimill.readers.wikitext.templates.evidence import Evidence, KnownResult
from wikimill.readers.wikitext.templates.frames import (
    UNKNOWN,
    Arguments,
    CallPart,
    Evaluator,
    Frame,
    LimitError,
    PageRun,
    Parts,
)
from wikimill.readers.wikitext.templates.functions.strings import absolute_path
from wikimill.readers.wikitext.templates.library import CallEvaluator
from wikimill.readers.wikitext.templates.shown import Output
from wikimill.readers.wikitext.templates.skipping import may_reuse

_MAX_PAGE_NESTING = 50
_MANY_ARGUMENTS = 3
_MAX_CACHED_CALLS = 50_000
_MAX_CACHED_LENGTH = 1_000
_MAX_CACHED_DEPTH = 20  # Deeper down a call may hit a limit, which a reused result would hide.


def _label(name: str) -> str:
    return " ".join(marks.remove(name[:100]).split())


def _remember(names: set[str], name: str) -> None:
    if len(names) > _MAX_CACHED_CALLS:
        names.clear()
    names.add(name)


def _keep_infobox(template: Template, frame: Frame, place: int) -> None:
    """Record an infobox, before those that are nested in it."""
    if (infoboxes := frame.run.use_page().infoboxes) is not None:
        values = frame.filled()
        values.pop("*", None)
        infoboxes.insert(place, (template.name, values))


class Expander:
    """Make one for a wiki and use it for many pages, since it keeps compiled templates."""

    def __init__(self, site: Site, titles: Titles | None, library: CallEvaluator, reuses_results: bool) -> None:
        self._site, self._titles, self._library = site, titles, library
        self._errors = Errors(site, titles, library.boxes)
        self._reuses_results = reuses_results
        # These are names, as pages write them, whose role makes all their calls silent or a footnote.
        self._silent: set[str] = set()
        self._footnotes: set[str] = set()

    def start(self, context: PageContext, evidence: Evidence) -> Frame:
        """Return the frame of a page, which holds the limits that all its text shares."""
        return Frame(PageRun(context, self._site, self._titles, self._library.language, evidence), {})

    def expand_page(self, text: str, frame: Frame, dropped_headings: frozenset[str]) -> str:
        """The text leaves out the sections under `dropped_headings`, so their citations need not be exact."""
        expanded = self.expand(text, frame, appendices=list(split_at_appendices(text, dropped_headings))[::-1])
        frame.run.in_appendix = False
        return expanded

    def expand(
        self, text: str, frame: Frame, nesting: int = 0, appendices: list[tuple[int, bool]] | None = None
    ) -> str:
        """Expand the calls in a text. `appendices` are the places at which appendices begin or end, the last first."""
        if "{" not in text:
            return text
        pieces, place = calls.split_page(text), 0
        run, silent = frame.run, self._silent
        results = run.evidence.results[run.context.page.namespace] if nesting + run.depth < _MAX_CACHED_DEPTH else {}
        skipped_footnotes = self._footnotes if run.context.footnotes is None else silent
        lead_end = 0 if nesting else next((at for at in range(0, len(pieces), 2) if "\n==" in pieces[at]), len(pieces))
        most_work = run.allowed_work if nesting else frames.MAX_PAGE_WORK
        for index in range(1, len(pieces), 2):
            inside, before = pieces[index], pieces[index - 1]
            if appendices:
                place += len(before)
                while appendices and appendices[-1][0] < place:
                    run.in_appendix = appendices.pop()[1]
                place += len(inside) + len("{{}}")
            last = before[-1] if before else "\n" if index == 1 and not nesting else ""
            known = results.get(inside) if len(inside) < _MAX_CACHED_LENGTH else None
            if (
                known
                and run.work + known.work <= most_work
                and (not known.relied_on or may_reuse(known.relied_on, known.template, run))
            ):
                run.work += known.work
                result = known.text
            elif (name := inside.partition("|")[0]) in silent or name in skipped_footnotes:
                shown = marks.NOTHING if name in silent else run.call_as_footnote(inside)
                pieces[index] = GAP + shown if last == "(" else shown
                continue
            else:
                if not nesting:
                    run.allowed_work = min(run.work + frames.MAX_CALL_WORK, most_work)
                result = self._limited(name, inside, frame, nesting, index < lead_end and last in "\n")
            if not nesting:
                # It may have given a hidden category, and then its line would not be blank.
                result = result or marks.NOTHING
                if run.in_appendix and "\n==" in result:
                    run.in_appendix = False
                run.output += len(result)
                if run.output > frames.MAX_OUTPUT:
                    run.output -= len(result)
                    result = self._refuse(inside.partition("|")[0], frames.TOO_LARGE, run)
            if last == "(" and result and not result.strip(marks.UNSEEN):
                result = GAP + result
            pieces[index] = "\n" + result if last != "\n" and result.startswith(BLOCK_STARTS) else result
        return "".join(pieces)

    def _limited(self, name: str, inside: str, frame: Frame, nesting: int, may_be_infobox: bool) -> str:
        run = frame.run
        work, depth, page_uses, missing = run.work, run.depth, run.page_uses, run.missing_templates
        outer_reason, run.reason, skips = run.reason, "", len(run.relied_on)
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
        if run.page_uses == page_uses and is_short and self._reuses_results and "\n" not in inside:
            results = run.evidence.results[run.context.page.namespace]
            if len(results) > _MAX_CACHED_CALLS:
                results.clear()
            template = self._library.definitions.find(name) if run.relied_on[skips:] else None
            results[inside] = KnownResult(
                text, run.work - work, template.name if template else "", run.relied_on[skips:]
            )
        return text

    def _refuse(self, name: str, limit: str, run: PageRun) -> str:
        context = run.use_page()
        context.problems[limit] += 1
        return context.hole(_label(name), f"{frames.LIMIT}: {limit}")

    def _with_holes(self, text: str, name: str, run: PageRun) -> str:
        text = self._errors.with_holes(text, lambda reason: run.use_page().hole(name, reason))
        if UNKNOWN not in text:
            return text
        return self._library.unknowns.replaced(text, partial(run.use_page().hole, name, run.reason or frames.MISSING))

    def _call(self, name: str, inside: str, frame: Frame, nesting: int, may_be_infobox: bool) -> str:
        library, run = self._library, frame.run
        if "{" in name or library.is_magic(name, name != inside):
            return self._function(inside, frame, nesting)
        written = name
        if "/" in name and name.lstrip().startswith(("/", "../")) and self._site.fact("has_subpages"):
            name = ":" + absolute_path(run, name.strip())
        template = library.definitions.find(name)
        if template is None:
            if name.lstrip()[:1] == "#":
                function = _label(name.partition(":")[0])
                return run.use_page().hole(function, f"{frames.UNSUPPORTED}: {function}")
            return f"{{{{{self.expand(inside, frame, nesting + 1)}}}}}"
        role = None if template.bodies else template.role
        if role is TemplateRole.SILENT:
            _remember(self._silent, written)
            return marks.NOTHING
        if role is TemplateRole.FOOTNOTE and run.context.footnotes is None:
            _remember(self._footnotes, written)
            return run.call_as_footnote(inside)
        may_be_infobox = may_be_infobox and "\n" in inside and is_form(inside)
        if not (template.role or template.bodies or may_be_infobox):
            return run.use_page().hole(template.name, frames.MISSING)
        own = Frame(run, self._arguments(inside, frame, nesting), template.name, frame, is_shown=True)
        if run.context.footnotes is None and self._may_be_footnote(template):
            expanded = partial(self._expanded, inside, template, own, may_be_infobox)
            return library.skipping.footnote(own, inside, expanded)
        return self._expanded(inside, template, own, may_be_infobox)

    def _may_be_footnote(self, template: Template) -> bool:
        if template.may_be_footnote is None:
            nodes = template.definition.nodes if template.definition and not template.citation else None
            output = Output.WORDS if nodes is None else self._library.shown.output_of(nodes)
            template.may_be_footnote = bool(output) and Output.WORDS not in output
        return template.may_be_footnote

    def _expanded(self, inside: str, template: Template, frame: Frame, may_be_infobox: bool) -> str:
        library, boxes, run = self._library, self._library.boxes, frame.run
        place = len(run.context.infoboxes or ())
        is_form_of_calls = template.is_defined and len(frame.arguments) >= _MANY_ARGUMENTS and "{{" in inside
        if is_form_of_calls and run.context.infoboxes is not None:
            frame.filled()  # Boxes within a box must come in the order of the page, whether or not it is skipped.
        text = library.answer(template, frame) if template.bodies or template.role else UNKNOWN
        role = template.role or template.fallback_role
        if template.role is TemplateRole.FOOTNOTE:
            return run.call_as_footnote(inside)
        is_infobox = role is TemplateRole.INFOBOX
        if text == UNKNOWN and may_be_infobox:
            is_infobox, reason = True, (run.reason or frames.MISSING) + frames.STOOD_IN
            text = run.use_page().hole(template.name, reason) if template.is_defined else marks.NOTHING
        elif template.is_defined:
            cut = boxes.cut(text)
            text, is_infobox = cut.rest, is_infobox or cut.has_infobox
            if may_be_infobox and (rest := boxes.without_floating_box(text)):
                text, is_infobox = rest, True
            if role is TemplateRole.DISAMBIGUATION or ("disambig" in text and boxes.marks_disambiguation(text)):
                text += DISAMBIGUATION
            if (cut.has_box or cut.has_mark) and not is_infobox and ("{{" in inside or "[[" in inside):
                # The furniture may have been skipped, but the page's own words in it still count.
                text += boxes.as_links(boxes.categories(" ".join(frame.filled().values())))
        text = self._with_holes(text, template.name, run)
        if is_infobox and template.is_template:
            _keep_infobox(template, frame, place)
        return text

    def _function(self, inside: str, frame: Frame, nesting: int) -> str:
        """Expand a parser function, a variable, a parameter, or a call whose name is itself made by one."""

        def lazy(text: str) -> Evaluator:
            return lambda _: self.expand(text, frame, nesting + 1) if "{{" in text else text

        if inside[0] == "{":
            name, *defaults = calls.split_call(inside[1:-1])
            return lazy(defaults[0])(frame) if defaults else f"{{{{{{{lazy(name)(frame)}}}}}}}"
        name, *written = calls.split_call(inside)
        parts = Parts(
            CallPart(None if key is None else lazy(key), lazy(value)) for key, value in map(calls.split_part, written)
        )
        text = self._library.unknowns.unless_phrase(self._library.dispatch(frame, lazy(name)(frame), parts))
        prefix = name.partition(":")[0]
        is_named = self._library.magic.word(prefix.strip()) in ("invoke", "lst", "lstx", "lsth")
        return self._with_holes(self._library.boxes.cut(text).rest, _label(name if is_named else prefix), frame.run)

    def _arguments(self, inside: str, frame: Frame, nesting: int) -> Arguments:
        written = calls.arguments(inside) if "|" in inside else {}
        if "{{" not in inside:
            return cast(Arguments, written)
        return {
            self.expand(key, frame, nesting + 1) if "{{" in key else key: (
                partial(self.expand, value, nesting=nesting + 1) if "{{" in value else value
            )
            for key, value in written.items()
        }
