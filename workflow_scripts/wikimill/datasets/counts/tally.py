"""The second pass over a shard counts its links, forms and context words.

The pages of each fold are counted apart, and every row is marked with its fold, so that the linker can later leave out
the held-out pages. The rows are sent to the parts that own their form, entity or stem.
"""

from collections import defaultdict
from functools import lru_cache
from itertools import count
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wikimill.core import shuffle, store
from wikimill.core.arrays import Array, distinct, load, offsets_of, opens_run, pack, save, spread, unpack
from wikimill.datasets.attempts import attempt_rows, without_failed
from wikimill.datasets.counts.batch import COLUMNS, JoinedPages, titles_of
from wikimill.datasets.counts.folds import Fold, folds_of
from wikimill.datasets.counts.parts import KEPT_ANCHOR, NO_ANCHOR, part_starts, scatter_by_name
from wikimill.datasets.counts.settings import CountSettings
from wikimill.datasets.job import Figures, Job
from wikimill.lexicon.columns import string_keys
from wikimill.lexicon.dictionary import Dictionary, Spots
from wikimill.lexicon.keytable import KeyTable
from wikimill.lexicon.settings import TokenSettings
from wikimill.lexicon.tokenizer import Tokens
from wikimill.lexicon.words import WordRules, Words
from wikimill.readers.titles import NO_ENTRY, find

_MAX_CACHED_STEMS = 500_000
_MAX_CONTEXT_TOKENS = 600


@lru_cache(maxsize=1)
def _vocabulary(language: WordRules) -> tuple[Words, dict[str, int]]:
    """Return a finder of words and the numbers that it has given to stems. A worker keeps both between shards."""
    numbers: dict[str, int] = defaultdict(count().__next__)
    return Words(language, lambda stems: map(numbers.__getitem__, stems)), numbers


def count_shard(job: Job) -> Figures:
    language = WordRules.configured(job.settings(TokenSettings), job.site.language)
    if len(_vocabulary(language)[1]) > _MAX_CACHED_STEMS:
        _vocabulary.cache_clear()
    words, stem_numbers = _vocabulary(language)
    tallies = {fold: Tally(job, words) for fold in Fold}
    for group in store.row_groups(job.inputs.pages, COLUMNS):
        pages = without_failed(job, "collect_names", group)
        folds = folds_of(job, titles_of(pages))
        for fold, tally in tallies.items():
            if (chosen := folds == fold).any():
                attempt_rows(job, pages if chosen.all() else pages.filter(chosen), tally.add)

    _write_links(job, tallies)
    _write_contexts(job, tallies, pa.array(list(stem_numbers), pa.string()))
    return {name: sum(tally.figures[name] for tally in tallies.values()) for name in tallies[Fold.KEPT].figures}


def _numbering(job: Job) -> Path:
    """Return the folder of the tables that `join_index` wrote."""
    return job.inputs.folded.parent


def _by_fold(tables: dict[Fold, dict[str, Array]]) -> dict[str, Array]:
    columns = {name: np.concatenate([table[name] for table in tables.values()]) for name in tables[Fold.KEPT]}
    lengths = [len(next(iter(table.values()))) for table in tables.values()]
    return columns | {"fold": np.array(list(tables), np.int8).repeat(lengths)}


def _write_links(job: Job, tallies: dict[Fold, "Tally"]) -> None:
    for path, counted, key, numbered in (
        (job.outputs.pairs, Tally.pairs, "form", "forms"),
        (job.outputs.totals, Tally.totals, "form", "forms"),
        (job.outputs.edges, Tally.edges, "source", "entities"),
    ):
        columns = _by_fold({fold: counted(tally) for fold, tally in tallies.items()})
        shuffle.scatter(path, columns, columns[key], part_starts(_numbering(job), numbered)[:-1])


