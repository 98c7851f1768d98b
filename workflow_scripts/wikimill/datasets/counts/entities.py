"""Number one part's entities in the order of their titles' bytes, and list the names that each may go by.

The names are anchors, and also titles and redirects. Only the linker uses the latter, but listing them here lets their
occurrences be counted in the same pass.
"""

from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wikimill.core import shuffle, store
from wikimill.core.arrays import Array
from wikimill.datasets.counts.batch import as_forms
from wikimill.datasets.counts.folds import Fold, folds_by_draw
from wikimill.datasets.counts.parts import database_of, scatter_by_name, sent_to
from wikimill.datasets.counts.settings import CountSettings
from wikimill.datasets.counts.uris import uris
from wikimill.datasets.job import Figures, Job
from wikimill.lexicon.columns import string_keys
from wikimill.lexicon.dictionary import NameSource

_QUALIFIER = r"_\([^()]*\)$"
_NAMES = pa.schema({"form": pa.string(), "entity": pa.int32(), "source": pa.uint8(), "fold": pa.int8()})

# Titles and redirects are known in every fold. Of two pages with one title, the one with the higher id counts.
_ENTITIES = f"""
    WITH mentions AS (
        SELECT target AS title, fold FROM anchors
        UNION ALL SELECT title, {Fold.KEPT} FROM articles
        UNION ALL SELECT target, {Fold.KEPT} FROM aliases
    ), pages AS (
        FROM articles QUALIFY row_number() OVER (PARTITION BY title ORDER BY page_id DESC, rowid DESC) = 1
    )
    SELECT title, page_id, kind, nullif(wikidata, '') AS wikidata, fold::TINYINT AS fold
    FROM (SELECT title, min(fold) AS fold FROM mentions GROUP BY title) LEFT JOIN pages USING (title)
    ORDER BY title
"""
_ANCHORS = """
    SELECT form, entities.rowid AS entity, min(anchors.fold) AS fold
    FROM anchors JOIN entities ON target = title GROUP BY ALL
"""
_ALIASES = """
    SELECT aliases.title, entities.rowid AS entity, fold FROM aliases JOIN entities ON target = entities.title
"""


def number_entities(job: Job) -> Figures:
    """An entity's number within the part is its row in the sorted table."""
    with_folds = (
        rows.append_column("fold", pa.array(folds_by_draw(job, rows["draw"].to_numpy()))).drop_columns("draw")
        for rows in sent_to(job, job.inputs.anchors)
    )
    with database_of(
        job, anchors=with_folds, articles=sent_to(job, job.inputs.articles), aliases=sent_to(job, job.inputs.aliases)
    ) as database:
        database.define("entities", _ENTITIES)
        entities, anchors, aliases = map(database.rows, ("FROM entities", _ANCHORS, _ALIASES))
    titles = entities["title"]
    shuffle.keep(job.outputs.entities, entities.append_column("uri", uris(job.site, titles)))
    shuffle.keep(
        job.outputs.entity_keys, {"key": string_keys(titles), "number": np.arange(len(titles), dtype=np.int32)}
    )
    names = [
        _names(anchors["form"], anchors["entity"], NameSource.ANCHOR, anchors["fold"]),
        *_from_titles(titles, entities["fold"].to_numpy()),
        _names(_title_forms(aliases["title"]), aliases["entity"], NameSource.REDIRECT, aliases["fold"]),
    ]
    _send_names(job, pa.concat_batches(names))
    return {}


def _names(forms: pa.Array, entities: Array, source: NameSource, folds: Array) -> pa.RecordBatch:
    return pa.record_batch([forms, entities, np.full(len(forms), source, np.uint8), folds], schema=_NAMES)


def _title_forms(titles: pa.Array) -> pa.Array:
    return as_forms(pc.replace_substring(titles, "_", " "))


def _from_titles(titles: pa.Array, folds: Array) -> Iterator[pa.RecordBatch]:
    yield _names(_title_forms(titles), np.arange(len(titles)), NameSource.TITLE, folds)
    bracketed = pc.indices_nonzero(pc.ends_with(titles, ")")).to_numpy()
    qualified = bracketed[store.to_python(pc.match_substring_regex(titles.take(bracketed), f".{_QUALIFIER}"))]
    bare = pc.replace_substring_regex(titles.take(qualified), _QUALIFIER, "")
    yield _names(_title_forms(bare), qualified, NameSource.BARE_TITLE, folds[qualified])
    placed = pc.indices_nonzero(pc.match_substring(titles, ",_")).to_numpy()
    first_parts = pc.list_element(pc.split_pattern(titles.take(placed), ",_", max_splits=1), 0)
    yield _names(_title_forms(first_parts), placed, NameSource.FIRST_PART, folds[placed])


def _send_names(job: Job, names: pa.RecordBatch) -> None:
    """Send the names to the parts that number forms, along with their lower-case spellings, which are forms too."""
    settings, lengths = job.settings(CountSettings), pc.utf8_length(names["form"]).to_numpy()
    names = names.filter((lengths >= settings.min_form_length) & (lengths <= settings.max_form_length))
    scatter_by_name(job, job.outputs.names, names, names["form"], "forms")
    lower = pc.utf8_lower(names["form"])
    lower = pc.unique(lower.filter(pc.not_equal(lower, names["form"])))
    scatter_by_name(job, job.outputs.lower_names, {"form": lower}, lower, "forms")
