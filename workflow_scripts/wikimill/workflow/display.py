"""What a person sees of a run: progress while it lasts, then a short summary."""

import os
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from wikimill.dumps.dataset import downloads
from wikimill.parsing.dataset import FAILED_FILE, UNRESOLVED_FILE
from wikimill.plan import Part, Plan
from wikimill.workflow import graph, receipts

_LOG_EVERY_SECONDS = 30
_SHOWN_PREFIXES = ("skipped: ", "failed: ", "limit: ")


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def size_in_words(size: float) -> str:
    for unit in ("B", "kB", "MB", "GB"):
        if size < 999.5 or unit == "GB":
            break
        size /= 1000
    return f"{size:.0f} {unit}" if size >= 10 or unit == "B" else f"{size:.1f} {unit}"


def _short(path: Path, working_folder: Path) -> str:
    return str(path.relative_to(working_folder) if path.is_relative_to(working_folder) else path)


def _bytes_here(plan: Plan, parts: Sequence[Part]) -> int:
    names = tuple(part.name for part in parts)
    with suppress(OSError):  # files come, go and are renamed meanwhile
        return sum(
            entry.stat().st_size for entry in os.scandir(plan.folder / "download") if entry.name.startswith(names)
        )
    return 0


def describe_work(plan: Plan, jobs: int, downloading: bool) -> str:
    origin, size = plan.origin, size_in_words(sum(part.size for part in plan.parts))
    source = f"the dump of {origin.date}" if origin.date else plan.parts[0].name
    parts = f" in {len(plan.parts)} parts" if len(plan.parts) > 1 else ""
    line = f"{plan.wiki}: {source}, {size}{parts}; {jobs} jobs to run"
    if downloading:
        wanted = list(downloads(plan).values())
        have = _bytes_here(plan, wanted) if receipts.path(plan, "download", receipts.CLEARED).exists() else 0
        line += f"; {size_in_words(sum(part.size for part in wanted) - have)} to download"
    return line


class Progress:
    """Bars on a terminal, and elsewhere a line now and then."""

    def __init__(self, jobs: dict[str, int], downloading: Sequence[Plan]) -> None:
        self._jobs, self._done = jobs, dict.fromkeys(jobs, 0)
        self._doing = dict.fromkeys(jobs, "")
        self._downloading = downloading
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._bars if sys.stderr.isatty() else self._lines, daemon=True)
        self._thread.start()

    def finished(self, wiki: str, dataset: str) -> None:
        self._done[wiki] += 1
        self._doing[wiki] = dataset

    def sealed(self, wiki: str, dataset: str) -> None:
        if not sys.stderr.isatty():
            say(f"{wiki}: {dataset} done")

    def stop(self) -> None:
        self._stopped.set()
        self._thread.join()

    def _state(self) -> list[tuple[str, int, int, str]]:
        state = []
        for plan in self._downloading:
            parts = list(downloads(plan).values())
            have, total = _bytes_here(plan, parts), sum(part.size for part in parts)
            state.append((f"{plan.wiki} download", have, total, f"{size_in_words(have)} of {size_in_words(total)}"))
        for wiki, total in self._jobs.items():
            state.append((wiki, self._done[wiki], total, f"{self._done[wiki]} of {total} jobs  {self._doing[wiki]}"))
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
            while not self._stopped.wait(0.25):
                for task, (_, done, _, words) in zip(tasks, self._state(), strict=True):
                    bars.update(task, completed=done, words=words)
                bars.refresh()


def summary(plan: Plan, started: float | None) -> str:
    seals = {name: seal for name, seal in receipts.seals(plan.folder).items() if name in plan.wanted}
    folder = _short(plan.folder, plan.working_folder)
    if started is None:
        return f"{plan.wiki} is up to date: {folder}"
    lines = [f"{plan.wiki} built in {time.monotonic() - started:.1f} s: {folder}"]
    for name, seal in seals.items():
        headline, size = graph.DATASETS[name].headline, sum(file["size"] for file in seal["files"].values())
        if size:
            count = f"{seal['figures'].get(headline, 0):,} {headline}"
            lines.append(f"  {name + '/':<12}{size_in_words(size):>8}  {count}{_asides(seal)}")
    figures = seals.get("pages", {}).get("figures", {})
    if any(name.startswith(("failed: ", "limit: ")) for name in figures):
        lines.append(f"  Pages that failed or hit a limit: {Path(folder, 'pages', FAILED_FILE)}")
    if unresolved := figures.get("unresolved templates"):
        holes = figures["holes in prose"] + figures["holes in tables"]
        lines.append(
            f"  {unresolved:,} unresolved templates left {holes:,} holes: {Path(folder, 'pages', UNRESOLVED_FILE)}"
        )
    if plan.origin.date:
        lines += [f"  This release lacks {missing}." for missing in receipts.lacks(seals)]
    if (plan.folder / receipts.REPORT).exists():
        lines.append(f"  Report: {Path(folder, receipts.REPORT)}")
    return "\n".join(lines)


def _asides(seal: dict[str, Any]) -> str:
    asides = []
    for prefix in _SHOWN_PREFIXES:
        found = [
            (number, name.removeprefix(prefix)) for name, number in seal["figures"].items() if name.startswith(prefix)
        ]
        reasons = [f"{number:,} {reason}" for number, reason in sorted(found, reverse=True) if number]
        if reasons:
            asides.append(f"; {prefix}{', '.join(reasons[:3])}{', ...' * (len(reasons) > 3)}")
    return "".join(asides)
