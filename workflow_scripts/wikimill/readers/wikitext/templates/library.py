"""What a name in a call stands for: a parser function, a role, a declared rendering or the wiki's own template."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from wikimill.model import marks
from wikimill.model.site import Site
from wikimill.readers.titles import Titles
from wikimill.readers.wikitext.tags import REFERENCES, resolve_tags
from wikimill.readers.wikitext.templates import syntax
from wikimill.readers.wikitext.templates.boxes import TemplateRole
from wikimill.readers.wikitext.templates.compiler import Compiler, bind
from wikimill.readers.wikitext.templates.definitions import Definitions
from wikimill.readers.wikitext.templates.frames import (
    LOOP,
    TOO_DEEP,
    UNKNOWN,
    Arguments,
    CallPart,
    Evaluator,
    Frame,
    LimitError,
)
from wikimill.readers.wikitext.templates.functions.registry import MagicWords
from wikimill.readers.wikitext.templates.names import Names
from wikimill.readers.wikitext.templates.plain import visible
from wikimill.readers.wikitext.templates.renderers.registry import PREFIX, direct, render
from wikimill.readers.wikitext.templates.settings import TemplateSettings

# Answers {{#invoke:module|...}}. `frame` holds the calling template's arguments, and the first part is the function.
LuaEngine = Callable[[Frame, str, Sequence[CallPart]], str]

_MAX_NAMES = 100_000
_MAX_DEFINITION_TEXT = 3 << 20  # compiled, it takes some fifty times as much memory
_UNSEEN = re.compile(r"\[\[[^\[\]|:]++:[^\[\]]*+\]\]|^[ \t]*+(?:\{\||\|-).*|\[(?:https?:)?//[^\s\]]*+", re.M)
_OPENS_MARKUP = frozenset("*#:; '")


def no_lua(frame: Frame, module: str, parts: Sequence[CallPart]) -> str:
    return UNKNOWN


def _too_deep(frame: Frame) -> str:
    raise LimitError(TOO_DEEP)


def _either(frame: Frame, branches: Sequence[CallPart]) -> str:
    """A test that needs Lua does not matter if both branches show the same, as when it only adds a category."""
    yes, no = [*(branch.text(frame) for branch in branches), "", ""][:2]
    return no if UNKNOWN not in yes and visible(_UNSEEN.sub("", yes)) == visible(_UNSEEN.sub("", no)) else UNKNOWN


@dataclass(slots=True)
class Template:
    name: str  # after redirects
    role: TemplateRole | None = None
    # Tried in turn, until one does not depend on Lua.
    bodies: list[Evaluator] = field(default_factory=list)
    is_declared: bool = False
    is_defined: bool = False


class Library:
    def __init__(self, site: Site, settings: TemplateSettings, titles: Titles | None, lua: LuaEngine) -> None:
        self.magic = MagicWords(site, self._invoke)
        self._definitions = Definitions(site, settings, titles, self.magic)
        self.boxes = self._definitions.boxes
        self._lua = lua
        self._fallbacks = Names(settings.fallback.items())
        self._compiler = Compiler(self.dispatch, opens_lines=True)
        self._declared_compiler = Compiler(self._dispatch_declared, opens_lines=False)
        self._templates: dict[str, Template | None] = {}
        self._compiled_renderings: dict[str, Evaluator] = {}
        self._definition_text = 0

    def is_magic(self, name: str, has_arguments: bool) -> bool:
        prefix, colon, _ = name.strip().partition(":")
        if colon:
            return bool(self.magic.function(prefix)) or self.magic.is_modifier(prefix)
        return not has_arguments and bool(self.magic.variable(prefix))

    def find(self, written: str) -> Template | None:
        """None if no page can have this name."""
        if written not in self._templates:
            if len(self._templates) > _MAX_NAMES or self._definition_text > _MAX_DEFINITION_TEXT:
                self._templates.clear()
                self._definition_text = 0
            self._templates[written] = self._load(written)
        return self._templates[written]

    def words(self, template: Template, arguments: Arguments, caller: Frame) -> str:
        """What a template's first usable body gives, or UNKNOWN."""
        if template.is_defined:
            outer: Frame | None = caller
            while outer:
                if outer.template == template.name:
                    raise LimitError(LOOP)
                outer = outer.parent
        frame = Frame(caller.run, arguments, template.name, caller)
        for body in template.bodies:
            text = body(frame)
            if UNKNOWN not in text:
                return text
            if text != UNKNOWN and not self._shows_unknown(text):
                return text.replace(UNKNOWN, "")
        return UNKNOWN

    def _shows_unknown(self, text: str) -> bool:
        """It does no harm in an attribute, an address, a category or a hidden element."""
        text = _UNSEEN.sub("", text)
        return UNKNOWN in text and UNKNOWN in resolve_tags(text, self.boxes.hidden_classes)

    def perform(self, template: Template, arguments: Arguments, caller: Frame) -> str:
        """Carry out a template's role."""
        role = template.role
        if role is TemplateRole.SILENT:
            return marks.NOTHING
        if role is TemplateRole.REFERENCES:
            return REFERENCES
        context, frame = caller.run.use_page(), Frame(caller.run, arguments)
        if role is TemplateRole.DISAMBIGUATION:
            context.page.kind = "disambiguation"
        elif role is TemplateRole.SHORT_DESCRIPTION:
            context.describe((frame.get("1") or "").replace(UNKNOWN, ""))
        elif role is TemplateRole.FOOTNOTE and context.footnotes is not None:
            values, named = frame.filled(), caller.run.language.table("footnote_parameters")
            words = (named.get(key, "") + text for key, text in values.items() if key.isdigit() or key in named)
            if footnote := " ".join(words).replace(UNKNOWN, ""):
                context.footnotes.append(footnote)
        elif role is TemplateRole.INFOBOX:
            # The boxes that a template is built from are not the page's.
            if not caller.template and context.infoboxes is not None:
                place = len(context.infoboxes)  # before those nested in it
                context.infoboxes.insert(place, (template.name, frame.filled()))
            if template.is_declared:
                return self.words(template, arguments, caller)
        return marks.NOTHING

    def dispatch(self, frame: Frame, name: str, parts: Sequence[CallPart]) -> str:
        name = name.strip()
        magic = self.magic
        if UNKNOWN in name:
            first_branch = magic.first_branch(magic.without_modifiers(name).partition(":")[0])
            return UNKNOWN if first_branch is None else _either(frame, parts[first_branch : first_branch + 2])
        if ":" in name:
            prefix, _, rest = name.partition(":")
            if function := magic.function(prefix):
                return function(frame, rest.lstrip(), parts)
            if magic.is_modifier(prefix):
                return self.dispatch(frame, rest, parts)
        elif not parts and (variable := magic.variable(name)):
            return variable(frame, "", parts)
        template = self.find(name)
        if template is None:
            return marks.NOTHING
        if template.role:
            return self.perform(template, bind(frame, parts), frame)
        if not template.bodies:
            return frame.run.use_page().hole(template.name)
        return self.words(template, bind(frame, parts), frame)

    def _dispatch_declared(self, frame: Frame, name: str, parts: Sequence[CallPart]) -> str:
        if name.startswith(PREFIX):
            return render(frame, name.removeprefix(PREFIX).strip(), parts)
        return self.dispatch(frame, name, parts)

    def _invoke(self, frame: Frame, module: str, parts: Sequence[CallPart]) -> str:
        if wrapped := frame.run.language.table("wrapper_modules").get(module.lower()):
            return Frame(frame.run, bind(frame, parts)).get(wrapped) or ""
        return marks.NOTHING if self._definitions.module_role(module) else self._lua(frame, module, parts)

    def _load(self, written: str) -> Template | None:
        names, definition = self._definitions.read(written)
        if not names:
            return None
        template = Template(names[-1], self._definitions.declared_role(names))
        if any(self._definitions.renderings.plain(name) is not None for name in names):
            template.is_declared = True
            if not any(self._definitions.roles.plain(name) == TemplateRole.INFOBOX for name in names):
                template.role = None
        elif template.role:
            return template
        elif role := self._definitions.fallback_role(names):
            is_rendered = any(self._fallbacks.plain(name) is not None for name in names)
            if not is_rendered or any(self._definitions.fallback_roles.plain(name) for name in names):
                template.role = role
                template.is_declared = is_rendered and role is TemplateRole.INFOBOX
                if not template.is_declared:
                    return template
        template.bodies += self._declared(self._definitions.renderings, names)
        if definition is not None and not template.is_declared:
            self._define(template, definition)
        template.bodies += self._declared(self._fallbacks, names)
        return template

    def _define(self, template: Template, definition: str) -> None:
        template.is_defined = True
        text = syntax.included_text(definition)
        try:
            nodes = syntax.parse(text)
        except LimitError:
            template.bodies.append(_too_deep)
            return
        if not template.bodies:
            template.role = self._definitions.role_by_look(nodes)
        if not template.role:
            self._definition_text += len(text)
            template.bodies.append(self._compiler.compile(nodes))

    def _declared(self, renderings: Names, names: list[str]) -> list[Evaluator]:
        found = next(filter(None, map(renderings.find, names)), None)
        if not found:
            return []
        source, wildcard = found
        if source not in self._compiled_renderings:
            nodes = syntax.parse(source)
            self._compiled_renderings[source] = direct(nodes) or self._declared_compiler.compile(nodes)
        body = self._compiled_renderings[source]
        is_markup = source[:1] in ("*", "#", ":", ";")

        def rendering(frame: Frame) -> str:
            if wildcard:
                frame.arguments["*"] = wildcard
            text = body(frame)
            # Real templates wrap their words in an element, which keeps them from joining the markup around them.
            if not text or (text[0] in _OPENS_MARKUP and not is_markup):
                text = marks.NOTHING + text
            return text + marks.NOTHING if text[-1] == "'" else text

        return [rendering]
