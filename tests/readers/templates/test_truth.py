"""Each word is either what the page shows or a counted hole."""

import pytest

import wikimill
from scripting import module
from wikis import build, build_sources, dump_xml, figures

STATEMENT = "local s = mw.wikibase.getBestStatements(mw.wikibase.getEntityIdForCurrentPage() or 'Q1', 'P1')[1]\n"
DEFINITIONS = {
    "Template:Handle": "{{#if:{{{1|}}}{{#property:P9}}|[https://chirp.example/{{{1}}} A page] on Chirp}}",
    "Template:Film": "[https://films.example/{{#if:{{#property:P3}}|id/{{#property:P3}}|search}} {{{1}}}]",
    "Template:Tracked": "{{{1}}}{{#switch:{{#property:P9}}|a=[[Category:A]]|#default=[[Category:B]]}}",
    "Template:Slanted": "{{#if:{{#property:P9}}|''{{{1}}}''|{{{1}}}}}",
    "Module:Echo": module("return frame.args['']"),
    "Module:Count": module(
        STATEMENT + "return frame.args[1] .. ' has ' .. (s and s.mainsnak.datavalue.value.amount or 0)"
    ),
    "Module:Checked": module(STATEMENT + "return frame.args[1] .. (s and '' or '[[Category:Not on Wikidata]]')"),
    "Module:Rows": module(STATEMENT + "return '* ' .. frame.args[1] .. '\\n* ' .. (s and 'some' or 'no') .. ' sheep'"),
    "Module:Length": module("return #frame.args[1]"),
    "Template:Length": "{{#invoke:Length|main|{{#property:P9}}}} letters",
    "Module:Limits": "local t = {} for _, row in ipairs(mw.ext.data.get('A.tab').data) do t.most = row[1] end return t",
    "Module:Ignores": module("mw.loadData('Module:Limits') return frame.args[1]"),
    "Module:Reads": module("return frame.args[1] .. (mw.loadData('Module:Limits').most or 0)"),
    "Module:File": module("return tostring(mw.title.new('File:A.png').file.exists)"),
    "Module:Width": module("return mw.title.new('File:A.png').file.width .. ' pixels'"),
    "Module:Filed": module("return #mw.title.new('Forks').categories .. ' shelves'"),
    "Module:Numbered": module("return mw.title.new(987654) and 'found' or 'lost'"),
    "Module:Kinds": module(
        "require('mw.text') return tostring(mw.title.new('Forks').isDisambiguationPage) .. ' '"
        ".. mw.title.new('Template:A/styles.css').contentModel .. '<!-- a note -->'"
    ),
    "Forks": "{{Fork}}",
    "Template:Fork": "__DISAMBIG__",
    "Template:Red": '<span style="color:red">{{{1}}}</span>',
    "Template:Tongue": '[{{{1}}}] <span style="color:#d33">Error: bad tag ([[:Category:Tongue errors|help]])</span>',
    "Template:Flagged": '<sup class="noprint">[bad number]</sup><span class="error"></span>',
    "Template:Land": "[[:Template:Land data {{{1}}}]]",
    "Template:Styled": '<templatestyles src="Styled/styles.css" />',
    "Template:Styled/styles.css": """.gone, .outer .inner { display: none } .back.gone { display: inline }
        @media print { .inked { display: none } } @media screen and (min-width: 640px) { .small { display: none } }""",
    "MediaWiki:Common.css": ".for-editors { display: none }",
    "Template:Nil": '<span aria-hidden="true">—</span><span class="sr-only">N/a</span>',
    "Template:Half": '1<span class="sr-only">+</span>1⁄2',
}
# Each call has the text and the kinds of hole that it gives.
CALLS = {
    "{{Handle|ida}}": ("A page on Chirp", []),
    "{{Handle}}": ("", ["Wikidata"]),
    "{{Film|Salt}}": ("Salt", []),
    "{{Slanted|Salt}}": ("Salt", []),
    "{{Tracked|Salt}}": ("Salt", []),
    "{{#if:{{#property:P9}}|listed|not listed}}": ("", ["Wikidata"]),
    "{{#invoke:Count|main|Knot}}": ("", ["Wikidata"]),
    "{{#invoke:Checked|main|Knot}}": ("Knot", []),
    "{{#invoke:Rows|main|Knot}}": ("Knot\nsheep", ["Wikidata"]),
    "{{#invoke:Echo|main|=nameless}}": ("nameless", []),
    "{{Length}}": ("", ["Wikidata"]),
    "{{#invoke:Ignores|main|Salt}}": ("Salt", []),
    "{{#invoke:Reads|main|Salt}}": ("", ["Wikidata"]),
    "{{#invoke:File|main}} {{#ifexist:Media:A.ogg|yes|no}}": ("true yes", []),
    "{{#invoke:Width|main}}": ("", ["not supported"]),
    "{{#invoke:Filed|main}}": ("", ["not supported"]),
    "{{#invoke:Numbered|main}}": ("", ["not supported"]),
    "{{#ifexist:Talk:A|yes|no}}": ("", ["not supported"]),
    "{{#invoke:Kinds|main}}": ("true sanitized-css", []),
    "{{Red|a warning}}": ("a warning", []),
    "{{Tongue|ἄκρα}}": ("ἄκρα", ["script error"]),
    "{{Flagged}}": ("", ["script error"]),
    "{{Land|Japan}}": ("", ["missing"]),
    '<b class="gone">a</b> <b class="back gone">b</b> <b class="inked">c</b> <b class="small">d</b>{{Styled}}': (
        "b c",
        [],
    ),
    '{{Styled}}<b class="inner">a</b> <i class="outer">b<b class="inner">c</b></i>': ("a b", []),
    '<b class="gone">a</b><b class="for-editors">b</b>': ("a", []),
    '{{Nil}} {{Half}}<span id="coordinates">5°N</span>': ("— 1+1⁄2", []),
    "{{#tag:em|a}} {{#interwikilink:wikt|b|c}}{{#interlanguagelink:de|D}} {{#contentmodel:canonical|Module:E}}": (
        "a c Scribunto",
        [],
    ),
    "{{#time:j F Y H|a2015-09-29}}, {{#time:j F Y|1999-05-00}}": ("28 September 2015 23, 30 April 1999", []),
}


