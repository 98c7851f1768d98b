"""One wiki's part of a run: which jobs are done, and opening and sealing its datasets."""

from collections.abc import Collection
from pathlib import Path

from wikimill.core import descriptions, receipts
from wikimill.core.errors import WikimillError
from wikimill.core.plan import Plan
from wikimill.core.results import Results
from wikimill.core.terminal import say
from wikimill.datasets.job import load_function
from wikimill.release.manifest import write_manifest
from wikimill.workflow.graph import Graph, Task, dataset_of
from wikimill.workflow.keys import code_digest


class Build:
    """The state of one wiki's results. It reads the disk once, and changes nothing until a dataset is opened."""

    def __init__(self, graph: Graph, plan: Plan, forced: Collection[str] = (), check_hashes: bool = True) -> None:
        self.graph, self.plan, self.results = graph, plan, Results(plan, check_hashes)
        self.stored = [name for name in graph.datasets if not graph.is_cache(name)]
        kept = {plan.root} if plan.kept_source else set()
        self.tasks = {name: [] if name in kept else graph.tasks(plan, name) for name in graph.datasets}
        self.makers = {output: task for tasks in self.tasks.values() for task in tasks for output in task.outputs}
        self.pending: dict[str, dict[str, Task]] = {}  # These jobs are not done, by dataset and name.
        self._scheduled: Collection[str] | None = None
        again = graph.steps_from(forced)
        for name, tasks in self.tasks.items():
            done = self.results.keep(name, [t.files[0] for t in tasks if t.step.name not in again], self._jobs(name))
            self.pending[name] = {task.name: task for task in tasks if task.files[0] not in done}
        self.whole = kept | {name for name in self.tasks if not self.pending[name] and self.results.is_settled(name)}
        self.working = [name for name in self.stored if not graph.is_released(name)]
        self.idle = {name for name in self.working if self.whole.issuperset(graph.readers_of(name, plan.wanted))}
        plan.wanted = [name for name in plan.wanted if name not in self.idle]
        self.lasting = [name for name in plan.wanted if name not in self.working]

    def is_done(self, path: str) -> bool:
        """Return whether a rule's output is up to date. For any other path, its whole dataset must be."""
        if (task := self.makers.get(path)) and task.step.dataset != self.plan.root:
            return task.name not in self.pending[task.step.dataset]
        return dataset_of(path) in self.whole

    def inputs(self, task: Task) -> list[str]:
        """Return the paths that a job reads in the wiki's results."""
        inside = (spec for spec in task.reads(self.plan) if not spec.is_outside)
        return [path for spec in inside for path in self.graph.expand(self.plan, spec.pattern, task.wildcards)]

    def work(self) -> list[Task]:
        """Return the jobs that have yet to run, in an order that they can run in. A cache is filled only as needed."""
        wanted = [task for name in self.plan.wanted for task in self.pending[name].values()]
        caches = set(filter(self.graph.is_cache, self.pending)) - set(self.plan.wanted)
        readers = (task for task in wanted if caches & set(map(dataset_of, task.step.inputs)))
        read = {path for task in readers for path in self.inputs(task)}
        return [task for name in caches for task in self.pending[name].values() if task.outputs[0] in read] + wanted

    def limit_to(self, scheduled: Collection[str]) -> None:
        """Note the names of the jobs that Snakemake will run. They are fewer than `work` if it is asked for a file."""
        self._scheduled = scheduled

    def scheduled(self) -> list[Task]:
        """Return the part of `work` that this run does."""
        return [task for task in self.work() if self._scheduled is None or task.name in self._scheduled]

    def scheduled_datasets(self) -> list[str]:
        """Return the wanted datasets, without those that have work to do of which this run does none."""
        begun = {task.step.dataset for task in self.scheduled()}
        return [name for name in self.plan.wanted if name in begun or not self.pending[name]]

    def targets(self) -> list[str]:
        has_report = any(map(self.graph.samples_others, self.plan.wanted))
        names = [receipts.MANIFEST, receipts.METRICS, receipts.CARD, *([receipts.REPORT] if has_report else [])]
        return [*(f"{name}/{receipts.SEAL}" for name in self.lasting), *names]

    @property
    def is_current(self) -> bool:
        return self.whole.issuperset(self.plan.wanted) and all(map(Path.exists, map(self.file, self.targets())))

    def file(self, path: str) -> Path:
        return self.plan.folder / path

    def check(self, is_forced: bool) -> None:
        """Refuse now what would fail later, when the old results are gone."""
        for name in set(self.plan.wanted) - self.whole:
            dataset = self.graph.datasets[name]
            for path in dataset.reads(self.plan) if dataset.reads else ():
                if not path.is_file():
                    raise WikimillError(f"{path}: No such file, and {name}/ is built from it.")
            if dataset.check:
                load_function(dataset.check)(self.plan)
        if is_forced or not self.is_current:
            stored = (name for name in self.plan.wanted if name not in self.graph.fetched)
            outputs = {name: [file for task in self.pending[name].values() for file in task.files] for name in stored}
            described = set(self.targets()).intersection(descriptions.WITHDRAWN)
            receipts.refuse_to_overwrite(self.results.in_the_way(outputs, sorted(described)))

    def outdated(self) -> list[str]:
        """Return the datasets that this run empties."""
        stored = (name for name in self.scheduled_datasets() if name in self.stored)
        opened = [name for name in stored if not self.results.ledgers[name].is_begun]
        emptied = {*opened, *(other for name in opened for other in self.graph.built_from(name))}
        return self.results.outdated(name for name in self.stored if name in emptied)

    def _jobs(self, dataset: str) -> list[str]:
        """Return the first file of each of a dataset's jobs, by which receipts know them."""
        return [task.files[0] for task in self.tasks[dataset]]

    def open(self, dataset: str) -> None:
        if dataset in self.graph.fetched:
            self.results.open_downloads(dataset, self._jobs(dataset))
        elif dataset != self.plan.root:
            self.results.open(dataset, self.graph.built_from(dataset))
        elif not self.plan.kept_source:
            self.results.replace_root(self._jobs(dataset), self.graph.built_from(dataset))
            for name in self.graph.fetched.difference(self.plan.wanted) if self.plan.downloads else ():
                self.open(name)
                self.seal(name)

    def seal(self, dataset: str) -> None:
        # The settings of a cache say how it was fetched, and hold the operator's contact.
        is_cache = self.graph.is_cache(dataset)
        settings = {section: self.plan.settings[section] for section in self.graph.sections_of(dataset) if not is_cache}
        working = [name for name in self.working if self.graph.datasets[name].works_for == dataset]
        self.results.seal(dataset, self._jobs(dataset), settings, is_cache, working)

    def describe(self) -> None:
        """Remove the working datasets that nothing needs any more, and write the manifest, metrics and card."""
        ledgers = self.results.ledgers
        for name in self.working:
            if all(ledgers[reader].is_sealed for reader in self.graph.readers_of(name, self.plan.released)):
                ledgers[name].clear()
        sealed = receipts.seals(self.plan.folder, filter(self.graph.is_released, self.stored))
        built = [name for name in sealed if name in self.plan.wanted or self.results.is_intact(name)]
        for name in sealed.keys() - built:
            say(f"{self.plan.wiki}: the manifest leaves out {name}/, as a file of it is changed or lost.")
        write_manifest(self.plan, {name: self.graph.datasets[name] for name in built}, code_digest(self.graph, built))
