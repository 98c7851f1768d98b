"""linker/ holds the entity linker and its evaluation, and links/ what it finds in the archives named in the config."""

from glob import glob
from pathlib import Path

from wikimill.job import Dataset, Step
from wikimill.plan import Plan


def archives(plan: Plan) -> dict[str, Path]:
    """By unit. A name that matches no file stays, for its job to complain of."""
    found: list[str] = []
    for name in (str(Path(name).expanduser()) for name in plan.settings["link"]["files"]):
        is_pattern = not (plan.working_folder / name).exists()
        found += (is_pattern and sorted(glob(name, root_dir=plan.working_folder, recursive=True))) or [name]  # noqa: PTH207
    return {f"{index:05d}": Path(name) for index, name in enumerate(dict.fromkeys(found))}


LINKER = Dataset(
    "linker",
    steps=(
        Step("train_linker", "wikimill.linking.training:train_linker", needs=("titles", "pages", "counts")),
        Step("build_model", "wikimill.linking.build:build_model", needs=("titles", "counts")),
    ),
    headline="entities",
    settings=("parse", "tokens", "counts", "linker"),
)
LINKS = Dataset(
    "links",
    steps=(
        Step("link_archive", "wikimill.linking.stage:link_archive", ("linker",), lambda plan: list(archives(plan))),
    ),
    headline="links",
    settings=("link",),
    reads=lambda plan: [plan.working_folder / path for path in archives(plan).values()],
)
