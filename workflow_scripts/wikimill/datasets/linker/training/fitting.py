"""Fit one network to the examples of all parts. Their number is capped, so this takes as long in any large wiki."""

from dataclasses import replace

import numpy as np

from wikimill.core.receipts import SCRATCH
from wikimill.datasets.job import Figures, Job
from wikimill.datasets.linker import chooser, finder, ranker, relatedness
from wikimill.datasets.linker.build import parts
from wikimill.datasets.linker.model import Model
from wikimill.datasets.linker.ranker import Ranker
from wikimill.datasets.linker.settings import LinkerSettings
from wikimill.datasets.linker.training.examples import learns_guesses
from wikimill.datasets.linker.training.learning import Learner

# For each network, this gives the fixed weights that it starts from and its number of hidden units.
_NETWORKS = {
    "ranker": (ranker.FIXED_WEIGHTS, 64),
    "finder": (finder.FIXED_WEIGHTS, 32),
    "chooser": (chooser.FIXED_WEIGHTS, 64),
}


def training_size(job: Job) -> list[int]:
    """Return the numbers of training pages and of their links."""
    return np.sum([size for (size,) in parts.read_arrays(job.inputs.examples, "size")], axis=0).tolist()


def ablated_file(name: str) -> str:
    return f"{SCRATCH}without-{name.replace(' ', '-')}.json"


def fit_network(job: Job) -> Figures:
    (fixed, units), learner = _NETWORKS[job.unit], _learner(job)
    weights = learner.fit(fixed, units) if learner else Ranker.fixed(fixed)
    if job.unit == "ranker":
        guesses = bool(learner) and learns_guesses(job, Model(job.inputs.model.parent))
        weights = replace(weights, guesses_titles=guesses)
        for name, beginnings in relatedness.GROUPS.items():
            left_out = [feature for feature in weights.features if feature.startswith(beginnings)]
            ablated = learner.without(weights, left_out) if learner else weights.without(left_out)
            ablated.write(job.output(ablated_file(name)))
    weights.write(job.outputs.weights)
    return {}


def _learner(job: Job) -> Learner | None:
    """Return None if there are too few links, or if the statistics hold the answer to none of them."""
    if training_size(job)[1] < job.settings(LinkerSettings).min_training_links:
        return None
    keys = (f"{job.unit}-{name}" for name in ("names", "rows", "is_right", "lengths"))
    found = [arrays for arrays in parts.read_arrays(job.inputs.examples, *keys) if len(arrays[0])]
    if not any(is_right.any() for _, _, is_right, _ in found):
        return None
    names, rows, is_right, lengths = zip(*found, strict=True)
    return Learner(names[0].tolist(), np.concatenate(rows, dtype=np.float32), *map(np.concatenate, (is_right, lengths)))
