"""Choose the words by which the linker knows an entity: its title's, and the most telling ones near its links."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pyarrow as pa

from wikimill.core import store
from wikimill.core.arrays import Array, offsets_of, spread
from wikimill.datasets.counts.folds import Fold
from wikimill.datasets.counts.settings import CountSettings
from wikimill.datasets.job import Job
from wikimill.datasets.linker.build import parts
from wikimill.datasets.linker.build.parts import ArrayPiece, ragged
from wikimill.datasets.linker.model import CONTEXT_WORD, WORD_COUNTS, slots, word_numbers
from wikimill.datasets.linker.settings import LinkerSettings
from wikimill.lexicon.columns import Strings, string_keys
from wikimill.lexicon.keytable import KeyTable
from wikimill.lexicon.settings import TokenSettings
from wikimill.lexicon.tokenizer import Tokens
from wikimill.lexicon.words import WordRules, Words

_TITLES_AT_ONCE = 1 << 15
_HEAVIEST = 255
_MIN_SLOT_BITS, _MAX_SLOT_BITS = 10, 22
_SUMS = np.dtype([(name, "<i4") for name in WORD_COUNTS.names or ()])
_MAX_OCCURRENCES = 1 << 24


def empty_word_counts(job: Job) -> Array:
    return np.zeros(
        1 << min(max(parts.entity_count(job.inputs.numbering).bit_length() + 1, _MIN_SLOT_BITS), _MAX_SLOT_BITS), _SUMS
    )


def pieces(job: Job, first_folds: Array) -> Iterator[ArrayPiece]:
    """Yield this part's words of entities and its word counts.

    `first_folds` has the lowest fold in which each of the part's entities is known.
    """
    word_counts = {fold: empty_word_counts(job) for fold in parts.folds(job.inputs.numbering)}
    yield from ragged(Fold.TEST, "title_words", *_of_titles(job, first_folds, word_counts))
    of_all, of_kept = _of_contexts(job)
    for table in parts.own_groups(job, job.inputs.vocabulary, ["token", "count", "held_out_count"]):
        numbers, found = np.array(word_numbers(store.to_python(table["token"])), np.int32), _occurrences(table)
        for fold, counts in word_counts.items():
            occurrences = found[int(fold != Fold.TEST)].clip(max=_MAX_OCCURRENCES).astype(np.int32)
            np.add.at(counts["occurs"], slots(counts, numbers), occurrences)
    for fold, counts in word_counts.items():
        yield from ragged(fold, "context_words", *(of_all if fold == Fold.TEST else of_kept))
        used = (counts["opens"] | counts["closes"] | counts["occurs"]).nonzero()[0].astype(np.int32)
        yield fold, "word_slots", used
        yield fold, "word_counts", counts[used]


def _occurrences(vocabulary: pa.Table) -> Array:
    """Return two rows of counts: one with the held-out pages, and one without."""
    counts = vocabulary["count"].to_numpy()
    return np.array([counts, counts - vocabulary["held_out_count"].to_numpy()])


def _of_titles(job: Job, first_folds: Array, word_counts: dict[Fold, Array]) -> list[Array]:
    """Return the entity and the number of each word in the part's titles.

    Also add to `word_counts` the words that open and close titles.
    """
    words = Words(WordRules.configured(job.settings(TokenSettings), job.site.language), word_numbers)
    titles = Strings(job.inputs.numbering, "titles")
    own, found = parts.own_entities(job), [(np.zeros(0, np.int64), np.zeros(0, np.int32))]
    for start in own[::_TITLES_AT_ONCE]:
        tokens = Tokens("\n".join(store.to_python(titles.all[start : min(start + _TITLES_AT_ONCE, own.stop)])))
        ends = tokens.line_ends.nonzero()[0]
        for fold, counts in word_counts.items():
            counted = (first_folds[start - own.start :][: len(ends)] <= fold) & (np.diff(ends, prepend=-1) > 2)
            for name, places in (("opens", np.append(0, ends[:-1] + 1)), ("closes", ends - 1)):
                np.add.at(counts[name], slots(counts, tokens.keys[places[counted]]), np.int32(1))
        firsts, numbers = words.find(tokens)
        found.append((start + tokens.line_ends.cumsum()[firsts], numbers))
    return list(map(np.concatenate, zip(*found, strict=True)))


def _of_contexts(job: Job) -> list[tuple[Array, Array]]:
    """Return the entity of each context word, and the word with its tf-idf weight.

    There are two such results: one from all pages, and one from those that are not held out.
    """
    entities = KeyTable(job.inputs.numbering, "entities")
    most, least = job.settings(LinkerSettings).context_words, job.settings(CountSettings).min_token_count
    groups = store.row_groups(job.inputs.vocabulary, ["count", "held_out_count"])
    occurrences = np.hstack([np.zeros((2, 0), np.int64), *map(_occurrences, groups)])
    rarities = np.log1p(occurrences.sum(axis=1, keepdims=True) / 100 / (occurrences + 1), dtype=np.float32)
    found: list[list[Array]] = [[np.zeros((3, 0), np.int32)] for _ in rarities]
    columns = ["title", "vocabulary_rows", "counts", "held_out_counts"]
    for table in parts.own_groups(job, job.inputs.tokens, columns):
        tokens, seen, held_out = (column.combine_chunks() for column in table.columns[1:])
        places, everywhere = tokens.values.to_numpy(), seen.values.to_numpy()
        numbers = entities.get(string_keys(table["title"]))
        for each, rarity, times in zip(found, rarities, (everywhere, everywhere - held_out.values), strict=True):
            weights = np.log1p(times, dtype=np.float32) * rarity[places] * (times >= least)
            chosen, rows = _heaviest(weights, tokens.value_lengths().to_numpy(), most)
            shares = weights[chosen] / np.bincount(rows, weights[chosen])[rows]
            each.append(np.array([numbers[rows], places[chosen], np.ceil(shares * _HEAVIEST)], np.int32))
    joined = list(map(np.hstack, found))
    stems = _stem_numbers(job.inputs.vocabulary, occurrences.shape[1], [places for _, places, _ in joined])
    return [(owners, np.rec.fromarrays([stems[places], shares], CONTEXT_WORD)) for owners, places, shares in joined]


def _heaviest(weights: Array, lengths: Array, most: int) -> tuple[Array, Array]:
    """Return the places of each row's `most` greatest weights above zero, and their rows.

    Row, weight and place are packed into one number, so that a single sort finds them.
    """
    rows = np.arange(len(lengths)).repeat(lengths)
    place_bits = len(weights).bit_length()
    lightness = 1023 - (weights * 4).astype(np.int64)
    ordered = np.sort((rows << 10 | lightness) << place_bits | np.arange(len(weights)))
    chosen = ordered[spread(offsets_of(lengths)[:-1], lengths.clip(max=most))] & (1 << place_bits) - 1
    chosen = chosen[weights[chosen] > 0]
    return chosen, rows[chosen]


def _stem_numbers(vocabulary: Path, size: int, wanted: list[Array]) -> Array:
    """Return the hash of each wanted word, at its row of the vocabulary. Other rows are zero."""
    is_wanted, numbers, start = np.zeros(size, np.bool_), np.zeros(size, np.int32), 0
    is_wanted[np.concatenate(wanted)] = True
    for table in store.row_groups(vocabulary, ["token"]):
        rows = is_wanted[start : start + len(table)].nonzero()[0]
        numbers[start + rows] = word_numbers(store.to_python(table["token"].take(rows)))
        start += len(table)
    return numbers
