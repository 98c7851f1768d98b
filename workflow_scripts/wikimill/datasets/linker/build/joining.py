"""The third step of the linker's build lays the parts' pieces end to end, as the arrays of the model.

It also adds what needs a view of all the parts: guessed redirects, other spellings of names, and inferred classes.
"""

import shutil
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
import pyarrow as pa

from wikimill.core import store
from wikimill.core.arrays import Array, Output, array_writer, load, save
from wikimill.core.files import FORMAT_VERSION, atomic, write_json
from wikimill.datasets.counts.folds import Fold
from wikimill.datasets.facts.ontology import lineage, with_ancestors
from wikimill.datasets.job import Figures, Job
from wikimill.datasets.linker.build import aliases, parts
from wikimill.datasets.linker.build.entity_words import empty_word_counts
from wikimill.datasets.linker.build.field_types import inferred_classes
from wikimill.datasets.linker.build.variants import write_variants
from wikimill.datasets.linker.dates import calendar_words
from wikimill.datasets.linker.model import (
    ALIASES,
    CLASS_SETS,
    CONTEXT_WORD,
    DETAILS,
    ENTITY,
    FORM,
    SENSE,
    WORD_COUNTS,
)
from wikimill.datasets.linker.settings import LinkerSettings
from wikimill.lexicon import dictionary
from wikimill.lexicon.columns import Strings, strings_writer
from wikimill.lexicon.keytable import KeyTable
from wikimill.lexicon.settings import TokenSettings
from wikimill.lexicon.words import WordRules

_COPIED = [f"{dictionary.NAME}-{part}.npy" for part in KeyTable.FILES] + ["titles-offsets.npy", "titles-bytes.npy"]
_DESCRIBED = {"threshold", "short_names", "honorifics", "interval", "guess_titles"}
_PARTIAL_DUMP = 0.75  # A dump counts as partial if more than this share of its links lead outside it.
_ROWS_AT_ONCE = 1 << 22


def join_model(job: Job) -> Figures:
    def output(fold: Fold, name: str) -> Path:
        return job.output(f"{parts.statistics_folder(fold)}/{name}")

    job.site.write(job.outputs.site)
    shipped = partial(output, Fold.TEST)
    for name in _COPIED:
        with atomic(shipped(name)) as copy:
            shutil.copyfile(job.inputs.numbering / name, copy)
    for fold in parts.folds(job.inputs.numbering):
        _Statistics(job, fold, partial(output, fold)).join()
    _join_details(job, shipped)
    write_variants(shipped, Strings(job.inputs.numbering, "forms"), load(job.outputs.model.with_name("forms.npy")))

    entities = load(job.outputs.model.with_name("entities.npy"))
    description = {
        "format": FORMAT_VERSION,
        **job.settings(LinkerSettings).model_dump(include=_DESCRIBED),
        "calendar": calendar_words(job.site.language),
        "has_wikidata": bool(entities["wikidata"].any()),
        "is_partial": bool(entities["pages"].sum(where=~entities["in_dump"]) > _PARTIAL_DUMP * entities["pages"].sum()),
        **vars(WordRules.configured(job.settings(TokenSettings), job.site.language)),
    }
    write_json(job.outputs.model, description)
    return {}


