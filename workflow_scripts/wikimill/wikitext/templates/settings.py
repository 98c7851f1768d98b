"""Settings for templates."""

from typing import ClassVar

from wikimill.settings import Section


class TemplateSettings(Section):
    key: ClassVar[str] = "templates"

    render: dict[str, str]
    silent: list[str]
    infoboxes: list[str]
    references: list[str]
    disambiguation: list[str]
    short_description: list[str]
