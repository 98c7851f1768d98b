"""Read definitions from the shared store, and tell a template's role from its name or from how it is defined."""

from functools import lru_cache

from wikimill.model import marks
from wikimill.model.site import TEMPLATE, Site
from wikimill.readers.titles import Titles
from wikimill.readers.wikitext.templates import syntax
from wikimill.readers.wikitext.templates.boxes import Boxes, TemplateRole, is_blank, marks_disambiguation
from wikimill.readers.wikitext.templates.frames import LimitError
from wikimill.readers.wikitext.templates.functions.registry import MagicWords
from wikimill.readers.wikitext.templates.names import Names
from wikimill.readers.wikitext.templates.settings import TemplateSettings

_MAX_WRAPPERS = 6  # between a template and the box that it calls
_BOX_ROLES = (TemplateRole.DISAMBIGUATION, TemplateRole.INFOBOX, TemplateRole.SILENT)


class Definitions:
    def __init__(self, site: Site, settings: TemplateSettings, titles: Titles | None, magic: MagicWords) -> None:
        self.boxes = Boxes(settings)
        self.renderings = Names(settings.render.items())
        self.roles = Names((name, role) for role in TemplateRole for name in getattr(settings, role))
        shipped = settings.fallback_roles
        self.fallback_roles = Names((name, role) for role in TemplateRole for name in getattr(shipped, role))
        modules = {
            TemplateRole.SILENT: settings.silent_modules + shipped.silent_modules,
            TemplateRole.INFOBOX: settings.infobox_modules + shipped.infobox_modules,
        }
        self._module_roles = Names((name, role) for role, names in modules.items() for name in names)
        self._site, self._titles, self._magic = site, titles, magic
        self._role_of_name = lru_cache(maxsize=20_000)(self._find_role)

    def read(self, written: str) -> tuple[list[str], str | None]:
        """A template's name as written and after redirects, and its definition. An invalid name gives none."""
        site = self._site
        namespace, title = site.split_title(written.replace(marks.NOTHING, "").partition("#")[0].strip(), TEMPLATE)
        if not title:
            return [], None
        if namespace != TEMPLATE:
            return [f"{site.namespace_names.get(namespace, '')}:{title}".replace("_", " ")], None
        key = site.full_title(TEMPLATE, title)
        target, definition = self._titles.template(key) if self._titles else (key, None)
        names = [title] if target == key else [title, site.split_title(target)[1]]
        return [name.replace("_", " ") for name in names], definition

    def declared_role(self, names: list[str]) -> TemplateRole | None:
        return next((TemplateRole(found[0]) for name in names if (found := self.roles.find(name))), None)

    def fallback_role(self, names: list[str]) -> TemplateRole | None:
        return next((TemplateRole(found[0]) for name in names if (found := self.fallback_roles.find(name))), None)

    def module_role(self, module: str) -> TemplateRole | None:
        found = self._module_roles.find(module.strip().replace("_", " "))
        return TemplateRole(found[0]) if found else None

    def role_by_look(self, nodes: syntax.Nodes, depth: int = _MAX_WRAPPERS) -> TemplateRole | None:
        """The role of a definition that is plainly a box, or that only calls boxes."""
        plain = "".join(node if isinstance(node, str) else marks.NOTHING for node in nodes)
        if marks_disambiguation(plain):
            return TemplateRole.DISAMBIGUATION
        if not is_blank(plain):
            return self.boxes.role_of(plain)
        if not depth or any(isinstance(node, syntax.Parameter) for node in nodes):
            return None
        roles = set()
        for node in nodes:
            if isinstance(node, syntax.Call):
                role = self._role_of_call(node, depth - 1)
                # What follows an infobox in its definition is nearly always its tracking categories.
                if role not in _BOX_ROLES and TemplateRole.INFOBOX not in roles:
                    return None
                roles.add(role)
        return next((role for role in _BOX_ROLES if role in roles), None)

    def _role_of_call(self, call: syntax.Call, depth: int) -> TemplateRole | None:
        written = self._magic.without_modifiers("".join(node for node in call.name if isinstance(node, str)).strip())
        prefix, colon, rest = written.partition(":")
        if colon and self._magic.function(prefix):
            return self.module_role(rest) if self._magic.is_invoke(prefix) else None
        return self._role_of_name(written, depth) if len(call.name) == 1 else None

    def _find_role(self, written: str, depth: int) -> TemplateRole | None:
        names, definition = self.read(written)
        if any(self.renderings.plain(name) is not None for name in names):
            return None
        if (role := self.declared_role(names) or self.fallback_role(names)) or definition is None:
            return role
        try:
            return self.role_by_look(syntax.parse(syntax.included_text(definition)), depth)
        except LimitError:
            return None
