"""Settings for templates."""

import re
from typing import ClassVar, Self

from pydantic import field_validator, model_validator

from wikimill.core.settings import SettingsSection, Strict, unknown
from wikimill.readers.furniture import Furniture

RENDERER_NAMES = "age citation convert coordinates country date join language lookup number replace roman".split()  # noqa: SIM905
_RENDERER = re.compile(r"#render:\s*([^|}\s]*)")


class CitationSettings(Strict):
    parameters: dict[str, str]
    styles: dict[str, list[str]]


class RoleLists(Strict):
    silent: list[str]
    footnotes: list[str]
    infoboxes: list[str]
    references: list[str]
    disambiguation: list[str]
    short_description: list[str]
    silent_modules: list[str]
    infobox_modules: list[str]


class TemplateSettings(SettingsSection, RoleLists):
    key: ClassVar[str] = "templates"

    cache: bool
    skip: bool
    render: dict[str, str]
    use_fallbacks: bool
    fallback: dict[str, str]
    fallback_roles: RoleLists
    infobox_classes: list[str]
    box_classes: list[str]
    date_format: str
    words: dict[str, dict[str, str]]
    rewrites: dict[str, dict[str, str]]
    units: dict[str, list[str]]
    citations: CitationSettings

    def furniture(self, hidden_classes: list[str]) -> Furniture:
        return Furniture([*hidden_classes, *self.box_classes], self.infobox_classes)

    @model_validator(mode="after")
    def _check_renderings(self) -> Self:
        for names, source in [*self.render.items(), *self.fallback.items()]:
            if is_expression(names):
                _check_expression(names[1:-1])
            for renderer in _RENDERER.findall(source):
                if renderer not in RENDERER_NAMES:
                    raise ValueError(f"{names}: {unknown('renderer', renderer, RENDERER_NAMES)}")
        for rewrites in self.rewrites.values():
            for expression in rewrites:
                _check_expression(expression)
        return self

    @field_validator("units")
    @classmethod
    def _check_units(cls, units: dict[str, list[str]]) -> dict[str, list[str]]:
        for code, unit in units.items():
            if len(unit) not in (4, 5, 6) or not re.fullmatch(r"[0-9.]*[1-9][0-9.]*(e-?[0-9]+)?( [0-9.]+)?", unit[1]):
                raise ValueError(f"{code} must be [quantity, size, default output, symbol, name, plural]")
        return units


def is_expression(names: str) -> bool:
    return len(names) > 2 and names[0] == names[-1] == "/"


def _check_expression(expression: str) -> None:
    try:
        re.compile(expression, re.S)
    except re.error as error:
        raise ValueError(f"{expression} is not a regular expression: {error}") from None
