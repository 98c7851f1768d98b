"""The words by which the linker knows an entity: those of its title, and the most telling ones around its links."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pyarrow as pa

from wikimill.core import store
from wikimill.core.parallel import thread_map
from wikimill.datasets.counts.parts import INDEX
from wikimill.datasets.linker.model import CONTEXT_WORD, slots, word_numbers
from wikimill.lexicon.arrays import Array, offsets_of, spread
from wikimill.lexicon.columns import Strings, string_keys
from wikimill.lexicon.keytable import KeyTable
from wikimill.lexicon.tokenizer import Tokens
from wikimill.lexicon.words import WordRules, Words

_TITLES_AT_ONCE = 1 << 15
_HEAVIEST = 255


def of_titles(
    titles: Strings, language: WordRules, is_known: Array, word_counts: Array
) -> Iterator[tuple[Array, Array]]:
    """Entities in order, each as often as it has words, and those words. Meanwhile fills in `word_counts`."""
    words = Words(language, word_numbers)
    for start in range(0, len(titles), _TITLES_AT_ONCE):
        tokens = Tokens("\n".join(store.to_python(titles.all.slice(start, _TITLES_AT_ONCE))))
        ends = tokens.line_ends.nonzero()[0]
        plain = is_known[start : start + len(ends)] & (np.diff(ends, prepend=-1) > 2)
        for name, places in (("opens", np.append(0, ends[:-1] + 1)), ("closes", ends - 1)):
            np.add.at(word_counts[name], slots(word_counts, tokens.keys[places[plain]]), np.int32(1))
        firsts, numbers = words.find(tokens)
        yield start + tokens.line_ends.cumsum()[firsts], numbers


def of_contexts(
    counts: Path, vocabulary: "Vocabulary", most: int, minimum: int, everything: bool, threads: int
) -> Iterator[tuple[Array, Array]]:
    """As `of_titles`, with weights by tf-idf."""
    entities = KeyTable(counts / INDEX, "entities")

    def telling(table: pa.Table) -> tuple[Array, Array]:
        tokens, found, *held_out = (column.combine_chunks() for column in table.columns[1:])
        places, found = tokens.values.to_numpy(), found.values.to_numpy()
        if held_out:
            found = found - held_out[0].values.to_numpy()
        weights = np.log1p(found, dtype=np.float32) * vocabulary.rarities[places] * (found >= minimum)
        chosen, rows = _heaviest(weights, tokens.value_lengths().to_numpy(), most)
        shares = weights[chosen] / np.bincount(rows, weights[chosen])[rows]
        words = np.rec.fromarrays([vocabulary.numbers[places[chosen]], np.ceil(shares * _HEAVIEST)], CONTEXT_WORD)
        return entities.get(string_keys(table["title"]))[rows], words

    columns = ["title", "vocabulary_rows", "counts", *([] if everything else ["held_out_counts"])]
    return thread_map(telling, store.row_groups(counts / "tokens.parquet", columns), threads)


def _heaviest(weights: Array, lengths: Array, most: int) -> tuple[Array, Array]:
    """The places of each row's greatest weights above zero, and their rows. One sort of packed numbers finds them."""
    rows = np.arange(len(lengths)).repeat(lengths)
    place_bits = len(weights).bit_length()
    lightness = 1023 - (weights * 4).astype(np.int64)
    ordered = np.sort((rows << 10 | lightness) << place_bits | np.arange(len(weights)))
    chosen = ordered[spread(offsets_of(lengths)[:-1], lengths.clip(max=most))] & (1 << place_bits) - 1
    chosen = chosen[weights[chosen] > 0]
    return chosen, rows[chosen]


class Vocabulary:
    """`numbers`, `counts` and `rarities`, by row of vocabulary.parquet."""

    def __init__(self, path: Path, everything: bool) -> None:
        numbers, counts = [np.zeros(0, np.int32)], [np.zeros(0, np.int64)]
        for table in store.row_groups(path):
            numbers.append(np.array(word_numbers(store.to_python(table["token"])), np.int32))
            counts.append(table["count"].to_numpy() - (0 if everything else table["held_out_count"].to_numpy()))
        self.numbers, self.counts = np.concatenate(numbers), np.concatenate(counts)
        self.rarities = np.log1p(self.counts.sum() / 100 / (self.counts + 1), dtype=np.float32)
