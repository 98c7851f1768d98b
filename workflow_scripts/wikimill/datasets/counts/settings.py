"""Settings of the counts dataset."""

from typing import ClassVar

from pydantic import Field, NonNegativeInt, PositiveInt

from wikimill.core.settings import SettingsSection


class CountSettings(SettingsSection):
    key: ClassVar[str] = "counts"

    propagate: bool
    min_form_length: PositiveInt
    max_form_length: int = Field(ge=1, le=255)
    max_form_words: PositiveInt
    min_pair_count: PositiveInt
    min_token_count: PositiveInt
    held_out_share: float = Field(ge=0, le=0.4)
    held_out_pages: NonNegativeInt
    held_out_characters: NonNegativeInt
    memory_mb: int = Field(ge=200)
