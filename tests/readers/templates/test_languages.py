"""Functions and fallbacks keep to the wiki's own language."""

import pytest

import wikimill
from templating import cells, text


@pytest.mark.parametrize(
    ("lang", "wikitext", "shown"),
    [
        ("ja", "{{birth date|2001|5|6}}、{{start date|2001|5}}", "2001年5月6日、2001年5月"),
        ("ko", "{{birth date|2001|5|6}}", "2001년 5월 6일"),
        ("ru", "{{birth date|2001|5|6}}, {{start date|2001|5}}", "6 мая 2001, май 2001"),
        ("ja", "{{convert|5|km|mi}}", "5 km (3.1 mi)"),
        ("pl", "{{convert|2|to|3|km2|sqmi}}", "2–3 km² (0,77–1,16 sq mi)"),
        ("pl", "{{cite book|title=Młyn|last=Nowak|year=1999|page=3|edition=2}}", "Nowak (1999). Młyn, 3."),
        ("fr", "XIX{{e}} siècle", "XIXe siècle"),
        ("uk", "({{lang-en|mill}})", "(англійська: mill)"),
        ("ru", "({{lang-el2|μύλος}})", "(μύλος)"),
        ("en", "({{lang-el2|μύλος}})", "(μύλος)"),
        ("gcr", "({{lang-en|mill}})", "(mill)"),
        ("ru", "{{grammar:genitive|Википедия}}", "Википедии"),
        ("fi", "{{GRAMMAR:inessive|London}} {{GRAMMAR:illative|Kemi}}", "Londonissa Kemiin"),
        ("en", "{{grammar:genitive|Mill}}", "Mill"),
    ],
)
def test_words(lang, wikitext, shown):
    assert " ".join(text(wikitext, lang).split()) == shown


def test_grammar_that_is_not_known_is_a_hole():
    page = wikimill.parse("In {{grammar:ablative|Roma}} est.", "la")
    assert (page.text, page.hole_reason) == ("In est.", ["not supported: grammar"])


def test_ticks_and_crosses_fill_their_cells():
    assert cells(wikimill.parse("{|\n|{{ya}}||{{na}}||{{yes2}}||{{y}}\n|}")) == ["✓", "✗", "", "✓"]


def test_a_ships_prefix_is_no_country_code():
    assert text("{{HMS|Victory}}, {{USSR}}").split() == ["HMS", "Victory,", "Soviet", "Union"]
