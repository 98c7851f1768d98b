"""Score candidates with a small network, and turn scores into confidences.

A form's candidates compete with each other and with no link at all, whose score is zero.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from wikimill.core.arrays import Array
from wikimill.core.files import FORMAT_VERSION, check_format, read_json, write_json
from wikimill.datasets.linker import features, relatedness
from wikimill.datasets.linker.candidates import TextCandidates
from wikimill.datasets.linker.features import Features
from wikimill.datasets.linker.model import Model
from wikimill.lexicon.words import Words

FILE = "ranker.json"
# These weights serve a wiki that is too small to learn from.
FIXED_WEIGHTS = {
    "constant": 0.2,
    "link probability": 2.0,
    "prior": 1.6,
    "pages with the pair": 0.5,
    "title": 0.9,
    "redirect": 0.9,
    "bare_title": 0.2,
    "in the dump": 0.3,
    "tokens": 0.6,
    "covering": -3.0,
    "name before": -1.2,
    "name after": -1.6,
    "context words in the text": 0.4,
    "context words nearby, against the best": 1.0,
    "title words nearby": 0.8,
    "connectiveness": 0.5,
    "connectiveness, against the best": 1.5,
    "named earlier": 0.3,
}


def describe(model: Model, found: TextCandidates, words: Words) -> Features:
    """Return every feature of every candidate. There must be at least one candidate."""
    guesses = features.plausibility(found, model.unknown_form)
    by_form = features.of_forms(model, found) | features.of_places(found, guesses)
    places, numbers = words.find(found.tokens)
    by_form |= features.of_words(model, found, places, numbers) | features.of_density(found, guesses)
    by_row = {name: values[found.senses.owners] for name, values in by_form.items()}
    return {
        "constant": np.ones(len(guesses)),
        **by_row,
        **features.of_senses(model, found),
        **relatedness.of_context(model, found, places, numbers),
        **relatedness.of_graph(model, found, guesses),
    }


def confidences(scores: Array, starts: Array, owners: Array) -> Array:
    odds = np.exp(scores.clip(-60, 60))
    return odds / (1 + np.add.reduceat(odds, starts))[owners]


@dataclass
class Ranker:
    features: list[str]
    direct: Array  # This has a weight for each feature.
    hidden: Array  # This has a row for each feature and a column for each hidden unit.
    output: Array  # This has a weight for each hidden unit.
    guesses_titles: bool = False  # This says whether it has learned to judge names that the wiki does not know.

    @classmethod
    def fixed(cls, weights: Mapping[str, float], names: list[str] | None = None) -> "Ranker":
        names = names or list(weights)
        direct = np.array([weights.get(name, 0) for name in names], np.float32)
        return cls(names, direct, np.zeros((len(names), 0), np.float32), np.zeros(0, np.float32))

    @classmethod
    def read(cls, path: Path) -> "Ranker":
        values = read_json(path)
        check_format(values["format"], path)
        direct, hidden, output = (np.array(values[name], np.float32) for name in ("direct", "hidden", "output"))
        return cls(values["features"], direct, hidden, output, values["guesses_titles"])

    def write(self, path: Path) -> None:
        values = {
            name: value.tolist() if isinstance(value, np.ndarray) else value for name, value in vars(self).items()
        }
        write_json(path, {"format": FORMAT_VERSION, **values})

    def without(self, names: Collection[str]) -> "Ranker":
        """Return a copy that ignores the named features.

        This suits only fixed weights, since learned ones need refitting.
        """
        return replace(self, direct=self.direct * np.array([name not in names for name in self.features]))

    def matrix(self, columns: Features) -> Array:
        return np.array([columns[name] for name in self.features], np.float32).T

    def shares(self, found: TextCandidates, rows: Array) -> Array:
        """Return each candidate's confidence."""
        return confidences(self.scores(rows), found.senses.starts, found.senses.owners).astype(np.float64)

    def best(self, found: TextCandidates, rows: Array) -> tuple[Array, Array]:
        """Return each form's best candidate, and its confidence."""
        best = found.senses.best(shares := self.shares(found, rows))
        return best, shares[best]

    def units(self, rows: Array) -> Array:
        units = rows @ self.hidden
        return np.maximum(units, 0, out=units)

    def scores(self, rows: Array, units: Array | None = None) -> Array:
        return rows @ self.direct + (self.units(rows) if units is None else units) @ self.output
