"""The linker's statistics: flat arrays that are memory-mapped, so opening takes no time and processes share them."""

from pathlib import Path

import numpy as np
from xxhash import xxh32_intdigest

from wikimill.core.files import check_format, read_json
from wikimill.lexicon.arrays import Array, load, rows_of
from wikimill.lexicon.dictionary import Dictionary
from wikimill.lexicon.words import WordRules

DESCRIPTION = "model.json"
# A form's candidates are the senses of its lower-case spelling, `folded`, which is -1 for a form that names nothing.
# `pages` have the form outside any longer anchor, and `linking_pages` have it as a link.
FORM = np.dtype([(name, "<i4") for name in ("folded", "total", "discounted", "pages", "links", "linking_pages")])
SENSE = np.dtype([("entity", "<i4"), ("form", "<i4"), ("links", "<i4"), ("pages", "<i4"), ("sources", "u1")])
ENTITY = np.dtype([("pages", "<i4"), ("wikidata", "<i4"), ("in_dump", "?"), ("named", "?")])
CONTEXT_WORD = np.dtype([("word", "<i4"), ("weight", "u1")])
# By a token's hash: the titles that it opens and that it closes. By a word's: how often it occurs.
WORD_COUNTS = np.dtype([(name, "<i4") for name in ("opens", "closes", "occurs")])


def word_numbers(stems: list[str]) -> list[int]:
    return [xxh32_intdigest(stem.encode()) >> 1 for stem in stems]


def slots(word_counts: Array, hashes: Array) -> Array:
    return (hashes >> 32 if hashes.dtype == np.uint64 else hashes) & len(word_counts) - 1


class Ragged:
    def __init__(self, folder: Path, name: str) -> None:
        self.offsets, self.values = load(folder / f"{name}-offsets.npy"), load(folder / f"{name}-values.npy")

    def rows(self, numbers: Array) -> tuple[Array, Array]:
        """The rows' values, one row after another, and each row's length."""
        places, lengths = rows_of(self.offsets, numbers)
        return self.values.take(places), lengths


class Model:
    def __init__(self, folder: Path) -> None:
        description = read_json(folder / DESCRIPTION)
        check_format(description["format"], folder)
        self.language = WordRules(description["stemmer"], tuple(description["stop_words"]))
        self.interval: int | None = description["interval"]
        self.threshold: float = description["threshold"]
        self.short_names: bool = description["short_names"]
        self.has_wikidata: bool = description["has_wikidata"]
        self.dictionary = Dictionary(folder)
        self.forms, self.entities = load(folder / "forms.npy"), load(folder / "entities.npy")
        # The last form stands for every name that the wiki does not know, and its one sense is the last entity.
        self.unknown_form, self.unknown_entity = len(self.forms) - 1, len(self.entities) - 1
        self.word_counts = load(folder / "word_counts.npy")
        self.senses, self.neighbours = Ragged(folder, "senses"), Ragged(folder, "neighbours")
        self.context_words, self.title_words = Ragged(folder, "context_words"), Ragged(folder, "title_words")
        self._title_offsets, self._title_bytes = (load(folder / f"titles-{x}.npy").data for x in ("offsets", "bytes"))

    def counts_of(self, hashes: Array, name: str) -> Array:
        return self.word_counts[name][slots(self.word_counts, hashes)]

    def title(self, entity: int) -> str:
        return str(self._title_bytes[self._title_offsets[entity] : self._title_offsets[entity + 1]], "utf-8")
