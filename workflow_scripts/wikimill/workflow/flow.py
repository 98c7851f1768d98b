"""What the rules see: file patterns, input functions and calls that run a job."""

import atexit
import logging
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import Any, ClassVar

from snakemake.io import ancient
from snakemake.logging import logger

from wikimill.config import UserConfig, names
from wikimill.errors import WikimillError, describe
from wikimill.machine import usable_memory
from wikimill.plan import WORK_FOLDER, Plan
from wikimill.workflow import display, graph, receipts
from wikimill.workflow.planning import FOLDER_NAME, Request
from wikimill.workflow.session import Session, targets

_RUN_OPTIONS = ("results", "only", "replace", "update")
_MOST_THREADS = 4


class Flow:
    # Set by `wikimill run`, which plans before it starts Snakemake in the same process.
    prepared: ClassVar[Session | None] = None
    wildcard_patterns: ClassVar = {"wiki": FOLDER_NAME, "dataset": "[a-z_]+", "key": "[0-9a-f]+", "unit": "[^/]+"}

    def __init__(self, workflow: Any, config: Mapping[str, Any]) -> None:
        self._results = PurePosixPath(Path(str(config.get("results", "results"))).as_posix())
        self._workflow = workflow
        cores = workflow.resource_settings.cores or 1
        self._is_local = workflow.is_main_process and workflow.resource_settings.nodes is None
        if not workflow.is_main_process:
            self.session = Session(Path(self._results).absolute(), cores)
            return
        dry_run = workflow.output_settings.dryrun
        self.session = self.prepared or _prepare(config, Path(self._results), cores, dry_run)
        self.session.keep_going = not {"-k", "--keep-going"}.isdisjoint(sys.argv)
        atexit.register(self.session.close)
        if not dry_run and not workflow.output_settings.verbose:
            logger.addFilter(self._is_news)
        limits = [plan.settings["download"]["connections"] for plan in self.session.plans.values()]
        workflow.register_resource("connections", min(limits))
        if self._is_local and workflow.global_resources.get("mem_mb").value is None:
            workflow.register_resource("mem_mb", usable_memory())

    @property
    def shared_threads(self) -> int:
        """For a job that the whole wiki waits on. Two such run side by side, and neither gains from more."""
        return min(max(self.session.workers.cores // 2, 1), _MOST_THREADS) if self._is_local else _MOST_THREADS

    def _is_news(self, record: logging.LogRecord) -> bool:
        """Snakemake's account of every job, and of a failure that has been explained, is not."""
        if record.getMessage().startswith("Nothing to be done") and not self.prepared:
            print(self.session.summary())
        return record.levelno >= logging.WARNING and not self.session.errors

    def receipt(self, step: str) -> str:
        return self._pattern(graph.DATASET_OF[step].name, f"{step}-{{unit}}")

    def mark(self, name: str) -> str:
        """The receipt that a dataset is `cleared` or `sealed`."""
        return self._pattern("{dataset}", name)

    def file(self, name: str) -> str:
        return str(self._results / "{wiki}" / name)

    def log(self, step: str) -> str:
        return str(self._results / WORK_FOLDER / "{wiki}" / "logs" / "{key}" / f"{step}-{{unit}}.log")

    def _pattern(self, dataset: str, name: str) -> str:
        return str(receipts.location(self._results / "{wiki}", dataset, "{key}", name))

    def _named(self, path: Path) -> str:
        return str(self._results / path.relative_to(self.session.results).as_posix())

    def _inputs(self, output: Path, inputs: list[Path]) -> list[Any]:
        """Times say nothing here, and a job that is done stays done when something that it read is lost."""
        is_done = output.exists()
        return [ancient(self._named(path)) for path in inputs if not is_done or path.exists()]

    def targets(self, _wildcards: Any) -> list[str]:
        return [self._named(path) for plan in self.session.plans.values() for path in targets(plan)]

    def inputs(self, step: str) -> Callable[[Any], list[Any]]:
        def of_job(wildcards: Any) -> list[Any]:
            plan, dataset = self.session.plan(wildcards.wiki), graph.DATASET_OF[step]
            needs = [*graph.STEPS[step].needs, *(name for name in dataset.describes if name == wildcards.unit)]
            needed = [path for need in needs for path in _receipts_for(plan, need, wildcards.unit)]
            own = receipts.path(plan, dataset.name, f"{step}-{wildcards.unit}")
            return self._inputs(own, [receipts.path(plan, dataset.name, receipts.CLEARED), *needed])

        return of_job

    def inputs_to_clear(self, wildcards: Any) -> list[Any]:
        plan = self.session.plan(wildcards.wiki)
        upstream = graph.inputs_of(graph.DATASETS[wildcards.dataset], plan.covers)
        cleared = [receipts.path(plan, name, receipts.CLEARED) for name in upstream if name != "download"]
        # If the dump turns out to be damaged, no later dataset has so much as a folder.
        whole = [] if wildcards.dataset in ("download", "source") else [receipts.path(plan, "source", receipts.SEALED)]
        return self._inputs(receipts.path(plan, wildcards.dataset, receipts.CLEARED), cleared + whole)

    def inputs_to_seal(self, wildcards: Any) -> list[Any]:
        plan, dataset = self.session.plan(wildcards.wiki), wildcards.dataset
        jobs = [receipts.path(plan, dataset, receipts.CLEARED), *receipts.of_jobs(plan, dataset)]
        return self._inputs(receipts.path(plan, dataset, receipts.SEALED), jobs)

    def seals(self, wildcards: Any) -> list[Any]:
        plan = self.session.plan(wildcards.wiki)
        return [ancient(self._named(receipts.path(plan, name, receipts.SEALED))) for name in plan.wanted]

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (WikimillError, OSError) as error:
            self.session.fail(describe(error))
            raise

    def run(self, step: str, wildcards: Any, threads: int, log: Any) -> None:
        with self._explained():
            self.session.run(wildcards.wiki, step, wildcards.unit, threads, Path(log[0]))

    def clear(self, wildcards: Any) -> None:
        with self._explained():
            self.session.clear(wildcards.wiki, wildcards.dataset)

    def seal(self, wildcards: Any) -> None:
        with self._explained():
            self.session.seal(wildcards.wiki, wildcards.dataset)

    def describe(self, wildcards: Any) -> None:
        with self._explained():
            self.session.describe(wildcards.wiki)

    def report(self, wildcards: Any) -> None:
        with self._explained():
            self.session.report(wildcards.wiki)

    def begin(self) -> None:
        if self._is_local:
            # It has no off switch, and its timers wake the scheduler ever more often and hold up the exit.
            self._workflow.scheduler.job_rate_limiter = None
        self.session.begin()

    def end(self, succeeded: bool) -> None:
        self.session.close()
        if self.prepared:
            return
        if succeeded:
            print(self.session.summary())
        for error in self.session.errors:
            display.say(f"wikimill: {error}")


def _receipts_for(plan: Plan, need: str, unit: str) -> list[Path]:
    if need in graph.DATASETS:
        return [receipts.path(plan, need, receipts.SEALED)]
    units = plan.units[need]
    own = unit.partition(".")[0]  # a piece of a part waits for that part
    return [receipts.path(plan, graph.DATASET_OF[need].name, f"{need}-{u}") for u in ([own] if own in units else units)]


def _prepare(config: Mapping[str, Any], results: Path, cores: int, dry_run: bool) -> Session:
    def flag(name: str) -> bool:
        return str(config.get(name)).lower() in ("true", "yes", "1")

    try:
        user = UserConfig.load(overrides={key: value for key, value in config.items() if key not in _RUN_OPTIONS})
        request = Request(user, [], results, names(config.get("only")), flag("replace"), flag("update"), dry_run)
        return Session.prepare(request, cores)
    except (WikimillError, OSError) as error:
        sys.exit(f"wikimill: {describe(error)}")
