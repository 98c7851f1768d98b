"""What rule files use (`dataset`, `settings`, `each`, `whole` and `call`), and the bookkeeping behind them.

Snakemake decides what to run by the times of files, but wikimill decides by keys and receipts. So once the rules are
read, every input is replaced by a function that makes Snakemake come to the same decision. A job that is done sees only
the inputs that are done too, marked `ancient`. Any other job also waits for `open_dataset`, which always runs, so
Snakemake runs that job as well.
"""

import atexit
import logging
import sys
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property, partial
from pathlib import Path, PurePosixPath
from typing import Any, ClassVar

from snakemake.io import ancient

from wikimill.core.config import UserConfig, is_true, names
from wikimill.core.errors import WikimillError, describe
from wikimill.core.machine import usable_memory
from wikimill.core.plan import WORK_FOLDER
from wikimill.core.receipts import SEAL
from wikimill.core.settings import SettingsSection
from wikimill.core.terminal import say
from wikimill.datasets.declaration import Dataset
from wikimill.readers.dumps.settings import SUBSET_SUFFIX, TRIAL_SUFFIX
from wikimill.readers.dumps.sources import BuildRequest
from wikimill.workflow.adapter import Snakemake
from wikimill.workflow.build import Build
from wikimill.workflow.graph import Graph, Step, Task, dataset_of
from wikimill.workflow.inputs import FileSpec, InputFunction, specs_of
from wikimill.workflow.session import Session

_RUN_OPTIONS = ("results", "only", "replace", "update", "pathvars")
_MOST_INPUTS = 16


