"""evaluation/ holds random samples of the other datasets, as sheets to judge, and their scores."""

from pathlib import Path

from wikimill.core.plan import Plan
from wikimill.datasets.declaration import Dataset
from wikimill.datasets.evaluation.settings import EvaluationSettings

SAMPLES_FILE, SCORES_FILE = "samples.json", "scores.json"


def verdict_folder(plan: Plan) -> Path:
    """Return the folder of the wiki's verdicts. A trial uses the same one as the whole wiki."""
    settings = EvaluationSettings.model_validate(plan.settings[EvaluationSettings.key])
    return settings.verdict_folder(plan.origin.wiki, plan.working_folder)


def visible_files(folder: Path) -> list[Path]:
    """Return the files at any depth of a folder, except hidden ones and the lock files of spreadsheet programs."""
    return sorted(
        path
        for path in folder.rglob("*")
        if not any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts) and path.is_file()
    )


def _verdict_files(plan: Plan) -> list[Path]:
    return visible_files(verdict_folder(plan))


EVALUATION = Dataset(
    "evaluation",
    "Random samples of the other datasets, as sheets to judge, and their scores.",
    headline="sampled claims",
    format="The sheets' verdicts are blank, as verdicts are kept outside a release. `scores.json` sums them up.",
    reads=_verdict_files,
    prepare="wikimill.datasets.evaluation.verdicts:rescue",
    check="wikimill.datasets.evaluation.verdicts:check",
    preview="wikimill.datasets.evaluation.description:preview",
    loading="wikimill.datasets.evaluation.description:loading",
)
