"""The graph that the rules define, as plain data that needs no Snakemake.

A step is a rule that writes into a dataset, and a task is one job of a step. Paths are relative to a wiki's results, so
the first part of a path names its dataset. The graph is the same for every wiki. A wiki's plan gives the values of the
wildcards, and so turns steps into tasks.
"""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from pathlib import Path

from wikimill.core.errors import WikimillError
from wikimill.core.plan import Plan
from wikimill.datasets.declaration import Dataset
from wikimill.workflow.inputs import FileSpec, InputFunction, specs_of

SAMPLED = "{sampled}"  # It stands for each dataset that has a sampler and is built.
_WILDCARD = re.compile(r"\{(\w+)\}")


def dataset_of(path: str) -> str:
    return path.partition("/")[0]


@dataclass(frozen=True)
class Step:
    """A rule that writes into a dataset."""

    name: str
    reads: tuple[FileSpec | InputFunction, ...]
    writes: tuple[FileSpec, ...]
    settings: tuple[str, ...]
    function: str  # This is `module:function`, or "" if the rule has a shell command or code of its own.
    recipe: str = ""  # This holds that command or code, and the rule's other params.
    computed: tuple[Callable[[Mapping[str, str]], str], ...] = ()  # Each describes one param for a job's wildcards.

    @cached_property
    def inputs(self) -> tuple[str, ...]:
        """The patterns that it reads in a wiki's results. An input function counts as reading whole datasets."""
        patterns = (spec.pattern for spec in self.reads if isinstance(spec, FileSpec) and not spec.is_outside)
        return (*patterns, *(name for item in self.reads if isinstance(item, InputFunction) for name in item.datasets))

    @property
    def has_fixed_inputs(self) -> bool:
        """Whether all its inputs are patterns in the results, which the keys of other datasets account for."""
        return all(isinstance(item, FileSpec) and not item.is_outside for item in self.reads)

    @cached_property
    def outputs(self) -> tuple[str, ...]:
        return tuple(spec.pattern for spec in self.writes)

    @cached_property
    def dataset(self) -> str:
        return dataset_of(self.outputs[0])


@dataclass
class Task:
    """One job of a step."""

    step: Step
    wildcards: dict[str, str]

    @property
    def unit(self) -> str:
        return next(iter(self.wildcards.values()), "all")

    @property
    def name(self) -> str:
        return f"{self.step.name}-{'.'.join(self.wildcards.values()).replace('/', '.') or 'all'}"

    @cached_property
    def outputs(self) -> list[str]:
        return [output.format_map(self.wildcards) for output in self.step.outputs]

    def reads(self, plan: Plan) -> list[FileSpec]:
        """Return its rule's inputs, with each input function replaced by the files that it gives."""
        return [spec for item in self.step.reads for spec in specs_of(item, plan, self.wildcards)]

    @cached_property
    def files(self) -> list[str]:
        """Its outputs relative to the dataset's folder, as receipts name them."""
        return [output.partition("/")[2] for output in self.outputs]


