"""One wiki's part of a run: which jobs are done, and opening and sealing its datasets."""

from collections.abc import Collection
from pathlib import Path

from wikimill.core import receipts
from wikimill.core.plan import Plan
from wikimill.release.manifest import write_manifest
from wikimill.workflow.graph import Graph, Task, dataset_of
from wikimill.workflow.keys import code_digest


def _in_dataset(task: Task) -> str:
    """The file by which a job's receipt is found."""
    return task.outputs[0].partition("/")[2]


class Build:
    """It looks at the disk once, when it is made, and changes nothing until a dataset is opened."""

    def __init__(self, graph: Graph, plan: Plan, forced: Collection[str] = ()) -> None:
        self.graph, self.plan = graph, plan
        self.ledgers = {name: receipts.Ledger(plan.folder / name, key) for name, key in plan.keys.items()}
        self.tasks = {name: graph.tasks(plan, name) for name in graph.datasets}
        self.makers = {output: task for tasks in self.tasks.values() for task in tasks for output in task.outputs}
        self.pending: dict[str, dict[str, Task]] = {}  # by dataset and name
        self._kept: dict[str, list[receipts.Receipt]] = {}
        again = graph.steps_from(forced)
        for name, tasks in self.tasks.items():
            held = self.ledgers[name].receipts()
            self.pending[name] = {t.name: t for t in tasks if _in_dataset(t) not in held or t.step.name in again}
            self._kept[name] = [held[_in_dataset(task)] for task in tasks if task.name not in self.pending[name]]
        self.whole = {name for name, ledger in self.ledgers.items() if not self.pending[name] and ledger.is_sealed}

    def is_done(self, path: str) -> bool:
        """Whether a rule's output, or else all of the dataset that holds the path, is up to date."""
        if task := self.makers.get(path):
            return task.name not in self.pending[task.step.dataset]
        return dataset_of(path) in self.whole

    def inputs(self, task: Task) -> list[str]:
        return [path for pattern in task.step.inputs for path in self.graph.expand(self.plan, pattern, task.wildcards)]

    def work(self) -> list[Task]:
        """The jobs that have yet to run, in an order that they can run in. A cache is filled only as needed."""
        wanted = [task for name in self.plan.wanted for task in self.pending[name].values()]
        caches = set(filter(self.graph.is_cache, self.pending)) - set(self.plan.wanted)
        readers = (task for task in wanted if caches & set(map(dataset_of, task.step.inputs)))
        read = {path for task in readers for path in self.inputs(task)}
        return [task for name in caches for task in self.pending[name].values() if task.outputs[0] in read] + wanted

    def targets(self) -> list[str]:
        has_report = any(map(self.graph.samples_others, self.plan.wanted))
        names = [receipts.MANIFEST, receipts.METRICS, receipts.CARD, *([receipts.REPORT] if has_report else [])]
        return [*(f"{name}/{receipts.SEAL}" for name in self.plan.wanted), *names]

    @property
    def is_current(self) -> bool:
        return self.whole.issuperset(self.plan.wanted) and all(map(Path.exists, map(self.file, self.targets())))

    def file(self, path: str) -> Path:
        return self.plan.folder / path

    def open(self, dataset: str) -> None:
        """Before a dataset's first job. If its key has changed, empty it and all that was built from it."""
        if not self.graph.is_cache(dataset):
            receipts.withdraw_descriptions(self.plan.folder)
        if not self.ledgers[dataset].is_begun:
            for name in [*reversed(self.graph.built_from(dataset)), dataset]:
                if not self.ledgers[name].is_begun:
                    self.ledgers[name].clear()
        self.ledgers[dataset].open(self._kept[dataset])

    def seal(self, dataset: str) -> None:
        held = self.ledgers[dataset].receipts()
        # The settings of a cache say how it was fetched, and hold the operator's contact.
        sections = () if self.graph.is_cache(dataset) else self.graph.sections_of(dataset)
        settings = {section: self.plan.settings[section] for section in sections}
        self.ledgers[dataset].seal([held[_in_dataset(task)] for task in self.tasks[dataset]], settings)

    def describe(self) -> None:
        built = (
            name for name in receipts.seals(self.plan.folder, self.graph.datasets) if not self.graph.is_cache(name)
        )
        write_manifest(self.plan, self.graph.datasets, code_digest(self.graph, built))
