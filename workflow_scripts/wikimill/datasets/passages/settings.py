"""Settings of the passages dataset. What is kept of an article follows the `articles` settings."""

from typing import Annotated, ClassVar

from pydantic import Field

from wikimill.core.settings import SettingsSection

SMALLEST_SIZE = 50


class PassageSettings(SettingsSection):
    key: ClassVar[str] = "passages"

    size: Annotated[int, Field(ge=SMALLEST_SIZE)]
