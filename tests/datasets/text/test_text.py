import gzip
import json

import pytest

import wikimill
from wikis import articles, build, figures

PAGE = """Lead [[a]] <math>x^2</math> end.<ref>Note [[n]].</ref>
[[File:P.jpg|thumb|Caption [[c]]]]
== Head ==
* item [[i]]
<blockquote>Quote [[q]]</blockquote>
{| class="wikitable"
| [[l]] || right
|-
| below
|}
== Empty ==
== See also ==
* [[s]]"""
LEAD, BODY = "Lead a x^2 end.\n", "Head\nitem i\nQuote q"


@pytest.mark.parametrize(
    ("setting", "text"),
    [
        ({}, LEAD + BODY),
        ({"headings": False}, LEAD + "item i\nQuote q"),
        ({"lists": False}, LEAD + "Head\nQuote q"),
        ({"quotes": "no"}, LEAD + "Head\nitem i"),
        ({"formulas": False}, "Lead a end.\n" + BODY),
        ({"captions": True}, LEAD + "Caption c\n" + BODY),
        ({"tables": True}, LEAD + BODY + "\nl\tright\nbelow"),
        ({"footnotes": True}, LEAD + BODY + "\nNote n."),
        ({"empty_sections": True}, LEAD + BODY + "\nEmpty"),
        ({"skip_sections": []}, LEAD + BODY + "\nSee also\ns"),
        ({"skip_headings+": ["head"]}, LEAD.strip()),
    ],
)
def test_each_setting_changes_the_text_and_keeps_offsets_exact(tmp_path, setting, text):
    article = articles(build(tmp_path, {"P": PAGE}, settings={"text": setting}))["P"]
    assert article["text"] == text
    labels = [word for word in text.replace(".", "").split() if len(word) == 1]
    assert [text[link["from"] : link["to"]] for link in article["annotations"]] == labels
    assert [link["id"] for link in article["annotations"]] == [label.upper() for label in labels]


def test_fields_of_an_article(tmp_path):
    assert articles(build(tmp_path, {"AC/DC? é": "x"}, lang="it"))["AC/DC? é"] == {
        "id": 1,
        "revision": 1001,
        "kind": "article",
        "url": "https://it.wikipedia.org/wiki/AC/DC%3F_%C3%A9",
        "title": "AC/DC? é",
        "text": "x",
        "annotations": [],
    }


def test_skipped_pages_are_counted_by_reason_and_gzip_holds_the_rest(tmp_path):
    pages = {"List of x": "long enough", "Short": "ab", "Empty": "", "Kept": "long enough"}
    results = build(tmp_path, pages, settings={"text": {"kinds": ["article"], "min_length": 5, "gzip": True}})
    assert json.loads(gzip.decompress((results / "text/00000.jsonl.gz").read_bytes()))["title"] == "Kept"
    skipped = {name: count for name, count in figures(results, "text").items() if name.startswith("skipped")}
    assert skipped == {"skipped: list page": 1, "skipped: too short": 1, "skipped: no text": 1}


@pytest.mark.parametrize(
    ("rest", "text"),
    [
        ("Paper ones.\n== Coins ==\nMetal ones.", "Money.\nNotes\nPaper ones.\nCoins\nMetal ones."),
        ("a. See page 3.\n== References ==\nA book.", "Money."),
        ("<references/>\n== Sources ==\nA book.", "Money.\nSources\nA book."),
    ],
)
def test_a_section_about_notes_is_no_appendix(tmp_path, rest, text):
    assert articles(build(tmp_path, {"P": f"Money.\n== Notes ==\n{rest}"}))["P"]["text"] == text


def test_a_heading_typed_with_combining_accents_is_skipped_too(tmp_path):
    results = build(tmp_path, {"P": "a\n== Città ==\nb"}, settings={"text": {"skip_headings": ["Citta\u0300"]}})
    assert articles(results)["P"]["text"] == "a"


