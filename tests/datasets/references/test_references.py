"""Each footnote is where its sign stands, and says what it cites."""

import json
from html import escape
from urllib.parse import urlencode

import pytest

from wikimill.readers.citations.rendered import rendered_sources
from wikimill.readers.parser import Parser
from wikis import articles, build, figures, rows

NOTES = [
    (
        "{{cite journal|last1=Doe|first1=Jo|author2=[[Al Roe]]|title=On ''mills'' {{!}} Part 1|journal=Wheel|date=1999"
        "|pages=5–9|doi=10.1000/a(1)b|url=//a.org/x?y=1&amp;z|archive-url=https://web.archive.org/web/1/a.org}}.",
        [
            {
                **{
                    "original_url": "https://a.org/x?y=1&z",
                    "title": "On mills | Part 1",
                    "authors": ["Jo Doe", "Al Roe"],
                },
                **{"date": "1999", "container": "Wheel", "doi": "10.1000/a(1)b", "pages": "5–9"},
                **dict.fromkeys(["url", "archive_url"], "https://web.archive.org/web/1/a.org"),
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
    """Without what is as usual."""
    usual = {"kind": "source", "original_url": row["url"], **{name: row[name] for name in ("page_id", "n", "places")}}
    return {name: value for name, value in row.items() if value and value != usual.get(name)}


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
        {"title": "Mills", "authors": ["Doe"], "date": "1999", "pages": "5", "text": "Doe 1999: 5"},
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


def cited_in(folder, text, templates=None, columns=("text",)):
    pages = {"Mill": text, **{f"Template:{name}": body for name, body in (templates or {}).items()}}
    return [tuple(row[name] for name in columns) for row in rows(build(folder, pages, "references"), "references")]


OWN, COPY = "http://a.org/x", "https://web.archive.org/web/1/http://a.org/x"


def test_url_is_where_the_page_leads(tmp_path):
    statuses = ["live", "dead", "usurped", ""]
    notes = [f"{{{{cite web|title=A|url={OWN}|archive-url={COPY}|url-status={status}}}}}" for status in statuses]
    notes += [f"{{{{Lien|title=A|url={OWN}|kopio={COPY}}}}}", f"[{OWN} A] ([{COPY} copy])", f"[{COPY} A]"]
    templates = {"Lien": "[{{{url}}} {{{title}}}] [{{{kopio}}} archive]"}
    found = cited_in(
        tmp_path, "".join(f"A<ref>{n}</ref>" for n in notes), templates, ("url", "original_url", "archive_url")
    )
    live, dead = (OWN, OWN, COPY), (COPY, OWN, COPY)
    assert found == [live, dead, (COPY, "", COPY), dead, live, live, dead]


def test_short_citations_find_their_works_and_show_their_templates_words(tmp_path):
    text = (
        "A.{{sfn|Moss|1960b|p=5}}{{sfn|Van Dam|1960|p=6–7}}{{sfn|Trust|n.d.}}<ref>Moss (1960a), p. 9.</ref>"
        f"\n* {{{{cite book|last=Moss|year=1960a|title=Sluices}}}}"
        f"\n* {{{{cite book|last=Moss|date=1960b|title=Weirs|url={OWN}}}}}"
        "\n* {{cite book|editor-last=Van Dam|year=1960|title=Dykes}}"
        "\n* {{cite web|title=Report|ref={{sfnref|Trust|n.d.}}}}"
    )
    sfn = "{{#tag:ref|[[#CITEREF{{{1}}}{{{2}}}|{{{1}}} {{{2}}}]]{{#if:{{{p|}}}|, p. {{{p}}}}}.}}"
    assert cited_in(tmp_path, text, {"Sfn": sfn}, ("text", "title", "pages", "url")) == [
        ("Moss 1960b, p. 5.", "Weirs", "5", OWN),
        ("Van Dam 1960, p. 6–7.", "Dykes", "6–7", ""),
        ("Trust n.d.", "Report", "", ""),
        ("Moss (1960a), p. 9.", "Sluices", "9", ""),
    ]


def test_a_templates_footnote_has_the_text_that_it_shows(tmp_path):
    templates = {
        "Census": "{{#tag:ref|Census of {{{1}}}[[Category:Counted]]}}",
        "Pop": "5<ref name=p>{{cite book|title=Tables {{!}} II}}</ref>",
        "Aside": "{{#tag:ref|{{{1}}}|group=n}}",
    }
    text = "A.{{Census|1990}} {{Pop}}<ref name=p/>{{Aside|Some call it very ancient, as {{cite book|title=B}}}}"
    assert cited_in(tmp_path, text, templates, ("text", "title", "kind")) == [
        ("Census of 1990", "", "source"),
        ("Tables | II.", "Tables | II", "source"),
        ("Some call it very ancient, as B.", "B", "note"),
    ]


def test_a_templates_footnote_is_used_again_by_a_name_in_the_wikis_own_words(tmp_path):
    text = "A.{{Viite|nimi=a}} B.{{Viite|nimi=a|Mills}}"
    assert cited_in(tmp_path, text, {"Viite": "{{#tag:ref|{{{1|}}}|name={{{nimi}}}}}"}) == [("Mills",), ("Mills",)]


def test_each_isbn_is_its_own_though_their_template_is_run_once(tmp_path):
    text = "A<ref>{{ISBN|3-499-61937-7}}</ref><ref>{{ISBN|978-1-4165-3932-2}}</ref><ref>{{Book|3-499-61937-7}}</ref>"
    templates = {
        "ISBN": "ISBN [[Special:BookSources/{{{1}}}|{{{1}}}]]",
        "Book": "{{#switch:{{{1}}}|3-499-61937-7=Mills}}",
    }
    assert cited_in(tmp_path, text, templates) == [("ISBN 3-499-61937-7",), ("ISBN 978-1-4165-3932-2",), ("Mills",)]


def test_sub_references_share_their_work(tmp_path):
    text = "A<ref name=m details='p. 2'/> B<ref name=m details='p. 4'>{{cite book|title=M}}</ref>"
    text += "<ref name=m details='p. 2'/>"
    assert cited_in(tmp_path, text, columns=("n", "title", "pages", "text")) == [
        (1, "M", "p. 2", "M. p. 2"),
        (2, "M", "p. 4", "M. p. 4"),
    ]


def test_parameters_are_learned_from_coins_once_for_each_template(tmp_path, monkeypatch):
    keys = {"aulast": "suku1", "aufirst": "etu1", "btitle": "nimi", "date": "aika"}
    coins = "".join(f"&rft.{key}={{{{urlencode:{{{{{{{name}}}}}}}}}}}" for key, name in keys.items())
    templates = {
        "Kirja": f'<cite>{{{{{{nimi}}}}}}</cite><span class="Z3988" title="ctx_ver=Z39.88-2004{coins}"></span>'
    }
    calls = [f"{{{{Kirja|suku1=Aho|etu1=Jo|suku2=Oja|nimi=Mylly {n}|aika=1999|luettu=2020}}}}" for n in range(20)]
    runs, expand = [], Parser.expand
    monkeypatch.setattr(Parser, "expand", lambda *arguments: runs.append(1) or expand(*arguments))
    found = cited_in(
        tmp_path, "".join(f"A<ref>{call}</ref>" for call in calls), templates, ("title", "authors", "date")
    )
    assert found == [(f"Mylly {n}", ["Jo Aho", "Oja"], "1999") for n in range(20)]
    assert len(runs) < 12


@pytest.mark.parametrize(
    ("note", "column", "value"),
    [
        (
            "{{cite book|title=A|vauthors=Moss AB, van Reed C, ((Mill Trust)), et al.}}",
            "authors",
            ["AB Moss", "C van Reed", "Mill Trust"],
        ),
        ("{{cite book|title=Suisha|script-title=ja:水車}}", "title", "Suisha 水車"),
        ("{{cite book|title=A|year=1990|date=May 1990}}", "date", "May 1990"),
        ("{{cite book|title=A|publication-date=1991}}", "date", "1991"),
        ("doi:10.1890/0012(2001)082[0290:EELS]2.0.CO;2.", "doi", "10.1890/0012(2001)082[0290:EELS]2.0.CO;2"),
        ("[http://a.org/doi/10.1111/m.1/full A]", "doi", "10.1111/m.1"),
    ],
)
def test_one_field(tmp_path, note, column, value):
    assert cited_in(tmp_path, f"A<ref>{note}</ref>", columns=[column]) == [(value,)]
