"""What a name in a call stands for: a parser function, a role, a declared rendering or the wiki's own template."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from wikimill import marks
from wikimill.site import TEMPLATE, Site
from wikimill.titles.index import Titles
from wikimill.wikitext.tags import REFERENCES, resolve_tags
from wikimill.wikitext.templates import syntax
from wikimill.wikitext.templates.boxes import Boxes, Role, is_blank, marks_disambiguation
from wikimill.wikitext.templates.compiler import Compiler, bind
from wikimill.wikitext.templates.frames import LOOP, UNKNOWN, Arguments, Evaluator, Frame, LimitError, Part
from wikimill.wikitext.templates.functions.registry import MagicWords
from wikimill.wikitext.templates.names import Names
from wikimill.wikitext.templates.renderers.registry import render
from wikimill.wikitext.templates.settings import TemplateSettings

# Answers {{#invoke:module|...}}. `frame` holds the calling template's arguments, and the first part is the function.
LuaEngine = Callable[[Frame, str, Sequence[Part]], str]

_MAX_NAMES = 100_000
_MAX_DEFINITION_TEXT = 3 << 20  # compiled, it takes some fifty times as much memory
_MAX_BOX_DEPTH = 6
_UNSEEN = re.compile(
    r"\[\[[^\[\]|:]++:[^\[\]]*+\]\]|^\s*+(?:\{\||\|-).*|<[a-z][^<>]*+>|\[(?:https?:)?//[^\s\]]*+", re.M
)
_OPENS_MARKUP = frozenset("*#:; '")


def no_lua(frame: Frame, module: str, parts: Sequence[Part]) -> str:
    return UNKNOWN


@dataclass(slots=True)
class Template:
    name: str  # after redirects
    role: Role | None = None
    # Tried in turn, until one does not depend on Lua.
    bodies: list[Evaluator] = field(default_factory=list)
    is_declared: bool = False
    is_defined: bool = False


class Library:
    def __init__(self, site: Site, settings: TemplateSettings, titles: Titles | None, lua: LuaEngine) -> None:
        self.magic = MagicWords(site, self._invoke)
        self.boxes = Boxes(settings)
        self._site, self._settings, self._titles, self._lua = site, settings, titles, lua
        self._renderings = Names(settings.render.items())
        self._fallbacks = Names(settings.fallback.items())
        self._roles = Names((name, role) for role in Role for name in getattr(settings, role))
        self._compiler = Compiler(self._dispatch, opens_lines=True)
        self._declared_compiler = Compiler(self._dispatch_declared, opens_lines=False)
        self._templates: dict[str, Template | None] = {}
        self._compiled_renderings: dict[str, Evaluator] = {}
        self._definition_text = 0

    def compile(self, wikitext: str) -> Evaluator:
        return self._compiler.compile(syntax.parse(wikitext))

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
            if text != UNKNOWN and UNKNOWN not in _UNSEEN.sub("", resolve_tags(text, self.boxes.hidden_classes)):
                return text.replace(UNKNOWN, "")
        return UNKNOWN

    def perform(self, template: Template, arguments: Arguments, caller: Frame) -> str:
        """Carry out a template's role."""
        role = template.role
        if role is Role.SILENT:
            return marks.NOTHING
        if role is Role.REFERENCES:
            return REFERENCES
        context, frame = caller.run.use_page(), Frame(caller.run, arguments)
        if role is Role.DISAMBIGUATION:
            context.page.kind = "disambiguation"
        elif role is Role.SHORT_DESCRIPTION:
            context.describe((frame.get("1") or "").replace(UNKNOWN, ""))
        elif role is Role.FOOTNOTE and context.footnotes is not None:
            values, named = frame.filled(), caller.run.language.table("footnote_parameters")
            words = (named.get(key, "") + text for key, text in values.items() if key.isdigit() or key in named)
            if footnote := " ".join(words).replace(UNKNOWN, ""):
                context.footnotes.append(footnote)
        elif role is Role.INFOBOX and not caller.template:  # the boxes that a box is built from are not the page's
            place = len(context.infoboxes)  # before those nested in it
            context.infoboxes.insert(place, (template.name, frame.filled()))
            if template.is_declared:
                return self.words(template, arguments, caller)
        return marks.NOTHING

    def _dispatch(self, frame: Frame, name: str, parts: Sequence[Part]) -> str:
        name = name.strip()
        if UNKNOWN in name:
            return UNKNOWN
        magic = self.magic
        if ":" in name:
            prefix, _, rest = name.partition(":")
            if function := magic.function(prefix):
                return function(frame, rest.lstrip(), parts)
            if magic.is_modifier(prefix):
                return self._dispatch(frame, rest, parts)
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

    def _dispatch_declared(self, frame: Frame, name: str, parts: Sequence[Part]) -> str:
        if name.startswith("#render:"):
            return render(frame, name[8:].strip(), parts)
        return self._dispatch(frame, name, parts)

    @cached_property
    def _module_roles(self) -> Names:
        silent = [(name, Role.SILENT) for name in self._settings.silent_modules]
        return Names([*silent, *((name, Role.INFOBOX) for name in self._settings.infobox_modules)])

    def _invoke(self, frame: Frame, module: str, parts: Sequence[Part]) -> str:
        if module.lower() in self._settings.words.get("wrapper_modules", {}):
            wrapped = self._settings.words["wrapper_modules"][module.lower()]
            return Frame(frame.run, bind(frame, parts)).get(wrapped) or ""
        return marks.NOTHING if self._module_roles.find(module.replace("_", " ")) else self._lua(frame, module, parts)

    def _read(self, written: str) -> tuple[list[str], str | None]:
        """A template's name as written and after redirects, and its definition."""
        namespace, title = self._site.split_title(
            written.replace(marks.NOTHING, "").partition("#")[0].strip(), TEMPLATE
        )
        if not title:
            return [], None
        if namespace != TEMPLATE:
            return [f"{self._site.namespace_names.get(namespace, '')}:{title}".replace("_", " ")], None
        key = self._site.full_title(TEMPLATE, title)
        target, definition = self._titles.template(key) if self._titles else (key, None)
        names = [title] if target == key else [title, self._site.split_title(target)[1]]
        return [name.replace("_", " ") for name in names], definition

    def _declared_role(self, names: list[str]) -> Role | None:
        return next((Role(found[0]) for name in names if (found := self._roles.find(name))), None)

    def _load(self, written: str) -> Template | None:
        names, definition = self._read(written)
        if not names:
            return None
        template = Template(names[-1], self._declared_role(names))
        if any(self._renderings.plain(name) is not None for name in names):
            template.is_declared = True
            if not any(self._roles.plain(name) == Role.INFOBOX for name in names):
                template.role = None
        elif template.role:
            return template
        template.bodies += self._declared(self._renderings, names)
        if definition is not None and not template.is_declared:
            self._define(template, definition)
        template.bodies += self._declared(self._fallbacks, names)
        return template

    def _define(self, template: Template, definition: str) -> None:
        template.is_defined = True
        text = syntax.included_text(definition)
        nodes = syntax.parse(text)
        if not template.bodies:
            template.role = self._role_by_look(nodes, _MAX_BOX_DEPTH)
        if not template.role:
            self._definition_text += len(text)
            template.bodies.append(self._compiler.compile(nodes))

    def _role_by_look(self, nodes: syntax.Nodes, depth: int) -> Role | None:
        """The role of a definition that is plainly a box, or that only calls one."""
        plain = "".join(node if isinstance(node, str) else marks.NOTHING for node in nodes)
        if marks_disambiguation(plain):
            return Role.DISAMBIGUATION
        if not is_blank(plain):
            return self.boxes.role_of(plain)
        if not depth or any(isinstance(node, syntax.Parameter) for node in nodes):
            return None
        roles = set()
        for node in nodes:
            if isinstance(node, syntax.Call):
                if not (role := self._role_of_call(node, depth - 1)) and Role.INFOBOX not in roles:
                    return None
                roles.add(role)
        if roles - {Role.SILENT, Role.INFOBOX, Role.DISAMBIGUATION, None}:
            return None
        return next((role for role in (Role.DISAMBIGUATION, Role.INFOBOX, Role.SILENT) if role in roles), None)

    def _role_of_call(self, call: syntax.Call, depth: int) -> Role | None:
        written = self.magic.without_modifiers("".join(node for node in call.name if isinstance(node, str)).strip())
        prefix, colon, rest = written.partition(":")
        if colon and (function := self.magic.function(prefix)):
            found = self._module_roles.find(rest.strip().replace("_", " ")) if function == self._invoke else None
            return Role(found[0]) if found else None
        names, definition = self._read(written) if len(call.name) == 1 else ([], None)
        if any(map(self._renderings.find, names)):
            return None
        if (role := self._declared_role(names)) or definition is None:
            return role
        # Only a definition's first calls can make it a box, which keeps this search narrow.
        nodes = syntax.parse(syntax.included_text(definition))
        return self._role_by_look(nodes, depth if sum(isinstance(n, syntax.Call) for n in nodes) < 4 else 0)

    def _declared(self, renderings: Names, names: list[str]) -> list[Evaluator]:
        found = next(filter(None, map(renderings.find, names)), None)
        if not found:
            return []
        source, wildcard = found
        if source not in self._compiled_renderings:
            self._compiled_renderings[source] = self._declared_compiler.compile(syntax.parse(source))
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
