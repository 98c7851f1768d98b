"""These settings say what an article's Markdown holds. The `text` settings choose the pages and sections."""

from typing import ClassVar

from wikimill.core.settings import SettingsSection


class ArticleSettings(SettingsSection):
    key: ClassVar[str] = "articles"

    tables: bool
    captions: bool
    links: bool
    infobox: bool
    layout_fields: list[str]
