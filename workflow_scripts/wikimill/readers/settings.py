"""Settings that both readers share."""

from typing import ClassVar

from wikimill.core.settings import SettingsSection
from wikimill.readers.scripts import Variant


class ParseSettings(SettingsSection):
    key: ClassVar[str] = "parse"

    footnotes: bool
    variant: Variant | None
    hidden_classes: list[str]
    layout_classes: list[str]
    list_titles: list[str]
    disambiguation_titles: list[str]
