"""Passages fit their size, hold an article once, and are cut where a reader would cut."""

import json
from functools import cache
from urllib.parse import unquote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import outline
import table_rows
import wikimill
from markup import FRAGMENTS
from wikimill.apps.api import _bodies
from wikimill.core.config import UserConfig
from wikimill.datasets.articles.settings import ArticleSettings
from wikimill.datasets.passages.cutting import PassageRows
from wikimill.datasets.passages.settings import PassageSettings
from wikimill.model.site import Site
from wikis import build, rows


@cache
def cutter(**chosen):
    every = UserConfig([{"passages": chosen}]).settings("enwiki", "en")
    return PassageRows(every[PassageSettings], every[ArticleSettings], Site.for_language("en"))


def cut(wikitext, size=1000, title="Mill", **chosen):
    page = wikimill.parse(wikitext, title=title)
    return cutter(size=size, **chosen).of(page, _bodies("en", b"{}").body(page))


def texts(wikitext, size=1000, **chosen):
    return [passage.text for passage in cut(wikitext, size, **chosen)]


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
    page, found = wikimill.parse(wikitext, title="Mill"), cut(wikitext, size, source_lists=True)
    assert outline.covers(page, _bodies("en", b"{}").body(page), found, size)
    assert len({passage.id for passage in found}) == len(found)
    labels = [
        page.text[start:end].replace("\n", " ") for start, end in zip(page.link_start, page.link_end, strict=True)
    ]
    for passage in found:
        for start, end, *_ in passage.links:
            assert start < end and any(passage.text[start:end].replace("\n", " ") in label for label in labels)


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


def table(*rows):
    return "{|\n" + "\n|-\n".join(rows) + "\n|}"


def test_a_row_carries_its_title_stacked_header_band_and_spanning_cells():
    header = "! rowspan=2 | Year !! colspan=2 | Peak\n|-\n! N !! S"
    north = ["! colspan=3 | North", "| rowspan=2 | 1999 || first of all || 1", "| second of all || 2"]
    south = ["! colspan=3 | South", "| 2000 || colspan=2 | none", "! Total !! 2 !! 3"]
    assert texts(table("! colspan=3 | Mills", header, *north, *south), 70) == [
        "Mills\nYear | Peak N | Peak S\nNorth\n1999 | first of all | 1",
        "Mills\nYear | Peak N | Peak S\nNorth\n1999 | second of all | 2",
        "Mills\nYear | Peak N | Peak S\nSouth\n2000 | none | none",
        "Mills\nYear | Peak N | Peak S\nTotal | 2 | 3",
    ]


def test_a_table_may_change_its_header_with_its_band():
    rows = ["! colspan=2 | Mills", "! Name !! Built", "| Old Mill || 1801", "! colspan=2 | Weirs", "! Name !! Drop"]
    assert texts(table(*rows, "| Low Weir of the Fenn || 2"), 50) == [
        "Name | Built\nMills\nOld Mill | 1801",
        "Name | Drop\nWeirs\nLow Weir of the Fenn | 2",
    ]


def test_a_row_that_is_too_long_names_each_cell_and_repeats_its_first():
    found = texts(table("! Mill !! Wheel !! Fate", f"| Old || {'overshot ' * 4} || {'burnt down ' * 3}"), 60)
    assert found == [f"Mill: Old | Wheel: {'overshot ' * 4}".strip(), f"Mill: Old | Fate: {'burnt down ' * 3}".strip()]


ROWS = ["! colspan=3 | Band @", "| a@ || b@ || c@", "| rowspan=3 | d@ || e@ || f@", "| g@ || colspan=2 | h@"]


@settings(max_examples=100)
@given(
    st.lists(st.sampled_from([*ROWS, f"| i@ || {'Long words. ' * 12} || j@"]), min_size=1, max_size=20),
    st.integers(100, 200),
)
def test_every_row_is_found_under_its_own_header_and_band(rows, size):
    wikitext = table("! One !! Two !! Three", *(row.replace("@", f"x{n}x") for n, row in enumerate(rows)))
    [[grid]] = _bodies("en", b"{}").body(wikimill.parse(wikitext + "\n")).kept.values()
    found = texts(wikitext, size)
    assert all(len(text) <= size for text in found)
    assert isinstance(grid, int) or not any(fault for fault, _ in table_rows.faults(grid, found))


