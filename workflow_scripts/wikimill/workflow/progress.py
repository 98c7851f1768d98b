"""How far a run has come."""

import sys
import threading
from collections import Counter
from collections.abc import Sequence

from wikimill.core.results import job_ledger
from wikimill.core.terminal import say, size_in_words
from wikimill.workflow.build import Build
from wikimill.workflow.display import bytes_fetched, is_fetching

_LOG_EVERY_SECONDS = 30


class Progress:
    """Shows bars on a terminal, and elsewhere prints a line now and then."""

    def __init__(self, builds: Sequence[Build]) -> None:
        jobs = {build: Counter(task.step.dataset for task in build.scheduled()) for build in builds}
        self._jobs = {build: counts for build, counts in jobs.items() if counts}
        self._fetching = set(filter(is_fetching, builds))
        self._sealed: set[tuple[str, str]] = set()
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._bars if sys.stderr.isatty() else self._lines, daemon=True)
        self._thread.start()

    def sealed(self, wiki: str, dataset: str) -> None:
        self._sealed.add((wiki, dataset))
        if not sys.stderr.isatty() and not dataset.startswith("_"):  # Users need not hear of working files.
            say(f"{wiki}: {dataset} done")

    def stop(self) -> None:
        self._stopped.set()
        self._thread.join()

    def _state(self) -> list[tuple[str, int, int, str]]:
        """Return each bar's name, position, total and words. They are read from disk, so a cluster's jobs count too."""
        state = []
        for build, jobs in self._jobs.items():
            wiki, total = build.plan.wiki, jobs.total()
            if build in self._fetching:
                have, size = bytes_fetched(build)
                state.append((f"{wiki} download", have, size, f"{size_in_words(have)} of {size_in_words(size)}"))
            unsealed = (name for name in jobs if (wiki, name) not in self._sealed)
            left = +Counter({name: jobs[name] - job_ledger(build.plan, name).jobs_done_now for name in unsealed})
            done, doing = total - left.total(), f", at {next(iter(left))}" if left else ""
            state.append((wiki, done, total, f"{done} of {total} jobs{doing}"))
        return state

    def _lines(self) -> None:
        while not self._stopped.wait(_LOG_EVERY_SECONDS):
            for name, done, total, words in self._state():
                if done < total:
                    say(f"{name}: {words}")

    def _bars(self) -> None:
        from rich import console, progress

        columns = ("{task.description}", progress.BarColumn(), progress.TimeElapsedColumn(), "{task.fields[words]}")
        with progress.Progress(
            *columns, console=console.Console(stderr=True), transient=True, auto_refresh=False
        ) as bars:
            tasks = [bars.add_task(name, total=total, words=words) for name, _, total, words in self._state()]
            while not self._stopped.wait(0.5):
                for task, (_, done, _, words) in zip(tasks, self._state(), strict=True):
                    bars.update(task, completed=done, words=words)
                bars.refresh()
