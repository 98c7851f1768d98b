"""Find the names in a text, whether or not the wiki knows what they name.

A `Reading` lists every run of tokens that may be a name: the wiki's forms, also with other capitals or without accents,
and runs of capitalised words. A small network scores each from the features of `describe`, and the best ones that do
not overlap are kept.
"""

from collections.abc import Sequence

import numpy as np

from wikimill.core.arrays import Array, pack
from wikimill.datasets.linker.accents import unaccented_names
from wikimill.datasets.linker.batch import TokenBatch
from wikimill.datasets.linker.candidates import has_senses, joined, unknown_names
from wikimill.datasets.linker.casing import half_capitalised, recased
from wikimill.datasets.linker.features import Features, alike, log_of, overlaps
from wikimill.datasets.linker.model import Model
from wikimill.datasets.linker.spans import are_dates, are_possessive
from wikimill.lexicon.tokenizer import KATAKANA, SYMBOL, UNSPACED, WORD
from wikimill.lexicon.words import Words

FILE = "finder.json"
# These weights serve a wiki that is too small to learn from, and a linker that was stored without a finder.
FIXED_WEIGHTS = {
    "constant": 1.5,
    "link probability": 1.6,
    "capital inside a sentence": 1.5,
    "common word": -2.0,
    "tokens": 1.0,
    "unknown": -1.0,
    "unknown with a particle": -3.0,
    "unknown after a common word": -2.0,
    "unknown at an opening": -3.0,
    "covering": -5.0,
    "name before": -1.5,
    "name before that opens a sentence": 1.0,
    "name after": -3.0,
}
# A form is looked at only if this share of the pages that have it link it, which rules out "The" and "time".
_MIN_LINKED_NAME, _MIN_LINKED_WORD = 0.004, 0.1
_MIN_LINKED_PHRASE = 0.4  # A phrase such as "U.S. economy" needs a higher share, since it would hide the name in it.
# A form that is linked on this share of its pages may well be a name where a page leaves it unlinked.
_LIKELY_NAME, _LIKELY_WITHOUT_CASE = 0.025, 0.2
COMMON = 0.4  # A word is a common one if over this share of the pages that have it write it in lower case.
_STEPS = 1 << 10  # Scores are rounded to this many steps before overlapping spots are compared.
_STOP_WORD_OCCURRENCES = 1 << 20
_MAX_PARTICLE_LENGTH = 3


