"""Count how often each kind of check passes."""

from collections import Counter
from collections.abc import Sequence


class Shares:
    def __init__(self) -> None:
        self._passed: Counter[str] = Counter()
        self._tried: Counter[str] = Counter()

    def add(self, name: str, passed: int, tried: int = 1) -> None:
        self._passed[name] += passed
        self._tried[name] += tried

    def of(self, names: Sequence[str]) -> list[float | None]:
        """Return the share of each kind that passed, or None for a kind that was never tried."""
        return [self._passed[name] / self._tried[name] if self._tried[name] else None for name in names]
