"""Read what the linker needs from the pages themselves: classes, descriptions and the held-out pages."""

import re
from functools import partial
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wikimill.core import store
from wikimill.datasets.attempts import attempt_rows
from wikimill.datasets.counts.batch import titles_of
from wikimill.datasets.counts.folds import Fold, folds_of
from wikimill.datasets.counts.parts import own_files
from wikimill.datasets.job import Job
from wikimill.datasets.linker.build import parts
from wikimill.datasets.linker.build.field_types import field_links
from wikimill.datasets.linker.training import heldout
from wikimill.lexicon.columns import string_keys
from wikimill.lexicon.keytable import KeyTable
from wikimill.model import page_store
from wikimill.model.page import NONE, Block

_SCHEMA = pa.schema({"entity": pa.int32(), "classes": pa.string(), "description": pa.string()})
# These are the most characters that are read of a page and of its first paragraph, and that a description has.
_OPENING, _LEAD, _LONGEST = 2400, 600, 160
_ASIDE = re.compile(r"[(（][^()（）]*+[)）]")
_SENTENCE = re.compile(r".{20,}?(?:\w{3}[.!?।](?=\s)|[。؟])")


def read_pages(job: Job) -> None:
    entities, held_out = KeyTable(job.inputs.numbering, "entities"), []
    columns = [*heldout.COLUMNS, *page_store.page_columns("short_description")]

    def read(classes: dict[str, str], pages: pa.Table) -> tuple[pa.Table, list[heldout.HeldOutPage]]:
        titles = titles_of(pages)
        numbers = entities.get(string_keys(titles))
        named = [classes.get(title, "") for title in store.to_python(titles)]
        details = pa.table([numbers, named, _descriptions(pages)], _SCHEMA.names).filter(numbers >= 0)
        return details, heldout.articles(pages.filter(folds_of(job, titles) != Fold.KEPT), entities)

    shards = own_files(job, job.inputs.pages)
    with store.parquet_writer(job.outputs.details, _SCHEMA) as writer:
        for shard, facts in zip(shards, own_files(job, job.inputs.facts), strict=True):
            classes = _classes(facts)
            for pages in filter(len, store.row_groups(shard, columns)):
                for details, articles in attempt_rows(job, pages, partial(read, classes)):
                    writer.write_table(details)
                    held_out += articles
    heldout.write(job, held_out)
    parts.write_arrays(job.outputs.field_links, {"pairs": field_links(shards, entities)})


def _classes(facts: Path) -> dict[str, str]:
    classes: dict[str, str] = {}
    for table in store.row_groups(facts, ["title", "classes"]):
        names = pc.binary_join(table["classes"], " ")
        classes.update(zip(store.to_python(titles_of(table)), store.to_python(names), strict=True))
    return classes


def _descriptions(pages: pa.Table) -> list[str]:
    """Return each page's short description, or else its first sentence."""
    kinds, tables, starts, ends = (
        pc.list_flatten(pages[f"block_{name}"]).to_numpy() for name in ("kind", "table", "start", "end")
    )
    paragraphs = ((kinds == Block.PARAGRAPH) & (tables == NONE)).nonzero()[0]
    rows, first = np.unique(pc.list_parent_indices(pages["block_kind"]).to_numpy()[paragraphs], return_index=True)
    descriptions = [each or "" for each in store.to_python(pages["short_description"])]
    openings = store.to_python(pc.utf8_slice_codeunits(pages["text"], 0, _OPENING))
    leads = zip(rows.tolist(), starts[paragraphs[first]].tolist(), ends[paragraphs[first]].tolist(), strict=True)
    for row, start, end in leads:
        descriptions[row] = descriptions[row] or _first_sentence(openings[row][start : min(end, start + _LEAD)])
    return descriptions


def _first_sentence(lead: str) -> str:
    """Return the first sentence without its brackets, cut short if it is too long."""
    lead = " ".join(_ASIDE.sub("", _ASIDE.sub("", lead)).split()).replace(" ,", ",").replace(" .", ".")
    sentence = match[0] if (match := _SENTENCE.match(lead)) else lead
    return sentence if len(sentence) <= _LONGEST else sentence[:_LONGEST].rsplit(" ", 1)[0] + "…"
