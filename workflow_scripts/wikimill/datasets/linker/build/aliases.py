"""Guess the redirects that a partial dump lacks.

Without its redirect, "FBI" would be another entity than the one it stands for. A title outside the dump is taken for a
redirect if editors often link its words to a better-known entity with a similar name, or if it differs from a
better-known title only in accents and punctuation.
"""

import re

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wikimill.core.arrays import Array, opens_run
from wikimill.datasets.linker.build.variants import unaccented
from wikimill.lexicon.columns import Strings, string_keys
from wikimill.lexicon.dictionary import NameSource

_MIN_PIPED = 0.1  # For each page that links a title, at least this many must link its words to the other entity.
_MIN_DOMINANCE = 0.5  # The other entity must have this share of the links from those words to anything but the title.
# This share of the pages that link a title must use its own words, since editors seldom relabel a redirect.
_MIN_PLAIN = 0.5
_STEM = re.compile(r"(?<![^\W_])[^\W_]{4}")  # This matches the first four letters of a word.


def likely_redirects(senses: Array, entities: Array) -> Array:
    """Return pairs of a title outside the dump and the better-known entity to which editors often link its words."""
    senses = senses[senses["pages"] > 0]
    is_title = senses["sources"] & NameSource.TITLE > 0
    titles = senses[is_title & ~entities["in_dump"][senses["entity"]]]
    others = senses[~is_title & np.isin(senses["form"], titles["form"])]
    others = others[np.lexsort((-others["pages"], others["form"]))]
    starts = opens_run(others["form"]).nonzero()[0]
    _, own, other = np.intersect1d(titles["form"], others["form"][starts], return_indices=True)
    titles, best, piped = titles[own], others[starts[other]], np.add.reduceat(others["pages"], starts)[other]
    source, target = entities[titles["entity"]], entities[best["entity"]]
    fits = (target["pages"] > source["pages"]) & (titles["pages"] >= _MIN_PLAIN * source["pages"])
    fits &= (best["pages"] >= _MIN_PIPED * titles["pages"]) & (best["pages"] >= _MIN_DOMINANCE * piped)
    fits &= (best["pages"] > 1) & (best["sources"] & NameSource.BARE_TITLE == 0)
    return np.array([titles["entity"][fits], best["entity"][fits]])


def spelling_keys(titles: pa.Array) -> Array:
    """Return keys that ignore accents, spaces and punctuation, so that "Al Qaeda" and "Al-Qaeda" have the same one."""
    return (string_keys(pc.replace_substring_regex(unaccented(titles), "[-_.,'’–]", "")) >> 1).view(np.int64)


def misspellings(shared: Array, entities: Array) -> Array:
    """Return pairs of a title outside the dump and the most linked title with the same spelling key."""
    keys, numbers = shared[:, np.lexsort((-entities["pages"][shared[1]], shared[0]))]
    best = numbers[(opens := opens_run(keys))][opens.cumsum() - 1]
    fits = ~entities["in_dump"][numbers] & (entities["pages"][best] > entities["pages"][numbers])
    return np.array([numbers[fits], best[fits]])


def _are_alike(title: str, other: str) -> bool:
    """Tell whether two titles share the beginning of a word, or one is the other's initials.

    This keeps "Muslim" from becoming another name of "Islam".
    """
    capitals, other_capitals = ("".join(filter(str.isupper, each)) for each in (title, other))
    is_acronym = len(capitals) > 1 and (capitals == other_capitals or (title.isupper() and title[0] == other[0]))
    return is_acronym or not set(_STEM.findall(title.lower())).isdisjoint(_STEM.findall(other.lower()))


def alike(pairs: Array, titles: Strings) -> Array:
    return pairs[:, np.fromiter(map(_are_alike, *(titles[each].to_pylist() for each in pairs)), np.bool_)]


def resolved(pairs: Array) -> Array:
    """Return the pairs sorted, with chains followed to their ends.

    No chain can loop, since each step leads to an entity with more links.
    """
    sources, targets = pairs[:, np.unique(pairs[0], return_index=True)[1]]
    while (goes_on := np.isin(targets, sources)).any():
        targets[goes_on] = targets[sources.searchsorted(targets[goes_on])]
    return np.array([sources, targets], np.int32)
