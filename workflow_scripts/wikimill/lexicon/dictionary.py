"""Find the wiki's forms in a text.

The dictionary holds the hash of every form, and of every run of tokens with which a form begins. All the tokens of a
text are looked up at once. Those that begin a longer form are extended by one token and looked up again, until none is
left.
"""

from enum import IntFlag
from pathlib import Path
from typing import NamedTuple

import numpy as np

from wikimill.core.arrays import Array
from wikimill.lexicon.keytable import KeyTable
from wikimill.lexicon.tokenizer import Tokens, form_keys

NAME = "dictionary"
# Once this many forms begin at a token, longer ones are not looked for, which keeps the work linear.
MAX_FORMS_AT_A_TOKEN = 10


class NameSource(IntFlag):
    """Why a form may name an entity."""

    ANCHOR = 1
    TITLE = 2
    BARE_TITLE = 4  # The form is the title without its qualifier in brackets.
    REDIRECT = 8
    FIRST_PART = 16  # The form is the part of the title before its comma.


class Spots(NamedTuple):
    """Occurrences of forms, as runs of tokens."""

    firsts: Array
    lasts: Array
    forms: Array

    def only(self, chosen: Array) -> "Spots":
        places = chosen.nonzero()[0] if chosen.dtype == np.bool_ else chosen
        return Spots(self.firsts[places], self.lasts[places], self.forms[places])

    def inside(self, others: "Spots", tokens: int) -> Array:
        """Tell which of these spots lie within a longer one of the others."""
        reach = np.full(tokens + 1, -1)
        np.maximum.at(reach, others.firsts + 1, others.lasts)
        np.maximum.accumulate(reach, out=reach)
        return (reach[self.firsts] >= self.lasts) | (reach[self.firsts + 1] > self.lasts)


class Dictionary:
    """A key's value is twice its form's number, or -2 if it is no form, plus 1 if a longer form begins with it."""

    def __init__(self, folder: Path) -> None:
        self._table = KeyTable(folder, NAME)

    def numbers(self, forms: list[str]) -> Array:
        """Return the number of each form, which is negative if the form is not known."""
        return self._table.get(form_keys(forms)[0]) >> 1

    def spot(self, tokens: Tokens) -> Spots:
        """Return every occurrence of every form, overlapping ones too. Shorter ones come first."""
        found_at = np.zeros(len(tokens), np.int8)
        levels: list[tuple[Array, Array, Array]] = []
        lasts, keys = np.arange(len(tokens)), tokens.keys
        while len(lasts):
            held, values = self._table.find(keys)
            whole = (values >= 0).nonzero()[0]
            ends = lasts[held[whole]]
            firsts = ends - len(levels)
            found_at[firsts] += 1
            goes_on = (values & 1).astype(np.bool_)
            goes_on[whole] &= found_at[firsts] < MAX_FORMS_AT_A_TOKEN
            levels.append((firsts, ends, values[whole] >> 1))
            growing = held[goes_on.nonzero()[0]]
            lasts = lasts[growing] + 1
            keys = tokens.extended(keys[growing], lasts)
        return Spots(*map(np.concatenate, zip(*levels, strict=True)))
