"""A wiki's results as its manifest describes them: what the card and the report are both made from."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from wikimill.core.files import check_format, read_json
from wikimill.core.plan import ArticleChoice
from wikimill.core.receipts import MANIFEST
from wikimill.datasets.declaration import Dataset, built_in
from wikimill.datasets.evaluation.scores import read_scores
from wikimill.datasets.stored import FileGroup, StoredDataset
from wikimill.model.site import Site

_SHARD_NUMBER = re.compile(r"(?<!\d)\d{5}(?!\d)")


class Release:
    def __init__(self, folder: Path, datasets: Mapping[str, Dataset] | None = None) -> None:
        declared = datasets or built_in()
        self.folder = folder
        self.manifest: dict[str, Any] = read_json(folder / MANIFEST)
        check_format(self.manifest["format"], folder / MANIFEST)
        self.wiki: str = self.manifest["wiki"]
        self.language: str = self.manifest["language"]
        self.source: dict[str, Any] = self.manifest["source"]
        self.parts = {
            name: StoredDataset(
                declared.get(name, Dataset(name)),
                folder / name,
                seal["figures"],
                seal["settings"],
                self._groups(name, seal["files"]),
            )
            for name, seal in self.manifest["datasets"].items()
            if seal["files"]
        }
        self.scores = read_scores(folder) if "evaluation" in self.parts else []
        self.site = Site.load(folder) if "titles" in self.parts else Site(self.wiki, self.language)

    def _groups(self, dataset: str, files: dict[str, Any]) -> list[FileGroup]:
        groups: dict[str, FileGroup] = {}
        for name, file in files.items():
            pattern = f"{dataset}/{_SHARD_NUMBER.sub('*', name)}"
            group = groups.setdefault(pattern, FileGroup(pattern, [], 0))
            group.paths.append(self.folder / dataset / name)
            group.size += file["size"]
        return list(groups.values())

    @property
    def products(self) -> list[StoredDataset]:
        return [part for part in self.parts.values() if part.declared.role == "product"]

    @property
    def stages(self) -> list[StoredDataset]:
        return [part for part in self.parts.values() if part.declared.role == "stage"]

    @property
    def origin(self) -> str:
        """The dump and its date, in words."""
        source = self.source
        if source["layout"] == "sample":
            dump = "wikimill's bundled sample"
        else:
            dump = f"the dump of {source['date']}" if source["date"] else "a local dump"
        choice = ArticleChoice(**source.get("choice", {}))
        if choice.first_parts:
            dump = f"the first {choice.first_parts:,} files of {dump}"
        if choice.is_subset:
            dump = f"a subset, chosen by {'category' if choice.categories else 'title'}, of {dump}"
        if source["first_pages"]:
            dump = f"the first {source['first_pages']:,} articles of {dump}"
        return f"{dump}, whose newest revision is of {self.site.date[:10]}" if self.site.date else dump
