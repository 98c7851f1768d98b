import json
import shutil
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from linked_wiki import build_linked
from wikimill import Linker, WikimillError
from wikimill.datasets.linker import linker as linker_module
from wikis import build


def links(wiki, text, **settings):
    return [(mention.form, mention.title) for mention in Linker.open(wiki, **settings).link(text)]


@pytest.mark.parametrize(
    ("text", "form", "title"),
    [
        ("We sailed to Port Alder.", "Port Alder", "Port_Alder"),
        ("We sailed to Alderport.", "Alderport", "Port_Alder"),
        ("We sailed to Skerry.", "Skerry", "Skerry_(island)"),
        ("We heard Björk.", "Björk", "Björk"),
        ("We heard Bob \t Dylan.", "Bob \t Dylan", "Bob_Dylan"),
        ("This line is long enough to have been wrapped by Bob\r\nDylan.", "Bob\r\nDylan", "Bob_Dylan"),
    ],
)
def test_anchors_titles_and_redirects_are_forms(wiki, text, form, title):
    assert links(wiki, text) == [(form, title)]


@pytest.mark.parametrize("text", ["Mercury, the singer, played guitar at a concert.", "We heard Mercury with Queen."])
def test_context_and_connectiveness_each_overrule_the_prior(wiki, text):
    assert ("Mercury", "Freddie_Mercury") in links(wiki, text)
    assert ("Mercury", "Mercury_(planet)") in links(wiki, text, method="prior")


def test_an_interval_hides_distant_mentions(tmp_path):
    text = "We heard Mercury in Duluth and Swansea with Queen."
    for interval, title in ((3, "Freddie_Mercury"), (2, "Mercury_(planet)")):
        wiki = build_linked(tmp_path, {"linker": {"interval": interval, "context_words": 0}})
        assert links(wiki, text)[0] == ("Mercury", title)


def test_a_short_name_follows_the_full_one(wiki):
    found = links(wiki, "Once Dylan wrote. Then came Bob Dylan, and Dylan sang.")
    assert [title for _, title in found][-2:] == ["Bob_Dylan", "Bob_Dylan"]
    assert links(wiki, "Once Dylan wrote.") == [("Dylan", "Dylan_Thomas")]
    found = links(wiki, "We saw Harvard University, the old University.")
    assert [form for form, title in found if title == "Harvard_University"] == ["Harvard University"]


def test_disambiguation_pages_are_never_answers(wiki):
    found = links(wiki, "A Heron, Hg and Mercury (disambiguation).", threshold=0)
    assert {title for _, title in found} <= {"Mercury_(planet)", "Freddie_Mercury"}


def test_named_only_and_threshold(wiki):
    text = "A lighthouse near Venus."
    assert [form for form, _ in links(wiki, text)] == ["lighthouse", "Venus"]
    assert links(wiki, text, named_only=True) == [("Venus", "Venus")]
    assert links(wiki, text, threshold=1) == []


def test_japanese_needs_no_spaces(tmp_path):
    wiki = build(tmp_path, {"A": "[[東京]]から[[インド]]へ。", "B": "[[東京]]の[[水]]。"}, "linker", "ja")
    assert links(wiki, "私は東京とインドネシアとインドに行く。") == [("東京", "東京"), ("インド", "インド")]
    with pytest.raises(WikimillError, match="without Wikidata ids"):
        Linker.open(wiki, ids="wikidata")


@pytest.mark.parametrize("pages", [{"A": "No links."}, {"A": "#REDIRECT [[A]]"}])
def test_a_wiki_with_no_links_gets_a_linker_and_an_evaluation(tmp_path, pages):
    wiki = build(tmp_path, pages, "linker")
    assert links(wiki, "Bob Dylan") == []
    assert json.loads((wiki / "linker/evaluation.json").read_bytes())["gold_links"] == 0


@given(
    st.lists(st.sampled_from(["Bob", "Dylan", "Bob Dylan", "Mercury", " ", " ", "\n", "😀", "\ud800", '"']) | st.text())
)
def test_mentions_are_in_order_and_at_their_offsets(wiki, pieces):
    text = "".join(pieces)
    mentions = Linker.open(wiki).link(text)
    assert all(text[mention.start : mention.end] == mention.form for mention in mentions)
    assert all(one.end <= other.start for one, other in pairwise(mentions))


def test_a_long_text_is_linked_in_windows(wiki, monkeypatch):
    monkeypatch.setattr(linker_module, "_WINDOW", 100)
    mentions = Linker.open(wiki).link("We saw Port Alder.\n" * 40)
    assert [mention.start for mention in mentions] == list(range(7, 760, 19))


def test_the_folder_stands_alone_and_refuses_a_newer_format(wiki, tmp_path):
    copy = shutil.copytree(wiki / "linker", tmp_path / "copy")
    assert links(copy, "See Venus.") == [("Venus", "Venus")]
    description = copy / "model/model.json"
    description.write_text(json.dumps(json.loads(description.read_bytes()) | {"format": 999}))
    with pytest.raises(WikimillError, match="upgrade"):
        Linker.open(copy)
    with pytest.raises(WikimillError, match="has no linker"):
        Linker.open(tmp_path)
