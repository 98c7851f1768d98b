"""Settings for templates."""

import re
from typing import ClassVar

from pydantic import field_validator

from wikimill.settings import Section, Strict


class CitationSettings(Strict):
    parameters: dict[str, str]
    styles: dict[str, list[str]]


class TemplateSettings(Section):
    key: ClassVar[str] = "templates"

    cache: bool
    render: dict[str, str]
    fallback: dict[str, str]
    silent: list[str]
    footnotes: list[str]
    infoboxes: list[str]
    references: list[str]
    disambiguation: list[str]
    short_description: list[str]
    silent_modules: list[str]
    infobox_modules: list[str]
    infobox_classes: list[str]
    box_classes: list[str]
    date_format: str
    words: dict[str, dict[str, str]]
    units: dict[str, list[str]]
    citations: CitationSettings

    @field_validator("render", "fallback")
    @classmethod
    def _check_expressions(cls, renderings: dict[str, str]) -> dict[str, str]:
        for names in filter(is_expression, renderings):
            try:
                re.compile(names[1:-1])
            except re.error as error:
                raise ValueError(f"{names} is not a regular expression: {error}") from None
        return renderings

    @field_validator("units")
    @classmethod
    def _check_units(cls, units: dict[str, list[str]]) -> dict[str, list[str]]:
        for code, unit in units.items():
            if len(unit) not in (5, 6) or not re.fullmatch(r"[0-9.]*[1-9][0-9.]*(e-?[0-9]+)?( [0-9.]+)?", unit[1]):
                raise ValueError(f"{code} must be [quantity, size, default output, symbol, name, plural]")
        return units


def is_expression(names: str) -> bool:
    return len(names) > 2 and names[0] == names[-1] == "/"
