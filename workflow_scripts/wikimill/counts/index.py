"""Number every entity and form in the order of their bytes, and write the dictionary that all jobs share.

Beside anchors it holds the forms that only the linker knows, so that their totals are counted in the same pass.
"""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pyarrow as pa

from wikimill import store
from wikimill.counts import dictionary
from wikimill.counts.arrays import Array, Output, array_writer, distinct
from wikimill.counts.columns import Strings, string_keys, strings_writer, uris
from wikimill.counts.database import BATCH_ROWS, Database, database
from wikimill.counts.dictionary import Source
from wikimill.counts.keytable import write_table
from wikimill.counts.parts import INDEX, index_folder
from wikimill.counts.settings import CountSettings
from wikimill.counts.tokenizer import form_keys
from wikimill.files import write_json
from wikimill.job import Figures, Job

_KEYS = pa.schema({"key": pa.uint64(), "value": pa.int32()})


# `kept` says that something would be known even without the held-out pages.
_ENTITIES = """
CREATE TABLE targets AS SELECT form, target, max(draw) > {held_out} AS kept FROM anchors GROUP BY ALL;
CREATE TABLE entities AS
SELECT (row_number() OVER (ORDER BY title) - 1)::INTEGER AS entity, title, page_id, kind, wikidata, kept FROM (
    SELECT title, max(page_id) AS page_id, max(kind) AS kind, max(wikidata) AS wikidata, bool_or(kept) AS kept FROM (
        SELECT title, page_id, kind, nullif(wikidata, '') AS wikidata, true AS kept FROM articles
        UNION ALL BY NAME SELECT target AS title, kept FROM targets
        UNION ALL BY NAME SELECT target AS title, true AS kept FROM redirects
    ) GROUP BY title
)
"""
_FORMS = rf"""
CREATE MACRO as_form(title) AS replace(replace(title, '_', ' '), '’', '''');
CREATE TABLE names AS
SELECT form, entity, source::UTINYINT AS source, kept FROM (
    SELECT form, entity, {Source.ANCHOR:d} AS source, targets.kept FROM targets JOIN entities ON target = title
    UNION ALL SELECT as_form(title), entity, {Source.TITLE:d}, kept FROM entities
    UNION ALL SELECT as_form(regexp_replace(title, '_\([^()]*\)$', '')), entity, {Source.BARE_TITLE:d}, kept
        FROM entities WHERE title LIKE '%)' AND regexp_matches(title, '._\([^()]*\)$')
    UNION ALL SELECT as_form(split_part(title, ',_', 1)), entity, {Source.FIRST_PART:d}, kept
        FROM entities WHERE contains(title, ',_')
    UNION ALL SELECT as_form(redirects.title), entity, {Source.REDIRECT:d}, true
        FROM redirects JOIN entities ON target = entities.title
) WHERE length(form) BETWEEN {{shortest}} AND {{longest}};
DROP TABLE targets;
CREATE TABLE forms AS
SELECT (row_number() OVER (ORDER BY form) - 1)::INTEGER AS number, form, anchor FROM (
    SELECT form, max(anchor)::UTINYINT AS anchor FROM (
        SELECT form, if(source = {Source.ANCHOR:d}, 1 + kept::INTEGER, 0) AS anchor FROM names
        UNION ALL SELECT lower(form), 0 FROM names
    ) GROUP BY form
)
"""
_NAMES = """
SELECT folded.number AS folded, entity, forms.number AS form, source, kept
FROM names JOIN forms USING (form) JOIN forms AS folded ON folded.form = lower(names.form)
ORDER BY folded, entity, forms.number, source, kept
"""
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
        write_json(output("folds.json"), folds)
        db.run(_ENTITIES.format(held_out=folds["training"]))
        db.run(_FORMS.format(shortest=settings.min_form_length, longest=settings.max_form_length))
        db.export("SELECT * EXCLUDE (title) FROM entities ORDER BY entity", output("entities.parquet"))
        db.export(_NAMES, output("names.parquet"))
        with strings_writer(output, "titles") as append_titles, strings_writer(output, "uris") as append_uris:
            for batch in db.batches("SELECT title FROM entities ORDER BY entity"):
                append_titles(batch["title"])
                append_uris(uris(job.site, batch["title"]))
        with strings_writer(output, "forms") as append, array_writer(output("anchors.npy"), np.uint8) as append_anchors:
            for batch in db.batches("SELECT form, anchor FROM forms ORDER BY number"):
                append(batch["form"])
                append_anchors(batch["anchor"].to_numpy())
        db.run("DROP TABLE names; DROP TABLE forms; DROP TABLE entities")
        _write_keys(db, output, "entities", _title_keys(Strings(index_folder(job), "titles")))
        _write_keys(db, output, dictionary.NAME, _form_keys(Strings(index_folder(job), "forms")))
    return {}


def _fold_ends(db: Database, settings: CountSettings) -> dict[str, int]:
    """The highest draw of the test pages, and of the training pages that follow them."""
    share = settings.held_out_share * db.row("SELECT count(*) FROM articles WHERE kind = 'article'")[0]
    ends, end = {}, -1
    for fold, pages in (("test", np.ceil(share)), ("training", np.floor(share))):
        ends[fold] = end = db.row(_FOLD_END.format(after=end, pages=pages, characters=settings.held_out_characters))[0]
    return ends


def _numbered(strings: Strings) -> Iterator[tuple[pa.Array, Array]]:
    for start in range(0, len(strings), BATCH_ROWS // 4):
        some = strings.all.slice(start, BATCH_ROWS // 4)
        yield some, np.arange(start, start + len(some), dtype=np.int32)


def _title_keys(titles: Strings) -> Iterator[pa.Table]:
    for some, numbers in _numbered(titles):
        yield pa.table([string_keys(some), numbers], schema=_KEYS)


def _form_keys(forms: Strings) -> Iterator[pa.Table]:
    for some, numbers in _numbered(forms):
        keys, prefixes = form_keys(store.to_python(some))
        prefixes = distinct(prefixes)
        yield pa.table([keys, numbers * 2], schema=_KEYS)
        yield pa.table([prefixes, np.full(len(prefixes), -1, np.int32)], schema=_KEYS)


def _write_keys(db: Database, output: Output, name: str, rows: Iterator[pa.Table]) -> None:
    """A value of -1 marks a prefix, and sets the lowest bit of whatever else has its key."""
    db.spool(f"{name}_rows", _KEYS, rows)
    merged = f"SELECT key, max(value) | (min(value) < 0)::INTEGER AS value FROM {name}_rows GROUP BY key"
    db.run(f"CREATE OR REPLACE TABLE keys AS {merged}")
    (count,) = db.row("SELECT count(*) FROM keys")
    batches = db.batches("FROM keys ORDER BY key")
    write_table(output, name, count, ((batch["key"].to_numpy(), batch["value"].to_numpy()) for batch in batches))
