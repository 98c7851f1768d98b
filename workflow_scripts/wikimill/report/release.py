"""A wiki's results as its manifest describes them: what the card and the report are both made from."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from wikimill.evaluation.scores import read_scores
from wikimill.files import check_format, read_json
from wikimill.site import Site
from wikimill.workflow import graph
from wikimill.workflow.receipts import MANIFEST

PURPOSES = {
    "source": "The dump's pages as read, with its redirects and templates.",
    "titles": "An index of every title, with redirects resolved.",
    "pages": "Each article parsed once, as visible text with spans over it.",
    "text": "Each article as plain text, with the offsets of its links.",
    "tables": "Each table of data as CSV, and as Parquet with its exact cells, links and context.",
    "facts": "Each article's kind, DBpedia classes and creators.",
    "lists": "DBpedia statements from lists of works, awards, members and alumni, with the origin of each.",
    "counts": "Link statistics, as DBpedia Spotlight's model builder reads them and as Parquet.",
    "linker": "An entity linker's model, and its evaluation on held-out pages.",
    "links": "The entities that the linker found in the web archives named in the settings.",
    "evaluation": "Random samples of the other datasets, as sheets to judge, and their scores.",
}
# What the others are built from. Few users open these.
STAGES = ("source", "titles", "pages", "facts")
_SHARD_NUMBER = re.compile(r"(?<!\d)\d{5}(?!\d)")


@dataclass
class FileGroup:
    """One file, or the shards of one."""

    pattern: str  # below the wiki's results
    paths: list[Path]
    size: int


@dataclass
class Part:
    """One dataset of a release."""

    folder: Path
    figures: dict[str, float]
    settings: dict[str, Any]
    groups: list[FileGroup]

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def headline(self) -> str:
        return graph.DATASETS[self.name].headline

    @property
    def count(self) -> float:
        return self.figures.get(self.headline, 0)

    @property
    def purpose(self) -> str:
        return PURPOSES.get(self.name, "")

    @property
    def size(self) -> int:
        return sum(group.size for group in self.groups)

    def ending(self, *suffixes: str) -> list[FileGroup]:
        """Without the files that only the workflow reads, whose names begin with an underscore."""
        return [group for group in self.groups if group.pattern.endswith(suffixes) and "/_" not in group.pattern]


class Release:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.manifest: dict[str, Any] = read_json(folder / MANIFEST)
        check_format(self.manifest["format"], folder / MANIFEST)
        self.wiki: str = self.manifest["wiki"]
        self.language: str = self.manifest["language"]
        self.source: dict[str, Any] = self.manifest["source"]
        self.parts = {
            name: Part(folder / name, seal["figures"], seal["settings"], self._groups(name, seal["files"]))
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
    def products(self) -> list[Part]:
        return [part for name, part in self.parts.items() if name not in STAGES]

    @property
    def stages(self) -> list[Part]:
        return [part for name, part in self.parts.items() if name in STAGES]

    @property
    def origin(self) -> str:
        """The dump and its date, in words."""
        source = self.source
        if source["layout"] == "sample":
            dump = "wikimill's bundled sample"
        else:
            dump = f"the dump of {source['date']}" if source["date"] else "a local dump"
        if source["first_pages"]:
            dump = f"the first {source['first_pages']:,} articles of {dump}"
        return f"{dump}, whose newest revision is of {self.site.date[:10]}" if self.site.date else dump
