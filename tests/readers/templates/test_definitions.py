"""Templates that the dump defines."""

import csv

import pytest

import wikimill
from templating import cells, links, parsed

FORM = "\n| name = Tern\n| owner = [[Ann|A. {{lc:LEE}}]]\n| built = 1901\n| flag =\n}}\n"
TEMPLATES = {
    "Greet": "Hello, {{{1}}}{{{end|!}}}<noinclude>Its manual.</noinclude>",
    "Hi": "#REDIRECT [[Template:Greet]]",
    "Only": "No <onlyinclude>one</onlyinclude> no <onlyinclude><includeonly>two</includeonly></onlyinclude>",
    "Safe": "{{<includeonly>safesubst:</includeonly>#if:{{{1|}}}|yes|no}} {{{{{|safesubst:}}}uc:{{{1|}}}}}",
    "Pick": "{{{{{1}}}|{{{{{{2}}}}}}}}",
    "Markup": '{{#if:[[a|b]]|<span title="t">[[c|d=e]]</span>|no}} {{{x|f|g}}} {{#if:x|{h}}}',
    "Bracket": "({{{1}}})({{{n}}})",
    "Items": "* one\n* two",
    "Top": '{| class="wikitable"',
    "Wide": 'colspan="2" | {{{1}}}',
    "Bottom": "|}",
    "Here": "{{PAGENAME}} in {{CURRENTYEAR}}, {{#ifexist:Table|with|without}} a table",
    "Lua": "half {{#invoke:Words|main}}",
    "Calls Lua": "also {{Lua}}",
    "Tracked": '<span title="{{#invoke:A|b}}">kept</span>{{#if:{{#invoke:A|b}}|[[Category:Tracked]]}}',
    "Nowrap": "own {{{1}}}",
    "Convert": "{{#invoke:Convert|convert}}",
    "Circa": "about {{{1}}}",
    "Ship": '{| class="infobox"\n|-\n| {{{name}}} {{Loop}}\n|}[[Category:Ships]]',
    "Ferry": "{{Hull|name={{{name}}}}}",
    "Hull": '<div class="infobox">{{{name}}} {{Loop}}</div>',
    "Barge": "{{#invoke:Boats|box}}",
    "Towns": "{{#invoke:Navbox|navbox|list={{Loop}}}}",
    "Stubby": '<div class="metadata">Short. {{Loop}}</div>',
    "Box and words": '<div class="navbox">Hidden.</div>Shown.',
    "Meanings": '<div class="metadata">Several things. __DISAMBIG__</div>',
    "Sources": "<div>{{#tag:references}}</div>",
    "Loop": "{{Loop}}",
}
TEXTS = {
    "{{greet|Ann}} {{Greet|Bo|end=?}} {{hi|1=Cy|end=}}": "Hello, Ann! Hello, Bo? Hello, Cy",
    "{{Template:Greet|{{greet|Di}}}}": "Hello, Hello, Di!!",
    "{{only}}": "onetwo",
    "{{safe|a}} {{safe}}": "yes A no",
    "{{pick|greet|who|who=Ed}}": "Hello, Ed!",
    "{{markup}}": "d=e f {h}",
    "{{bracket| a |n= b }}": "( a )(b)",
    "Two: {{items}}": "Two:\none\ntwo",
    "Santiago ({{calls Lua}}) is big.": "Santiago is big.",
    "{{tracked}}": "kept",
    "{{nowrap|words}}": "own words",
    "{{convert|1|km}}": "1 kilometre (0.62 mi)",
    "{{circa|1900}}": "about 1900",
    "{{towns}}{{stubby}}\n{{box and words}}": "Shown.",
}
ARTICLES = {
    **{f"Text {number}": wikitext for number, wikitext in enumerate(TEXTS)},
    **{name: "{{" + name + FORM + "A boat." for name in ("Ship", "Ferry", "Barge", "Undefined")},
    "Table": "{{top}}\n| {{wide|a}}\n|-\n| b || rowspan=2 {{lua}}\n{{bottom}}\nAfter.",
    "First": "{{here}}",
    "Second": "{{here}}",
    "Alder": "{{meanings}}\n{{sources}}",
}


@pytest.fixture(scope="module")
def wiki(tmp_path_factory):
    return parsed(tmp_path_factory.mktemp("wiki"), ARTICLES, TEMPLATES)


@pytest.mark.parametrize(("number", "wikitext"), list(enumerate(TEXTS)))
def test_text(wiki, number, wikitext):
    assert wiki[1][f"Text {number}"].text == TEXTS[wikitext]


def test_templates_open_and_close_tables_and_give_attributes(wiki):
    page = wiki[1]["Table"]
    assert (cells(page), page.cell_colspan, page.cell_rowspan) == (["a", "b", ""], [2, 1, 1], [1, 1, 2])
    assert wikimill.plain_text(page) == "After."


def test_a_call_that_reads_its_page_is_not_reused_and_now_is_the_dumps_date(wiki):
    assert [wiki[1][title].text for title in ("First", "Second")] == [
        "First in 2024, with a table",
        "Second in 2024, with a table",
    ]


@pytest.mark.parametrize("name", ["Ship", "Ferry", "Barge", "Undefined"])
def test_undeclared_infoboxes_are_recorded(wiki, name):
    page = wiki[1][name]
    assert page.infoboxes() == [(name, {"name": "Tern", "owner": "A. lee", "built": "1901"})]
    assert links(page) == [("A. lee", "Ann")]
    assert wikimill.plain_text(page) == "A boat."


def test_boxes_are_not_expanded(wiki):
    """Each of them holds a loop, which would be listed."""
    assert len((wiki[0] / "pages" / "_failed_pages.csv").read_text("utf-8-sig").splitlines()) == 1


def test_disambiguation_and_references_are_known_by_their_definition(wiki):
    page = wiki[1]["Alder"]
    assert (page.kind, page.text, page.block_kind) == ("disambiguation", "", [wikimill.Block.REFERENCES])


def test_unresolved_templates_are_listed(wiki):
    with (wiki[0] / "pages" / "_unresolved_templates.csv").open(encoding="utf-8-sig") as file:
        assert list(csv.reader(file))[1:] == [
            ["Barge", "1", "0", "Barge", "missing; a fallback stood in", "0"],
            ["Calls Lua", "1", "0", "Text 8", "missing", "0"],
            ["Convert", "1", "0", "Text 11", "missing; a fallback stood in", "0"],
            ["Lua", "0", "1", "Table", "missing", "0"],
        ]


def test_the_cache_changes_nothing(wiki, tmp_path):
    assert parsed(tmp_path, ARTICLES, TEMPLATES, settings={"templates": {"cache": "no"}})[1] == wiki[1]


def test_a_users_rendering_wins_over_the_dump(tmp_path):
    settings = {"templates": {"render": {"greet": "Good day, {{{1}}}."}, "silent+": ["Only"]}}
    pages = parsed(tmp_path, {"A": "{{hi|Ann}}{{only}}"}, TEMPLATES, settings=settings)[1]
    assert pages["A"].text == "Good day, Ann."
