"""From each form's best sense to mentions that do not overlap."""

from typing import NamedTuple

import numpy as np

from wikimill.counts.arrays import Array
from wikimill.counts.dictionary import Spots
from wikimill.counts.tokenizer import WORD, normalise
from wikimill.linking.candidates import Candidates, Senses, has_senses
from wikimill.linking.model import Model

_MAX_NAME_TOKENS = 4  # as in "John F. Kennedy"
_WELL_KNOWN = 5  # pages that link a form


class Choice(NamedTuple):
    first: int  # token
    last: int
    entity: int
    confidence: float


def choose(found: Candidates, entities: Array, confidences: Array, accepted: Array) -> list[Choice]:
    """The arrays have a value for each form. A longer mention beats one inside it, and else the surer one wins."""
    spots: Spots = found.spots.only(accepted[found.spots.forms])
    spots = spots.only(~spots.inside(spots, len(found.tokens)))
    chosen: list[Choice] = []
    columns = spots.firsts, spots.lasts, entities[spots.forms], confidences[spots.forms]
    for choice in map(Choice, *(column.tolist() for column in columns)):
        if not chosen or chosen[-1].last < choice.first:
            chosen.append(choice)
        elif choice.confidence > chosen[-1].confidence:
            chosen[-1] = choice
    return chosen


def with_short_names(model: Model, found: Candidates, chosen: list[Choice]) -> list[Choice]:
    """Let the last word of a name, where it stands alone later on, name the same entity: Bob Dylan, then Dylan."""
    tokens = found.tokens
    is_name = tokens.capitals & (tokens.kinds == WORD)
    is_lower = ((tokens.kinds == WORD) & ~tokens.capitals).cumsum().tolist()
    names = [
        choice
        for choice in chosen
        if 0 < choice.last - choice.first < _MAX_NAME_TOKENS and choice.entity != model.unknown_entity
        and is_name[choice.first] and is_name[choice.last] and is_lower[choice.first] == is_lower[choice.last]
    ]  # fmt: skip
    if not names:
        return chosen
    alone = is_name & ~np.roll(is_name, -1) & ~np.roll(is_name & ~tokens.opens_sentence, 1)
    for choice in chosen:
        alone[choice.first : choice.last + 1] &= choice.first == choice.last
    lasts = np.array([name.last for name in names])
    places = alone.nonzero()[0]
    places = places[np.isin(tokens.keys[places], tokens.keys[lasts])]
    wanted = np.isin(tokens.keys[lasts], tokens.keys[places]).nonzero()[0]
    entities = np.array([names[index].entity for index in wanted], np.int64)
    fitting = wanted[_may_stand_for(model, tokens.strings(lasts[wanted], lasts[wanted]), entities)].tolist()

    by_first = {choice.first: choice for choice in chosen}
    latest: dict[int, Choice] = {}
    for place in places.tolist():
        while fitting and names[fitting[0]].last < place:
            name = names[fitting.pop(0)]
            latest[tokens.keys[name.last]] = name
        if antecedent := latest.get(tokens.keys[place]):
            by_first[place] = antecedent._replace(first=place, last=place)
    return sorted(by_first.values())


def _may_stand_for(model: Model, words: list[str], entities: Array) -> Array:
    """Not a common word, as in "Harvard University", nor a name known only for other things, as in "South Africa"."""
    own, lower = (model.dictionary.numbers(forms) for forms in (words, [normalise(word.lower()) for word in words]))

    def count(numbers: Array, name: str) -> Array:
        return np.where(numbers >= 0, model.forms[name][numbers], 0)

    is_sense = np.zeros(len(words), np.bool_)
    known = ((own >= 0) & has_senses(model, own)).nonzero()[0]
    senses = Senses(model, own[known])
    is_sense[known[senses.owners[senses.entities == entities[known][senses.owners]]]] = True
    is_common = count(lower, "pages") > count(own, "pages")
    is_word = np.array([len(word) > 2 and not word.isupper() for word in words], np.bool_)
    return is_sense | (is_word & ~is_common & (count(own, "linking_pages") < _WELL_KNOWN))
