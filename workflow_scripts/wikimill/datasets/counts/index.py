"""Lay the parts' entities and forms end to end, as the memory-mapped tables that all jobs share."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pyarrow as pa

from wikimill.core import shuffle
from wikimill.core.arrays import Array, array_writer, opens_run, save
from wikimill.datasets.counts.forms import PREFIX
from wikimill.datasets.counts.parts import first_numbers, index_folder, of_parts
from wikimill.datasets.job import Figures, Job
from wikimill.lexicon import dictionary
from wikimill.lexicon.columns import strings_writer
from wikimill.lexicon.keytable import write_table


def join_index(job: Job) -> Figures:
    def output(name: str) -> Path:
        return job.output(f"{index_folder(job).name}/{name}")

    with (
        strings_writer(output, "titles") as append_titles,
        strings_writer(output, "uris") as append_uris,
        array_writer(output("in_dump.npy"), np.bool_) as append_in_dump,
    ):
        for entities in map(shuffle.read, of_parts(job, "entities")):
            append_titles(entities["title"])
            append_uris(entities["uri"])
            append_in_dump(entities["page_id"].is_valid())
    with strings_writer(output, "forms") as append_forms, array_writer(output("anchors.npy"), np.uint8) as append:
        for forms in map(shuffle.read, of_parts(job, "forms")):
            append_forms(forms["form"])
            append(forms["anchor"])

    first_entities, first_forms = (first_numbers(of_parts(job, kind)) for kind in ("entities", "forms"))
    save(output("entities-starts.npy"), first_entities)
    save(output("forms-starts.npy"), first_forms)
    save(job.outputs[0], _folded(_by_hash(job, "cases", first_forms), first_forms[-1]))
    entity_keys = ((keys["key"], keys["number"]) for keys in _by_hash(job, "entity_keys", first_entities))
    write_table(output, "entities", int(first_entities[-1]), entity_keys)
    most = int(first_numbers(of_parts(job, "form_keys"))[-1])
    write_table(output, dictionary.NAME, most, map(_dictionary_entries, _by_hash(job, "form_keys", first_forms)))
    return {}


def _by_hash(job: Job, kind: str, firsts: Array) -> Iterator[dict[str, Array]]:
    """One range of keys after another, sorted. Each part's own numbers become the wiki's."""
    files = of_parts(job, kind)
    for part in range(len(files)):
        sent = list(shuffle.received(files, part))
        columns = shuffle.arrays(pa.concat_batches(sent))
        shifts = firsts[:-1].astype(np.int32).repeat(list(map(len, sent)))
        columns["number"] = np.where(columns["number"] == PREFIX, PREFIX, columns["number"] + shifts)
        if len(order := columns["key"].argsort(kind="stable")):
            yield {name: column[order] for name, column in columns.items()}


def _folded(cases: Iterator[dict[str, Array]], count: int) -> Array:
    """The number of each form's lower-case spelling."""
    folded = np.arange(count, dtype=np.int32)
    for some in cases:
        spellings = opens_run(some["key"]).cumsum() - 1
        lower = np.zeros(spellings[-1] + 1, np.int32)
        lower[spellings[some["is_lower"]]] = some["number"][some["is_lower"]]
        folded[some["number"]] = lower[spellings]
    return folded


def _dictionary_entries(keys: dict[str, Array]) -> tuple[Array, Array]:
    """Each key once, with the value that `Dictionary` describes."""
    starts = opens_run(keys["key"]).nonzero()[0]
    highest, lowest = (each.reduceat(keys["number"], starts) for each in (np.maximum, np.minimum))
    return keys["key"][starts], 2 * highest + (lowest == PREFIX)
