import gzip

from hypothesis import given, settings
from hypothesis import strategies as st

import wikimill
from wikimill.datasets.source.categories import category_records
from wikimill.datasets.source.page_props import read_rows
from wikimill.readers.titles import Missing, Titles
from wikis import articles, build, build_sources, dump_xml, figures

PAGE_PROPS = (
    b"INSERT INTO `page_props` VALUES (1,'wikibase_item','Q72',NULL),(2,'disambiguation','',NULL),"
    b"(2,'displaytitle','(3,\\'wikibase_item\\',\\'Q9\\'',NULL);"
)


def test_annotations_follow_chains_and_survive_loops(tmp_path):
    redirects = {"B": "C", "C": "D#Top", "Loop": "Pool", "Pool": "Loop", "Dead": "Gone"}
    pages = {title: f"#REDIRECT [[{target}]]" for title, target in redirects.items()}
    results = build(tmp_path, {"A": "[[b]]s [[D]] [[loop]] [[dead]]", "D": "d", "E": "#redirect:[[D]]", **pages})
    assert list(articles(results)) == ["A", "D"]
    assert articles(results)["A"]["annotations"] == [
        {"from": 0, "to": 2, "label": "bs", "id": "D", "via": "B"},
        {"from": 3, "to": 4, "label": "D", "id": "D", "via": "D"},
        {"from": 5, "to": 9, "label": "loop", "id": "Loop", "via": "Loop"},
        {"from": 10, "to": 14, "label": "dead", "id": "Gone", "via": "Dead"},
    ]


@settings(max_examples=25)
@given(st.dictionaries(st.sampled_from("ABCDEFGH"), st.sampled_from([None, *"ABCDEFGHI"]), min_size=1))
def test_redirects_resolve_as_walking_them_does(tmp_path_factory, wiki):
    pages = {title: f"#REDIRECT [[{target}]]" if target else "x" for title, target in wiki.items()}
    resolved, ids = Titles(build(tmp_path_factory.mktemp("wiki"), pages, "titles")).resolve(list(wiki))
    for title, final, page in zip(wiki, resolved, ids, strict=True):
        end = title
        for _ in wiki:
            end = wiki.get(end) or end
        if wiki.get(end):
            assert (final, page) == (title, Missing.LOOP)
        else:
            assert (final, page) == (end, list(wiki).index(end) + 1 if end in wiki else Missing.ABSENT)


def test_page_props_give_wikidata_ids_and_kinds(tmp_path):
    (tmp_path / "dump.xml").write_text(dump_xml({"A": "a", "B": "b", "C": "c"}))
    (tmp_path / "page_props.sql.gz").write_bytes(gzip.compress(PAGE_PROPS))
    results = build_sources(tmp_path, [tmp_path / "dump.xml", tmp_path / "page_props.sql.gz"], "pages")
    found = [(page.wikidata, page.kind) for page in wikimill.read_pages(results, ["wikidata", "kind"])]
    assert found == [("Q72", "article"), ("", "disambiguation"), ("", "article")]


@given(st.integers(10, 80), st.binary(max_size=40))
def test_page_props_rows_are_found_across_chunks_and_among_noise(size, noise):
    data = b"page_props" + noise + PAGE_PROPS
    chunks = ((at, data[at : at + size]) for at in range(0, len(data), size))
    assert [row for rows in read_rows(chunks) for row in rows] == [(1, 72), (2, 0)]


def test_every_kept_page_gives_its_text(tmp_path):
    kept = {"A": "a", "B": "b", "Template:T": "t", "Template:Empty": "", "Module:M": "return {}", "Module:M.json": "[]"}
    kept |= {"Category:C": "c", "MediaWiki:And": "und"}
    results = build(tmp_path, {**kept, "R": "#REDIRECT [[B]]", "Talk:A": "talk"})
    titles = Titles(results)
    assert {title: titles.page_text(title)[1] for title in kept} == kept
    assert [titles.page_text("R"), titles.page_text("Talk:A")] == [("B", "b"), ("Talk:A", None)]
    assert [titles.redirect_target(title) for title in "RBX"] == ["B", None, None]
    assert list(articles(results)) == ["A", "B"]
    assert [figures(results, "source")[name] for name in ("templates", "modules", "categories")] == [2, 2, 1]
    assert [(page.title, page.text) for page in category_records(results, "00000")] == [("Category:C", "c")]
