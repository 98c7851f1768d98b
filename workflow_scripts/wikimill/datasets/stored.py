"""A dataset's files in a release, as the card and the report see them."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from wikimill.datasets.declaration import Dataset


@dataclass
class FileGroup:
    """One file, or the shards of one."""

    pattern: str  # It is relative to the wiki's results.
    paths: list[Path]
    size: int


@dataclass
class StoredDataset:
    """One dataset of a release."""

    declared: Dataset
    folder: Path
    figures: dict[str, float]
    settings: dict[str, Any]
    groups: list[FileGroup]

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def headline(self) -> str:
        return self.declared.headline

    @property
    def count(self) -> float:
        files = sum(len(group.paths) for group in self.groups)
        return {"files": files, **self.figures}.get(self.headline, 0)

    @property
    def purpose(self) -> str:
        return self.declared.purpose

    @property
    def size(self) -> int:
        return sum(group.size for group in self.groups)

    def ending(self, *suffixes: str) -> list[FileGroup]:
        """Return the groups with these endings, but not those that only the workflow reads, which begin with `_`."""
        return [group for group in self.groups if group.pattern.endswith(suffixes) and "/_" not in group.pattern]
