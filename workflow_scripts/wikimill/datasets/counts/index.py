"""Number every entity and form in the order of their bytes, and write the dictionary that all jobs share.

Beside anchors it holds the forms that only the linker knows, so that their totals are counted in the same pass.
"""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wikimill.core import store
from wikimill.core.files import write_json
from wikimill.core.parallel import thread_map
from wikimill.datasets.counts.database import BATCH_ROWS, Database, database
from wikimill.datasets.counts.parts import FOLDS_FILE, HELD_OUT_ANCHOR, INDEX, KEPT_ANCHOR, NO_ANCHOR, index_folder
from wikimill.datasets.counts.settings import CountSettings
from wikimill.datasets.counts.uris import uris
from wikimill.datasets.job import Figures, Job
from wikimill.lexicon import dictionary
from wikimill.lexicon.arrays import Array, Output, distinct, opens_run, save
from wikimill.lexicon.columns import Strings, string_keys, strings_writer
from wikimill.lexicon.dictionary import Source
from wikimill.lexicon.keytable import write_table
from wikimill.lexicon.tokenizer import form_keys

_KEYS = pa.schema({"key": pa.uint64(), "value": pa.int32()})


# `fold` is the lowest `Fold` that attests something. Titles and redirects are known in all.
_ENTITIES = """
CREATE TABLE targets AS
SELECT form, target, (max(draw) <= {training})::TINYINT + (max(draw) <= {test})::TINYINT AS fold
FROM anchors GROUP BY form, target;
CREATE TABLE entities AS
SELECT (row_number() OVER (ORDER BY title) - 1)::INTEGER AS entity, title, page_id, kind, wikidata, fold FROM (
    SELECT title, max(page_id) AS page_id, max(kind) AS kind, max(wikidata) AS wikidata, min(fold) AS fold FROM (
        SELECT title, page_id, kind, nullif(wikidata, '') AS wikidata, 0::TINYINT AS fold FROM articles
        UNION ALL BY NAME SELECT target AS title, fold FROM targets
        UNION ALL BY NAME SELECT target AS title, 0::TINYINT AS fold FROM redirects
    ) GROUP BY title
)
"""
_FORMS = rf"""
CREATE MACRO as_form(title) AS replace(replace(title, '_', ' '), '’', '''');
CREATE TABLE names AS
SELECT form, entity, source::UTINYINT AS source, fold FROM (
    SELECT form, entity, {Source.ANCHOR:d} AS source, targets.fold FROM targets JOIN entities ON target = title
    UNION ALL SELECT as_form(title), entity, {Source.TITLE:d}, fold FROM entities
    UNION ALL SELECT as_form(regexp_replace(title, '_\([^()]*\)$', '')), entity, {Source.BARE_TITLE:d}, fold
        FROM entities WHERE title LIKE '%)' AND regexp_matches(title, '._\([^()]*\)$')
    UNION ALL SELECT as_form(split_part(title, ',_', 1)), entity, {Source.FIRST_PART:d}, fold
        FROM entities WHERE contains(title, ',_')
    UNION ALL SELECT as_form(redirects.title), entity, {Source.REDIRECT:d}, 0::TINYINT
        FROM redirects JOIN entities ON target = entities.title
) WHERE length(form) BETWEEN {{shortest}} AND {{longest}};
DROP TABLE targets
"""
# One sort numbers all forms, where grouping them and joining them back would pass over the strings four times.
# A name's spelling has an even place, and its lower-case spelling the next.
_SPELLINGS = f"""
SELECT form, 2 * rowid AS place, form = lower(form) AS is_lower,
    if(source = {Source.ANCHOR:d}, if(fold = 0, {KEPT_ANCHOR}, {HELD_OUT_ANCHOR}), {NO_ANCHOR})::UTINYINT AS anchor
FROM names
UNION ALL SELECT lower(form), 2 * rowid + 1, false, {NO_ANCHOR}::UTINYINT FROM names WHERE form <> lower(form)
ORDER BY form
"""
_NAMES = pa.schema(
    {"folded": pa.int32(), "form": pa.int32(), "entity": pa.int32(), "source": pa.uint8(), "fold": pa.int8()}
)
# Each fold takes pages in the order of their draws, until it has its share of pages or of text.
_FOLD_END = """
SELECT coalesce(max(draw), {after}) FROM (
    SELECT draw, count(*) OVER earlier AS pages, sum(characters) OVER earlier - characters AS characters_before
    FROM articles WHERE draw > {after} AND kind = 'article' WINDOW earlier AS (ORDER BY draw)
) WHERE pages <= {pages} AND characters_before < {characters}
"""


