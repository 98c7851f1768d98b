"""The held-out pages: their running text, and their editors' links."""

from bisect import bisect_right
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from wikimill import store
from wikimill.counts.arrays import Array
from wikimill.counts.batch import titles_of
from wikimill.counts.columns import string_keys
from wikimill.counts.keytable import ABSENT, KeyTable
from wikimill.counts.parts import draws, index_folder
from wikimill.counts.tokenizer import normalise
from wikimill.files import read_json
from wikimill.job import Job
from wikimill.linking.candidates import Candidates
from wikimill.linking.choice import Choice
from wikimill.linking.linker import Linker
from wikimill.linking.ranker import Groups
from wikimill.page import NONE, Block, Page
from wikimill.site import MAIN

_COLUMNS = store.page_columns(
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
    lines, gold, headings, length = [], {}, [], 0
    for block, (kind, table) in enumerate(zip(page.block_kind, page.block_table, strict=True)):
        if kind in _RUNNING and (table == NONE or page.table_layout[table]):
            lines.append(page.block_text(block))
            if kind == Block.HEADING:
                headings.append((length, lines[-1]))
            length += len(lines[-1]) + 1
            for link in page.links_in(page.block_start[block], page.block_end[block]):
                gold[normalise(page.text[page.link_start[link] : page.link_end[link]])] = targets[link]
    return HeldOutPage(page.id, page.revision, page.title, own, "\n".join(lines), gold, headings)


def read_folds(job: Job) -> tuple[list[HeldOutPage], list[HeldOutPage]]:
    """The training pages and the test pages, each in the order of their draws."""
    ends = read_json(index_folder(job) / "folds.json")
    entities = KeyTable(index_folder(job), "entities")
    drawn: list[tuple[int, HeldOutPage]] = []
    for shard in job.plan.shards:
        with pq.ParquetFile(job.folder / "pages" / f"{shard}.parquet") as file:
            for group in range(file.num_row_groups):
                lots = draws(titles_of(file.read_row_group(group, ["title"], use_threads=False)))
                if (chosen := lots <= ends["training"]).any():
                    pages = store.table_to_pages(file.read_row_group(group, _COLUMNS, use_threads=False).filter(chosen))
                    for lot, page in zip(lots[chosen].tolist(), pages, strict=True):
                        if page.kind == "article" and page.namespace == MAIN:
                            drawn.append((lot, _held_out(page, entities)))
    drawn.sort(key=lambda each: each[0])
    return [page for lot, page in drawn if lot > ends["test"]], [page for lot, page in drawn if lot <= ends["test"]]


@dataclass
class Example:
    """A held-out page as the linker sees it. `is_right` and `is_subject` have a value for each candidate."""

    found: Candidates
    features: Groups
    forms: list[str]
    gold_entities: dict[str, int]  # as the page's gold, but the unknown entity where a guess would be right
    is_right: Array
    is_subject: Array

    @classmethod
    def of(cls, linker: Linker, page: HeldOutPage, guess_titles: bool) -> "Example | None":
        found, model = Candidates(linker.model, page.text, guess_titles), linker.model
        if not len(found.forms):
            return None
        spots, senses = found.spots.only(found.first_spots), found.senses
        forms = list(map(normalise, found.tokens.strings(spots.firsts, spots.lasts)))
        gold = dict(page.gold)
        for index in (found.forms == model.unknown_form).nonzero()[0].tolist():
            if gold.get(form := forms[index], ABSENT) != ABSENT and model.title(gold[form]) == form.replace(" ", "_"):
                gold[form] = model.unknown_entity
        is_right = senses.entities == np.array([gold.get(form, -1) for form in forms])[senses.owners]
        return cls(found, linker.describe(found), forms, gold, is_right, senses.entities == page.entity)

    def answers(self, chosen: list[Choice]) -> dict[str, int]:
        """By form, the last mention winning."""
        firsts, lasts, entities, _ = zip(*chosen, strict=True) if chosen else ((),) * 4
        written = self.found.tokens.strings(np.array(firsts, np.int64), np.array(lasts, np.int64))
        return {normalise(form): entity for form, entity in dict(zip(written, entities, strict=True)).items()}
