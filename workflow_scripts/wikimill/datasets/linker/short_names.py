"""Match short names to long ones: "Dylan" to "Bob Dylan", and an acronym to the name that it abbreviates."""

import re

import numpy as np

from wikimill.core.arrays import Array
from wikimill.datasets.linker.casing import all_capitals
from wikimill.datasets.linker.finder import COMMON, Reading
from wikimill.datasets.linker.model import Model
from wikimill.datasets.linker.spans import touch
from wikimill.lexicon.dictionary import Spots
from wikimill.lexicon.tokenizer import WORD, Tokens
from wikimill.readers.titles import NO_ENTRY, find

_MAX_NAME_TOKENS = 7  # This is one more than "George H. W. Bush" has.
_OWN_MEANING = 0.3  # A word that is linked on this share of its pages is a name by itself, and no given name.
_GIVEN_NAME = 0.04  # A given name opens at least this many titles for each time that it occurs.
_MAX_PREFIX_LENGTH = 2


def have_prefixes(tokens: Tokens, places: Array) -> Array:
    """Tell which words have a prefix joined to them, as in "O'Neal" and "al-Sadr"."""
    joiner, prefix = places - 1, (places - 2).clip(-1)
    is_joined = (tokens.initials[joiner] == ord("'")) | (tokens.initials[joiner] == ord("-"))
    is_short = (tokens.kinds[prefix] == WORD) & (tokens.ends[prefix] - tokens.starts[prefix] <= _MAX_PREFIX_LENGTH)
    return is_joined & is_short & ~tokens.spaced[joiner] & ~tokens.spaced[places]


def are_long(tokens: Tokens, names: Spots) -> Array:
    return names.lasts - names.firsts > 2 * (have_prefixes(tokens, names.lasts) & (names.lasts - names.firsts == 2))


def lone_words(reading: Reading, names: Spots) -> Array:
    """Return the capitalised words that are in none of the long `names`, and that no capitalised word follows."""
    tokens = reading.tokens
    longer = names.only(are_long(tokens, names))
    places = (tokens.capitals & (tokens.kinds == WORD) & (tokens.ends - tokens.starts > 1)).nonzero()[0]
    places = places[longer.lasts.searchsorted(places) == longer.firsts.searchsorted(places, "right")]
    is_prefix = have_prefixes(tokens, (places + 2).clip(max=len(tokens) - 1))
    return places[~tokens.capitals[places + 1] & ~is_prefix & ~reading.in_calendar[places]]


def antecedents(reading: Reading, names: Spots, places: Array, ends: Array, is_preferred: Array) -> Array:
    """Return for each word the first long name that has it at `ends`, or NO_ENTRY.

    Preferred names come before others. The first is taken because a text names its main subject first.
    """
    tokens = reading.tokens
    is_full = are_long(tokens, names) & (names.lasts - names.firsts < _MAX_NAME_TOKENS) & tokens.capitals[names.firsts]
    full = (is_full & ~touch(names, tokens.begin_with(","))).nonzero()[0]
    full = full[np.argsort(~is_preferred[full], kind="stable")]
    keys, first = np.unique(tokens.scoped(tokens.keys[ends[full]], ends[full]), return_index=True)
    return np.append(full[first], NO_ENTRY)[find(keys, tokens.scoped(tokens.keys[places], places))]


def have_stop_words(reading: Reading, names: Spots) -> Array:
    tokens = reading.tokens
    return touch(names, reading.is_stop_word & (tokens.kinds == WORD) & (tokens.ends - tokens.starts > 1))


def are_people(model: Model, reading: Reading, names: Spots) -> Array:
    """Mark the names that seem to be people's.

    Their first word opens many titles or is rare, and means little alone.
    """
    tokens, firsts = reading.tokens, names.firsts
    opened = model.counts_of(tokens.keys[firsts], "opens").astype(np.int64)
    is_given = (opened + 1 >= _GIVEN_NAME * reading.occurrences[firsts]) & (reading.linkedness[firsts] < _OWN_MEANING)
    is_honorific = (tokens.initials[firsts + 1] == ord(".")) & (tokens.ends[firsts] - tokens.starts[firsts] > 1)
    return is_given & (reading.lowness[firsts] < COMMON) & ~is_honorific & ~have_stop_words(reading, names)


def without_honorifics(model: Model, reading: Reading, names: Spots) -> Array:
    """Mark the names to keep.

    Those dropped are a word such as "Coach" with the surname of someone whom the text names.
    """
    tokens, is_person = reading.tokens, are_people(model, reading, names)
    is_pair = names.lasts - names.firsts == 1 + (tokens.initials[names.firsts + 1] == ord("."))
    doubtful = (is_pair & (names.forms >= model.unknown_form) & ~is_person).nonzero()[0]
    leaders = antecedents(reading, names, names.lasts[doubtful], names.lasts, is_person)
    is_kept = np.ones(len(is_pair), np.bool_)
    is_kept[doubtful[(leaders != NO_ENTRY) & is_person[leaders]]] = False
    return is_kept


def acronyms(reading: Reading, names: Spots, places: Array) -> tuple[Array, Array]:
    """Return for each word the name that it abbreviates, or NO_ENTRY, and whether the text says so in brackets."""
    tokens = reading.tokens
    found, is_defined = np.full(len(places), NO_ENTRY), np.zeros(len(places), np.bool_)
    short = all_capitals(tokens, places).nonzero()[0]
    if not len(short):
        return found, is_defined
    words = list(zip(tokens.texts[places[short]].tolist(), tokens.strings(places[short], places[short]), strict=True))
    defined: dict[tuple[int, str], int] = {}
    bracketed = (tokens.initials[places[short] - 1] == ord("(")).nonzero()[0]
    previous = names.lasts.searchsorted(places[short[bracketed]] - 2).clip(max=len(names.lasts) - 1)
    for index, name in zip(bracketed.tolist(), previous.tolist(), strict=True):
        if names.lasts[name] == places[short[index]] - 2:
            long_form = tokens.text[tokens.starts[names.firsts[name]] : tokens.ends[names.lasts[name]]]
            if _abbreviates(words[index][1], long_form):
                defined.setdefault(words[index], name)
    long = (names.lasts - names.firsts > 1).nonzero()[0]
    capitals = tokens.capitals.nonzero()[0]
    letters = tokens.initials[capitals].tobytes().decode("utf-32-le")
    bounds = capitals.searchsorted(names.firsts[long]), capitals.searchsorted(names.lasts[long], "right")
    columns = (each.tolist() for each in (tokens.texts[names.firsts[long]], *bounds, long))
    spelled = {(text, letters[a:b]): name for text, a, b, name in zip(*columns, strict=True) if b > a + 2}
    found[short] = [defined.get(word, spelled.get(word, NO_ENTRY)) for word in words]
    is_defined[short] = [word in defined for word in words]
    return found, is_defined


def _abbreviates(acronym: str, name: str) -> bool:
    letters = iter(name.casefold())
    wanted = re.sub(r"\W", "", acronym.casefold())
    return len(name) > len(acronym) and name.casefold()[0] == wanted[0] and all(letter in letters for letter in wanted)
