"""Cut names as a reader would, where editors stretch a link over more."""

import numpy as np

from wikimill.core.arrays import Array, offsets_of, pack
from wikimill.datasets.linker.candidates import joined
from wikimill.datasets.linker.dates import are_numbers
from wikimill.datasets.linker.model import Model
from wikimill.lexicon.dictionary import Spots
from wikimill.lexicon.tokenizer import SYMBOL, WORD, Tokens
from wikimill.readers.titles import NO_ENTRY, find

_WELL_KNOWN = 10  # A form is well known if this many pages link it.
_OWN_NAME = 0.6  # A possessive that is linked on this share of its pages is a name itself, as "McDonald's" is.
_MAX_PLACE_TOKENS = 3
_MAX_PARTICLE_LENGTH = 2  # A word this short may stand inside a date, as "de" does in "3 de mayo".


def touch(spots: Spots, marked: Array) -> Array:
    """Tell which spots hold one of the marked tokens."""
    running = offsets_of(marked)
    return running[spots.lasts + 1] > running[spots.firsts]


def are_among(values: Array, others: Array) -> Array:
    """Do what `np.isin` does, but by sorting, which is several times quicker."""
    return find(np.sort(others), values) != NO_ENTRY


def are_possessive(model: Model, tokens: Tokens, listed: Spots) -> Array:
    """Mark the forms that end in an apostrophe and a letter, such as "Kant's", unless they are names themselves."""
    lasts, own = listed.lasts, model.forms.take(listed.forms)
    has_ending = (lasts > listed.firsts + 1) & (tokens.initials[lasts - 1] == ord("'")) & ~tokens.capitals[lasts]
    is_short = tokens.ends[lasts] - tokens.starts[lasts] == 1
    return has_ending & is_short & (own["linking_pages"] < _OWN_NAME * own["pages"])


def split_places(model: Model, tokens: Tokens, names: Spots, spots: Spots) -> tuple[Spots, Array]:
    """Split names such as "Columbus, Ohio" in two. Return the new names, and the index of the name that each came from.

    The first part keeps the whole form, which says which town it is. `spots` has all the forms of the text.
    """
    commas = (tokens.initials == ord(",")).nonzero()[0]
    at = np.append(commas, len(tokens))[commas.searchsorted(names.firsts)]
    has_two_parts = (at > names.firsts) & (at < names.lasts) & (at - names.firsts <= _MAX_PLACE_TOKENS)
    sources = np.arange(len(at))
    if not len(whole := has_two_parts.nonzero()[0]):
        return names, sources
    whole = whole[~touch(names.only(whole), (tokens.kinds == WORD) & ~tokens.capitals)]
    order = (keys := pack(spots.firsts, spots.lasts)).argsort(kind="stable")
    places = find(keys[order], pack(at[whole] + 1, names.lasts[whole]))
    tails = spots.only(order[places])
    linking_pages = model.forms["linking_pages"][tails.forms.clip(max=model.unknown_form)]
    fits = (places != NO_ENTRY) & (linking_pages >= _WELL_KNOWN) & (tokens.kinds[tails.lasts] == WORD)
    lasts = names.lasts.copy()
    lasts[whole[fits]] = at[whole[fits]] - 1
    names = joined(names._replace(lasts=lasts), tails.only(fits))
    order = names.firsts.argsort()
    return names.only(order), np.append(sources, whole[fits])[order]


def are_dates(tokens: Tokens, in_calendar: Array, spots: Spots) -> Array:
    is_particle = ~tokens.capitals & (tokens.ends - tokens.starts <= _MAX_PARTICLE_LENGTH)
    is_other = ~(in_calendar | are_numbers(tokens.initials) | (tokens.kinds == SYMBOL) | is_particle)
    return touch(spots, in_calendar) & ~touch(spots, is_other)
