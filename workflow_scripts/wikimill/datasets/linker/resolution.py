"""From a text's names to their entities: each form's best sense, then short names, then second senses."""

from dataclasses import dataclass

import numpy as np

from wikimill.datasets.linker import chooser, finder, short_names
from wikimill.datasets.linker.candidates import Candidates
from wikimill.datasets.linker.finder import Reading
from wikimill.datasets.linker.model import Model
from wikimill.datasets.linker.ranker import Ranker, confidences
from wikimill.datasets.linker.second_sense import second_senses
from wikimill.datasets.linker.spans import are_among, split_places
from wikimill.lexicon.arrays import Array, pack
from wikimill.lexicon.dictionary import Spots
from wikimill.readers.titles import NO_ENTRY, find

_LIKELY = 0.25  # that a spot is a name
_WELL_KNOWN = 10  # pages that link a form
_DOMINANT = 0.5  # the share of a form's links that its first sense has
_USUAL = 0.15  # and that any usual sense has
_SURE = 0.5


@dataclass
class Resolved:
    """Mentions in text order. `forms` are those of `found` whose candidates they have, with confidences `shares`."""

    found: Candidates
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
        """A mention's entity, and then its form's other candidates, which share what confidence is left."""
        senses = self.found.senses
        rows = np.arange(*senses.owners.searchsorted([form, form + 1]))
        rows = rows[(senses.entities[rows] != entity) & (self.shares[rows] >= 0)]
        rows = rows[np.argsort(-self.shares[rows], kind="stable")]
        shares = self.shares[rows] * min(1, (1 - confidence) / (self.shares[rows].sum() + 1e-9))
        return {entity: confidence} | dict(
            zip(senses.entities[rows].tolist(), shares.clip(max=confidence).round(3).tolist(), strict=True)
        )


def find_names(model: Model, weights: Ranker, reading: Reading) -> tuple[Spots, Array]:
    """Spots that do not overlap, and how likely each is to be a name."""
    each = np.arange(len(reading.spots.firsts))
    if not len(each):
        return reading.spots, np.zeros(0)
    likelihoods = confidences(weights.scores(weights.matrix(finder.describe(model, reading))), each, each)
    taken = reading.without_overlaps(likelihoods, _LIKELY)
    taken = taken[short_names.without_honorifics(model, reading, reading.spots.only(taken))]
    names, sources = split_places(model, reading.tokens, reading.spots.only(taken), reading.spots)
    return names, likelihoods[taken[sources]].astype(np.float64)


def commonest(model: Model, reading: Reading, names: Spots) -> Resolved:
    found = Candidates(model, reading.tokens, names)
    senses, forms = found.senses, found.spots.forms
    votes = senses.exact_pages + 1e-3 * senses.pages + 1e-6
    shares = votes / senses.sums(votes)[senses.owners]
    best = senses.best(shares)[forms]
    return Resolved(found, shares, names.firsts, names.lasts, forms, senses.entities[best], shares[best])


def resolve(
    model: Model, weights: Ranker, reading: Reading, names: Spots, likelihoods: Array, given: bool = False
) -> Resolved:
    """There must be a name. They are in text order. Unless they are `given`, their short forms are added."""
    found = Candidates(model, reading.tokens, names)
    shares = weights.shares(found, weights.matrix(chooser.describe(model, reading, found)))
    entities, forms = model.canonical(found.senses.entities), found.spots.forms
    shares = found.senses.merge(entities, chooser.with_unlinked(model, found, entities, shares))
    best = found.senses.best(shares)[forms]
    entities = found.senses.entities[best].astype(np.int64)
    sureness = np.where(entities == model.unknown_entity, 1, shares[best]) * likelihoods
    places = leaders = np.zeros(0, np.int64)
    is_settled, firsts, is_kept = np.zeros(len(forms), np.bool_), names.firsts.copy(), np.ones(len(forms), np.bool_)
    starts = places
    if model.short_names:
        places, leaders, spots, is_defined = _followers(model, reading, found, entities, sureness)
        is_spot = spots != NO_ENTRY
        entities[spots[is_spot]], sureness[spots[is_spot]] = entities[leaders[is_spot]], sureness[leaders[is_spot]]
        is_settled[spots[is_spot & is_defined]] = True
        have_prefixes = short_names.have_prefixes(reading.tokens, np.array([places, names.lasts[leaders]]))
        starts = places - 2 * have_prefixes.all(axis=0)
        if not given:
            firsts[spots[is_spot]] = np.minimum(starts[is_spot], firsts[spots[is_spot]])
            is_kept = ~are_among(names.lasts, np.append(starts[starts < places], starts[starts < places] + 1))
        is_new = ~is_spot & (not given)
        starts, places, leaders = starts[is_new], places[is_new], leaders[is_new]
    changed, others = second_senses(model, reading, found, names, entities, is_settled)
    entities[changed], sureness[changed] = others, _SURE * likelihoods[changed]

    firsts, lasts = np.append(firsts, starts), np.append(names.lasts, places)
    order = firsts.argsort(kind="stable")
    order = order[np.append(is_kept, np.ones(len(places), np.bool_))[order]]
    like = np.append(np.arange(len(forms)), leaders)[order]
    return Resolved(found, shares, firsts[order], lasts[order], forms[like], entities[like], sureness[like])


