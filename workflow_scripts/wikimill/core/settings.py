"""The base of every section of the config. Defaults live in config/config.yaml, not in the models."""

from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any, ClassVar, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from wikimill.core.errors import WikimillError


class Strict(BaseModel):
    """A map of settings in which an unknown key is an error that names the nearest right one."""

    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, values: Any) -> Any:
        if isinstance(values, dict):
            known = [field.alias or name for name, field in cls.model_fields.items()]
            for key in values:
                if key not in known:
                    raise ValueError(unknown("key", str(key), known))
        return values


class SettingsSection(Strict):
    """The settings under one top-level key."""

    key: ClassVar[str]

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        SECTIONS[cls.key] = cls


SECTIONS: dict[str, type[SettingsSection]] = {}  # It holds the sections that have been imported.

S = TypeVar("S", bound=SettingsSection)


class Settings:
    """The merged settings of one wiki. `settings[TextSettings]` gives a validated section."""

    def __init__(self, values: Mapping[str, Any], origin: str = "the settings") -> None:
        self.values = values
        self.origin = origin
        self._sections: dict[str, Any] = {}

    def __getitem__(self, model: type[S]) -> S:
        if model.key not in self._sections:
            try:
                self._sections[model.key] = model.model_validate(self.values.get(model.key) or {})
            except ValidationError as error:
                first = error.errors()[0]
                place = ".".join(map(str, [model.key, *first["loc"]]))
                fault = first["msg"].removeprefix("Value error, ")
                if first["type"] in ("model_type", "dict_type"):
                    fault = f"expected indented `key: value` lines, but found {first['input']!r:.80}"
                raise WikimillError(f"{self.origin}: {place}: {fault}") from None
        return self._sections[model.key]


def unknown(what: str, name: str, known: list[str]) -> str:
    nearest = get_close_matches(name, known, n=1, cutoff=0)
    return f"unknown {what} '{name}'" + (f"; the nearest is '{nearest[0]}'" if nearest else "")