def index_names(job: Job) -> Figures:
    def output(name: str) -> Path:
        return job.output(f"{INDEX}/{name}")

    settings = job.settings(CountSettings)
    with database(job, "index_names") as db:
        db.view_parts("anchors", "articles", "redirects")
        folds = _fold_ends(db, settings)
        write_json(output(FOLDS_FILE), folds)
        db.run(_ENTITIES.format(**folds))
        db.run(_FORMS.format(shortest=settings.min_form_length, longest=settings.max_form_length))
        db.export("SELECT * EXCLUDE (title) FROM entities ORDER BY entity", output("entities.parquet"))
        with strings_writer(output, "titles") as append_titles, strings_writer(output, "uris") as append_uris:
            for batch in db.batches("SELECT title FROM entities ORDER BY entity"):
                append_titles(batch["title"])
                append_uris(uris(job.site, batch["title"]))
        db.run("DROP TABLE entities")
        numbers = _write_forms(db, output)
        folded = np.arange(len(Strings(index_folder(job), "forms")), dtype=np.int32)
        folded[numbers[:-1:2]] = numbers[1::2]
        save(output("folded.npy"), folded)  # the number of each form's lower-case spelling
        db.spool("numbered", _NAMES, _numbered_names(db, numbers))
        db.run("DROP TABLE names")
        db.export("FROM numbered ORDER BY ALL", output("names.parquet"))
        for name, strings, keys in (("entities", "titles", _title_keys), (dictionary.NAME, "forms", _form_keys)):
            _write_keys(db, output, name, thread_map(keys, _numbered(Strings(index_folder(job), strings)), job.threads))
    return {}


def _fold_ends(db: Database, settings: CountSettings) -> dict[str, int]:
    """The highest draw of the test pages, and of the training pages that follow them."""
    share = settings.held_out_share * db.row("SELECT count(*) FROM articles WHERE kind = 'article'")[0]
    share = min(share, settings.held_out_pages)
    ends, end = {}, -1
    for fold, pages in (("test", np.ceil(share)), ("training", np.floor(share))):
        ends[fold] = end = db.row(_FOLD_END.format(after=end, pages=pages, characters=settings.held_out_characters))[0]
    return ends


def _write_forms(db: Database, output: Output) -> Array:
    """Gives the number of the form at each place."""
    (rows,) = db.row("SELECT coalesce(max(rowid) + 1, 0) FROM names")
    numbers = db.zeros("numbers", np.int32, 2 * rows + 1)
    anchors = np.zeros(2 * rows, np.uint8)
    count, previous = 0, pa.array([""])
    with strings_writer(output, "forms") as append:
        for batch in db.batches(_SPELLINGS):
            forms, places = batch["form"], batch["place"].to_numpy()
            is_new = pc.not_equal(forms, pa.concat_arrays([previous, forms[:-1]])).to_numpy(zero_copy_only=False)
            append(forms.filter(is_new))
            numbers[places] = found = count - 1 + is_new.cumsum()
            is_lower = batch["is_lower"].to_numpy(zero_copy_only=False)
            numbers[places[is_lower] + 1] = found[is_lower]
            np.maximum.at(anchors, found, batch["anchor"].to_numpy())
            count, previous = int(found[-1]) + 1, forms[-1:]
    save(output("anchors.npy"), anchors[:count])
    return numbers


def _numbered_names(db: Database, numbers: Array) -> Iterator[pa.Table]:
    for batch in db.batches("SELECT 2 * rowid, entity, source, fold FROM names"):
        places = batch[0].to_numpy()
        yield pa.table([numbers[places + 1], numbers[places], *batch.columns[1:]], schema=_NAMES)


def _numbered(strings: Strings) -> Iterator[tuple[pa.Array, Array]]:
    for start in range(0, len(strings), BATCH_ROWS // 4):
        some = strings.all.slice(start, BATCH_ROWS // 4)
        yield some, np.arange(start, start + len(some), dtype=np.int32)


def _title_keys(titles: tuple[pa.Array, Array]) -> pa.Table:
    return pa.table([string_keys(titles[0]), titles[1]], schema=_KEYS)


def _form_keys(forms: tuple[pa.Array, Array]) -> pa.Table:
    keys, prefixes = form_keys(store.to_python(forms[0]))
    prefixes = distinct(prefixes)
    values = np.append(forms[1] * 2, np.full(len(prefixes), -1, np.int32))
    return pa.table([np.append(keys, prefixes), values], schema=_KEYS)


def _write_keys(db: Database, output: Output, name: str, rows: Iterator[pa.Table]) -> None:
    db.spool(f"{name}_rows", _KEYS, rows)
    (most,) = db.row(f"SELECT count(*) FROM {name}_rows")
    write_table(output, name, most, _merged(db.batches(f"FROM {name}_rows ORDER BY key")))


def _merged(batches: Iterator[pa.RecordBatch]) -> Iterator[tuple[Array, Array]]:
    """Each key once. A value of -1 marks a prefix, and sets the lowest bit of whatever else has its key."""
    keys, values = np.zeros(0, np.uint64), np.zeros(0, np.int32)
    for batch in chain(batches, [None]):
        if batch is not None:
            keys, values = np.append(keys, batch["key"].to_numpy()), np.append(values, batch["value"].to_numpy())
        starts = opens_run(keys).nonzero()[0]
        whole = len(keys) if batch is None else starts[-1]  # the last key may go on in the next batch
        if len(starts := starts[starts < whole]):
            highest, lowest = (each.reduceat(values[:whole], starts) for each in (np.maximum, np.minimum))
            yield keys[starts], highest | (lowest < 0)
        keys, values = keys[whole:], values[whole:]
