"""Find names that the wiki does not know. In a partial dump, many are titles of pages that the dump lacks."""

import numpy as np

from wikimill.core.arrays import Array, distinct, pack, unpack
from wikimill.lexicon.dictionary import Spots
from wikimill.lexicon.tokenizer import WORD, Tokens

_MAX_TOKENS = 12
_MAX_PARTICLE_LENGTH = 3  # Words such as "of", "von" and "and" may stand inside a name.
_MAX_GAP = 2  # At most this many tokens may stand between two capitalised words of a name.


def possible_names(tokens: Tokens) -> Spots:
    """Return runs of capitalised words, with and without short words between them, and quoted titles.

    The spots hold keys in place of the numbers of forms.
    """
    is_short = tokens.ends - tokens.starts <= _MAX_PARTICLE_LENGTH
    is_joiner = tokens.begin_with("-'") & ~tokens.spaced
    # A full stop joins after an initial.
    is_joiner[1:] |= tokens.begin_with(".")[1:] & (tokens.ends - tokens.starts <= 2)[:-1]
    is_particle = (tokens.kinds == WORD) & is_short | tokens.begin_with("&")
    words = tokens.capitals.nonzero()[0]
    gaps = words[1:] - words[:-1] - 1
    spans: list[Array] = [_quoted(tokens)]
    for may_join in (is_joiner, is_joiner | is_particle):
        bounds = np.ones(len(words) + 1, np.bool_)
        bounds[1:-1] = (gaps > _MAX_GAP) | (gaps > 0) & ~(may_join[words[:-1] + 1] & may_join[words[1:] - 1])
        edges = bounds.nonzero()[0]
        firsts, lasts, sizes = words[edges[:-1]], words[edges[1:] - 1], edges[1:] - edges[:-1]
        # A sentence's first word has its capital anyway, and so has a title such as "Professor".
        spans.append(pack(firsts, lasts)[(sizes > 1) | ~tokens.opens_sentence[firsts]])
        spans.append(pack(firsts + 1, lasts)[(sizes > 2) & tokens.capitals[firsts + 1]])
    firsts, lasts = unpack(distinct(np.concatenate(spans)))
    names = Spots(firsts, lasts, firsts).only(lasts - firsts < _MAX_TOKENS)
    return names._replace(forms=tokens.run_keys(names.firsts, names.lasts))


def _quoted(tokens: Tokens) -> Array:
    marks = tokens.begin_with('"“”«»„\n').nonzero()[0]
    opening, closing = marks[:-1], marks[1:]
    is_title = tokens.capitals[opening + 1] & ~tokens.spaced[opening + 1] & (tokens.kinds[closing - 1] == WORD)
    is_title &= ~tokens.line_ends[opening] & ~tokens.line_ends[closing]
    return pack(opening[is_title] + 1, closing[is_title] - 1)
