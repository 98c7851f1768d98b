"""The held-out pages: their running text, and their editors' links."""

from bisect import bisect_right
from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from wikimill.datasets.counts.batch import titles_of
from wikimill.datasets.counts.parts import Fold, folds_of, index_folder
from wikimill.datasets.groups import scan, shards
from wikimill.datasets.job import Job
from wikimill.datasets.linker.candidates import Candidates
from wikimill.datasets.linker.choice import Chosen
from wikimill.datasets.linker.linker import Linker
from wikimill.lexicon.columns import string_keys
from wikimill.lexicon.keytable import ABSENT, KeyTable
from wikimill.lexicon.tokenizer import form_keys, normalise
from wikimill.model import page_store
from wikimill.model.page import NONE, Block, Page
from wikimill.model.site import MAIN
from wikimill.readers.titles import find

_COLUMNS = page_store.page_columns(
    *("id", "revision", "namespace", "title", "kind", "text", "block_", "table_layout"),
    *("link_start", "link_end", "link_resolved"),
)
_RUNNING = {Block.PARAGRAPH, Block.HEADING, Block.LIST_ITEM, Block.TERM, Block.INDENT, Block.QUOTE, Block.CELL}


@dataclass
class HeldOutPage:
    id: int
    revision: int
    title: str
    entity: int
    text: str  # without tables, captions, infoboxes and footnotes
    gold: dict[str, int]  # the entity that each form links to, the last link winning
    headings: list[tuple[int, str]]

    def section(self, at: int) -> str:
        before = bisect_right(self.headings, at, key=lambda heading: heading[0])
        return self.headings[before - 1][1] if before else ""


def _held_out(page: Page, entities: KeyTable) -> HeldOutPage:
    titles = pa.array([*page.link_resolved, page.title.replace(" ", "_")], pa.string())
    *targets, own = entities.get(string_keys(titles)).tolist()
    lines, gold, starts, length = [], {}, {}, 0
    for block, (kind, table) in enumerate(zip(page.block_kind, page.block_table, strict=True)):
        if kind in _RUNNING and (table == NONE or page.table_layout[table]):
            lines.append(page.block_text(block))
            starts[block] = length
            length += len(lines[-1]) + 1
            for link in page.links_in(page.block_start[block], page.block_end[block]):
                gold[normalise(page.text[page.link_start[link] : page.link_end[link]])] = targets[link]
    gold.pop("", None)
    headings = [
        (starts[each.blocks.start], each.heading) for each in page.sections()[1:] if each.blocks.start in starts
    ]
    return HeldOutPage(page.id, page.revision, page.title, own, "\n".join(lines), gold, headings)


def read_folds(job: Job) -> tuple[list[HeldOutPage], list[HeldOutPage]]:
    """The training pages and the test pages."""
    entities = KeyTable(index_folder(job), "entities")
    found: dict[int, list[HeldOutPage]] = {Fold.TRAINING: [], Fold.TEST: []}
    for group in scan(shards(job, "pages"), ["title"], _COLUMNS):
        folds = folds_of(job, titles_of(group.scanned))
        if (chosen := folds != Fold.KEPT).any():
            pages = page_store.table_to_pages(group.in_detail.filter(chosen))
            for fold, page in zip(folds[chosen].tolist(), pages, strict=True):
                if page.kind == "article" and page.namespace == MAIN:
                    found[fold].append(_held_out(page, entities))
    return found[Fold.TRAINING], found[Fold.TEST]


class Example:
    """A held-out page as the linker sees it. Forms are told apart by their keys."""

    def __init__(self, linker: Linker, page: HeldOutPage, guess_titles: bool) -> None:
        self.found = found = Candidates(linker.model, page.text, guess_titles)
        forms, model = list(page.gold), linker.model
        keys = form_keys(forms)[0]
        order = keys.argsort()
        self.gold_forms, self._gold_keys = [forms[index] for index in order], keys[order]
        self.gold_entities = np.array([page.gold[form] for form in self.gold_forms], np.int64)
        spots = found.spots.only(found.first_spots)
        self.gold_of = find(self._gold_keys, found.tokens.run_keys(spots.firsts, spots.lasts))  # by form

        # Where a guessed title would be right, the right answer is the unknown entity. NO_ENTRY picks the last value.
        self._answers = np.append(self.gold_entities, ABSENT)
        for link in self.gold_of[found.forms == model.unknown_form].tolist():
            entity = self._answers[link]
            if entity != ABSENT and model.title(entity) == self.gold_forms[link].replace(" ", "_"):
                self._answers[link] = model.unknown_entity
        self.is_right = found.senses.entities == self._answers[self.gold_of][found.senses.owners]  # by candidate

    def mark(self, chosen: Chosen) -> dict[str, int]:
        """How many forms are answered and how many rightly, a form's last mention winning."""
        keys = self.found.tokens.run_keys(chosen.firsts, chosen.lasts)
        keys, last = np.unique(keys[::-1], return_index=True)
        correct = chosen.entities[::-1][last] == self._answers[find(self._gold_keys, keys)]
        return {"predicted": len(keys), "correct": int(correct.sum())}
