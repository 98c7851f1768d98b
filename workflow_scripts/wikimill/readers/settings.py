"""Settings that both readers share."""

from typing import ClassVar

from wikimill.core.settings import SettingsSection
from wikimill.model.builder import Conventions
from wikimill.model.icons import Icons
from wikimill.model.raised import RaisedText
from wikimill.readers.scripts import Variant


class ParseSettings(SettingsSection):
    key: ClassVar[str] = "parse"

    footnotes: bool
    dropped_headings: list[str] = []  # noqa: RUF012 - It follows from the `text` settings, and pydantic copies it.
    variant: Variant | None
    hidden_classes: list[str]
    layout_classes: list[str]
    ordinal_endings: list[str]
    abbreviations: list[str]
    icons: dict[str, list[str]]
    list_titles: list[str]
    disambiguation_titles: list[str]

    def conventions(self) -> Conventions:
        raised_text = RaisedText(self.ordinal_endings, self.abbreviations)
        return Conventions(frozenset(self.layout_classes), raised_text, Icons(self.icons))
