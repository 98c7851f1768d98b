"""Each footnote is where its sign stands, and says what it cites."""

import json
from html import escape
from urllib.parse import urlencode

import pytest

from wikimill.readers.citations.rendered import rendered_sources
from wikis import articles, build, figures, rows

NOTES = [
    (
        "{{cite journal|last1=Doe|first1=Jo|author2=[[Al Roe]]|title=On ''mills'' {{!}} Part 1|journal=Wheel|date=1999"
        "|pages=5–9|doi=10.1000/a(1)b|url=//a.org/x?y=1&amp;z|archive-url=https://web.archive.org/web/1/a.org}}.",
        [
            {
                **{"url": "https://a.org/x?y=1&z", "title": "On mills | Part 1", "authors": ["Jo Doe", "Al Roe"]},
                **{"date": "1999", "container": "Wheel", "doi": "10.1000/a(1)b"},
                "text": "Jo Doe, Al Roe. On mills | Part 1. Wheel. 1999: 5–9.",
            }
        ],
    ),
    (
        "Doe: [http://a.org/b ''The mills of the [[Alder]] valley''], ISBN 3-499-61937-7.",
        [
            {
                **{"url": "http://a.org/b", "title": "The mills of the Alder valley", "isbn": "3499619377"},
                "text": "Doe: The mills of the Alder valley, ISBN 3-499-61937-7.",
            }
        ],
    ),
    ("Doe, Mills, [http://a.org/c page 7].", [{"url": "http://a.org/c", "text": "Doe, Mills, page 7."}]),
    ("[http://a.org/d Mills], 1999", [{"url": "http://a.org/d", "title": "Mills", "text": "Mills, 1999"}]),
    (
        "See http://a.org/e_(f).<!-- http://b.org -->",
        [{"url": "http://a.org/e_(f)", "text": "See http://a.org/e_(f)."}],
    ),
    (
        "{{cite web|title=A|url=http://a.org}}; {{cite book|title=B|isbn=978-1-4165-3932-2}}",
        [
            {"url": "http://a.org", "title": "A", "text": "A.; B."},
            {"title": "B", "isbn": "9781416539322", "text": "B."},
        ],
    ),
    (
        "{{cite arXiv|title=A|eprint=16.03}}",
        [{"url": "https://arxiv.org/abs/16.03", "title": "A", "text": "A."}],
    ),
    ("Doe, doi:10.1000/b.", [{"url": "https://doi.org/10.1000/b", "doi": "10.1000/b", "text": "Doe, doi:10.1000/b."}]),
    ("{{Zzz|kuka=Aho|missä=http://a.org/g}}", [{"url": "http://a.org/g", "text": "Aho, http://a.org/g"}]),
    ("[http://a.org/h]{{Dead link}}", [{"url": "http://a.org/h", "text": "http://a.org/h"}]),
    ("{{Gauge|42}}", [{"url": "http://a.org/gauge/42", "title": "Gauge 42", "text": "Gauge 42"}]),
    ("{{Lähde|nimeke=Myllyt|tekijä=Aho}}", [{"title": "Myllyt", "authors": ["Aho"], "text": "Aho. Myllyt."}]),
]
TEMPLATE_DATA = {
    "params": {"Nimeke": {"aliases": ["nimeke"]}, "tekijä": {}},
    "maps": {"citoid": {"title": "Nimeke", "author": ["tekijä"]}},
}
TEMPLATES = {
    "Template:Gauge": "[http://a.org/gauge/{{{1}}} Gauge {{{1}}}]",
    "Template:Lähde": "{{#invoke:Lähde|kirja}}",
    "Template:Lähde/ohje": f"<templatedata>{json.dumps(TEMPLATE_DATA)}</templatedata>",
}


def filled(row):
    return {name: value for name, value in row.items() if value and name not in ("page_id", "n", "places")}


@pytest.fixture(scope="module")
def cited(tmp_path_factory):
    text = " ".join(f"Word.<ref>{note}</ref>" for note, _ in NOTES)
    return rows(build(tmp_path_factory.mktemp("notes"), {"Mill": text, **TEMPLATES}, "references"), "references")


@pytest.mark.parametrize("n", range(1, len(NOTES) + 1))
def test_fields(cited, n):
    assert [filled(row) for row in cited if row["n"] == n] == NOTES[n - 1][1]


def test_named_reused_and_listed_notes_have_every_place(tmp_path):
    text = (
        "{{Infobox mill|built=1802<ref name=b/>}}One.<ref name='a b'/> Two.<ref name=\"a_b\">First</ref>{{r|b}}"
        " Three.<ref name=lost/>{{efn|Aside.<ref>Inner</ref>}}\n"
        "== References ==\n{{reflist|refs=<ref name=b>Second</ref>}}"
    )
    wiki = build(tmp_path, {"Mill": text}, "text,references")
    assert articles(wiki)["Mill"]["text"] == "One. Two. Three."
    assert [(row["text"], [tuple(at.values()) for at in row["places"]]) for row in rows(wiki, "references")] == [
        ("First", [(4, "One."), (9, "One. Two.")]),
        ("Second", [(9, "One. Two."), (None, "1802")]),
        ("", [(16, "One. Two. Three.")]),
        ("Aside.", [(16, "One. Two. Three.")]),
        ("Inner", [(16, "One. Two. Three.")]),
    ]
    assert figures(wiki, "references")["footnotes that the page never defines"] == 1


def test_a_short_citation_is_completed_only_by_the_one_work_that_fits(tmp_path):
    works = [("Doe", 1999, "Mills"), ("Roe", 2001, "Wheels"), ("Roe", 2001, "Sails")]
    listed = "".join("\n* {{cite book|last=%s|year=%d|title=%s}}" % work for work in works)  # noqa: UP031
    wiki = build(tmp_path, {"Mill": "A.{{sfn|Doe|1999|p=5}}{{sfn|Roe|2001}}\n== Sources ==" + listed}, "references")
    assert [filled(row) for row in rows(wiki, "references")] == [
        {"title": "Mills", "authors": ["Doe"], "date": "1999", "text": "Doe 1999: 5"},
        {"text": "Roe 2001"},
    ]


def test_rendered_notes_are_read_from_their_metadata():
    def cited(*identifiers):
        coins = urlencode([("rft.atitle", "Mills"), ("rft.aulast", "Doe"), *(("rft_id", each) for each in identifiers)])
        note = f'<cite class="citation">Doe. Mills.</cite><span class="Z3988" title="{escape(coins)}"></span>'
        [source] = rendered_sources(f'<li><span class="mw-cite-backlink">^</span>{note}</li>')
        assert (source.title, source.authors, source.text) == ("Mills", ["Doe"], "Doe. Mills.")
        return source.url, source.doi

    stored = "https://www.jstor.org/stable/7"
    assert cited("//a.org/x", f"{stored}#id-name=JSTOR", "info:doi/10.1000/b") == ("https://a.org/x", "10.1000/b")
    assert cited(f"{stored}#id-name=JSTOR", "info:doi/10.1000/b") == ("https://doi.org/10.1000/b", "10.1000/b")
    assert cited(f"{stored}#id-name=JSTOR") == (stored, "")
