"""What a dataset says of itself. What it is built from, and how, stands in its rules."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, Literal

from wikimill.core.plan import Plan
from wikimill.datasets.job import Figures

# Such a function returns the values of a wildcard for one wiki, given the wildcards of the job that asks.
WildcardValues = Callable[[Plan, Mapping[str, str]], Sequence[str]]


@dataclass(frozen=True)
class Dataset:
    """One folder of a wiki's results.

    A function is given either as a module-level function or, where its field is a string, as `module:function`.
    """

    name: str
    purpose: str = ""  # This sentence goes in the card and the report.
    headline: str = "files"  # The summary shows this figure.
    format: str = ""  # This tells the card's reader what a schema does not.
    # Users open products. Stages are what products are built from. A cache is filled only when a job needs it,
    # may be deleted afterwards, and is no part of the manifest.
    role: Literal["product", "stage", "cache"] = "product"
    # This makes it a folder of working files, built while a dataset that reads it has work, and removed afterwards.
    # Its figures and timings count as those of the dataset named. What only one dataset reads goes in its `_parts/`.
    works_for: str = ""
    # This makes it the Parquet copy of the dataset named, which it stands for among the card's configs. It is built
    # whenever that dataset is asked for together with another product.
    twin_of: str = ""

    # Its rules use these besides {wiki} and {shard}.
    wildcards: Mapping[str, WildcardValues] = field(default_factory=dict)
    # It returns what the bytes depend on besides settings, code and inputs.
    identity: Callable[[Plan], Any] | None = None
    reads: Callable[[Plan], Sequence[Path]] | None = None  # It returns the files that jobs read outside the results.
    prepare: str = ""  # It is called with the plan before any run that is not dry.
    check: str = ""  # It is called with the plan before any job, and raises for input that a job would refuse.

    notes: Callable[[Figures, Path], Iterable[str]] | None = None  # It returns lines for the summary, given the folder.
    lacks: Callable[[Figures], Iterable[str]] | None = None  # It returns what the release should say is missing.
    preview: str = ""  # It yields previews of a StoredDataset. By default, the first rows of a file are shown.
    preview_columns: Sequence[str] = ()
    preview_file: str = ".parquet"  # The name of the file to preview ends so.
    loading: str = ""  # It returns the loadables of a StoredDataset. By default, those are its Parquet files.
    sampler: str = ""  # It returns the samples to judge, given a job.
    question: str = ""  # A judge is asked this of each sampled claim.


@cache
def built_in() -> dict[str, Dataset]:
    """Return the package's own datasets, each of which is declared in `<folder>/dataset.py`."""
    paths = sorted(Path(__file__).parent.glob("*/dataset.py"))
    modules = (import_module(f"{__package__}.{path.parent.name}.dataset") for path in paths)
    return {each.name: each for module in modules for each in vars(module).values() if isinstance(each, Dataset)}
