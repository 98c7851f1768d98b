"""counts/ holds link statistics for DBpedia Spotlight, and their Parquet twins. _tallies/ is what they are made of."""

from collections.abc import Mapping
from math import ceil
from pathlib import Path

from wikimill.core.plan import Plan
from wikimill.datasets.declaration import Dataset
from wikimill.datasets.job import Figures

_MEMORY_PER_SHARD = 600  # Adding up the counts of a full shard may take this many MB.


def part_names(plan: Plan, _: Mapping[str, str] | None = None) -> list[str]:
    """Return the names of the parts. Their number grows with the wiki, so that their size does not."""
    count = ceil(len(plan.shards) * _MEMORY_PER_SHARD / plan.settings["counts"]["memory_mb"])
    return plan.shards[:count]


def _notes(_figures: Figures, folder: Path) -> list[str]:
    return [f"{folder.name}/ is kept until the linker is built. It is safe to delete."]


TALLIES = Dataset(
    "_tallies",
    "Numbered names, and each shard's counts of them.",
    role="stage",
    works_for="counts",
    wildcards={"part": part_names, "any_part": part_names},
    notes=_notes,
)
COUNTS = Dataset(
    "counts",
    "Link statistics, as DBpedia Spotlight's model builder reads them and as Parquet.",
    headline="pairs",
    format="Spotlight's files are tab-separated UTF-8 with no header: `uriCounts` (URI, count), `pairCounts` (form, "
    "URI, count), `sfAndTotalCounts` (form, annotated, total) and `tokenCounts` (URI, tokens with their counts).",
    preview_file="pairs.parquet",
)
