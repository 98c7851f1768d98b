"""Claims, the samples that hold them, and samples.json."""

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
    """What a judge is asked of each of a dataset's claims."""
    return built_in()[dataset].question if dataset in built_in() else "Is this claim true of the page?"


def claim_id(dataset: str, page: str, content: object) -> str:
    """Stored verdicts are keyed by this, so it must never change for the same content."""
    return f"id-{hashlib.sha256(orjson.dumps([dataset, page, content])).hexdigest()[:16]}"


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[: length - 1]}…"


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
    grid: list[list[str]] = field(default_factory=list)  # the first rows of a table, or the terms of a statement
    mention: list[int] = field(default_factory=list)  # the start and end of what the claim is about, in the source
    context: list[list[str]] = field(default_factory=list)  # what surrounds the source, as pairs of a label and a text
    entity: str = ""  # the title of an article that the claim names
    entity_link: str = ""
    about: list[list[str]] = field(default_factory=list)  # what is known of that article, as pairs too
    source_kind: str = ""  # wikitext or html, if the source is markup that gave the claim
    source_extent: str = ""  # "section" or "page", if the claim's own markup was not found and all of that is shown


@dataclass
class Sample:
    dataset: str
    domain: str  # of list statements
    population: int | None  # how many it was drawn from
    resources: int | None  # how many pages they came from
    claims: list[Claim]  # in random order, so the first few are a random sample too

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
    sheets: dict[str, str] = field(default_factory=dict)  # each one's checksum as written, to tell when it is edited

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
