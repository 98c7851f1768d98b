"""How well each candidate fits its text: by the words around it, and by its connectiveness with the other mentions."""

import numpy as np

from wikimill.counts.arrays import Array, offsets_of, opens_run, pack, spread, unpack
from wikimill.linking.candidates import Candidates
from wikimill.linking.features import Features
from wikimill.linking.model import Model

_NEARBY_WORDS = 12  # on either side
_NEARBY_FORMS = 8
_MIN_GUESS = 0.02  # of a candidate that speaks for others


class _Bag:
    """A set of numbers as a bitmap, sparse enough that a false hit is rare."""

    def __init__(self, numbers: Array) -> None:
        self._mask = (1 << len(numbers).bit_length() + 6) - 1
        self._held = np.zeros(self._mask + 1, np.bool_)
        self._held[numbers & self._mask] = True

    def holds(self, numbers: Array) -> Array:
        return self._held[numbers & self._mask]


def of_context(model: Model, found: Candidates, places: Array, numbers: Array) -> Features:
    senses, spots = found.senses, found.spots.only(found.first_spots)
    salts = np.arange(len(found.forms)) * 0x9E3779B1  # so that one bag can hold each form's words apart

    def bag_by_form(starts: Array, stops: Array) -> _Bag:
        return _Bag(numbers[spread(starts, stops - starts)] + salts.repeat(stops - starts))

    starts, stops = places.searchsorted(spots.firsts), places.searchsorted(spots.lasts, "right")
    anywhere, own = _Bag(numbers), bag_by_form(starts, stops)
    nearby = bag_by_form((starts - _NEARBY_WORDS).clip(0), (stops + _NEARBY_WORDS).clip(max=len(numbers)))

    context, context_lengths = model.context_words.rows(senses.entities)
    title, title_lengths = model.title_words.rows(senses.entities)
    features = {}
    for name, wanted, weights, lengths in (
        ("context words", context["word"].astype(np.int64), context["weight"] / 255, context_lengths),
        ("title words", title.astype(np.int64), 1.0, title_lengths),
    ):
        salted = wanted + salts[senses.owners].repeat(lengths)
        weights = weights * ~own.holds(salted)
        ends = offsets_of(lengths)
        total = _sums(weights, ends)
        features[name] = np.log1p(lengths if name == "context words" else total) / 2
        for where, held in (("in the text", anywhere.holds(wanted)), ("nearby", nearby.holds(salted))):
            share = np.sqrt(_sums(weights * held, ends) / (total + 0.01))
            features[f"{name} {where}"] = share
            features[f"{name} {where}, against the best"] = _against_the_best(found, share)
    return features


def _sums(values: Array, offsets: Array) -> Array:
    """Of each row of a ragged array, which may be empty."""
    running = np.concatenate([[0], values.cumsum()])[offsets]
    return (running[1:] - running[:-1]).clip(0)


def _against_the_best(found: Candidates, values: Array) -> Array:
    return values - np.maximum.reduceat(values, found.senses.starts)[found.senses.owners]


class _Votes:
    """Weights that forms put on keys. Each entry asks what the other forms within an interval put on its key."""

    def __init__(self, keys: Array, rows: Array, owners: Array, weights: Array) -> None:
        keys, self.rows = unpack(np.sort(pack(keys, rows)))
        self._places = pack(keys, owners[self.rows] + (1 << 30))
        self._running = np.concatenate([[0], weights[self.rows].cumsum()])
        self._own_start, self._own_stop = self._bounds(self._places)
        self._key_start, self._key_stop = self._bounds(keys)

    def _bounds(self, values: Array) -> tuple[Array, Array]:
        edges = np.append(opens_run(values).nonzero()[0], len(values))
        running, lengths = self._running[edges], np.diff(edges)
        return running[:-1].repeat(lengths), running[1:].repeat(lengths)

    def earlier(self, interval: int | None) -> Array:
        start = self._running[self._places.searchsorted(self._places - interval)] if interval else self._key_start
        return (self._own_start - start).clip(0)

    def later(self, interval: int | None) -> Array:
        if not interval:
            return (self._key_stop - self._own_stop).clip(0)
        return (self._running[self._places.searchsorted(self._places + interval, "right")] - self._own_stop).clip(0)


def of_graph(model: Model, found: Candidates, guesses: Array) -> Features:
    senses, interval = found.senses, model.interval and min(model.interval, len(found.forms))
    rows = np.arange(len(senses))
    neighbours, degrees = model.neighbours.rows(senses.entities)
    scale = 1 / np.sqrt(degrees + 1)
    votes = _Votes(neighbours, rows.repeat(degrees), senses.owners, guesses * scale)
    features = {"neighbours": np.log1p(degrees) / 2}
    for name, reach in (("connectiveness", interval), ("connectiveness nearby", min(interval or 99, _NEARBY_FORMS))):
        overlaps = votes.earlier(reach) + votes.later(reach)
        mean = np.bincount(votes.rows, overlaps, len(rows)) / degrees.clip(1)
        most = np.zeros(len(rows))
        np.maximum.at(most, votes.rows, overlaps)
        features[name] = np.log1p(mean * 5) / 2
        features[f"{name}, at most"] = np.log1p(most * 5) / 2
        features[f"{name}, against the best"] = _against_the_best(found, features[name])
        features[f"{name}, against the text"] = features[name] - np.log1p((mean @ guesses) / guesses.sum() * 5) / 2

    same = _Votes(senses.entities, rows, senses.owners, guesses * (senses.entities != model.unknown_entity))
    for name, weights in (("named earlier", same.earlier(None)), ("named later", same.later(None))):
        features[name] = np.sqrt(np.bincount(same.rows, weights).clip(max=1))
    return features
