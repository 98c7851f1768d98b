"""A form mostly keeps one sense throughout a text. A mention leaves it where its own sentence speaks for another."""

import numpy as np

from wikimill.datasets.linker.batch import Bag
from wikimill.datasets.linker.candidates import Candidates
from wikimill.datasets.linker.finder import Reading
from wikimill.datasets.linker.model import Model
from wikimill.datasets.linker.relatedness import SALT, row_sums
from wikimill.lexicon.arrays import Array, spread

_MIN_SHARE = 0.005  # of the form's confidence, for a sense to be looked at
_MIN_LINKS = 0.03  # and of its links
_MARGIN = 0.6  # of evidence, by which the sentence must prefer it


def second_senses(
    model: Model, reading: Reading, found: Candidates, shares: Array, entities: Array, is_settled: Array
) -> tuple[Array, Array]:
    """The spots that take another sense than `entities` gives them, and its row."""
    senses, spots, tokens = found.senses, found.spots, found.tokens
    is_plausible = (shares >= _MIN_SHARE) & (
        senses.exact_pages >= _MIN_LINKS * senses.sums(senses.exact_pages)[senses.owners]
    )
    plausible = (is_plausible & (senses.exact_pages > 0)).nonzero()[0]
    counts = np.bincount(senses.owners[plausible], minlength=len(found.forms))
    is_open = ((counts > 1) & (np.bincount(spots.forms) > 1))[spots.forms] & ~is_settled
    doubtful = (is_open & (tokens.capitals | ~tokens.any_in_text(tokens.capitals))[spots.firsts]).nonzero()[0]
    forms = spots.forms[doubtful]
    rows = plausible[spread((counts.cumsum() - counts)[forms], counts[forms])]
    mentions = doubtful.repeat(counts[forms])
    is_other = senses.entities[rows] != entities[mentions]
    rows, mentions = rows[is_other], mentions[is_other]
    if not len(rows):
        return mentions, rows

    # The bag holds the words of each sentence apart, without the names in doubt.
    sentences = tokens.opens_sentence.cumsum(dtype=np.int32)
    salts = (sentences - sentences[tokens.firsts[:-1]][tokens.texts]) * SALT
    is_context = np.ones(len(tokens), np.bool_)
    is_context[spread(spots.firsts[doubtful], (spots.lasts - spots.firsts + 1)[doubtful])] = False
    places = reading.places[is_context[reading.places]]
    words = Bag(tokens, reading.numbers[is_context[reading.places]] + salts[places], tokens.texts[places])

    def evidence(wanted: Array, at: Array) -> Array:
        context, lengths = model.context_words.rows(wanted)
        weights = context["weight"] * words.holds(
            context["word"] + salts[at].repeat(lengths), tokens.texts[at], lengths
        )
        title, title_lengths = model.title_words.rows(wanted)
        in_title = row_sums(
            words.holds(title + salts[at].repeat(title_lengths), tokens.texts[at], title_lengths), title_lengths
        )
        return np.sqrt(row_sums(weights, lengths) / (row_sums(context["weight"], lengths) + 1)) + 0.3 * (in_title > 0)

    at = spots.firsts[mentions]
    others, own = evidence(np.append(senses.entities[rows], entities[mentions]), np.tile(at, 2)).reshape(2, -1)
    order = (others - own).argsort(kind="stable")
    order = order[(others - own)[order] >= _MARGIN]  # the strongest last, so that it is the one that stays
    return mentions[order], rows[order]
