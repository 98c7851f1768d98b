"""Write the linker's statistics from the counts, of all pages or of some folds."""

import operator
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

import numpy as np
import numpy.typing as npt
import pyarrow as pa
import pyarrow.compute as pc

from wikimill.core import store
from wikimill.core.files import FORMAT_VERSION, atomic, write_json
from wikimill.core.parallel import thread_map
from wikimill.datasets.counts.database import Database, database
from wikimill.datasets.counts.parts import Fold, index_folder, part_files
from wikimill.datasets.counts.settings import CountSettings
from wikimill.datasets.job import Figures, Job
from wikimill.datasets.linker import entity_words
from wikimill.datasets.linker.model import CONTEXT_WORD, DESCRIPTION, ENTITY, FORM, SENSE, WORD_COUNTS, slots
from wikimill.datasets.linker.settings import LinkerSettings
from wikimill.lexicon import dictionary
from wikimill.lexicon.arrays import Array, Output, array_writer, offsets_of, save, unpack
from wikimill.lexicon.columns import Strings
from wikimill.lexicon.keytable import KeyTable
from wikimill.lexicon.settings import TokenSettings
from wikimill.lexicon.words import WordRules
from wikimill.readers.settings import ParseSettings

_COPIED = [f"{dictionary.NAME}-{part}.npy" for part in KeyTable.FILES] + ["titles-offsets.npy", "titles-bytes.npy"]
_MOST = (1 << 31) - 1
_MAX_COMMON_SHARE = 0.3  # of a named entity's links, those whose form is in lower case or a number

_SENSES = """
CREATE TABLE senses AS
SELECT folded, entity, form, sources, coalesce(links, 0) AS links, coalesce(pages, 0) AS pages
FROM (SELECT folded, entity, form, bit_or(source) AS sources FROM names WHERE fold <= {fold} GROUP BY ALL)
LEFT JOIN (
    SELECT form, entity, sum(count)::INTEGER AS links, sum(pages)::INTEGER AS pages FROM pairs
    WHERE fold <= {fold} GROUP BY ALL
) USING (form, entity);
CREATE TABLE surplus AS
SELECT folded, entity FROM senses
SEMI JOIN (SELECT folded FROM senses GROUP BY ALL HAVING count(*) > {most}) USING (folded)
GROUP BY folded, entity
QUALIFY row_number() OVER (PARTITION BY folded ORDER BY sum(pages) DESC, min(sources), entity) > {most}
"""
_KEPT_SENSES = """
SELECT senses.*, surplus.entity IS NULL AS is_kept FROM senses LEFT JOIN surplus USING (folded, entity)
ORDER BY folded, entity, form
"""
# An entity is its own neighbour, so a link between two entities is an overlap too. Of many neighbours it keeps those
# with the lowest lots. All entities draw the same lots, so their samples overlap where their neighbours do.
_LINKS = """
CREATE VIEW links AS SELECT source, target FROM edges WHERE fold <= {fold} AND source <> target;
CREATE VIEW ends AS SELECT target AS entity, source AS other FROM links UNION ALL SELECT source, target FROM links
"""
_NEIGHBOURS = """
SELECT entity::BIGINT << 32 | other AS packed FROM ends
JOIN (SELECT entity, count(*) AS degree FROM ends GROUP BY entity) USING (entity)
WHERE other::BIGINT * 2654435761 % 4294967296 * degree < {most} * 4294967296
UNION SELECT DISTINCT source::BIGINT << 32 | source FROM links WHERE {most} > 0
ORDER BY packed
"""


def build_model(job: Job) -> Figures:
    job.site.write(job.output("site.json"))
    with database(job, "build_model") as db:
        return write_model(job, db, lambda name: job.output(f"model/{name}"), fold=Fold.TEST)


def write_model(job: Job, db: Database, output: Output, fold: Fold) -> Figures:
    """From the pages up to `fold`. Of the others it knows only their titles."""
    settings, index = job.settings(LinkerSettings), index_folder(job)
    language = WordRules.configured(job.settings(TokenSettings), job.site.language)
    for name in _COPIED:
        with atomic(output(name)) as partial_copy:
            shutil.copyfile(index / name, partial_copy)
    titles = Strings(index, "titles")
    entities, is_answer, is_known = _read_entities(job, titles, fold)
    parts = (
        partial(_write_links, job, db, output, fold, entities, is_answer),
        partial(_write_words, job, output, fold, titles, language, is_known),
    )
    list(thread_map(operator.call, parts, job.threads))
    description = {"format": FORMAT_VERSION, **settings.model_dump(include={"threshold", "short_names", "interval"})}
    write_json(output(DESCRIPTION), {**description, "has_wikidata": bool(entities["wikidata"].any()), **vars(language)})
    return {"entities": int(is_answer.sum())}


