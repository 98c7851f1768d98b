"""These are the settings of the infoboxes dataset."""

from typing import ClassVar

from wikimill.core.settings import SettingsSection
from wikimill.datasets.facts.settings import Phrases


class InfoboxSettings(SettingsSection):
    key: ClassVar[str] = "infoboxes"

    text_fields: Phrases
    date_fields: Phrases
    gregorian_years: bool
