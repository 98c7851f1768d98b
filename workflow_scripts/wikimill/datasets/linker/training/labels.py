"""Complete the editors' links on a page, which leave out later mentions, short names and the page's own subject."""

import numpy as np

from wikimill.core.arrays import Array, pack, spread
from wikimill.datasets.linker import short_names
from wikimill.datasets.linker.candidates import joined
from wikimill.datasets.linker.finder import Reading
from wikimill.datasets.linker.model import Model
from wikimill.datasets.linker.spans import touch
from wikimill.datasets.linker.training.heldout import HeldOutPage
from wikimill.lexicon.dictionary import Spots
from wikimill.lexicon.tokenizer import form_keys
from wikimill.readers.titles import NO_ENTRY, find


class MentionLabels:
    """The mentions on a page. `links` and `completed` are in text order, and hold entities in place of forms."""

    def __init__(self, model: Model, reading: Reading, page: HeldOutPage) -> None:
        tokens, spots = reading.tokens, reading.spots
        starts, ends, entities = np.array(sorted(page.links), np.int64).reshape(-1, 3).T
        links = Spots(tokens.ends.searchsorted(starts, "right"), tokens.starts.searchsorted(ends) - 1, entities)
        self.links = links = links.only(links.lasts >= links.firsts)
        in_link = np.zeros(len(tokens), np.bool_)
        in_link[spread(links.firsts, links.lasts - links.firsts + 1)] = True
        self._touches_link = touch(spots, in_link)

        # A repeat counts only where it stands free, for it may be part of a longer name that has no link.
        keys = np.append(tokens.run_keys(links.firsts, links.lasts), form_keys([page.title.split(" (")[0]])[0])
        keys, first = np.unique(keys, return_index=True)
        meanings = find(keys, tokens.run_keys(spots.firsts, spots.lasts))
        in_name = tokens.capitals & ~tokens.opens_sentence
        is_free = ~self._touches_link & ~in_name[spots.firsts - 1] & ~tokens.capitals[spots.lasts + 1]
        is_free &= ~spots.inside(spots.only(spots.forms < model.unknown_form), len(tokens))
        repeats = spots._replace(forms=np.append(links.forms, page.entity)[first][meanings])
        repeats = repeats.only(is_free & (meanings != NO_ENTRY) & reading.look_like_names())
        names = _in_order(joined(links, repeats))

        places = short_names.lone_words(reading, names)
        places = places[(find(names.firsts, places) == NO_ENTRY) & ~in_name[places - 1]]
        is_person = short_names.are_people(model, reading, names)
        leaders = short_names.antecedents(reading, names, places, names.lasts, is_person)
        places, leaders = places[leaders != NO_ENTRY], leaders[leaders != NO_ENTRY]
        surnames = Spots(places, places, names.forms[leaders])
        self.completed = _in_order(joined(names, surnames.only(is_person[leaders])))
        self._reading = reading

    def entities_of(self, spots: Spots) -> tuple[Array, Array]:
        """Return which of the spots are mentions, and their entities."""
        spans = pack(self.completed.firsts, self.completed.lasts)
        places = find(spans, pack(spots.firsts, spots.lasts))
        return places != NO_ENTRY, np.append(self.completed.forms, NO_ENTRY)[places]

    def of_spots(self) -> tuple[Array, Array]:
        """Return which of the reading's spots are names, and for which of them the answer is known.

        A spot is known to be no name if it overlaps a link with other bounds, or if it has no link and does not look
        like a name.
        """
        is_name, _ = self.entities_of(self._reading.spots)
        return is_name, is_name | self._touches_link | ~self._reading.look_like_names()


def _in_order(spots: Spots) -> Spots:
    return spots.only(pack(spots.firsts, spots.lasts).argsort())
