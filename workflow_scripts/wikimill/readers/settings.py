"""Settings that both readers share."""

from typing import ClassVar

from wikimill.core.settings import SettingsSection


class ParseSettings(SettingsSection):
    key: ClassVar[str] = "parse"

    footnotes: bool
    hidden_classes: list[str]
    layout_classes: list[str]
    list_titles: list[str]
    disambiguation_titles: list[str]
