"""Settings for finding, downloading and reading dumps."""

import re
from datetime import date
from typing import ClassVar, Literal

from pydantic import Field, PositiveFloat, PositiveInt, field_validator

from wikimill.core.settings import SettingsSection


class DumpSettings(SettingsSection):
    key: ClassVar[str] = "dump"

    date: str
    layout: Literal["any", "exports", "legacy"]
    files: list[str]
    first_parts: PositiveInt | None
    first_pages: PositiveInt | None

    @field_validator("date")
    @classmethod
    def _as_digits(cls, written: str) -> str:
        if written == "latest":
            return written
        if not re.fullmatch(r"\d{4}(-?)\d\d\1\d\d", written):
            raise ValueError(f"'{written}' is neither 'latest' nor a date such as 2026-12-01")
        return date.fromisoformat(written).strftime("%Y%m%d")

    @field_validator("files", mode="before")
    @classmethod
    def _one_or_many(cls, files: object) -> object:
        return [files] if isinstance(files, str) else files

    @property
    def is_trial(self) -> bool:
        return bool(self.first_parts or self.first_pages)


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