def _write_links(job: Job, db: Database, output: Output, fold: Fold, entities: Array, is_answer: Array) -> None:
    """Forms with their senses, and entities with their neighbours."""
    settings, spellings = job.settings(LinkerSettings), Strings(index_folder(job), "forms")
    db.view("names", [index_folder(job) / "names.parquet"])
    db.view_parts("pairs", "edges")
    db.run(_SENSES.format(fold=fold.value, most=settings.candidates))
    forms = db.zeros("forms", FORM, len(spellings) + 1)
    _add_totals(job, forms, fold)
    with _ragged_writer(output, "senses", SENSE, len(forms)) as append:
        for senses in _read_senses(db, forms, entities, spellings):
            kept = senses["is_kept"] & is_answer[senses["entity"]]
            append(senses["folded"][kept], np.rec.fromarrays([senses[name][kept] for name in SENSE.names or ()], SENSE))
        forms[forms["folded"] < 0] = (-1, 0, 0, 0, 0, 0)
        forms["folded"][-1] = unknown = len(forms) - 1
        append(np.array([unknown]), np.array([(len(entities) - 1, unknown, 0, 0, 0)], SENSE))
    db.run("DROP TABLE senses; DROP TABLE surplus")
    save(output("forms.npy"), forms)
    save(output("entities.npy"), entities)

    db.run(_LINKS.format(fold=fold.value))
    with _ragged_writer(output, "neighbours", np.int32, len(entities)) as append:
        for batch in db.batches(_NEIGHBOURS.format(most=settings.neighbours)):
            append(*unpack(batch["packed"].to_numpy()))


def _write_words(job: Job, output: Output, fold: Fold, titles: Strings, language: WordRules, is_known: Array) -> None:
    everything = fold == Fold.TEST  # words are counted with all held-out pages or with none
    counts, entities = job.folder / "counts", len(titles) + 1
    vocabulary = entity_words.Vocabulary(counts / "vocabulary.parquet", everything)
    most, minimum = job.settings(LinkerSettings).context_words, job.settings(CountSettings).min_token_count
    with _ragged_writer(output, "context_words", CONTEXT_WORD, entities) as append:
        for rows in entity_words.of_contexts(counts, vocabulary, most, minimum, everything, job.threads):
            append(*rows)
    word_counts = np.zeros(1 << min(len(titles).bit_length() + 2, 22), WORD_COUNTS)
    occurrences = vocabulary.counts.clip(max=1 << 24).astype(np.int32)
    np.add.at(word_counts["occurs"], slots(word_counts, vocabulary.numbers), occurrences)
    with _ragged_writer(output, "title_words", np.int32, entities) as append:
        for rows in entity_words.of_titles(titles, language, is_known, word_counts):
            append(*rows)
    save(output("word_counts.npy"), word_counts)


@contextmanager
def _ragged_writer(
    output: Output, name: str, dtype: npt.DTypeLike, rows: int
) -> Iterator[Callable[[Array, Array], None]]:
    """Gives a function that takes values and their rows, which must come in order."""
    lengths = np.zeros(rows, np.int32)

    def append(owners: Array, values: Array) -> None:
        np.add.at(lengths, owners, np.int32(1))
        append_values(values)

    with array_writer(output(f"{name}-values.npy"), dtype) as append_values:
        yield append
    save(output(f"{name}-offsets.npy"), offsets_of(lengths))


def _read_entities(job: Job, titles: Strings, fold: Fold) -> tuple[Array, Array, Array]:
    """Also gives which entities are no disambiguation pages. Of a page outside the dump, only its title can tell."""
    entities, is_answer = np.zeros(len(titles) + 1, ENTITY), np.ones(len(titles), np.bool_)
    is_known = np.ones(len(titles), np.bool_)
    for table in store.row_groups(index_folder(job) / "entities.parquet"):
        rows = table["entity"].to_numpy()
        entities["in_dump"][rows] = table["page_id"].is_valid().to_numpy()
        is_known[rows] = table["fold"].to_numpy() <= fold
        items = pc.struct_field(pc.extract_regex(table["wikidata"], r"^Q(?P<number>\d{1,9})$"), "number")
        entities["wikidata"][rows] = items.cast(pa.int32()).fill_null(0).to_numpy()
        is_answer[rows] = pc.not_equal(table["kind"], "disambiguation").fill_null(True).to_numpy()
    for pattern in job.settings(ParseSettings).disambiguation_titles:
        like = "".join({"*": "%", "?": "_", " ": r"\_", "%": r"\%", "\\": "\\\\"}.get(char, char) for char in pattern)
        is_answer &= ~pc.match_like(titles.all, like).to_numpy(zero_copy_only=False)
    return entities, is_answer, is_known


def _add_totals(job: Job, forms: Array, fold: Fold) -> None:
    forms["folded"] = -1
    for table in (table for path in part_files(job, "totals") for table in store.row_groups(path)):
        for chosen in (table["fold"].to_numpy() == each for each in range(fold + 1)):
            rows = table["form"].to_numpy()[chosen]
            for name in ("total", "discounted", "pages"):
                forms[name][rows] = np.minimum(
                    forms[name][rows] + table[name].to_numpy()[chosen].astype(np.int64), _MOST
                )


def _read_senses(db: Database, forms: Array, entities: Array, spellings: Strings) -> Iterator[dict[str, Array]]:
    """Meanwhile adds up their links, by form and by entity."""
    common_pages = np.zeros(len(entities), np.int32)
    for batch in db.batches(_KEPT_SENSES):
        senses = {name: batch[name].to_numpy(zero_copy_only=False) for name in batch.schema.names}
        form, entity, pages = senses["form"], senses["entity"], senses["pages"]
        forms["folded"][form] = forms["folded"][senses["folded"]] = senses["folded"]
        np.add.at(forms["links"], form, senses["links"])
        np.add.at(forms["linking_pages"], form, pages)
        np.add.at(entities["pages"], entity, pages)
        is_common = pc.or_(pc.utf8_is_lower(written := spellings[form]), pc.utf8_is_digit(written))
        np.add.at(common_pages, entity, pages * is_common.to_numpy(zero_copy_only=False))
        yield senses
    entities["named"] = common_pages <= _MAX_COMMON_SHARE * entities["pages"]
