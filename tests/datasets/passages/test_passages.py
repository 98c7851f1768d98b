"""Passages fit their size, hold an article once, and are cut where a reader would cut."""

from urllib.parse import unquote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import outline
import wikimill
from markup import FRAGMENTS
from wikimill.apps.api import _bodies
from wikimill.datasets.passages.cutting import passages
from wikimill.model.site import Site
from wikis import build, rows


def cut(wikitext, size=1000):
    page = wikimill.parse(wikitext, title="Mill")
    return list(passages(page, _bodies("en", b"{}").body(page), size, Site.for_language("en")))


def texts(wikitext, size):
    return [passage.text for passage in cut(wikitext, size)]


WORDS = [
    "A longer sentence ends here. ",
    "[[Some link|with a label]]",
    "水車小屋は川のそばにある。",
    "x" * 70,
    "\n{|\n!h!!i\n|-\n|",
]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(FRAGMENTS) | st.sampled_from(WORDS), max_size=50).map("".join), st.integers(50, 120))
def test_passages_cover_the_page_once(wikitext, size):
    page, found = wikimill.parse(wikitext, title="Mill"), cut(wikitext, size)
    assert outline.covers(page, _bodies("en", b"{}").body(page), found, size)
    assert len({passage.id for passage in found}) == len(found)
    labels = [page.text[start:end] for start, end in zip(page.link_start, page.link_end, strict=True)]
    for passage in found:
        for start, end, *_ in passage.links:
            assert start < end and any(passage.text[start:end] in label for label in labels)


@pytest.mark.parametrize(
    "sentences",
    [
        ["The mill of Dr. J. Doe stood here, e.g. in May.", "It fell in 1900, and nobody saw it."],
        ["水車小屋は川のそばにあり、" * 3 + "とても古い。", "「今は、" + "だれも住んでいない" * 2 + "。」"],
        ["यह चक्की नदी के किनारे, गाँव में है।", "वह बहुत पुरानी है, और बंद है।"],
    ],
)
def test_a_long_paragraph_is_cut_at_sentences(sentences):
    assert texts((" " if " " in sentences[0] else "").join(sentences), 60) == sentences


def test_a_script_without_spaces_or_stops_keeps_its_marks_with_their_letters():
    found = texts("ที่นี่" * 40, 50)
    assert "".join(found) == "ที่นี่" * 40 and all(text[0] in "ทน" for text in found)


def test_sections_come_first_and_then_paragraphs():
    found = cut(f"Lead.\n== A b ==\nOne.\n\nTwo.\n\n{'x' * 45}\n=== C? ===\n* d\n*# e\n== a B ==\nF.", 50)
    assert [(each.section, each.url.partition("/wiki/")[2], each.text) for each in found] == [
        ([], "Mill", "Lead."),
        (["A b"], "Mill#A_b", "One.\nTwo."),
        (["A b"], "Mill#A_b", "x" * 45),
        (["A b", "C?"], "Mill#C?", "- d\n  1. e"),
        (["a B"], "Mill#a_B_2", "F."),
    ]


@pytest.mark.parametrize(
    ("heading", "anchor"),
    [("CO<sub>2</sub> in m²", "CO2_in_m²"), ("e<sup>iπ</sup>", "eiπ"), ("''A'' &amp; [[b|c]]&nbsp;d", "A_&_c_d")],
)
def test_an_anchor_is_the_heading_without_its_markup(heading, anchor):
    assert unquote(cut(f"x<sup>2</sup>\n== {heading} ==\nText.")[1].url.partition("#")[2]) == anchor


def test_a_long_table_repeats_its_header():
    table = "{|\n! Year !! Mill\n" + "".join(f"|-\n| 190{n} || [[Mill {n}]]\n" for n in range(4)) + "|}"
    found = cut(table, 50)
    assert [each.text for each in found] == [
        "Year | Mill\n1900 | Mill 0\n1901 | Mill 1",
        "Year | Mill\n1902 | Mill 2\n1903 | Mill 3",
    ]
    assert found[1].links == [(19, 25, "Mill 2", None), (33, 39, "Mill 3", None)]


def test_a_line_break_in_a_cell_is_a_space_or_a_semicolon():
    table = "{|\n! Peak<br>Place !! By\n|-\n| 1<br>(2 weeks) || Doe<br>Roe,<br>Poe<br>and others\n|}"
    assert texts(table, 100) == ["Peak Place | By\n1 (2 weeks) | Doe; Roe, Poe and others"]


def test_a_lead_in_stays_with_what_it_introduces():
    first = "The mill stood for long."
    assert texts(f"{first}\n\nIt ground:\n* rye from the upper fields", 50) == [
        first,
        "It ground:\n- rye from the upper fields",
    ]
    table = "{|\n|+ Yields\n! Year !! Tonnes\n|-\n| 1900 || 40\n|}"
    assert texts(f"{first}\n{table}", 50) == [first, "Yields\nYear | Tonnes\n1900 | 40"]


def test_an_id_depends_on_page_section_and_text_alone():
    before = cut("Lead.\n== A ==\nSame.\n== B ==\nSame.")
    after = cut("Another lead.\n== New ==\nText.\n== B ==\n[[Same]].<ref>x</ref>")
    assert before[1].id != before[2].id == after[2].id


def test_passages_join_their_links_references_and_sample(tmp_path):
    pages = {
        "Mill": "By a [[brook]].<ref name=a>Doe</ref>\n== Use ==\nFlour.<ref>Roe</ref><ref name=a/>",
        "Brook": "#REDIRECT [[Small river]]",
        "Small river": "Wet.",
    }
    wiki = build(tmp_path, pages, "passages,references,evaluation")
    lead, use, _ = rows(wiki, "passages")
    assert lead["links"] == [{"start": 5, "end": 10, "target": "Small river", "target_id": 3}]
    notes = {row["n"]: row["text"] for row in rows(wiki, "references")}
    assert [notes[n] for n in use["references"]] == ["Roe", "Doe"]
    assert "Flour." in (wiki / "evaluation" / "passages.csv").read_text(encoding="utf-8")
