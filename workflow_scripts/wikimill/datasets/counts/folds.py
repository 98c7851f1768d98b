"""Choose the pages that are held out from the statistics on which the linker is trained and tested.

Each page has a draw, which is a hash of its title. The pages with the lowest draws form the test fold, and the next
ones the training fold. So two numbers, the highest draw of each fold, tell any job the fold of any page.
"""

from enum import IntEnum
from math import ceil, floor

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wikimill.core import shuffle
from wikimill.core.arrays import Array
from wikimill.core.files import read_json, write_json
from wikimill.datasets.counts.settings import CountSettings
from wikimill.datasets.job import Figures, Job
from wikimill.lexicon.columns import string_keys


class Fold(IntEnum):
    """Each page is in one fold. A name that occurs on several pages has the lowest of their folds."""

    KEPT = 0
    TRAINING = 1
    TEST = 2


def draws(titles: pa.Array) -> Array:
    """Return each page's draw, which depends on its title alone."""
    return (string_keys(titles) >> 2).view(np.int64)


def folds_by_draw(job: Job, lots: Array) -> Array:
    ends = read_json(job.inputs.folds)
    return (lots <= ends["training"]).astype(np.int8) + (lots <= ends["test"])


def folds_of(job: Job, titles: pa.Array) -> Array:
    return folds_by_draw(job, draws(titles))


def choose_folds(job: Job) -> Figures:
    """Each fold takes articles in the order of their draws, until it has its share of pages or of text."""
    settings, count = job.settings(CountSettings), 0
    lots = lengths = np.zeros(0, np.int64)
    for pages in map(shuffle.read, job.inputs.articles):
        articles = pages.select(["draw", "characters"]).filter(pc.equal(pages["kind"], "article"))
        lots, lengths = np.append(lots, articles["draw"]), np.append(lengths, articles["characters"])
        lowest = lots.argsort(kind="stable")[: 2 * settings.held_out_pages]
        lots, lengths, count = lots[lowest], lengths[lowest], count + len(articles)
    share, ends, end = min(settings.held_out_share * count, settings.held_out_pages), {}, -1
    for fold, most in (("test", ceil(share)), ("training", floor(share))):
        next_lots, next_lengths = lots[lots > end][:most], lengths[lots > end][:most]
        fits = next_lengths.cumsum() - next_lengths < settings.held_out_characters
        ends[fold] = end = int(next_lots[fits].max(initial=end))
    write_json(job.outputs.folds, ends)
    job.output(".gitignore").write_bytes(b"*\n")  # DVC hides from git only the folders that it tracks.
    return {}