@dataclass
class Graph:
    datasets: dict[str, Dataset]  # Each comes after those that it reads.
    steps: dict[str, Step]
    module_folders: list[str] = field(default_factory=list)  # The functions of custom rules lie in these.

    def __post_init__(self) -> None:
        ordered: dict[str, Dataset] = {}

        def visit(name: str, readers: tuple[str, ...]) -> None:
            if name in readers:
                raise WikimillError(f"The rules make a cycle of datasets: {' reads '.join([*readers, name])}.")
            if name not in self.datasets:
                raise WikimillError(f"A rule of {readers[-1]}/ reads {name}/, which is no dataset.")
            if name not in ordered:
                for other in sorted(self.inputs_of(name, self.sampled)):
                    visit(other, (*readers, name))
                ordered[name] = self.datasets[name]

        for name in self.datasets:
            visit(name, ())
        self.datasets = ordered

    @property
    def sampled(self) -> list[str]:
        return [name for name, dataset in self.datasets.items() if dataset.sampler]

    @cached_property
    def root(self) -> str:
        """The dataset that the dump is read into."""
        return next(name for name in self.datasets if not self.is_cache(name))

    @cached_property
    def fetched(self) -> set[str]:
        """The datasets that hold the dump's files."""
        return self.inputs_of(self.root, ())

    def is_staged(self, dataset: str) -> bool:
        """Return whether a dataset's jobs leave the old release alone, so that it is opened only after them."""
        return dataset == self.root or dataset in self.fetched

    def is_cache(self, dataset: str) -> bool:
        return self.datasets[dataset].role == "cache"

    def is_released(self, dataset: str) -> bool:
        return not self.is_cache(dataset) and not self.datasets[dataset].works_for

    def readers_of(self, dataset: str, among: Iterable[str]) -> list[str]:
        return [name for name in among if dataset in self.inputs_of(name, ())]

    def steps_of(self, dataset: str) -> list[Step]:
        return [step for step in self.steps.values() if step.dataset == dataset]

    def samples_others(self, dataset: str) -> bool:
        return any(SAMPLED in step.inputs for step in self.steps_of(dataset))

    def sections_of(self, dataset: str) -> list[str]:
        return list(dict.fromkeys(section for step in self.steps_of(dataset) for section in step.settings))

    def inputs_of(self, dataset: str, sampled: Iterable[str]) -> set[str]:
        """Return the datasets that a dataset reads."""
        read = {dataset_of(path) for step in self.steps_of(dataset) for path in step.inputs}
        return (read | set(sampled if SAMPLED in read else ())) - {dataset, SAMPLED}

    def with_inputs(self, names: Iterable[str], sampled: Collection[str]) -> list[str]:
        """Return these datasets and all that they are built from, in the order of the graph."""
        found = set(names)
        for name in reversed(self.datasets):
            if name in found:
                found |= self.inputs_of(name, sampled)
        return [name for name in self.datasets if name in found]

    def built_from(self, name: str) -> list[str]:
        """Return every dataset that can depend on this one."""
        return [other for other, inputs in self._all_inputs.items() if other != name and name in inputs]

    @cached_property
    def _all_inputs(self) -> dict[str, list[str]]:
        return {name: self.with_inputs([name], self.sampled) for name in self.datasets}

    def steps_from(self, names: Iterable[str]) -> set[str]:
        """Return these steps, and every step that reads their files, however indirectly."""
        found, pending = set(), [name for name in names if name in self.steps]
        while pending:
            if (name := pending.pop()) not in found:
                found.add(name)
                dataset = self.steps[name].dataset
                paths = {*self.steps[name].outputs, dataset, *([SAMPLED] if dataset in self.sampled else [])}
                pending += [
                    step.name
                    for step in self.steps.values()
                    if any(path in paths or step.dataset != dataset == dataset_of(path) for path in step.inputs)
                ]
        return found

    def _bindings(self, plan: Plan, pattern: str, bound: Mapping[str, str]) -> list[dict[str, str]]:
        """Return every choice of values for the wildcards of a pattern that are not bound yet."""
        common = {"shard": lambda *_: plan.shards, "sampled": lambda *_: list(plan.samplers)}
        known = common | {name: values for each in self.datasets.values() for name, values in each.wildcards.items()}
        free = [name for name in dict.fromkeys(_WILDCARD.findall(pattern)) if name not in bound]
        if unknown := set(free) - set(known):
            raise WikimillError(f"{pattern}: no dataset gives the values of the wildcard {{{unknown.pop()}}}.")
        choices = product(*(known[name](plan, bound) for name in free))
        return [dict(zip(free, values, strict=True)) for values in choices]

    def expand(self, plan: Plan, pattern: str, bound: Mapping[str, str]) -> list[str]:
        return [pattern.format_map({**bound, **free}) for free in self._bindings(plan, pattern, bound)]

    def files(self, plan: Plan, spec: FileSpec, wildcards: Mapping[str, str]) -> list[Path]:
        """Return the files that one input of a rule stands for in the job that has these wildcards."""
        if spec.is_outside:
            return [plan.working_folder / spec.pattern.format_map({"wiki": plan.wiki, **wildcards})]
        return [plan.folder / path for path in self.expand(plan, spec.pattern, wildcards)]

    def tasks(self, plan: Plan, dataset: str) -> list[Task]:
        steps = self.steps_of(dataset)
        return [Task(step, wildcards) for step in steps for wildcards in self._bindings(plan, step.outputs[0], {})]