def _write_contexts(job: Job, tallies: dict[Fold, "Tally"], vocabulary: pa.Array) -> None:
    """Write the shard's stems, its paragraphs as rows of those stems, and the entities that each paragraph links to."""
    words = _by_fold({fold: {"stem": tally.all("stems")} for fold, tally in tallies.items()})
    counts = np.bincount(words["stem"], minlength=len(vocabulary))
    held_out = np.bincount(words["stem"][words["fold"] != Fold.KEPT], minlength=len(vocabulary))
    # Stems are renumbered in their own order, or the files would depend on what the worker did before.
    used = counts.nonzero()[0]
    used = used[pc.sort_indices(vocabulary.take(used)).to_numpy()]
    rows = np.zeros(len(vocabulary), np.int32)
    rows[used] = np.arange(len(used))
    stems = {"stem": vocabulary.take(used), "count": counts[used], "held_out_count": held_out[used]}
    scatter_by_name(job, job.outputs.stems, stems, stems["stem"], "words")

    paragraphs = _by_fold(
        {fold: {name: tally.all(name) for name in ("lengths", "entity_counts")} for fold, tally in tallies.items()}
    )
    save(job.outputs.words, rows[words["stem"]])
    of_paragraph = {
        "start": offsets_of(paragraphs["lengths"])[:-1].astype(np.uint32),
        "length": paragraphs["lengths"].astype(np.int16),
        "held_out": paragraphs["fold"] != Fold.KEPT,
    }
    members = {name: column.repeat(paragraphs["entity_counts"]) for name, column in of_paragraph.items()}
    members["entity"] = np.concatenate([tally.all("linked") for tally in tallies.values()]).astype(np.int32)
    shuffle.scatter(job.outputs.members, members, members["entity"], part_starts(_numbering(job), "entities")[:-1])


class Tally:
    """The counts of one fold of one shard."""

    def __init__(self, job: Job, words: Words) -> None:
        folder = _numbering(job)
        self._settings, self._words = job.settings(CountSettings), words
        self._dictionary, self._entities = Dictionary(folder), KeyTable(folder, "entities")
        self._anchors = load(folder / "anchors.npy")
        self._found: dict[str, list[Array]] = defaultdict(list)
        self.figures = {"links": 0, "propagated links": 0}

    def all(self, name: str) -> Array:
        return np.concatenate(self._found.pop(name, [np.zeros(0, np.int32)]))

    def add(self, pages: pa.Table) -> None:
        """Count some pages. Nothing is stored until all is counted, so pages that fail leave no trace."""
        batch = JoinedPages(pages, self._settings)
        tokens = Tokens(batch.text)
        page_of = _owners(tokens, batch.page_starts[:-1])
        links = Spots(
            tokens.ends.searchsorted(batch.link_starts, "right"),
            tokens.starts.searchsorted(batch.link_ends) - 1,
            self._dictionary.numbers(store.to_python(batch.forms)),
        )
        targets = self._entities.get(string_keys(batch.targets))
        spots = self._dictionary.spot(tokens)
        found = self._count_forms(spots, links, page_of)

        places, forms, entities = links.firsts, links.forms, targets
        if self._settings.propagate:
            repeats, followed = _repeats(spots, links, page_of, len(self._anchors))
            places, forms = np.concatenate([places, repeats.firsts]), np.concatenate([forms, repeats.forms])
            entities = np.concatenate([targets, targets[followed]])

        pairs, numbers = np.unique(pack(links.forms, targets), return_inverse=True)
        sources = self._entities.get(string_keys(batch.titles))[batch.link_pages]
        found |= {
            "pairs": pack(forms, entities),
            "pair_pages": pairs[unpack(distinct(pack(batch.link_pages, numbers)))[1]],
            "edges": pack(sources, targets)[sources >= 0],
        }
        found |= self._count_contexts(tokens, _contexts(tokens, batch.block_starts), places, entities)

        for name, values in found.items():
            self._found[name].append(values)
        self.figures["links"] += len(targets)
        self.figures["propagated links"] += len(entities) - len(targets)

    def _count_forms(self, spots: Spots, links: Spots, page_of: Array) -> dict[str, Array]:
        """Return the form of every occurrence, of those inside a longer anchor, and of each form once for each page.

        A link that cuts a token, as in `un[[fair]]`, is an occurrence too, so no form is linked more often than it
        occurs.
        """
        opens_link = np.zeros(len(page_of), np.bool_)
        opens_link[links.firsts] = True
        is_link = opens_link[spots.firsts]
        suspects = spots.only(is_link)
        link_keys = np.sort(pack(links.firsts, links.forms))
        is_link[is_link.nonzero()] = find(link_keys, pack(suspects.firsts, suspects.forms)) != NO_ENTRY
        unlinked = spots.only(~is_link)
        every = Spots(*map(np.concatenate, zip(links, unlinked, strict=True)))
        anchors = self._anchors[every.forms]
        free = ~every.inside(every.only(anchors != NO_ANCHOR), len(page_of))
        # What the linker learns from must owe nothing to the anchors of held-out pages.
        visible = ~every.inside(every.only(anchors == KEPT_ANCHOR), len(page_of))
        visible[: len(links.forms)] = True
        seen = every.only(visible)
        return {
            "total": every.forms,
            "nested": every.forms[~free],
            "pages": unpack(distinct(pack(page_of[seen.firsts], seen.forms)))[1].astype(np.int32),
        }

    def _count_contexts(self, tokens: Tokens, block_of: Array, places: Array, entities: Array) -> dict[str, Array]:
        """Return the words of each paragraph that has a link, and the entities that it links to."""
        firsts, stems = self._words.find(tokens)
        blocks, linked = unpack(distinct(pack(block_of[places], entities)))
        paragraphs, entity_counts = np.unique(blocks, return_counts=True)
        word_blocks = block_of[firsts]
        starts = word_blocks.searchsorted(paragraphs)
        lengths = word_blocks.searchsorted(paragraphs, "right") - starts
        kept_stems = stems[spread(starts, lengths)]
        return {"linked": linked, "entity_counts": entity_counts, "stems": kept_stems, "lengths": lengths}

    def totals(self) -> dict[str, Array]:
        forms, total = _counted(self.all("total"))
        discounted = total - _counts_of(forms, self.all("nested"))
        return {"form": forms, "total": total, "discounted": discounted, "pages": _counts_of(forms, self.all("pages"))}

    def pairs(self) -> dict[str, Array]:
        pairs, counts = _counted(self.all("pairs").astype(np.int64))
        return {**_halves(pairs, "form", "entity"), "count": counts, "pages": _counts_of(pairs, self.all("pair_pages"))}

    def edges(self) -> dict[str, Array]:
        edges, counts = _counted(self.all("edges").astype(np.int64))
        return {**_halves(edges, "source", "target"), "count": counts}


