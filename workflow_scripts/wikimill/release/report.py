"""report.html: one file, with no script and nothing to fetch, that says what a run read and built, and how well."""

from collections.abc import Mapping
from datetime import UTC, datetime
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from wikimill.core.descriptions import signed
from wikimill.core.files import atomic, read_json
from wikimill.core.receipts import REPORT
from wikimill.core.terminal import size_in_words
from wikimill.datasets.declaration import Dataset
from wikimill.datasets.lists.dataset import CLASSES_FILE, UNMAPPED_FILE
from wikimill.datasets.pages.appendices import LearnedHeading, learned_headings
from wikimill.datasets.pages.dataset import FAILED_FILE, UNRESOLVED_FILE
from wikimill.datasets.previews import csv_rows, preview
from wikimill.release.release import Release
from wikimill.release.timings import read_timings

SERVER = "http://127.0.0.1:8000"  # `wikimill serve` listens here by default.
_MOST_ROWS = 15
_REASONS = 10  # One template leaves holes for fewer kinds of reason than this.
_OUTCOMES = {"failed": "failed", "limit": "hit a limit", "skipped": "skipped"}


def write_report(folder: Path, datasets: Mapping[str, Dataset] | None = None) -> None:
    page = render_report(folder, datasets, datetime.now(UTC))
    with atomic(folder / REPORT) as partial:
        partial.write_bytes(signed(page.encode()))


def render_report(folder: Path, datasets: Mapping[str, Dataset] | None = None, run_at: datetime | None = None) -> str:
    release = Release(folder, datasets)
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("data")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(number=_number, size=size_in_words, percent=_percent, duration=_duration)
    environment.globals["page_url"] = lambda title: f"{SERVER}/page?{urlencode({'lang': folder.name, 'name': title})}"
    return environment.get_template("report.html").render(
        release=release,
        previews={name: preview(part) for name, part in release.parts.items()},
        scores=release.scores,
        review_url=f"{SERVER}/review?{urlencode({'wiki': folder.name})}",
        run_at=run_at,
        classes=_rows(release, "lists", CLASSES_FILE),
        headings=_rows(release, "lists", UNMAPPED_FILE),
        linker=read_json(folder / "linker" / "evaluation.json") if "linker" in release.parts else None,
        left_out=_left_out(release),
        appendices=_appendices(release),
        templates=_templates(release),
        failed_pages=_rows(release, "pages", FAILED_FILE),
        timings=read_timings(folder),
    )


def _number(value: float | None) -> str:
    return "–" if value is None else f"{value:,}"


def _percent(share: float | None) -> str:
    return "–" if share is None else f"{share:.1%}"


def _duration(seconds: float) -> str:
    if seconds < 120:
        return f"{seconds:.2f} s" if seconds < 10 else f"{seconds:.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 7200 else f"{seconds / 3600:.1f} h"


def _rows(release: Release, dataset: str, name: str, most: int = _MOST_ROWS) -> list[dict[str, Any]]:
    """Return the first rows of a CSV file, or none if its dataset was not built."""
    return csv_rows(release.folder / dataset / name, most) if dataset in release.parts else []


def _templates(release: Release) -> list[dict[str, Any]]:
    """Return the templates with most holes in kept text, each with its reasons. The file is in that order."""
    templates = []
    for name, rows in groupby(_rows(release, "pages", UNRESOLVED_FILE, _MOST_ROWS * _REASONS), itemgetter("template")):
        reasons = [{**row, "holes": int(row["holes_in_prose"]) + int(row["holes_in_tables"])} for row in rows]
        if kept := [row for row in reasons if row["holes"]]:
            templates.append({"name": name, "reasons": kept, "holes": sum(row["holes"] for row in kept)})
    return templates[:_MOST_ROWS]


def _appendices(release: Release) -> list[LearnedHeading] | None:
    """Return the learned headings, or None if no dataset went by them."""
    sections = (part.settings["text"] for part in release.parts.values() if "text" in part.settings)
    is_used = any(not any(section["appendix_headings"].values()) for section in sections)
    return learned_headings(release.folder) if is_used else None


def _left_out(release: Release) -> list[tuple[str, str, str, float]]:
    """Return a dataset, an outcome, a reason and a count for each kind of thing that was left out."""
    return [
        (part.name, outcome, name.removeprefix(f"{prefix}: "), count)
        for prefix, outcome in _OUTCOMES.items()
        for part in release.parts.values()
        for name, count in sorted(part.figures.items(), key=lambda figure: -figure[1])
        if count and name.startswith(f"{prefix}: ")
    ]
