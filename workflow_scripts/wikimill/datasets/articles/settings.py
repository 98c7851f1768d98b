"""What an article's Markdown holds. Which pages and sections are kept follows the `text` settings."""

from typing import ClassVar

from wikimill.core.settings import SettingsSection


class ArticleSettings(SettingsSection):
    key: ClassVar[str] = "articles"

    tables: bool
    captions: bool
    links: bool
    infobox: bool
    layout_fields: list[str]
