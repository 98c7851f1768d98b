"""Settings of the evaluation samples and of the verdicts on them."""

from pathlib import Path
from typing import ClassVar, Literal

from pydantic import NonNegativeInt, PositiveInt, field_validator

from wikimill.settings import Section

Verdict = Literal["right", "wrong", "skip"]


class EvaluationSettings(Section):
    key: ClassVar[str] = "evaluation"

    size: PositiveInt
    seed: NonNegativeInt
    verdicts: str
    words: dict[Verdict, list[str]]

    @field_validator("words")
    @classmethod
    def _one_meaning_each(cls, words: dict[Verdict, list[str]]) -> dict[Verdict, list[str]]:
        meanings: dict[str, Verdict] = {}
        for verdict, spellings in words.items():
            for word in spellings:
                if meanings.setdefault(word.casefold(), verdict) != verdict:
                    raise ValueError(f"'{word}' cannot mean both {meanings[word.casefold()]} and {verdict}")
        return words

    def meanings(self) -> dict[str, Verdict]:
        return {word.casefold(): verdict for verdict, words in self.words.items() for word in (verdict, *words)}

    def verdict_folder(self, wiki: str, working_folder: Path) -> Path:
        return working_folder / Path(self.verdicts).expanduser() / wiki