def test_an_infobox_follows_the_lead_with_its_facts_and_holes():
    box = "{{Infobox mill|Bild=a.jpg|Bildbreite=200|tint=#FFAA00|rank=100|built_by=[[Jo]]<br>Al|in=By {{Zzz}}.}}"
    found = cut(box + "Lead.\n== Use ==\nFlour {{Zzz}} and {{Zzz}} oil.")
    assert [(each.n, each.content, each.holes, each.text) for each in found] == [
        (0, "text", 0, "Lead."),
        (1, "infobox", 1, "rank: 100\nbuilt by: Jo; Al\nin: By."),
        (2, "text", 2, "Flour and oil."),
    ]
    assert found[1].links == [(20, 22, "Jo", None)]
    assert texts(box + "Lead.", infobox=False) == ["Lead."]


def test_a_hole_that_empties_a_cell_counts_for_its_own_row():
    found = cut(table("! By !! Mill", f"| Jo || {'a' * 30}", f"| {{{{Zzz}}}} || {'b' * 30}"), 50)
    assert [each.holes for each in found] == [0, 1]


def test_a_citation_is_placed_after_its_words_and_only_in_one_passage():
    found = cut("水車は古い" * 6 + "。<ref name=a>A</ref>" + "川は長い" * 8 + "<ref>B</ref>。<ref name=a/>", 50)
    assert [each.citations for each in found] == [[(1, 31)], [(2, 32), (1, 33)]]


@pytest.mark.parametrize(
    ("heading", "item", "stays"),
    [
        ("Further reading", "''Mills'' (1999)", False),
        ("Further reading", "Fenn, Ida (1999). ''Mills''", True),
        ("Bibliography", "''Mills'' (1999)", True),
        ("Bibliography", "Doe, Jo (1999). ''Mills''", False),
        ("Bibliography", "{{cite book|last=Doe|title=Mills}}", False),
        ("Bibliography", "{{cite book|last=Doe|last2=Fenn|title=Mills}}", True),
        ("Bibliography", "{{cite book|editor=Doe|chapter=Weirs|title=Mills}}", True),
        ("Works", "{{cite book|last=Doe|title=Mills}}", True),
    ],
)
def test_lists_of_sources_give_no_passage_but_own_works_do(heading, item, stays):
    wikitext = f"Lead.\n== {heading} ==\n* {item}"
    assert len(texts(wikitext, title="Ida Fenn (miller)")) == 1 + stays
    assert len(texts(wikitext, source_lists=True)) == 2


def test_overlap_repeats_whole_sentences_within_a_section():
    wikitext = "The mill is very old. It stands. The weir is much newer. It fell.\n== B ==\nNo more."
    assert texts(wikitext, 50, overlap=12) == [
        "The mill is very old. It stands.",
        "It stands.\nThe weir is much newer. It fell.",
        "No more.",
    ]


def test_size_counts_tokens_with_those_that_the_model_adds(tmp_path):
    tokenizers = pytest.importorskip("tokenizers")
    vocabulary = {"?": 0, "^": 1}
    written = {
        "model": {"type": "WordLevel", "vocab": vocabulary, "unk_token": "?"},
        "pre_tokenizer": {"type": "Whitespace"},
        "post_processor": {"type": "BertProcessing", "sep": ["^", 1], "cls": ["^", 1]},
        "truncation": {"max_length": 8, "stride": 0, "strategy": "LongestFirst", "direction": "Right"},
    }
    (file := tmp_path / "tokenizer.json").write_text(json.dumps(written))
    tokenizer = tokenizers.Tokenizer.from_file(str(file)).compile()
    found = texts("Extraordinarily longwinded millers. " * 24 + "A, b, c, d, e. " * 20, 50, tokenizer=str(file))
    assert max(len(tokenizer.encode(text, truncation=None)) for text in found) <= 50 < max(map(len, found)) / 4
    with pytest.raises(wikimill.WikimillError, match=r"passages\.tokenizer"):
        texts("A.", tokenizer=str(tmp_path / "lost.json"))
