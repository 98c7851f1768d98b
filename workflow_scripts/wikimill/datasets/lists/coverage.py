"""Count the lists and tables on the pages of each class, and the headings over those that no domain takes."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

from wikimill.core.files import read_json, write_json
from wikimill.core.spreadsheet import write_csv
from wikimill.datasets.job import Figures, Job
from wikimill.datasets.lists.extractor import PageLists
from wikimill.model.page import Block, Page

_NO_CLASS = "(none)"
_LIST = re.compile(b"%c+" % Block.LIST_ITEM)
_HEADINGS_PER_SHARD = 2000
_HEADINGS = 1000
_CLASS_COLUMNS = ("class", "pages", "lists", "tables", "pages_with_statements", "statements")
_HEADING_COLUMNS = ("class", "heading", "pages", "example")


class ListCoverage:
    def __init__(self) -> None:
        self._classes: defaultdict[str, list[int]] = defaultdict(lambda: [0] * 5)
        self._headings: Counter[tuple[str, str]] = Counter()
        self._examples: dict[tuple[str, str], str] = {}

    def add(self, page: Page, classes: Sequence[str], found: PageLists) -> None:
        name, statements = classes[0] if classes else _NO_CLASS, len(found.statements)
        lists = len(_LIST.findall(bytes(page.block_kind)))
        for column, count in enumerate((1, lists, page.table_layout.count(False), bool(statements), statements)):
            self._classes[name][column] += count
        # Only the outermost heading counts, since those under it are often years, letters or regions.
        unmapped = {item.context.headings for item in found.items if item.entry and not item.scope.rules}
        for heading in sorted({headings[0] for headings in unmapped if headings and headings[0]}):
            self._headings[name, heading] += 1
            self._examples.setdefault((name, heading), page.title)

    def write(self, path: Path) -> None:
        common = self._headings.most_common(_HEADINGS_PER_SHARD)
        headings = [[*key, count, self._examples[key]] for key, count in common]
        write_json(path, {"classes": self._classes, "headings": headings})


def count_lists(job: Job) -> Figures:
    classes: dict[str, list[int]] = {}
    headings: Counter[tuple[str, str]] = Counter()
    examples: dict[tuple[str, str], str] = {}
    for counted in map(read_json, job.inputs.coverage):
        for name, counts in counted["classes"].items():
            classes[name] = [a + b for a, b in zip(counts, classes.get(name, [0] * len(counts)), strict=True)]
        for name, heading, count, example in counted["headings"]:
            headings[name, heading] += count
            examples.setdefault((name, heading), example)
    by_size = sorted(classes, key=lambda name: (-classes[name][0], name))
    write_csv(job.outputs.classes, [_CLASS_COLUMNS, *([name, *classes[name]] for name in by_size)])
    common = ([*key, count, examples[key]] for key, count in headings.most_common(_HEADINGS))
    write_csv(job.outputs.unmapped, [_HEADING_COLUMNS, *common])
    return {}
