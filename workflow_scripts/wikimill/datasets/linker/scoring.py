"""Precision, recall and F1 over answers that are keyed on record and form, as the WDPS scorer has them."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from typing import TypeVar

Key = TypeVar("Key", bound=Hashable)


@dataclass(frozen=True)
class LinkScore:
    gold: int
    predicted: int
    correct: int

    @classmethod
    def of(cls, gold: Mapping[Key, str], predicted: Mapping[Key, str]) -> "LinkScore":
        return cls(len(gold), len(predicted), sum(gold.get(key) == entity for key, entity in predicted.items()))

    @property
    def precision(self) -> float:
        return self.correct / max(self.predicted, 1)

    @property
    def recall(self) -> float:
        return self.correct / max(self.gold, 1)

    @property
    def f1(self) -> float:
        return 2 * self.correct / max(self.gold + self.predicted, 1)

    def __str__(self) -> str:
        counts = f"gold: {self.gold}\npredicted: {self.predicted}\ncorrect: {self.correct}"
        return f"{counts}\nprecision: {self.precision:.4f}\nrecall: {self.recall:.4f}\nf1: {self.f1:.4f}"
