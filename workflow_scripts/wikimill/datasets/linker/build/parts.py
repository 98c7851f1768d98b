"""The working files that the linker's jobs hand each other, and the share of the wiki that each part has."""

import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from wikimill.core import shuffle
from wikimill.core.arrays import Array, load, opens_run
from wikimill.core.files import atomic
from wikimill.core.receipts import SCRATCH
from wikimill.datasets.counts.dataset import part_names
from wikimill.datasets.counts.folds import Fold
from wikimill.datasets.counts.parts import index_folder, own_share, part_file, part_files, part_starts
from wikimill.datasets.job import Job
from wikimill.lexicon.columns import Strings

Columns = dict[str, Array]
Piece = tuple[Fold, str, Array]  # a part of one named array, in the statistics that end with that fold
_SMALL_WIKI = 400_000  # entities. In a smaller wiki, the test would miss the statistics of the training pages
_SAMPLED_FORMS = 256  # for each part


def entity_count(job: Job) -> int:
    return len(Strings(index_folder(job), "titles"))


def entity_bounds(job: Job) -> Array:
    """Each part's first entity."""
    return part_starts(job, "entities")[:-1]


def own_entities(job: Job) -> range:
    return range(*part_starts(job, "entities")[int(job.unit) :][:2])


def form_bounds(job: Job) -> Array:
    """Each part's first lower-case form, such that the parts have about as many names."""
    folded, parts = load(index_folder(job) / "folded.npy"), len(part_names(job.plan))
    some = np.sort(np.append(0, folded[:: len(folded) // (parts * _SAMPLED_FORMS) + 1]))
    return some[np.arange(parts) * len(some) // parts]


def own_groups(job: Job, path: Path, columns: Sequence[str]) -> Iterator[pa.Table]:
    with pq.ParquetFile(os.fspath(path)) as file:
        for group in own_share(job, file.num_row_groups):
            yield file.read_row_group(group, columns, use_threads=False)


def folds(job: Job) -> list[Fold]:
    """The last fold of each set of statistics: the shipped one, that for training, and perhaps one for the test."""
    return [Fold.TEST, Fold.KEPT, *([Fold.TRAINING] if entity_count(job) < _SMALL_WIKI else [])]


def statistics_folder(fold: Fold) -> str:
    return "model" if fold == Fold.TEST else f"{SCRATCH}{fold.name.lower()}"


def ragged(fold: Fold, name: str, owners: Array, values: Array) -> Iterator[Piece]:
    """`owners` are the rows of the values, in order."""
    starts = opens_run(owners).nonzero()[0]
    yield fold, f"{name}_rows", owners[starts].astype(np.int32)
    yield fold, f"{name}_lengths", np.diff(starts, append=len(owners)).astype(np.int32)
    yield fold, name, values


def own_output(job: Job, name: str) -> Path:
    path = part_file(job, name)
    return path if path in job.outputs else job.output(f"{SCRATCH}{path.name}")


def scatter(job: Job, name: str, columns: Columns, keys: Array, bounds: Array) -> None:
    shuffle.scatter(own_output(job, f"{name}.arrow"), columns, keys, bounds)


def gather(job: Job, name: str) -> Columns:
    return shuffle.arrays(shuffle.gather(part_files(job, f"{name}.arrow"), int(job.unit)))


def write_arrays(job: Job, name: str, arrays: Mapping[str, Array]) -> None:
    with atomic(own_output(job, f"{name}.npz")) as partial, partial.open("wb") as file:
        np.savez(file, allow_pickle=False, **arrays)


def every_part(job: Job, name: str, *keys: str) -> Iterator[list[Array]]:
    """Some of the arrays that each part wrote."""
    for path in part_files(job, f"{name}.npz"):
        with np.load(path) as arrays:
            yield [arrays[key] for key in keys]
