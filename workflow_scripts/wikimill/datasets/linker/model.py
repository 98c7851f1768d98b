"""The linker's statistics: flat arrays that are memory-mapped, so opening takes no time and processes share them."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path

import numpy as np
from xxhash import xxh32_intdigest

from wikimill.core.arrays import Array, load, spread
from wikimill.core.files import check_format, read_json
from wikimill.datasets.linker.dates import Calendar
from wikimill.lexicon.dictionary import Dictionary
from wikimill.lexicon.keytable import ABSENT, KeyTable
from wikimill.lexicon.tokenizer import form_keys
from wikimill.lexicon.words import WordRules

DESCRIPTION, CLASS_SETS, ALIASES = "model.json", "class_sets.json", "aliases.npy"
UNACCENTED, SURNAMES = "unaccented", "surnames"
# A form's candidates are the senses of its lower-case spelling, `folded`, which is -1 for a form that names nothing.
# `pages` counts the pages that have the form outside any longer anchor, and `linking_pages` those that link it.
FORM = np.dtype([(name, "<i4") for name in ("folded", "total", "discounted", "pages", "linking_pages")])
SENSE = np.dtype([("entity", "<i4"), ("form", "<i4"), ("links", "<i4"), ("pages", "<i4"), ("sources", "u1")])
ENTITY = np.dtype([("pages", "<i4"), ("wikidata", "<i4"), ("in_dump", "?"), ("named", "?")])
# The values are rows of CLASS_SETS and of the descriptions.
DETAILS = np.dtype([("classes", "<i4"), ("description", "<i4")])
CONTEXT_WORD = np.dtype([("word", "<i4"), ("weight", "u1")])
# This table is indexed by hash. It counts the titles that a token opens and closes, and how often a word occurs.
WORD_COUNTS = np.dtype([("opens", "<u2"), ("closes", "<u2"), ("occurs", "<i4")])


def word_numbers(stems: list[str]) -> list[int]:
    return [xxh32_intdigest(stem.encode()) >> 1 for stem in stems]


def slots(word_counts: Array, hashes: Array) -> Array:
    return (hashes >> 32 if hashes.dtype == np.uint64 else hashes) & len(word_counts) - 1


class Ragged:
    def __init__(self, folder: Path, name: str) -> None:
        self.offsets, self.values = load(folder / f"{name}-offsets.npy"), load(folder / f"{name}-values.npy")

    def rows(self, numbers: Array) -> tuple[Array, Array]:
        """Return the rows' values, one row after another, and each row's length."""
        starts = self.offsets[numbers].astype(np.int64)
        lengths = self.offsets[numbers + 1] - starts
        return self.values.take(spread(starts, lengths)), lengths


class _Texts:
    def __init__(self, folder: Path, name: str) -> None:
        self.offsets, self.bytes = (load(folder / f"{name}-{part}.npy").data for part in ("offsets", "bytes"))

    def get(self, row: int) -> str:
        return str(self.bytes[self.offsets[row] : self.offsets[row + 1]], "utf-8")


def _lookup(folder: Path, name: str) -> Callable[[Array], Array]:
    """Return a function that looks keys up in a table. A linker of an earlier release lacks it, and finds nothing."""
    if (folder / f"{name}-keys.npy").exists():
        return KeyTable(folder, name).get
    return lambda keys: np.full(len(keys), ABSENT, np.int32)


class Model:
    """A linker's arrays. For training, `statistics` names a folder with other counts of the same forms and entities."""

    def __init__(self, folder: Path, statistics: Path | None = None) -> None:
        statistics = statistics or folder
        description = read_json(folder / DESCRIPTION)
        check_format(description["format"], folder)
        self.language = WordRules(description["stemmer"], tuple(description["stop_words"]))
        self.interval: int | None = description["interval"]
        self.threshold: float = description["threshold"]
        self.short_names: bool = description["short_names"]
        self.guess_titles = bool(description.get("guess_titles"))
        self.is_partial = bool(description.get("is_partial"))
        self.has_wikidata: bool = description["has_wikidata"]
        self.calendar = Calendar.of(description.get("calendar", {}))
        self.dictionary = Dictionary(folder)
        self.honorifics = form_keys(description.get("honorifics", []))[0]
        # These take the key of another spelling to a form, or to ABSENT.
        self.accented, self.full_names = _lookup(folder, UNACCENTED), _lookup(folder, SURNAMES)
        self.forms, self.entities = load(statistics / "forms.npy"), load(statistics / "entities.npy")
        # The last form stands for every name that the wiki does not know, and its one sense is the last entity.
        self.unknown_form, self.unknown_entity = len(self.forms) - 1, len(self.entities) - 1
        self.word_counts = load(statistics / "word_counts.npy")
        self.senses, self.neighbours = Ragged(statistics, "senses"), Ragged(statistics, "neighbours")
        self.context_words, self.title_words = Ragged(statistics, "context_words"), Ragged(folder, "title_words")
        self._titles = _Texts(folder, "titles")
        self.title = self._titles.get
        self._aliases = load(statistics / ALIASES) if (statistics / ALIASES).exists() else np.zeros(0, np.int32)
        self._class_sets: list[tuple[str, ...]] = []
        if (folder / CLASS_SETS).exists():  # A linker of wikimill 0.1.0 has no details.
            self._class_sets = list(map(tuple, read_json(folder / CLASS_SETS)))
            self._details, self._descriptions = load(folder / "details.npy"), _Texts(folder, "descriptions")

    @cached_property
    def total_support(self) -> int:
        return int(self.entities["pages"].sum())

    def canonical(self, entities: Array) -> Array:
        """Replace each entity that seems to be a redirect missing from the dump with its target."""
        sources, targets = self._aliases.reshape(2, len(self._aliases) // 2)
        if not len(sources):
            return entities
        places = sources.searchsorted(entities).clip(max=len(sources) - 1)
        return np.where(sources[places] == entities, targets[places], entities)

    def title_endings(self, entities: Array, length: int) -> Array:
        """Return the last bytes of each title, backwards, padded with zeros."""
        offsets, data = np.asarray(self._titles.offsets), np.asarray(self._titles.bytes)
        starts, ends = offsets[entities], offsets.take(entities + 1, mode="clip")
        places = ends[:, None] - np.arange(1, length + 1)
        endings, is_inside = np.zeros(places.shape, np.uint8), places >= starts[:, None]
        endings[is_inside] = data[places[is_inside]]
        return endings

    def counts_of(self, hashes: Array, name: str) -> Array:
        return self.word_counts[name][slots(self.word_counts, hashes)]

    def details(self, entity: int) -> tuple[tuple[str, ...], str]:
        """Return an entity's classes and its description."""
        if not self._class_sets:
            return (), ""
        classes, description = self._details[entity].item()
        return self._class_sets[classes], self._descriptions.get(description)
