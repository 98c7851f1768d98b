"""Give a broad class to entities whose pages the dump lacks, from the infobox fields that link to them.

Nearly every page of the dump that a `birth_place` field links to is a place, and so Lima is one too, even where the
dump has no page for it. What each field links to is learned from the entities that do have classes.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wikimill.core import store
from wikimill.core.arrays import Array, distinct, pack, unpack
from wikimill.datasets.infoboxes.habits import field_key
from wikimill.lexicon.columns import string_keys
from wikimill.lexicon.keytable import KeyTable

_COLUMNS = ("infobox_name", "field_infobox", "field_name", "field_start", "field_end", "link_start", "link_resolved")
_FIELD_BITS = 31
_MIN_KNOWN_TARGETS = 10
_MIN_SHARE = 0.9  # Of a field's targets that have a class, the share that must be of one broad class.
_MIN_SHARE_OF_ALL = 0.7


def field_links(shards: Iterable[Path], entities: KeyTable) -> Array:
    """Return the distinct pairs of an infobox field and an entity that opens its value, each packed in one number."""
    pairs = [np.zeros(0, np.int64)]
    for pages in (table for shard in shards for table in store.row_groups(shard, _COLUMNS)):
        fields, links = _places(pages["field_start"]), _places(pages["link_start"])
        opens = np.isin(links, fields[fields < _places(pages["field_end"])]).nonzero()[0]
        owners = fields.searchsorted(links[opens], "right") - 1
        names = store.to_python(pc.list_flatten(pages["field_name"]).take(owners))
        rows = pc.list_parent_indices(pages["field_name"].combine_chunks()).take(owners)
        boxes = pc.list_flatten(pages["field_infobox"]).take(owners)
        infoboxes = store.to_python(pages["infobox_name"])
        places = zip(store.to_python(rows), store.to_python(boxes), names, strict=True)
        full_names = [f"{infoboxes[row][box].lower()}|{field_key(name)}" for row, box, name in places]
        keys = string_keys(pa.array(full_names, pa.string())) >> 64 - _FIELD_BITS
        targets = entities.get(string_keys(pc.list_flatten(pages["link_resolved"]).take(opens)))
        pairs.append(distinct(pack(keys.astype(np.int64), targets)[targets >= 0]))
    return distinct(np.concatenate(pairs))


def _places(offsets: pa.ChunkedArray) -> Array:
    """Pack each offset with its page's row, so that the values rise through all the pages of a row group."""
    rows = pc.list_parent_indices(offsets.combine_chunks()).to_numpy()
    return pack(rows, pc.list_flatten(offsets).to_numpy())


def inferred_classes(
    pairs_by_part: Callable[[], Iterator[Array]], class_sets: Array, roots: Sequence[str], in_dump: Array
) -> dict[int, str]:
    """Return the broad class of each entity outside the dump on which its fields agree.

    `class_sets` has each entity's index into `roots`, where "" stands for no class.
    """
    seen: defaultdict[int, Counter[str]] = defaultdict(Counter)
    for fields, entities in map(unpack, pairs_by_part()):
        keys, counts = np.unique(pack(fields, class_sets[entities])[in_dump[entities]], return_counts=True)
        for field, class_set, count in zip(*(each.tolist() for each in (*unpack(keys), counts)), strict=True):
            seen[field][roots[class_set]] += count
    usual = {field: root for field, counts in seen.items() if (root := _usual_class(counts))}
    found: dict[int, str] = {}
    for fields, entities in map(unpack, pairs_by_part()):
        is_telling = ~in_dump[entities] & np.isin(fields, list(usual))
        for field, entity in zip(fields[is_telling].tolist(), entities[is_telling].tolist(), strict=True):
            found[entity] = usual[field] if found.get(entity, usual[field]) == usual[field] else ""
    return {entity: root for entity, root in found.items() if root}


def _usual_class(counts: Counter[str]) -> str:
    """Return the broad class that nearly all of a field's targets have, or an empty string.

    A field whose targets often have no class mostly links to concepts, and so gets none.
    """
    root, count = counts.most_common(1)[0]
    least = max(_MIN_KNOWN_TARGETS, _MIN_SHARE * (counts.total() - counts[""]), _MIN_SHARE_OF_ALL * counts.total())
    return root if count >= least else ""
