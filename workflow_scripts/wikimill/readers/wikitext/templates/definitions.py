"""Work out what a template's name stands for, from the user's settings, the wiki and the shipped fallbacks.

The user's rendering or role comes first, then the wiki's definition, then the fallback. The answer is a `Template`.
Compiled templates take much memory, so those that were used longest ago are dropped.
"""

from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property, lru_cache, partial

from wikimill.model import marks
from wikimill.model.site import MAIN, MODULE, TEMPLATE, Site
from wikimill.readers.titles import Titles
from wikimill.readers.wikitext.templates import syntax
from wikimill.readers.wikitext.templates.frames import TOO_DEEP, Evaluator, Frame, LimitError
from wikimill.readers.wikitext.templates.names import Names
from wikimill.readers.wikitext.templates.settings import RoleLists, TemplateSettings

_NAME_SIZE = 30  # In the cache, a name counts as so many characters beside its definition's.
_MAX_DEFINITION_TEXT = 3 << 20  # Compiled text takes some fifty times as much memory.
_CACHED_MODULES = 10_000
_CITATION = "#render:citation"
# It takes a definition, and whether its result goes straight to the page.
CompileNodes = Callable[[syntax.Nodes, bool], Evaluator]


class TemplateRole(StrEnum):
    """What a template is for, if it gives no words. The values are keys of the settings."""

    SILENT = "silent"
    FOOTNOTE = "footnotes"
    INFOBOX = "infoboxes"
    REFERENCES = "references"
    DISAMBIGUATION = "disambiguation"
    SHORT_DESCRIPTION = "short_description"


class Definition:
    """A page's wikitext. It is parsed and compiled when first needed, since a box may never be expanded."""

    def __init__(self, included_text: Callable[[], str], compile_nodes: CompileNodes) -> None:
        self._included_text, self._compile_nodes = included_text, compile_nodes

    @cached_property
    def nodes(self) -> syntax.Nodes | None:
        """Return the parsed wikitext, or None if its braces are nested too deep."""
        try:
            return syntax.parse(self._included_text())
        except LimitError:
            return None

    @cached_property
    def _exact(self) -> Evaluator:
        return _too_deep if self.nodes is None else self._compile_nodes(self.nodes, False)

    @cached_property
    def _shown(self) -> Evaluator:
        return _too_deep if self.nodes is None else self._compile_nodes(self.nodes, True)

    def expand(self, frame: Frame) -> str:
        return self._shown(frame) if frame.is_shown else self._exact(frame)


@dataclass(slots=True)
class Template:
    name: str  # Redirects have been followed.
    role: TemplateRole | None = None  # It is the user's, or the shipped one if the wiki has no definition.
    fallback_role: TemplateRole | None = None  # This takes the place of a definition that fails.
    bodies: list[Evaluator] = field(default_factory=list)  # These are tried in turn, until one works.
    definition: Definition | None = None  # This is the wiki's definition, unless the user's settings come before it.
    size: int = 0  # This is the size of its definition.
    is_defined: bool = False
    is_template: bool = True  # It is false for a page of another namespace.
    citation: Evaluator | None = None  # This notes the fields of a citation that the wiki lays out.
    own_body: Evaluator | None = None  # This one of `bodies` is the wiki's definition.
    may_be_footnote: bool | None = None  # It is None until a page calls the template.


class _Declarations:
    def __init__(self, renderings: dict[str, str], lists: RoleLists | None) -> None:
        self.renderings = Names(renderings.items())
        self.roles = Names((name, role) for role in TemplateRole for name in getattr(lists, role, ()))
        modules = {"silent_modules": TemplateRole.SILENT, "infobox_modules": TemplateRole.INFOBOX}
        self._modules = Names((name, role) for key, role in modules.items() for name in getattr(lists, key, ()))
        self.module_role = lru_cache(_CACHED_MODULES)(self._module_role)

    def find(self, names: list[str]) -> tuple[TemplateRole | None, tuple[str, str] | None]:
        """Return a role, and a rendering with its wildcard. Only an infobox has both."""
        found = next(filter(None, map(self.roles.find, names)), None)
        role = TemplateRole(found[0]) if found else None
        rendering = next(filter(None, map(self.renderings.find, names)), None)
        if not (role and rendering):
            return role, rendering
        if all(self.renderings.plain(name) is None for name in names):
            return role, None
        if not any(map(self.roles.plain, names)):
            return None, rendering
        return role, rendering if role is TemplateRole.INFOBOX else None

    def _module_role(self, module: str) -> TemplateRole | None:
        found = self._modules.find(module.strip().replace("_", " "))
        return TemplateRole(found[0]) if found else None


