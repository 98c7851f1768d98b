"""The second step of the linker's build adds up one part of the statistics.

Every count is marked with the fold of its page. The sums are taken once for each set of statistics, over the pages up
to its last fold, so that training and testing can use counts that owe nothing to their own pages.
"""

from collections.abc import Iterator

import numpy as np
import pyarrow as pa

from wikimill.core import shuffle
from wikimill.core.arrays import Array, load
from wikimill.core.database import Database
from wikimill.datasets.counts.folds import Fold
from wikimill.datasets.counts.parts import database_of, sent_to
from wikimill.datasets.job import Figures, Job
from wikimill.datasets.linker.build import entity_words, parts
from wikimill.datasets.linker.build.parts import ArrayPiece, ragged
from wikimill.datasets.linker.model import FORM, SENSE
from wikimill.datasets.linker.settings import LinkerSettings

_MAX_COUNT = (1 << 31) - 1
_MAX_COMMON_SHARE = 0.3  # An entity is no named one if more of its links are in lower case or are numbers.
_LOT = 2654435761  # Multiplying by this spreads entity numbers evenly over 32 bits.

_SHARED_SPELLINGS = "FROM spellings QUALIFY count(*) OVER (PARTITION BY key) > 1 ORDER BY entity"
# In these queries, {fold} is the last fold that counts, and `folded` is a form's lower-case spelling.
_SENSES = """
    SELECT folded, form, entity, sources, coalesce(links, 0) AS links, coalesce(pages, 0) AS pages
    FROM (SELECT folded, form, entity, bit_or(source) AS sources FROM names WHERE fold <= {fold} GROUP BY ALL)
    LEFT JOIN (
        SELECT form, entity, capped(sum(count)) AS links, capped(sum(pages)) AS pages
        FROM pairs WHERE fold <= {fold} GROUP BY ALL
    ) USING (form, entity)
"""
_FORMS = """
    WITH spellings AS (SELECT form, folded, pages FROM senses UNION ALL SELECT folded, folded, 0 FROM senses)
    SELECT form, folded, capped(total) AS total, capped(discounted) AS discounted, capped(pages) AS pages, linking_pages
    FROM (SELECT form, folded, capped(sum(pages)) AS linking_pages FROM spellings GROUP BY ALL)
    LEFT JOIN (
        SELECT form, sum(total) AS total, sum(discounted) AS discounted, sum(pages) AS pages
        FROM totals WHERE fold <= {fold} GROUP BY form
    ) USING (form)
"""
# A name keeps the senses of its {most} most linked entities. A disambiguation page is never an answer.
_CANDIDATES = """
    WITH answers AS (FROM senses ANTI JOIN disambiguations USING (entity)), likeliest AS (
        SELECT folded, entity FROM answers GROUP BY folded, entity
        QUALIFY row_number() OVER (PARTITION BY folded ORDER BY sum(pages) DESC, min(sources), entity) <= {most}
    )
    FROM answers SEMI JOIN likeliest USING (folded, entity) ORDER BY folded, entity, form
"""
_INLINKS = """
    SELECT entity, capped(sum(pages)) AS pages, capped(sum(common)) AS common
    FROM inlinks WHERE fold <= {fold} GROUP BY entity
"""
_NEIGHBOURS = """
    WITH ends AS (
        SELECT source AS entity, target AS neighbour FROM outward WHERE fold <= {fold}
        UNION ALL SELECT target, source FROM inward WHERE fold <= {fold}
    )
    SELECT entity, neighbour FROM ends JOIN (SELECT entity, count(*) AS degree FROM ends GROUP BY entity) USING (entity)
    WHERE (neighbour::BIGINT * {lot}) % (1::BIGINT << 32) * degree < ({most}::BIGINT << 32)
    UNION SELECT source, source FROM outward WHERE fold <= {fold} AND {most} > 0
    ORDER BY ALL
"""


def build_part(job: Job) -> Figures:
    with np.load(job.inputs.entities[int(job.unit)]) as stored:
        entities, first_folds = stored["entities"], stored["folds"]
    folds, settings = parts.folds(job.inputs.numbering), job.settings(LinkerSettings)
    with database_of(job, **_tables(job)) as database:
        database.execute(f"CREATE MACRO capped(count) AS least(coalesce(count, 0), {_MAX_COUNT})::INT")
        shared = database.rows(_SHARED_SPELLINGS)
        pieces: list[ArrayPiece] = [(Fold.TEST, "spellings", np.array([shared["key"], shared["entity"]], np.int64))]
        for fold in folds:
            pieces += _forms(database, fold, settings.candidates)
            pieces.append((fold, "entities", _with_inlinks(database, fold, entities, parts.own_entities(job).start)))
            pieces += _neighbours(database, fold, settings.neighbours)
    pieces += entity_words.pieces(job, first_folds)
    parts.write_arrays(job.outputs.pieces, {f"{fold.name}-{name}": values for fold, name, values in pieces})
    return {}


def _tables(job: Job) -> dict[str, Iterator[pa.RecordBatch]]:
    """Return the rows that were sent to this part, and the disambiguation pages of all parts."""
    sent = ("pairs", "totals", "inlinks", "outward", "inward", "spellings")
    folded = load(job.inputs.numbering / "folded.npy")
    names = (rows.append_column("folded", pa.array(folded[rows["form"]])) for rows in sent_to(job, job.inputs.names))
    disambiguations = parts.read_arrays(job.inputs.entities, "disambiguations")
    return {name: sent_to(job, getattr(job.inputs, name)) for name in sent} | {
        "names": names,
        "disambiguations": (pa.record_batch({"entity": numbers}) for (numbers,) in disambiguations),
    }


def _records(rows: pa.RecordBatch, kind: np.dtype[np.void]) -> Array:
    return np.rec.fromarrays([rows[name].to_numpy() for name in kind.names or ()], kind)


def _forms(database: Database, fold: Fold, most: int) -> Iterator[ArrayPiece]:
    """Yield the counts of each form, and the candidates of each lower-case spelling."""
    database.define("senses", _SENSES.format(fold=fold))
    forms = database.rows(_FORMS.format(fold=fold))
    yield fold, "form_rows", forms["form"].to_numpy()
    yield fold, "forms", _records(forms, FORM)
    senses = database.rows(_CANDIDATES.format(most=most))
    yield from ragged(fold, "senses", senses["folded"].to_numpy(), _records(senses, SENSE))


def _with_inlinks(database: Database, fold: Fold, entities: Array, first: int) -> Array:
    """Return a copy of the entities, with the number of pages that link to each and whether it is a named one."""
    inlinks, entities = shuffle.arrays(database.rows(_INLINKS.format(fold=fold))), entities.copy()
    rows = inlinks["entity"] - first
    entities["pages"][rows], entities["named"] = inlinks["pages"], True
    entities["named"][rows] = inlinks["common"] <= _MAX_COMMON_SHARE * inlinks["pages"]
    return entities


def _neighbours(database: Database, fold: Fold, most: int) -> Iterator[ArrayPiece]:
    """Yield the entities that each entity links to or is linked from.

    An entity whose page has links is its own neighbour, so that a link between two entities counts as an overlap. An
    entity with many neighbours keeps those with the lowest lots. A neighbour has the same lot for every entity, so two
    samples overlap where the whole sets do.
    """
    rows = shuffle.arrays(database.rows(_NEIGHBOURS.format(fold=fold, most=most, lot=_LOT)))
    yield from ragged(fold, "neighbours", rows["entity"], rows["neighbour"])
