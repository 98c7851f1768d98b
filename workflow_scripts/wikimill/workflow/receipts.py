"""Receipts: small files, written last, that say which files a job made.

They lie in `<dataset>/.receipts/<key>/`, where the key digests all that the dataset depends on. So a dataset is up to
date exactly when the receipts under the wanted key exist, on any machine and whatever the files' times are.
"""

import shutil
from collections import Counter
from pathlib import Path, PurePath
from typing import Any, TypeVar

from wikimill.files import FORMAT_VERSION, PARTIAL_SUFFIX, check_format, checksum, read_json, write_json
from wikimill.job import Figures, Job
from wikimill.plan import Plan
from wikimill.workflow import graph

CLEARED, SEALED = "cleared", "sealed"
MANIFEST, METRICS, CARD, REPORT = "manifest.json", "metrics.json", "README.md", "report.html"
P = TypeVar("P", bound=PurePath)


def location(wiki_folder: P, dataset: str, key: str, name: str) -> P:
    return wiki_folder / dataset / ".receipts" / key / f"{name}.json"


def path(plan: Plan, dataset: str, name: str) -> Path:
    return location(plan.folder, dataset, plan.keys[dataset], name)


def of_jobs(plan: Plan, dataset: str) -> list[Path]:
    steps = graph.DATASETS[dataset].steps
    return [path(plan, dataset, f"{step.name}-{unit}") for step in steps for unit in plan.units[step.name]]


def is_sealed(plan: Plan, dataset: str) -> bool:
    return path(plan, dataset, SEALED).exists()


def pending_steps(plan: Plan) -> list[str]:
    """The step of each job that has yet to run."""
    pending = []
    for dataset in graph.with_inputs(plan.wanted, plan.covers):
        if dataset in plan.wanted or not is_sealed(plan, "source"):  # download/ is wanted only for source/
            done = {receipt.stem for receipt in path(plan, dataset, CLEARED).parent.glob("*.json")}
            steps = graph.DATASETS[dataset].steps
            pending += [
                step.name for step in steps for unit in plan.units[step.name] if f"{step.name}-{unit}" not in done
            ]
    return pending


def seals(wiki_folder: Path) -> dict[str, dict[str, Any]]:
    """The seal of each whole dataset in a folder, whatever its key."""
    found = {
        name: read_json(seal) for name in graph.DATASETS for seal in wiki_folder.glob(f"{name}/.receipts/*/sealed.json")
    }
    for name, seal in found.items():
        check_format(seal["format"], wiki_folder / name)
    return found


def lacks(seals: dict[str, dict[str, Any]]) -> list[str]:
    if seals.get("source", {}).get("figures", {}).get("wikidata ids"):
        return []
    return ["Wikidata ids and the wiki's own marks of disambiguation pages, as it has no page_props"]


def write(job: Job, step: str, figures: Figures) -> None:
    folder = job.folder / job.dataset.name
    files = {
        file.relative_to(folder).as_posix(): {"size": file.stat().st_size, "sha256": checksum(file)}
        for file in sorted(set(job.outputs))
    }
    write_json(
        path(job.plan, job.dataset.name, f"{step}-{job.unit}"),
        {"files": files, "figures": dict(sorted(figures.items()))},
    )


def withdraw_false(plan: Plan, dataset: str) -> None:
    """Remove each receipt whose files are lost or cut, so that its job runs again."""
    if not path(plan, dataset, CLEARED).exists():
        shutil.rmtree(path(plan, dataset, CLEARED).parent, ignore_errors=True)
        return
    for receipt in of_jobs(plan, dataset):
        if not _holds(receipt, plan.folder / dataset):
            path(plan, dataset, SEALED).unlink(missing_ok=True)
            receipt.unlink(missing_ok=True)


def _holds(receipt: Path, folder: Path) -> bool:
    try:
        return all((folder / name).stat().st_size == file["size"] for name, file in read_json(receipt)["files"].items())
    except (OSError, ValueError):
        return False


def _withdraw_descriptions(plan: Plan) -> None:
    for name in (MANIFEST, METRICS, CARD, REPORT):
        (plan.folder / name).unlink(missing_ok=True)


def clear(plan: Plan, dataset: str) -> None:
    """Empty a dataset's folder before its first job, and remove whatever was built from its old content."""
    stale = [name for name in graph.built_from(dataset) if not path(plan, name, CLEARED).exists()]
    if dataset != "download":
        _withdraw_descriptions(plan)
    for name in [*reversed(stale), dataset]:
        for folder in (plan.folder / name / ".receipts", plan.folder / name):  # receipts first: a kill may come between
            _empty(folder)
    write_json(path(plan, dataset, CLEARED), {"format": FORMAT_VERSION})


def _empty(folder: Path) -> None:
    if folder.is_symlink():  # a dataset that the user keeps on another disk
        for entry in folder.iterdir():
            shutil.rmtree(entry) if entry.is_dir() else entry.unlink()
    elif folder.exists():
        shutil.rmtree(folder)


def seal(plan: Plan, dataset: str) -> dict[str, Any]:
    """Mark a dataset as whole, with its settings, its figures and its files."""
    for leftover in (plan.folder / dataset).rglob(f".*{PARTIAL_SUFFIX}"):
        leftover.unlink()
    figures: Counter[str] = Counter()
    files = {}
    for receipt in map(read_json, of_jobs(plan, dataset)):
        figures.update(receipt["figures"])
        files.update(receipt["files"])
    sections = () if dataset == "download" else graph.DATASETS[dataset].settings  # they hold the operator's contact
    content = {
        "format": FORMAT_VERSION,
        "key": plan.keys[dataset],
        "settings": {section: plan.settings[section] for section in sections},
        "figures": dict(sorted(figures.items())),
        "files": dict(sorted(files.items())),
    }
    if dataset != "download":
        _withdraw_descriptions(plan)
    write_json(path(plan, dataset, SEALED), content)
    return content
