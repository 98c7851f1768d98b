from collections import Counter
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wikimill.datasets.evaluation.draw import Draw, ranks, repeats
from wikimill.datasets.evaluation.samples import Claim, claim_id


def draw(size, seed, batches, refused=()):
    """Items are (page, length), as paragraphs are. Gives the drawn ones' places in all the batches together."""
    drawing, first = Draw(size), 0
    for batch in batches:
        alike = ranks(seed, *np.array(batch).reshape(-1, 2).T)

        def claims_at(chosen, first=first):
            places = (chosen + first).tolist()
            return [None if place in refused else Claim(str(place), place, "", 0, "", "", "") for place in places]

        drawing.offer(ranks(seed, alike, repeats(alike)), claims_at)
        first += len(batch)
    return [claim.page_id for claim in drawing.claims]


def chi_squared(counts, cells):
    expected = counts.total() / len(cells)
    return sum((counts[cell] - expected) ** 2 / expected for cell in cells)


def test_every_item_and_every_pair_is_equally_likely():
    # One long page with paragraphs of equal length, and short pages with neighbouring ids.
    batches = [[(1, 80)] * 4 + [(1, 81), (1, 82)], [(2, 80)], [(3, 1), (4, 2), (5, 80)]]
    samples = [draw(2, seed, batches) for seed in range(3000)]
    # The 0.1% and 99.9% points of chi-squared, with 9 and with 44 degrees of freedom.
    assert 1.15 < chi_squared(Counter(sample[0] for sample in samples), range(10)) < 27.88
    pairs = Counter(tuple(sorted(sample)) for sample in samples)
    assert 20.58 < chi_squared(pairs, list(combinations(range(10), 2))) < 78.75


def test_one_draw_spreads_evenly_over_a_large_wiki():
    batches = [[(page, 100) for page in range(start, start + 10_000)] for start in range(0, 100_000, 10_000)]
    tenths = Counter(place // 10_000 for place in draw(2000, 1, batches))
    assert tenths.total() == 2000
    assert 1.15 < chi_squared(tenths, range(10)) < 27.88


@given(st.lists(st.lists(st.integers(1, 3), max_size=6), max_size=15), st.integers(1, 12), st.sets(st.integers(0, 40)))
def test_the_sample_is_the_head_of_one_order_however_pages_are_batched(pages, size, refused):
    batches = [[(page, length) for length in lengths] for page, lengths in enumerate(pages)]
    whole = [item for batch in batches for item in batch]
    order = draw(1000, 7, [whole])
    assert sorted(order) == list(range(len(whole)))
    assert draw(size, 7, batches, refused) == [place for place in order if place not in refused][:size]


@pytest.mark.parametrize(
    ("claim", "stored"),
    [(("text", "Café", "It is."), "id-afad36761a9718e3"), (("tables", "A", [["x", "1"]]), "id-40df974fa973a41b")],
)
def test_ids_stay_those_that_stored_verdicts_have(claim, stored):
    assert claim_id(*claim) == stored
