"""Number one part's forms in the order of their bytes, and hash them for the dictionary."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wikimill.core import shuffle, store
from wikimill.core.arrays import Array, distinct
from wikimill.datasets.counts.folds import Fold
from wikimill.datasets.counts.parts import (
    HELD_OUT_ANCHOR,
    KEPT_ANCHOR,
    NO_ANCHOR,
    first_numbers,
    of_parts,
    scatter_by_hash,
    tallies_file,
)
from wikimill.datasets.job import Figures, Job
from wikimill.lexicon.columns import numbered, string_keys
from wikimill.lexicon.dictionary import Source
from wikimill.lexicon.tokenizer import form_keys

PREFIX = -1  # in the place of a form's number: a longer form begins with this key
_HASHED_AT_ONCE = 1 << 15


def number_forms(job: Job) -> Figures:
    sent = list(shuffle.received(of_parts(job, "names"), int(job.unit)))
    names, lower = pa.concat_batches(sent), shuffle.gather(of_parts(job, "lower_names"), int(job.unit))["form"]
    forms, numbers = numbered(pa.concat_arrays([names["form"], lower]))
    columns = shuffle.arrays(names.drop_columns("form")) | {"form": numbers[: len(names)]}
    first_entities = first_numbers(of_parts(job, "entities"))[:-1].astype(np.int32)
    columns["entity"] = columns["entity"] + first_entities.repeat(list(map(len, sent)))
    shuffle.keep(tallies_file(job, "senses"), columns)

    anchors, is_anchor = np.full(len(forms), NO_ANCHOR, np.uint8), columns["source"] == Source.ANCHOR
    anchors[columns["form"][is_anchor]] = HELD_OUT_ANCHOR
    anchors[columns["form"][is_anchor & (columns["fold"] == Fold.KEPT)]] = KEPT_ANCHOR
    shuffle.keep(tallies_file(job, "forms"), {"form": forms, "anchor": anchors})
    _send_cases(job, forms, distinct(numbers[len(names) :]))
    _send_keys(job, forms)
    return {}


def _send_cases(job: Job, forms: pa.Array, lower_spellings: Array) -> None:
    """A form and its lower-case spelling lie in different parts, and meet under the hash of that spelling."""
    lower = pc.utf8_lower(forms)
    cased = pc.indices_nonzero(pc.not_equal(lower, forms)).to_numpy().astype(np.int32)
    numbers = np.append(lower_spellings, cased)
    is_lower = np.arange(len(numbers)) < len(lower_spellings)
    cases = {"key": string_keys(lower.take(numbers)), "number": numbers, "is_lower": is_lower}
    scatter_by_hash(job, tallies_file(job, "cases"), cases)


def _send_keys(job: Job, forms: pa.Array) -> None:
    starts = range(0, max(len(forms), 1), _HASHED_AT_ONCE)
    hashed = [form_keys(store.to_python(forms.slice(start, _HASHED_AT_ONCE))) for start in starts]
    keys, prefixes = map(np.concatenate, zip(*hashed, strict=True))
    prefixes = distinct(prefixes)
    numbers = np.append(np.arange(len(forms)), np.full(len(prefixes), PREFIX)).astype(np.int32)
    scatter_by_hash(job, tallies_file(job, "form_keys"), {"key": np.append(keys, prefixes), "number": numbers})
