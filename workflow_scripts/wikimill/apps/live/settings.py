"""These settings say where single pages are fetched from."""

from typing import ClassVar
from urllib.parse import urlsplit

from pydantic import NonNegativeFloat, PositiveFloat, PositiveInt, field_validator

from wikimill.core.settings import SettingsSection


class LiveSettings(SettingsSection):
    key: ClassVar[str] = "live"

    language: str
    api_url: str
    projects: list[str]
    attempts: PositiveInt
    timeout: PositiveFloat
    max_wait: NonNegativeFloat

    @field_validator("api_url")
    @classmethod
    def _is_a_web_address(cls, url: str) -> str:
        filled = url.replace("{language}", "en").replace("{project}", "wikipedia")
        if urlsplit(filled).scheme not in ("http", "https") or "{" in filled:
            raise ValueError("it must begin with http:// or https://, and may hold {language} and {project}")
        return url

    def api_of(self, language: str, project: str) -> str:
        return self.api_url.replace("{language}", language).replace("{project}", project)
