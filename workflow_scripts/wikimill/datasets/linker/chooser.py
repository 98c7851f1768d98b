"""Choose what each name means, given that it is a name. Its candidates compete with an entity that the wiki lacks."""

import numpy as np

from wikimill.datasets.linker import features, relatedness
from wikimill.datasets.linker.candidates import Candidates
from wikimill.datasets.linker.features import Features, log_of
from wikimill.datasets.linker.finder import Reading
from wikimill.datasets.linker.model import Model

FILE = "chooser.json"
# For a wiki too small to learn from, and for a linker stored without a chooser.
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


def describe(model: Model, reading: Reading, found: Candidates) -> Features:
    """Of each candidate. There must be one."""
    own, senses, tokens = found.statistics, found.senses, found.tokens
    spots = found.spots.only(found.first_spots)
    votes = senses.exact_pages + 0.2 * senses.pages + 0.1
    guesses = votes / (senses.sums(votes) + 0.5)[senses.owners]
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
    }
    return {
        **{name: values[senses.owners] for name, values in by_form.items()},
        **features.of_senses(model, found),
        **relatedness.of_context(model, found, reading.places, reading.numbers),
        **relatedness.of_graph(model, found, guesses),
    }