def _too_deep(frame: Frame) -> str:
    raise LimitError(TOO_DEEP)


def _size(name: str, template: Template | None) -> int:
    return _NAME_SIZE + len(name) + (template.size if template else 0)


class Definitions:
    def __init__(
        self,
        site: Site,
        settings: TemplateSettings,
        titles: Titles | None,
        style_sheet: Callable[[str], str],
        compile_nodes: CompileNodes,
        compile_rendering: Callable[[str, str], Evaluator],
    ) -> None:
        self.users = _Declarations(settings.render, settings)
        shipped = (settings.fallback, settings.fallback_roles) if settings.use_fallbacks else ({}, None)
        self.fallbacks = _Declarations(*shipped)
        self._site, self._titles, self._style_sheet = site, titles, style_sheet
        self._compile_nodes, self._compile_rendering = compile_nodes, compile_rendering
        self._templates: OrderedDict[str, Template | None] = OrderedDict()  # The one that was used last comes last.
        self._definition_text = 0

    def find(self, written: str) -> Template | None:
        """Return what a name stands for, or None if no page can have this name."""
        templates = self._templates
        if written in templates:
            templates.move_to_end(written)
            return templates[written]
        while self._definition_text > _MAX_DEFINITION_TEXT:
            self._definition_text -= _size(*templates.popitem(last=False))
        template = templates[written] = self._load(written)
        self._definition_text += _size(written, template)
        return template

    def read(self, written: str, namespace: int = TEMPLATE) -> tuple[list[str], str | None]:
        """Return a page's name as written, its name after redirects, and its text. An invalid name gives none.

        Names are as a call would write them: a template's has no prefix, and an article's begins with a colon.
        """
        site = self._site
        namespace, title = site.split_title(written.replace(marks.NOTHING, "").partition("#")[0].strip(), namespace)
        if not title:
            return [], None
        key = site.full_title(namespace, title)
        target, text = self._titles.page_text(key) if self._titles else (key, None)
        return [self._call_name(each) for each in dict.fromkeys([key, target])], text and site.with_usual_tags(text)

    def included_text(self, written: str) -> str:
        return syntax.included_text(self.read(written)[1] or "", self._style_sheet)

    def _call_name(self, title: str) -> str:
        namespace, name = self._site.split_title(title)
        return (name if namespace == TEMPLATE else f":{name}" if namespace == MAIN else title).replace("_", " ")

    def is_module(self, title: str) -> bool:
        return self._site.namespace_of(title.partition(":")[0]) == MODULE

    def module_text(self, module: str) -> str | None:
        return self.read(module, MODULE)[1]

    def _load(self, written: str) -> Template | None:
        names, definition = self.read(written)
        if not names:
            return None
        template = Template(names[-1], is_template=self._site.split_title(names[-1], TEMPLATE)[0] == TEMPLATE)
        template.role, rendering = self.users.find(names)
        if rendering:
            template.bodies.append(self._compile_rendering(*rendering))
        if template.role or any(self.users.renderings.plain(name) is not None for name in names):
            return template
        role, fallback = self.fallbacks.find(names) if template.is_template else (None, None)
        if definition is not None:
            own = Definition(partial(syntax.included_text, definition, self._style_sheet), self._compile_nodes)
            template.definition = None if template.bodies else own
            template.size, template.is_defined = len(definition), True
            template.own_body = own.expand
            template.bodies.append(template.own_body)
        if template.bodies:
            template.fallback_role = role
        else:
            template.role = role
        if fallback:
            template.bodies.append(self._compile_rendering(*fallback))
            if template.definition and _CITATION in fallback[0]:
                template.citation = template.bodies[-1]
        return template
