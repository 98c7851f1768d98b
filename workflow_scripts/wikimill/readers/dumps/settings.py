"""Settings for finding, downloading and reading dumps."""

import re
from datetime import date
from typing import ClassVar, Literal

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt, field_validator

from wikimill.core.settings import SettingsSection

TRIAL_SUFFIX, SUBSET_SUFFIX = "-trial", "-subset"


class DumpSettings(SettingsSection):
    key: ClassVar[str] = "dump"

    date: str
    layout: Literal["any", "exports", "legacy"]
    files: list[str]
    first_parts: PositiveInt | None
    first_pages: PositiveInt | None
    titles: str | None
    categories: list[str]
    depth: NonNegativeInt

    @field_validator("date")
    @classmethod
    def _as_digits(cls, written: str) -> str:
        if written == "latest":
            return written
        if not re.fullmatch(r"\d{4}(-?)\d\d\1\d\d", written):
            raise ValueError(f"'{written}' is neither 'latest' nor a date such as 2026-12-01")
        return date.fromisoformat(written).strftime("%Y%m%d")

    @field_validator("files", "categories", mode="before")
    @classmethod
    def _one_or_many(cls, value: object) -> object:
        return [value] if isinstance(value, str) else value

    @property
    def folder_suffix(self) -> str:
        """The suffix of a trial's or a subset's folder, which keeps it apart from the whole build."""
        if self.titles or self.categories:
            return SUBSET_SUFFIX
        return TRIAL_SUFFIX if self.first_parts or self.first_pages else ""


class DownloadSettings(SettingsSection):
    key: ClassVar[str] = "download"

    legacy_url: str
    exports_url: str
    contact: str | None
    connections: int = Field(ge=1, le=3)
    attempts: PositiveInt
    timeout: PositiveFloat


class IngestSettings(SettingsSection):
    key: ClassVar[str] = "ingest"

    namespaces: list[int | Literal["content"]]
    shard_mb: PositiveFloat | None
