"""What a dataset says of itself. What it is built from, and how, stands in its rules."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, Literal

from wikimill.core.plan import Plan
from wikimill.datasets.job import Figures

# The values of a wildcard for one wiki, given the wildcards of the job that asks.
WildcardValues = Callable[[Plan, Mapping[str, str]], Sequence[str]]


@dataclass(frozen=True)
class Dataset:
    """One folder of a wiki's results. Callables are module-level functions, and the rest are named `module:name`."""

    name: str
    purpose: str = ""  # a sentence for the card and the report
    headline: str = "files"  # the figure that the summary shows
    format: str = ""  # for the card: what a schema does not say
    # Users open products. Stages are what products are built from. A cache is filled only when a job needs it,
    # may be deleted afterwards, and is no part of the manifest.
    role: Literal["product", "stage", "cache"] = "product"
    # Makes this a folder of working files, built while a dataset that reads it has work and removed once all are whole.
    # Its figures and timings count as those of the dataset named. What only one dataset reads goes in its `_parts/`.
    works_for: str = ""
    # Makes this the Parquet copy of the dataset named, which it stands for among the card's configs. It is built
    # whenever that dataset is asked for together with another product.
    twin_of: str = ""

    wildcards: Mapping[str, WildcardValues] = field(default_factory=dict)  # that its rules use, besides {shard}
    identity: Callable[[Plan], Any] | None = None  # what its bytes depend on, besides settings, code and inputs
    reads: Callable[[Plan], Sequence[Path]] | None = None  # files outside the results
    prepare: str = ""  # function(plan), called before a run that is not dry
    check: str = ""  # function(plan), which raises for input that a job would refuse. It is called before any job

    notes: Callable[[Figures, Path], Iterable[str]] | None = None  # lines for the summary, given its folder
    lacks: Callable[[Figures], Iterable[str]] | None = None  # what the release should say is missing
    preview: str = ""  # function(stored) -> previews; by default the first rows of a file
    preview_columns: Sequence[str] = ()
    preview_file: str = ".parquet"  # how its name ends
    loading: str = ""  # function(stored) -> loadables; by default its Parquet files
    sampler: str = ""  # function(job) -> samples
    question: str = ""  # that a judge is asked of each sampled claim


@cache
def built_in() -> dict[str, Dataset]:
    """The package's own datasets. Each declares itself in `<folder>/dataset.py`."""
    paths = sorted(Path(__file__).parent.glob("*/dataset.py"))
    modules = (import_module(f"{__package__}.{path.parent.name}.dataset") for path in paths)
    return {each.name: each for module in modules for each in vars(module).values() if isinstance(each, Dataset)}
