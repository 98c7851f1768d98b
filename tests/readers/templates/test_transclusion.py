"""Pages that show other pages, or parts of them."""

import pytest

import wikimill
from templating import links
from wikis import build, build_sources, dump_xml

CUP = """The [[Fenn]] cup is held yearly.<ref>Minutes</ref>
== Rules ==
<section begin=oars />Boats have four oars.<section end=oars />
<section begin="crew"/>Crews are local.<section end="crew"/>
=== Age ===
Rowers are adults.
== Winners ==
Fenwick won.<noinclude> [[Category:Cups]]</noinclude>
"""
PAGES = {
    "Cup": CUP,
    "The cup": "#REDIRECT [[Cup]]",
    "Part": "No <onlyinclude>{{{1|some}}} of {{PAGENAME}}</onlyinclude> no",
    "Ping": "Ping {{:Pong}}",
    "Pong": "Pong {{:Ping}}",
    "User:Ann/Table": "Not in the dump's articles.",
    "Category:Cups": "Rowing <noinclude>no </noinclude>cups",
    "Template:Mill/owner": "Ann",
    "Template:Mill": "{{Mill/owner}} owns it",
    "MediaWiki:Toll": "$1 pence",
}
SHOWN = {
    "{{:Part}}, {{:part|all}}": "some of Page 0, all of Page 0",
    "{{#lst:Cup|oars}}": "Boats have four oars.",
    "{{#section:The cup|crew}}": "Crews are local.",
    "{{#lst:Cup|oars|crew}}": "Boats have four oars. Crews are local.",
    "{{#lst:Cup|nothing}}Only this.": "Only this.",
    "{{#lsth:Cup}}": "The Fenn cup is held yearly.",
    "{{#section-h:Cup|winners}}": "Fenwick won.",
    "{{#lsth:Cup|Rules}}": "Boats have four oars. Crews are local.\nAge\nRowers are adults.",
    "{{#lsth:Cup|Age|Winners}}": "Rowers are adults.",
    "{{#lstx:Part|oars}}": "some of Page 9",
    "{{#section-x:Cup|oars|Any boat.}}": (
        "The Fenn cup is held yearly.\nRules\nAny boat. Crews are local.\nAge\nRowers are adults."
        "\nWinners\nFenwick won."
    ),
    "{{Category:Cups}}": "Rowing cups",
    "{{mill}}": "Ann owns it",
    "{{int:Toll|4}}": "4 pence",
}
HOLES = {
    "{{:Nowhere}}": (":Nowhere", "missing"),
    "{{#lst:Nowhere|a}}": ("#lst:Nowhere", "missing"),
    "{{int:Unchanged}}": ("int", "not supported: int"),
}


@pytest.fixture(scope="module")
def wiki(tmp_path_factory):
    articles = {f"Page {number}": wikitext for number, wikitext in enumerate([*SHOWN, *HOLES])}
    return build(tmp_path_factory.mktemp("wiki"), articles | PAGES)


@pytest.fixture(scope="module")
def pages(wiki):
    return {page.title: page for page in wikimill.read_pages(wiki)}


@pytest.mark.parametrize(("number", "wikitext"), list(enumerate(SHOWN)))
def test_text(pages, number, wikitext):
    page = pages[f"Page {number}"]
    assert (page.text, page.hole_reason, page.categories) == (SHOWN[wikitext], [], [])


@pytest.mark.parametrize(("number", "wikitext"), list(enumerate(HOLES, len(SHOWN))))
def test_what_cannot_be_shown_is_a_hole(pages, number, wikitext):
    page = pages[f"Page {number}"]
    assert (page.text, *page.hole_template, *page.hole_reason) == ("", *HOLES[wikitext])


def test_loose_wikitext_can_use_a_built_wiki(wiki):
    page = wikimill.parse("{{mill}}. {{#lsth:Cup}} See [[the cup]].", templates=wiki)
    assert page.text == "Ann owns it. The Fenn cup is held yearly. See the cup."
    assert (links(page), page.link_resolved) == ([("Fenn", "Fenn"), ("the cup", "The_cup")], ["Fenn", "Cup"])


def test_a_folder_that_is_no_wiki_is_refused(tmp_path):
    with pytest.raises(wikimill.WikimillError, match=tmp_path.name):
        wikimill.parse("{{mill}}", templates=tmp_path)


def test_a_wiki_with_subpages_finds_them_by_a_relative_name(tmp_path):
    book = {"Mills": "{{/One}}", "Mills/One": "First.", "Mills/Two": "{{../One}} Second.", "Weirs": "{{/One}}"}
    xml = dump_xml(book).replace("enwiki<", "enwikibooks<").replace("wikipedia.org", "wikibooks.org")
    (tmp_path / "books.xml").write_text(xml, encoding="utf-8")
    pages = wikimill.read_pages(build_sources(tmp_path, [tmp_path / "books.xml"], "text"))
    assert [page.text for page in pages] == ["First.", "First.", "First. Second.", ""]
