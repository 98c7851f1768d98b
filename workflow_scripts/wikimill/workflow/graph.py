"""The one definition of the graph. The rules and dvc.yaml are checked against it."""

from importlib import import_module
from pathlib import Path

from wikimill.dumps.dataset import DOWNLOAD, SOURCE
from wikimill.job import Dataset
from wikimill.parsing.dataset import PAGES
from wikimill.text.dataset import TEXT
from wikimill.titles.dataset import TITLES

_LATER = [  # TEMPORARY
    found
    for package in ("tables", "facts", "lists", "counts", "linking", "evaluation")
    if (Path(__file__).parents[1] / package / "dataset.py").exists()
    for found in vars(import_module(f"wikimill.{package}.dataset")).values()
    if isinstance(found, Dataset)
]
DATASETS = {dataset.name: dataset for dataset in (DOWNLOAD, SOURCE, TITLES, PAGES, TEXT, *_LATER)}
STEPS = {step.name: step for dataset in DATASETS.values() for step in dataset.steps}
DATASET_OF = {step.name: dataset for dataset in DATASETS.values() for step in dataset.steps}


def inputs_of(dataset: Dataset, covers: list[str]) -> list[str]:
    """The datasets that a dataset reads."""
    needs = {need if need in DATASETS else DATASET_OF[need].name for step in dataset.steps for need in step.needs}
    needs |= set(dataset.describes) & set(covers)
    return [name for name in DATASETS if name in needs and name != dataset.name]


def with_inputs(names: list[str], covers: list[str]) -> list[str]:
    """These datasets and all that they are built from, in the order of the graph."""
    found = set(names)
    for name in reversed(DATASETS):
        if name in found:
            found.update(inputs_of(DATASETS[name], covers))
    return [name for name in DATASETS if name in found]


def built_from(name: str) -> list[str]:
    """Every dataset that can depend on this one."""
    return [other for other in DATASETS if other != name and name in with_inputs([other], list(DATASETS))]
