"""Let a mention leave the sense that its form has in the rest of the text, if its own sentence supports another."""

import numpy as np

from wikimill.core.arrays import Array, pack
from wikimill.datasets.linker import relatedness
from wikimill.datasets.linker.candidates import TextCandidates
from wikimill.datasets.linker.finder import Reading
from wikimill.datasets.linker.model import Model
from wikimill.lexicon.dictionary import Spots
from wikimill.readers.titles import NO_ENTRY, find

_MIN_LINKS = 0.04  # A sense is looked at only if it has this share of its form's links.
_MARGIN = 0.45  # The sentence must give the other sense this much more evidence.
_WEIGHTS = {"connectiveness": 2.0, "context words in the text": 1.0, "title words in the text": 0.5}


def second_senses(
    model: Model, reading: Reading, found: TextCandidates, names: Spots, entities: Array, is_settled: Array
) -> tuple[Array, Array]:
    """Return the indexes of the names that change their entity, and their new entities.

    `found` has their candidates.
    """
    tokens, senses = reading.tokens, found.senses
    is_open = (senses.sums(_are_usual(found) * 1) > 1) & (np.bincount(found.spots.forms) > 1)
    is_doubtful = is_open[found.spots.forms] & ~is_settled & tokens.capitals[names.firsts]
    if not is_doubtful.any():
        return np.zeros(0, np.int64), np.zeros(0, np.int64)

    sentences = tokens.by_sentence()
    nearby = sentences.any_in_text(np.bincount(names.firsts, is_doubtful, len(tokens)) > 0)[names.firsts].nonzero()[0]
    local = TextCandidates(model, sentences, names.only(nearby))
    senses, forms = local.senses, local.spots.forms
    canonical = model.canonical(senses.entities)
    is_chosen = np.zeros(len(senses), np.bool_)
    order = (pairs := pack(senses.owners, canonical)).argsort(kind="stable")
    own = np.append(order, NO_ENTRY)[find(pairs[order], pack(forms, entities[nearby]))]
    is_chosen[own[(own != NO_ENTRY) & ~is_doubtful[nearby]]] = True
    features = relatedness.of_context(model, local, reading.places, reading.numbers)
    features |= relatedness.of_graph(model, local, is_chosen * 1.0)
    evidence = np.sum([weight * features[name] for name, weight in _WEIGHTS.items()], axis=0)
    best = senses.best(np.where(_are_usual(local), evidence, -1))[forms]
    changes = is_doubtful[nearby] & (own != NO_ENTRY) & (evidence[best] - evidence[own] >= _MARGIN)
    return nearby[changes], canonical[best[changes]]


def _are_usual(found: TextCandidates) -> Array:
    senses = found.senses
    return senses.exact_pages > _MIN_LINKS * senses.sums(senses.exact_pages)[senses.owners]
