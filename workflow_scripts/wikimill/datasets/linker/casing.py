"""Restore the usual capitals in headlines, in words written in capitals, and in text written in lower case.

The capitals of such text do not show what is a name. So forms are looked up in lower case, and each takes the spelling
that the wiki uses most.
"""

import numpy as np

from wikimill.core.arrays import Array, opens_run, pack, spread
from wikimill.datasets.linker.batch import TokenBatch
from wikimill.datasets.linker.candidates import has_senses, joined
from wikimill.datasets.linker.model import Model
from wikimill.datasets.linker.spans import are_among, touch
from wikimill.lexicon.dictionary import Spots
from wikimill.lexicon.tokenizer import WORD, Tokens

_MAX_PARTICLE_LENGTH = 4  # A headline leaves short words such as "with" in lower case.
_MIN_HEADLINE_WORDS = 3
_MAX_ACRONYM_LENGTH = 4
_COMMON_WORD = 5  # A word that the wiki has this often loses its capital in a headline, unless it is part of a name.
_MOSTLY_LINKED = 0.5  # A form is mostly linked if over this share of the pages that have it link it.
_RAISING_ODDS = 3  # A word in lower case is a name if the wiki capitalises it this many times as often as not.


def recased(model: Model, tokens: TokenBatch, listed: Spots, occurrences: Array) -> Spots:
    """Correct `tokens.capitals`, and return `listed` with the forms as they should be spelled.

    `occurrences` says how often the wiki has each token's word.
    """
    is_raised, is_lowered = _uninformative(tokens, listed)
    if not (is_unsure := is_raised | is_lowered).any():
        return listed
    folded = _folded_spots(model, tokens, is_unsure)
    spelled, counts = _usual_spellings(model, folded.forms)
    lower_counts = model.forms["discounted"][folded.forms]
    is_name = counts > lower_counts * np.where(is_lowered[folded.firsts], _RAISING_ODDS, 1)
    is_name &= model.forms["linking_pages"][spelled] * 100 + 20 >= model.forms["pages"][spelled]
    sure = listed.only(
        ~is_unsure[listed.firsts] & ~tokens.opens_sentence[listed.firsts] & tokens.capitals[listed.firsts]
    )
    in_body = are_among(tokens.scoped(spelled, folded.firsts), tokens.scoped(sure.forms, sure.firsts))
    is_name |= in_body & is_raised[folded.firsts]
    respelled = folded._replace(forms=np.where(is_name, spelled, folded.forms))

    capitals = tokens.capitals
    capitals[is_raised & (occurrences >= _COMMON_WORD)] = False
    names = respelled.only(is_name)
    capitals[names.firsts] = capitals[names.lasts] = True
    # The first word of a sentence in lower-case text may have its capital by right.
    stays = ~touch(listed, is_unsure) | is_lowered[listed.lasts] & capitals[listed.firsts] & ~touch(listed, is_lowered)
    return joined(listed.only(stays), respelled)


def half_capitalised(model: Model, tokens: TokenBatch, listed: Spots, is_stop_word: Array) -> Spots:
    """Return the names, other than the `listed` ones, whose last word lacks its capital, as in "Tagus river"."""
    is_name = tokens.capitals & ~is_stop_word
    lasts = (np.roll(is_name, 1) & (tokens.kinds == WORD) & ~tokens.capitals & ~is_stop_word).nonzero()[0]
    longer = lasts[is_name[lasts - 2]]
    firsts, lasts = np.append(lasts - 1, longer - 2), np.append(lasts, longer)
    forms = model.dictionary.numbers(list(map(str.lower, tokens.strings(firsts, lasts))))
    spots = Spots(firsts, lasts, forms).only((forms >= 0) & has_senses(model, forms))
    spots = spots.only(~are_among(pack(spots.firsts, spots.lasts), pack(listed.firsts, listed.lasts)))
    spelled = usual_spellings(model, spots.forms)
    known = model.forms.take(spelled)
    is_linked = known["linking_pages"] > _MOSTLY_LINKED * known["pages"]
    return spots._replace(forms=spelled).only(is_linked & (spelled != spots.forms))


