"""These are the settings of the passages dataset. The `articles` settings choose what is kept of an article."""

from pathlib import Path
from typing import Annotated, ClassVar, Self

from pydantic import Field, NonNegativeInt, model_validator

from wikimill.core.settings import SettingsSection

SMALLEST_SIZE = 50


class PassageSettings(SettingsSection):
    key: ClassVar[str] = "passages"

    size: Annotated[int, Field(ge=SMALLEST_SIZE)]
    tokenizer: str | None
    overlap: NonNegativeInt
    infobox: bool
    source_lists: bool
    source_headings: list[str]
    mixed_source_headings: list[str]

    @model_validator(mode="after")
    def _check_overlap(self) -> Self:
        if 2 * self.overlap > self.size:
            raise ValueError("overlap must be at most half of size")
        return self

    def tokenizer_file(self, working_folder: Path) -> Path | None:
        """Return the tokenizer's file, if the setting names that or a model's folder, and not a model on the hub."""
        path = working_folder / Path(self.tokenizer or "").expanduser()
        if not self.tokenizer or not (path.exists() or path.suffix == ".json"):
            return None
        return path / "tokenizer.json" if path.is_dir() else path
