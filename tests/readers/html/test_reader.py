import gzip
import io
import json
import tarfile
from dataclasses import replace

import pytest

from wikimill import Block, WikimillError, page_tables, parse, read_pages
from wikimill.apps.live.address import Wiki
from wikimill.apps.live.lookup import PageFinder
from wikimill.core.config import UserConfig
from wikimill.readers.dumps.records import Record
from wikis import articles, build_sources, figures, real_data

WIKITEXT = """'''Ada''' wrote ''[[Salt (novel)#Plot|Salt]]'' and [[été]].<ref>Note</ref> <math>x^2</math>
== Works ==
* One
** Two
{| class="wikitable"
|+ Sales
! Year
|-
| 1990
|}
<references/>
[[Category:Poets from Alder]]"""
_REST = """<ul><li>One<ul><li>Two</li></ul></li></ul>
<table class="wikitable"><caption>Sales</caption><tbody><tr><th>Year</th></tr><tr><td>1990</td></tr></tbody></table>
<ol class="references"><li><span class="reference-text">Note</span></li></ol>"""
_MATH = r'<span class="mwe-math-element"><math alttext="{\displaystyle x^2}"><mi>x</mi></math><img src=x></span>'
LEGACY = f"""<!DOCTYPE html><html lang="en"><body><div id="mw-panel"><p>Menu</p></div><div id="mw-content-text">
<div class="hatnote">See elsewhere</div><p><b>Ada</b> wrote <i><a href="/wiki/Salt_(novel)#Plot">Salt</a></i> and
<a href="/w/index.php?title=%C3%89t%C3%A9&amp;action=edit&amp;redlink=1">été</a>.<sup class="reference">[1]</sup>
{_MATH}</p><h2><span>Works</span><span class="mw-editsection">[edit]</span></h2>{_REST}</div>
<div id="mw-normal-catlinks"><a href="/wiki/Help:Category">Categories</a>
<a href="/wiki/Category:Poets_from_Alder">Poets</a></div></body></html>"""
PARSOID = f"""<section><style>p{{}}</style><p><b>Ada</b> wrote <i><a href="./Salt_(novel)#Plot">Salt</a></i> and
<a rel="mw:WikiLink" href="./Été?action=edit&amp;redlink=1">été</a>.<sup class="mw-ref">[1]</sup> {_MATH}</p></section>
<section><h2>Works</h2>{_REST}<link rel="mw:PageProp/Category" href="./Category:Poets_from_Alder#Ada"></section>"""
SAVED = LEGACY.replace('href="/', 'href="https://en.wikipedia.org/')


def read(html, settings=None):
    record = Record(0, 0, "", 0, "", text=html, markup="html")
    return PageFinder(UserConfig([settings or {}])).parser.parse(record, Wiki("en")).page


@pytest.mark.parametrize("html", [LEGACY, PARSOID, SAVED], ids=["legacy", "parsoid", "saved"])
@pytest.mark.parametrize("settings", [{}, {"parse": {"footnotes": True}}], ids=["default", "footnotes"])
def test_html_gives_the_page_that_its_wikitext_gives(html, settings):
    as_written = dict.fromkeys(
        ["footnote_at", "footnote_note", "note_attributes", "note_markup", "work_markup", "detail_at", "detail_value"]
    )
    assert replace(read(html, settings), **as_written) == replace(parse(WIKITEXT, settings=settings), **as_written)


def test_only_the_categories_that_the_page_writes_count():
    link = '<link rel="mw:PageProp/Category" href="./Category:{}" {}>'.format
    unclosed = json.dumps({"parts": [{"template": {"target": {"wt": "Columns"}}}, "[[Category:Tide mills|Tern]]"]})
    page = read(
        f"<p>A.{link('Dated_pages', 'about=#mwt1')}<span about=#mwt2>{link('Stale_pages', '')}</span></p>"
        f"{link('Mills', '')}<span about=#mwt3 data-mw='{unclosed}'></span>"
        f"<div about=#mwt3>{link('Pages_in_columns', '')}{link('Tide_mills', '')}</div>"
    )
    assert page.categories == ["Mills", "Tide mills"]


def test_infobox_values_come_from_the_recorded_call():
    template = {"target": {"wt": "Infobox writer\n"}, "params": {"occupation": {"wt": "[[Poet]]<ref>x</ref>"}}}
    page = read(f"<table class=infobox data-mw='{json.dumps({'parts': [{'template': template}]})}'><tr><td>Box")
    assert (page.infoboxes(), page.link_target) == ([("Infobox writer", {"occupation": "Poet"})], ["Poet"])


def test_infobox_values_come_from_rows_where_no_call_is_recorded():
    page = read('<table class="infobox vcard"><tr><th>Occupation</th><td>Poet</td></tr></table><p>Body</p>')
    assert page.infoboxes() == [("infobox vcard", {"Occupation": "Poet"})]
    assert page.block_kind == [Block.PARAGRAPH, Block.FIELD]


