"""How a dataset declares its steps, and what a step's function is given."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from wikimill.plan import Plan
from wikimill.settings import S
from wikimill.site import Site

# What a step counts. Figures of one name add up over a dataset's jobs, and become its metrics.
# Names that begin with "skipped: ", "failed: " or "limit: " go on with a reason, and appear in the summary.
Figures = Mapping[str, float]


def once(_: Plan) -> list[str]:
    return ["all"]


def per_shard(plan: Plan) -> list[str]:
    return plan.shards


@dataclass(frozen=True)
class Step:
    """One rule. It runs `function(job) -> Figures` once for each unit."""

    name: str
    function: str  # "module:name", imported only by the jobs that run it
    # Datasets, which must be whole, or steps. Of a step with the same units, only the same unit is waited for.
    needs: tuple[str, ...] = ()
    units: Callable[[Plan], list[str]] = once


@dataclass(frozen=True)
class Dataset:
    """One folder of a wiki's results."""

    name: str
    steps: tuple[Step, ...]
    headline: str  # the figure that the summary shows
    settings: tuple[str, ...] = ()  # the sections that its steps may read
    describes: tuple[str, ...] = ()  # datasets that it reads if they are built, each in a unit of that name
    reads: Callable[[Plan], Sequence[Path]] = lambda _: ()  # files outside the results


@dataclass
class Job:
    plan: Plan
    dataset: Dataset
    unit: str
    threads: int = 1
    outputs: list[Path] = field(default_factory=list)

    @property
    def folder(self) -> Path:
        """The wiki's results."""
        return self.plan.folder

    @cached_property
    def site(self) -> Site:
        return Site.load(self.folder)

    def settings(self, model: type[S]) -> S:
        if model.key not in self.dataset.settings:
            raise LookupError(f"{self.dataset.name} must declare '{model.key}', or changing it would rebuild nothing")
        return model.model_validate(self.plan.settings[model.key])

    def output(self, name: str) -> Path:
        """A file that this job writes, in its dataset's folder. If it is ever lost, the job runs again."""
        self.outputs.append(self.folder / self.dataset.name / name)
        self.outputs[-1].parent.mkdir(parents=True, exist_ok=True)
        return self.outputs[-1]

    def shard(self, dataset: str) -> Path:
        """This unit's Parquet file in another dataset."""
        return self.folder / dataset / f"{self.unit}.parquet"
