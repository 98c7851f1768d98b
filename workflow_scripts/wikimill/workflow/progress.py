"""How far a run has come."""

import sys
import threading
from collections.abc import Sequence

from wikimill.dumps.dataset import downloads
from wikimill.plan import Plan
from wikimill.workflow import graph, receipts
from wikimill.workflow.display import bytes_here, say, size_in_words

_LOG_EVERY_SECONDS = 30


class Progress:
    """Bars on a terminal, and elsewhere a line now and then."""

    def __init__(self, plans: Sequence[Plan]) -> None:
        self._plans = plans
        self._pending = {plan.wiki: receipts.pending_steps(plan) for plan in plans}
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._bars if sys.stderr.isatty() else self._lines, daemon=True)
        self._thread.start()

    def sealed(self, wiki: str, dataset: str) -> None:
        if not sys.stderr.isatty():
            say(f"{wiki}: {dataset} done")

    def stop(self) -> None:
        self._stopped.set()
        self._thread.join()

    def _state(self) -> list[tuple[str, int, int, str]]:
        """Read from disk, where the jobs of a cluster show too."""
        state = []
        for plan in self._plans:
            if "fetch" in self._pending[plan.wiki]:
                parts = list(downloads(plan).values())
                have, size = bytes_here(plan, parts), sum(part.size for part in parts)
                state.append((f"{plan.wiki} download", have, size, f"{size_in_words(have)} of {size_in_words(size)}"))
            left, total = receipts.pending_steps(plan), len(self._pending[plan.wiki])
            doing = f", at {graph.DATASET_OF[left[0]].name}" if left else ""
            state.append((plan.wiki, total - len(left), total, f"{total - len(left)} of {total} jobs{doing}"))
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
