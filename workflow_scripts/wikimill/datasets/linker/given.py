"""Look up mentions that the caller supplies, as an NER step cuts them."""

from collections.abc import Sequence

import numpy as np

from wikimill.core.arrays import Array, pack, spread
from wikimill.core.errors import WikimillError
from wikimill.datasets.linker.candidates import has_senses, joined, unknown_numbers
from wikimill.datasets.linker.casing import usual_spellings
from wikimill.datasets.linker.finder import COMMON, Reading
from wikimill.datasets.linker.honorifics import are_honorifics
from wikimill.datasets.linker.model import Model
from wikimill.datasets.linker.spans import touch
from wikimill.lexicon.dictionary import Spots
from wikimill.lexicon.tokenizer import SYMBOL, form_keys, normalise

Span = tuple[int, int]
GivenSpan = Span | tuple[int, int, str]  # The third item is a label such as PERSON.
# A word this short at either end may be no part of the name, such as "the" or the "s" of "Kant's".
_MAX_LOOSE_LENGTH = 3
_MAX_LOOSE_TOKENS = 2


def check_spans(text: str, spans: Sequence[GivenSpan], place: str = "") -> None:
    for start, end, *_ in spans:
        if not 0 <= start < end <= len(text):
            raise WikimillError(f"{place}The span {start} to {end} is empty, or not within the {len(text)} characters.")


def given_spots(model: Model, reading: Reading, spans: Sequence[Span]) -> Spots:
    """Return a spot for each span.

    If the wiki does not know a span, loose words are taken off its ends until it does.
    """
    tokens = reading.tokens
    starts, ends = np.array(spans, np.int64).T
    firsts = tokens.ends.searchsorted(starts, "right")
    lasts = np.maximum(tokens.starts.searchsorted(ends) - 1, firsts)
    forms = _numbers(model, [tokens.text[start:end] for start, end in spans])
    is_loose = (tokens.kinds == SYMBOL) | (tokens.ends - tokens.starts <= _MAX_LOOSE_LENGTH) & (
        ~tokens.capitals | reading.is_stop_word
    )
    # A word such as "President" may be dropped from before a full name.
    is_title = tokens.capitals & (reading.lowness > COMMON)
    is_honorific = are_honorifics(model, tokens)
    for ends_of, step in ((lasts, -1), (firsts, 1)) * _MAX_LOOSE_TOKENS:
        may_go = is_loose[ends_of] | (step > 0) & (is_honorific[ends_of] | is_title[ends_of] & (lasts > firsts + 1))
        if len(loose := ((forms < 0) & (lasts > firsts) & may_go).nonzero()[0]):
            ends_of[loose] += step
            forms[loose] = _numbers(model, tokens.strings(firsts[loose], lasts[loose]))
    return Spots(firsts, lasts, np.where(forms >= 0, forms, unknown_numbers(model, tokens.run_keys(firsts, lasts))))


def _numbers(model: Model, forms: list[str]) -> Array:
    """Return the number of each form as spelled, or else as the wiki usually spells it, or -1 if it names nothing."""
    forms = [normalise(form) or "\0" for form in forms]
    numbers = model.dictionary.numbers([*forms, *map(str.lower, forms)]).astype(np.int64)
    exact, folded = np.where(has_senses(model, numbers) & (numbers >= 0), numbers, -1).reshape(2, -1)
    is_unused = (exact < 0) | (model.forms["linking_pages"][exact] == 0) & (exact == folded)
    respelled = (is_unused & (folded >= 0)).nonzero()[0]
    exact[respelled] = usual_spellings(model, folded[respelled])
    accented = model.accented(form_keys(forms)[0])
    return np.where((exact < 0) & (accented >= 0) & has_senses(model, accented), accented, exact)


def with_context(given: Spots, found: Spots, tokens: int) -> tuple[Spots, Array]:
    """Add the found spots that overlap no given one. Return all in text order, and the index of each given one."""
    is_taken = np.zeros(tokens, np.bool_)
    is_taken[spread(given.firsts, given.lasts - given.firsts + 1)] = True
    spots = joined(given, found.only(~touch(found, is_taken)))
    _, first, places = np.unique(pack(spots.firsts, spots.lasts), return_index=True, return_inverse=True)
    return spots.only(first), places[: len(given.firsts)]
