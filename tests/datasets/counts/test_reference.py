"""Random small wikis against the naive counter."""

import random

import pyarrow.parquet as pq
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spotlight import FILES, count_naively, read_counts
from wikimill.datasets.counts import contexts
from wikis import build

FORMS = [
    "New York",
    "York",
    "new york",
    "New York City",
    "City",
    "C++",
    "AC/DC",
    "O’Neill",
    "O'Neill",
    "東京",
    "東京都",
]
FORMS += ["York York", "snake_case", "Éire", "x", "100%", "a b c d e f g"]
WORDS = [*FORMS, "the", "rivers", "River", "running", "Yorkshire", "(", ")", ",", "都", "1999", "york"]
TITLES = ["York", "New York", "C++", "Tokyo", "Moved", "Moved twice", "Loop", "Dead", "Absent", "Away"]
REDIRECTS = {"Moved": "York", "Moved twice": "Moved", "Loop": "Loop", "Dead": "Gone", "Away": "Category:X"}
PIECES = [*WORDS, *(f"[[{title}|{form}]]" for title in TITLES for form in FORMS[::3]), "\n\n", "\n* ", "<br>"]

links = st.builds("[[{}|{}]]".format, st.sampled_from(TITLES), st.sampled_from(FORMS))
pieces = st.tuples(st.sampled_from(WORDS) | st.sampled_from(PIECES) | links, st.sampled_from([" ", " ", " ", ""]))
texts = st.lists(pieces.map("".join), min_size=10, max_size=60).map("".join)


def wiki_of(page_texts):
    titles = [*TITLES[:4], *(f"Page {number}" for number in range(len(page_texts)))]
    redirects = {title: f"#REDIRECT [[{target}]]" for title, target in REDIRECTS.items()}
    return dict(zip(titles, page_texts, strict=False)) | redirects


@settings(max_examples=20)
@given(st.lists(texts, min_size=1, max_size=6), st.booleans(), st.integers(1, 2))
def test_all_four_files_equal_the_naive_counts(tmp_path_factory, page_texts, propagate, min_token_count):
    options = {"propagate": propagate, "min_token_count": min_token_count}
    wiki = build(tmp_path_factory.mktemp("wiki"), wiki_of(page_texts), "counts", settings={"counts": options})
    assert read_counts(wiki) == count_naively(wiki, **options)


@pytest.fixture(scope="module")
def larger_wiki():
    chance = random.Random(7)
    return wiki_of([" ".join(chance.choices([*WORDS * 4, *PIECES], k=150)) for _ in range(40)])


def test_shards_parts_and_batches_change_no_byte(tmp_path, larger_wiki, monkeypatch):
    whole = build(tmp_path / "whole", larger_wiki, "counts")
    monkeypatch.setattr(contexts, "_CHUNK_WORDS", 50)
    monkeypatch.setattr("wikimill.core.database._BATCH_ROWS", 8)
    split = build(tmp_path / "split", larger_wiki, "counts", settings={"ingest": {"shard_mb": 0.01}})
    assert len(list(split.glob("pages/0*.parquet"))) > 3
    for name in (*FILES, "redirects.nt", "instance_types.nt"):
        assert (split / "counts" / name).read_bytes() == (whole / "counts" / name).read_bytes()
    for twin in whole.glob("counts/*.parquet"):
        assert pq.read_table(split / "counts" / twin.name) == pq.read_table(twin)
    assert read_counts(split) == count_naively(split)