class Reading:
    """Some texts' tokens and words, and the `spots` that may be names, in text order."""

    def __init__(self, model: Model, words: Words, texts: Sequence[str]) -> None:
        self.tokens = tokens = TokenBatch(texts)
        self.places, self.numbers = words.find(tokens)
        self.occurrences = np.full(len(tokens), _STOP_WORD_OCCURRENCES)
        self.occurrences[self.places] = model.counts_of(self.numbers, "occurs")
        self.is_stop_word = self.occurrences == _STOP_WORD_OCCURRENCES
        listed = recased(model, tokens, model.dictionary.spot(tokens), self.occurrences)
        listed = joined(listed, half_capitalised(model, tokens, listed, self.is_stop_word))
        listed = joined(listed, unaccented_names(model, tokens, listed, self.occurrences))
        known = model.forms.take(listed.forms)
        is_lower = known["folded"] == listed.forms
        # `lowness` is the share of pages that write a token's word in lower case. `linkedness` is the share of the
        # pages with the capitalised word that link it.
        single = ((listed.firsts == listed.lasts) & tokens.capitals[listed.firsts] & (known["folded"] >= 0)).nonzero()[
            0
        ]
        lower_pages, own_pages = model.forms["pages"][known["folded"][single]], known["pages"][single]
        self.lowness, self.linkedness = np.zeros((2, len(tokens)), np.float32)
        self.lowness[listed.firsts[single]] = lower_pages / (lower_pages + own_pages + 1)
        self.linkedness[listed.firsts[single]] = known["linking_pages"][single] / (own_pages + 1)

        is_word = is_lower & (np.strings.islower(tokens.initials[listed.firsts].view("U1")))
        least = np.where(is_word, _MIN_LINKED_WORD, _MIN_LINKED_NAME)
        is_lower_word = np.strings.islower(tokens.initials.view("U1")) & ~tokens.capitals
        least[~is_lower & (is_lower_word[listed.firsts] | is_lower_word[listed.lasts])] = _MIN_LINKED_PHRASE
        spots = listed.only(known["linking_pages"] + 0.2 >= least * known["pages"])
        spots = spots.only(has_senses(model, spots.forms) & ~are_possessive(model, tokens, spots))
        unknown = unknown_names(model, tokens, listed.only(known["folded"] >= 0))
        spots = joined(spots, unknown.only((unknown.lasts > unknown.firsts) | ~self.is_stop_word[unknown.firsts]))
        self.in_calendar = model.calendar.words_in(tokens)
        spots = spots.only(~are_dates(tokens, self.in_calendar, spots))
        self.spots = spots.only(spots.firsts.argsort(kind="stable"))
        self.statistics = model.forms.take(self.spots.forms.clip(max=model.unknown_form))
        self.rivals = overlaps(self.spots.firsts, self.spots.lasts)

    def look_like_names(self) -> Array:
        """Mark the spots that may be names even without a link, since editors leave most names unlinked."""
        (firsts, lasts, _), own, tokens = self.spots, self.statistics, self.tokens
        share = (own["linking_pages"] + 0.5) / (own["pages"] + 1)
        is_common = (firsts == lasts) & (self.lowness[firsts] > COMMON)
        has_no_case = (tokens.kinds[firsts] != SYMBOL) & _is_caseless(tokens.initials[firsts])
        has_capital = tokens.capitals[firsts] | tokens.capitals[lasts]
        is_inside = ~tokens.opens_sentence[firsts]
        return has_capital & (share >= _LIKELY_NAME) & (~is_common | is_inside) | has_no_case & (
            share >= _LIKELY_WITHOUT_CASE
        )

    def without_overlaps(self, scores: Array, least: float) -> Array:
        """Return the indexes of the spots that are kept, taking the best first and then those that still have room."""
        (ones, others), is_open = self.rivals, scores >= least
        ranks = pack((scores * _STEPS).astype(np.int64), np.arange(len(scores)))  # The index breaks ties.
        taken = np.zeros(len(scores), np.bool_)
        while is_open.any():
            both = is_open[ones] & is_open[others]
            ones, others = ones[both], others[both]
            wins = is_open.copy()
            wins[ones[ranks[others] > ranks[ones]]] = False
            taken |= wins
            is_open &= ~wins
            is_open[ones[wins[others]]] = False
        return taken.nonzero()[0]


def _is_caseless(initials: Array) -> Array:
    letters = initials.view("U1")
    return np.strings.isalpha(letters) & ~np.strings.isupper(letters) & ~np.strings.islower(letters)


