"""Number one part's forms in the order of their bytes, and hash them for the dictionary."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wikimill.core import shuffle, store
from wikimill.core.arrays import Array, distinct
from wikimill.datasets.counts.folds import Fold
from wikimill.datasets.counts.parts import HELD_OUT_ANCHOR, KEPT_ANCHOR, NO_ANCHOR, database_of, first_numbers, sent_to
from wikimill.datasets.job import Figures, Job
from wikimill.lexicon.columns import string_keys
from wikimill.lexicon.dictionary import NameSource
from wikimill.lexicon.tokenizer import form_keys

PREFIX = -1  # This stands in place of a form's number, and says that a longer form begins with the key.
_HASHED_AT_ONCE = 1 << 15

_FORMS = f"""
    WITH spellings AS (
        SELECT form, false AS is_lower, CASE
            WHEN source != {NameSource.ANCHOR} THEN {NO_ANCHOR}
            WHEN fold = {Fold.KEPT} THEN {KEPT_ANCHOR}
            ELSE {HELD_OUT_ANCHOR}
        END AS anchor
        FROM names
        UNION ALL SELECT form, true, {NO_ANCHOR} FROM lower_names
    )
    SELECT form, max(anchor)::UTINYINT AS anchor, bool_or(is_lower) AS is_lower
    FROM spellings GROUP BY form ORDER BY form
"""
_SENSES = """
    SELECT forms.rowid::INT AS form, (first_entity + entity)::INT AS entity, source, fold
    FROM names JOIN forms USING (form)
"""


def number_forms(job: Job) -> Figures:
    """A form's number within the part is its row in the sorted table."""
    names = shuffle.received_with(job.inputs.names, int(job.unit), "first_entity", first_numbers(job.inputs.entities))
    with database_of(job, names=names, lower_names=sent_to(job, job.inputs.lower_names)) as database:
        database.define("forms", _FORMS)
        shuffle.keep(job.outputs.senses, database.rows(_SENSES))
        rows = database.rows("FROM forms")
    forms = rows["form"]
    shuffle.keep(job.outputs.forms, rows.drop_columns("is_lower"))
    _send_cases(job, forms, pc.indices_nonzero(rows["is_lower"]).to_numpy().astype(np.int32))
    _send_keys(job, forms)
    return {}


def _send_cases(job: Job, forms: pa.Array, lower_spellings: Array) -> None:
    """Key each form by its lower-case spelling, so that `join_index` can pair the two although their parts differ."""
    lower = pc.utf8_lower(forms)
    cased = pc.indices_nonzero(pc.not_equal(lower, forms)).to_numpy().astype(np.int32)
    numbers = np.append(lower_spellings, cased)
    is_lower = np.arange(len(numbers)) < len(lower_spellings)
    cases = {"key": string_keys(lower.take(numbers)), "number": numbers, "is_lower": is_lower}
    shuffle.keep(job.outputs.cases, cases)


def _send_keys(job: Job, forms: pa.Array) -> None:
    starts = range(0, max(len(forms), 1), _HASHED_AT_ONCE)
    hashed = [form_keys(store.to_python(forms.slice(start, _HASHED_AT_ONCE))) for start in starts]
    keys, prefixes = map(np.concatenate, zip(*hashed, strict=True))
    prefixes = distinct(prefixes)
    numbers = np.append(np.arange(len(forms)), np.full(len(prefixes), PREFIX)).astype(np.int32)
    shuffle.keep(job.outputs.form_keys, {"key": np.append(keys, prefixes), "number": numbers})
