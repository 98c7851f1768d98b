"""links/ holds what the linker finds in the archives that the config names."""

from collections.abc import Mapping
from glob import glob
from pathlib import Path

from wikimill.core.plan import Plan
from wikimill.datasets.declaration import Dataset

_LONGEST_NAME = 150
_WILDCARD_SIGNS = str.maketrans("{}<>", "____")  # Snakemake would expand these signs in a file name.


def archives(plan: Plan) -> dict[str, Path]:
    """Return the archives by the name of their output.

    A pattern that matches no file is kept, so its job reports it.
    """
    found: list[str] = []
    settings = plan.settings["link"]
    for name in (str(Path(name).expanduser()) for name in settings["files"]):
        is_pattern = not (plan.working_folder / name).exists()
        found += (is_pattern and sorted(glob(name, root_dir=plan.working_folder, recursive=True))) or [name]  # noqa: PTH207
    suffix = "ttl" if settings["format"] == "nif" else settings["format"]
    return {
        f"{index:05d}-{path.name[-_LONGEST_NAME:].translate(_WILDCARD_SIGNS)}.{suffix}": path
        for index, path in enumerate(map(Path, dict.fromkeys(found)))
    }


def _names(plan: Plan, _: Mapping[str, str]) -> list[str]:
    return list(archives(plan))


def _paths(plan: Plan) -> list[Path]:
    return [plan.working_folder / path for path in archives(plan).values()]


LINKS = Dataset(
    "links",
    "The entities that the linker found in the web archives named in the settings.",
    headline="links",
    wildcards={"archive": _names},
    reads=_paths,
)
