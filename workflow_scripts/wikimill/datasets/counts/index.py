"""Join the parts' entities and forms into the memory-mapped tables that all later jobs share.

Each part has numbered its own from zero. Here they are shifted by the size of the parts before, and the hashes of all
parts are sorted into the tables in which a title or form is looked up.
"""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pyarrow as pa

from wikimill.core import shuffle
from wikimill.core.arrays import Array, array_writer, save
from wikimill.datasets.counts.forms import PREFIX
from wikimill.datasets.counts.parts import database_of, first_numbers
from wikimill.datasets.job import Figures, Job
from wikimill.lexicon import dictionary
from wikimill.lexicon.columns import strings_writer
from wikimill.lexicon.keytable import write_table

# A key's value is the one that `Dictionary` describes: twice the form's number, plus one if a longer form begins so.
_DICTIONARY = f"""
    SELECT key, (2 * max(number) + (min(number) = {PREFIX})::INT)::INT AS number
    FROM form_keys GROUP BY key ORDER BY key
"""
_LOWER_SPELLINGS = """
    SELECT cased.number, lower.number AS lower FROM cases AS cased JOIN cases AS lower USING (key) WHERE lower.is_lower
"""


def join_index(job: Job) -> Figures:
    def output(name: str) -> Path:
        return job.output(f"{job.outputs.folded.parent.name}/{name}")

    with (
        strings_writer(output, "titles") as append_titles,
        strings_writer(output, "uris") as append_uris,
        array_writer(output("in_dump.npy"), np.bool_) as append_in_dump,
    ):
        for entities in map(shuffle.read, job.inputs.entities):
            append_titles(entities["title"])
            append_uris(entities["uri"])
            append_in_dump(entities["page_id"].is_valid())
    with strings_writer(output, "forms") as append_forms, array_writer(output("anchors.npy"), np.uint8) as append:
        for forms in map(shuffle.read, job.inputs.forms):
            append_forms(forms["form"])
            append(forms["anchor"])

    first_entities, first_forms = first_numbers(job.inputs.entities), first_numbers(job.inputs.forms)
    save(output("entities-starts.npy"), first_entities)
    save(output("forms-starts.npy"), first_forms)
    with database_of(job, cases=_renumbered(job.inputs.cases, first_forms)) as database:
        folded = np.arange(first_forms[-1], dtype=np.int32)
        for rows in map(shuffle.arrays, database.batches(_LOWER_SPELLINGS)):
            folded[rows["number"]] = rows["lower"]
        save(job.outputs.folded, folded)
    with database_of(job, entity_keys=_renumbered(job.inputs.entity_keys, first_entities)) as database:
        entries = map(_entries, database.batches("FROM entity_keys ORDER BY key, number"))
        write_table(output, "entities", int(first_entities[-1]), entries)
    with database_of(job, form_keys=_renumbered(job.inputs.form_keys, first_forms)) as database:
        most = int(first_numbers(job.inputs.form_keys)[-1])
        write_table(output, dictionary.NAME, most, map(_entries, database.batches(_DICTIONARY)))
    return {}


def _renumbered(files: list[Path], firsts: Array) -> Iterator[pa.RecordBatch]:
    """Yield each part's rows, with its own numbers turned into those of the whole wiki."""
    for file, first in zip(files, firsts[:-1].tolist(), strict=True):
        rows = shuffle.arrays(shuffle.read(file))
        yield pa.record_batch(rows | {"number": np.where(rows["number"] == PREFIX, PREFIX, rows["number"] + first)})


def _entries(rows: pa.RecordBatch) -> tuple[Array, Array]:
    return rows["key"].to_numpy(), rows["number"].to_numpy()
