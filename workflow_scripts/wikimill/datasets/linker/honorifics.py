"""A word after a title, as in "President Biden" and "Mr Dylan", is the surname of a person.

The title is no part of the mention. If most of the wiki's links to names with that surname are to one full name, the
word stands for that name. It does not if the text has a longer name with that word, which it then follows.
"""

import numpy as np

from wikimill.core.arrays import Array, pack, spread
from wikimill.datasets.linker.candidates import has_senses, joined, unknown_numbers
from wikimill.datasets.linker.finder import COMMON, Reading
from wikimill.datasets.linker.model import Model
from wikimill.datasets.linker.spans import are_among, touch
from wikimill.lexicon.dictionary import Spots
from wikimill.lexicon.keytable import ABSENT
from wikimill.lexicon.tokenizer import WORD, Tokens

_LIKELIHOOD = 0.9  # That a capitalised word after a title is a name.
_MAX_ABBREVIATION_LENGTH = 4  # A full stop after a longer title ends the sentence.


def are_honorifics(model: Model, tokens: Tokens) -> Array:
    return are_among(tokens.keys, model.honorifics)


def follow_honorifics(model: Model, tokens: Tokens) -> Array:
    is_title = are_honorifics(model, tokens)
    is_abbreviated = is_title & (tokens.ends - tokens.starts <= _MAX_ABBREVIATION_LENGTH)
    return np.roll(is_title, 1) | np.roll(is_abbreviated, 2) & np.roll(tokens.begin_with("."), 1)


def with_full_names(model: Model, reading: Reading, names: Spots, is_person: Array) -> Spots:
    """Give each person of one word the form of the full name that it mostly stands for, if there is one."""
    if not is_person.any():
        return names
    tokens = reading.tokens
    full = model.full_names(tokens.keys[names.firsts])
    in_longer = (np.roll(tokens.capitals, 1) & ~follow_honorifics(model, tokens)).nonzero()[0]
    words = tokens.scoped(tokens.keys[names.firsts], names.firsts)
    full[are_among(words, tokens.scoped(tokens.keys[in_longer], in_longer))] = ABSENT
    fits = is_person & (names.firsts == names.lasts) & (full >= 0) & (reading.lowness[names.firsts] < COMMON)
    return names._replace(forms=np.where(fits & has_senses(model, full), full, names.forms))


def with_surnames(model: Model, reading: Reading, names: Spots, likelihoods: Array) -> tuple[Spots, Array, Array]:
    """Return the names with the surnames that follow titles, their likelihoods, and which of them are such surnames.

    A surname takes the place of an unknown name that holds it, but not of one that the wiki knows, as "Dr Pepper".
    """
    tokens = reading.tokens
    is_surname = follow_honorifics(model, tokens) & tokens.capitals & (tokens.kinds == WORD) & ~reading.is_stop_word
    precedes_a_name = (np.roll(is_surname, -1) | np.roll(is_surname, -2))[names.firsts]
    is_only_title = are_honorifics(model, tokens)[names.firsts] & precedes_a_name & (names.firsts == names.lasts)
    names, likelihoods = names.only(~is_only_title), likelihoods[~is_only_title]
    is_surname &= ~np.roll(tokens.capitals | tokens.begin_with("-") & ~tokens.spaced, -1)
    is_surname &= (tokens.ends - tokens.starts > 1) & ~reading.in_calendar & ~are_honorifics(model, tokens)
    if not is_surname.any():
        return names, likelihoods, np.zeros(len(likelihoods), np.bool_)
    is_titled = is_surname[names.lasts] & are_honorifics(model, tokens)[names.firsts]
    likelihoods = np.maximum(likelihoods, is_titled * _LIKELIHOOD)
    goes_on = ~is_surname[names.lasts]
    kept_whole = names.only((names.lasts > names.firsts) & ((names.forms < model.unknown_form) | goes_on))
    is_surname[spread(kept_whole.firsts, kept_whole.lasts - kept_whole.firsts + 1)] = False
    is_surname &= (reading.lowness < COMMON) | are_among(np.arange(len(tokens)), names.lasts)
    places = is_surname.nonzero()[0]
    forms = model.dictionary.numbers(tokens.strings(places, places)).astype(np.int64)
    accented = model.accented(tokens.keys[places])
    forms = np.where((forms >= 0) & has_senses(model, forms), forms, accented)
    forms = np.where((forms >= 0) & has_senses(model, forms), forms, unknown_numbers(model, tokens.keys[places]))
    is_kept = ~touch(names, is_surname)
    merged = joined(names.only(is_kept), Spots(places, places, forms))
    order = pack(merged.firsts, merged.lasts).argsort()
    likelihoods = np.append(likelihoods[is_kept], np.full(len(places), _LIKELIHOOD))[order]
    return merged.only(order), likelihoods, order >= is_kept.sum()
