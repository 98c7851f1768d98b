"""Names that the wiki does not know. In a partial dump most of those are titles of pages that the dump lacks."""

import numpy as np

from wikimill.counts.arrays import Array, distinct, pack, unpack
from wikimill.counts.dictionary import Spots
from wikimill.counts.tokenizer import WORD, Tokens

_MAX_TOKENS = 12
_MAX_PARTICLE_LENGTH = 3  # of "of", "von", "and"


def possible_names(tokens: Tokens) -> Spots:
    """Runs of capitalised words, alone and joined by short words. In place of a form, each has its key."""
    capitals = tokens.capitals
    lengths = tokens.ends - tokens.starts
    is_abbreviation_dot = tokens.begin_with(".") & np.roll(lengths <= 2, 1)
    is_joiner = (tokens.begin_with("-'") & ~tokens.spaced) | is_abbreviation_dot
    is_particle = (tokens.kinds == WORD) & (lengths <= _MAX_PARTICLE_LENGTH) | tokens.begin_with("&")
    words = capitals.nonzero()[0]
    spans: list[Array] = []
    for may_join in (is_joiner, is_joiner | is_particle):
        barriers = (~capitals & ~may_join).cumsum()[words]
        apart = (barriers[1:] != barriers[:-1]) | (np.diff(words) > 3)
        opens = np.concatenate([[True], apart])[: len(words)].nonzero()[0]
        closes = np.concatenate([apart, [True]])[: len(words)].nonzero()[0]
        # A sentence's first word has its capital anyway, and so has a title such as "Professor".
        doubtful = tokens.opens_sentence[words[opens]] & (opens < closes) | (opens + 1 < closes)
        doubtful &= words[(opens + 1).clip(max=len(words) - 1)] == words[opens] + 1
        spans += pack(words[opens], words[closes]), pack(words[opens[doubtful] + 1], words[closes[doubtful]])
    quotes = tokens.begin_with('"“”«»„').nonzero()[0]
    quoted = capitals[quotes[:-1] + 1] & ~tokens.spaced[quotes[:-1] + 1] & (tokens.kinds[quotes[1:] - 1] == WORD)
    quoted &= np.diff(tokens.line_ends.cumsum()[quotes]) == 0
    spans.append(pack(quotes[:-1][quoted] + 1, quotes[1:][quoted] - 1))
    firsts, lasts = unpack(distinct(np.concatenate(spans)))
    names = Spots(firsts, lasts, firsts).only(
        (lasts - firsts < _MAX_TOKENS) & ((lasts > firsts) | ~tokens.opens_sentence[firsts])
    )
    return names._replace(forms=tokens.run_keys(names.firsts, names.lasts))
