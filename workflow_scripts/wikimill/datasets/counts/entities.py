"""Number one part's entities in the order of their titles' bytes, and list the names that each may go by.

Beside anchors these are the forms that only the linker knows, so that their totals are counted in the same pass.
"""

from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wikimill.core import shuffle, store
from wikimill.core.arrays import Array, opens_run, pack, unpack
from wikimill.datasets.counts.batch import as_forms
from wikimill.datasets.counts.folds import Fold, folds_by_draw
from wikimill.datasets.counts.parts import from_shards, scatter_by_hash, scatter_by_name, tallies_file
from wikimill.datasets.counts.settings import CountSettings
from wikimill.datasets.counts.uris import uris
from wikimill.datasets.job import Figures, Job
from wikimill.lexicon.columns import numbered, string_keys
from wikimill.lexicon.dictionary import Source

_QUALIFIER = r"_\([^()]*\)$"
_NAMES = pa.schema({"form": pa.string(), "entity": pa.int32(), "source": pa.uint8(), "fold": pa.int8()})


def number_entities(job: Job) -> Figures:
    articles, anchors, aliases = (from_shards(job, kind) for kind in ("articles", "anchors", "aliases"))
    titles, numbers = numbered(pa.concat_arrays([articles["title"], anchors["target"], aliases["target"]]))
    of_articles, of_anchors, of_aliases = np.split(numbers, np.cumsum([len(articles), len(anchors)]))
    anchor_folds = folds_by_draw(job, anchors["draw"].to_numpy())
    folds = np.full(len(titles), max(Fold), np.int8)
    np.minimum.at(folds, of_anchors, anchor_folds)
    folds[of_articles] = folds[of_aliases] = Fold.KEPT  # titles and redirects are known in every fold

    details = _details(articles, of_articles, len(titles))
    entities = {"title": titles, "uri": uris(job.site, titles), **details, "fold": folds}
    shuffle.keep(tallies_file(job, "entities"), entities)
    keys = {"key": string_keys(titles), "number": np.arange(len(titles), dtype=np.int32)}
    scatter_by_hash(job, tallies_file(job, "entity_keys"), keys)

    names = [
        _anchors(anchors["form"], of_anchors, anchor_folds),
        *_from_titles(titles, folds),
        _names(_title_forms(aliases["title"]), of_aliases, Source.REDIRECT, folds[of_aliases]),
    ]
    _send_names(job, pa.concat_batches(names))
    return {}


def _details(articles: pa.RecordBatch, entities: Array, count: int) -> dict[str, pa.Array]:
    """Null for an entity that has no page. Of two pages with one title, the later counts."""
    rows, order = np.full(count, -1), articles["page_id"].to_numpy().argsort(kind="stable")
    rows[entities[order]] = order
    pages = articles.select(["page_id", "kind", "wikidata"]).take(pa.array(rows, mask=rows < 0))
    wikidata = pc.if_else(pc.equal(pages["wikidata"], ""), None, pages["wikidata"])
    return {"page_id": pages["page_id"], "kind": pages["kind"], "wikidata": wikidata}


def _names(forms: pa.Array, entities: Array, source: Source, folds: Array) -> pa.RecordBatch:
    return pa.record_batch([forms, entities, np.full(len(forms), source, np.uint8), folds], schema=_NAMES)


def _title_forms(titles: pa.Array) -> pa.Array:
    return as_forms(pc.replace_substring(titles, "_", " "))


def _anchors(forms: pa.Array, entities: Array, folds: Array) -> pa.RecordBatch:
    """Each pair once, with the lowest fold that attests it."""
    encoded = forms.dictionary_encode()
    ordered = np.sort(pack(encoded.indices.to_numpy(), entities.astype(np.int64) * len(Fold) + folds))
    places, rest = unpack(ordered)
    entities, folds = np.divmod(rest, len(Fold))
    firsts = opens_run(pack(places, entities))
    return _names(encoded.dictionary.take(places[firsts]), entities[firsts], Source.ANCHOR, folds[firsts])


def _from_titles(titles: pa.Array, folds: Array) -> Iterator[pa.RecordBatch]:
    yield _names(_title_forms(titles), np.arange(len(titles)), Source.TITLE, folds)
    bracketed = pc.indices_nonzero(pc.ends_with(titles, ")")).to_numpy()
    qualified = bracketed[store.to_python(pc.match_substring_regex(titles.take(bracketed), f".{_QUALIFIER}"))]
    bare = pc.replace_substring_regex(titles.take(qualified), _QUALIFIER, "")
    yield _names(_title_forms(bare), qualified, Source.BARE_TITLE, folds[qualified])
    placed = pc.indices_nonzero(pc.match_substring(titles, ",_")).to_numpy()
    first_parts = pc.list_element(pc.split_pattern(titles.take(placed), ",_", max_splits=1), 0)
    yield _names(_title_forms(first_parts), placed, Source.FIRST_PART, folds[placed])


def _send_names(job: Job, names: pa.RecordBatch) -> None:
    """The lower-case spelling of each is a form too."""
    settings, lengths = job.settings(CountSettings), pc.utf8_length(names["form"]).to_numpy()
    names = names.filter((lengths >= settings.min_form_length) & (lengths <= settings.max_form_length))
    columns = {name: names[name] for name in names.column_names}
    scatter_by_name(job, tallies_file(job, "names"), columns, names["form"], "forms")
    lower = pc.utf8_lower(names["form"])
    lower = pc.unique(lower.filter(pc.not_equal(lower, names["form"])))
    scatter_by_name(job, tallies_file(job, "lower_names"), {"form": lower}, lower, "forms")
