"""Evaluate one call, at any depth.

A name is first tried as a parser function or a variable. Otherwise `definitions.py` says what it stands for: a role
such as infobox, or some bodies that are tried in turn until one works. `#invoke` goes to the Lua engine, which calls
back here to expand templates.
"""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from wikimill.model import marks
from wikimill.model.builder import PageBuilder
from wikimill.model.page import Page
from wikimill.model.site import MAIN, MESSAGE, TEMPLATE, Site
from wikimill.readers.furniture import Furniture
from wikimill.readers.titles import Titles
from wikimill.readers.wikitext.context import PageContext
from wikimill.readers.wikitext.extensions import strip_extensions
from wikimill.readers.wikitext.lua.engine import Engine
from wikimill.readers.wikitext.styles import StyleSheets
from wikimill.readers.wikitext.tags import REFERENCES
from wikimill.readers.wikitext.templates import frames, sections, syntax
from wikimill.readers.wikitext.templates.appendices import AppendixCitations
from wikimill.readers.wikitext.templates.boxes import Boxes
from wikimill.readers.wikitext.templates.categories import Categories
from wikimill.readers.wikitext.templates.compiler import Compiler
from wikimill.readers.wikitext.templates.definitions import Definitions, Template, TemplateRole
from wikimill.readers.wikitext.templates.frames import (
    UNKNOWN,
    Arguments,
    CallPart,
    Evaluator,
    Frame,
    Function,
    LimitError,
    PageRun,
    Parts,
)
from wikimill.readers.wikitext.templates.functions.registry import MagicWords
from wikimill.readers.wikitext.templates.language import TemplateLanguage
from wikimill.readers.wikitext.templates.plain import visible
from wikimill.readers.wikitext.templates.reach import Reach
from wikimill.readers.wikitext.templates.renderers.registry import PREFIX, direct, render
from wikimill.readers.wikitext.templates.settings import TemplateSettings
from wikimill.readers.wikitext.templates.shown import ShownCompiler
from wikimill.readers.wikitext.templates.skipping import Skipping
from wikimill.readers.wikitext.templates.unknowns import Unknowns, holes_as_unknown

_CITATION_NOTE = re.compile(f"{marks.NOTE}[0-9]+{marks.NOTE_END}")
_MESSAGE_ARGUMENT = re.compile(r"\$([0-9]+)")
_OPENS_MARKUP = frozenset("*#:; '")
_MAX_CACHED_SOURCES = 2_000
_MAX_CACHED_LENGTH = 1_000


def _constant(text: str) -> Evaluator:
    return lambda _: text