def _owners(tokens: Tokens, starts: Array) -> Array:
    """Return for each token how many of the offsets in `starts` lie at or before it."""
    bounds = np.maximum.accumulate(tokens.starts.searchsorted(starts))
    return np.arange(len(starts) + 1).repeat(np.diff(bounds, prepend=0, append=len(tokens)))


def _contexts(tokens: Tokens, block_starts: Array) -> Array:
    """Return the number of each token's context, which is its block.

    Every link counts every word of its context, so a very long block is cut into several.
    """
    opens = opens_run(_owners(tokens, block_starts))
    firsts = opens.nonzero()[0]
    lengths = np.diff(firsts, append=len(tokens))
    for block in (lengths > _MAX_CONTEXT_TOKENS).nonzero()[0]:
        opens[firsts[block] : firsts[block] + lengths[block] : _MAX_CONTEXT_TOKENS] = True
    return opens.cumsum()


def _repeats(spots: Spots, links: Spots, page_of: Array, form_count: int) -> tuple[Spots, Array]:
    """Return the unlinked occurrences of each page's anchors, and for each the first link with that anchor.

    Occurrences that overlap a link, or that lie inside another such occurrence, are left out.
    """
    is_linked = np.zeros(form_count, np.bool_)
    is_linked[links.forms] = True
    spots = spots.only(is_linked[spots.forms])
    anchors, first_links = np.unique(pack(page_of[links.firsts], links.forms), return_index=True)
    places = find(anchors, pack(page_of[spots.firsts], spots.forms))
    spots, places = spots.only(places != NO_ENTRY), places[places != NO_ENTRY]
    overlaps = links.lasts.searchsorted(spots.firsts) < links.firsts.searchsorted(spots.lasts, "right")
    spots, places = spots.only(~overlaps), places[~overlaps]
    free = ~spots.inside(spots, len(page_of))
    return spots.only(free), first_links[places[free]]


def _counted(values: Array) -> tuple[Array, Array]:
    found, counts = np.unique(values, return_counts=True)
    return found, counts.astype(np.int32)


def _counts_of(keys: Array, values: Array) -> Array:
    """Return how often each of the sorted keys occurs among the values."""
    found, counts = _counted(values)
    aligned = np.zeros(len(keys), np.int32)
    aligned[keys.searchsorted(found)] = counts
    return aligned


def _halves(packed: Array, *names: str) -> dict[str, Array]:
    return {name: half.astype(np.int32) for name, half in zip(names, unpack(packed), strict=True)}
