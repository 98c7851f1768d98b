"""Turn one part's training pages into examples for each of the three networks."""

import numpy as np

from wikimill.core.arrays import Array
from wikimill.datasets.counts.folds import Fold
from wikimill.datasets.job import Figures, Job
from wikimill.datasets.linker import chooser, finder, ranker
from wikimill.datasets.linker.build import parts
from wikimill.datasets.linker.candidates import TextCandidates
from wikimill.datasets.linker.dataset import NETWORKS
from wikimill.datasets.linker.features import Features
from wikimill.datasets.linker.finder import Reading
from wikimill.datasets.linker.model import Model, word_numbers
from wikimill.datasets.linker.settings import LinkerSettings
from wikimill.datasets.linker.training import heldout
from wikimill.datasets.linker.training.heldout import Example, HeldOutPage
from wikimill.datasets.linker.training.labels import MentionLabels
from wikimill.lexicon.words import Words


class _Examples:
    """An example is some rows of features, of which at most one is right."""

    def __init__(self) -> None:
        self._names: list[str] = []
        self._columns: list[tuple[Array, Array, Array]] = []

    def add(self, features: Features, is_right: Array, owners: Array, is_wanted: Array) -> None:
        """Keep the wanted examples.

        `owners` has the example of each row, and `is_wanted` has a value for each example.
        """
        self._names, rows = list(features), is_wanted[owners]
        values = np.array(list(features.values()), np.float32).T[rows]
        self._columns.append((values.astype(np.float16), is_right[rows], np.bincount(owners)[is_wanted]))

    def arrays(self, network: str) -> dict[str, Array]:
        columns = list(map(np.concatenate, zip(*self._columns, strict=True))) or [np.zeros(0)] * 3
        arrays = zip(("names", "rows", "is_right", "lengths"), [np.array(self._names), *columns], strict=True)
        return {f"{network}-{name}": values for name, values in arrays}


def learns_guesses(job: Job, model: Model) -> bool:
    wanted = job.settings(LinkerSettings).guess_titles
    return model.is_partial if wanted is None else wanted


def collect_examples(job: Job) -> Figures:
    model, pages = heldout.model_without(job, Fold.TRAINING), heldout.read(job.inputs.pages)
    words, examples = Words(model.language, word_numbers), {network: _Examples() for network in NETWORKS}

    def add(page: HeldOutPage) -> None:
        _add_editors_links(examples["ranker"], model, words, page, learns_guesses(job, model))
        if len((reading := Reading(model, words, [page.text])).spots.firsts):
            _add_names(examples["finder"], examples["chooser"], model, reading, MentionLabels(model, reading, page))

    for page in pages:
        job.attempt(page, add)
    arrays = {name: values for network, each in examples.items() for name, values in each.arrays(network).items()}
    size = np.array([len(pages), sum(len(page.gold) for page in pages)])
    parts.write_arrays(job.outputs.examples, {"size": size, **arrays})
    return {}


def _add_editors_links(examples: _Examples, model: Model, words: Words, page: HeldOutPage, guesses: bool) -> None:
    example = Example(model, page, guesses)
    if len(senses := example.found.senses):
        features = ranker.describe(model, example.found, words)
        # Editors cannot link a page to itself, which says nothing about linking its subject in other texts.
        examples.add(features, example.is_right, senses.owners, senses.sums((senses.entities == page.entity) * 1) == 0)


def _add_names(finding: _Examples, choosing: _Examples, model: Model, reading: Reading, labels: MentionLabels) -> None:
    is_name, is_known = labels.of_spots()
    finding.add(finder.describe(model, reading), is_name, np.arange(len(is_name)), is_known)

    # Unlinked names are context, as they will be when linking. Linked ones come first, and then the longest.
    lengths = 1 + reading.spots.lasts - reading.spots.firsts
    names = reading.spots.only(reading.without_overlaps(is_name * (lengths.max() + 1) + ~is_known * lengths, 1))
    if len(names.firsts):
        found = TextCandidates(model, reading.tokens, names)
        is_labelled, entities = labels.entities_of(names)
        answers = np.full(len(found.forms), model.unknown_entity)
        answers[found.spots.forms[is_labelled][::-1]] = entities[is_labelled][::-1]
        is_wanted, owners = (answers != model.unknown_entity) & (found.forms != model.unknown_form), found.senses.owners
        choosing.add(
            chooser.describe(model, reading, found), found.senses.entities == answers[owners], owners, is_wanted
        )
