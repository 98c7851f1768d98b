"""The one definition of the graph. The rules and dvc.yaml are checked against it."""

from wikimill.counts.dataset import COUNTS
from wikimill.dumps.dataset import DOWNLOAD, SOURCE
from wikimill.evaluation.dataset import EVALUATION
from wikimill.facts.dataset import FACTS
from wikimill.job import Dataset
from wikimill.linking.dataset import LINKER, LINKS
from wikimill.lists.dataset import LISTS
from wikimill.parsing.dataset import PAGES
from wikimill.tables.dataset import TABLES
from wikimill.text.dataset import TEXT
from wikimill.titles.dataset import TITLES

DATASETS = {
    dataset.name: dataset
    for dataset in (DOWNLOAD, SOURCE, TITLES, PAGES, TEXT, TABLES, FACTS, LISTS, COUNTS, LINKER, LINKS, EVALUATION)
}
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
