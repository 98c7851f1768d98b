"""Add up the shards' link counts, and write them for Spotlight and as Parquet."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import pyarrow as pa
import pyarrow.compute as pc

from wikimill.core import store
from wikimill.datasets.counts.database import Database, database
from wikimill.datasets.counts.parts import index_folder
from wikimill.datasets.counts.settings import CountSettings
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
_MAX_COUNT = (1 << 31) - 1  # that Spotlight reads

_SUMS = """
CREATE TABLE summed AS
SELECT form, entity, sum(count)::BIGINT AS count, sum(pages)::BIGINT AS pages FROM pairs
GROUP BY ALL HAVING sum(count) >= {minimum};
CREATE TABLE annotated AS SELECT form, sum(count)::BIGINT AS annotated FROM summed GROUP BY form
"""
_URIS = """
SELECT entity, count, page_id IS NOT NULL AS in_dump, page_id, kind, wikidata
FROM (SELECT entity, sum(count)::BIGINT AS count FROM summed GROUP BY entity) JOIN entities USING (entity)
ORDER BY entity
"""
_PAIRS = """
SELECT form, entity, count, pages, page_id IS NOT NULL AS in_dump FROM summed JOIN entities USING (entity)
ORDER BY form, entity
"""
# A lower-case string that occurs, and is no form itself, gets a helper row.
_FORMS = """
SELECT form, coalesce(annotated, -1) AS annotated, total, discounted
FROM (SELECT form, sum(total)::BIGINT AS total, sum(discounted)::BIGINT AS discounted FROM totals GROUP BY form)
LEFT JOIN annotated USING (form)
WHERE annotated IS NOT NULL OR form IN (SELECT folded FROM names SEMI JOIN annotated USING (form))
ORDER BY form
"""


def merge_links(job: Job) -> Figures:
    folder = index_folder(job)
    forms, titles, uris = (Strings(folder, name) for name in ("forms", "titles", "uris"))
    with database(job, "merge_links") as db:
        db.view_parts("pairs", "totals")
        db.view("entities", [folder / "entities.parquet"])
        db.view("names", [folder / "names.parquet"])
        db.run(_SUMS.format(minimum=job.settings(CountSettings).min_pair_count))
        with _twins(job, "uris", "uriCounts", ["uri", "count"]) as write:
            for batch in db.batches(_URIS):
                write(batch, uri=uris[batch["entity"]], title=titles[batch["entity"]])
        with _twins(job, "pairs", "pairCounts", ["form", "uri", "count"]) as write:
            for batch in db.batches(_PAIRS):
                write(batch, form=forms[batch["form"]], uri=uris[batch["entity"]], title=titles[batch["entity"]])
        with _twins(job, "forms", "sfAndTotalCounts", ["form", "annotated", "total"]) as write:
            for batch in db.batches(_FORMS):
                write(batch, form=forms[batch["form"]])
        found = db.row("SELECT count(DISTINCT entity), count(*), count(DISTINCT form) FROM summed")
        _write_graph(job, db, titles)
    return dict(zip(("uris", "pairs", "forms"), found, strict=True))


@contextmanager
def _twins(job: Job, name: str, spotlight_name: str, fields: list[str]) -> Iterator[Callable[..., None]]:
    """Gives a function that takes a batch, and the strings that its numbers stand for, and writes both files."""
    schema = pa.schema(_SCHEMAS[name])

    def write(batch: pa.RecordBatch, **strings: pa.Array) -> None:
        columns = {**dict(zip(batch.schema.names, batch.columns, strict=True)), **strings}
        writer.write_table(pa.table({column: columns[column] for column in schema.names}, schema=schema))
        cells = [_cell(field, columns[field]) for field in fields]
        write_lines(*[piece for cell in cells for piece in ("\t", cell)][1:])

    with (
        store.parquet_writer(job.output(f"{name}.parquet"), schema, use_dictionary=False) as writer,
        lines_writer(job.output(spotlight_name)) as write_lines,
    ):
        yield write


def _cell(field: str, values: pa.Array) -> pa.Array:
    if field == "uri":
        return for_builder(values, Decodings.COUNTS)
    return values if field == "form" else pc.min_element_wise(values, _MAX_COUNT)


def _write_graph(job: Job, db: Database, titles: Strings) -> None:
    """A page lies in one shard, so its edges need no adding up."""
    schema = pa.schema(_SCHEMAS["graph"])
    db.view_parts("edges")
    edges = "SELECT source, target, count, page_id IS NOT NULL FROM edges JOIN entities ON target = entity"
    with store.parquet_writer(job.output("graph.parquet"), schema, use_dictionary=False) as writer:
        for batch in db.batches(f"{edges} ORDER BY source, target"):
            source, target, *rest = batch.columns
            writer.write_table(pa.table([titles[source], titles[target], *rest], schema=schema))
