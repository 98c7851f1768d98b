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
        if not a.name then return 'It has no name.' end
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
    "Missing argument": ("{{Mill|year=1801}}", "It has no name.", []),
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


def test_furniture_is_skipped_in_a_branch_whose_attributes_have_an_equals_sign(tmp_path):
    tip = '{{#if:{{{1|}}}|<sup class="noprint" title="{{#invoke:Wrap|main|body={{{1}}}}}">?</sup>|x=y}}'
    pages = {f"Mill {n}": f"It turns{{{{Tip|why {n}}}}}." for n in range(30)} | {"Last": "So {{Tip}}."}
    wiki, parsed = built(tmp_path, pages | DEFINITIONS | {"Template:Tip": tip})
    assert [page.text for page in parsed.values()] == ["It turns."] * 30 + ["So x=y."]
    assert figures(wiki, "pages")["calls skipped"] == 20


@pytest.mark.parametrize(("volumes", "skipped"), [(25, 0), (50, 15)])
def test_numbers_in_a_long_list_are_alike_and_those_in_a_short_one_are_not(tmp_path, volumes, skipped):
    known = ", ".join(f"[{n}] = true" for n in range(volumes))
    source = module(
        ARGUMENTS + f"local known = {{{known}}}\nreturn known[a.volume] and 'Words.' or '[[Category:Upkeep]]'"
    )
    pages = {f"Mill {n}": f"A.{{{{Links|volume={n}}}}}" for n in range(25)} | DEFINITIONS | {"Module:Links": source}
    assert figures(built(tmp_path, pages)[0], "pages").get("calls skipped", 0) == skipped


CITATION = module(
    ARGUMENTS + "local name = a.last and a['display-authors'] ~= '0' and a.last .. ' ' or ''\n"
    "return name .. 'Exactly ' .. a.title .. (a.isbn and ' [[ISBN (identifier)|ISBN]] ' .. a.isbn or '')"
)
BOOKS = {
    f"Writer {n}": "A.\n== Works ==\n* {{cite book|title=Kept}}\n== References ==\n* {{cite book|title=[[Salt]]}}\n"
    f"* {{{{cite book|title=[[Salt]]|isbn={n}}}}}\n== Legacy ==\n{{{{cite book|title=After}}}}"
    for n in range(4)
} | {"Template:Cite book": "{{#invoke:Cite|main}}", "Module:Cite": CITATION}


def test_a_citation_in_a_dropped_appendix_keeps_its_fields_and_links_without_lua(tmp_path):
    page, exact = (built(tmp_path / str(skip), BOOKS, skip=skip)[1]["Writer 3"] for skip in (True, False))
    assert (page.text.count("Exactly"), exact.text.count("Exactly")) == (2, 4)
    assert wikimill.plain_text(page) == wikimill.plain_text(exact) == "A.\nWorks\nExactly Kept\nLegacy\nExactly After"
    assert (page.link_target, page.citation_fields) == (exact.link_target, exact.citation_fields)


def test_a_learned_link_stands_on_its_own_word(tmp_path):
    text = built(tmp_path, BOOKS)[1]["Writer 3"].text
    assert (text.count("ISBN"), "Salt. ISBN 3." in text) == (1, True)


@pytest.mark.parametrize(
    "line",
    [
        "{{cite book|title=Salt|last=Reed|author-link=Ann Reed|author-mask=2}}",
        "{{cite book|title=Salt|last=[[Ann Reed]]|display-authors=0}}",
        "{{cite book|title=Salt|title-link=Salt (book)|url=https://example.org}}",
        "{{cite book|title=Salt|format=[[PDF]]}}",
        "{{cite book|title=Salt}}<ref>Seen in 2020.</ref>",
    ],
)
def test_a_citation_in_an_appendix_is_exact_where_another_dataset_could_tell(tmp_path, line):
    harmless = "* {{cite book|title=Tea|last=[[Moss]]|display-authors=3}}"
    pages = BOOKS | {"Writer 3": f"A.\n== References ==\n{harmless}\n* {line}\n* {line}"}
    assert built(tmp_path, pages)[1]["Writer 3"].text.endswith("Exactly Salt")


def test_citations_are_exact_in_an_appendix_that_the_user_keeps(tmp_path):
    wiki = build(tmp_path, BOOKS, settings={"text": {"skip_sections": ["see_also"]}})
    assert {page.text.count("Exactly") for page in wikimill.read_pages(wiki)} == {4}


def test_shards_begin_with_the_evidence_of_a_sample_and_give_the_same_pages(skipping, tmp_path):
    padded = {title: text + f"<!--{'.' * 40_000}-->" * (title in USUAL) for title, text in PAGES.items()}
    wiki = build(tmp_path, padded, "articles", settings={"ingest": {"shard_mb": 1}})
    assert len(list(wiki.glob("pages/0*.parquet"))) >= 4
    assert figures(wiki, "pages")["calls skipped"] > figures(skipping[0], "pages")["calls skipped"] > 0
    assert rows(wiki, "articles") == rows(skipping[0], "articles")


def test_definitions_that_were_forgotten_are_read_again(skipping, tmp_path, monkeypatch):
    monkeypatch.setattr(definitions, "_MAX_DEFINITION_TEXT", 1)
    assert rows(built(tmp_path, PAGES)[0], "articles") == rows(skipping[0], "articles")
