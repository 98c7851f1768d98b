"""The shared dictionary of forms, and finding them in a text."""

from enum import IntFlag
from pathlib import Path
from typing import NamedTuple

import numpy as np

from wikimill.core.arrays import Array
from wikimill.lexicon.keytable import KeyTable
from wikimill.lexicon.tokenizer import Tokens, form_keys

NAME = "dictionary"
MAX_FORMS_AT_A_TOKEN = 10  # that begin there. Longer ones are not looked for, which keeps the work linear


class Source(IntFlag):
    """Why a form may name an entity."""

    ANCHOR = 1
    TITLE = 2
    BARE_TITLE = 4  # without its qualifier
    REDIRECT = 8
    FIRST_PART = 16  # of a title, before its comma


class Spots(NamedTuple):
    """Occurrences of forms, as runs of tokens."""

    firsts: Array
    lasts: Array
    forms: Array

    def only(self, chosen: Array) -> "Spots":
        places = chosen.nonzero()[0] if chosen.dtype == np.bool_ else chosen
        return Spots(self.firsts[places], self.lasts[places], self.forms[places])

    def inside(self, others: "Spots", tokens: int) -> Array:
        """Which of these lie within a longer one of the others."""
        reach = np.full(tokens + 1, -1)
        np.maximum.at(reach, others.firsts + 1, others.lasts)
        np.maximum.accumulate(reach, out=reach)
        return (reach[self.firsts] >= self.lasts) | (reach[self.firsts + 1] > self.lasts)


class Dictionary:
    """A key's value is twice its form's number, or -2 if it is no form, plus 1 if a longer form begins with it."""

    def __init__(self, folder: Path) -> None:
        self._table = KeyTable(folder, NAME)

    def numbers(self, forms: list[str]) -> Array:
        """Negative for a form that is not known."""
        return self._table.get(form_keys(forms)[0]) >> 1

    def spot(self, tokens: Tokens) -> Spots:
        """Every occurrence of every form, overlapping ones too. Shorter ones come first."""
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
