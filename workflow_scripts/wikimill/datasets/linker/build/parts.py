"""Divide the linker's statistics among its jobs, and store the arrays that those hand each other.

The parts are those of counts/, except that forms are divided by their lower-case spelling, so that all spellings of a
name meet in one part. Each part makes a piece of every array of the model, and `join_model` lays the pieces together.
"""

import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from wikimill.core.arrays import Array, load, opens_run
from wikimill.core.files import atomic
from wikimill.core.receipts import SCRATCH
from wikimill.datasets.counts.dataset import part_names
from wikimill.datasets.counts.folds import Fold
from wikimill.datasets.counts.parts import own_share, part_starts
from wikimill.datasets.job import Job
from wikimill.lexicon.columns import Strings

ArrayPiece = tuple[Fold, str, Array]  # This is one part's piece of a named array, counted over the pages up to a fold.
# Below this many entities, the test gets statistics of its own, since it would miss those of the training pages.
_SMALL_WIKI = 400_000
_SAMPLED_FORMS_PER_PART = 256


def entity_count(folder: Path) -> int:
    """`folder` is the numbering or the model, which both hold the titles."""
    return len(Strings(folder, "titles"))


def entity_bounds(job: Job) -> Array:
    """Return each part's first entity."""
    return part_starts(job.inputs.numbering, "entities")[:-1]


def own_entities(job: Job) -> range:
    return range(*part_starts(job.inputs.numbering, "entities")[int(job.unit) :][:2])


def form_bounds(job: Job) -> Array:
    """Return each part's first lower-case form, chosen so that the parts have about equally many names."""
    folded, parts = load(job.inputs.numbering / "folded.npy"), len(part_names(job.plan))
    some = np.sort(np.append(0, folded[:: len(folded) // (parts * _SAMPLED_FORMS_PER_PART) + 1]))
    return some[np.arange(parts) * len(some) // parts]


def own_groups(job: Job, path: Path, columns: Sequence[str]) -> Iterator[pa.Table]:
    with pq.ParquetFile(os.fspath(path)) as file:
        for group in own_share(job, file.num_row_groups):
            yield file.read_row_group(group, columns, use_threads=False)


def folds(folder: Path) -> list[Fold]:
    """Return the last fold of each set of statistics: the shipped set, one for training, and perhaps a test set."""
    return [Fold.TEST, Fold.KEPT, *([Fold.TRAINING] if entity_count(folder) < _SMALL_WIKI else [])]


def statistics_folder(fold: Fold) -> str:
    return "model" if fold == Fold.TEST else f"{SCRATCH}{fold.name.lower()}"


def ragged(fold: Fold, name: str, owners: Array, values: Array) -> Iterator[ArrayPiece]:
    """Yield the pieces of an array whose rows differ in length. `owners` has the row of each value, and is sorted."""
    starts = opens_run(owners).nonzero()[0]
    yield fold, f"{name}_rows", owners[starts].astype(np.int32)
    yield fold, f"{name}_lengths", np.diff(starts, append=len(owners)).astype(np.int32)
    yield fold, name, values


def write_arrays(path: Path, arrays: Mapping[str, Array]) -> None:
    with atomic(path) as partial, partial.open("wb") as file:
        np.savez(file, allow_pickle=False, **arrays)


def read_arrays(paths: Sequence[Path], *keys: str) -> Iterator[list[Array]]:
    """Yield the named arrays of each file in turn."""
    for path in paths:
        with np.load(path) as arrays:
            yield [arrays[key] for key in keys]
