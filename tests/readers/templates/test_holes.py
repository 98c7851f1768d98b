"""A hole is counted where words were lost, with its reason, and nowhere else."""

import pytest

from templating import parsed, text

TEMPLATES = {
    "Height": "{{#property:P2048}}",
    "Broken": "{{#expr:1 +}}",
    "Saying": "<blockquote>\n{{#invoke:Gone|main}}\n</blockquote>",
    "Doubt": '<sup class="noprint">[{{#invoke:Gone|main}} {{Gone}}]</sup>',
    "Links": '<div class="navbox">{{Gone}}</div>[[Category:Linked]]',
    "Note": '<div class="hatnote">See {{{1}}}.</div>{{#if:{{{2|}}}|[[Category:{{{2}}} notes]]}}',
    "Ship": '{| class="infobox"\n|{{{name}}}\n|}{{Launched|{{{year|}}}}}',
    "Launched": "{{#if:{{{1}}}|[[Category:{{{1}}} ships]]}}",
    "Half": "Known[[Category:Half known]][[Category:{{#property:P1}}]]",
    "Checked": 'Lee<span class="error" style="display: none">No such source</span><span class="error"></span>',
    "Compared": "Lee{{#ifeq:a|{{#property:P18}}|[[Category:Same]]|[[Category:Other]]}}",
    "Unsaved": "Lee{{#ifeq:{{subst:lc:A}}|a|[[Category:Substituted]]}}{{#ifeq:{{safesubst:lc:A}}|a|[[Category:Safe]]}}",
    "Ratings": '<table class="wikitable" style="float: right"><tr><td>{{{a}}}</td></tr></table>',
    "Weather box": "It rains.",
    "S-end": "|}",
}
HOLES = {
    "It is {{height}} tall.": [("Height", "Wikidata")],
    "It is {{#statements:P1}} tall.": [("#statements", "Wikidata")],
    "It is {{#nonesuch:a}} tall.": [("#nonesuch", "not supported: #nonesuch")],
    "It is {{#invoke:Gone|main}} tall.": [("#invoke:Gone", "missing")],
    "A.\n\n{{saying}}\n\nB.": [("Saying", "missing")],
    "A.\n\n{{gone}}\n\nB.": [("Gone", "missing")],
    "A.\n== B ==\n{{gone\n|a=1\n|b=2\n|c=3\n|d=4\n}}": [("Gone", "missing")],
    "{{gone}}\nA.": [("Gone", "missing")],
    "A.\n{{Fenwick weatherbox}}": [("Fenwick weatherbox", "missing")],
    "It made {{lead output|40}} a year.": [("Lead output", "missing")],
    "A.\n* {{gone}}\n* b": [("Gone", "missing")],
    "== {{gone}} ==\nA.": [("Gone", "missing")],
    "{|\n|-\n{{gone}}\n|-\n| a\n|}": [("Gone", "missing")],
    "{|\n| {{gone}} || a\n|}": [("Gone", "missing")],
    "A.{{doubt}}{{links}}{{note|{{gone}}}}": [],
    'A.<span class="noprint">{{gone}}</span><span title="{{gone}}">B</span>': [],
    "{{checked}} {{compared}}": [],
    "A.<ref>{{gone}}</ref><!-- {{gone}} -->": [],
    '{| class="navbox"\n| {{gone}}\n|}\nA.': [],
}
CATEGORIES = {
    "{{links}}": ["Linked"],
    "{{note|a}}": [],
    "{{note|a|Long}}": ["Long notes"],
    "{{ship|name=Tern|year=1901}}": ["1901 ships"],
    "{{compared}}": [],
    "{{unsaved}}": ["Safe"],
    "{{half}}": ["Half known"],
}
RATINGS = "{{ratings\n|a=1\n|b=2\n|c=3\n|d=4\n}}"
ARTICLES = [*HOLES, *CATEGORIES, RATINGS, "It is {{broken}} tall.", "{|\n| a\n{{s-end}}\n{{weather box}}"]


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    articles = {f"Page {number}": wikitext for number, wikitext in enumerate(ARTICLES)}
    names = [*(name for names in CATEGORIES.values() for name in names), "Same", "Other", "Substituted"]
    categories = {f"Category:{name}": "" for name in names}
    found = parsed(tmp_path_factory.mktemp("wiki"), articles | categories, TEMPLATES)[1]
    return {wikitext: found[title] for title, wikitext in articles.items()}


@pytest.mark.parametrize("wikitext", HOLES)
def test_holes(pages, wikitext):
    page = pages[wikitext]
    assert list(zip(page.hole_template, page.hole_reason, strict=True)) == HOLES[wikitext]


def test_an_error_is_a_hole_with_its_message(pages):
    page = pages["It is {{broken}} tall."]
    assert (page.text, page.hole_template) == ("It is tall.", ["Broken"])
    assert page.hole_reason[0].startswith("script error: Expression error")


@pytest.mark.parametrize("wikitext", CATEGORIES)
def test_templates_give_their_categories(pages, wikitext):
    assert pages[wikitext].categories == CATEGORIES[wikitext]


def test_a_definition_wins_over_a_name_that_is_listed_as_silent(pages):
    page = pages[ARTICLES[-1]]
    assert (page.text, page.cell_end) == ("a\nIt rains.", [1])


def test_the_end_of_a_box_that_is_not_shown_leaves_no_markup():
    assert text("A.\n{{s-start}}\n{{s-bef|before=Ann}}\n{{s-end}}\nB.") == "A.\nB."


def test_a_floating_table_of_data_is_no_infobox(pages):
    assert (pages[RATINGS].table_class, pages[RATINGS].infobox_name) == (["wikitable"], [])