def test_a_page_of_nothing_but_notes_takes_linear_time(tmp_path):
    # Quadratic time would take many minutes at this length.
    assert articles(build(tmp_path, {"P": "Lead.\n" + "==Notes==\nx\n" * 150_000}))["P"]["text"] == "Lead."


@pytest.mark.parametrize(
    ("rows", "text"),
    [
        ("|a||||c\n|-\n| ||e||f", "a\t\tc\n\te\tf"),
        ("|rowspan=2|[[A]]||b\n|-\n|c", "A\tb\nA\tc"),
        ("|+Title\n!colspan=2|h\n|-\n|a<br>b\n|\n* c\n* d", "Title\nh\th\na b\tc d"),
        ("|a\n|style='display:none'|key\nmore\n|b", "a\tb"),
        ("|<math>x</math>||[[B]]\n|-\n|c||<math>y</math>", "\tB\nc\t"),
        ("|a||\n{| class=wikitable\n|b||c\n|}", "a\tb\tc"),
    ],
)
def test_values_keep_their_columns(tmp_path, rows, text):
    page = f"Before.\n{{| class=wikitable\n{rows}\n|}}\nAfter [[Z]]."
    article = articles(build(tmp_path, {"P": page}, settings={"text": {"tables": True, "formulas": False}}))["P"]
    assert article["text"] == f"Before.\n{text}\nAfter Z."
    assert [link["label"] for link in article["annotations"]] == [c for c in text + "Z" if c in "ABZ"]


def test_spans_cannot_repeat_a_page_without_bound():
    page = wikimill.parse("{| class=wikitable\n|colspan=1000|" + "[[a]] " * 10_000 + "\n|}")
    text = wikimill.plain_text(page, settings={"text": {"tables": True}})
    assert text.count("\t") == 999
    assert len(text) < 1_100_000


def test_columns_inside_a_data_table_go_with_that_table():
    page = wikimill.parse("a\n{| class=wikitable\n!h\n|-\n|\n{| role=presentation\n|b\n|}\n|}")
    assert wikimill.plain_text(page) == "a"


def test_plain_text_knows_the_language_of_its_page(tmp_path):
    wikitext = "a\n== Voci correlate ==\n* b"
    (stored,) = wikimill.read_pages(build(tmp_path, {"P": wikitext}, lang="it"))
    assert wikimill.plain_text(stored) == wikimill.plain_text(wikimill.parse(wikitext, "it")) == "a"


def test_plain_text_names_the_columns_that_it_lacks(tmp_path):
    (page,) = wikimill.read_pages(build(tmp_path, {"P": "a"}), columns=["title", "text"])
    with pytest.raises(wikimill.WikimillError, match="block_"):
        wikimill.plain_text(page)


LONG = "The mill turned. " * 12 + "It stopped."


@pytest.mark.parametrize(
    ("table", "text"),
    [
        ("{|\n|valign=top|\n* a\n* b\n|\n* c\n|}", "a\nb\nc"),
        ("{| border=1\n|\n=== H ===\na\n|\n=== I ===\nb\n|}", "H\na\nI\nb"),
        (f"{{| style='background: transparent'\n|{LONG}\n|}}", LONG),
        ("<table><tr><td><ul><li>a</li></ul></td><td><table><tr><th>h</th></tr></table></td></tr></table>", "a"),
        ("{|\n|\n{|\n|\n* a\n|}\n|\n{|\n|bgcolor=red| ||b\n|}\n|}", "a\nb"),
        ("{|\n|[[File:A.png|40px]]||This is a stub.\n|}", ""),
        ("{|\n|a||b\n|-\n|c||d\n|}", ""),
        ("{|\n!h\n|-\n|\n* a\n* b\n|}", ""),
        ("{| class=wikitable\n|\n* a\n* b\n|}", ""),
        (f"{{| style='border: 1px solid red'\n|{LONG}\n|}}", ""),
    ],
)
def test_a_plain_table_around_lists_or_prose_is_text(table, text):
    assert wikimill.plain_text(wikimill.parse(table)) == text
