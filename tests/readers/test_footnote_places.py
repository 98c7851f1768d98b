"""Footnote places, numbered items and code in the page model."""

import pytest

import wikimill


def before_signs(page):
    return [
        (page.text[:at], page.note_markup[note]) for at, note in zip(page.footnote_at, page.footnote_note, strict=True)
    ]


@pytest.mark.parametrize(
    ("wikitext", "expected"),
    [
        ("A. <ref>x</ref> B<ref name=n/>", [("A.", "x"), ("A. B", "")]),
        ("A\n\n<ref>x</ref>B", [("A\n", "x")]),
        ("A\n<ref>x</ref>\n\nB", [("A", "x")]),
        ("A{{sfn|Doe|1999}}", [("A", "{{sfn|Doe|1999}}")]),
        ("A ({{zzz}}<ref>x</ref>; born)", [("A (", "x")]),
        ("A{{#tag:ref|x}}", [("A", "x")]),
        ("{{#if:1|b<ref>2</ref>}} {{#if:|c<ref>3</ref>}}", [("b", "2")]),
        ("{{formatnum:1000<ref>x</ref>}}", [("1,000", "x")]),
    ],
)
def test_a_sign_follows_its_word(wikitext, expected):
    assert before_signs(wikimill.parse(wikitext)) == expected


def test_many_footnotes_keep_their_numbers():
    page = wikimill.parse(" ".join(f"w<ref>{n}</ref>" for n in range(300)))
    assert [markup for _, markup in before_signs(page)] == list(map(str, range(300)))


def test_numbered_items_and_code():
    page = wikimill.parse("* a\n*# b\n<ol><li>c</ol>\n<syntaxhighlight lang=C>d</syntaxhighlight>\n<code>e</code>")
    assert dict(zip([page.text[at] for at in page.detail_at], page.detail_value, strict=True)) == {
        "b": "#1",
        "c": "#1",
        "d": "c",
    }
    assert page.text[page.code_start[0] : page.code_end[0]] == "e"
