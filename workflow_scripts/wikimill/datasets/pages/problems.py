"""What parsing could not do: pages that failed or hit a limit, and templates that left holes."""

from collections.abc import Iterator
from dataclasses import astuple, fields
from typing import Any

from wikimill.core.files import read_json, write_json
from wikimill.core.spreadsheet import write_csv
from wikimill.datasets.job import Figures, Job
from wikimill.datasets.pages import holes
from wikimill.datasets.pages.dataset import FAILED_FILE, UNRESOLVED_FILE, default_text_settings
from wikimill.datasets.text.appendices import Appendices
from wikimill.datasets.text.settings import TextSettings
from wikimill.model.finishing import Finished
from wikimill.readers.dumps.records import Record


class Problems:
    def __init__(self) -> None:
        self.pages: list[tuple[int, str, str, str]] = []
        self.holes = holes.HoleTally()

    def add_page(self, record: Record, outcome: str, reason: str) -> None:
        self.pages.append((record.id, record.title, outcome, reason))

    def add_holes(self, finished: Finished) -> None:
        for row, page in enumerate(finished.pages):
            if page.hole_template:
                self.holes.add(finished.page(row, holes.COLUMNS))

    def write(self, job: Job) -> None:
        write_json(job.output(f"_problems/{job.unit}.json"), {"pages": self.pages, "holes": self.holes.stored()})


def list_problems(job: Job) -> Figures:
    def of_all_shards(kind: str) -> Iterator[Any]:
        for shard in job.plan.shards:
            yield from read_json(job.folder / "pages" / "_problems" / f"{shard}.json")[kind]

    write_csv(job.output(FAILED_FILE), [("id", "title", "outcome", "reason"), *of_all_shards("pages")])
    appendices = Appendices(TextSettings.model_validate(default_text_settings(job.plan)), job.folder)
    rows = holes.rank(of_all_shards("holes"), appendices)
    write_csv(job.output(UNRESOLVED_FILE), [[each.name for each in fields(holes.TemplateHoles)], *map(astuple, rows)])
    return {
        "unresolved templates": len({row.template for row in rows}),
        "holes in prose": sum(row.holes_in_prose for row in rows),
        "holes in tables": sum(row.holes_in_tables for row in rows),
        "holes in appendices": sum(row.holes_in_appendices for row in rows),
    }
