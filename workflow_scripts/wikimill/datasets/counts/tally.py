"""The second pass over a shard: its partial counts, marked by fold."""

from collections import defaultdict
from functools import lru_cache
from itertools import count

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wikimill.core import store
from wikimill.datasets.counts.batch import COLUMNS, Batch, titles_of
from wikimill.datasets.counts.parts import KEPT_ANCHOR, NO_ANCHOR, Fold, folds_of, index_folder, store_part
from wikimill.datasets.counts.settings import CountSettings
from wikimill.datasets.job import Figures, Job
from wikimill.lexicon.arrays import Array, distinct, load, offsets_of, opens_run, pack, spread, unpack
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
    """A worker keeps its stems from one shard to the next."""
    numbers: dict[str, int] = defaultdict(count().__next__)
    return Words(language, lambda stems: map(numbers.__getitem__, stems)), numbers


def count_shard(job: Job) -> Figures:
    language = WordRules.configured(job.settings(TokenSettings), job.site.language)
    if len(_vocabulary(language)[1]) > _MAX_CACHED_STEMS:
        _vocabulary.cache_clear()
    words, stem_numbers = _vocabulary(language)
    tallies = {fold: Tally(job, words) for fold in Fold}
    for pages in store.row_groups(job.shard("pages"), COLUMNS):
        folds = folds_of(job, titles_of(pages))
        for fold, tally in tallies.items():
            if (chosen := folds == fold).any():
                tally.add(pages if chosen.all() else pages.filter(chosen))

    stems = pa.array(list(stem_numbers), pa.string())
    parts: dict[str, list[pa.Table]] = defaultdict(list)
    for fold, tally in tallies.items():
        for kind, columns in tally.parts(stems, first_stem=sum(map(len, parts["stems"]))).items():
            table = pa.table(columns)
            parts[kind].append(table.append_column("fold", pa.array(np.full(len(table), fold, np.int8))))
    for kind, tables in parts.items():
        store_part(job, kind, tables)
    return {name: sum(tally.figures[name] for tally in tallies.values()) for name in tallies[Fold.KEPT].figures}


