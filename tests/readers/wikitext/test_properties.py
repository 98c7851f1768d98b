import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wikimill
from markup import FRAGMENTS, check_page
from wikimill.model.site import Site


@settings(max_examples=400)
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=40), st.sampled_from(["en", "it", "zh", "ar"]))
def test_any_markup_gives_sound_offsets(fragments, lang):
    check_page(wikimill.parse("".join(fragments), lang, settings={"parse": {"footnotes": True}}))


@given(st.lists(st.text("abcé😀", min_size=1, max_size=5), min_size=1, max_size=20), st.data())
def test_markup_around_words_changes_no_word(words, data):
    wrappers = st.sampled_from(
        ["{}", "''{}''", "'''{}'''", "[[T|{}]]", "<span>{}</span>", "{}<ref>x</ref>", "{}<!-- -->"]
    )
    assert wikimill.parse(" ".join(data.draw(wrappers).format(word) for word in words)).text == " ".join(words)


@pytest.mark.parametrize(
    "opener",
    ["{{a|", "[[a|", "[[File:a|", "<span>", "<ref>", "<div>", "{|\n|", "<table><td>", "[http://a ", "''a", "-{"],
)
def test_a_long_run_of_unclosed_markup_keeps_what_follows(opener):
    # Quadratic time would take many minutes at this length.
    page = wikimill.parse(opener * (200_000 // len(opener)) + "\n\nThe end.", "zh")
    assert page.text.endswith("The end.")


@given(st.lists(st.text("aAßé1 _%:#\xa0\u200e\x05", min_size=1, max_size=6), max_size=8))
def test_titles_normalised_in_bulk_are_those_normalised_alone(titles):
    site, titles = Site.for_language("en"), [*titles, "x" * 256, "plain words"]
    found = site.normalise_plain(titles)
    assert all(quick in ("", site.normalise(title)) for quick, title in zip(found, titles, strict=True))
    assert found[-1] == "Plain_words"
