"""Settings of the tokenizer."""

from typing import ClassVar

from wikimill.core.settings import SettingsSection


class TokenSettings(SettingsSection):
    key: ClassVar[str] = "tokens"

    language: str | None
    stem: bool
    stop_words: bool
    function_words: list[str]
    more_stop_words: list[str]