class Flow:
    """The object through which the rule files talk to wikimill. The Snakefile makes one, named `flow`."""

    # `wikimill run` sets this, since it plans before it starts Snakemake in the same process.
    prepared: ClassVar[Session | None] = None
    session: Session

    def __init__(self, workflow: Any, config: Mapping[str, Any]) -> None:
        self.results = Path(str(config.get("results", "results"))).as_posix()
        self._config, self._snakemake = config, Snakemake(workflow)
        self._datasets: dict[str, Dataset] = {}
        self._running = threading.local()
        self._is_planned = self._has_failed = False
        with _exit_on_error():
            given = config["custom_rules"] if "custom_rules" in config else self._user().listed("custom_rules")
            self.custom_rules = [str(Path(name).expanduser().resolve(strict=True)) for name in names(given)]
        self._snakemake.before_scheduling(self._prepare)
        self._snakemake.filter_log(self._is_shown)

    def _user(self) -> UserConfig:
        return UserConfig.load(overrides={key: each for key, each in self._config.items() if key not in _RUN_OPTIONS})

    @cached_property
    def graph(self) -> Graph:
        folders = [str(Path(path).parent) for path in self.custom_rules]
        return Graph(self._datasets, self._snakemake.steps(list(self._datasets)), folders)

    def dataset(self, declared: Dataset) -> None:
        """Make a folder of each wiki's results a dataset, and the rules that write there its steps."""
        if declared.name in self._datasets or not declared.name.isidentifier():
            sys.exit(f"wikimill: '{declared.name}' cannot name a dataset: it is taken, or not one word.")
        self._datasets[declared.name] = declared

    def settings(self, section: str | type[SettingsSection]) -> Callable[[Any], Any]:
        """Return a param that stands for one section of the wiki's settings. A change to it rebuilds the dataset."""
        key = section if isinstance(section, str) else section.key
        return _tagged(lambda wildcards: self._build(wildcards).plan.settings[key], section=key)

    def each(self, pattern: str) -> Callable[[Any], Any]:
        """Return an input that has a file for every value of the wildcards that the output lacks, such as {shard}."""
        return _tagged(lambda wildcards: self._files(pattern.partition("{wiki}/")[2], wildcards), pattern=pattern)

    def whole(self, dataset: str) -> Callable[[Any], Any]:
        """Return an input that stands for a dataset once all its jobs are done."""
        return self.each(f"{{wiki}}/{dataset}")

    def call(self, function: str) -> None:
        """Have a warm worker call `module:function` with the job. This is the whole body of a rule's `run`."""
        wiki, task, threads = getattr(self._running, "job", None) or ("", None, 0)
        if not task or task.step.function != function:
            raise WikimillError(f"call('{function}') must stand alone in a rule that writes into a dataset.")
        self.session.run(wiki, task, threads)

    def _prepare(self) -> None:
        """Plan the run, and rewire the rules to follow the plan."""
        snakemake, self._is_planned = self._snakemake, True
        with _exit_on_error():
            if not snakemake.is_main:
                self.session = Session(self.graph, Path(self.results).absolute(), snakemake.cores)
            else:
                self.session = self.prepared or Session.prepare(self._request(), self.graph, snakemake.cores)
        for step in self.graph.steps.values():
            snakemake.rewire(step, partial(self._inputs, step), partial(self._opening, step), partial(self._run, step))
            if self.graph.is_staged(step.dataset) and not snakemake.is_inspecting:
                snakemake.replace_outputs(step.name, [self._mark("{wiki}", output) for output in step.outputs])
        snakemake.prefer_other_rules("other_file")
        if snakemake.is_main and not snakemake.is_inspecting:
            self.session.keep_going = snakemake.keeps_going
            atexit.register(self.session.close)
            snakemake.always_run("open_dataset")
            snakemake.limit("connections", min(build.plan.connections for build in self.session.builds.values()))
            if snakemake.is_local:
                snakemake.limit("mem_mb", usable_memory())
                snakemake.lift_rate_limit()
            if snakemake.is_dry:
                snakemake.before_listing_jobs(self._announce)

    def _announce(self) -> None:
        """Say what the jobs that Snakemake has chosen will do."""
        scheduled: dict[str, set[str]] = {wiki: set() for wiki in self.session.builds}
        for rule, wildcards in self._snakemake.scheduled_jobs():
            if step := self.graph.steps.get(rule):
                scheduled[wildcards.wiki].add(self._task(step, wildcards).name)
        for wiki, names_of_jobs in scheduled.items():
            self.session.builds[wiki].limit_to(names_of_jobs)
        self.session.announce()

    def _request(self) -> BuildRequest:
        config, snakemake = self._config, self._snakemake
        request = BuildRequest(self._user(), [], Path(self.results), names(config.get("only")))
        request.replace, request.update = is_true(config.get("replace")), is_true(config.get("update"))
        request.dry_run, request.forced = snakemake.is_dry, snakemake.forced_rules
        results = request.results.absolute()
        paths = [Path(target).absolute() for target in snakemake.targets]
        # Only the wikis that the targets name need a plan.
        if paths and all(results in path.parents[1:] for path in paths):
            folders = (path.relative_to(results).parts[0] for path in paths)
            request.sources = [name.removesuffix(TRIAL_SUFFIX).removesuffix(SUBSET_SUFFIX) for name in folders]
        return request

    def _is_shown(self, record: logging.LogRecord) -> bool:
        """Hide Snakemake's per-job log lines, and errors that we have already reported."""
        if self._is_planned and self._snakemake.is_inspecting:
            return True
        if record.getMessage().startswith("Nothing to be done") and not self.prepared:
            print(self.session.summary() or "Nothing to be done.")
        is_expected = "output files of rule other_file were not present" in record.getMessage()
        return record.levelno >= logging.WARNING and not is_expected and not self._has_failed

    def _build(self, wildcards: Any) -> Build:
        if self._snakemake.is_main and wildcards.wiki not in self.session.builds:
            sys.exit(f"wikimill: {wildcards.wiki} is not among the wikis. Add it to `wikis`.")
        return self.session.build(wildcards.wiki)

    def _named(self, *parts: str) -> str:
        """Return a path in the results as Snakemake spells it."""
        return str(PurePosixPath(self.results, *parts))

    def _mark(self, wiki: str, output: str) -> str:
        """Return the marker that stands for a staged job's output, which Snakemake would delete before the job."""
        return self._named(WORK_FOLDER, wiki, "staged", f"{output}.done")

    def _made_by_rules(self, build: Build, path: str, by_name: bool) -> list[str]:
        """Return the files that Snakemake must wait for before a path can be read.

        That is the path itself if a rule names it, and otherwise its dataset's seal. A drawing of the graph shows the
        dataset's last outputs in place of the seal. With `by_name`, the reader needs the path itself in either case.
        """
        dataset, in_wiki = dataset_of(path), partial(self._named, build.plan.wiki)
        if path in build.makers and (self._snakemake.is_inspecting or not self.graph.is_staged(dataset)):
            return [in_wiki(path)]
        if self._snakemake.is_inspecting:
            tasks = build.tasks[dataset]
            read = {pattern for task in tasks for pattern in task.step.inputs}
            return [in_wiki(task.outputs[0]) for task in tasks if read.isdisjoint(task.step.outputs)]
        if by_name and path != dataset:  # The rule `other_file` then stands for its maker.
            return [in_wiki(path)]
        if path in build.makers and dataset in self.graph.fetched:
            return [] if build.is_done(path) else [self._mark(build.plan.wiki, path)]
        return [in_wiki(dataset, SEAL)]

    def _files(self, pattern: str, wildcards: Any, only_done: bool = False, by_name: bool = False) -> list[Any]:
        build = self._build(wildcards)
        paths = self.graph.expand(build.plan, pattern, dict(wildcards.items()))
        if only_done and not self._snakemake.is_inspecting:
            paths = list(filter(build.is_done, paths))
        files = dict.fromkeys(file for path in paths for file in self._made_by_rules(build, path, by_name))
        return list(map(ancient if only_done else str, files))

    def _task(self, step: Step, wildcards: Any) -> Task:
        output = step.outputs[0].format_map(dict(wildcards.items()))
        if not (task := self._build(wildcards).makers.get(output)):
            sys.exit(f"wikimill: no job of {wildcards.wiki} is for {output}, with this dump and these settings.")
        return task

    def _is_done(self, step: Step, wildcards: Any) -> bool:
        return self._build(wildcards).is_done(self._task(step, wildcards).outputs[0])

    def _inputs(self, step: Step, item: FileSpec | InputFunction, wildcards: Any) -> Any:
        """Return the files that Snakemake is shown in place of one input of a job."""
        plan, task = self._build(wildcards).plan, self._task(step, wildcards)
        specs, files = specs_of(item, plan, task.wildcards), []
        for spec in specs:
            if spec.is_outside:  # Its checksum is in the key, so its time must not count.
                files += [ancient(str(file)) for file in self.graph.files(plan, spec, task.wildcards)]
            else:
                files += self._files_to_wait_for(step, spec.pattern, wildcards)
        # An input that the rule gave as one path stays one, so that the rule's own code can open it by its name.
        return files[0] if len(files) == 1 and not specs[0].is_list else files

    def _files_to_wait_for(self, step: Step, pattern: str, wildcards: Any) -> list[Any]:
        """Return the files of a pattern, or the one file of `await_step` if many jobs would each list many."""
        files = self._files(pattern, wildcards, is_done := self._is_done(step, wildcards), by_name=not step.function)
        if len(files) <= _MOST_INPUTS or len(wildcards) == 1 or not step.function or self._snakemake.is_inspecting:
            return files
        maker = self._build(wildcards).makers[files[0].removeprefix(f"{self._named(wildcards.wiki)}/")].step
        return [] if is_done else [self._named(WORK_FOLDER, wildcards.wiki, "awaited", maker.name)]

    def inputs_to_await(self, wildcards: Any) -> list[Any]:
        return self._files(self.graph.steps[wildcards.step].outputs[0], wildcards)

    def _opened(self, wiki: str, dataset: str) -> list[str]:
        return [] if self._snakemake.is_inspecting else [self._named(WORK_FOLDER, wiki, "opened", dataset)]

    def _opening(self, step: Step, wildcards: Any) -> list[str]:
        """Return the input that makes a job wait until its dataset is opened, unless it is done or staged."""
        waits = not self.graph.is_staged(step.dataset) and not self._is_done(step, wildcards)
        return self._opened(wildcards.wiki, step.dataset) if waits else []

    def _run(self, step: Step, body: Callable[[], None], wildcards: Any, threads: int) -> None:
        """Run a rule's body. A shell command or a script writes no receipt, so one is written for it here."""
        build, task = self._build(wildcards), self._task(step, wildcards)
        self._running.job = wildcards.wiki, task, threads
        with self.explained():
            ledger = build.results.ledgers[step.dataset]
            files = [] if step.function else [ledger.claim(task.name, file) for file in task.files]
            body()
            if files:
                ledger.write(task.name, files, {})
            for output in task.outputs if self.graph.is_staged(step.dataset) else ():
                Path(self._mark(wildcards.wiki, output)).touch()
        self._running.job = None

    def inputs_to_open(self, wildcards: Any) -> list[str]:
        """Return what must come before a dataset is opened: the whole dump is read, and its inputs are opened."""
        graph, build = self.graph, self._build(wildcards)
        if graph.is_staged(wildcards.dataset):  # A cache keeps the old dump until the new one is read.
            waits = wildcards.dataset != graph.root and graph.root in set(build.plan.wanted) - build.whole
            marks = [self._mark(wildcards.wiki, task.outputs[0]) for task in build.pending[wildcards.dataset].values()]
            return [*marks, *(self._opened(wildcards.wiki, graph.root) if waits else ())]
        earlier = graph.with_inputs([wildcards.dataset], build.plan.samplers)[:-1]
        stored = [name for name in earlier if not graph.is_cache(name) and name not in build.idle]
        opened = [path for name in stored if name not in build.whole for path in self._opened(wildcards.wiki, name)]
        return [*opened, *(self._named(wildcards.wiki, name, SEAL) for name in stored[:1])]

    def inputs_to_seal(self, wildcards: Any) -> list[Any]:
        build, dataset = self._build(wildcards), wildcards.dataset
        tasks = [] if self.graph.is_staged(dataset) else build.tasks[dataset]
        files = [self._named(wildcards.wiki, task.outputs[0]) for task in tasks]
        return list(map(ancient, files)) if dataset in build.whole else [*self._opened(wildcards.wiki, dataset), *files]

    def seal_of_file(self, wildcards: Any) -> list[Any]:
        if wildcards.dataset not in self.graph.datasets:  # This is the user's own file, which no rule makes.
            return [self._named(wildcards.wiki, wildcards.dataset, "(no such dataset)")]
        return self._files(wildcards.dataset, wildcards, wildcards.dataset in self._build(wildcards).whole)

    def datasets(self, wildcards: Any) -> list[Any]:
        build = self._build(wildcards)
        return [file for name in build.lasting for file in self._files(name, wildcards, name in build.whole)]

    def targets(self, _wildcards: Any) -> list[str]:
        paths = ((wiki, path) for wiki, build in self.session.builds.items() for path in build.targets())
        return [self._named(*each) for each in paths if not (self._snakemake.is_inspecting and each[1].endswith(SEAL))]

    @contextmanager
    def explained(self) -> Iterator[Session]:
        """Record an error in the block as the run's one plain message."""
        try:
            yield self.session
        except (WikimillError, OSError) as error:
            self._has_failed = True
            self.session.fail(describe(error))
            raise

    def begin(self) -> None:
        if not self.prepared:
            self._announce()
        self.session.begin()

    def end(self, succeeded: bool) -> None:
        self.session.close()
        if self.prepared:
            return
        if succeeded:
            print(self.session.summary())
        for error in self.session.errors:
            say(f"wikimill: {error}")


def _tagged(function: Callable[[Any], Any], **tags: str) -> Callable[[Any], Any]:
    """Set attributes on a function, from which the adapter reads the graph."""
    vars(function).update(tags)
    return function


@contextmanager
def _exit_on_error() -> Iterator[None]:
    try:
        yield
    except (WikimillError, OSError) as error:
        sys.exit(f"wikimill: {describe(error)}")
