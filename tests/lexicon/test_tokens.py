import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wikimill.lexicon.keytable import ABSENT, KeyTable, write_table
from wikimill.lexicon.tokenizer import Tokens, form_keys, normalise


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("AC/DC's 2nd_tour", "AC / DC ' s 2nd tour"),
        ("हिन्दी cafe\u0301", "हिन्दी cafe\u0301"),
        ("東京のタワー・ビル5F", "東 京 の タワー ・ ビル 5F"),
        ("ที่นี่ 서울은", "ที่ นี่ 서 울 은"),
    ],
)
def test_tokens(text, expected):
    tokens = Tokens(text)
    every = np.arange(len(tokens) - 1)
    assert tokens.strings(every, every) == expected.split()


@given(st.lists(st.text("ab1₂²⁺’' _.東ั\u0301") | st.text(), max_size=30))
def test_forms_share_a_key_only_if_they_are_the_same(texts):
    forms = sorted(set(map(normalise, texts)) - {""})
    keys = form_keys(forms)[0].tolist()
    assert len(set(keys)) == len(forms)
    assert keys == [form_keys([form])[0][0] for form in forms]


@given(st.sets(st.integers(0, 2**64 - 2) | st.integers(0, 50), max_size=40), st.integers(1, 9))
def test_a_key_table_finds_what_it_holds(tmp_path_factory, numbers, step):
    folder, keys = tmp_path_factory.mktemp("table"), np.array(sorted(numbers), np.uint64)
    held, values = keys[::2], np.arange(len(keys[::2]), dtype=np.int32)
    batches = ((held[at : at + step], values[at : at + step]) for at in range(0, len(held), step))
    write_table(folder.joinpath, "t", len(held), batches)
    found = KeyTable(folder, "t").get(keys)
    assert found[::2].tolist() == values.tolist()
    assert set(found[1::2].tolist()) <= {ABSENT}


@pytest.mark.parametrize(("shown", "typed"), [("CO₂", "CO2"), ("Ca²⁺", "Ca2+"), ("¹⁴C", "14C"), ("10²³", "10²³")])
def test_small_digits_are_found_as_they_are_typed_but_make_no_false_number(shown, typed):
    assert normalise(shown) == typed
    assert Tokens(f"of {shown}.").keys.tolist() == Tokens(f"of {typed}.").keys.tolist()
    assert Tokens("10²³").keys[0] != Tokens("1023").keys[0]
