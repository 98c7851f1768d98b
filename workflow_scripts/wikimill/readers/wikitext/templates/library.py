"""Answer a call: by a parser function, a role, a rendering, the wiki's own template or its Lua."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from wikimill.model import marks
from wikimill.model.site import MAIN, MESSAGE, Site
from wikimill.readers.furniture import Furniture
from wikimill.readers.titles import Titles
from wikimill.readers.wikitext.extensions import strip_extensions
from wikimill.readers.wikitext.lua.engine import Engine
from wikimill.readers.wikitext.tags import REFERENCES, resolve_tags
from wikimill.readers.wikitext.templates import frames, sections, syntax
from wikimill.readers.wikitext.templates.boxes import Boxes
from wikimill.readers.wikitext.templates.compiler import Compiler, bind
from wikimill.readers.wikitext.templates.definitions import Definitions, Template, TemplateRole
from wikimill.readers.wikitext.templates.frames import UNKNOWN, Arguments, CallPart, Evaluator, Frame, LimitError, Run
from wikimill.readers.wikitext.templates.functions import conditions
from wikimill.readers.wikitext.templates.functions.registry import MagicWords
from wikimill.readers.wikitext.templates.host import LuaEngine
from wikimill.readers.wikitext.templates.plain import visible
from wikimill.readers.wikitext.templates.renderers.registry import PREFIX, direct, render
from wikimill.readers.wikitext.templates.settings import TemplateSettings

_UNSEEN = re.compile(r"\[\[[^\[\]|:]++:[^\[\]]*+\]\]|^[ \t]*+(?:\{\||\|-).*|\[(?:https?:)?//[^\s\]]*+", re.M)
_CITATION_NOTE = re.compile(f"{marks.NOTE}[0-9]+{marks.NOTE_END}")
_MESSAGE_ARGUMENT = re.compile(r"\$([0-9]+)")
_OPENS_MARKUP = frozenset("*#:; '")
_MAX_PHRASE = 200  # visible characters. A longer result is worth keeping with a hole in it
_MAX_CACHED_SOURCES = 2_000
_MAX_CACHED_LENGTH = 1_000


def _constant(text: str) -> Evaluator:
    return lambda _: text


class Library:
    """It is the `Host` of its Lua engine."""

    def __init__(self, site: Site, settings: TemplateSettings, titles: Titles | None, furniture: Furniture) -> None:
        own = {word: partial(self._transclude, choose) for word, choose in sections.FUNCTIONS.items()}
        ifeq = partial(conditions.ifeq, self._either)
        self.magic = MagicWords(site, {**own, "ifeq": ifeq, "invoke": self._invoke, "int": self._message})
        self.boxes = Boxes(site, furniture)
        self.compile = Compiler(self.dispatch, opens_lines=True).compile
        self.definitions = Definitions(site, settings, titles, self.compile, self._rendering)
        self._uses_fallbacks = settings.use_fallbacks
        self._lua: LuaEngine = Engine(self, site, titles)
        self._rendering_compiler = Compiler(self._dispatch_rendering, opens_lines=False)
        self._compiled_renderings: dict[str, Evaluator] = {}
        self._compiled_source = lru_cache(_MAX_CACHED_SOURCES)(lambda text: self.compile(syntax.parse(text)))

    def is_magic(self, name: str, has_arguments: bool) -> bool:
        prefix, colon, _ = name.strip().partition(":")
        if colon:
            return bool(self.magic.function(prefix)) or self.magic.is_modifier(prefix)
        return not has_arguments and bool(self.magic.variable(prefix))

    def words(self, template: Template, arguments: Arguments, caller: Frame) -> str:
        """What a template's first body that works gives. Failing that UNKNOWN, or a block with UNKNOWN in it."""
        run = caller.run
        if template.is_defined:
            _refuse_loop(template.name, caller)
        frame = Frame(run, arguments, template.name, caller, caller.runs_lua)
        if not frame.runs_lua:
            return template.bodies[0](frame)
        earlier_reason, best = run.reason, UNKNOWN
        for body in template.bodies:
            missing = run.missing_templates
            text = body(frame)
            if UNKNOWN in text:
                if text == UNKNOWN or self._shows(UNKNOWN, text):
                    best = text if best == UNKNOWN and _is_block(text) else best
                    continue
                text = self.without_unknown(text)
            if run.missing_templates > missing and body is not template.bodies[-1] and self._shows(marks.HOLE, text):
                best = text
                continue
            run.reason = earlier_reason
            if template.citation and template.citation is not body:
                note = _CITATION_NOTE.match(template.citation(frame))
                return note[0] + text if note else text
            return text
        return self._perform(template.fallback_role, frame) if template.fallback_role and best == UNKNOWN else best

    def _shows(self, mark: str, text: str) -> bool:
        """What is not known does no harm in an attribute, an address, a category or furniture."""
        text = _UNSEEN.sub("", self.boxes.cut(text).rest)
        return mark in text and mark in resolve_tags(text, self.boxes.furniture)

    def without_unknown(self, text: str, replacement: Callable[[], str] = str) -> str:
        for link in self.boxes.category_links(text):
            if UNKNOWN in link[2]:
                text = text.replace(link[0], "")
        return re.sub(f"{UNKNOWN}+", lambda _: replacement(), text)

    def perform(self, template: Template, arguments: Arguments, caller: Frame) -> str:
        """Carry out a template's role."""
        if template.bodies:  # an infobox that also gives words
            return self.words(template, arguments, caller)
        return self._perform(template.role, Frame(caller.run, arguments))

    def _perform(self, role: TemplateRole | None, frame: Frame) -> str:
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

    def dispatch(self, frame: Frame, name: str, parts: Sequence[CallPart]) -> str:
        name = name.strip()
        magic = self.magic
        if UNKNOWN in name:
            first_branch = magic.first_branch(magic.without_modifiers(name).partition(":")[0])
            return UNKNOWN if first_branch is None else self._either(frame, parts[first_branch : first_branch + 2])
        if ":" in name:
            prefix, _, rest = name.partition(":")
            if function := magic.function(prefix):
                return function(frame, rest.lstrip(), parts)
            if frame.template and prefix.lower() in magic.substitutes:
                # It works only when a page is saved, and templates test for that.
                return "{{" + "|".join([name, *(part.text(frame) for part in parts)]) + "}}"
            if magic.is_modifier(prefix):
                return self.dispatch(frame, rest, parts)
            if name[0] == "#":
                return frame.run.unknown(f"{frames.UNSUPPORTED}: {prefix[:50]}")
        elif not parts and (variable := magic.variable(name)):
            return variable(frame, "", parts)
        template = self.definitions.find(name)
        return self._template(template, bind(frame, parts), frame) if template else marks.NOTHING

    def _template(self, template: Template, arguments: Arguments, caller: Frame) -> str:
        if template.bodies:
            return self.words(template, arguments, caller)
        if template.role:
            return self._perform(template.role, Frame(caller.run, arguments))
        if not caller.runs_lua:
            return UNKNOWN
        caller.run.missing_templates += 1
        return caller.run.use_page().hole(template.name, frames.MISSING)

    def _either(self, frame: Frame, branches: Sequence[CallPart]) -> str:
        """A test with no answer does not matter if both branches show the same, as when it only adds a category."""
        if not frame.runs_lua:
            return UNKNOWN
        yes, no = [*(branch.text(frame) for branch in branches), "", ""][:2]
        if UNKNOWN in yes or visible(_UNSEEN.sub("", yes)) != visible(_UNSEEN.sub("", no)):
            return UNKNOWN
        return no if yes == no else self.boxes.without_categories(no)

    def _invoke(self, frame: Frame, module: str, parts: Sequence[CallPart]) -> str:
        run = frame.run
        if self.definitions.users.module_role(module):
            return marks.NOTHING
        earlier_reason = run.reason
        text = self._lua(frame, module, parts) if frame.runs_lua else UNKNOWN
        if text != UNKNOWN or not self._uses_fallbacks:
            return text
        if wrapped := run.language.table("wrapper_modules").get(module.strip().lower()):
            run.reason = earlier_reason
            return Frame(run, bind(frame, parts)).get(wrapped) or ""
        if self.definitions.fallbacks.module_role(module):
            run.reason = earlier_reason
            return marks.NOTHING
        return UNKNOWN

    def _transclude(self, choose: Callable[..., str], frame: Frame, title: str, parts: Sequence[CallPart]) -> str:
        names, text = self.definitions.read(title, MAIN)
        if text is None:
            return frame.run.unknown(frames.MISSING)
        labels = [part.text(frame) for part in parts]
        name = "#".join([names[-1], *labels])
        _refuse_loop(name, frame)
        frame.run.work += len(text)
        body = self.compile(syntax.parse(syntax.included_text(choose(syntax.only_included(text), *labels))))
        return body(Frame(frame.run, {}, name, frame, frame.runs_lua))

    def _message(self, frame: Frame, name: str, parts: Sequence[CallPart]) -> str:
        """A dump holds only the messages that its wiki has changed."""
        names, text = self.definitions.read(name, MESSAGE)
        if text is None:
            return frame.run.unknown(f"{frames.UNSUPPORTED}: int")
        _refuse_loop(names[-1], frame)
        body = self.compile(syntax.parse(_MESSAGE_ARGUMENT.sub(r"{{{\1|}}}", syntax.included_text(text))))
        return body(Frame(frame.run, bind(frame, parts), names[-1], frame, frame.runs_lua))

    def expand_template(self, frame: Frame, title: str, arguments: dict[str, str]) -> str:
        template = self.definitions.find(title)
        if template is None:
            return frame.run.unknown(frames.MISSING)
        return _counted(frame, lambda: self._template(template, dict(arguments), frame))

    def preprocess(self, frame: Frame, wikitext: str) -> str:
        if "<" in wikitext:
            has_footnotes = "<ref" in wikitext.lower()
            wikitext = strip_extensions(wikitext, frame.run.use_page() if has_footnotes else frame.run.context)
        if "{{" not in wikitext:
            return wikitext
        frame.run.work += len(wikitext)
        is_short = len(wikitext) < _MAX_CACHED_LENGTH
        body = self._compiled_source(wikitext) if is_short else self.compile(syntax.parse(wikitext))
        return _counted(frame, lambda: body(frame))

    def call_function(self, frame: Frame, name: str, arguments: Sequence[tuple[str | None, str]]) -> str | None:
        prefix, colon, first = name.partition(":")
        if not (function := self.magic.function(prefix.strip())):
            return None
        rest = list(arguments)
        if not colon and (unnamed := [argument for argument in rest if argument[0] is None]):
            rest.remove(unnamed[0])
            first = unnamed[0][1]
        if UNKNOWN in first:
            return UNKNOWN
        parts = [CallPart(None if key is None else _constant(key), _constant(value)) for key, value in rest]
        return _counted(frame, lambda: function(frame, first.strip(), parts))

    def page_text(self, run: Run, title: str) -> str | None:
        return self.definitions.read(title, MAIN)[1]

    def _dispatch_rendering(self, frame: Frame, name: str, parts: Sequence[CallPart]) -> str:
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


def _refuse_loop(name: str, caller: Frame) -> None:
    outer: Frame | None = caller
    while outer:
        if outer.template == name:
            raise LimitError(frames.LOOP)
        outer = outer.parent


def _is_block(text: str) -> bool:
    return "\n" in text.strip() or "<tr" in text or len(visible(text)) > _MAX_PHRASE


def _counted(frame: Frame, evaluate: Callable[[], str]) -> str:
    """A call that Lua makes has the limits of one in wikitext."""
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
