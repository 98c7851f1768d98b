"""The first step: send each count of a part's shards to the part that adds it up."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wikimill.core import shuffle
from wikimill.core.arrays import load
from wikimill.datasets.counts.parts import index_folder, own_shards, part_starts, tallies_file
from wikimill.datasets.job import Figures, Job
from wikimill.datasets.linker.build import aliases, parts
from wikimill.datasets.linker.build.details import read_pages
from wikimill.datasets.linker.model import ENTITY
from wikimill.lexicon.columns import Strings
from wikimill.readers.settings import ParseSettings

_LIKE = str.maketrans({"*": "%", "?": "_", " ": r"\_", "%": r"\%", "\\": "\\\\"})


def sort_counts(job: Job) -> Figures:
    index, by_form, by_entity = index_folder(job), parts.form_bounds(job), parts.entity_bounds(job)
    folded, pairs, totals = load(index / "folded.npy"), _counts(job, "pairs"), _counts(job, "totals")
    names = shuffle.arrays(shuffle.read(tallies_file(job, "senses")))
    names["form"] = names["form"] + np.int32(part_starts(job, "forms")[int(job.unit)])
    parts.scatter(job, "names", names, folded[names["form"]], by_form)
    parts.scatter(job, "totals", totals, folded[totals["form"]], by_form)
    parts.scatter(job, "pairs", pairs, folded[pairs["form"]], by_form)

    written = Strings(index, "forms")[pairs["form"]]
    is_common = pc.or_(pc.utf8_is_lower(written), pc.utf8_is_digit(written)).to_numpy(zero_copy_only=False)
    inlinks = {name: pairs[name] for name in ("entity", "pages", "fold")} | {"common": pairs["pages"] * is_common}
    parts.scatter(job, "inlinks", inlinks, pairs["entity"], by_entity)

    edges = _counts(job, "edges")
    edges = {name: edges[name][edges["source"] != edges["target"]] for name in ("source", "target", "fold")}
    for end in ("source", "target"):
        parts.scatter(job, f"{end}s", edges, edges[end], by_entity)
    read_pages(job)
    return _read_entities(job)


def _counts(job: Job, kind: str) -> parts.Columns:
    return shuffle.arrays(pa.concat_batches([shuffle.read(tallies_file(job, kind, each)) for each in own_shards(job)]))


def _read_entities(job: Job) -> Figures:
    """Of a page outside the dump, only its title can tell that it is a disambiguation page."""
    table = shuffle.read(tallies_file(job, "entities"))
    numbers, entities = np.array(parts.own_entities(job), np.int32), np.zeros(len(table), ENTITY)
    entities["in_dump"] = table["page_id"].is_valid().to_numpy(zero_copy_only=False)
    items = pc.struct_field(pc.extract_regex(table["wikidata"], r"^Q(?P<number>\d{1,9})$"), "number")
    entities["wikidata"] = items.cast(pa.int32()).fill_null(0).to_numpy()
    marked = pc.equal(table["kind"], "disambiguation").fill_null(False)
    for pattern in job.settings(ParseSettings).disambiguation_titles:
        marked = pc.or_(marked, pc.match_like(table["title"], pattern.translate(_LIKE)))
    is_ambiguous = marked.to_numpy(zero_copy_only=False)
    keys, every = aliases.spelling_keys(table["title"]), np.arange(len(parts.entity_bounds(job)))
    parts.scatter(job, "spellings", {"key": keys, "entity": numbers}, keys % len(every), every)
    arrays = {"entities": entities, "folds": table["fold"].to_numpy(), "disambiguations": numbers[is_ambiguous]}
    parts.write_arrays(job, "entities", arrays)
    return {"entities": int((~is_ambiguous).sum())}
