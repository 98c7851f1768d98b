"""Replace each template call in a page by the wikitext that it stands for."""

import re
from fnmatch import translate
from functools import lru_cache

from wikimill import marks
from wikimill.site import TEMPLATE, Site
from wikimill.titles.index import Titles
from wikimill.wikitext.context import PageContext
from wikimill.wikitext.tags import REFERENCES
from wikimill.wikitext.templates.calls import CALL, arguments, split_call
from wikimill.wikitext.templates.settings import TemplateSettings

_PARAMETER = re.compile(r"\{\{\{([^{}|]*)\|?\}\}\}")


class Expander:
    def __init__(self, site: Site, settings: TemplateSettings, titles: Titles | None) -> None:
        self._site = site
        self._renderings = {name.lower(): text for name, text in settings.render.items()}
        roles = ("infoboxes", "references", "disambiguation", "short_description", "silent")
        self._roles = {
            role: re.compile("|".join(map(translate, getattr(settings, role))), re.I)
            for role in roles
            if getattr(settings, role)
        }
        self._identify = lru_cache(maxsize=50_000)(self._name_and_role)

    def expand(self, text: str, context: PageContext) -> str:
        return CALL.sub(lambda call: self._call(call[1], context), text) if "{{" in text else text

    def _name_and_role(self, written: str) -> tuple[str, str]:
        name = self._site.split_title(marks.remove(written).strip(), TEMPLATE)[1].replace("_", " ")
        if name.lower() in self._renderings:
            return name, "render"
        return name, next((role for role, pattern in self._roles.items() if pattern.match(name)), "")

    def _call(self, inside: str, context: PageContext) -> str:
        name, role = self._identify(inside.partition("|")[0])
        if not role:
            return context.builder.note("hole", name) + marks.HOLE
        if role == "references":
            return REFERENCES
        if role == "disambiguation":
            context.page.kind = "disambiguation"
        elif role != "silent":
            values = {key: self.expand(v, context) for key, v in arguments(split_call(inside)[1:]).items() if v}
            if role == "render":
                return _PARAMETER.sub(lambda found: values.get(found[1], ""), self._renderings[name.lower()])
            if role == "infoboxes":
                context.infoboxes.append((name, values))
            else:
                context.page.short_description = marks.remove(values.get("1", "")).strip()
        return marks.NOTHING
