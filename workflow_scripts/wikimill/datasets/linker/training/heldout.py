"""Store the running text and the links of the held-out pages, and compare the linker's answers with them."""

from bisect import bisect_right
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import orjson
import pyarrow as pa

from wikimill.core.files import atomic
from wikimill.datasets.counts.folds import Fold, folds_of
from wikimill.datasets.job import Job
from wikimill.datasets.linker.build import parts
from wikimill.datasets.linker.candidates import linkable
from wikimill.datasets.linker.choice import Chosen
from wikimill.datasets.linker.model import Model
from wikimill.lexicon.columns import string_keys
from wikimill.lexicon.keytable import ABSENT, KeyTable
from wikimill.lexicon.tokenizer import form_keys, normalise
from wikimill.model import page_store
from wikimill.model.page import NONE, Block, Page
from wikimill.model.site import MAIN
from wikimill.readers.titles import find

COLUMNS = page_store.page_columns(
    *("id", "revision", "namespace", "title", "kind", "text", "block_", "table_layout"),
    *("link_start", "link_end", "link_resolved", "bold_start", "bold_end"),
)
_RUNNING = {Block.PARAGRAPH, Block.HEADING, Block.LIST_ITEM, Block.TERM, Block.INDENT, Block.QUOTE, Block.CELL}


@dataclass
class HeldOutPage:
    id: int
    revision: int
    title: str
    entity: int
    text: str  # Tables, captions, infoboxes and footnotes are left out.
    gold: dict[str, int]  # This is the entity that each form links to. Its last link wins.
    headings: list[tuple[int, str]]
    # Each link is a start, an end and an entity. The first bold words of the lead count as a link to the page itself.
    links: list[tuple[int, int, int]]

    def section(self, at: int) -> str:
        before = bisect_right(self.headings, at, key=lambda heading: heading[0])
        return self.headings[before - 1][1] if before else ""


def _held_out(page: Page, entities: KeyTable) -> HeldOutPage:
    titles = pa.array([*page.link_resolved, page.title.replace(" ", "_")], pa.string())
    *targets, own = entities.get(string_keys(titles)).tolist()
    lines, gold, starts, length = [], {}, {}, 0
    links: list[tuple[int, int, int]] = []
    for block, (kind, table) in enumerate(zip(page.block_kind, page.block_table, strict=True)):
        if kind in _RUNNING and (table == NONE or page.table_layout[table]):
            lines.append(page.block_text(block))
            starts[block], shift = length, length - page.block_start[block]
            if len(lines) == 1 and page.bold_start and shift + page.bold_end[0] <= len(lines[0]):
                links.append((max(shift + page.bold_start[0], 0), shift + page.bold_end[0], own))
            length += len(lines[-1]) + 1
            for link in page.links_in(page.block_start[block], page.block_end[block]):
                gold[normalise(page.text[page.link_start[link] : page.link_end[link]])] = targets[link]
                links.append((shift + page.link_start[link], shift + page.link_end[link], targets[link]))
    gold.pop("", None)
    headings = [
        (starts[each.blocks.start], each.heading) for each in page.sections()[1:] if each.blocks.start in starts
    ]
    return HeldOutPage(page.id, page.revision, page.title, own, "\n".join(lines), gold, headings, links)


def articles(pages: pa.Table, entities: KeyTable) -> list[HeldOutPage]:
    found = page_store.table_to_pages(pages) if len(pages) else []
    return [_held_out(page, entities) for page in found if page.kind == "article" and page.namespace == MAIN]


def write(job: Job, pages: list[HeldOutPage]) -> None:
    folds = folds_of(job, pa.array([page.title.replace(" ", "_") for page in pages], pa.string())).tolist()
    for fold, path in ((Fold.TRAINING, job.outputs.training_pages), (Fold.TEST, job.outputs.test_pages)):
        with atomic(path) as partial:
            partial.write_bytes(orjson.dumps([page for page, own in zip(pages, folds, strict=True) if own == fold]))


def read(path: Path) -> list[HeldOutPage]:
    stored = orjson.loads(path.read_bytes())
    return [HeldOutPage(**page) for page in stored]


def model_without(job: Job, fold: Fold) -> Model:
    """Open the model with statistics that owe nothing to the pages of this fold."""
    folder = job.inputs.model.parent
    last = max(each for each in parts.folds(folder) if each < fold)
    return Model(folder, folder.parent / parts.statistics_folder(last))


class Example:
    """A held-out page as the linker sees it. Forms are told apart by their keys."""

    def __init__(self, model: Model, page: HeldOutPage, guess_titles: bool) -> None:
        self.found = found = linkable(model, page.text, guess_titles)
        forms = list(page.gold)
        keys = form_keys(forms)[0]
        order = keys.argsort()
        self.gold_forms, self._gold_keys = [forms[index] for index in order], keys[order]
        self.gold_entities = np.array([page.gold[form] for form in self.gold_forms], np.int64)
        spots = found.spots.only(found.first_spots)
        # This is the index of each found form among the gold ones.
        self.gold_of = find(self._gold_keys, found.tokens.run_keys(spots.firsts, spots.lasts))

        # Where a guessed title would be right, the right answer is the unknown entity. NO_ENTRY picks the last value.
        self._answers = np.append(self.gold_entities, ABSENT)
        for link in self.gold_of[found.forms == model.unknown_form].tolist():
            entity = self._answers[link]
            if entity != ABSENT and model.title(entity) == self.gold_forms[link].replace(" ", "_"):
                self._answers[link] = model.unknown_entity
        # There is one value for each candidate.
        self.is_right = found.senses.entities == self._answers[self.gold_of][found.senses.owners]

    def mark(self, chosen: Chosen) -> dict[str, int]:
        """Count the forms that are answered, and those that are answered rightly. A form's last mention decides."""
        keys = self.found.tokens.run_keys(chosen.firsts, chosen.lasts)
        keys, last = np.unique(keys[::-1], return_index=True)
        correct = chosen.entities[::-1][last] == self._answers[find(self._gold_keys, keys)]
        return {"predicted": len(keys), "correct": int(correct.sum())}
