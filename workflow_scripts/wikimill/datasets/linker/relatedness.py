"""Measure how well each candidate fits its text.

One measure is how many of the entity's typical words occur in the text and near the mention. The other, called
connectiveness, is how many of its neighbours in the link graph are also neighbours of the other mentions' candidates.
"""

import numpy as np

from wikimill.core.arrays import Array, offsets_of, opens_run, pack, spread, unpack
from wikimill.datasets.linker.batch import Bag
from wikimill.datasets.linker.candidates import TextCandidates
from wikimill.datasets.linker.features import Features
from wikimill.datasets.linker.model import Model

# The evaluation leaves out each of these groups in turn. A group is the features whose names begin so.
GROUPS = {
    "context words": ("context words", "title words"),
    "connectiveness": ("connectiveness", "neighbours", "named earlier", "named later"),
}
_SALT = 0x1E3779B1
_NEARBY_WORDS = 12  # This many words on either side of a mention count as nearby.


def of_context(model: Model, found: TextCandidates, places: Array, numbers: Array) -> Features:
    """Return the features that compare candidates' words with the text's.

    `numbers` has the text's words, and `places` their tokens.
    """
    senses, spots = found.senses, found.spots.only(found.first_spots)
    batch, texts = found.tokens, found.texts
    # Each form adds its own salt to its words, so that one bag can keep the words of all forms apart.
    salts = (np.arange(len(texts)) - texts.searchsorted(texts)).astype(np.int32) * _SALT
    listed = (found.forms != model.unknown_form).nonzero()[0]
    starts, stops = places.searchsorted(spots.firsts[listed]), places.searchsorted(spots.lasts[listed], "right")

    def bag_by_form(starts: Array, stops: Array) -> Bag:
        salted = numbers[spread(starts, stops - starts)] + salts[listed].repeat(stops - starts)
        return Bag(batch, salted, texts[listed].repeat(stops - starts))

    anywhere, own = Bag(batch, numbers, batch.texts[places]), bag_by_form(starts, stops)
    bounds, row_texts = places.searchsorted(batch.firsts), texts[senses.owners]
    lows, highs = bounds[texts[listed]], bounds[texts[listed] + 1]
    nearby = bag_by_form(np.maximum(starts - _NEARBY_WORDS, lows), np.minimum(stops + _NEARBY_WORDS, highs))
    context, context_lengths = model.context_words.rows(senses.entities)
    title, title_lengths = model.title_words.rows(senses.entities)
    features = {}
    for name, wanted, weights, lengths in (
        ("context words", context["word"].copy(), context["weight"], context_lengths),
        ("title words", title, np.uint8(1), title_lengths),
    ):
        salted = wanted + salts[senses.owners].repeat(lengths)
        weights = weights * ~own.holds(salted, row_texts, lengths)
        total = row_sums(weights, lengths)
        features[name] = np.log1p(lengths if name == "context words" else total) / 2
        for where, bag, asked in (("in the text", anywhere, wanted), ("nearby", nearby, salted)):
            held = bag.holds(asked, row_texts, lengths)
            share = np.sqrt(row_sums(weights * held, lengths) / (total + 0.01))
            features[f"{name} {where}"] = share
            features[f"{name} {where}, against the best"] = _against_the_best(found, share)
    return features


def row_sums(values: Array, lengths: Array) -> Array:
    """Return the sum of each row of a ragged array. A row may be empty."""
    return np.add.reduceat(np.append(values, np.uint8(0)), offsets_of(lengths)[:-1], dtype=np.int32) * (lengths > 0)


def _against_the_best(found: TextCandidates, values: Array) -> Array:
    return values - np.maximum.reduceat(values, found.senses.starts)[found.senses.owners]


def _votes(
    found: TextCandidates, keys: Array, rows: Array, weights: Array, interval: int | None
) -> tuple[Array, Array, Array]:
    """Find the candidates of different forms that share a key, such as a neighbour.

    Each candidate in `rows` votes for its key with its weight. For each vote that is not alone on its key, return its
    row, and the weights that earlier forms and later forms within `interval` put on that key.
    """
    keys, rows = unpack(np.sort(pack(keys, rows)))
    owners = found.senses.owners
    keys = pack(keys, found.texts[owners][rows])
    opens = opens_run(keys)
    shared = (~opens | ~np.append(opens[1:], True)[: len(keys)]).nonzero()[0]
    keys, rows = keys[shared], rows[shared]
    places = pack(opens[shared].cumsum(), owners[rows] + (1 << 30))
    running = np.append(0, weights[rows].cumsum())

    def bounds(values: Array) -> tuple[Array, Array]:
        edges = np.append(opens_run(values).nonzero()[0], len(values))
        sums, lengths = running[edges], edges[1:] - edges[:-1]
        return sums[:-1].repeat(lengths), sums[1:].repeat(lengths)

    own_start, own_stop = bounds(places)
    if interval:
        start, stop = (
            running[places.searchsorted(places - interval)],
            running[places.searchsorted(places + interval + 1)],
        )
    else:
        start, stop = bounds(keys)
    return rows, own_start - start, stop - own_stop


def of_graph(model: Model, found: TextCandidates, guesses: Array) -> Features:
    """Return the features that say how far a candidate shares neighbours with the other forms' likely candidates."""
    senses, interval = found.senses, model.interval and min(model.interval, len(found.forms))
    every = np.arange(len(senses))
    neighbours, degrees = model.neighbours.rows(senses.entities)
    rows, earlier, later = _votes(found, neighbours, every.repeat(degrees), guesses / np.sqrt(degrees + 1), interval)
    overlaps, most = earlier + later, np.zeros(len(senses))
    np.maximum.at(most, rows, overlaps)
    mean = np.bincount(rows, overlaps, len(senses)) / np.maximum(degrees, 1)
    connectiveness = np.log1p(mean * 5) / 2
    texts, weights = found.texts[senses.owners], guesses + 1e-9
    usual = np.log1p(np.bincount(texts, mean * weights)[texts] / np.bincount(texts, weights)[texts] * 5) / 2

    known = (senses.entities != model.unknown_entity).nonzero()[0]
    rows, earlier, later = _votes(found, senses.entities[known], known, guesses, None)
    return {
        "neighbours": np.log1p(degrees) / 2,
        "connectiveness": connectiveness,
        "connectiveness, at most": np.log1p(most * 5) / 2,
        "connectiveness, against the best": _against_the_best(found, connectiveness),
        "connectiveness, against the text": connectiveness - usual,
        "named earlier": np.sqrt(np.minimum(np.bincount(rows, earlier, len(senses)), 1)),
        "named later": np.sqrt(np.minimum(np.bincount(rows, later, len(senses)), 1)),
    }
