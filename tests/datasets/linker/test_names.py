from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wikimill import Linker, WikimillError
from wikis import build

PAGES = {
    "Federal Bureau of Investigation": "A police force.",
    "Islam": "A faith.",
    **{f"Case {n}": "By the [[Federal Bureau of Investigation|FBI]], on [[Islam|Muslim]] law." for n in range(3)},
    **{f"File {n}": "The [[FBI]] met a [[Muslim]] and [[J. B. Priestley]] on [[April 27]]." for n in range(2)},
    **{f"Road {n}": "It runs through [[Ohio]] and [[Georgia (state)|Georgia]], past [[Atlanta]]." for n in range(10)},
    **{f"Trip {n}": "From [[Georgia (country)|Georgia]] to [[Armenia]], by mountain passes." for n in range(6)},
    **{f"Song {n}": "By [[Björk]] and [[Jürgen Habermas]], for [[Joe Biden]] in [[Åre]]." for n in range(3)},
    **{f"Map {n}": "Are you in [[Jordan]]?" for n in range(9)},
    "Jordan": "{{Infobox country|capital=Amman}}A land.",
    "Michael Jordan": "{{Infobox basketball biography|height=tall}}A player.",
    "Game": "Won by [[Michael Jordan|Jordan]].",
    **{f"Town {n}": "{{Infobox settlement|name=X}}A town." for n in range(10)},
    **{f"Native {n}": "{{Infobox person|birth_place=[[Town %s]]}}A person." % n for n in range(10)},  # noqa: UP031
    "Limeña": "{{Infobox person|birth_place=[[Lima]]|known_for=[[Ceviche]]}}She likes [[Bjork]].",
    "Names": "[[Columbus, Ohio]], [[Tagus River]], [[Nouri al-Maliki]], [[Gerald Ford]], [[Betty Ford]], [[Kant]], "
    "[[J.B. Priestley]], [[World Health Organization]], [[New York]], [[Radiohead]].",
}


@pytest.fixture(scope="module")
def linker(tmp_path_factory):
    return Linker.open(build(tmp_path_factory.mktemp("names"), PAGES, "linker"), ids="title")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Radiohead", {"Radiohead": "Radiohead"}),
        ("we saw radiohead in new york", {"radiohead": "Radiohead", "new york": "New_York"}),
        ("NEW YORK - It rained on Kant.", {"NEW YORK": "New_York", "Kant": "Kant"}),
        ("We read Kant on Tuesday, April 27.", {"Kant": "Kant"}),
        ("We swam in the Tagus river.", {"Tagus river": "Tagus_River"}),
        ("We live in Columbus, Ohio.", {"Columbus": "Columbus,_Ohio", "Ohio": "Ohio"}),
        ("Bjork met Jurgen Habermas. Are they well?", {"Bjork": "Björk", "Jurgen Habermas": "Jürgen_Habermas"}),
        ("We met President Biden and Mr. Jordan.", {"Biden": "Joe_Biden", "Jordan": "Michael_Jordan"}),
        ("We met Jill Biden. Then Dr Biden left.", {}),
        ("We read J.B. Priestley.", {"J.B. Priestley": "J._B._Priestley"}),
    ],
)
def test_names(linker, text, expected):
    assert {mention.form: mention.title for mention in linker.link(text)} == expected


@pytest.mark.parametrize(
    ("text", "form", "title"),
    [
        ("We met Nouri al-Maliki, and then al-Maliki left.", "al-Maliki", "Nouri_al-Maliki"),
        ("We met Gerald Ford and his wife, Betty Ford. Then came Mr. Ford.", "Ford", "Gerald_Ford"),
        ("We asked the World Health Organization (WHO), and the WHO agreed.", "WHO", "World_Health_Organization"),
    ],
)
def test_short_forms(linker, text, form, title):
    last = linker.link(text)[-1]
    assert (last.form, last.title) == (form, title)


@pytest.mark.parametrize(
    ("text", "label", "title"),
    [
        ("Jordan", "PERSON", "Michael_Jordan"),
        ("Jordan", "GPE", "Jordan"),
        ("Jordan", "MISC", "Jordan"),
        ("Jordan", "Film", None),
        ("President Biden", "", "Joe_Biden"),
        ("Biden", "per", "Joe_Biden"),
        ("Bjork", "", "Björk"),
    ],
)
def test_a_given_span_keeps_to_its_label(linker, text, label, title):
    assert linker.disambiguate(text, [(0, len(text), label)])[0].title == title


def test_an_entity_outside_the_dump_has_the_class_of_its_fields(linker):
    assert [linker.entity(title).types for title in ("Lima", "Ceviche")] == [("Place",), ()]


def test_one_form_may_have_two_senses(linker):
    found = linker.link("We drove from Ohio to Atlanta in Georgia. The mountain passes of Georgia lead to Armenia.")
    assert [each.title for each in found if each.form == "Georgia"] == ["Georgia_(state)", "Georgia_(country)"]


def test_only_titles_that_are_alike_are_merged(linker):
    found = linker.using(candidates=5).link("We asked the FBI about a Muslim.")
    titles = [[each.title for each in mention.candidates] for mention in found]
    assert titles == [["Federal_Bureau_of_Investigation"], ["Islam", "Muslim"]]


def test_editors_link_dates(linker):
    found = linker.using(mode="editor").link("We left on April 27.")
    assert [each.title for each in found] == ["April_27"]


def test_each_given_span_gets_an_answer(linker):
    found = linker.disambiguate("the Tagus River and Kant's Zed", [(27, 30), (0, 15), (20, 26)])
    assert [(each.form, each.title) for each in found] == [
        ("Zed", None),
        ("the Tagus River", "Tagus_River"),
        ("Kant's", "Kant"),
    ]
    with pytest.raises(WikimillError, match="3 to 3"):
        linker.disambiguate("Kant", [(3, 3)])


PIECES = ["Georgia", "Armenia", "Gerald Ford", "Ford", "al-Maliki", "Nouri al-Maliki", "Al", "WHO", "(WHO)", "kant"]
PIECES += ["World Health Organization", "Columbus, Ohio", "NEW YORK", "Mr.", *" " * 8, ". ", "\n", "-", "'", "İ", "😀"]
TEXTS = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=30).map("".join)


@given(st.lists(TEXTS, max_size=4))
def test_texts_of_a_batch_do_not_bear_on_each_other(linker, texts):
    linker = linker.using(nil=True, candidates=2)
    found = linker.link_all(texts)
    assert found == [linker.link(text) for text in texts]
    assert all(one.end <= other.start for each in found for one, other in pairwise(each))


@given(TEXTS.filter(len), st.data())
def test_any_spans_may_be_given(linker, text, data):
    bounds = st.lists(st.integers(0, len(text)), min_size=2, max_size=2, unique=True).map(sorted).map(tuple)
    spans = data.draw(st.lists(bounds, max_size=5))
    assert [(each.start, each.end) for each in linker.using(candidates=2).disambiguate(text, spans)] == spans