class CallEvaluator:
    """Evaluates calls with one wiki's definitions. It is also the `Host` of its Lua engine."""

    def __init__(self, site: Site, settings: TemplateSettings, titles: Titles | None, furniture: Furniture) -> None:
        self._site, self._titles, self._uses_fallbacks = site, titles, settings.use_fallbacks
        self.language = TemplateLanguage(site, settings)
        self.boxes = Boxes(site, furniture)
        self.unknowns = Unknowns(self.boxes)
        self.styles = StyleSheets(site, titles)
        self.categories = Categories(site, titles, self._has_switch)
        own = {word: partial(self._transclude, choose) for word, choose in sections.FUNCTIONS.items()}
        own_shown: dict[str, Function] = {"invoke": partial(self._invoke, is_shown=True)}
        self.magic = MagicWords(site, {**own, "invoke": self._invoke, "int": self._message}, own_shown, self.unknowns)
        self._compiler = Compiler(self.dispatch, self.magic, opens_lines=True)
        self.definitions = Definitions(site, settings, titles, self.styles.mark, self._compile, self._rendering)
        self._appendix_citations = AppendixCitations(site)
        self._lua = Engine(self, site, titles)
        self._reach = Reach(site, self.definitions, self.magic, self.categories.is_kept)
        self.skipping = Skipping(self.boxes, self.categories.is_kept, self._lua.source, settings.skip)
        self.shown = ShownCompiler(self._compiler, self.boxes, self.definitions, self._reach, self.skipping)
        self._rendering_compiler = Compiler(self._dispatch_rendering, self.magic, opens_lines=False)
        self._compiled_renderings: dict[str, Evaluator] = {}
        self._compiled_source = lru_cache(_MAX_CACHED_SOURCES)(self._compile_text)
        self._full_titles = lru_cache(_MAX_CACHED_SOURCES)(self._find_full_title)

    def _compile(self, nodes: syntax.Nodes, is_shown: bool) -> Evaluator:
        return (self.shown if is_shown else self._compiler).compile(nodes)

    def _compile_text(self, wikitext: str) -> Evaluator:
        return self._compiler.compile(syntax.parse(wikitext))

    def is_magic(self, name: str, has_arguments: bool) -> bool:
        prefix, colon, _ = name.strip().partition(":")
        if colon:
            return bool(self.magic.function(prefix)) or self.magic.is_modifier(prefix)
        return not has_arguments and bool(self.magic.variable(prefix))

    def words(self, template: Template, frame: Frame) -> str:
        """Return what the first of a template's bodies that works gives. If none does, UNKNOWN marks the gap."""
        run = frame.run
        if template.is_defined and _is_loop(frame):
            return _loop(template.name)
        earlier_reason, best, failure = run.reason, UNKNOWN, ""
        for body in template.bodies:
            missing, run.reason = run.missing_templates, ""
            text = self.unknowns.unless_phrase(body(frame))
            lacks_template = run.missing_templates > missing and body is not template.bodies[-1]
            if UNKNOWN in text or (lacks_template and self.unknowns.shows(marks.HOLE, text)):
                best = text if best == UNKNOWN else best
                failure = failure or (run.reason or frames.MISSING if body == template.own_body else "")
                continue
            run.reason = earlier_reason
            if failure:
                return _stood_in(text, template.name, failure, run)
            if template.citation and template.citation is not body:
                note = _CITATION_NOTE.match(template.citation(frame))
                return note[0] + text if note else text
            return text
        reason, run.reason = failure or run.reason, earlier_reason
        if template.fallback_role and best == UNKNOWN:
            text = self.perform(template.fallback_role, frame)
            # A box that is empty without Wikidata has not failed.
            return text if reason == frames.WIKIDATA or not failure else _stood_in(text, template.name, failure, run)
        run.unknown(reason)
        return best

    def perform(self, role: TemplateRole | None, frame: Frame) -> str:
        """Carry out a template's role."""
        run = frame.run
        if role is TemplateRole.REFERENCES:
            return REFERENCES
        if role is TemplateRole.DISAMBIGUATION:
            run.use_page().page.kind = "disambiguation"
        elif role is TemplateRole.SHORT_DESCRIPTION:
            run.use_page().describe((frame.get("1") or "").replace(UNKNOWN, ""))
        elif role is TemplateRole.FOOTNOTE and (footnotes := run.use_page().footnotes) is not None:
            values, named = frame.filled(), run.language.table("footnote_parameters")
            words = (named.get(key, "") + text for key, text in values.items() if key.isdigit() or key in named)
            if footnote := " ".join(words).replace(UNKNOWN, ""):
                footnotes.append(footnote)
        return marks.NOTHING

    def dispatch(self, frame: Frame, name: str, parts: Parts, is_shown: bool = False) -> str:
        name = name.strip()
        magic = self.magic
        if ":" in name:
            prefix, _, rest = name.partition(":")
            if function := magic.function(prefix, is_shown):
                if marks.HOLE in rest and magic.word(prefix) in ("if", "ifeq", "ifexpr", "ifexist", "switch"):
                    rest = holes_as_unknown(rest, frame.run)
                if UNKNOWN in rest:
                    return magic.with_unknown_test(prefix, frame, rest, parts)
                return function(frame, rest.lstrip(), parts)
            if frame.template and prefix.lower() in magic.substitutes:
                # It works only when a page is saved, and templates test for that.
                return "{{" + "|".join([name, *(part.text(frame) for part in parts)]) + "}}"
            if magic.is_modifier(prefix):
                return self.dispatch(frame, rest, parts, is_shown)
            if name[0] == "#":
                return frame.run.unknown(f"{frames.UNSUPPORTED}: {prefix[:50]}")
        elif not parts and (variable := magic.variable(name)):
            return variable(frame, "", parts)
        if UNKNOWN in name:
            return UNKNOWN
        if not (template := self.definitions.find(name)):
            return marks.NOTHING
        return self.answer(template, parts.frame(frame, template.name, is_shown))

    def answer(self, template: Template, frame: Frame) -> str:
        if template.citation and frame.run.in_appendix:
            return self._appendix_citations.words(frame, template.citation, partial(self.words, template, frame))
        if template.bodies:
            return self.words(template, frame)
        if template.role:
            return self.perform(template.role, frame)
        frame.run.missing_templates += 1
        return frame.run.use_page().hole(template.name, frames.MISSING)

    def _invoke(self, frame: Frame, module: str, parts: Parts, is_shown: bool = False) -> str:
        run = frame.run
        if self.definitions.users.module_role(module):
            return marks.NOTHING
        earlier_reason, run.reason = run.reason, ""
        own = parts.rest.frame(frame, self._lua.title(module))
        if not own.template:
            text = run.unknown(frames.MISSING)
        elif not parts:
            text = run.unknown(f"{frames.SCRIPT_ERROR}: no function is named")
        elif UNKNOWN in (function := parts[0].text(frame)):
            text = UNKNOWN
        elif is_shown:
            text = self.skipping.lua(own, function, lambda: self._run_lua(own, function))
        else:
            text = self._run_lua(own, function)
        reason, run.reason = run.reason, earlier_reason
        if text == UNKNOWN and (fallback := self._fallback_for_module(module, own)) is not None:
            has_failed = own.template and reason != frames.WIKIDATA
            return _stood_in(fallback, own.template, reason, run) if has_failed else fallback
        if UNKNOWN in text:
            run.unknown(reason)
        return text

    def _run_lua(self, frame: Frame, function: str) -> str:
        run = frame.run
        sources, run.sources = run.sources, set()  # What the calls inside this one use says nothing about it.
        outcome = self._lua.invoke(frame, function)
        sources.add(outcome.sources)
        if outcome.lacks:
            text = self.unknowns.of_lua(frame, outcome, partial(self._lua.invoke, frame, function))
        else:
            text = run.unknown(outcome.failure) if outcome.failure else outcome.text
        run.sources = sources
        return text

    def _fallback_for_module(self, module: str, frame: Frame) -> str | None:
        if not self._uses_fallbacks:
            return None
        if wrapped := self.language.table("wrapper_modules").get(module.strip().lower()):
            return frame.get(wrapped) or ""
        return marks.NOTHING if self.definitions.fallbacks.module_role(module) else None

    def _transclude(self, choose: Callable[..., str], frame: Frame, title: str, parts: Parts) -> str:
        names, text = self.definitions.read(title, MAIN)
        if text is None:
            return frame.run.unknown(frames.MISSING)
        labels = [part.text(frame) for part in parts]
        frame.run.work += len(text)
        chosen = choose(syntax.only_included(text), *labels)
        return self._expand_page(chosen, Frame(frame.run, {}, "#".join([names[-1], *labels]), frame))

    def _message(self, frame: Frame, name: str, parts: Parts) -> str:
        """Answer {{int:}}. A dump holds only the messages that its wiki has changed."""
        names, text = self.definitions.read(name, MESSAGE)
        if text is None:
            return frame.run.unknown(f"{frames.UNSUPPORTED}: int")
        return self._expand_page(_MESSAGE_ARGUMENT.sub(r"{{{\1|}}}", text), parts.frame(frame, names[-1]))

    def _expand_page(self, text: str, frame: Frame) -> str:
        if _is_loop(frame):
            return _loop(frame.template)
        return self._compile_text(syntax.included_text(text, self.styles.mark))(frame)

    def _has_switch(self, title: str, switch: str) -> bool:
        """Tell whether a page holds a switch such as `hiddencat`, itself or through its templates."""
        names, text = self.definitions.read(title, MAIN)
        if not text or not self._reach.may_hold(text, switch):
            return False
        page = Page(namespace=self._site.split_title(title)[0], title=names[-1].lstrip(":"))
        context = PageContext(page, PageBuilder(page), infoboxes=None, places_footnotes=False, wikitext=text)
        try:
            body = self._compile_text(strip_extensions(text, context))
            expanded = body(Frame(PageRun(context, self._site, self._titles, self.language), {}))
        except (LimitError, RecursionError):
            expanded = text
        return any(spelling in expanded for spelling in self._site.magic_words[switch])

    def is_disambiguation(self, title: str) -> bool:
        page_id = self._titles.page_id(title) if self._titles else None
        if page_id is None or not self._titles:
            return False
        return self._titles.marked_disambiguation([page_id])[0] or self._has_switch(title, "disambiguation")

    def expand_template(self, frame: Frame, title: str, arguments: dict[str, str]) -> str:
        template = self.definitions.find(title)
        if template is None:
            return frame.run.unknown(frames.MISSING)
        own: Arguments = dict(arguments)
        inner = Frame(frame.run, own, template.name, frame, is_shown=frame.hands_on)
        frame.last_expansion = text = _counted(frame, lambda: self.answer(template, inner))
        return text

    def preprocess(self, frame: Frame, wikitext: str) -> str:
        if "<" in wikitext:
            has_footnotes = "<ref" in wikitext.lower()
            wikitext = strip_extensions(wikitext, frame.run.use_page() if has_footnotes else frame.run.context)
        if "{{" not in wikitext:
            return wikitext
        frame.run.work += len(wikitext)
        body = (self._compiled_source if len(wikitext) < _MAX_CACHED_LENGTH else self._compile_text)(wikitext)
        return _counted(frame, lambda: body(frame))

    def call_function(self, frame: Frame, name: str, arguments: Sequence[tuple[str | None, str]]) -> str | None:
        prefix, colon, first = name.partition(":")
        if not self.magic.function(prefix.strip()):
            return None
        rest = list(arguments)
        if not colon and (unnamed := [argument for argument in rest if argument[0] is None]):
            rest.remove(unnamed[0])
            first = unnamed[0][1]
        parts = Parts(CallPart(None if key is None else _constant(key), _constant(value)) for key, value in rest)
        return _counted(frame, lambda: self.dispatch(frame, f"{prefix.strip()}:{first}", parts))

    def full_title(self, template: str) -> str:
        return self._full_titles(template)

    def _find_full_title(self, template: str) -> str:
        return self._site.full_title(*self._site.split_title(template.partition("#")[0], TEMPLATE)).replace("_", " ")

    def page_text(self, run: PageRun, title: str) -> str | None:
        return self.definitions.read(title, MAIN)[1]

    def _dispatch_rendering(self, frame: Frame, name: str, parts: Parts, is_shown: bool) -> str:
        if name.startswith(PREFIX):
            return render(frame, name.removeprefix(PREFIX).strip(), parts)
        return self.dispatch(frame, name, parts)

    def _rendering(self, source: str, wildcard: str) -> Evaluator:
        is_markup = source[:1] in ("*", "#", ":", ";")

        def rendering(frame: Frame) -> str:
            if not (body := self._compiled_renderings.get(source)):
                nodes = syntax.parse(source)
                body = self._compiled_renderings[source] = direct(nodes) or self._rendering_compiler.compile(nodes)
            if wildcard:
                frame.arguments["*"] = wildcard
            text = body(frame)
            # Real templates wrap their words in an element, which keeps them from joining the markup around them.
            if not text or (text[0] in _OPENS_MARKUP and not is_markup):
                text = marks.NOTHING + text
            return text + marks.NOTHING if text[-1] == "'" else text

        return rendering


def _stood_in(text: str, name: str, failure: str, run: PageRun) -> str:
    """Add a hole to a fallback's words, since they may not be those of the page."""
    context, reason = run.use_page(), failure + frames.STOOD_IN
    return text + (context.builder.hole(name, reason) if visible(text) else context.hole(name, reason))


def _is_loop(frame: Frame) -> bool:
    outer = frame.parent
    while outer and outer.template != frame.template:
        outer = outer.parent
    return outer is not None


def _loop(name: str) -> str:
    """As in MediaWiki, a loop costs only the call that closes it."""
    return frames.error(f"Template loop: {name}")


def _counted(frame: Frame, evaluate: Callable[[], str]) -> str:
    """Run a call that Lua makes, under the same limits as one in wikitext."""
    run = frame.run
    run.depth += 1
    if run.depth > frames.MAX_DEPTH:
        raise LimitError(frames.TOO_DEEP)
    text = evaluate()
    run.depth -= 1
    run.work += frames.STEP + len(text)
    if run.work > run.allowed_work:
        raise LimitError(frames.TOO_LARGE)
    return text
