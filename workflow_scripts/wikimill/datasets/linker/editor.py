"""Link as an editor would: one ranker decides both whether a form is linked and to what."""

from wikimill.core.arrays import Array, pack
from wikimill.datasets.linker.candidates import TextCandidates
from wikimill.datasets.linker.choice import choose, with_short_names
from wikimill.datasets.linker.model import Model
from wikimill.datasets.linker.resolution import Resolved
from wikimill.readers.titles import NO_ENTRY, find


def editors_links(model: Model, found: TextCandidates, shares: Array, threshold: float, short_names: bool) -> Resolved:
    """Return the links that an editor would make. `shares` has the confidence of each candidate."""
    best = found.senses.best(shares)
    confidences = shares[best]
    chosen = choose(found, found.senses.entities[best], confidences, (confidences >= threshold) & (confidences > 0))
    if short_names:
        chosen = with_short_names(model, found, chosen)
    spans = pack(found.spots.firsts, found.spots.lasts)
    order = spans.argsort()
    spots = find(spans[order], pack(chosen.firsts, chosen.lasts))
    forms = found.spots.forms[order[spots]]
    forms[spots == NO_ENTRY] = NO_ENTRY
    return Resolved(found, shares, chosen.firsts, chosen.lasts, forms, chosen.entities, chosen.confidences)
