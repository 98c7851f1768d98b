"""Find the words of a text that stand for one of its longer names, rather than for what they mean alone.

Such a word is a follower, and the longer name is its leader. It may be the leader's first word, its last word or its
acronym. A word with a well-known meaning of its own mostly keeps that, unless it is a person's surname.
"""

from typing import NamedTuple

import numpy as np

from wikimill.core.arrays import Array, pack
from wikimill.datasets.linker import short_names
from wikimill.datasets.linker.candidates import TextCandidates
from wikimill.datasets.linker.finder import COMMON, Reading
from wikimill.datasets.linker.model import Model
from wikimill.datasets.linker.spans import are_among
from wikimill.readers.titles import NO_ENTRY, find

SURE = 0.5
_WELL_KNOWN = 10  # A form is well known if this many pages link it.
_DOMINANT, _USUAL = 0.5, 0.15  # A sense is dominant, or usual, if it has this share of its form's links.


class Followers(NamedTuple):
    firsts: Array
    lasts: Array
    leaders: Array  # This is the index of the name that each follows.
    spots: Array  # This is each one's own index among the names, or NO_ENTRY if it is not among them.
    is_defined: Array  # This marks the acronyms that the text explains.


def find_followers(
    model: Model, reading: Reading, found: TextCandidates, entities: Array, sureness: Array, people: list[int]
) -> Followers:
    """Return the words that follow a longer name.

    `entities` and `sureness` are what each name in `found` would have alone. `people` has the indexes of the names that
    a title or a label shows to be a person's.
    """
    names, senses, tokens = found.spots, found.senses, reading.tokens
    places, by_last = short_names.lone_words(reading, names), names.lasts.argsort(kind="stable")
    spots = np.append(by_last, NO_ENTRY)[find(names.lasts[by_last], places)]
    forms, linking_pages = np.where(spots == NO_ENTRY, NO_ENTRY, names.forms[spots]), found.statistics["linking_pages"]
    is_dominated = np.maximum.reduceat(senses.exact_pages, senses.starts) >= _DOMINANT * linking_pages
    has_own_meaning = (spots != NO_ENTRY) & ((linking_pages >= _WELL_KNOWN) & is_dominated)[forms]
    is_name = (reading.lowness[places] < COMMON) & ~(tokens.opens_sentence & reading.is_stop_word)[places]
    is_weak = (spots == NO_ENTRY) | (sureness[spots] < SURE) | (entities[spots] == model.unknown_entity)
    is_person, is_phrase = short_names.are_people(model, reading, names), short_names.have_stop_words(reading, names)
    pairs = pack(senses.owners, senses.entities)
    usual_pairs = pairs[senses.exact_pages >= _USUAL * np.maximum(linking_pages, 1)[senses.owners]]

    def is_sense(leaders: Array) -> Array:
        """Tell whether editors link each word to its leader's entity.

        If the leader is a phrase such as "Bank of America", they must do so often.
        """
        wanted = pack(forms, entities[leaders])
        is_listed = np.where(is_phrase[leaders], are_among(wanted, usual_pairs), are_among(wanted, pairs))
        return is_listed & (entities[leaders] != model.unknown_entity)

    openers = short_names.antecedents(reading, names, places, names.firsts, is_person)
    is_given_name = is_name & is_person[openers]
    opens = ~has_own_meaning & (is_given_name | is_weak & (is_name & ~is_phrase[openers] | is_sense(openers)))

    closers = short_names.antecedents(reading, names, places, names.lasts, is_person)
    is_linked_so = is_sense(closers)
    is_surname = is_person[closers] & (is_name | is_linked_so)
    is_surname |= np.isin(spots, people)
    closes = is_surname | ~has_own_meaning & (is_linked_so | is_name & (is_weak | ~is_phrase[closers]))

    spelled, is_defined = short_names.acronyms(reading, names, places)
    is_known = entities[spelled] != model.unknown_entity
    abbreviates = np.where(is_known, is_defined | ~has_own_meaning | is_sense(spelled), is_defined & ~has_own_meaning)

    leaders = np.full(len(places), NO_ENTRY)
    # A later kind overrides an earlier one.
    for longer, fits in ((openers, opens), (closers, closes), (spelled, abbreviates)):
        leaders = np.where((longer != NO_ENTRY) & fits, longer, leaders)
    share_prefix = short_names.have_prefixes(tokens, np.array([places, names.lasts[leaders]])).all(axis=0)
    columns = places - 2 * share_prefix, places, leaders, spots, is_defined
    return Followers(*(column[leaders != NO_ENTRY] for column in columns))
