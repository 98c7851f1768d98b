"""Add up one part of the shards' link counts, and write it for Spotlight and as Parquet.

`sum_pairs` adds up the pairs of form and entity whose forms are in the part, and drops the rare ones. It sends the sums
of the others on to the parts that own the entity and the form's lower-case spelling, where `sum_links` finishes them.
Forms and entities are numbers throughout, and are replaced by their text only when they are written.
"""

from collections.abc import Iterable
from contextlib import nullcontext

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wikimill.core import shuffle, store
from wikimill.core.arrays import Array, load
from wikimill.datasets.counts.parts import database_of, part_starts, sent_to
from wikimill.datasets.counts.settings import CountSettings
from wikimill.datasets.counts.triples import write_triples
from wikimill.datasets.counts.uris import Decodings, for_builder
from wikimill.datasets.job import Figures, Job
from wikimill.lexicon.columns import Strings, lines_writer

_TEXT, _NUMBER, _FLAG = pa.string(), pa.int64(), pa.bool_()
_SCHEMAS = {
    "uris": {"uri": _TEXT, "title": _TEXT, "count": _NUMBER, "in_dump": _FLAG}
    | {"page_id": _NUMBER, "kind": _TEXT, "wikidata": _TEXT},
    "pairs": {"form": _TEXT, "uri": _TEXT, "title": _TEXT, "count": _NUMBER, "pages": _NUMBER, "in_dump": _FLAG},
    "forms": {"form": _TEXT, "annotated": _NUMBER, "total": _NUMBER, "discounted": _NUMBER},
    "graph": {"source": _TEXT, "target": _TEXT, "count": _NUMBER, "in_dump": _FLAG},
}
_FOR_SPOTLIGHT = {
    "uris": ("uri_counts", ["uri", "count"]),
    "pairs": ("pair_counts", ["form", "uri", "count"]),
    "forms": ("form_counts", ["form", "annotated", "total"]),
}
_STRINGS = {"form": "forms", "uri": "uris", "title": "titles", "source": "titles", "target": "titles"}
_MAX_COUNT = (1 << 31) - 1  # Spotlight reads counts as 32-bit integers.
_NOT_A_FORM = -1  # Spotlight expects this count for a lower-case spelling that is never a link.

_PAIRS = (
    "SELECT form, entity AS uri, entity AS title, count, pages, entity AS in_dump FROM frequent ORDER BY form, entity"
)
_FORMS = f"""
    SELECT form, if(annotated > 0, annotated, {_NOT_A_FORM}) AS annotated, total, discounted
    FROM (SELECT form, sum(total)::BIGINT AS total, sum(discounted)::BIGINT AS discounted FROM totals GROUP BY form)
    JOIN (SELECT form, sum(annotated)::BIGINT AS annotated FROM annotated GROUP BY form) USING (form)
    ORDER BY form
"""
_URIS = """
    SELECT entity AS uri, entity AS title, count, entity AS in_dump, page_id, kind, wikidata
    FROM (SELECT entity, sum(count)::BIGINT AS count FROM linked GROUP BY entity) JOIN entities USING (entity)
    ORDER BY entity
"""
# A page lies in one shard, so its edges need no adding up.
_GRAPH = "SELECT source, target, count, target AS in_dump FROM edges ORDER BY source, target, rowid"
_SENSES = """
    SELECT source, target FROM edges JOIN entities ON source = entity WHERE kind = 'disambiguation' ORDER BY ALL
"""


def sum_pairs(job: Job) -> Figures:
    numbering, least = job.inputs.numbering, job.settings(CountSettings).min_pair_count
    with database_of(job, pairs=sent_to(job, job.inputs.pairs)) as database:
        sums = "SELECT form, entity, sum(count)::BIGINT AS count, sum(pages)::BIGINT AS pages FROM pairs GROUP BY ALL"
        database.define("frequent", f"FROM ({sums}) WHERE count >= {least}")
        written = _write(job, "pairs", database.batches(_PAIRS))
        forms = shuffle.arrays(database.rows("SELECT form, sum(count)::BIGINT AS count FROM frequent GROUP BY form"))
        linked = database.rows("SELECT entity, sum(count)::BIGINT AS count FROM frequent GROUP BY entity")
    # A form's lower-case spelling is sent with a count of zero, so that it gets a row even if it is never a link.
    spellings = np.append(forms["form"], load(numbering / "folded.npy")[forms["form"]])
    annotated = {"form": spellings, "annotated": np.append(forms["count"], np.zeros_like(forms["count"]))}
    shuffle.scatter(job.outputs.annotated, annotated, spellings, part_starts(numbering, "forms")[:-1])
    shuffle.scatter(job.outputs.linked, linked, linked["entity"].to_numpy(), part_starts(numbering, "entities")[:-1])
    return {"pairs": written, "forms": len(forms["form"])}


def sum_links(job: Job) -> Figures:
    """Write the part's counts of forms and of URIs, its graph, and its triples."""
    entities = shuffle.read(job.inputs.entities).select(["page_id", "kind", "wikidata"])
    numbers = part_starts(job.inputs.numbering, "entities")[int(job.unit)] + np.arange(len(entities))
    sent = {name: sent_to(job, getattr(job.inputs, name)) for name in ("totals", "annotated", "linked", "edges")}
    with database_of(job, entities=[entities.append_column("entity", pa.array(numbers))], **sent) as database:
        _write(job, "forms", database.batches(_FORMS))
        written = _write(job, "uris", database.batches(_URIS))
        _write(job, "graph", database.batches(_GRAPH))
        write_triples(job, database, database.rows(_SENSES))
    return {"uris": written}


def _write(job: Job, name: str, batches: Iterable[pa.RecordBatch]) -> int:
    """Write this part of a Parquet file and of its twin for Spotlight, and return the number of rows.

    In the batches, the columns of `_STRINGS` and `in_dump` hold the number of a form or entity, which is looked up.
    """
    schema, numbering, written = pa.schema(_SCHEMAS[name]), job.inputs.numbering, 0
    lookups: dict[str, Strings | Array] = {field: Strings(numbering, table) for field, table in _STRINGS.items()}
    lookups["in_dump"] = load(numbering / "in_dump.npy")
    twin, fields = _FOR_SPOTLIGHT.get(name, ("", []))
    with (
        store.parquet_writer(getattr(job.outputs, name), schema, use_dictionary=False) as writer,
        lines_writer(getattr(job.outputs, twin)) if twin else nullcontext() as write_lines,
    ):
        for rows in batches:
            columns = [lookups[each][rows[each].to_numpy()] if each in lookups else rows[each] for each in schema.names]
            writer.write_batch(group := pa.record_batch(columns, schema=schema))
            if write_lines:
                write_lines(*[piece for field in fields for piece in ("\t", _cell(field, group[field]))][1:])
            written += len(rows)
    return written


def _cell(field: str, values: pa.Array) -> pa.Array:
    if field == "uri":
        return for_builder(values, Decodings.COUNTS)
    return values if field == "form" else pc.min_element_wise(values, _MAX_COUNT)
