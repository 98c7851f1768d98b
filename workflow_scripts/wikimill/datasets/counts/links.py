"""Add up one part of the shards' link counts, and write it for Spotlight and as Parquet."""

from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wikimill.core import shuffle, store
from wikimill.core.arrays import Array, load, pack, sums_by, unpack
from wikimill.datasets.counts.parts import from_shards, index_folder, part_file, part_files, part_starts, tallies_file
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
    "uris": ("uriCounts", ["uri", "count"]),
    "pairs": ("pairCounts", ["form", "uri", "count"]),
    "forms": ("sfAndTotalCounts", ["form", "annotated", "total"]),
}
_STRINGS = {"form": "forms", "uri": "uris", "title": "titles", "source": "titles", "target": "titles"}
_MAX_COUNT = (1 << 31) - 1  # that Spotlight reads
_NOT_A_FORM = -1  # as Spotlight marks the lower-case spelling of one
GROUP_ROWS = 1 << 17


def sum_pairs(job: Job) -> Figures:
    """Of this part's forms. Their sums by entity and by lower-case spelling go on to the parts that have those."""
    pairs, index = shuffle.arrays(from_shards(job, "pairs")), index_folder(job)
    keys, counts, pages = sums_by(pack(pairs["form"], pairs["entity"]), pairs["count"], pairs["pages"])
    is_frequent = counts >= job.settings(CountSettings).min_pair_count
    (forms, entities), counts, pages = unpack(keys[is_frequent]), counts[is_frequent], pages[is_frequent]
    in_dump = load(index / "in_dump.npy")[entities]
    _write(job, "pairs", form=forms, uri=entities, title=entities, count=counts, pages=pages, in_dump=in_dump)

    forms, annotated = sums_by(forms, counts)
    lower = load(index / "folded.npy")[forms]
    wanted = {"form": np.append(forms, lower), "annotated": np.append(annotated, np.zeros_like(annotated))}
    shuffle.scatter(part_file(job, "annotated.arrow"), wanted, wanted["form"], part_starts(job, "forms")[:-1])
    linked = dict(zip(("entity", "count"), sums_by(entities, counts), strict=True))
    shuffle.scatter(part_file(job, "linked.arrow"), linked, linked["entity"], part_starts(job, "entities")[:-1])
    return {"pairs": len(counts), "forms": len(forms)}


def linked_entities(job: Job) -> list[Array]:
    """Those of this part's entities that are in a frequent pair, and their counts."""
    return sums_by(*shuffle.arrays(shuffle.gather(part_files(job, "linked.arrow"), int(job.unit))).values())


def sum_links(job: Job) -> Figures:
    """All else that is sorted by form or by entity, but for the tokens."""
    _write_forms(job)
    entities, counts = linked_entities(job)
    details = shuffle.read(tallies_file(job, "entities")).select(["page_id", "kind", "wikidata"])
    first = part_starts(job, "entities")[int(job.unit)]
    linked = details.take(entities - first)
    columns = {name: linked[name] for name in linked.column_names}
    _write(job, "uris", uri=entities, title=entities, count=counts, in_dump=linked["page_id"].is_valid(), **columns)

    # A page lies in one shard, so its edges need no adding up.
    edges = shuffle.arrays(from_shards(job, "edges"))
    order = pack(edges["source"], edges["target"]).argsort(kind="stable")
    sources, targets, counts = (edges[name][order] for name in ("source", "target", "count"))
    in_dump = load(index_folder(job) / "in_dump.npy")[targets]
    _write(job, "graph", source=sources, target=targets, count=counts, in_dump=in_dump)
    is_ambiguous = pc.equal(details["kind"], "disambiguation").fill_null(False).to_numpy(zero_copy_only=False)
    senses = is_ambiguous[sources - first]
    write_triples(job, sources[senses], targets[senses])
    return {"uris": len(entities)}


def _write_forms(job: Job) -> None:
    """A lower-case spelling that occurs, and is no form itself, gets a helper row."""
    totals = shuffle.arrays(from_shards(job, "totals"))
    seen, total, discounted = sums_by(totals["form"], totals["total"], totals["discounted"])
    sent = shuffle.gather(part_files(job, "annotated.arrow"), int(job.unit))
    wanted, annotated = sums_by(*shuffle.arrays(sent).values())
    forms, rows, own_rows = np.intersect1d(seen, wanted, assume_unique=True, return_indices=True)
    annotated = np.where(annotated, annotated, _NOT_A_FORM)[own_rows]
    _write(job, "forms", form=forms, annotated=annotated, total=total[rows], discounted=discounted[rows])


def _write(job: Job, name: str, **columns: Array | pa.Array) -> None:
    """This part of a Parquet file, and of its twin for Spotlight. Strings are given by their numbers."""
    schema = pa.schema(_SCHEMAS[name])
    strings = {field: Strings(index_folder(job), _STRINGS[field]) for field in columns.keys() & _STRINGS}

    def groups(fields: list[str]) -> Iterator[list[pa.Array]]:
        for start in range(0, len(columns[fields[0]]), GROUP_ROWS):
            some = {field: columns[field][start : start + GROUP_ROWS] for field in fields}
            yield [strings[field][some[field]] if field in strings else some[field] for field in fields]

    with store.parquet_writer(part_file(job, f"{name}.parquet"), schema, use_dictionary=False) as writer:
        for group in groups(schema.names):
            writer.write_table(pa.table(group, schema=schema))
    if name in _FOR_SPOTLIGHT:
        file, fields = _FOR_SPOTLIGHT[name]
        with lines_writer(part_file(job, file)) as write_lines:
            for group in groups(fields):
                write_lines(*[piece for cell in map(_cell, fields, group) for piece in ("\t", cell)][1:])


def _cell(field: str, values: pa.Array) -> pa.Array:
    if field == "uri":
        return for_builder(values, Decodings.COUNTS)
    return values if field == "form" else pc.min_element_wise(values, _MAX_COUNT)
