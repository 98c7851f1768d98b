import pytest
from hypothesis import given
from hypothesis import strategies as st

from wikimill.apps.web.search.building import build_index
from wikimill.apps.web.search.index import Match, TitleIndex
from wikis import build

TITLES = ["Bob Dylan", "Bob Dylan discography", "Bobsleigh", "Città del Vaticano", "C", "C++", "Straße", "Москва"]
TITLES += ["東京都", "Red meat", "Red Meat", "Jean-Paul Sartre", "Søren Kierkegaard", "Mercury (planet)", "(", "!!!"]
REDIRECTS = {"Robert Zimmerman": "Bob Dylan", "Dylan, Bob": "Bob Dylan", "Bob the Lost": "Nowhere"}


def indexed(folder, pages):
    (files := folder / "index").mkdir()
    build_index(build(folder, pages), files)
    return TitleIndex(files)


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    pages = dict.fromkeys([*TITLES, *(f"Town {n}" for n in range(300)), "Template:Bob"], "Text.")
    redirects = {title: f"#REDIRECT [[{target}]]" for title, target in REDIRECTS.items()}
    return indexed(tmp_path_factory.mktemp("search"), pages | redirects)


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        *((title, title) for title in TITLES if title != "("),
        ("BOB_DYLAN", "Bob Dylan"),
        ("citta", "Città del Vaticano"),
        ("vatic", "Città del Vaticano"),
        ("strasse", "Straße"),
        ("моск", "Москва"),
        ("東京", "東京都"),
        ("jean paul", "Jean-Paul Sartre"),
        ("soren", "Søren Kierkegaard"),
        ("mercury planet", "Mercury (planet)"),
    ],
)
def test_a_beginning_of_a_title_or_of_a_word_in_any_case(index, typed, first):
    assert index.search(typed)[0] == Match(first, "", False)


def test_any_word_finds_a_title_wherever_it_stands(tmp_path):
    long = "List of the ten oldest ships of the Danish navy"
    index = indexed(tmp_path, dict.fromkeys([long, "Provincia dell'Aquila", "St.Louis"], "Text."))
    typed = {"navy": long, "navy ships": long, "aquila": "Provincia dell'Aquila", "louis": "St.Louis"}
    assert {words: index.search(words) for words in typed} == {w: [(title, "", False)] for w, title in typed.items()}


def test_a_page_is_offered_once_and_only_redirects_that_lead_to_one(index):
    assert [match.title for match in index.search("bo")] == ["Bob Dylan", "Bobsleigh", "Bob Dylan discography"]
    assert index.search("zimmer") == [Match("Bob Dylan", "Robert Zimmerman", False)]
    assert [len(match.title) for match in index.search("town", 12)] == [6] * 10 + [7] * 2


@given(st.sampled_from(["Città del Vaticano", "Bobsleigh", "Москва"]), st.data())
def test_any_one_typo_finds_the_title(index, title, data):
    at, letter = data.draw(st.integers(0, len(title) - 2)), data.draw(st.sampled_from("axж"))
    typos = [
        letter + title[at:],
        letter + title[at + 1 :],
        title[at + 1 :],
        title[at + 1] + title[at] + title[at + 2 :],
    ]
    assert [index.search(title[:at] + typo)[0].title for typo in typos] == [title] * 4


def test_two_typos_find_it_and_nonsense_finds_nothing(index):
    assert index.search("Soren Kirkegard")[0] == Match("Søren Kierkegaard", "", True)
    assert index.search("qqqqzzzz") == index.search(" ") == []


@given(st.text())
def test_any_query_is_answered(index, typed):
    assert len(index.search(typed)) <= 10


def test_a_wiki_without_articles(tmp_path):
    assert indexed(tmp_path, {"Template:Only": "x"}).search("only") == []
