"""Define claims and the samples that hold them, and read and write samples.json."""

import hashlib
import re
from dataclasses import dataclass, field
from pathlib import Path

import orjson

from wikimill.core.errors import WikimillError
from wikimill.core.files import FORMAT_VERSION, check_format, read_json, write_json
from wikimill.datasets.declaration import built_in
from wikimill.datasets.evaluation.dataset import EVALUATION, SAMPLES_FILE

# The prefix keeps a spreadsheet from reading an id such as 12e45 as a number.
CLAIM_ID = re.compile(r"id-[0-9a-f]{16}")


def question(dataset: str) -> str:
    """Return the question that a judge is asked about each claim of a dataset."""
    return built_in()[dataset].question if dataset in built_in() else "Is this claim true of the page?"


def claim_id(dataset: str, page: str, content: object) -> str:
    """Return a claim's id. Stored verdicts are keyed by it, so it must never change for the same content."""
    return f"id-{hashlib.sha256(orjson.dumps([dataset, page, content])).hexdigest()[:16]}"


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[: length - 1]}…"


def ending(text: str, length: int) -> str:
    """Return the last characters of a text, after an ellipsis if there are more."""
    return "…" * (len(text) > length) + text[-length:]


@dataclass
class Claim:
    id: str
    page_id: int
    page: str
    revision: int
    section: str
    link: str
    claim: str
    source: str = ""
    # This holds the first rows of a table, or the terms of a statement.
    grid: list[list[str]] = field(default_factory=list)
    # This is the start and end in `source` of the words that the claim is about.
    mention: list[int] = field(default_factory=list)
    # Each entry is a label and a text that surrounds the source.
    context: list[list[str]] = field(default_factory=list)
    entity: str = ""  # This is the title of an article that the claim names.
    entity_link: str = ""
    # Each entry is a label and a text that describes that article.
    about: list[list[str]] = field(default_factory=list)
    source_kind: str = ""  # This is "wikitext" or "html" if the source is the markup that gave the claim.
    # This is "section" or "page" if all of that is shown, because the claim's own markup was not found.
    source_extent: str = ""


@dataclass
class Sample:
    dataset: str
    domain: str  # Only samples of list statements have a domain.
    population: int | None  # The sample was drawn from this many items.
    resources: int | None  # Those items came from this many pages.
    claims: list[Claim]  # They are in random order, so the first few are a random sample too.

    @property
    def name(self) -> str:
        return f"{self.dataset}-{self.domain}" if self.domain else self.dataset

    @property
    def sheet(self) -> str:
        return re.sub(r"[^\w-]", "_", self.name) + ".csv"


@dataclass
class Samples:
    wiki: str
    language: str
    samples: list[Sample]
    # Each sheet's checksum is kept here, to tell when a user has edited it.
    sheets: dict[str, str] = field(default_factory=dict)

    @classmethod
    def load(cls, wiki_folder: Path) -> "Samples":
        if not (path := wiki_folder / EVALUATION.name / SAMPLES_FILE).is_file():
            raise WikimillError(
                f"{wiki_folder} has no samples. Name a wiki's results, such as results/enwiki, "
                "and build them with `wikimill run --only evaluation`."
            )
        return cls.read(path)

    @classmethod
    def read(cls, path: Path) -> "Samples":
        values = read_json(path)
        check_format(values.pop("format"), path)
        samples = [
            Sample(**{**sample, "claims": [Claim(**claim) for claim in sample["claims"]]})
            for sample in values.pop("samples")
        ]
        return cls(samples=samples, **values)

    def write(self, path: Path) -> None:
        write_json(path, {"format": FORMAT_VERSION, **vars(self)})