def _followers(
    model: Model, reading: Reading, found: Candidates, entities: Array, sureness: Array
) -> tuple[Array, Array, Array, Array]:
    """Words that stand for longer names: their tokens, those names, their own spots, and which the text defines."""
    names, senses = found.spots, found.senses
    places = short_names.lone_words(reading, names)
    by_last = names.lasts.argsort(kind="stable")
    spots = np.append(by_last, NO_ENTRY)[find(names.lasts[by_last], places)]
    forms = np.where(spots == NO_ENTRY, NO_ENTRY, names.forms[spots])
    linking_pages = found.statistics["linking_pages"]
    is_dominated = np.maximum.reduceat(senses.exact_pages, senses.starts) >= _DOMINANT * linking_pages
    has_own_meaning = (spots != NO_ENTRY) & ((linking_pages >= _WELL_KNOWN) & is_dominated)[forms]
    is_name = (reading.lowness[places] < finder.COMMON) & ~(
        reading.tokens.opens_sentence[places] & reading.is_stop_word[places]
    )
    is_person = short_names.are_people(model, reading, names)
    pairs = pack(senses.owners, senses.entities)
    usual_pairs = pairs[senses.exact_pages >= _USUAL * np.maximum(linking_pages, 1)[senses.owners]]
    is_phrase = short_names.have_stop_words(reading, names)

    def is_sense(leaders: Array) -> Array:
        """Of a phrase such as "Bank of America", a word must often be one."""
        wanted = pack(forms, entities[leaders])
        is_listed = np.where(is_phrase[leaders], are_among(wanted, usual_pairs), are_among(wanted, pairs))
        return is_listed & (entities[leaders] != model.unknown_entity)

    leaders = np.full(len(places), NO_ENTRY)
    openers = short_names.antecedents(reading, names, places, names.firsts, is_person)
    is_weak = (spots == NO_ENTRY) | (sureness[spots] < _SURE) | (entities[spots] == model.unknown_entity)
    fits = ~has_own_meaning & (
        is_name & is_person[openers] | is_weak & (is_name & ~is_phrase[openers] | is_sense(openers))
    )
    leaders = np.where((openers != NO_ENTRY) & fits, openers, leaders)
    closers = short_names.antecedents(reading, names, places, names.lasts, is_person)
    fits = is_person[closers] & (is_name | is_sense(closers)) | ~has_own_meaning & (
        is_sense(closers) | is_name & (is_weak | ~is_phrase[closers])
    )
    leaders = np.where((closers != NO_ENTRY) & fits, closers, leaders)
    spelled, is_defined = short_names.acronyms(reading, names, places)
    fits = np.where(
        entities[spelled] == model.unknown_entity,
        is_defined & ~has_own_meaning,
        is_defined | ~has_own_meaning | is_sense(spelled),
    )
    leaders = np.where((spelled != NO_ENTRY) & fits, spelled, leaders)
    follows = leaders != NO_ENTRY
    return places[follows], leaders[follows], spots[follows], is_defined[follows]
