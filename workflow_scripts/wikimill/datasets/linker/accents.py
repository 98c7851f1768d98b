"""Find names that are typed without their accents, such as "Bjork" and "Jurgen Habermas"."""

import numpy as np

from wikimill.core.arrays import Array, pack
from wikimill.datasets.linker.candidates import has_senses
from wikimill.datasets.linker.model import Model
from wikimill.datasets.linker.spans import are_among
from wikimill.lexicon.dictionary import Spots
from wikimill.lexicon.tokenizer import Tokens

_MAX_NAME_TOKENS = 5
_RARE_WORD = 5  # A word that the wiki has no more often than this has no meaning of its own there.


def unaccented_names(model: Model, tokens: Tokens, listed: Spots, occurrences: Array) -> Spots:
    """Return the runs of tokens that name nothing as they stand, each with the form that has its accents.

    `occurrences` are how often the wiki has each token's word, so that "Are" is not taken for the town of Åre.
    """
    capitals = tokens.capitals.nonzero()[0]
    firsts = capitals.repeat(_MAX_NAME_TOKENS)
    lasts = firsts + np.tile(np.arange(_MAX_NAME_TOKENS), len(capitals))
    runs = Spots(firsts, lasts, firsts).only(tokens.capitals[lasts.clip(max=len(tokens) - 1)])
    spots = runs._replace(forms=model.accented(tokens.run_keys(runs.firsts, runs.lasts)))
    spots = spots.only(spots.forms >= 0)
    if not len(spots.forms):
        return spots
    is_word = (spots.firsts == spots.lasts) & (
        occurrences[spots.firsts] > model.forms["total"][spots.forms] + _RARE_WORD
    )
    named = listed.only(has_senses(model, listed.forms))
    is_named = are_among(pack(spots.firsts, spots.lasts), pack(named.firsts, named.lasts))
    return spots.only(has_senses(model, spots.forms) & ~is_word & ~is_named)
