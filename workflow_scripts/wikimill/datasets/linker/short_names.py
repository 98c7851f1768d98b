"""Short names follow long ones: "Dylan" names what "Bob Dylan" does, and so does an acronym that the text explains."""

import re

import numpy as np

from wikimill.datasets.linker.casing import all_capitals
from wikimill.datasets.linker.finder import Reading
from wikimill.datasets.linker.model import Model
from wikimill.lexicon.arrays import Array, pack
from wikimill.lexicon.dictionary import Spots
from wikimill.lexicon.tokenizer import WORD
from wikimill.readers.titles import NO_ENTRY

_MAX_NAME_TOKENS = 5  # as in "John F. Kennedy"
_WELL_KNOWN = 10  # pages that link a form
_OWN_MEANING = 0.3  # a word that is linked on this share of its pages is a name by itself, and no given name
_GIVEN_NAME = 0.04  # titles that a word opens, for each time that it occurs
_COMMON = 0.4
_MIN_WORD_LENGTH = 3


def lone_words(reading: Reading, names: Spots) -> Array:
    """The capitalised words that none of the longer `names` holds, and that no other such word follows."""
    tokens = reading.tokens
    longer = names.only(names.lasts > names.firsts)
    places = (tokens.capitals & (tokens.kinds == WORD) & (tokens.ends - tokens.starts > 1)).nonzero()[0]
    places = places[longer.lasts.searchsorted(places) == longer.firsts.searchsorted(places, "right")]
    return places[~tokens.capitals[places + 1]]


def antecedents(reading: Reading, names: Spots, places: Array, ends: Array) -> Array:
    """For each word, the name that has it at `ends`: the latest before it, or else the first, or NO_ENTRY."""
    tokens = reading.tokens
    lengths = names.lasts - names.firsts
    full = ((lengths > 0) & (lengths < _MAX_NAME_TOKENS) & tokens.capitals[names.firsts]).nonzero()[0]
    if not len(full):
        return np.full(len(places), NO_ENTRY)
    # Sorted by word and then by place, a word's antecedent is the name just before it.
    words = np.zeros(len(tokens), np.int64)
    words[reading.places] = reading.numbers
    is_stop_word = words == 0
    words[is_stop_word] = (tokens.keys[is_stop_word] >> 33).view(np.int64)
    listed = pack(words[ends[full]], ends[full])
    order = listed.argsort()
    full, listed = full[order], listed[order]
    following = listed.searchsorted(pack(words[places], places))
    found = np.full(len(places), NO_ENTRY)
    for nearest in (following.clip(max=len(full) - 1), (following - 1).clip(0)):
        is_same = tokens.keys[ends[full[nearest]]] == tokens.keys[places]
        found[is_same] = full[nearest[is_same]]
    return found


def are_people(model: Model, reading: Reading, names: Spots) -> Array:
    """Names that begin as people's do: with a word that opens many titles, or a rare one, and means little alone."""
    tokens, firsts = reading.tokens, names.firsts
    opened = model.counts_of(tokens.keys[firsts], "opens")
    is_given = (opened + 1 >= _GIVEN_NAME * reading.occurrences[firsts]) & (reading.linkedness[firsts] < _OWN_MEANING)
    return is_given & (reading.lowness[firsts] < 0.7)


def acronyms(reading: Reading, names: Spots, places: Array) -> tuple[Array, Array]:
    """For each word, the name whose initials it is, or NO_ENTRY; and whether the text says so, in brackets."""
    tokens = reading.tokens
    found, is_defined = np.full(len(places), NO_ENTRY), np.zeros(len(places), np.bool_)
    short = all_capitals(tokens, places).nonzero()[0]
    if not len(short):
        return found, is_defined
    words = tokens.strings(places[short], places[short])
    defined: dict[str, int] = {}
    bracketed = (tokens.initials[places[short] - 1] == ord("(")).nonzero()[0]
    previous = names.lasts.searchsorted(places[short[bracketed]] - 2).clip(max=len(names.lasts) - 1)
    for index, name in zip(bracketed.tolist(), previous.tolist(), strict=True):
        if names.lasts[name] == places[short[index]] - 2:
            long_form = tokens.text[tokens.starts[names.firsts[name]] : tokens.ends[names.lasts[name]]]
            if _abbreviates(words[index], long_form):
                defined.setdefault(words[index], name)
    long = (names.lasts - names.firsts > 1).nonzero()[0]
    capitals = tokens.capitals.nonzero()[0]
    letters = tokens.initials[capitals].tobytes().decode("utf-32-le")
    bounds = capitals.searchsorted(names.firsts[long]), capitals.searchsorted(names.lasts[long], "right")
    spelled = {
        letters[a:b]: name for a, b, name in zip(*(x.tolist() for x in (*bounds, long)), strict=True) if b > a + 2
    }
    found[short] = [defined.get(word, spelled.get(word, NO_ENTRY)) for word in words]
    is_defined[short] = [word in defined for word in words]
    return found, is_defined


def _abbreviates(acronym: str, name: str) -> bool:
    letters = iter(name.casefold())
    wanted = re.sub(r"\W", "", acronym.casefold())
    return len(name) > len(acronym) and name.casefold()[0] == wanted[0] and all(letter in letters for letter in wanted)
