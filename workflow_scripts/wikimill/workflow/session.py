"""One run, from taking its folders to printing its summary. The rules call it to do their work."""

import threading
import time
from contextlib import suppress
from pathlib import Path

import filelock
import orjson

from wikimill.errors import WikimillError
from wikimill.files import atomic, write_json
from wikimill.plan import Plan, work_folder
from wikimill.workflow import display, graph, receipts
from wikimill.workflow.manifest import write_manifest
from wikimill.workflow.origins import ORIGIN_FILE
from wikimill.workflow.planning import Request, make_plans
from wikimill.workflow.progress import Progress
from wikimill.workflow.workers import Workers

PLAN_FILE = "plan.json"
_CONTACT_HINT = (
    "Wikimedia asks for a way to reach whoever runs a download: set download.contact in wikimill.yaml "
    "to your email address or a URL."
)


class Session:
    def __init__(self, results: Path, cores: int) -> None:
        self.results = results
        self.plans: dict[str, Plan] = {}
        self.workers = Workers(cores)
        self.errors: list[str] = []
        self.keep_going = False
        self._started = time.monotonic()
        self._had_work: set[str] = set()
        self._folder_locks: list[filelock.BaseFileLock] = []
        self._lock = threading.Lock()
        self._progress: Progress | None = None

    @classmethod
    def prepare(cls, request: Request, cores: int) -> "Session":
        """Plan the run and take its folders. A dry run says what it would do, and records nothing."""
        session = cls(request.results.absolute(), cores)
        for plan in make_plans(request):
            session.plans[plan.wiki] = plan
            if not request.dry_run:
                session._take_folder(plan)
            for dataset in graph.with_inputs(plan.wanted, plan.covers):
                receipts.withdraw_false(plan, dataset)
            if steps := receipts.pending_steps(plan):
                session._had_work.add(plan.wiki)
                display.say(display.describe_work(plan, len(steps), "fetch" in steps))
        fetching = [plan for plan in session.plans.values() if "fetch" in receipts.pending_steps(plan)]
        if any(not plan.settings["download"]["contact"] for plan in fetching):
            display.say(_CONTACT_HINT)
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
        write_json(plan.folder / ORIGIN_FILE, plan.origin.model_dump())
        with atomic(plan.work / PLAN_FILE) as partial:
            partial.write_bytes(plan.model_dump_json().encode())

    def plan(self, wiki: str) -> Plan:
        if wiki not in self.plans:  # on a cluster's node, which does one job of a run planned elsewhere
            self.plans[wiki] = Plan.model_validate_json((work_folder(self.results / wiki) / PLAN_FILE).read_bytes())
        return self.plans[wiki]

    def warm_up(self) -> None:
        steps = [step for plan in self.plans.values() for step in receipts.pending_steps(plan)]
        if steps:
            self.workers.warm_up(max(map(steps.count, set(steps))), list(dict.fromkeys(steps))[:5])

    def begin(self) -> None:
        self._progress = Progress([plan for wiki, plan in self.plans.items() if wiki in self._had_work])

    def run(self, wiki: str, step: str, unit: str, threads: int, log: Path) -> None:
        plan = self.plan(wiki)
        request = {
            "plan": str(plan.work / PLAN_FILE),
            "step": step,
            "unit": unit,
            "threads": min(threads, self.workers.cores),
        }
        outcome = self.workers.run(request, needs_core=step != "fetch")
        if outcome.answer:
            with suppress(OSError):  # on a full disk, the job's own message says more
                log.write_bytes(outcome.answer.get("traceback", "").encode())
            fault = (
                f"The job {step} {unit} of {wiki} failed: {outcome.answer.get('fault')}\nIts log is {log.absolute()}"
            )
            raise WikimillError(outcome.answer.get("error") or fault)
        measures = {"seconds": outcome.seconds, "cpu_seconds": outcome.cpu_seconds, "memory": outcome.memory}
        log.write_bytes(orjson.dumps(measures, option=orjson.OPT_APPEND_NEWLINE))

    def clear(self, wiki: str, dataset: str) -> None:
        with self._lock:
            receipts.clear(self.plan(wiki), dataset)

    def seal(self, wiki: str, dataset: str) -> None:
        receipts.seal(self.plan(wiki), dataset)
        if self._progress:
            self._progress.sealed(wiki, dataset)

    def describe(self, wiki: str) -> None:
        write_manifest(self.plan(wiki))

    def report(self, wiki: str) -> None:
        from wikimill.report.page import write_report  # most runs are for one dataset, and need none

        write_report(self.plan(wiki).folder)

    def fail(self, message: str) -> None:
        """Only the first failure is news, unless the run goes on: the rest follow from stopping the workers."""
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
        return "\n".join(display.summary(plan, started.get(wiki)) for wiki, plan in self.plans.items())


def targets(plan: Plan) -> list[Path]:
    names = [receipts.MANIFEST, receipts.METRICS, receipts.CARD, *([receipts.REPORT] * ("evaluation" in plan.wanted))]
    seals = [receipts.path(plan, dataset, receipts.SEALED) for dataset in plan.wanted]
    return [*seals, *(plan.folder / name for name in names)]
