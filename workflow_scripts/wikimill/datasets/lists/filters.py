"""Named filters, each of which drops one kind of doubtful item.

A filter is a function that says whether to drop a candidate. Its name is the reason that an item gets in
lists/skipped/, so the run's figures count what each filter drops. The filters of one step run in the order in which
they are written, and the first that applies wins.

`benchmarks/list_quality.py filters` switches each one off in turn. A new filter earns its place if that lets in
half a percent more items in some domain.
"""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class Filters(Generic[T]):
    """These are the filters of one step, which all judge the same kind of candidate."""

    def __init__(self) -> None:
        self.by_reason: dict[str, Callable[[T], object]] = {}
        STEPS.append(self)

    def drop(self, reason: str) -> Callable[[Callable[[T], object]], None]:
        """Return a decorator that adds a filter under this name."""
        return lambda applies: self.by_reason.update({reason: applies})

    def reason_to_drop(self, candidate: T) -> str:
        """Return the name of the first filter that applies, or "" if the candidate stays."""
        for reason, applies in self.by_reason.items():
            if applies(candidate):
                return reason
        return ""


STEPS: list[Filters[Any]] = []
