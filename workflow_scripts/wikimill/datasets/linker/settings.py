"""Settings of the linker's model, and of linking with it."""

from typing import ClassVar, Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from wikimill.core.settings import SettingsSection

Scheme = Literal["dbpedia", "wikipedia", "wikidata", "title"]
Method = Literal["full", "prior"]
Mode = Literal["names", "editor"]
Format = Literal["tsv", "jsonl", "nif"]


class LinkerSettings(SettingsSection):
    key: ClassVar[str] = "linker"

    threshold: float = Field(ge=0, le=1)
    short_names: bool
    honorifics: list[str]
    guess_titles: bool | None
    guess_redirects: bool
    interval: PositiveInt | None
    candidates: PositiveInt
    neighbours: NonNegativeInt
    context_words: NonNegativeInt
    min_training_links: PositiveInt


class LinkSettings(SettingsSection):
    key: ClassVar[str] = "link"

    files: list[str]
    ids: Scheme
    format: Format
    mode: Mode
    method: Method
    threshold: float | None = Field(ge=0, le=1)
    named_only: bool
    nil: bool
    guess_titles: bool | None
    candidates: NonNegativeInt
    given_spans: bool
    any_language: bool = False
    max_record_mb: PositiveInt
