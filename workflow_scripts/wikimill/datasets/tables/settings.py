"""These settings say which tables are taken, and what their cells hold."""

from typing import ClassVar

from pydantic import PositiveInt

from wikimill.core.settings import SettingsSection


class TableSettings(SettingsSection):
    key: ClassVar[str] = "tables"

    classes: list[str]
    other_data: bool
    skip_classes: list[str]
    append_links: bool
    append_images: bool
    max_cells: PositiveInt
