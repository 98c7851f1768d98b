"""Index two other ways in which people write the wiki's names: without accents, and as a surname alone.

Each index takes the key of such a spelling to the most linked form that it may stand for.
"""

from collections.abc import Callable

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wikimill.core import store
from wikimill.core.arrays import Array, Output, opens_run
from wikimill.datasets.linker.model import SURNAMES, UNACCENTED
from wikimill.lexicon.columns import Strings
from wikimill.lexicon.keytable import write_table
from wikimill.lexicon.tokenizer import form_keys

_FORMS_AT_ONCE = 1 << 17
_ACCENT = r"[\x{300}-\x{36f}]"
# Unicode does not take these letters apart.
_PLAIN_LETTERS = dict(zip("øØłŁđĐðıßæÆœŒþÞ", "o O l L d D d i ss ae Ae oe Oe th Th".split(), strict=True))  # noqa: SIM905
_FULL_NAME = r"^(?:\p{Lu}[\pL.'-]* ){1,3}(\p{Lu}\p{Ll}\pL*)$"
_MIN_SURNAME_PAGES = 3
_MIN_SURNAME_SHARE = 0.6  # Of the links to all full names that end in a word, the share that one must have.


def write_variants(output: Output, forms: Strings, statistics: Array) -> None:
    pages = statistics["linking_pages"][: len(forms)]
    names = (statistics["folded"][: len(forms)] >= 0).nonzero()[0]
    keys, numbers, _ = _most_linked(forms, names, pages, unaccented)
    _write(output, UNACCENTED, keys, numbers)
    keys, numbers, totals = _most_linked(forms, names[pages[names] > 0], pages, _surnames)
    is_dominant = (pages[numbers] >= _MIN_SURNAME_PAGES) & (pages[numbers] >= _MIN_SURNAME_SHARE * totals)
    _write(output, SURNAMES, keys[is_dominant], numbers[is_dominant])


def unaccented(forms: pa.Array) -> pa.Array:
    """Return the forms, with those that begin with a capital spelled as on a keyboard that has no accents."""
    marked = pc.match_substring_regex(forms, r"^\p{Lu}").to_numpy(False) & ~pc.string_is_ascii(forms).to_numpy(False)
    plain = pc.replace_substring_regex(pc.utf8_normalize(forms.filter(marked), "NFD"), _ACCENT, "")
    for letter, typed in _PLAIN_LETTERS.items():
        plain = pc.replace_substring(plain, letter, typed)
    return pc.replace_with_mask(forms, pa.array(marked), pc.utf8_normalize(plain, "NFC"))


def _surnames(forms: pa.Array) -> pa.Array:
    return pc.replace_substring_regex(forms, _FULL_NAME, r"\1")


def _most_linked(
    forms: Strings, numbers: Array, pages: Array, respell: Callable[[pa.Array], pa.Array]
) -> tuple[Array, Array, Array]:
    """Return the sorted keys of the spellings that differ, each one's most linked form, and all its forms' pages."""
    found_keys, found_numbers = [np.zeros(0, np.uint64)], [numbers[:0]]
    for start in range(0, len(numbers), _FORMS_AT_ONCE):
        some = numbers[start : start + _FORMS_AT_ONCE]
        respelled = respell(written := forms[some])
        differs = pc.not_equal(respelled, written).to_numpy(False)
        if differs.any():
            found_keys.append(form_keys(store.to_python(respelled.filter(differs)))[0])
            found_numbers.append(some[differs])
    keys, numbers = np.concatenate(found_keys), np.concatenate(found_numbers)
    order = np.lexsort((-pages[numbers], keys))
    keys, numbers = keys[order], numbers[order]
    is_first = opens_run(keys)
    return keys[is_first], numbers[is_first], np.bincount(is_first.cumsum() - 1, pages[numbers])


def _write(output: Output, name: str, keys: Array, numbers: Array) -> None:
    write_table(output, name, len(keys), [(keys, numbers.astype(np.int32))] if len(keys) else [])
