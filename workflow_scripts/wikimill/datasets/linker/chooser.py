"""Choose what each name means, given that it is a name. Its candidates compete with an entity that the wiki lacks."""

import numpy as np

from wikimill.core.arrays import Array
from wikimill.datasets.linker import features, relatedness
from wikimill.datasets.linker.candidates import TextCandidates
from wikimill.datasets.linker.features import Features, log_of
from wikimill.datasets.linker.finder import Reading
from wikimill.datasets.linker.model import Model
from wikimill.lexicon.tokenizer import SYMBOL, WORD

_FAME = 0.8
_ENDING = 12  # This many of a title's last bytes are looked at.
FILE = "chooser.json"
# These weights serve a wiki that is too small to learn from, and a linker that was stored without a chooser.
FIXED_WEIGHTS = {
    "constant": 1.0,
    "prior": 1.8,
    "pages with the pair": 0.6,
    "tokens": 1.5,
    "title": 0.9,
    "redirect": 0.9,
    "bare_title": 0.2,
    "in the dump": 0.3,
    "context words in the text": 0.4,
    "context words nearby, against the best": 1.0,
    "title words nearby": 0.8,
    "connectiveness": 0.5,
    "connectiveness, against the best": 1.5,
    "named earlier": 0.8,
}


def describe(model: Model, reading: Reading, found: TextCandidates) -> Features:
    """Return the features of each candidate. There must be at least one candidate."""
    own, senses, tokens = found.statistics, found.senses, found.tokens
    spots = found.spots.only(found.first_spots)
    votes = senses.exact_pages + 0.2 * senses.pages + 0.1
    guesses = votes / (senses.sums(votes) + 0.5)[senses.owners]
    every, mentions = found.spots, np.bincount(found.spots.forms)

    def usually(marked: Array, places: Array) -> Array:
        """Return the share of each form's mentions that have a marked token at `places`.

        An adjective such as "Danish" means the country before a noun, and more often the language elsewhere.
        """
        return np.bincount(every.forms, marked[places]) / mentions

    by_form = {
        "constant": np.ones(len(found.forms)),
        "link probability": np.log((own["linking_pages"] + 0.3) / (own["pages"] + 1)) / 2,
        "pages with the form": log_of(own["pages"]),
        "pages that link the form": log_of(own["linking_pages"]),
        "lower case": own["folded"] == found.forms,
        "candidates": log_of(np.diff(senses.starts, append=len(senses)) - 1),
        "tokens": log_of(spots.lasts - spots.firsts) * 2,
        "characters": log_of(tokens.ends[spots.lasts] - tokens.starts[spots.firsts]) - 1,
        "lowness": reading.lowness[spots.lasts],
        "before a word": usually((tokens.kinds == WORD) & ~reading.is_stop_word, every.lasts + 1),
        "before a symbol": usually(tokens.kinds == SYMBOL, every.lasts + 1),
        "after a stop word": usually(reading.is_stop_word & (tokens.kinds == WORD), every.firsts - 1),
    }
    return {
        **{name: values[senses.owners] for name, values in by_form.items()},
        **_of_titles(model, senses.entities),
        **features.of_senses(model, found),
        **relatedness.of_context(model, found, reading.places, reading.numbers),
        **relatedness.of_graph(model, found, guesses),
    }


def with_unlinked(model: Model, found: TextCandidates, entities: Array, shares: Array) -> Array:
    """Shift each form's shares towards its well-known senses.

    Editors leave a name unlinked where every reader knows it, so links understate those senses.
    """
    senses, own = found.senses, found.statistics
    unlinked = (1 - own["linking_pages"] / (own["pages"] + 1)).clip(0)[senses.owners]
    weighted = shares * (model.entities["pages"][entities] + 1.0) ** (_FAME * unlinked)
    return weighted * (senses.sums(shares) / senses.sums(weighted))[senses.owners]


def _of_titles(model: Model, entities: Array) -> Features:
    """Return features of each title's ending, which hints at its kind, as in "Cars (film)" and "Paris, Texas"."""
    endings = model.title_endings(entities, _ENDING)
    space = (endings == ord("_")).argmax(axis=1)
    initial, before = (endings[np.arange(len(endings)), (space + step) % _ENDING] * (space > 0) for step in (-1, 1))
    return {
        "title ends in a common word": (initial >= ord("a")) & (initial <= ord("z")) & (endings[:, 0] != ord(")")),
        "title has a qualifier": endings[:, 0] == ord(")"),
        "title has a comma": before == ord(","),
    }
