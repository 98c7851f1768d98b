"""A partial dump lacks most redirects, so editors' links make two entities of "FBI" and of what it stands for."""

import re

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wikimill.core.arrays import Array, opens_run
from wikimill.datasets.linker.build.variants import unaccented
from wikimill.lexicon.columns import Strings, string_keys
from wikimill.lexicon.dictionary import Source

_MIN_PIPED = 0.1  # pages that link a title's words to the other entity, for each that links the title itself
_MIN_DOMINANCE = 0.5  # the other entity's share of those that link the words to anything else
_MIN_PLAIN = 0.5  # of the pages that link a title, those that use its own words. Editors seldom relabel a redirect
_STEM = re.compile(r"(?<![^\W_])[^\W_]{4}")  # the first letters of a word


def likely_redirects(senses: Array, entities: Array) -> Array:
    """Pairs of a title outside the dump and the better-known entity to which editors often link its words."""
    senses = senses[senses["pages"] > 0]
    is_title = senses["sources"] & Source.TITLE > 0
    titles = senses[is_title & ~entities["in_dump"][senses["entity"]]]
    others = senses[~is_title & np.isin(senses["form"], titles["form"])]
    others = others[np.lexsort((-others["pages"], others["form"]))]
    starts = opens_run(others["form"]).nonzero()[0]
    _, own, other = np.intersect1d(titles["form"], others["form"][starts], return_indices=True)
    titles, best, piped = titles[own], others[starts[other]], np.add.reduceat(others["pages"], starts)[other]
    source, target = entities[titles["entity"]], entities[best["entity"]]
    fits = (target["pages"] > source["pages"]) & (titles["pages"] >= _MIN_PLAIN * source["pages"])
    fits &= (best["pages"] >= _MIN_PIPED * titles["pages"]) & (best["pages"] >= _MIN_DOMINANCE * piped)
    fits &= (best["pages"] > 1) & (best["sources"] & Source.BARE_TITLE == 0)
    return np.array([titles["entity"][fits], best["entity"][fits]])


def spelling_keys(titles: pa.Array) -> Array:
    """The same for "J.B. Priestley" and "J. B. Priestley", "Al Qaeda" and "Al-Qaeda", or "Bjork" and "Björk"."""
    return (string_keys(pc.replace_substring_regex(unaccented(titles), "[-_.,'’–]", "")) >> 1).view(np.int64)


def misspellings(shared: Array, entities: Array) -> Array:
    """Pairs of a title outside the dump and the most linked one with the same key."""
    keys, numbers = shared[:, np.lexsort((-entities["pages"][shared[1]], shared[0]))]
    best = numbers[(opens := opens_run(keys))][opens.cumsum() - 1]
    fits = ~entities["in_dump"][numbers] & (entities["pages"][best] > entities["pages"][numbers])
    return np.array([numbers[fits], best[fits]])


def _are_alike(title: str, other: str) -> bool:
    """They share the beginning of a word, or one is the other's initials. "Muslim" is no other name of "Islam"."""
    capitals, other_capitals = ("".join(filter(str.isupper, each)) for each in (title, other))
    is_acronym = len(capitals) > 1 and (capitals == other_capitals or (title.isupper() and title[0] == other[0]))
    return is_acronym or not set(_STEM.findall(title.lower())).isdisjoint(_STEM.findall(other.lower()))


def alike(pairs: Array, titles: Strings) -> Array:
    return pairs[:, np.fromiter(map(_are_alike, *(titles[each].to_pylist() for each in pairs)), np.bool_)]


def resolved(pairs: Array) -> Array:
    """In order, with chains followed to their ends. None is a loop, since each step leads to more links."""
    sources, targets = pairs[:, np.unique(pairs[0], return_index=True)[1]]
    while (goes_on := np.isin(targets, sources)).any():
        targets[goes_on] = targets[sources.searchsorted(targets[goes_on])]
    return np.array([sources, targets], np.int32)
