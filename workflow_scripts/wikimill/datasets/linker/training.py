"""Learn the ranker and test it, on pages that are held out from scratch copies of the statistics."""

from contextlib import ExitStack
from dataclasses import replace

import numpy as np

from wikimill.core import store
from wikimill.datasets.counts.database import Database, database
from wikimill.datasets.counts.parts import Fold, index_folder, part_files
from wikimill.datasets.job import Figures, Job
from wikimill.datasets.linker import ranker
from wikimill.datasets.linker.build import write_model
from wikimill.datasets.linker.evaluation import evaluate
from wikimill.datasets.linker.heldout import Example, HeldOutPage, read_folds
from wikimill.datasets.linker.learning import Learner
from wikimill.datasets.linker.linker import Linker
from wikimill.datasets.linker.model import Model
from wikimill.datasets.linker.ranker import Ranker
from wikimill.datasets.linker.settings import LinkerSettings, LinkSettings
from wikimill.lexicon.arrays import Array

# Not the user's `link` settings, which must be free to change without a new build.
_PLAIN = LinkSettings(
    files=[], ids="title", format="tsv", method="full", threshold=None, named_only=False, max_record_mb=1
)
_PARTIAL_DUMP = 0.75  # the share of links that lead outside it
_NOTICEABLE = 20  # with fewer articles than this for each training page, the statistics would miss those pages


def train_linker(job: Job) -> Figures:
    settings = job.settings(LinkerSettings)
    training, test = read_folds(job)
    links = sum(len(page.gold) for page in training)
    articles = sum(map(store.row_count, part_files(job, "articles")))
    with ExitStack() as stack:

        def linker_of(fold: Fold, weights: Ranker) -> tuple[Linker, Database]:
            db = stack.enter_context(database(job, f"train_linker-{fold.name}"))
            write_model(job, db, (folder := db.scratch / "model").joinpath, fold)
            return Linker(job.site, Model(folder), weights, _PLAIN), db

        linker, learner, weights = None, None, Ranker.fixed()
        if links >= settings.min_training_links:
            linker, db = linker_of(Fold.KEPT, weights)
            guesses = _is_partial(job, db) if settings.guess_titles is None else settings.guess_titles
            if learner := _learner(linker, training, guesses):
                linker.ranker = weights = replace(learner.fit(), guesses_titles=guesses)
        weights.write(job.output(ranker.FILE))
        if not linker or articles < _NOTICEABLE * len(training):
            linker, _ = linker_of(Fold.TRAINING, weights)
        about = {"weights": "learned" if learner else "fixed", "training_pages": len(training), "training_links": links}
        return evaluate(job, linker, test, learner.without if learner else Ranker.without, about)


def _is_partial(job: Job, db: Database) -> bool:
    db.view("entities", [index_folder(job) / "entities.parquet"])
    (outside,) = db.row("SELECT avg((page_id IS NULL)::INTEGER) FROM links JOIN entities ON target = entity")
    return (outside or 0) > _PARTIAL_DUMP


def _learner(linker: Linker, pages: list[HeldOutPage], guesses: bool) -> Learner | None:
    """None if the statistics hold the answer to none of the links."""
    names: list[str] = []
    columns: list[tuple[Array, Array, Array]] = []
    for page in pages:
        example = Example(linker, page, guesses)
        if len(senses := example.found.senses):
            features = linker.describe(example.found)
            names = [name for group in features.values() for name in group]
            # Editors cannot link a page to itself, which says nothing about linking its subject in other texts.
            fair = senses.sums((senses.entities == page.entity) * 1) == 0
            rows = ranker.matrix(features, names)[fair[senses.owners]]
            columns.append((rows, example.is_right[fair[senses.owners]], np.bincount(senses.owners)[fair]))
    if not any(is_right.any() for _, is_right, _ in columns):
        return None
    return Learner(names, *map(np.concatenate, zip(*columns, strict=True)))