def _uninformative(tokens: TokenBatch, listed: Spots) -> tuple[Array, Array]:
    """Mark the words that may have a capital too many, and those that may lack one."""
    capitals, lengths = tokens.capitals, tokens.ends - tokens.starts
    is_lower = np.strings.islower(tokens.initials.view("U1"))
    lines = np.append(0, tokens.line_ends.nonzero()[0] + 1)
    capital_words = np.add.reduceat(capitals, lines[:-1], dtype=np.int32)
    has_long_lower = np.logical_or.reduceat(is_lower & (lengths > _MAX_PARTICLE_LENGTH), lines[:-1])
    lower_words = np.add.reduceat(is_lower, lines[:-1], dtype=np.int32)
    stops = tokens.begin_with(".,")
    is_prose = np.logical_or.reduceat(stops, lines[:-1]) & (lower_words > 0)
    is_headline = (capital_words >= _MIN_HEADLINE_WORDS) & (capital_words >= 2 * lower_words)
    is_raised = (is_headline & ~has_long_lower & ~is_prose).repeat(np.diff(lines)) & (capitals | is_lower)

    words = (capitals & (lengths > 1)).nonzero()[0]
    is_shouted = np.zeros(len(tokens), np.bool_)
    is_shouted[words] = all_capitals(tokens, words)
    in_run = is_shouted & (np.roll(is_shouted, 1) | np.roll(is_shouted, -1))
    is_form = np.zeros(len(tokens), np.bool_)
    is_form[listed.firsts[listed.firsts == listed.lasts]] = True
    is_long = lengths > _MAX_ACRONYM_LENGTH
    is_raised |= is_shouted & is_long & ~is_form | in_run
    is_plain = ~tokens.any_in_text(capitals & (lengths > 1) & ~tokens.opens_sentence)
    return is_raised, is_lower & ~is_raised & is_plain


def all_capitals(tokens: Tokens, words: Array) -> Array:
    """Tell which words are written in capitals. Each must begin with a capital and have a second letter."""
    codes = np.frombuffer(tokens.text.encode("utf-32-le", "surrogatepass"), "U1")
    return np.strings.isupper(codes[tokens.starts[words] + 1]) & ~np.strings.islower(codes[tokens.ends[words] - 1])


def _folded_spots(model: Model, tokens: Tokens, is_unsure: Array) -> Spots:
    """Return the forms that touch the marked words when the text around those is read in lower case."""
    near = is_unsure.copy()
    for shift in (-2, -1, 1, 2):
        near |= np.roll(is_unsure, shift)
    near[-1] = False
    edges = np.diff(near, prepend=False).nonzero()[0]
    firsts, stops = edges[::2], edges[1::2]
    # İ is the only letter that gets longer in lower case, which would shift tokens. Each stretch gains a line end.
    lower = Tokens("\n".join(tokens.strings(firsts, stops - 1)).replace("İ", "i").lower())
    places = spread(firsts, stops - firsts + 1)
    spots = model.dictionary.spot(lower)
    spots = Spots(places[spots.firsts], places[spots.lasts], spots.forms).only(has_senses(model, spots.forms))
    return spots.only(touch(spots, is_unsure) & (tokens.kinds[spots.firsts] == WORD))


def _usual_spellings(model: Model, folded: Array) -> tuple[Array, Array]:
    """Return each lower-case form's commonest spelling with a capital, and its count, or -1 if there is none."""
    senses, lengths = model.senses.rows(model.forms["folded"][folded])
    owners, known = np.arange(len(folded)).repeat(lengths), model.forms.take(senses["form"])
    counts = np.where(senses["form"] == folded[owners], -1, known["discounted"].astype(np.int64) + 1)
    order = np.lexsort((-counts, owners))
    best = order[opens_run(owners[order])]
    return senses["form"][best], counts[best]


def usual_spellings(model: Model, folded: Array) -> Array:
    spelled, counts = _usual_spellings(model, folded)
    return np.where(counts > 0, spelled, folded)
