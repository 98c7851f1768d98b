"""One run, from taking its folders to printing its summary. The rules call it to do their work."""

import threading
import time
from collections import Counter
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

import filelock
import orjson

from wikimill.core import cache
from wikimill.core.borrowing import borrow_source
from wikimill.core.errors import WikimillError, describe
from wikimill.core.files import atomic
from wikimill.core.plan import PLAN_FILE, Plan, work_folder
from wikimill.core.pool import Workers
from wikimill.core.terminal import say
from wikimill.readers.dumps.sources import BuildRequest
from wikimill.release.timings import log_file
from wikimill.workflow import display
from wikimill.workflow.build import Build
from wikimill.workflow.calls import JobCall, rule_files, warm_up
from wikimill.workflow.graph import Graph, Task
from wikimill.workflow.planning import make_plans
from wikimill.workflow.progress import Progress

_PRELOADED_FUNCTIONS = 5


class Session:
    def __init__(self, graph: Graph, results: Path, cores: int) -> None:
        self.graph, self.results = graph, results
        self.builds: dict[str, Build] = {}
        self.workers = Workers(cores)
        self.errors: list[str] = []
        self.keep_going = False
        self._started = time.monotonic()
        self._had_work: set[str] = set()
        self._folder_locks: list[filelock.BaseFileLock] = []
        self._lock = threading.Lock()
        self._progress: Progress | None = None

    @classmethod
    def prepare(cls, request: BuildRequest, graph: Graph, cores: int) -> "Session":
        """Plan the run and take its folders. A dry run records nothing."""
        session = cls(graph, request.results.absolute(), cores)
        with cache.read_only(request.dry_run), ExitStack() as on_failure:
            on_failure.callback(session.close)
            for plan in make_plans(request, graph):
                if not request.dry_run:
                    session._take_folder(plan)
                    borrow_source(plan)
                session.builds[plan.wiki] = Build(graph, plan, request.forced)
                session.builds[plan.wiki].check(bool(request.forced))
            on_failure.pop_all()
        for build in () if request.dry_run else session.builds.values():
            build.results.begin(build.stored, reads_dump=graph.root not in build.whole)
        return session

    def _take_folder(self, plan: Plan) -> None:
        plan.work.mkdir(parents=True, exist_ok=True)
        (plan.work.parent / ".gitignore").write_text("*\n")
        try:
            self._folder_locks.append(lock := filelock.FileLock(plan.work / "lock", thread_local=False))
            lock.acquire(timeout=0)
        except filelock.Timeout:
            raise WikimillError(
                f"Another run is writing to {plan.folder}. Wait for it, or choose another --out."
            ) from None
        with atomic(plan.work / PLAN_FILE) as partial:
            partial.write_bytes(plan.model_dump_json().encode())

    def build(self, wiki: str) -> Build:
        if wiki not in self.builds:  # A cluster's node does one job of a run that was planned elsewhere.
            plan = Plan.model_validate_json((work_folder(self.results / wiki) / PLAN_FILE).read_bytes())
            self.builds[wiki] = Build(self.graph, plan, check_hashes=False)  # That run has checked them.
        return self.builds[wiki]

    def announce(self) -> None:
        for line in display.describe_work(list(self.builds.values())):
            say(line)

    def warm_up(self) -> None:
        """Start the workers and let them import the first jobs' modules, while Snakemake starts."""
        jobs = Counter(task.step.function for build in self.builds.values() for task in build.work())
        if functions := list(filter(None, jobs))[:_PRELOADED_FUNCTIONS]:
            self.workers.warm_up(max(jobs.values()), partial(warm_up, functions, self.graph.module_folders))

    def begin(self) -> None:
        self._progress = Progress(list(self.builds.values()))

    def job_call(self, wiki: str, task: Task, threads: int) -> JobCall:
        build = self.build(wiki)
        found = ((spec, self.graph.files(build.plan, spec, task.wildcards)) for spec in task.reads(build.plan))
        inputs = rule_files(task.step.reads, found)
        task = replace(task, step=replace(task.step, reads=()))  # An input function cannot be sent to a worker.
        threads, is_fetch = min(threads, self.workers.cores), task.step.dataset in self.graph.fetched
        return JobCall(build.plan.work / PLAN_FILE, task, inputs, threads, self.graph.module_folders, is_fetch)

    def run(self, wiki: str, task: Task, threads: int) -> None:
        plan, dataset = self.build(wiki).plan, task.step.dataset
        outcome = self.workers.run(self.job_call(wiki, task, threads), needs_core=not self.graph.is_cache(dataset))
        measures = {"seconds": outcome.seconds, "cpu_seconds": outcome.cpu_seconds, "memory": outcome.memory}
        log = log_file(plan.folder, plan.keys[self.graph.datasets[dataset].works_for or dataset], task.name)
        with suppress(OSError), atomic(log) as file:  # On a full disk, the job's own message says more.
            file.write_bytes(outcome.traceback.encode(errors="replace") if outcome.error else orjson.dumps(measures))
        if isinstance(outcome.error, WikimillError | OSError):
            raise WikimillError(describe(outcome.error))
        if outcome.error:
            raise WikimillError(f"The job {task.name} of {wiki} failed: {outcome.error}\nIts log is {log}")

    def open(self, wiki: str, dataset: str) -> None:
        with self._lock:
            self._had_work.add(wiki)
            self.build(wiki).open(dataset)

    def seal(self, wiki: str, dataset: str) -> None:
        self.build(wiki).seal(dataset)
        if self._progress:
            self._progress.sealed(wiki, dataset)

    def report(self, wiki: str) -> None:
        from wikimill.release.report import write_report  # A run for one dataset needs no report.

        write_report(self.build(wiki).plan.folder, self.graph.datasets)

    def fail(self, message: str) -> None:
        """Record a failure. Later ones only follow from stopping the workers, and count only with --keep-going."""
        with self._lock:
            if message not in self.errors and (self.keep_going or not self.errors):
                self.errors.append(message)
        if not self.keep_going:
            self.workers.stop()

    def close(self) -> None:
        self.workers.stop()
        if self._progress:
            self._progress.stop()
        for lock in self._folder_locks:
            lock.release()

    def summary(self) -> str:
        started = dict.fromkeys(self._had_work, self._started)
        finished = [build for wiki, build in self.builds.items() if wiki in started or not build.work()]
        return "\n".join(display.summary(build, started.get(build.plan.wiki)) for build in finished)
