"""Recognise dates, which are not names although editors link many. Months and days come from Unicode's CLDR."""

from typing import NamedTuple

import numpy as np

from wikimill.core.arrays import Array
from wikimill.lexicon.tokenizer import Tokens, form_keys


def calendar_words(language: str) -> dict[str, list[str]]:
    from babel import Locale, localedata

    code = language.partition("-")[0]
    words: dict[str, set[str]] = {"full": set(), "short": set()}
    if localedata.exists(code):
        locale = Locale(code)
        for context in ("format", "stand-alone"):
            words["full"].update(locale.months[context]["wide"].values(), locale.days[context]["wide"].values())
            words["short"].update(month.rstrip(".") for month in locale.months[context]["abbreviated"].values())
    return {kind: sorted(filter(str.isalpha, found)) for kind, found in words.items()}


class Calendar(NamedTuple):
    """The keys of the names of months and days. A short name, such as "Jan", is a date only before a number."""

    full: Array
    short: Array

    @classmethod
    def of(cls, words: dict[str, list[str]]) -> "Calendar":
        spelled = ([*words.get(kind, ()), *map(str.capitalize, words.get(kind, ()))] for kind in cls._fields)
        return cls(*(np.sort(np.append(form_keys(each)[0], np.iinfo(np.uint64).max)) for each in spelled))

    def words_in(self, tokens: Tokens) -> Array:
        is_full, is_short = (keys[keys.searchsorted(tokens.keys)] == tokens.keys for keys in self)
        after = (is_short.nonzero()[0] + 1).clip(max=len(tokens) - 1)
        is_full[after[are_numbers(tokens.initials[after + (tokens.initials[after] == ord("."))])] - 1] = True
        return is_full


def are_numbers(initials: Array) -> Array:
    return (initials >= ord("0")) & (initials <= ord("9"))
