"""Give a text's names their entities.

Each form first takes its best sense. Short names then take the entity of the longer name that they follow, and a
mention may switch to a second sense that its own sentence supports. Labels such as PERSON have the last word.
"""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from wikimill.core.arrays import Array
from wikimill.datasets.linker import chooser, finder, short_names
from wikimill.datasets.linker.candidates import TextCandidates
from wikimill.datasets.linker.finder import Reading
from wikimill.datasets.linker.followers import SURE, Followers, find_followers
from wikimill.datasets.linker.kinds import hold_to_labels, is_of_people
from wikimill.datasets.linker.model import Model
from wikimill.datasets.linker.ranker import Ranker, confidences
from wikimill.datasets.linker.second_sense import second_senses
from wikimill.datasets.linker.spans import split_places
from wikimill.lexicon.dictionary import Spots
from wikimill.readers.titles import NO_ENTRY

_LIKELY = 0.25  # A spot is taken for a name if it is at least this likely to be one.


@dataclass
class Resolved:
    """Mentions in text order.

    `forms` has each one's index among the forms of `found`, and `shares` has the confidence of each candidate in
    `found`.
    """

    found: TextCandidates
    shares: Array
    firsts: Array
    lasts: Array
    forms: Array
    entities: Array
    confidences: Array

    def only(self, which: Array) -> "Resolved":
        columns = self.firsts, self.lasts, self.forms, self.entities, self.confidences
        return Resolved(self.found, self.shares, *(column[which] for column in columns))

    def spelling(self, form: int) -> str:
        first = self.found.spots.only(self.found.first_spots[form : form + 1])
        return self.found.tokens.strings(first.firsts, first.lasts)[0]

    def ranked(self, form: int, entity: int, confidence: float) -> dict[int, float]:
        """Return a mention's entity and then its form's other candidates, which share the confidence that is left."""
        senses = self.found.senses
        rows = np.arange(*senses.owners.searchsorted([form, form + 1]))
        rows = rows[(senses.entities[rows] != entity) & (self.shares[rows] >= 0)]
        rows = rows[np.argsort(-self.shares[rows], kind="stable")]
        shares = self.shares[rows] * min(1, (1 - confidence) / (self.shares[rows].sum() + 1e-9))
        return {entity: confidence} | dict(
            zip(senses.entities[rows].tolist(), shares.clip(max=confidence).round(3).tolist(), strict=True)
        )


def find_names(model: Model, weights: Ranker, reading: Reading) -> tuple[Spots, Array]:
    """Return the names, which do not overlap, and how likely each is to be a name."""
    each = np.arange(len(reading.spots.firsts))
    if not len(each):
        return reading.spots, np.zeros(0)
    likelihoods = confidences(weights.scores(weights.matrix(finder.describe(model, reading))), each, each)
    taken = reading.without_overlaps(likelihoods, _LIKELY)
    taken = taken[short_names.without_honorifics(model, reading, reading.spots.only(taken))]
    names, sources = split_places(model, reading.tokens, reading.spots.only(taken), reading.spots)
    return names, likelihoods[taken[sources]].astype(np.float64)


def commonest(model: Model, reading: Reading, names: Spots, labels: Mapping[int, str]) -> Resolved:
    found = TextCandidates(model, reading.tokens, names)
    senses, forms = found.senses, found.spots.forms
    votes = senses.exact_pages + 1e-3 * senses.pages + 1e-6
    shares = votes / senses.sums(votes)[senses.owners]
    best = senses.best(shares)[forms]
    entities, sureness = senses.entities[best], shares[best]
    hold_to_labels(model, found, shares, labels, entities, sureness)
    return Resolved(found, shares, names.firsts, names.lasts, forms, entities, sureness)


def resolve(
    model: Model,
    weights: Ranker,
    reading: Reading,
    names: Spots,
    likelihoods: Array,
    labels: Mapping[int, str],
    given: bool = False,
) -> Resolved:
    """Choose an entity for each name. There must be at least one name, and they must be in text order.

    Unless the names are `given`, their short forms are added. `labels` says what kind of thing some of the names are,
    by their index.
    """
    found = TextCandidates(model, reading.tokens, names)
    shares = weights.shares(found, weights.matrix(chooser.describe(model, reading, found)))
    entities, forms = model.canonical(found.senses.entities), found.spots.forms
    shares = found.senses.merge(entities, chooser.with_unlinked(model, found, entities, shares))
    best = found.senses.best(shares)[forms]
    entities = found.senses.entities[best].astype(np.int64)
    sureness = np.where(entities == model.unknown_entity, 1, shares[best]) * likelihoods
    followers = Followers(*[np.zeros(0, np.int64)] * len(Followers._fields))
    if model.short_names:
        people = [name for name, label in labels.items() if is_of_people(label)]
        followers = find_followers(model, reading, found, entities, sureness, people)
    is_name = followers.spots != NO_ENTRY
    spots, leaders = followers.spots[is_name], followers.leaders[is_name]
    entities[spots], sureness[spots] = entities[leaders], sureness[leaders]
    is_settled = np.zeros(len(forms), np.bool_)
    is_settled[spots] = followers.is_defined[is_name]
    changed, others = second_senses(model, reading, found, names, entities, is_settled)
    entities[changed], sureness[changed] = others, SURE * likelihoods[changed]
    hold_to_labels(model, found, shares, labels, entities, sureness)
    resolved = Resolved(found, shares, names.firsts, names.lasts, forms, entities, sureness)
    return resolved if given else _with_followers(resolved, followers)


def _with_followers(names: Resolved, followers: Followers) -> Resolved:
    """Add the followers to the names. Each replaces any name that lies within it."""
    is_taken = np.zeros(len(names.found.tokens), np.bool_)
    is_taken[followers.firsts] = is_taken[followers.lasts] = True
    kept = (~is_taken[names.lasts]).nonzero()[0]
    merged = names.only(np.append(kept, np.where(followers.spots == NO_ENTRY, followers.leaders, followers.spots)))
    starts = np.minimum(followers.firsts, names.firsts[followers.spots])
    merged.firsts[len(kept) :] = np.where(followers.spots == NO_ENTRY, followers.firsts, starts)
    merged.lasts[len(kept) :] = followers.lasts
    merged = merged.only(merged.firsts.argsort(kind="stable"))
    return merged.only(merged.firsts > np.append(-1, np.maximum.accumulate(merged.lasts)[:-1]))
