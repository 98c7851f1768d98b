"""These are the settings of the evaluation samples and of the verdicts on them."""

from pathlib import Path
from typing import ClassVar, Literal, get_args

from pydantic import NonNegativeInt, PositiveInt

from wikimill.core.settings import SettingsSection

Verdict = Literal["right", "wrong", "skip"]


class EvaluationSettings(SettingsSection):
    key: ClassVar[str] = "evaluation"

    size: PositiveInt
    seed: NonNegativeInt
    verdicts: str
    words: dict[str, Verdict]

    def meanings(self) -> dict[str, Verdict]:
        own = {verdict: verdict for verdict in get_args(Verdict)}
        return {word.casefold(): verdict for word, verdict in self.words.items()} | own

    def verdict_folder(self, wiki: str, working_folder: Path) -> Path:
        return working_folder / Path(self.verdicts).expanduser() / wiki
