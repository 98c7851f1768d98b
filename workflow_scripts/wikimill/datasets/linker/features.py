"""Compute the features of candidates. Each is roughly between -1 and 1, or is a small logarithm."""

import numpy as np

from wikimill.core.arrays import Array, opens_run, pack, spread, unpack
from wikimill.datasets.linker.candidates import TextCandidates
from wikimill.datasets.linker.model import Model
from wikimill.lexicon.dictionary import NameSource
from wikimill.lexicon.tokenizer import KATAKANA, SYMBOL, UNSPACED

Features = dict[str, Array]
_MAX_RIVALS = 32
# A higher count would mark a page's own subject, which editors cannot link but users want linked.
_MANY_OCCURRENCES = 4


def log_of(counts: Array) -> Array:
    return np.log(counts.astype(np.float32) + 1) / 2  # This is quicker than log1p, which numpy does not vectorise.


def plausibility(found: TextCandidates, unknown_form: int) -> Array:
    """Return a first guess at how likely each candidate is to be a link, which weights its support for others."""
    senses = found.senses
    votes = senses.exact_pages + 0.3 * (senses.pages - senses.exact_pages) + 0.3 * (senses.exact_sources > 0)
    votes += 0.1 * (found.forms == unknown_form)[senses.owners]
    return votes / np.maximum(found.statistics["pages"] + 1, senses.sums(votes) + 0.5)[senses.owners]


def of_forms(model: Model, found: TextCandidates) -> Features:
    own, senses = found.statistics, found.senses
    folded = model.forms.take(own["folded"])
    spots, tokens = found.spots.only(found.first_spots), found.tokens
    capitals = tokens.capitals.cumsum()
    return {
        "link probability": np.log((own["linking_pages"] + 0.3) / (own["pages"] + 1)) / 2,
        "pages with the form": log_of(own["pages"]),
        "pages that link the form": log_of(own["linking_pages"]),
        "pages that link it in any case": log_of(senses.sums(senses.pages)),
        "occurrences a page": log_of(own["discounted"]) - log_of(own["pages"]),
        "occurrences in longer forms": log_of(own["total"]) - log_of(own["discounted"]),
        "pages with it in lower case": log_of(folded["pages"]) * (own["folded"] != found.forms),
        "lower case": own["folded"] == found.forms,
        "candidates": log_of(senses.sums(np.ones(len(senses))) - 1),
        "tokens": log_of(spots.lasts - spots.firsts) * 2,
        "characters": log_of(tokens.ends[spots.lasts] - tokens.starts[spots.firsts]) - 1,
        "capital first": tokens.capitals[spots.firsts],
        "capital last": tokens.capitals[spots.lasts],
        "capitals": (capitals[spots.lasts] - capitals[spots.firsts]) / (spots.lasts - spots.firsts + 1),
        "unknown": found.forms == model.unknown_form,
        "titles that open so": log_of(model.counts_of(tokens.keys[spots.firsts], "opens")),
        "titles that close so": log_of(model.counts_of(tokens.keys[spots.lasts], "closes")),
        "titles that close as it opens": log_of(model.counts_of(tokens.keys[spots.firsts], "closes")),
        "titles that open as the word before": log_of(model.counts_of(tokens.keys[spots.firsts - 1], "opens")),
        "number": np.strings.isdigit(tokens.initials[spots.firsts].view("U1")),
    }


def of_places(found: TextCandidates, guesses: Array) -> Features:
    """Return features of each form's surroundings, where it is least likely to be part of another name."""
    tokens, (firsts, lasts, forms) = found.tokens, found.spots
    strengths = found.senses.sums(guesses)[forms]
    rivals = _strongest_rivals(firsts, lasts, strengths)
    before, after = firsts - 1, lasts + 1  # Index -1 is the last token, which is always a line end.
    is_symbol = tokens.kinds == SYMBOL
    is_unspaced = (tokens.kinds == UNSPACED) | (tokens.kinds == KATAKANA)
    in_name = tokens.capitals & ~tokens.opens_sentence
    is_hyphen = tokens.begin_with("-‐")
    glued = (is_hyphen[before] & ~tokens.spaced[firsts]) | (is_hyphen[after] & ~tokens.spaced[after])
    name_goes_on = in_name[before] | tokens.capitals[after]
    freedom = (1 - rivals["covering"]) * (1 - 0.6 * name_goes_on) * (1 - 0.3 * glued) * (1 - 0.5 * rivals["crossing"])
    ranks, places = unpack(np.sort(pack(forms << 8 | (255 - freedom * 255).astype(np.int64), np.arange(len(forms)))))
    best = places[opens_run(ranks >> 8)]
    is_quote = tokens.begin_with('"“”«»„「」『』《》')
    is_comma = tokens.begin_with(",、，")
    first, last, before, after = firsts[best], lasts[best], before[best], after[best]
    symbols = is_symbol.cumsum()
    line_ends = np.append(-1, tokens.line_ends.nonzero()[0])
    line = line_ends.searchsorted(first) - 1
    return {
        **{name: values[best] for name, values in rivals.items()},
        "free occurrences": log_of(np.bincount(forms, freedom).clip(max=_MANY_OCCURRENCES)) * 2,
        "occurrences": log_of(np.bincount(forms).clip(max=_MANY_OCCURRENCES) - 1) * 2,
        "position": log_of(firsts[found.first_spots]) / 2 - 1,
        "line length": log_of(line_ends[line + 1] - line_ends[line]) - 1,
        "place in the line": log_of(first - line_ends[line]) - 1,
        "name before": in_name[before],
        "name after": tokens.capitals[after],
        "glued": glued[best],
        "opens a sentence": tokens.opens_sentence[first],
        "opens a line": tokens.line_ends[before],
        "ends a line": tokens.line_ends[after],
        "symbol before": is_symbol[before],
        "symbol after": is_symbol[after],
        "comma before": is_comma[before],
        "comma after": is_comma[after],
        "quoted": is_quote[before] & is_quote[after],
        "bracket before": tokens.begin_with("(（")[before],
        "apostrophe after": tokens.begin_with("'")[after],
        "colon beside": tokens.begin_with(":")[before] * 1.0 - tokens.begin_with(":")[after],
        "stop before": tokens.begin_with(".")[before],
        "stop after": tokens.begin_with(".")[after],
        "symbols": log_of(symbols[last] - symbols[first]) * 2,
        "bracket after": tokens.begin_with("(（")[after],
        "script goes on": (is_unspaced[before] & ~tokens.spaced[first] & alike(tokens.initials, before, first)) * 0.5
        + (is_unspaced[after] & ~tokens.spaced[after] & alike(tokens.initials, last, after)) * 0.5,
    }