class _Statistics:
    """Joins the statistics of the pages up to one fold.

    The arrays end with a row for the unknown form, whose only sense is the unknown entity.
    """

    def __init__(self, job: Job, fold: Fold, output: Output) -> None:
        self._job, self._fold, self._output = job, fold, output
        self._unknown_form, self._unknown_entity = (
            len(Strings(job.inputs.numbering, "forms")),
            parts.entity_count(job.inputs.numbering),
        )

    def _pieces(self, *names: str) -> Iterator[list[Array]]:
        return parts.read_arrays(self._job.inputs.pieces, *(f"{self._fold.name}-{name}" for name in names))

    def join(self) -> None:
        self._join_forms()
        with array_writer(path := self._output("entities.npy"), ENTITY) as append:
            for (entities,) in (*self._pieces("entities"), [np.zeros(1, ENTITY)]):
                append(entities)
        word_counts = empty_word_counts(self._job)
        for used, counts in self._pieces("word_slots", "word_counts"):
            for name in counts.dtype.names or ():
                word_counts[name][used] += counts[name]
        for name in ("opens", "closes"):
            word_counts[name] = word_counts[name].clip(max=np.iinfo(WORD_COUNTS[name]).max)
        save(self._output("word_counts.npy"), word_counts.astype(WORD_COUNTS))
        if self._fold != Fold.KEPT and self._job.settings(LinkerSettings).guess_redirects:
            self._join_aliases(load(path))
        unknown = np.array([(self._unknown_entity, self._unknown_form, 0, 0, 0)], SENSE)
        self._join_ragged("senses", self._unknown_form, unknown)
        self._join_ragged("neighbours", self._unknown_entity, np.zeros(0, np.int32))
        self._join_ragged("context_words", self._unknown_entity, np.zeros(0, CONTEXT_WORD))
        if self._fold == Fold.TEST:
            self._join_ragged("title_words", self._unknown_entity, np.zeros(0, np.int32))

    def _join_aliases(self, entities: Array) -> None:
        titles, spellings = Strings(self._job.inputs.numbering, "titles"), f"{Fold.TEST.name}-spellings"
        pairs = [aliases.alike(aliases.likely_redirects(each, entities), titles) for (each,) in self._pieces("senses")]
        pairs += [
            aliases.misspellings(each, entities) for (each,) in parts.read_arrays(self._job.inputs.pieces, spellings)
        ]
        save(self._output(ALIASES), aliases.resolved(np.hstack(pairs)).ravel())

    def _join_forms(self) -> None:
        """Write the forms. The file is filled before it is mapped, since a full disk under a memory map is a crash."""
        blank = np.array([(-1, 0, 0, 0, 0)], FORM)
        with array_writer(path := self._output("forms.npy"), FORM) as append:
            for start in range(0, self._unknown_form, _ROWS_AT_ONCE):
                append(blank.repeat(min(_ROWS_AT_ONCE, self._unknown_form - start)))
            append(np.array([(self._unknown_form, 0, 0, 0, 0)], FORM))
        for rows, forms in self._pieces("form_rows", "forms"):
            np.load(path, mmap_mode="r+")[rows] = forms

    def _join_ragged(self, name: str, last_row: int, last_values: Array) -> None:
        lengths = np.zeros(last_row + 2, np.uint32)
        with array_writer(self._output(f"{name}-values.npy"), last_values.dtype) as append:
            for rows, counts, values in self._pieces(f"{name}_rows", f"{name}_lengths", name):
                lengths[rows + 1] = counts
                append(values)
            lengths[-1] = len(last_values)
            append(last_values)
        save(self._output(f"{name}-offsets.npy"), lengths.cumsum(out=lengths))


def _join_details(job: Job, output: Output) -> None:
    rows, written = np.zeros(parts.entity_count(job.inputs.numbering) + 1, DETAILS), 1
    class_sets = {"": 0}
    with strings_writer(output, "descriptions") as append:
        append(pa.array([""]))
        for table in (table for path in job.inputs.details for table in store.row_groups(path)):
            entities, classes = table["entity"].to_numpy(), table["classes"].combine_chunks().dictionary_encode()
            numbers = [class_sets.setdefault(names, len(class_sets)) for names in classes.dictionary.to_pylist()]
            rows["classes"][entities] = np.array(numbers, np.int32)[classes.indices.to_numpy()]
            rows["description"][entities] = written + np.arange(len(table))
            append(table["description"].combine_chunks())
            written += len(table)

    def field_links() -> Iterator[Array]:
        return (pairs for (pairs,) in parts.read_arrays(job.inputs.field_links, "pairs"))

    roots = [names and lineage(names.split()[0])[-1] for names in class_sets]
    in_dump = load(job.outputs.model.with_name("entities.npy"))["in_dump"]
    for entity, root in inferred_classes(field_links, rows["classes"], roots, in_dump).items():
        rows["classes"][entity] = class_sets.setdefault(root, len(class_sets))
    save(output("details.npy"), rows)
    write_json(output(CLASS_SETS), [with_ancestors(names.split()) for names in class_sets])
