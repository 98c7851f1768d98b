"""The configs in a card's front matter, through which Hugging Face's `load_dataset(folder, name)` finds the files.

That library reads all configs of a card in the format of the first. So where a release has Parquet tables, `text` is
its Parquet twin, and only a release without any gives the JSON lines themselves.
"""

import re
from typing import Any

from wikimill.datasets.text.dataset import ANNOTATION_COLUMNS, ARTICLE_COLUMNS, TEXT
from wikimill.release.release import Release

_BEST_DEFAULTS = (TEXT.name, "articles", "passages")


def card_configs(release: Release) -> list[dict[str, Any]]:
    """Return the configs, of which the first is the default."""
    configs: dict[str, dict[str, Any]] = {}
    for part in release.products:
        for group in part.ending(".parquet"):
            name = part.declared.twin_of or "_".join(re.findall(r"\w+", group.pattern.removesuffix(".parquet")))
            configs[name] = {"data_files": group.pattern}
    if not configs and (text := release.parts.get(TEXT.name)):
        # JSON lines carry no schema, and guessing one fails when the first lines have no links.
        features = [*_features(ARTICLE_COLUMNS), {"name": "annotations", "list": _features(ANNOTATION_COLUMNS)}]
        configs[TEXT.name] = {"data_files": text.ending(".jsonl", ".jsonl.gz")[0].pattern, "features": features}
    names = dict.fromkeys([*(name for name in _BEST_DEFAULTS if name in configs), *configs])
    return [
        {"config_name": name, **({} if place else {"default": True}), **configs[name]}
        for place, name in enumerate(names)
    ]


def _features(columns: dict[str, str]) -> list[dict[str, str]]:
    return [{"name": name, "dtype": kind} for name, kind in columns.items()]
