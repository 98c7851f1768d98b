"""Markdown says what the page says, and no page's text can turn into markup."""

from html import escape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import outline
import wikimill
from markup import FRAGMENTS
from wikimill.apps.api import _bodies
from wikis import build, figures, rows

_WITHOUT_SPACES = r"""
a b é 1 1. 2) 10. - + * ** _ __ ` `` ``` ~ ~~ ~~~ # ## > < <b> </b> <br> <!-- <http://a.b> \ \\ | \| :
[ ] ( ) [a](b) ![a](b) [a]: [^1] [x] ! & &amp; &#35; &lt $ $$ = === --- *** :-: |-|
"""
SIGNS = [*_WITHOUT_SPACES.split(), " ", " ", "    ", "\n", "\u2028", "\u2003", "\x85"]
PLACES = [
    *["\n\n@\n\n", "\n== @ ==\n", "\n==== @ ====\n", "\n* @", "\n** @", "\n# @", "\n#* @", "\n*## @", "\n; @", "\n: @"],
    *["\n*: @", "\n<blockquote>@</blockquote>\n", "\n{|\n! @ !! @\n|-\n| @ || @\n|}\n", "<code>@</code>", "@"],
    *["[[A (b)|@]]", "[http://a.b/(c)_*d* @]", "\n<pre>@</pre>\n", "\n[[File:a.png|thumb|@]]\n", "<br>@"],
]
hostile = st.lists(st.sampled_from(SIGNS), min_size=1, max_size=6).map("".join)


def as_text(text):
    return "".join("<br>" if sign == "\n" else sign if sign.isalpha() else f"&#{ord(sign)};" for sign in text)


def differences(wikitext, links):
    overrides = {"articles": {"links": links, "captions": True}}
    page = wikimill.parse(wikitext, title="A *title* #")
    body = _bodies("en", b'{"articles": {"captions": true}}').body(page)
    return outline.first_difference(page, body, wikimill.markdown(page, settings=overrides), links)


@settings(max_examples=400)
@given(st.lists(st.tuples(st.sampled_from(PLACES), hostile), min_size=1, max_size=6), st.booleans())
def test_hostile_text_stays_text(pieces, links):
    assert differences("".join(place.replace("@", as_text(text)) for place, text in pieces), links) is None


@settings(max_examples=200)
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=40).map("".join), st.booleans())
def test_random_markup_reads_back(wikitext, links):
    markdown = wikimill.markdown(page := wikimill.parse(wikitext))
    assert page.formula_start or differences(wikitext, links) is None, markdown


@given(hostile, hostile)
def test_a_formula_cannot_end_early(tex, after):
    markdown = wikimill.markdown(wikimill.parse(f"a <math>x{escape(tex)}</math>{as_text(after)}"))
    [(kind, _, text)] = outline.of_markdown(markdown)
    assert kind == "paragraph" and text.startswith("a x") and "_inline>" not in text and "_open>" not in text


