"""Find the project that built some results, so that their verdicts are found from any working folder."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from wikimill.core.config import RELEASE_FILE, UserConfig
from wikimill.core.files import read_json
from wikimill.core.plan import PLAN_FILE, work_folder
from wikimill.datasets.evaluation.samples import Samples
from wikimill.datasets.evaluation.settings import EvaluationSettings


class Project(NamedTuple):
    folder: Path  # Runs are started in this folder.
    settings: EvaluationSettings


def project_of(wiki_folder: Path, samples: Samples, config: UserConfig) -> Project:
    def settings_in(layers: UserConfig) -> EvaluationSettings:
        return layers.settings(samples.wiki, samples.language)[EvaluationSettings]

    wiki_folder, given = Path(os.path.abspath(wiki_folder)), settings_in(config)  # noqa: PTH100 (keeps links)
    project = _of_last_run(wiki_folder)
    # This is a clone whose results were pulled, so it has had no run.
    if not project and wiki_folder.parent.name == "results":
        file = wiki_folder.parents[1] / RELEASE_FILE
        project = Project(file.parent, settings_in(UserConfig.load(file)) if file.is_file() else given)
    if not project or project.folder.samefile(Path.cwd()):
        return Project(Path(), given)
    return project if given.verdicts == settings_in(UserConfig()).verdicts else Project(project.folder, given)


def _of_last_run(wiki_folder: Path) -> Project | None:
    with suppress(OSError, ValueError, KeyError):
        plan = read_json(work_folder(wiki_folder) / PLAN_FILE)
        built, started = Path(os.path.normpath(plan["folder"])), Path(plan["working_folder"])
        settings = EvaluationSettings.model_validate(plan["settings"][EvaluationSettings.key])
        if started.is_dir() and built.exists() and built.samefile(wiki_folder):
            return Project(started, settings)
        below = built.relative_to(started).parts
        if wiki_folder.parts[-len(below) :] == below:  # The project has been moved or copied.
            return Project(wiki_folder.parents[len(below) - 1], settings)
    return None
