from pathlib import Path

import pytest
import yaml

import wikimill
from wikimill import Block

CASES = yaml.safe_load(Path(__file__).with_name("cases.yaml").read_bytes())


@pytest.mark.parametrize(("lang", "name"), [(lang, name) for lang in CASES for name in CASES[lang]])
def test_case(lang, name):
    wikitext, text, *links = CASES[lang][name]
    page = wikimill.parse(wikitext, lang)
    assert wikimill.plain_text(page, lang) == text
    if links:
        found = zip(page.link_start, page.link_end, page.link_target, strict=True)
        assert {page.text[start:end]: target for start, end, target in found if page.text[start:end] in text} == links[
            0
        ]


def spans(page, name):
    return [page.text[s:e] for s, e in zip(getattr(page, f"{name}_start"), getattr(page, f"{name}_end"), strict=True)]


def test_blocks_have_kinds_and_levels():
    page = wikimill.parse("p\n===h===\n**i\n;t:d\n<blockquote>q</blockquote>\n[[File:a|thumb|c]]\n<references/>")
    assert list(zip(page.block_kind, page.block_level, spans(page, "block"), strict=True)) == [
        (Block.PARAGRAPH, 0, "p"),
        (Block.HEADING, 3, "h"),
        (Block.LIST_ITEM, 2, "i"),
        (Block.TERM, 1, "t"),
        (Block.INDENT, 1, "d"),
        (Block.QUOTE, 0, "q"),
        (Block.CAPTION, 0, "c"),
        (Block.REFERENCES, 0, ""),
    ]


def test_styles_and_external_links():
    page = wikimill.parse("'''''a''' b'' <i>c</i> ''d\n\ne [https://example.org/?x=1&amp;y f]")
    assert spans(page, "italic") == ["a b", "c", "d"]
    assert spans(page, "bold") == ["a"]
    assert (spans(page, "external"), page.external_url) == (["f"], ["https://example.org/?x=1&y"])


def test_table_geometry():
    page = wikimill.parse("{| class=wikitable\n!a!!colspan=2|b\n|-\n|rowspan='2'|[[C|c]]||\n{|\n|n\n|}\n|}")
    assert spans(page, "cell") == ["a", "b", "c", "n", "n"]
    assert (page.cell_row, page.cell_colspan, page.cell_rowspan) == ([0, 0, 1, 1, 0], [1, 2, 1, 1, 1], [1, 1, 2, 1, 1])
    assert page.table_parent == [-1, 3]


def test_categories_infobox_and_kind():
    page = wikimill.parse("{{Infobox ship|name=''Tern\n|owner=[[A|b]]<ref>c</ref>|flag=}}x[[category:old_ships|T]]")
    assert page.categories == ["Old ships"]
    assert page.infoboxes() == [("Infobox ship", {"name": "Tern", "owner": "b"})]
    assert wikimill.plain_text(page) == "x"
    assert wikimill.parse("x", title="List of ships").kind == "list"
    assert wikimill.parse("x __DISAMBIG__", "sv").kind == "disambiguation"


def test_control_characters_cannot_forge_structure():
    assert wikimill.parse("a\x01b\x08c\x0e7\x0f\ud800").text == "abc7"


def test_a_page_past_the_limit_is_refused():
    with pytest.raises(wikimill.WikimillError, match="longer than"):
        wikimill.parse("a" * (5 << 20))
