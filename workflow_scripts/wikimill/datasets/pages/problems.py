"""What parsing could not do: pages that failed or hit a limit, and templates that left holes."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import astuple, fields
from itertools import chain
from pathlib import Path
from typing import Any

import pyarrow as pa

from wikimill.core.files import read_json, write_json
from wikimill.core.spreadsheet import write_csv
from wikimill.datasets.job import Figures, Job
from wikimill.datasets.pages import holes
from wikimill.datasets.pages.dataset import STAND_INS, default_text_settings
from wikimill.datasets.text.appendices import Appendices
from wikimill.datasets.text.settings import TextSettings
from wikimill.readers.parser import PageTooLongError, Parsed, reason_for
from wikimill.readers.wikitext.templates.frames import STOOD_IN


class Problems:
    """The problems of one shard."""

    def __init__(self) -> None:
        self._pages: dict[int, list[tuple[int, str, str, str]]] = {}  # The key is the page's id.
        self._figures: dict[int, list[str]] = {}
        self.forget_holes()

    def forget_holes(self) -> None:
        self._holes, self._stand_ins = holes.HoleTally(), Counter[str]()

    def add_pages(self, parsed: Parsed) -> None:
        """Note the pages that failed or hit a limit, in place of what an earlier parse of them found."""
        for record, error in parsed.failed:
            self._pages[record.id] = [(record.id, record.title, "failed", reason_for(error))]
            cause = "page too long" if isinstance(error, PageTooLongError) else "parser error"
            self._figures[record.id] = [f"failed: {cause}"]
        for record, limits in zip(parsed.records, parsed.limits, strict=True):
            if limits or record.id in self._pages:
                self._pages[record.id] = [(record.id, record.title, "incomplete", limit) for limit in limits]
                self._figures[record.id] = [f"limit: {limit}" for limit in limits]

    def add_holes(self, pages: pa.Table) -> None:
        for page in holes.outlines(pages):
            self._holes.add(page)
            self._stand_ins.update(
                reason.split(";")[0].split(":")[0] for reason in page.hole_reason if STOOD_IN in reason
            )

    def figures(self) -> Figures:
        stand_ins = {f"{STAND_INS} ({why})": n for why, n in self._stand_ins.items()}
        return {**Counter(chain.from_iterable(self._figures.values())), **stand_ins}

    def write(self, path: Path) -> None:
        found = {"pages": list(chain.from_iterable(self._pages.values())), "holes": self._holes.stored()}
        write_json(path, found)


def list_problems(job: Job) -> Figures:
    def of_all_shards(kind: str) -> Iterator[Any]:
        for path in job.inputs.problems:
            yield from read_json(path)[kind]

    write_csv(job.outputs.failed, [("id", "title", "outcome", "reason"), *of_all_shards("pages")])
    appendices = Appendices(TextSettings.model_validate(default_text_settings(job.plan)), job.folder)
    rows = holes.rank(of_all_shards("holes"), appendices)
    write_csv(job.outputs.unresolved, [[each.name for each in fields(holes.TemplateHoles)], *map(astuple, rows)])
    return {
        "unresolved templates": len({row.template for row in rows}),
        "holes in prose": sum(row.holes_in_prose for row in rows),
        "holes in tables": sum(row.holes_in_tables for row in rows),
        "holes in appendices": sum(row.holes_in_appendices for row in rows),
    }
