"""The second step: add up one part of the statistics, of all pages and again without the held-out ones."""

from collections.abc import Iterator
from itertools import chain

import numpy as np

from wikimill.core.arrays import LOW_HALF, Array, distinct, load, opens_run, pack, unpack
from wikimill.datasets.counts.folds import Fold
from wikimill.datasets.counts.parts import index_folder, part_file
from wikimill.datasets.job import Figures, Job
from wikimill.datasets.linker.build import aliases, entity_words, parts
from wikimill.datasets.linker.build.parts import Columns, Piece, ragged
from wikimill.datasets.linker.model import FORM, SENSE
from wikimill.datasets.linker.settings import LinkerSettings

_MOST = (1 << 31) - 1
_MAX_COMMON_SHARE = 0.3  # of a named entity's links, those whose form is in lower case or a number
_LOT = 2654435761  # spreads entity numbers evenly over 32 bits


def build_part(job: Job) -> Figures:
    with np.load(part_file(job, "entities.npz")) as stored:
        entities, first_folds = stored["entities"], stored["folds"]
    spellings = Fold.TEST, "spellings", aliases.shared_spellings(**parts.gather(job, "spellings"))
    pieces = chain(
        [spellings], _forms(job), _entities(job, entities), _neighbours(job), entity_words.pieces(job, first_folds)
    )
    parts.write_arrays(job, "model", {f"{fold.name}-{name}": values for fold, name, values in pieces})
    return {}


def _sums(counts: Columns, name: str, rows: Array, size: int, fold: Fold) -> Array:
    """Of a column, by row, over the pages up to the fold."""
    return np.bincount(rows, counts[name] * (counts["fold"] <= fold), size).clip(max=_MOST).astype(np.int32)


def _forms(job: Job) -> Iterator[Piece]:
    """Forms with their senses. All spellings of a form are in one part."""
    index, most = index_folder(job), job.settings(LinkerSettings).candidates
    names, pairs, totals = (parts.gather(job, kind) for kind in ("names", "pairs", "totals"))
    by_name = pack(names["form"], names["entity"]).argsort()
    names = {name: column[by_name] for name, column in names.items()}
    names["folded"] = load(index / "folded.npy")[names["form"]]
    starts = opens_run(pack(names["form"], names["entity"])).nonzero()[0]
    order = pack(names["folded"], names["entity"])[starts].argsort(kind="stable")
    folded, form, entity = (names[name][starts[order]] for name in ("folded", "form", "entity"))
    by_pair = (keys := pack(form, entity)).argsort()
    pair_rows = by_pair[keys[by_pair].searchsorted(pack(pairs["form"], pairs["entity"]))]
    numbers = distinct(np.append(form, folded))
    form_rows, folded_rows, total_rows = map(numbers.searchsorted, (form, folded, totals["form"]))
    is_answer = ~np.isin(entity, np.concatenate([*chain(*parts.every_part(job, "entities", "disambiguations"))]))
    for fold in parts.folds(job):
        sources = np.bitwise_or.reduceat(names["source"] * (names["fold"] <= fold), starts)[order]
        links, pages = (_sums(pairs, name, pair_rows, len(form), fold) for name in ("count", "pages"))
        forms, is_named = np.zeros(len(numbers), FORM), sources > 0
        forms["folded"] = -1
        forms["folded"][form_rows[is_named]] = forms["folded"][folded_rows[is_named]] = folded[is_named]
        for name in ("total", "discounted", "pages"):
            forms[name] = _sums(totals, name, total_rows, len(forms), fold)
        forms["linking_pages"] = np.bincount(form_rows, pages, len(forms))
        yield fold, "form_rows", numbers[forms["folded"] >= 0]
        yield fold, "forms", forms[forms["folded"] >= 0]
        kept = (is_named & is_answer).nonzero()[0]
        kept = kept[_are_likeliest(folded[kept], entity[kept], pages[kept], sources[kept], most)]
        senses = np.rec.fromarrays([each[kept] for each in (entity, form, links, pages, sources)], SENSE)
        yield from ragged(fold, "senses", folded[kept], senses)


def _are_likeliest(folded: Array, entities: Array, pages: Array, sources: Array, most: int) -> Array:
    """The senses whose entities are among the `most` of their lower-case form."""
    opens = opens_run(pack(folded, entities))
    starts = opens.nonzero()[0]
    owners = folded[starts]
    crowded = np.isin(owners, owners[most:][owners[most:] == owners[:-most]]).nonzero()[0]
    least_source, all_pages = np.minimum.reduceat(sources, starts), np.add.reduceat(pages, starts)
    ranked = crowded[np.lexsort((least_source[crowded], -all_pages[crowded], owners[crowded]))]
    is_kept = np.ones(len(starts), np.bool_)
    is_kept[ranked[most:][owners[ranked[most:]] == owners[ranked[:-most]]]] = False
    return is_kept[opens.cumsum() - 1]


def _entities(job: Job, entities: Array) -> Iterator[Piece]:
    inlinks = parts.gather(job, "inlinks")
    rows = inlinks["entity"] - parts.entity_bounds(job)[int(job.unit)]
    for fold in parts.folds(job):
        entities = entities.copy()
        entities["pages"], common = (_sums(inlinks, name, rows, len(entities), fold) for name in ("pages", "common"))
        entities["named"] = common <= _MAX_COMMON_SHARE * entities["pages"]
        yield fold, "entities", entities


def _neighbours(job: Job) -> Iterator[Piece]:
    """An entity is its own neighbour, so a link between two entities is an overlap too.

    Of many neighbours it keeps those with the lowest lots. All entities draw the same lots, so their samples overlap
    where their neighbours do.
    """
    most, first = job.settings(LinkerSettings).neighbours, parts.entity_bounds(job)[int(job.unit)]
    outward, inward = parts.gather(job, "sources"), parts.gather(job, "targets")
    ends = np.append(pack(outward["source"], outward["target"]), pack(inward["target"], inward["source"]))
    for fold in parts.folds(job):
        known = ends[np.append(outward["fold"], inward["fold"]) <= fold]
        rows, others = (known >> 32) - first, known & LOW_HALF
        drawn = known[(others * _LOT & LOW_HALF) * np.bincount(rows)[rows] < most << 32]
        selves = distinct(outward["source"][(outward["fold"] <= fold) & (most > 0)])
        owners, neighbours = unpack(distinct(np.append(drawn, pack(selves, selves))))
        yield from ragged(fold, "neighbours", owners, neighbours.astype(np.int32))
