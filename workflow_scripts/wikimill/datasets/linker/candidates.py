"""Find the forms that a text holds, and the entities that each may name."""

import numpy as np

from wikimill.core.arrays import Array, opens_run, pack
from wikimill.datasets.linker.batch import TokenBatch
from wikimill.datasets.linker.model import Model
from wikimill.datasets.linker.names import possible_names
from wikimill.lexicon.dictionary import Spots
from wikimill.lexicon.tokenizer import Tokens
from wikimill.readers.titles import NO_ENTRY, find

_MIN_LINK_PROBABILITY = 0.008  # Forms that are linked more rarely, such as "the", are not worth ranking.


class Senses:
    """The candidates of some forms, with one row for each entity that a form may name.

    The rows of a form lie together, and every form has at least one. The figures named `exact_` count the form as it is
    spelled, and the others count it in any case.
    """

    def __init__(self, model: Model, forms: Array) -> None:
        senses, lengths = model.senses.rows(model.forms["folded"][forms])
        owners = np.arange(len(forms)).repeat(lengths)
        firsts = opens_run(pack(owners, senses["entity"])).nonzero()[0]
        exact = senses["form"] == forms[owners]
        self.owners, self.entities = owners[firsts], senses["entity"][firsts]
        self.starts = opens_run(self.owners).nonzero()[0]
        self.pages = np.add.reduceat(senses["pages"], firsts)
        self.sources = np.bitwise_or.reduceat(senses["sources"], firsts)
        self.exact_pages = np.add.reduceat(senses["pages"] * exact, firsts)
        self.exact_links = np.add.reduceat(senses["links"] * exact, firsts)
        self.exact_sources = np.bitwise_or.reduceat(senses["sources"] * exact, firsts)

    def __len__(self) -> int:
        return len(self.entities)

    def sums(self, values: Array) -> Array:
        """Return the sum of the values over each form's rows."""
        return np.add.reduceat(values, self.starts)

    def merge(self, entities: Array, shares: Array) -> Array:
        """Replace the rows' entities, and return their new shares.

        Where two rows of a form now have the same entity, the first gets both shares and the other gets -1.
        """
        if (entities == self.entities).all():
            return shares
        self.entities = entities
        _, firsts, same = np.unique(pack(self.owners, entities), return_index=True, return_inverse=True)
        merged = np.full(len(shares), -1.0)
        merged[firsts] = np.bincount(same, shares)
        self.exact_pages[firsts] = np.bincount(same, self.exact_pages)
        self.exact_pages[merged < 0] = 0
        return merged

    def best(self, scores: Array) -> Array:
        """Return the row with the highest score for each form. Of equal rows, the first wins."""
        tops = (scores == np.maximum.reduceat(scores, self.starts)[self.owners]).nonzero()[0]
        return tops[opens_run(self.owners[tops])]


def has_senses(model: Model, forms: Array) -> Array:
    folded, offsets = model.forms["folded"][forms], model.senses.offsets
    return (folded >= 0) & (offsets[folded + 1] > offsets[folded])


def unknown_names(model: Model, tokens: Tokens, listed: Spots) -> Spots:
    """Return the possible names that are not among the `listed` forms, numbered above all of the model's forms."""
    names = possible_names(tokens)
    places = find(np.sort(pack(listed.firsts, listed.lasts)), pack(names.firsts, names.lasts))
    return names._replace(forms=unknown_numbers(model, names.forms)).only(places == NO_ENTRY)


def unknown_numbers(model: Model, keys: Array) -> Array:
    return (keys >> 2).view(np.int64) + model.unknown_form


def joined(*spots: Spots) -> Spots:
    return Spots(*map(np.concatenate, zip(*spots, strict=True)))


class TextCandidates:
    """The forms of some texts, with their senses.

    `forms` is in order of first occurrence. `spots` is in text order, and its `forms` are indexes into that list.
    """

    def __init__(self, model: Model, tokens: TokenBatch, spots: Spots) -> None:
        self.tokens = tokens
        spots = spots.only(spots.firsts.argsort(kind="stable"))
        keys = tokens.scoped(spots.forms, spots.firsts)
        _, first_spots, inverse = np.unique(keys, return_index=True, return_inverse=True)
        order = first_spots.argsort()
        ranks = np.empty_like(order)
        ranks[order] = np.arange(len(order))
        self.spots = spots._replace(forms=ranks[inverse])
        self.first_spots = first_spots[order]
        self.forms = spots.forms[self.first_spots].clip(max=model.unknown_form)
        # This is the text of each form. A form that is in two texts is listed twice.
        self.texts = tokens.texts[spots.firsts[self.first_spots]]
        self.statistics = model.forms.take(self.forms)
        self.senses = Senses(model, self.forms)

    def linked_shares(self) -> Array:
        """Return for each candidate the share of the pages with its form that link the form to it."""
        return self.senses.exact_pages / (self.statistics["pages"] + 1)[self.senses.owners]

    def most_linked(self) -> tuple[Array, Array]:
        """Return each form's most linked sense, and its share as `linked_shares` gives it."""
        best = self.senses.best(shares := self.linked_shares())
        return best, shares[best]


def linkable(model: Model, text: str, guess_titles: bool = False) -> TextCandidates:
    """Return all the forms in the text that an editor might link."""
    tokens = TokenBatch([text])
    listed = model.dictionary.spot(tokens)
    known = model.forms.take(listed.forms)
    spots = listed.only(known["linking_pages"] + 0.2 >= _MIN_LINK_PROBABILITY * known["pages"])
    spots = spots.only(has_senses(model, spots.forms))
    if guess_titles:
        spots = joined(spots, unknown_names(model, tokens, listed.only(known["folded"] >= 0)))
    return TextCandidates(model, tokens, spots)
