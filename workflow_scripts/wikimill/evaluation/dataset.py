"""evaluation/ holds random samples of the other datasets, as sheets to judge, and their scores."""

from pathlib import Path

from wikimill.evaluation.settings import EvaluationSettings
from wikimill.job import Dataset, Step
from wikimill.plan import Plan

SAMPLES_FILE, SCORES_FILE, DRAWN_FILE = "samples.json", "scores.json", ".drawn/{}.json"


def verdict_folder(plan: Plan) -> Path:
    """A trial shares its wiki's verdicts."""
    settings = EvaluationSettings.model_validate(plan.settings[EvaluationSettings.key])
    return settings.verdict_folder(plan.origin.wiki, plan.working_folder)


def visible_files(folder: Path) -> list[Path]:
    """At any depth, without hidden files and the lock files of spreadsheet programs."""
    return sorted(
        path
        for path in folder.rglob("*")
        if not any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts) and path.is_file()
    )


def _sampled(plan: Plan) -> list[str]:
    return list(plan.covers)


EVALUATION = Dataset(
    "evaluation",
    steps=(
        Step("draw_samples", "wikimill.evaluation.stage:draw_samples", ("source", "titles", "pages"), _sampled),
        Step("evaluate", "wikimill.evaluation.stage:evaluate", needs=("draw_samples",)),
    ),
    headline="sampled claims",
    settings=("evaluation", "text"),
    describes=("text", "tables", "lists", "linker"),
    reads=lambda plan: visible_files(verdict_folder(plan)),
)
