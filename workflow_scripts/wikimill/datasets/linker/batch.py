"""Tokenise several texts as one, so that they share the overhead of each pass of numpy.

On a short text that overhead is nearly all the cost. Nothing that is found in one text may affect another.
"""

from collections.abc import Sequence
from copy import copy

import numpy as np

from wikimill.core.arrays import Array, offsets_of
from wikimill.lexicon.tokenizer import Tokens

_GAP = "\n\n\n"  # No feature looks at tokens this far away, so none sees into the next text.
_TEXT_SALT = 0x2545F4914F6CDD1D
_SPARSE_BITS = 5


class TokenBatch(Tokens):
    """The tokens of several texts.

    `offsets` has the character at which each text begins, `firsts` its first token (with the number of all tokens at
    the end), and `texts` the text of each token.
    """

    def __init__(self, texts: Sequence[str]) -> None:
        super().__init__(_GAP.join([*texts, ""]))
        self.count = len(texts)
        self.offsets = offsets_of(np.array([len(text) + len(_GAP) for text in texts]))[:-1]
        self.firsts = np.append(self.starts.searchsorted(self.offsets), len(self))
        self.texts = np.arange(self.count).repeat(np.diff(self.firsts))

    def by_sentence(self) -> "TokenBatch":
        """Return the same tokens, with each sentence as a text of its own."""
        other = copy(self)
        other.firsts = np.append(self.opens_sentence.nonzero()[0], len(self))
        other.offsets, other.count = self.starts[other.firsts[:-1]], len(other.firsts) - 1
        other.texts = self.opens_sentence.cumsum() - 1
        return other

    def scoped(self, keys: Array, places: Array) -> Array:
        """Return keys that can be equal only within one text. `places` has the token of each key."""
        return keys.astype(np.int64) + self.texts[places] * _TEXT_SALT

    def any_in_text(self, marked: Array) -> Array:
        """Return for each token whether its text has a marked token."""
        return np.logical_or.reduceat(marked, self.firsts[:-1])[self.texts]


class Bag:
    """A set of numbers for each text, as a bitmap that is sparse enough for a false hit to be rare."""

    def __init__(self, batch: TokenBatch, numbers: Array, texts: Array) -> None:
        sizes = 1 << np.frexp(np.bincount(texts, minlength=batch.count))[1] + _SPARSE_BITS
        offsets = offsets_of(sizes).astype(np.int32)
        self._masks, self._starts, self._held = sizes - 1, offsets[:-1], np.zeros(offsets[-1], np.bool_)
        self._held[(numbers & self._masks[texts]) + self._starts[texts]] = True

    def holds(self, numbers: Array, texts: Array, lengths: Array) -> Array:
        """Tell which numbers are in their text's set.

        They come in rows, and `texts` and `lengths` describe each row.
        """
        slots = numbers & self._masks[texts].repeat(lengths)
        slots += self._starts[texts].repeat(lengths)
        return self._held.take(slots)
