"""What a person reads before and after a run."""

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from wikimill.core import descriptions, receipts
from wikimill.core.terminal import size_in_words
from wikimill.readers.dumps.costs import describe_cost
from wikimill.release.manifest import lacks
from wikimill.workflow.build import Build

_SHOWN_PREFIXES = ("skipped: ", "failed: ", "limit: ")
_MOST_NAMED = 3
_CONTACT_HINT = (
    "Wikimedia asks for a way to reach whoever runs a download: set download.contact in wikimill.yaml "
    "to your email address or a URL."
)


def is_fetching(build: Build) -> bool:
    return any(build.graph.is_cache(task.step.dataset) for task in build.scheduled())


def bytes_fetched(build: Build) -> tuple[int, int]:
    """Return how many bytes of the dump are here, in whole files or not, and how many there are in all."""
    parts, here = build.plan.downloads, 0
    names = tuple(part.name for part in parts)
    with suppress(OSError):  # Files come, go and are renamed while this runs.
        entries = os.scandir(build.plan.file(parts[0]).parent)
        here = sum(entry.stat().st_size for entry in entries if entry.name.startswith(names))
    return here, sum(part.size for part in parts)


def describe_work(builds: Sequence[Build]) -> Iterator[str]:
    for build in builds:
        if jobs := len(build.scheduled()):
            plan = build.plan
            dump = f"the dump of {plan.origin.date}" if plan.origin.date else plan.parts[0].name
            size = size_in_words(sum(part.size for part in plan.parts))
            parts = f" in {len(plan.parts)} parts" if len(plan.parts) > 1 else ""
            here, total = bytes_fetched(build) if is_fetching(build) else (0, 0)
            download = f"; {size_in_words(total - here)} to download" if total else ""
            yield f"{plan.wiki}: {dump}, {size}{parts}; {jobs} job{'s' * (jobs > 1)} to run{download}"
            yield from (f"{plan.wiki}: {line}" for line in describe_cost(plan, total - here))
            yield from _changes(build)
    if any(is_fetching(build) and not build.plan.contact for build in builds):
        yield _CONTACT_HINT


def _changes(build: Build) -> Iterator[str]:
    plan, outdated, rebuilt = build.plan, build.outdated(), build.scheduled_datasets()
    if plan.kept_source:
        yield f"{plan.wiki}: the dump can no longer be had, so this goes on from {plan.root}/ as it was read before."
    if damaged := sorted(build.results.damaged):
        yield f"{plan.wiki}: changed since wikimill wrote it: {_first_few(damaged)}"
    when = "" if plan.root in build.whole else "once the whole dump is read, "
    if replaced := [f"{name}/" for name in outdated if name in rebuilt]:
        yield f"{plan.wiki}: {when}this removes and rebuilds the out-of-date {', '.join(replaced)}"
    removed = [f"{name}/" for name in outdated if name not in rebuilt]
    if receipts.REPORT not in build.targets() and descriptions.is_ours(build.file(receipts.REPORT)):
        removed.append(receipts.REPORT)
    if removed:
        yield f"{plan.wiki}: {when}this removes, and does not rebuild, the out-of-date {', '.join(removed)}"


def summary(build: Build, started: float | None) -> str:
    plan, datasets = build.plan, build.graph.datasets
    is_below = plan.folder.is_relative_to(plan.working_folder)
    folder = plan.folder.relative_to(plan.working_folder) if is_below else plan.folder
    if started is None:
        return f"{plan.wiki} is up to date: {folder}"
    seals = receipts.seals(plan.folder, (name for name in plan.wanted if build.results.ledgers[name].is_sealed))
    lines, notes = [f"{plan.wiki} built in {time.monotonic() - started:.1f} s: {folder}"], list[str]()
    for name, seal in seals.items():
        dataset, figures = datasets[name], {"files": len(seal["files"]), **seal["figures"]}
        if size := sum(file["size"] for file in seal["files"].values()):
            count = f"{figures.get(dataset.headline, 0):,} {dataset.headline}"
            lines.append(f"{name + '/':<14}{size_in_words(size):>8}  {count}{''.join(_asides(seal))}")
        notes += dataset.notes(figures, folder / name) if dataset.notes else ()
    if plan.origin.date or plan.kept_source:
        notes += [f"This release lacks {missing}." for missing in lacks(seals, datasets)]
    if (plan.folder / receipts.REPORT).exists():
        notes.append(f"Report: {folder / receipts.REPORT}")
    return "\n  ".join([*lines, *notes])


def _asides(seal: dict[str, Any]) -> Iterator[str]:
    figures = sorted(((number, name) for name, number in seal["figures"].items() if number), reverse=True)
    for prefix in _SHOWN_PREFIXES:
        if reasons := [f"{n:,} {name.removeprefix(prefix)}" for n, name in figures if name.startswith(prefix)]:
            yield f"; {prefix}{_first_few(reasons)}"


def _first_few(items: Sequence[str]) -> str:
    return ", ".join(items[:_MOST_NAMED]) + ", ..." * (len(items) > _MOST_NAMED)
