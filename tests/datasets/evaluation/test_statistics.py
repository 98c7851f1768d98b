import pytest
from hypothesis import given
from hypothesis import strategies as st

from wikimill.datasets.evaluation.statistics import cohens_kappa, wilson_interval


# Newcombe 1998, Statistics in Medicine 17:857-872, method 3.
@pytest.mark.parametrize(
    ("right", "judged", "published"),
    [(81, 263, (0.2553, 0.3662)), (15, 148, (0.0624, 0.1605)), (0, 20, (0.0, 0.1611)), (1, 29, (0.0061, 0.1718))],
)
def test_the_interval_matches_the_published_table(right, judged, published):
    assert tuple(round(end, 4) for end in wilson_interval(right, judged)) == published


@given(st.integers(0, 5000), st.integers(1, 5000))
def test_the_interval_holds_the_estimate_and_mirrors_that_of_the_errors(right, wrong):
    low, high = wilson_interval(right, right + wrong)
    assert 0 <= low <= right / (right + wrong) + 1e-12 < high <= 1
    assert wilson_interval(wrong, right + wrong) == pytest.approx((1 - high, 1 - low))


def test_kappa_discounts_agreement_by_chance():
    pairs = [(True, True)] * 20 + [(True, False)] * 5 + [(False, True)] * 10 + [(False, False)] * 15
    assert cohens_kappa(pairs) == pytest.approx((0.7 - 0.5) / (1 - 0.5))
    assert cohens_kappa([(True, True)] * 9) is None