@pytest.fixture(scope="module")
def wiki(tmp_path_factory):
    return build(tmp_path_factory.mktemp("wiki"), DEFINITIONS, "titles")


@pytest.mark.parametrize("call", CALLS)
def test_words_and_holes(wiki, call):
    page = wikimill.parse(call, templates=wiki)
    assert (page.text, [reason.partition(":")[0] for reason in page.hole_reason]) == CALLS[call]


def test_a_link_to_an_unknown_address_is_no_link(wiki):
    page = wikimill.parse("{{Film|Salt}} {{Handle|ida}}", templates=wiki)
    assert page.external_url == ["https://chirp.example/ida"]


def test_categories_are_those_that_a_reader_sees(tmp_path):
    pages = {
        "A": "A.{{Sorts}}[[Category:Mills]][[Category:No page]][[Category:Upkeep]]",
        "Template:Sorts": "[[Category:Tide mills]][[Category:Not in the dump]][[Category:Dated]]",
        "Template:Dated": "{{#if:{{{1}}}|__HIDDENCAT__}}",
        "Category:Tide mills": "{{Dated|}}",
        "Category:Dated": "{{Dated|2020}}",
        "Category:Upkeep": "__HIDDENCAT__",
        "Category:Mills": "",
    }
    (page,) = wikimill.read_pages(build(tmp_path, pages))
    assert page.categories == ["Tide mills", "Mills", "No page"]


def test_page_props_say_which_categories_are_hidden(tmp_path):
    (tmp_path / "page_props.sql").write_text("INSERT INTO `page_props` VALUES (2,'hiddencat','',NULL);")
    pages = {"A": "A.[[Category:Upkeep]][[Category:Mills]]", "Category:Upkeep": "", "Category:Mills": ""}
    (tmp_path / "en.xml").write_text(dump_xml(pages), encoding="utf-8")
    (page,) = wikimill.read_pages(build_sources(tmp_path, [tmp_path / "en.xml", tmp_path / "page_props.sql"], "text"))
    assert page.categories == ["Mills"]


def test_an_infobox_that_is_guessed_for_a_failed_definition_is_counted(tmp_path):
    pages = {"A": "{{Mill\n|a=1\n|b=2\n|c=3\n}}\nA.", "Template:Mill": "{{#invoke:M|main}}", "Module:M": "error('no')"}
    (page,) = wikimill.read_pages(wiki := build(tmp_path, pages))
    assert (page.infobox_name, page.hole_template) == (["Mill"], ["Mill"])
    assert figures(wiki, "pages")["failed: definition, so a fallback stood in (script error)"] == 1


@pytest.mark.parametrize(
    ("lang", "wikitext", "text"),
    [
        ("de", 'Vorn. <Abschnitt Anfang="a"/>Mitte.<Abschnitt Ende="a"/>', "Vorn. Mitte."),
        ("nb", "Elv. __PEKER__", "Elv."),
        (
            "ko",
            "{{#을를:사과}} {{#은는:[[곶감]]}} {{#으로:서울}} {{#이가:abc}} {{#과와:3|조사만}}",
            "사과를 곶감은 서울로 abc이(가) 과",
        ),
    ],
)
def test_extensions_have_each_languages_words(lang, wikitext, text):
    assert wikimill.parse(wikitext, lang).text == text
