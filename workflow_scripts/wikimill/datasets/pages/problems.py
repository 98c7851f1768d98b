"""What parsing could not do: pages that failed or hit a limit, and templates that left holes."""

from typing import NamedTuple

from wikimill.core.files import read_json, write_json
from wikimill.core.spreadsheet import write_csv
from wikimill.datasets.job import Figures, Job
from wikimill.datasets.pages.dataset import FAILED_FILE, UNRESOLVED_FILE
from wikimill.model.page import NONE, Page
from wikimill.readers.dumps.records import Record


class Holes(NamedTuple):
    """Those that one template left for one kind of reason."""

    template: str
    holes_in_prose: int
    holes_in_tables: int
    example_page: str
    reason: str  # in full, on the example page


class Problems:
    def __init__(self) -> None:
        self.pages: list[tuple[int, str, str, str]] = []
        self.holes: dict[tuple[str, str], Holes] = {}

    def add_page(self, record: Record, outcome: str, reason: str) -> None:
        self.pages.append((record.id, record.title, outcome, reason))

    def add_holes(self, page: Page) -> None:
        for template, cell, reason in zip(page.hole_template, page.hole_cell, page.hole_reason, strict=True):
            self.add(Holes(template, int(cell == NONE), int(cell != NONE), page.title, reason))

    def add(self, holes: Holes) -> None:
        key = holes.template, holes.reason.partition(":")[0]
        if known := self.holes.get(key):
            template, in_prose, in_tables, title, reason = known
            holes = Holes(template, in_prose + holes.holes_in_prose, in_tables + holes.holes_in_tables, title, reason)
        self.holes[key] = holes

    def write(self, job: Job) -> None:
        found = {"pages": self.pages, "holes": list(map(tuple, self.holes.values()))}
        write_json(job.output(f"_problems/{job.unit}.json"), found)


def list_problems(job: Job) -> Figures:
    total = Problems()
    for shard in job.plan.shards:
        found = read_json(job.folder / "pages" / "_problems" / f"{shard}.json")
        total.pages += found["pages"]
        for holes in found["holes"]:
            total.add(Holes(*holes))
    write_csv(job.output(FAILED_FILE), [("id", "title", "outcome", "reason"), *total.pages])
    rows = sorted(total.holes.values(), key=lambda row: (-row.holes_in_prose - row.holes_in_tables, row))
    write_csv(job.output(UNRESOLVED_FILE), [Holes._fields, *rows])
    return {
        "unresolved templates": len({row.template for row in rows}),
        "holes in prose": sum(row.holes_in_prose for row in rows),
        "holes in tables": sum(row.holes_in_tables for row in rows),
    }
