"""What one run will do for one wiki. It is settled before the first job, and every job reads the same copy."""

import hashlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel

from wikimill import bundled
from wikimill.core.files import FORMAT_VERSION

Compression = Literal["none", "bz2", "gz", "xz", "zst"]
Content = Literal["xml", "ndjson", "tar"]
WORK_FOLDER, ORIGIN_FILE = ".work", "origin.json"
PLAN_FILE = "plan.json"  # It lies in the work folder, and holds the plan of the last run.


class Format(BaseModel):
    compression: Compression = "bz2"
    content: Content = "xml"
    encoding: str = "utf-8"

    @property
    def can_split(self) -> bool:
        """Whether reading can begin in the middle."""
        return self.content == "xml" and self.compression in ("none", "bz2") and self.encoding.startswith("utf-8")


class DumpPart(Format):
    """One file of a dump."""

    name: str
    size: int
    checksum: str  # Its form is algorithm:digest.
    url: str = ""  # A file to download has this address, relative to the mirror.
    path: str = ""  # A local file has this path, relative to the wiki's results.


class DumpOrigin(BaseModel):
    """Where a wiki's pages come from. It is kept as origin.json, which pins "latest"."""

    format: int = FORMAT_VERSION
    wiki: str
    language: str
    layout: Literal["sample", "files", "exports", "legacy"]
    asked: str = ""  # This is the dump.date setting that found it.
    date: str = ""
    parts: list[DumpPart]
    page_props: DumpPart | None = None
    langlinks: DumpPart | None = None

    @property
    def tables(self) -> dict[str, DumpPart]:
        """The SQL dumps that come with the pages, by the name of their table."""
        return {name: part for name, part in (("page_props", self.page_props), ("langlinks", self.langlinks)) if part}


class DumpPiece(BaseModel):
    """A byte range of one part, read by one job into its shards."""

    part: int
    start: int
    end: int
    shards: list[str]


class ArticleChoice(BaseModel):
    """Which of a dump's articles a trial or a subset holds."""

    first_pages: int | None = None
    first_parts: int | None = None
    titles: list[str] = []  # They are as the user wrote them, and may be URLs.
    categories: list[str] = []
    depth: int = 0  # So many levels of subcategories count.

    @property
    def is_subset(self) -> bool:
        return bool(self.titles or self.categories)


class Plan(BaseModel):
    wiki: str
    folder: Path
    working_folder: Path  # The run was started here, and paths in the settings are relative to it.
    origin: DumpOrigin
    settings: dict[str, Any]
    parts: list[DumpPart]  # These are the origin's parts that are read.
    pieces: dict[str, DumpPiece]
    choice: ArticleChoice | None = None  # It is None if every article is wanted.
    whole_keys: dict[str, str] = {}  # The datasets would have these keys without the choice.
    wanted: list[str] = []  # This run builds these datasets, which are in the order of the graph.
    released: list[str] = []  # A run without --only builds these.
    samplers: dict[str, str] = {}  # This names the sampler of each dataset that is sampled.
    keys: dict[str, str] = {}  # A dataset's key is a digest of everything that its bytes depend on.
    root: str = ""  # The dump is read into this dataset.
    # This is part of the root's seal, if the root stands in for a dump that is gone.
    kept_source: dict[str, Any] | None = None

    @property
    def shards(self) -> list[str]:
        return [shard for piece in self.pieces.values() for shard in piece.shards]

    @property
    def files(self) -> list[DumpPart]:
        return [*self.parts, *self.origin.tables.values()]

    @property
    def downloads(self) -> list[DumpPart]:
        return [part for part in self.files if part.url]

    @property
    def dump(self) -> str:
        return dump_digest(part.checksum for part in self.files)

    @property
    def contact(self) -> str | None:
        return self.settings["download"]["contact"]

    @property
    def connections(self) -> int:
        return self.settings["download"]["connections"]

    def file(self, part: DumpPart) -> Path:
        if self.origin.layout == "sample":
            return bundled.CONFIG / "sample" / part.name
        return self.folder / "download" / part.name if part.url else (self.folder.resolve() / part.path).resolve()

    @property
    def work(self) -> Path:
        return work_folder(self.folder)


def dump_digest(checksums: Iterable[str], first_pages: int | None = None) -> str:
    """Return a name for a dump that does not depend on the code that reads it. Only the migration passes a limit."""
    return hashlib.sha256(repr([*checksums, first_pages]).encode()).hexdigest()[:16]


def work_folder(wiki_folder: Path) -> Path:
    """Return the folder of logs, timings and scratch files, which belong to this machine and not to a release."""
    return wiki_folder.parent / WORK_FOLDER / wiki_folder.name