@pytest.mark.parametrize(
    ("wikitext", "expected"),
    [
        ("A.\n== B ==\n=== C ===\nD.\n== Empty ==\n== See also ==\n* [[E]]", "A.\n\n## B\n\n### C\n\nD."),
        ("* a\n*# b\n*# c\n*#* d\n* e", "- a\n  1. b\n  2. c\n     - d\n- e"),
        ("# a\n#: more\n# b", "1. a\n\n   more\n2. b"),
        ("<blockquote>a<br>b</blockquote>", "> a\\\n> b"),
        ("So <math>a_1 * b</math> and <code>x*y</code>.", "So $a_1 * b$ and `x*y`."),
        ("<syntaxhighlight lang=python>\nif a:\n    b\n</syntaxhighlight>", "```python\nif a:\n    b\n```"),
        ("{|\n|+ T\n! a !! b\n|-\n| colspan=2 | c\n|}", "**T**\n\n| a | b |\n| --- | --- |\n| c | c |"),
        ("{|\n! colspan=1000 | a\n|-\n| b || c\n|}", "**a**\n\n| b | c |\n| --- | --- |"),
        (
            "{|\n! rowspan=2 | Year !! colspan=2 | Peak\n|-\n! N !! S\n|-\n| 1 || 2 || 3\n|}",
            "| Year | Peak N | Peak S |\n| --- | --- | --- |\n| 1 | 2 | 3 |",
        ),
        ("So\n:<math>a</math>.\nand <math display=block>b</math> too", "So\n\n$$a.$$\n\nand\n\n$$b$$\n\ntoo"),
        ("<chem>H2O</chem> <s>a [[b]]</s> c<del>(d)</del>", "$\\ce{H2O}$ ~~a b~~ c<del>(d)</del>"),
        ("<pre>a\n\nb</pre>\n c\n \n d", "```\na\n\nb\n```\n\n```\nc\n\nd\n```"),
        ("# a\n# b\n\n# c\n# <li value=9>d\n# e", "1. a\n2. b\n1) c\n9. d\n10. e"),
        ("* a<ol start=6><li>b<li>c</ol>", "- a\n6. b\n7. c"),
        (":# a\n:# b<pre>c</pre>\n:# d", "1. a\n2. b\n\n```\nc\n```\n\n3. d"),
        ("It cost $5 (a_b, 2 < 3) & more.", "It cost \\$5 (a_b, 2 < 3) & more."),
    ],
)
def test_blocks(wikitext, expected):
    assert wikimill.markdown(wikimill.parse(wikitext)) == expected


def test_links_captions_and_infobox_are_settings():
    box = "{{Infobox mill|built_in=[[1802]]|image=Mill.jpg|image_size=200px|owner=}}"
    page = wikimill.parse(f"{box}[[File:a.png|thumb|Sails]]\nEin [[Bach (Fluss)#Lauf|Bach]].", "de")
    assert wikimill.markdown(page) == "Ein Bach."
    assert wikimill.markdown(page, settings={"articles": dict.fromkeys(["links", "captions", "infobox"], True)}) == (
        "| Infobox mill |  |\n| --- | --- |\n| built in | [1802](https://de.wikipedia.org/wiki/1802) |\n\n*Sails*\n\n"
        "Ein [Bach](https://de.wikipedia.org/wiki/Bach_%28Fluss%29#Lauf)."
    )


def test_the_dataset_has_metadata_and_counts_holes_in_what_it_keeps(tmp_path):
    pages = {
        "Old mill": "{{Short description|A mill}}It grinds {{zzz}} corn.\n== Use ==\nFlour.\n[[Category:Old_mills]]",
        "Whole": "Fine.\n== External links ==\n* a {{zzz}} b",
        "Blank": "",
    }
    wiki = build(tmp_path, pages, "articles")
    mill, whole = rows(wiki, "articles")
    assert mill == {
        **{"id": 1, "revision": 1001, "timestamp": "2024-05-06T07:08:09Z", "title": "Old mill", "wikidata": ""},
        **{"url": "https://en.wikipedia.org/wiki/Old_mill", "kind": "article", "description": "A mill"},
        **{"abstract": "It grinds corn.", "categories": ["Old mills"], "holes": 1},
        "markdown": "# Old mill\n\nIt grinds corn.\n\n## Use\n\nFlour.",
    }
    assert whole["holes"] == 0
    assert figures(wiki, "articles") == {
        "articles": 2,
        "articles with holes": 1,
        "skipped: no text": 1,
        "skipped: external links section": 1,
    }


def test_python_gives_what_the_dataset_holds(sample_results):
    wiki = sample_results / "sample-it"
    stored = {row["id"]: row["markdown"] for row in rows(wiki, "articles")}
    assert {page.id: wikimill.markdown(page) for page in wikimill.read_pages(wiki)} == stored
    with pytest.raises(wikimill.WikimillError, match="too few columns"):
        wikimill.markdown(next(wikimill.read_pages(wiki, ["title", "text"])))


def test_an_abstract_leaves_out_a_written_hatnote_but_not_an_epigraph(tmp_path):
    pages = {"A": ":''For the vale, see [[Vale]].''\nA town.", "B": ":''All flows.''\nA river."}
    assert [row["abstract"] for row in rows(build(tmp_path, pages, "articles"), "articles")] == [
        "A town.",
        "All flows.\nA river.",
    ]
