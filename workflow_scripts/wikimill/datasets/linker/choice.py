"""Turn each form's best sense into mentions that do not overlap."""

from typing import NamedTuple

import numpy as np

from wikimill.core.arrays import Array, pack
from wikimill.datasets.linker.candidates import Senses, TextCandidates, has_senses
from wikimill.datasets.linker.model import Model
from wikimill.lexicon.tokenizer import WORD
from wikimill.readers.titles import NO_ENTRY, find

_MAX_NAME_TOKENS = 4  # "John F. Kennedy" has this many.
_WELL_KNOWN = 5  # A form is well known if this many pages link it.


class Chosen(NamedTuple):
    """Mentions in text order, as runs of tokens."""

    firsts: Array
    lasts: Array
    entities: Array
    confidences: Array

    def only(self, which: Array) -> "Chosen":
        return Chosen(*(column[which] for column in self))


def choose(found: TextCandidates, entities: Array, confidences: Array, accepted: Array) -> Chosen:
    """Return the accepted mentions, without overlaps.

    The arrays have a value for each form. A longer mention beats one inside it, and otherwise the more confident one
    wins.
    """
    spots = found.spots.only(accepted[found.spots.forms])
    spots = spots.only(~spots.inside(spots, len(found.tokens)))
    chosen = Chosen(spots.firsts, spots.lasts, entities[spots.forms], confidences[spots.forms])
    while len(clashes := (chosen.firsts[1:] <= chosen.lasts[:-1]).nonzero()[0]):
        # In a chain of overlaps, only a few are settled in each round, since one removal may settle the next.
        clashes = clashes[(np.diff(clashes, prepend=-2) > 1) | (clashes % 16 == 0)]
        losers = clashes + (chosen.confidences[clashes + 1] <= chosen.confidences[clashes])
        chosen = Chosen(*(np.delete(column, losers) for column in chosen))
    return chosen


def with_short_names(model: Model, found: TextCandidates, chosen: Chosen) -> Chosen:
    """Let the last word of a name, where it stands alone later on, name the same entity: Bob Dylan, then Dylan."""
    tokens = found.tokens
    is_word = tokens.kinds == WORD
    is_name, lower_words = tokens.capitals & is_word, (is_word & ~tokens.capitals).cumsum()
    longer = chosen.only(chosen.lasts > chosen.firsts)
    names = longer.only(
        (longer.lasts - longer.firsts < _MAX_NAME_TOKENS)
        & (is_name[longer.firsts] & is_name[longer.lasts] & (lower_words[longer.firsts] == lower_words[longer.lasts]))
        & (longer.entities != model.unknown_entity)
    )
    if not len(names.firsts):
        return chosen
    places = is_name.nonzero()[0]
    is_alone = ~is_name[places + 1] & (~is_name[places - 1] | tokens.opens_sentence[places - 1])
    places = places[is_alone & (longer.lasts.searchsorted(places) == longer.firsts.searchsorted(places, "right"))]

    # Sorted by word and then by place, a word's antecedent is the name just before it.
    words = (tokens.keys >> 33).view(np.int64)
    names = names.only(pack(words[names.lasts], names.lasts).argsort())
    latest = pack(words[names.lasts], names.lasts).searchsorted(pack(words[places], places)) - 1
    follows = (tokens.keys[names.lasts[latest]] == tokens.keys[places]) & (names.lasts[latest] < places)
    places, latest = places[follows], latest[follows]
    followed, inverse = np.unique(latest, return_inverse=True)
    short_forms = tokens.strings(names.lasts[followed], names.lasts[followed])
    fits = _may_stand_for(model, short_forms, names.entities[followed])[inverse]
    short = Chosen(places, places, names.entities[latest], names.confidences[latest]).only(fits)

    others = chosen.only(find(short.firsts, chosen.firsts) == NO_ENTRY)
    merged = Chosen(*map(np.concatenate, zip(others, short, strict=True)))
    return merged.only(merged.firsts.argsort())


def _may_stand_for(model: Model, words: list[str], entities: Array) -> Array:
    """Tell whether each word alone may stand for its entity.

    A common word may not, as in "Harvard University", and nor may a name that is known only for other things, as in
    "South Africa".
    """
    numbers = model.dictionary.numbers([*words, *map(str.lower, words)])
    own, lower = model.forms.take(numbers).reshape(2, -1)  # The number -1 picks the unknown form, which has no counts.
    is_sense = np.zeros(len(words), np.bool_)
    known = ((numbers >= 0) & has_senses(model, numbers))[: len(words)].nonzero()[0]
    senses = Senses(model, numbers[known])
    is_sense[known[senses.owners[senses.entities == entities[known][senses.owners]]]] = True
    is_word = np.array([len(word) > 2 and not word.isupper() for word in words], np.bool_)
    return is_sense | (is_word & (4 * lower["pages"] <= own["pages"]) & (own["linking_pages"] < _WELL_KNOWN))
