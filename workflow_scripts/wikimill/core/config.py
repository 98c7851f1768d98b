"""Load, merge and validate settings: the defaults, the language's file, the user's file, and its section for a wiki."""

import re
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

import yaml

from wikimill import bundled
from wikimill.core.errors import WikimillError, describe
from wikimill.core.settings import SECTIONS, Settings, unknown

RELEASE_FILE = "wikimill.yaml"
_RELEASE_KEYS = ("wikis", "datasets", "custom_rules", "per_wiki")  # All other keys are sections.


class _Loader(yaml.CSafeLoader):
    """A loader that leaves every scalar but null as text for the models to convert, so that `no` can be Norwegian."""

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


def merge(base: Mapping[str, Any], override: Mapping[str, Any], is_top: bool = True) -> dict[str, Any]:
    """Lay `override` over `base`. Maps merge by key, `key+` adds to a list, and anything else replaces.

    An empty section changes nothing.
    """
    merged = dict(base)
    for key, value in override.items():
        name = str(key).removesuffix("+")
        if name != key and (isinstance(merged.get(name), list) or isinstance(value, list)):
            known = merged.get(name) or []
            if not isinstance(known, list):
                raise WikimillError(f"'{key}' adds to a list, but '{name}' is not one")
            merged[name] = [*known, *(value if isinstance(value, list) else [value])]
        elif isinstance(value, Mapping):
            merged[key] = merge(merged[key] if isinstance(merged.get(key), Mapping) else {}, value, False)
        elif value is not None or not is_top or not isinstance(merged.get(key), Mapping):
            merged[key] = value
    return merged


@cache
def _bundled(name: str) -> dict[str, Any]:
    path = bundled.CONFIG / name
    return read_yaml(path) if path.is_file() else {}


@cache
def _fallbacks(name: str) -> dict[str, Any]:
    """Return the settings in config/templates/NAME.yaml, together with the long renderings in NAME.wiki."""
    path = bundled.CONFIG / "templates" / f"{name}.wiki"
    if not path.is_file():
        return _bundled(f"templates/{name}.yaml")
    _, *pieces = re.split(r"^== (.+) ==\n", re.sub(r"\n +", "", path.read_text(encoding="utf-8")), flags=re.M)
    renderings = {key: body.rstrip("\n") for key, body in zip(pieces[::2], pieces[1::2], strict=True)}
    templates = _bundled(f"templates/{name}.yaml")["templates"]
    return {"templates": templates | {"fallback": templates["fallback"] | renderings}}


def names(value: Any) -> list[str]:
    """Return the items of a list that is written in YAML, or as `a,b` on a command line."""
    items = value if isinstance(value, list | tuple) else str(value or "").replace(",", " ").split()
    return list(dict.fromkeys(str(item) for item in items))


def validated(settings: Settings) -> dict[str, Any]:
    """Return every section, checked and in one spelling, so that `yes` and `true` are the same setting."""
    _import_sections()
    keys = [key for key in dict.fromkeys([*settings.values, *SECTIONS]) if key in SECTIONS]
    return {key: settings[SECTIONS[key]].model_dump(mode="json", by_alias=True) for key in keys}


@cache
def _import_sections() -> None:
    """Import every settings.py of the package, since a section registers itself when it is imported."""
    for path in sorted(bundled.PACKAGE.rglob("settings.py")):
        import_module(".".join(path.relative_to(bundled.PACKAGE.parent).with_suffix("").parts))


def refuse_unknown_sections(values: Mapping[str, Any], known: list[str], origin: str) -> None:
    for key in values:
        if key not in known:
            raise WikimillError(f"{origin}: {unknown('key', key, [*known, *_RELEASE_KEYS])}")


def is_true(value: object) -> bool:
    return str(value).lower() in ("true", "yes", "on", "y", "t", "1")


@dataclass
class UserConfig:
    """The user's layers of settings, of which later ones win."""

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

    def listed(self, key: str) -> list[str]:
        """Return the list under `wikis`, `datasets` or `custom_rules`."""
        return next((names(layer[key]) for layer in reversed(self.layers) if layer.get(key)), [])

    @property
    def wikis(self) -> list[str]:
        return self.listed("wikis")

    @property
    def wikis_with_settings(self) -> list[str]:
        return [wiki for layer in self.layers for wiki in layer.get("per_wiki") or {}]

    def settings(self, wiki: str, language: str) -> Settings:
        """Return one wiki's merged settings. A section is validated only when it is read, or by `validated`."""
        values = _bundled("config.yaml")
        files = ("lists/common.yaml", f"lists/{language}.yaml", f"facts/{language}.yaml", f"languages/{language}.yaml")
        for defaults in (_fallbacks("common"), _fallbacks(language), *map(_bundled, files)):
            values = merge(values, defaults)
        for layer in self.layers:
            values = merge(values, {key: value for key, value in layer.items() if key not in _RELEASE_KEYS})
            values = merge(values, (layer.get("per_wiki") or {}).get(wiki) or {})
        if not self.listed("custom_rules"):  # Custom rules may add sections, which only a run knows of.
            refuse_unknown_sections(values, [*_bundled("config.yaml"), *SECTIONS], self.origin)
        if isinstance(values["text"], Mapping) and is_true(values["text"]["footnotes"]):
            values = merge(values, {"parse": {"footnotes": True}})
        return Settings(merge(values, {"parse": {"dropped_headings": _dropped_headings(values["text"])}}), self.origin)


def _dropped_headings(text: Any) -> list[str]:
    """Return the headings under which the text keeps nothing. Prose under Notes can be kept, so that is not one."""
    try:
        roles = [role for role in text["skip_sections"] if role != "notes"]
        named = [name for role in roles for name in text["appendix_headings"].get(role, ())]
        return [name for name in named if name not in text["mixed_headings"]]
    except (TypeError, AttributeError):  # The check of the settings will say what is wrong with them.
        return []


def differences(used: Mapping[str, Any], defaults: Mapping[str, Any]) -> dict[str, Any]:
    return {
        key: differences(value, default) if isinstance(value, dict) and isinstance(default, dict) else value
        for key, value in used.items()
        if value != (default := defaults.get(key))
    }
