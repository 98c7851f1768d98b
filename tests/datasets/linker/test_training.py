import json
import random

import pyarrow.parquet as pq
import pytest

from wikimill import Linker
from wikis import build, build_sources, real_data

TOPICS = {"planet": ["orbit", "crater", "probe", "telescope"], "singer": ["guitar", "album", "concert", "chorus"]}
NAMES = ["Mercury", "Juno", "Vega", "Orion"]


def evaluation(wiki):
    return json.loads((wiki / "linker/evaluation.json").read_bytes())


@pytest.fixture(scope="module")
def pages():
    """Only the words tell a name's sense. Each page also links one person whom no other page names."""
    chance, pages = random.Random(1), {}
    for number in range(400):
        topic = chance.choice(list(TOPICS))
        name, words = chance.choice(NAMES), " ".join(chance.choices(TOPICS[topic], k=6))
        pages[f"Page {number}"] = f"== Life ==\nOn [[{name} ({topic})|{name}]]: {words}, says [[Ann Other{number}]]."
    return pages


@pytest.fixture(scope="module")
def learned(tmp_path_factory, pages):
    return build(tmp_path_factory.mktemp("learned"), pages, "linker", settings={"linker": {"min_training_links": 10}})


def test_learning_beats_the_baseline(learned):
    found = evaluation(learned)
    assert (found["weights"], found["training_pages"], found["test_pages"]) == ("learned", 40, 40)
    assert found["linker"]["ambiguous_accuracy"] == 1 > found["baseline"]["ambiguous_accuracy"]
    assert found["ablation"]["without context words"]["ambiguous_accuracy"] < 1


def test_answers_on_held_out_pages_have_their_context(learned):
    answers = pq.read_table(learned / "linker/heldout.parquet").to_pylist()
    assert answers and {answer["section"] for answer in answers} == {"Life"}
    assert all(answer["context"].startswith(answer["form"], answer["start"]) for answer in answers)


def test_test_pages_give_nothing_away_but_the_model_has_them(tmp_path, pages):
    wiki = build(tmp_path, pages, "linker", settings={"linker": {"min_training_links": 10, "guess_titles": False}})
    assert (evaluation(wiki)["gold_links"], evaluation(wiki)["gold_among_candidates"]) == (80, 40)
    linker = Linker.open(wiki, threshold=0)
    assert len(linker.link(", ".join(f"Ann Other{number}" for number in range(400)))) == 400
    assert linker.link("So says Ann Stranger.") == []


def test_guessed_titles_are_marked(learned):
    text, linker = "On Vega: orbit crater, says Ann Stranger.", Linker.open(learned, threshold=0)
    for mode in ("names", "editor"):
        assert [mention.title for mention in linker.using(mode=mode).link(text)] == ["Vega_(planet)"]
        *_, mention = linker.using(mode=mode, guess_titles=True).link(text)
        assert (mention.title, mention.guessed) == ("Ann_Stranger", True)


def test_a_real_wiki_of_whole_size_guesses_no_titles_and_beats_the_baseline(tmp_path):
    found = evaluation(build_sources(tmp_path, [real_data("corpora/ltgwiki.xml.bz2")], "linker"))
    assert not found["guesses_titles"]
    assert found["linker"]["f1"] > found["baseline"]["f1"]


def test_held_out_pages_are_bounded_however_short(tmp_path, pages):
    found = evaluation(build(tmp_path, pages, "linker", settings={"counts": {"held_out_pages": 7}}))
    assert (found["training_pages"], found["test_pages"]) == (7, 7)