class Tally:
    """The counts of one fold of one shard."""

    def __init__(self, job: Job, words: Words) -> None:
        folder = index_folder(job)
        self._settings, self._words = job.settings(CountSettings), words
        self._dictionary, self._entities = Dictionary(folder), KeyTable(folder, "entities")
        self._anchors = load(folder / "anchors.npy")
        self._found: dict[str, list[Array]] = defaultdict(list)
        self.figures = {"links": 0, "propagated links": 0}

    def _keep(self, **arrays: Array) -> None:
        for name, values in arrays.items():
            self._found[name].append(values)

    def _all(self, name: str) -> Array:
        return np.concatenate(self._found.pop(name, [np.zeros(0, np.int32)]))

    def add(self, pages: pa.Table) -> None:
        batch = Batch(pages, self._settings)
        tokens = Tokens(batch.text)
        page_of = _owners(tokens, batch.page_starts[:-1])
        links = Spots(
            tokens.ends.searchsorted(batch.link_starts, "right"),
            tokens.starts.searchsorted(batch.link_ends) - 1,
            self._dictionary.numbers(store.to_python(batch.forms)),
        )
        targets = self._entities.get(string_keys(batch.targets))
        spots = self._dictionary.spot(tokens)
        self._count_forms(spots, links, page_of)

        places, forms, entities = links.firsts, links.forms, targets
        if self._settings.propagate:
            repeats, followed = _repeats(spots, links, page_of, len(self._anchors))
            places, forms = np.concatenate([places, repeats.firsts]), np.concatenate([forms, repeats.forms])
            entities = np.concatenate([targets, targets[followed]])
        self.figures["links"] += len(targets)
        self.figures["propagated links"] += len(entities) - len(targets)

        pairs, numbers = np.unique(pack(links.forms, targets), return_inverse=True)
        sources = self._entities.get(string_keys(batch.titles))[batch.link_pages]
        self._keep(
            pairs=pack(forms, entities),
            pair_pages=pairs[unpack(distinct(pack(batch.link_pages, numbers)))[1]],
            edges=pack(sources, targets)[sources >= 0],
        )
        self._count_contexts(tokens, _contexts(tokens, batch.block_starts), places, entities)

    def _count_forms(self, spots: Spots, links: Spots, page_of: Array) -> None:
        """A link that cuts a token, as in `un[[fair]]`, is an occurrence too. So none is linked more than it occurs."""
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
        self._keep(
            total=every.forms,
            nested=every.forms[~free],
            pages=unpack(distinct(pack(page_of[seen.firsts], seen.forms)))[1].astype(np.int32),
        )

    def _count_contexts(self, tokens: Tokens, block_of: Array, places: Array, entities: Array) -> None:
        """Keep each paragraph that has a link: its words, and the entities that it links to."""
        firsts, stems = self._words.find(tokens)
        blocks, linked = unpack(distinct(pack(block_of[places], entities)))
        paragraphs, entity_counts = np.unique(blocks, return_counts=True)
        word_blocks = block_of[firsts]
        starts = word_blocks.searchsorted(paragraphs)
        lengths = word_blocks.searchsorted(paragraphs, "right") - starts
        self._keep(linked=linked, entity_counts=entity_counts, stems=stems[spread(starts, lengths)], lengths=lengths)

    def parts(self, vocabulary: pa.Array, first_stem: int) -> dict[str, dict[str, Array | pa.Array]]:
        """A paragraph names its stems by their rows in the shard's stems, where this fold's begin at `first_stem`."""
        forms, total = _counted(self._all("total"))
        pairs, pair_counts = _counted(self._all("pairs").astype(np.int64))
        edges, edge_counts = _counted(self._all("edges").astype(np.int64))
        # Stems are renumbered in their own order, or the file would depend on what the worker did before.
        stems = self._all("stems")
        stem_counts = np.bincount(stems, minlength=len(vocabulary))
        used = stem_counts.nonzero()[0]
        used = used[pc.sort_indices(vocabulary.take(used)).to_numpy()]
        renumbered = np.zeros(len(vocabulary), np.int32)
        renumbered[used] = first_stem + np.arange(len(used))
        return {
            "totals": {
                "form": forms,
                "total": total,
                "discounted": total - _counts_of(forms, self._all("nested")),
                "pages": _counts_of(forms, self._all("pages")),
            },
            "pairs": {
                **_halves(pairs, "form", "entity"),
                "count": pair_counts,
                "pages": _counts_of(pairs, self._all("pair_pages")),
            },
            "edges": {**_halves(edges, "source", "target"), "count": edge_counts},
            "stems": {"stem": vocabulary.take(used), "count": stem_counts[used]},
            "paragraphs": {
                "entities": _lists(self._all("entity_counts"), self._all("linked")),
                "stems": _lists(self._all("lengths"), renumbered[stems]),
            },
        }


def _owners(tokens: Tokens, starts: Array) -> Array:
    """For each token, how many of the stretches begin at or before it."""
    bounds = np.maximum.accumulate(tokens.starts.searchsorted(starts))
    return np.arange(len(starts) + 1).repeat(np.diff(bounds, prepend=0, append=len(tokens)))


def _contexts(tokens: Tokens, block_starts: Array) -> Array:
    """The number of each token's context. Every link counts every word of it, so a very long block is cut up."""
    opens = opens_run(_owners(tokens, block_starts))
    firsts = opens.nonzero()[0]
    lengths = np.diff(firsts, append=len(tokens))
    for block in (lengths > _MAX_CONTEXT_TOKENS).nonzero()[0]:
        opens[firsts[block] : firsts[block] + lengths[block] : _MAX_CONTEXT_TOKENS] = True
    return opens.cumsum()


def _repeats(spots: Spots, links: Spots, page_of: Array, form_count: int) -> tuple[Spots, Array]:
    """Other occurrences of a page's anchors, and the first link of each. None overlaps a link or lies in another."""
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
    """How often each of the sorted keys occurs among the values."""
    found, counts = _counted(values)
    aligned = np.zeros(len(keys), np.int32)
    aligned[keys.searchsorted(found)] = counts
    return aligned


def _halves(packed: Array, *names: str) -> dict[str, Array]:
    return {name: half.astype(np.int32) for name, half in zip(names, unpack(packed), strict=True)}


def _lists(lengths: Array, values: Array) -> pa.Array:
    return pa.ListArray.from_arrays(offsets_of(lengths).astype(np.int32), values.astype(np.int32, copy=False))