def test_description_kind_and_citation():
    coins = "rft.genre=book&amp;rft.btitle=Salt+Road&amp;rft.date=1990-01&amp;rft.aulast=Tern&amp;rft.aufirst=Ada"
    page = read(
        '<div class="shortdescription noprint" style="display:none">A name</div>'
        '<meta property="mw:PageProp/disambiguation">'
        f'<ul><li>See <cite class="citation book">Salt Road</cite><span class="Z3988" title="{coins}"></span></li></ul>'
    )
    assert (page.short_description, page.kind, page.citation_at) == ("A name", "disambiguation", [4])
    wanted = {"type": "book", "title": "Salt Road", "authors": ["Ada Tern"], "year": "1990"}
    assert json.loads(page.citation_fields[0]) == wanted


def test_a_fraction_does_not_fuse_with_the_number_before_it():
    half = '<style>a{}</style><span class="frac"><span class="num">1</span>⁄<span class="den">2</span></span>'
    assert read(f"<p>5{half} ({half})</p>").text == "5 1⁄2 (1⁄2)"


def test_control_characters_in_html_are_no_marks():
    page = read("<p>a&#1;b\x08c&#14;0&#15;</p>")
    assert (page.text, page.link_start) == ("abc0", [])


@pytest.mark.parametrize("decoy", ["", "<!-- </table> -->", '<b title="</table>"></b>'])
def test_a_long_page_is_cut_only_after_its_last_table(decoy):
    html = f'<table class="wikitable"><tr><td>a{decoy}</td></tr><tr><td>b</td></tr></table>' + "<p>filler</p>" * 9000
    assert page_tables(html=html)[0].rows == [["a"], ["b"]]


def test_rowspans_end_with_their_row_group():
    html = "<table class=wikitable><thead><tr><th rowspan=3>a<th>b<tbody><tr><td>c<td>d"
    assert page_tables(html=html)[0].rows == [["a", "b"], ["c", "d"]]


def _lines():
    def entry(number, name, html, revision=1, **more):
        wiki = {"in_language": {"identifier": "en"}, "is_part_of": {"identifier": "enwiki"}}
        page = {"name": name, "identifier": number, "version": {"identifier": revision}, "article_body": {"html": html}}
        return json.dumps(page | wiki | more) + "\n"

    salt = entry(2, "Salt", "<p>A novel.</p>", redirects=[{"name": "Salt (novel)"}], main_entity={"identifier": "Q2"})
    return (entry(1, "Ada", "<p>Old.</p>") + salt + entry(1, "Ada", PARSOID, 2) + entry(3, "Gone", "")).encode()


def _tar(content):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        member = tarfile.TarInfo("enwiki_namespace_0_0.ndjson")
        member.size = len(content)
        archive.addfile(member, io.BytesIO(content))
    return buffer.getvalue()


@pytest.mark.parametrize(("suffix", "pack"), [("ndjson", bytes), ("ndjson.gz", gzip.compress), ("tar.gz", _tar)])
def test_enterprise_dumps_build(tmp_path, suffix, pack):
    (dump := tmp_path / f"dump.{suffix}").write_bytes(pack(_lines()))
    wiki = build_sources(tmp_path, [dump], "text,tables")
    ada = articles(wiki)["Ada"]
    assert (ada["revision"], ada["annotations"][0]["id"], ada["annotations"][0]["via"]) == (2, "Salt", "Salt_(novel)")
    assert {page.title: page.wikidata for page in read_pages(wiki)} == {"Ada": "", "Salt": "Q2"}
    assert figures(wiki, "tables")["tables"] == 1
    assert page_tables("Ada", results=wiki)[0].caption == "Sales"


@pytest.mark.parametrize(("suffix", "pack"), [("ndjson", bytes), ("tar.gz", _tar)])
def test_an_enterprise_dump_that_is_cut_off_is_refused(tmp_path, suffix, pack):
    (dump := tmp_path / f"dump.{suffix}").write_bytes(pack(_lines())[:-30])
    with pytest.raises(WikimillError, match="cut off"):
        build_sources(tmp_path, [dump], "text")


def test_reading_only_tables_gives_the_tables_of_the_whole_page():
    with gzip.open(real_data("corpora/enwiki-html.ndjson.gz")) as lines:
        for html in (json.loads(line)["article_body"]["html"] for line in lines):
            quick, whole = page_tables(html=html), page_tables(read(html))
            assert [(t.rows, t.section, t.links) for t in quick] == [(t.rows, t.section, t.links) for t in whole]


def test_wikitablequestions_tables_are_rectangles():
    settings = {"tables": {"classes+": ["succession-box"]}}
    with tarfile.open(real_data("tables/wikitablequestions.tar.gz")) as archive:
        pages = [archive.extractfile(each).read().decode() for each in archive if each.name.endswith(".html")]
    shapes = [[len(set(map(len, t.rows))) for t in page_tables(html=html, settings=settings)] for html in pages]
    assert shapes == [[1]] * 1582


def test_a_templates_own_links_show_in_a_cell_but_are_no_prose():
    links = '<div class="navbar">v t e</div>'
    assert read(f"<p>Rain</p>{links}<table><tr><th>{links}Climate</th></tr></table>").text == "Rain\nv t e\nClimate"
