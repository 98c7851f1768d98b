"""Read the statements of one page afresh, or those of a whole class from results."""

from collections import Counter
from collections.abc import Iterator
from itertools import compress
from pathlib import Path

import numpy as np

from wikimill.core import store
from wikimill.core.settings import Settings
from wikimill.datasets.facts.classes import Classifier
from wikimill.datasets.facts.index import CLASS_SETS_FILE, INDEX, Facts
from wikimill.datasets.facts.settings import FactSettings
from wikimill.datasets.lists.extractor import ListExtractor
from wikimill.datasets.lists.identity import DumpIndex
from wikimill.datasets.lists.settings import ListSettings
from wikimill.datasets.lists.votes import REJECTED_FILE, VoteOutcome, ballot
from wikimill.datasets.text.appendices import Appendices
from wikimill.datasets.text.settings import TextSettings
from wikimill.model.page import Page
from wikimill.model.site import Site

Statements = list[tuple[str, ...]]


def of_page(page: Page, site: Site, settings: Settings, folder: Path | None) -> tuple[Statements, Counter[str]]:
    """Return the statements, and counts of what was skipped. Works are matched only if `folder` has facts/."""
    dump = DumpIndex(folder) if folder and (folder / "facts" / INDEX / CLASS_SETS_FILE).is_file() else None
    classes = tuple(Classifier(settings[FactSettings]).classes(page))
    figures: Counter[str] = Counter()
    appendices = Appendices(settings[TextSettings], folder)
    found = ListExtractor(site, settings[ListSettings], dump, appendices.find).read(page, classes, figures)
    figures.update(f"skipped: {item.skipped}" for item in found.items if item.skipped)
    statements = found.statements
    if folder:
        ballots = [ballot(each.subject, each.object) if each.weight else 0 for each in statements]
        outcome = VoteOutcome(folder / "lists" / REJECTED_FILE)
        statements = list(compress(statements, outcome.stands(np.array(ballots, np.uint64))))
    return [(*each[:5], each.item.domain) for each in statements], figures


def of_class(folder: Path, name: str) -> Iterator[Statements]:
    """Yield the statements a batch at a time, in the order of the dump."""
    facts = Facts(folder)
    for shard in sorted(folder.glob("lists/[0-9]*.parquet")):
        for table in store.row_groups(shard, ["owner_id", "subject", "predicate", "object", "datatype"]):
            owners = table["owner_id"].to_numpy()
            wanted = [owner for owner in np.unique(owners).tolist() if name in facts.classes(owner)]
            rows = table.take(np.isin(owners, wanted).nonzero()[0])
            yield list(zip(*map(store.to_python, rows.columns[1:]), strict=True))
