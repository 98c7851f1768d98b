"""The first step of the linker's build sends the counts of a few shards to the parts that add them up."""

from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wikimill.core import shuffle
from wikimill.core.arrays import Array, load
from wikimill.datasets.counts.parts import own_files, part_starts
from wikimill.datasets.job import Figures, Job
from wikimill.datasets.linker.build import aliases, parts
from wikimill.datasets.linker.build.details import read_pages
from wikimill.datasets.linker.model import ENTITY
from wikimill.lexicon.columns import Strings
from wikimill.readers.settings import ParseSettings

_LIKE = str.maketrans({"*": "%", "?": "_", " ": r"\_", "%": r"\%", "\\": "\\\\"})


def sort_counts(job: Job) -> Figures:
    index, by_form, by_entity = job.inputs.numbering, parts.form_bounds(job), parts.entity_bounds(job)
    folded, pairs, totals = load(index / "folded.npy"), _counts(job, job.inputs.pairs), _counts(job, job.inputs.totals)
    names = shuffle.arrays(shuffle.read(job.inputs.senses))
    names["form"] = names["form"] + np.int32(part_starts(index, "forms")[int(job.unit)])
    shuffle.scatter(job.outputs.names, names, folded[names["form"]], by_form)
    shuffle.scatter(job.outputs.totals, totals, folded[totals["form"]], by_form)
    shuffle.scatter(job.outputs.pairs, pairs, folded[pairs["form"]], by_form)

    written = Strings(index, "forms")[pairs["form"]]
    is_common = pc.or_(pc.utf8_is_lower(written), pc.utf8_is_digit(written)).to_numpy(zero_copy_only=False)
    inlinks = {name: pairs[name] for name in ("entity", "pages", "fold")} | {"common": pairs["pages"] * is_common}
    shuffle.scatter(job.outputs.inlinks, inlinks, pairs["entity"], by_entity)

    edges = _counts(job, job.inputs.edges)
    edges = {name: edges[name][edges["source"] != edges["target"]] for name in ("source", "target", "fold")}
    shuffle.scatter(job.outputs.outward, edges, edges["source"], by_entity)
    shuffle.scatter(job.outputs.inward, edges, edges["target"], by_entity)
    read_pages(job)
    return _read_entities(job)


def _counts(job: Job, files: list[Path]) -> dict[str, Array]:
    return shuffle.arrays(pa.concat_batches(list(map(shuffle.read, own_files(job, files)))))


def _read_entities(job: Job) -> Figures:
    """Write the part's entities. A disambiguation page that is outside the dump is recognised by its title."""
    table = shuffle.read(job.inputs.entities)
    numbers, entities = np.array(parts.own_entities(job), np.int32), np.zeros(len(table), ENTITY)
    entities["in_dump"] = table["page_id"].is_valid().to_numpy(zero_copy_only=False)
    items = pc.struct_field(pc.extract_regex(table["wikidata"], r"^Q(?P<number>\d{1,9})$"), "number")
    entities["wikidata"] = items.cast(pa.int32()).fill_null(0).to_numpy()
    marked = pc.equal(table["kind"], "disambiguation").fill_null(False)
    for pattern in job.settings(ParseSettings).disambiguation_titles:
        marked = pc.or_(marked, pc.match_like(table["title"], pattern.translate(_LIKE)))
    is_ambiguous = marked.to_numpy(zero_copy_only=False)
    keys, every = aliases.spelling_keys(table["title"]), np.arange(len(parts.entity_bounds(job)))
    shuffle.scatter(job.outputs.spellings, {"key": keys, "entity": numbers}, keys % len(every), every)
    arrays = {"entities": entities, "folds": table["fold"].to_numpy(), "disambiguations": numbers[is_ambiguous]}
    parts.write_arrays(job.outputs.entities, arrays)
    return {"entities": int((~is_ambiguous).sum())}