def alike(initials: Array, some: Array, others: Array) -> Array:
    """Tell whether both tokens are kana or neither is, which in Japanese hints at the middle of a word."""
    return (initials[some] >> 8 == 0x30) == (initials[others] >> 8 == 0x30)


def overlaps(firsts: Array, lasts: Array) -> tuple[Array, Array]:
    """Return each pair of spots that share a token, in both orders. The spots must be in text order."""
    followers = (firsts.searchsorted(lasts, "right") - np.arange(1, len(firsts) + 1)).clip(max=_MAX_RIVALS)
    earlier, later = np.arange(len(firsts)).repeat(followers), spread(np.arange(1, len(firsts) + 1), followers)
    return np.concatenate([earlier, later]), np.concatenate([later, earlier])


def _strongest_rivals(firsts: Array, lasts: Array, strengths: Array) -> Features:
    """Return for each spot the strength of the strongest spot that covers it, crosses it, or lies within it."""
    ones, others = overlaps(firsts, lasts)
    covered = (firsts[others] <= firsts[ones]) & (lasts[others] >= lasts[ones])
    holds = (firsts[others] >= firsts[ones]) & (lasts[others] <= lasts[ones])
    rivals = {}
    for name, applies in (("covering", covered), ("crossing", ~covered & ~holds), ("within", holds)):
        rivals[name] = np.zeros(len(firsts))
        np.maximum.at(rivals[name], ones, np.sqrt(strengths[others]) * applies)
    return rivals


def of_senses(model: Model, found: TextCandidates) -> Features:
    senses = found.senses
    entities = model.entities.take(senses.entities)
    votes = senses.exact_pages + 0.2 * senses.pages + 0.1
    return {
        "prior": np.log(votes / senses.sums(votes)[senses.owners]) / 2,
        "prior by links": (senses.exact_links + 0.1) / senses.sums(senses.exact_links + 0.1)[senses.owners],
        "pages with the pair": log_of(senses.exact_pages),
        "pages with it in any case": log_of(senses.pages),
        "pages that link the entity": log_of(entities["pages"]),
        "in the dump": entities["in_dump"],
        "named": entities["named"],
        **{f"{source.name}".lower(): senses.exact_sources & source.value > 0 for source in NameSource},
        **{f"{source.name} in any case".lower(): senses.sources & source.value > 0 for source in NameSource},
    }


def of_words(model: Model, found: TextCandidates, places: Array, numbers: Array) -> Features:
    """Return how common each form's first and last words and their neighbours are, in the wiki and in this text."""
    spots, size, slots = found.spots.only(found.first_spots), len(found.tokens), numbers & 0x7FFF
    # Stop words and symbols keep the value 3, which is higher than that of any word.
    commonness, repeats, is_new = np.full(size, 3.0), np.zeros(size), np.zeros(size)
    commonness[places] = log_of(model.counts_of(numbers, "occurs")) / 2
    repeats[places] = log_of(np.bincount(slots)[slots].clip(max=30) - 1)
    earliest = np.full(0x8000, size)
    np.minimum.at(earliest, slots, places)
    is_new[places] = earliest[slots] == places
    ends = {"first": spots.firsts, "last": spots.lasts}
    around = {**ends, "before": spots.firsts - 1, "after": spots.lasts + 1}
    return {
        "words in the text": np.full(len(found.forms), np.log1p(len(numbers)) / 4 - 1),
        **{f"commonness of the word {name}": commonness[at] for name, at in around.items()},
        **{f"repeats of the word {name}": repeats[at] for name, at in ends.items()},
        **{f"new word {name}": is_new[at] for name, at in ends.items()},
    }


def of_density(found: TextCandidates, guesses: Array) -> Features:
    """Return how likely the forms near each form, and all the forms of the text, are to be links."""
    by_form = found.senses.sums(guesses)
    running, forms = np.append(0, by_form.cumsum()), np.arange(len(by_form))
    lows, highs = (forms - 5).clip(0), (forms + 6).clip(max=len(forms))
    return {
        "links nearby": (running[highs] - running[lows] - by_form) / (highs - lows) * 4,
        "links in the text": np.full(len(forms), by_form.mean() * 4),
    }
