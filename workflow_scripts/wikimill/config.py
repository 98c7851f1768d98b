"""Load, merge and validate settings: the defaults, the language's file, the user's file, and its section for a wiki."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

import yaml

from wikimill import bundled
from wikimill.errors import WikimillError, describe
from wikimill.settings import Settings, unknown
from wikimill.text.settings import TextSettings

RELEASE_FILE = "wikimill.yaml"
# Imported by name, so that a job's code hash covers only the sections that it reads.
SECTIONS = {
    "dump": "wikimill.dumps.settings:DumpSettings",
    "download": "wikimill.dumps.settings:DownloadSettings",
    "ingest": "wikimill.dumps.settings:IngestSettings",
    "parse": "wikimill.parsing.settings:ParseSettings",
    "templates": "wikimill.wikitext.templates.settings:TemplateSettings",
    "text": "wikimill.text.settings:TextSettings",
    "tables": "wikimill.tables.settings:TableSettings",
    "live": "wikimill.live.settings:LiveSettings",
    "facts": "wikimill.facts.settings:FactSettings",
    "lists": "wikimill.lists.settings:ListSettings",
    "tokens": "wikimill.counts.settings:TokenSettings",
    "counts": "wikimill.counts.settings:CountSettings",
    "linker": "wikimill.linking.settings:LinkerSettings",
    "link": "wikimill.linking.settings:LinkSettings",
    "evaluation": "wikimill.evaluation.settings:EvaluationSettings",
}


class _Loader(yaml.CSafeLoader):
    """Leaves every scalar but null as text for the models to convert, so that `no` can be Norwegian."""

    yaml_implicit_resolvers = {  # noqa: RUF012
        first: [entry for entry in resolvers if entry[0].endswith((":null", ":merge"))]
        for first, resolvers in yaml.CSafeLoader.yaml_implicit_resolvers.items()
    }

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise yaml.MarkedYAMLError(problem=f"'{key.value}' is set twice", problem_mark=key.start_mark)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


def read_yaml(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            values = yaml.load(file, _Loader)
    except OSError as error:
        raise WikimillError(describe(error)) from None
    except yaml.YAMLError as error:
        raise WikimillError(f"{path} is not valid YAML: {' '.join(str(error).split())}") from None
    if values is not None and not isinstance(values, dict):
        raise WikimillError(f"{path} must hold settings as `key: value` lines")
    return values or {}


def merge(base: Mapping[str, Any], override: Mapping[str, Any]) -> dict[str, Any]:
    """Maps merge by key, `key+` adds to a list, and anything else replaces."""
    merged = dict(base)
    for key, value in override.items():
        name = str(key).removesuffix("+")
        if name != key and (isinstance(merged.get(name), list) or isinstance(value, list)):
            known = merged.get(name) or []
            if not isinstance(known, list):
                raise WikimillError(f"'{key}' adds to a list, but '{name}' is not one")
            merged[name] = [*known, *(value if isinstance(value, list) else [value])]
        elif isinstance(value, Mapping):
            merged[key] = merge(merged[key] if isinstance(merged.get(key), Mapping) else {}, value)
        elif value is not None or key not in SECTIONS or not isinstance(merged.get(key), Mapping):
            merged[key] = value
    return merged


@cache
def _bundled(name: str) -> dict[str, Any]:
    path = bundled.CONFIG / name
    return read_yaml(path) if path.is_file() else {}


def names(value: Any) -> list[str]:
    """A list as written in YAML, or as `a,b` on a command line."""
    items = value if isinstance(value, list | tuple) else str(value or "").replace(",", " ").split()
    return list(dict.fromkeys(str(item) for item in items))


def validated(settings: Settings) -> dict[str, Any]:
    """Every section, checked and in one spelling, so that `yes` and `true` are the same setting."""
    checked = {}
    for key in settings.values:
        module, model = SECTIONS[key].split(":")
        checked[key] = settings[getattr(import_module(module), model)].model_dump(mode="json", by_alias=True)
    return checked


@dataclass
class UserConfig:
    """The user's layers of settings, later ones winning."""

    layers: list[Mapping[str, Any]] = field(default_factory=list)
    origin: str = "the settings"

    @classmethod
    def load(cls, path: Path | None = None, overrides: Mapping[str, Any] | None = None) -> "UserConfig":
        """Read `path`, or else wikimill.yaml if the working folder has one."""
        if path is None and Path(RELEASE_FILE).is_file():
            path = Path(RELEASE_FILE)
        config = cls([read_yaml(path) if path else {}, overrides or {}], str(path or "the settings"))
        for layer in config.layers:
            sections = layer.get("per_wiki") or {}
            if not isinstance(sections, Mapping) or not all(isinstance(s or {}, Mapping) for s in sections.values()):
                raise WikimillError(f"{config.origin}: per_wiki must map each wiki's name to its settings")
            if isinstance(layer.get("wikis"), Mapping):
                raise WikimillError(f"{config.origin}: wikis is a list of names; their settings go under per_wiki")
        return config

    @property
    def wikis(self) -> list[str]:
        return next((names(layer["wikis"]) for layer in reversed(self.layers) if layer.get("wikis")), [])

    @property
    def wikis_with_settings(self) -> list[str]:
        return [wiki for layer in self.layers for wiki in layer.get("per_wiki") or {}]

    def settings(self, wiki: str, language: str) -> Settings:
        """Sections are validated as they are read, or all at once by `validated`."""
        values = merge(_bundled("config.yaml"), _bundled(f"languages/{language}.yaml"))
        for layer in self.layers:
            values = merge(values, {key: value for key, value in layer.items() if key not in ("wikis", "per_wiki")})
            values = merge(values, (layer.get("per_wiki") or {}).get(wiki) or {})
        for key in values:
            if key not in SECTIONS:
                raise WikimillError(f"{self.origin}: {unknown('key', key, [*SECTIONS, 'wikis', 'per_wiki'])}")
        if Settings(values, self.origin)[TextSettings].footnotes:
            values = merge(values, {"parse": {"footnotes": True}})
        return Settings(values, self.origin)
