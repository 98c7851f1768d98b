"""Calls that give only furniture are skipped on the evidence of real calls, and the pages are the same for it."""

import pytest

import wikimill
from scripting import module
from wikimill.readers.wikitext.templates import definitions
from wikis import build, figures, rows

ARGUMENTS = "local a = frame:getParent().args\n"
DEFINITIONS = {
    "Module:Box": module(
        ARGUMENTS
        + """local rows = ''
        for name, value in pairs(frame.args) do rows = rows .. value end
        if a.listed == 'plainly' then return 'It is listed.' end
        if mw.title.getCurrentTitle().text == 'Old Mill' then return 'It is the oldest.' end
        local dead = a.closed and '[[Category:Closed mills]]' or ''
        local box = '<table class="infobox"><tr><td>' .. rows .. '</td></tr></table>[[Category:Upkeep]]'
        return box .. dead .. (a.lead or '')"""
    ),
    "Module:Mark": module("return '[[Category:Upkeep]]<sup class=\"noprint\">[' .. frame.args[1] .. ']</sup>'"),
    "Module:Wrap": module("return frame.args.body"),
    "Module:Note": module(ARGUMENTS + "return frame:extensionTag('ref', a[1])"),
    "Module:Links": module(ARGUMENTS + "return '<div class=\"navbox\">' .. (a.list1 or '') .. '</div>'"),
    "Template:Mill": "{{#invoke:Box|main|row1={{{name|}}}|row2={{#if:{{{year|}}}|[[Category:{{{year}}} mills]]}}}}",
    "Template:Doubt": "{{#ifexpr:{{{1|0}}} > 900|so they say}}{{#invoke:Mark|main|doubt}}",
    "Template:Wrapped": "{{#invoke:Wrap|main|body={{Doubt|{{{1|0}}}}}}}",
    "Template:Source": "{{#invoke:Note|main}}",
    "Template:Links": "{{#invoke:Links|main}}",
    **{f"Template:Links {n}": f"{{{{Links|list1=[[Mill {n}]]}}}}" for n in range(120)},
    "Category:Upkeep": "__HIDDENCAT__",
    "Category:Closed mills": "",
    "Category:1777 mills": "",
    "Category:Tide mills": "",
}
USUAL = {
    f"Mill {n}": f"{{{{Mill|name=Mill {n}|year={1800 + n}|listed={n}}}}}It turns {{{{Doubt|{n}}}}}."
    f"{{{{Source|Lee {n}}}}} It is old{{{{Wrapped|{n}}}}}.\n{{{{Links {n}}}}}"
    for n in range(120)
}
RARE = {
    "New argument": ("{{Mill|name=Tern|lead=It is a port.}}", "It is a port.", []),
    "Value in the module": ("{{Mill|name=Tern|listed=plainly}}", "It is listed.", []),
    "Old Mill": ("{{Mill|name=Tern}}", "It is the oldest.", []),
    "Rare branch": ("It fell, {{Doubt|901}}.", "It fell, so they say.", []),
    "Rare branch in an argument": ("It fell, {{Wrapped|901}}.", "It fell, so they say.", []),
    "Category from wikitext": ("{{Mill|name=Tern|year=1777}}A.", "A.", ["1777 mills"]),
    "Category from the page": ("{{Mill|name=Tern [[Category:Tide mills]]}}A.", "A.", ["Tide mills"]),
    "Category from Lua": ("{{Mill|name=Tern|closed=1901}}A.", "A.", ["Closed mills"]),
}
PAGES = USUAL | {title: wikitext for title, (wikitext, _, _) in RARE.items()} | DEFINITIONS


def built(folder, pages, **templates):
    wiki = build(folder, pages, "articles,infoboxes,references", settings={"templates": templates})
    return wiki, {page.title: page for page in wikimill.read_pages(wiki)}


@pytest.fixture(scope="module")
def skipping(tmp_path_factory):
    return built(tmp_path_factory.mktemp("wiki"), PAGES)


@pytest.mark.parametrize("title", RARE)
def test_a_rare_call_among_many_gives_its_words_and_categories(skipping, title):
    page = skipping[1][title]
    assert (wikimill.plain_text(page), page.categories) == RARE[title][1:]


def test_most_calls_are_skipped_and_some_are_checked(skipping):
    wiki, pages = skipping
    counts = figures(wiki, "pages")
    assert counts["calls skipped"] > 4 * len(USUAL) and counts["calls checked"] >= 8
    assert {wikimill.plain_text(pages[title]) for title in USUAL} == {"It turns. It is old."}


def test_skipping_changes_nothing(skipping, tmp_path):
    wiki, _ = built(tmp_path, PAGES, skip=False)
    assert "calls skipped" not in figures(wiki, "pages")
    for dataset in ("articles", "infoboxes", "references"):
        assert rows(wiki, dataset) == rows(skipping[0], dataset) != []


@pytest.mark.parametrize("padding", [0, 40_000], ids=["in one batch", "across batches"])
def test_a_check_that_gives_words_has_the_pages_read_again(tmp_path, padding):
    count = module(ARGUMENTS + "return tonumber(a[1]) > 30 and 'It is large.' or '<div class=\"ambox\">Small.</div>'")
    pages = {f"Town {n}": f"{{{{Size|{n}}}}}<!--{'.' * padding}-->" for n in range(1, 90)}
    wiki, parsed = built(tmp_path, pages | {"Module:Size": count, "Template:Size": "{{#invoke:Size|main}}"})
    assert [page.text for page in parsed.values()] == [""] * 30 + ["It is large."] * 59
    assert figures(wiki, "pages")["verdicts withdrawn"] == 1


def test_a_module_that_runs_the_template_that_it_is_given_is_judged_for_each(tmp_path):
    wrapper = module("return frame:expandTemplate{title = frame.args.template}")
    calls = {"Template:Boxed": "{{#invoke:W|main|template=Box}}", "Template:Worded": "{{#invoke:W|main|template=Word}}"}
    inner = {"Module:W": wrapper, "Template:Box": '<div class="navbox">A</div>', "Template:Word": "Words."}
    pages = {f"Town {n}": "{{Boxed}}" for n in range(30)} | {"Last": "{{Worded}}"}
    assert built(tmp_path, pages | calls | inner, cache=False)[1]["Last"].text == "Words."


def test_definitions_that_were_forgotten_are_read_again(skipping, tmp_path, monkeypatch):
    monkeypatch.setattr(definitions, "_MAX_DEFINITION_TEXT", 1)
    assert rows(built(tmp_path, PAGES)[0], "articles") == rows(skipping[0], "articles")
