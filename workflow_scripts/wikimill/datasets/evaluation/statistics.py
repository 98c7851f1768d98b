"""Work out the confidence interval of an accuracy, and the agreement of two judges."""

from collections.abc import Sequence
from math import sqrt

_Z_95 = 1.959963984540054


def wilson_interval(right: int, judged: int) -> tuple[float, float]:
    """Return Wilson's 95% score interval, without continuity correction."""
    centre = right + _Z_95**2 / 2
    reach = _Z_95 * sqrt(right * (judged - right) / judged + _Z_95**2 / 4)
    scale = judged + _Z_95**2
    return max((centre - reach) / scale, 0.0), min((centre + reach) / scale, 1.0)


def cohens_kappa(pairs: Sequence[tuple[bool, bool]]) -> float | None:
    """Return Cohen's kappa, or None if both judges gave the same verdict throughout, which chance alone explains."""
    observed = sum(first == second for first, second in pairs) / len(pairs)
    first_share, second_share = (sum(side) / len(pairs) for side in zip(*pairs, strict=True))
    by_chance = first_share * second_share + (1 - first_share) * (1 - second_share)
    return None if by_chance == 1 else (observed - by_chance) / (1 - by_chance)
