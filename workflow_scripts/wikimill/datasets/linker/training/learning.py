"""Fit the ranker to editors' links, in a bounded number of steps whatever the wiki's size."""

from collections.abc import Collection, Mapping

import numpy as np

from wikimill.core.arrays import Array, offsets_of, rows_of
from wikimill.datasets.linker.ranker import Ranker, confidences

_BATCH_FORMS, _MAX_STEPS, _MAX_EPOCHS = 256, 2500, 8
_SEED = 0
_RATE, _DECAY = 0.01, 0.05
_REFIT_SHARE = 0.15  # A fitted ranker that loses some features is refitted for this share of the steps.
_REFIT_RATE = _RATE / 3
_WARM_UP_STEPS = 20
_MEAN_PACE, _VARIANCE_PACE, _EPSILON = 0.1, 0.01, 1e-6  # These are Adam's 1 - beta1, 1 - beta2 and epsilon.
_SCALING_ROWS = 20_000  # This many rows are enough to estimate each feature's mean and spread.
_LEAST_SPREAD = 0.1  # This keeps a nearly constant feature from being scaled up without bound.


class Learner:
    """Fits rankers to examples.

    `rows` has the features of each candidate, and is rescaled in place. `lengths` has the number of candidates of each
    form.
    """

    def __init__(self, names: list[str], rows: Array, is_right: Array, lengths: Array) -> None:
        self._names, self._is_right, self._offsets = names, is_right, offsets_of(lengths)
        self._constant = names.index("constant")
        sample = rows[:: len(rows) // _SCALING_ROWS + 1]
        self._centre, self._scale = sample.mean(axis=0), 1 / (sample.std(axis=0) + _LEAST_SPREAD)
        self._centre[self._constant], self._scale[self._constant] = 0, 1
        rows -= self._centre
        rows *= self._scale
        self._rows = rows
        self._steps = min(_MAX_STEPS, _MAX_EPOCHS * len(lengths) // _BATCH_FORMS + 1)

    def fit(self, fixed: Mapping[str, float], units: int) -> Ranker:
        """Fit a ranker with `units` hidden units, starting from the `fixed` weights."""
        start = Ranker.fixed(fixed, self._names)
        start.hidden = np.zeros((len(self._names), units), np.float32)
        start.output = np.zeros(units, np.float32)
        ranker = self._standardised(start)
        ranker.hidden += np.random.default_rng(_SEED).normal(size=ranker.hidden.shape) / np.sqrt(len(self._names))
        return self._descend(ranker, self._steps, _RATE, ())

    def without(self, fitted: Ranker, names: Collection[str]) -> Ranker:
        return self._descend(self._standardised(fitted), int(self._steps * _REFIT_SHARE), _REFIT_RATE, names)

    def _standardised(self, ranker: Ranker) -> Ranker:
        """Return a ranker that gives the same scores from features scaled to a mean of 0 and a spread of about 1."""
        direct, hidden = ranker.direct.copy(), ranker.hidden.copy()
        for weights in (direct, hidden):
            weights[self._constant] += self._centre @ weights
            weights.T[:] /= self._scale
        return Ranker(self._names, direct, hidden, ranker.output.copy())

    def _descend(self, ranker: Ranker, steps: int, top_rate: float, left_out: Collection[str]) -> Ranker:
        """Minimise cross-entropy by AdamW."""
        weights = ranker.direct, ranker.hidden, ranker.output
        means, variances = ([np.zeros_like(each) for each in weights] for _ in range(2))
        unused = [index for index, name in enumerate(self._names) if name in left_out]
        order = np.resize(np.random.default_rng(_SEED).permutation(len(self._offsets) - 1), (steps, _BATCH_FORMS))
        ranker.direct[unused] = ranker.hidden[unused] = 0
        for step, batch in enumerate(order, 1):
            places, lengths = rows_of(self._offsets, batch)
            rows, owners = self._rows.take(places, axis=0), np.arange(_BATCH_FORMS).repeat(lengths)
            rows[:, unused] = 0
            units = ranker.units(rows)
            errors = confidences(ranker.scores(rows, units), offsets_of(lengths)[:-1], owners) - self._is_right[places]
            gradients = errors @ rows, rows.T @ (errors[:, None] * (units > 0)) * ranker.output, errors @ units
            rate = top_rate * (1 - step / (steps + 1)) * min(step / _WARM_UP_STEPS, 1)
            for each, mean, variance, gradient in zip(weights, means, variances, gradients, strict=True):
                mean += _MEAN_PACE * (gradient - mean)
                variance += max(_VARIANCE_PACE, 1 / step) * (gradient * gradient - variance)
                each -= rate * (mean / (np.sqrt(variance) + _EPSILON) + _DECAY * each)
        for each in (ranker.direct, ranker.hidden):
            each.T[:] *= self._scale
            each[self._constant] -= self._centre @ each
        return ranker
