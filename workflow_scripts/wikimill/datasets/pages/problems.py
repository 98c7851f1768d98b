"""What parsing could not do: pages that failed or hit a limit, and templates that left holes."""

from collections import Counter

from wikimill.core.files import read_json, write_json
from wikimill.core.spreadsheet import write_csv
from wikimill.datasets.job import Figures, Job
from wikimill.datasets.pages.dataset import FAILED_FILE, UNRESOLVED_FILE
from wikimill.model.page import NONE, Page
from wikimill.readers.dumps.records import Record


class Problems:
    def __init__(self) -> None:
        self.pages: list[tuple[int, str, str, str]] = []
        self.in_prose: Counter[str] = Counter()
        self.in_tables: Counter[str] = Counter()
        self.examples: dict[str, str] = {}

    def add_page(self, record: Record, outcome: str, reason: str) -> None:
        self.pages.append((record.id, record.title, outcome, reason))

    def add_holes(self, page: Page) -> None:
        for template, cell in zip(page.hole_template, page.hole_cell, strict=True):
            (self.in_prose if cell == NONE else self.in_tables)[template] += 1
            self.examples.setdefault(template, page.title)

    def write(self, job: Job) -> None:
        write_json(job.output(f"_problems/{job.unit}.json"), vars(self))


def list_problems(job: Job) -> Figures:
    total = Problems()
    for shard in job.plan.shards:
        found = read_json(job.folder / "pages" / "_problems" / f"{shard}.json")
        total.pages += found["pages"]
        total.in_prose.update(found["in_prose"])
        total.in_tables.update(found["in_tables"])
        for template, title in found["examples"].items():
            total.examples.setdefault(template, title)
    write_csv(job.output(FAILED_FILE), [("id", "title", "outcome", "reason"), *total.pages])
    rows = [(name, total.in_prose[name], total.in_tables[name], title) for name, title in total.examples.items()]
    rows.sort(key=lambda row: (-row[1] - row[2], row[0]))
    write_csv(job.output(UNRESOLVED_FILE), [("template", "holes_in_prose", "holes_in_tables", "example_page"), *rows])
    return {
        "unresolved templates": len(rows),
        "holes in prose": total.in_prose.total(),
        "holes in tables": total.in_tables.total(),
    }