def describe(model: Model, reading: Reading) -> Features:
    """Return the features of each spot.

    Its place in the text and the length of the text are left out, since they matter only to editors.
    """
    tokens, (firsts, lasts, forms), own = reading.tokens, reading.spots, reading.statistics
    before, after = firsts - 1, lasts + 1  # Index -1 is the last token, which is always a line end.
    capitals, lowness, kinds = tokens.capitals, reading.lowness, tokens.kinds
    is_unknown, is_single = forms >= model.unknown_form, firsts == lasts
    share = (own["linking_pages"] + 0.3) / (own["pages"] + 1)
    opens, name_after = tokens.opens_sentence[firsts], capitals[after]
    name_before = capitals[before] & ~(tokens.opens_sentence[before] & reading.is_stop_word[before])
    is_particle = (kinds == WORD) & ~capitals & (tokens.ends - tokens.starts <= _MAX_PARTICLE_LENGTH)
    particles, is_hyphen = is_particle.cumsum(), tokens.begin_with("-‐–")
    has_particle = particles[lasts] > particles[firsts]
    beyond = np.minimum(after + 1, len(tokens) - 1)
    is_free = ~name_before & ~name_after & ~opens
    _, same = np.unique(tokens.scoped(forms, firsts), return_inverse=True)
    is_unspaced = (kinds == UNSPACED) | (kinds == KATAKANA)
    is_stop, is_quote = tokens.begin_with("."), tokens.begin_with('"“”«»„「」『』《》')

    rivals = _rivals(reading, np.sqrt(share) * ~is_unknown)

    def titles(places: Array, name: str) -> Array:
        return log_of(model.counts_of(tokens.keys[places], name)) / 2

    return {
        "constant": np.ones(len(forms)),
        "link probability": np.log(share) / 2,
        "pages with the form": log_of(own["pages"]),
        "pages that link the form": log_of(own["linking_pages"]),
        "occurrences in longer forms": log_of(own["total"]) - log_of(own["discounted"]),
        "lower case": own["folded"] == forms,
        "tokens": log_of(lasts - firsts) * 2,
        "characters": log_of(tokens.ends[lasts] - tokens.starts[firsts]) - 1,
        "capital first": capitals[firsts],
        "capital last": capitals[lasts],
        "capital inside a sentence": capitals[firsts] & ~opens | capitals[lasts] & ~is_single,
        "common word": is_single & (lowness[firsts] > COMMON),
        "number": np.strings.isdigit(tokens.initials[firsts].view("U1")),
        "unknown": is_unknown,
        "unknown with a particle": is_unknown & has_particle,
        "unknown after a common word": is_unknown & opens & reading.is_stop_word[firsts],
        "particle": has_particle,
        "opens a sentence": opens,
        "free elsewhere": np.bincount(same, is_free)[same] > is_free,
        "name before": name_before,
        "name before that opens a sentence": name_before & tokens.opens_sentence[before],
        "name after": name_after,
        "particle and name before": is_particle[before] & capitals[before - 1],
        "particle and name after": is_particle[after] & capitals[beyond],
        "hyphen before": is_hyphen[before] & ~tokens.spaced[firsts],
        "hyphen after": is_hyphen[after] & ~tokens.spaced[after],
        "stop before": is_stop[before],
        "stop after": is_stop[after],
        "quoted": is_quote[before] & is_quote[after],
        "symbol last": kinds[lasts] == SYMBOL,
        "script goes on": (is_unspaced[before] & ~tokens.spaced[firsts] & alike(tokens.initials, before, firsts)) * 0.5
        + (is_unspaced[after] & ~tokens.spaced[after] & alike(tokens.initials, lasts, after)) * 0.5,
        "titles that open so": titles(firsts, "opens"),
        "titles that close so": titles(lasts, "closes"),
        "titles that open as the word before": titles(before, "opens") * name_before,
        "titles that close as the word after": titles(after, "closes") * name_after,
        **{
            f"{name} of the word {where}": values[places]
            for name, values in (("lowness", lowness), ("linkedness", reading.linkedness))
            for where, places in (("before", before), ("first", firsts), ("last", lasts), ("after", after))
        },
        "commonness of the word first": log_of(reading.occurrences[firsts]) / 4,
        "commonness of the word last": log_of(reading.occurrences[lasts]) / 4,
        "unknown at an opening": (is_unknown & opens) * rivals["closing"],
        **rivals,
    }


def _rivals(reading: Reading, strengths: Array) -> Features:
    """Return the strength of the strongest known form that covers, crosses, opens, closes or lies in each spot."""
    (firsts, lasts, _), (ones, others) = reading.spots, reading.rivals
    starts_before, ends_after = firsts[ones] - firsts[others], lasts[others] - lasts[ones]
    is_long = lasts[others] > firsts[others]
    rivals = {}
    for name, applies in (
        ("covering", (starts_before >= 0) & (ends_after >= 0)),
        ("crossing", starts_before * ends_after < 0),
        ("opening", (starts_before == 0) & (ends_after < 0)),
        ("closing", (starts_before < 0) & (ends_after == 0)),
        ("long one within", (starts_before <= 0) & (ends_after <= 0) & is_long),
    ):
        rivals[name] = np.zeros(len(firsts))
        np.maximum.at(rivals[name], ones, strengths[others] * applies)
    return rivals
