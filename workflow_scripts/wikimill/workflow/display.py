"""What a person reads before and after a run."""

import os
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from wikimill.dumps.dataset import downloads
from wikimill.parsing.dataset import FAILED_FILE, UNRESOLVED_FILE
from wikimill.plan import Part, Plan
from wikimill.workflow import graph, receipts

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


def bytes_here(plan: Plan, parts: Sequence[Part]) -> int:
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
        have = bytes_here(plan, wanted) if receipts.path(plan, "download", receipts.CLEARED).exists() else 0
        line += f"; {size_in_words(sum(part.size for part in wanted) - have)} to download"
    return line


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
