"""rdf/ says what the pages say in DBpedia's terms, and is one graph with lists/."""

import gzip
import re
from pathlib import Path

import pyoxigraph
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mirror import Mirror
from wikimill.datasets.rdf.terms import Terms
from wikimill.model.site import Site
from wikis import build, build_sources, dump_xml, figures, rows

MANUAL = (Path(__file__).parents[3] / "docs" / "rdf.md").read_text(encoding="utf-8")
PAGES = {
    'Old "Mill"': """{{Short description|Watermill in Kent}}
{{Infobox mill
| built_on2 = 3 March 1850
| height = 12 m
| wheels = 2
| image_size = 200px
| river = [[Brook]] (since the [[flood]])
| owners = [[Ann Lee]]<br>Bo Wren
| note = A very long remark about [[Kent]]
| site = {{coord|51.5|-0.125}}
}}{{Infobox album|height=3 m|artist=[[The Millers]]}}
It is a \\ mill.

It turns.
== Past ==
Later.[[Category:Mills]]""",
    "Brook": "#REDIRECT [[Small river]]",
    "Small river": "Wet.",
    "Category:Mills": "[[Category:Buildings]]",
}
TABLES = {
    "page_props": "(1,'wikibase_item','Q7',NULL)",
    "langlinks": r"(1,'fr','Moulin d\'eau'),(1,'de','Mühle#Alt'),(1,'it',''),(99,'fr','Autre')",
}
EXPECTED = r"""
@prefix : <http://dbpedia.org/resource/> .
<http://dbpedia.org/resource/Old_%22Mill%22> rdfs:label "Old \"Mill\""@en ;
  a dbo:Watermill, dbo:Mill, dbo:ArchitecturalStructure ;
  dbo:abstract "It is a \\ mill.\nIt turns."@en ; dbo:description "Watermill in Kent"@en ;
  dcterms:subject :Category:Mills ; owl:sameAs wd:Q7, <http://fr.dbpedia.org/resource/Moulin_d'eau> ;
  dbp:builtOn "1850-03-03"^^xsd:date ; dbp:height "12.0"^^dbt:metre ; dbp:wheels 2 ; dbp:river :Small_river ;
  dbp:owners :Ann_Lee, "Bo Wren"@en ; dbp:note "A very long remark about Kent"@en ;
  dbp:site "POINT(-0.125000 51.500000)"^^geosparql:wktLiteral .
:Small_river rdfs:label "Small river"@en ; dbo:abstract "Wet."@en .
:Brook rdfs:label "Brook"@en ; dbo:wikiPageRedirects :Small_river .
:Category:Mills rdfs:label "Mills"@en ; skos:broader :Category:Buildings .
:Category:Buildings rdfs:label "Buildings"@en .
"""


def triples(*texts):
    return {str(quad.triple) for text in texts for quad in pyoxigraph.parse(text, pyoxigraph.RdfFormat.TURTLE)}


def test_every_kind_of_statement(tmp_path):
    (tmp_path / "en.xml").write_text(dump_xml(PAGES), encoding="utf-8")
    for table, values in TABLES.items():
        (tmp_path / f"{table}.sql.gz").write_bytes(gzip.compress(f"INSERT INTO `{table}` VALUES {values};".encode()))
    wiki = build_sources(tmp_path, sorted(tmp_path.iterdir()), "rdf")
    files = [path.read_text(encoding="utf-8") for path in wiki.glob("rdf/*/*.ttl")]
    prefixes = "".join(re.findall(r"@prefix.*\n", files[0]))
    assert triples(*files) == triples(prefixes + EXPECTED)
    assert figures(wiki, "rdf")["skipped: an infobox about something other than its page"] == 1
    assert [(row["source_id"], row["language"], row["target"]) for row in rows(wiki, "graph", "languages*")] == [
        (1, "fr", "Moulin d'eau"),
        (1, "de", "Mühle#Alt"),
    ]


@pytest.fixture
def run(tmp_path):
    def run(only):
        return build_sources(tmp_path, ["itwiki"], only, {"download": run.mirror.settings})

    run.mirror = Mirror()
    run.mirror.add_legacy("20261020", "Testo.", langlinks=True)
    yield run
    run.mirror.shutdown()
    run.mirror.server_close()


def test_a_source_without_langlinks_stands_in_for_a_dump_that_is_gone(run, monkeypatch):
    for path in run("text").glob("download/*.bz2"):
        path.unlink()
    run.mirror.files = {}
    monkeypatch.setattr("wikimill.workflow.keys.code_digest", lambda *_: "the next version")
    wiki = run("rdf")
    assert figures(wiki, "rdf")["triples"] and not list(wiki.glob("rdf/languages/*"))


def test_langlinks_are_downloaded_once_a_dataset_reads_them(run):
    def fetched():
        return sum("langlinks" in path for _, path, _ in run.mirror.requests)

    def written():
        return {path: path.stat().st_mtime_ns for path in wiki.glob("*/*00000.*")}

    wiki = run("text")
    assert not fetched() and not list(wiki.glob("source/*langlinks*"))
    before = written()
    for only in ("rdf", "tables", "rdf"):
        run(only)
    assert before.items() <= written().items() and fetched() == 1
    assert figures(wiki, "source")["language links"] == 1
    assert triples((wiki / "rdf" / "languages" / "00000.ttl").read_bytes()) == {
        "<http://it.dbpedia.org/resource/Page_1> <http://www.w3.org/2002/07/owl#sameAs> "
        "<http://dbpedia.org/resource/First_page>"
    }


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    wiki, graph = build_sources(tmp_path_factory.mktemp("rdf"), ["sample-en"], "rdf,lists"), pyoxigraph.Store()
    for path in [*wiki.glob("rdf/*/*.ttl"), *wiki.glob("lists/*.ttl")]:
        graph.load(path=path)
    return graph


@pytest.mark.parametrize("query", re.findall(r"```sparql\n(.*?)```", MANUAL, re.S))
def test_the_manuals_queries_join_both_datasets(sample, query):
    assert list(sample.query(query))


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.text(min_size=1), st.sampled_from(["en", "zh-classical", "be-tarask", "zh-min-nan", "roa-tara"]))
def test_page_text_stays_text(text, language):
    terms = Terms(Site.for_language(language))
    line = f"@prefix dbp: <http://x/> . {terms.resource(text)} {terms.property(f'{text}x')} {terms.text(text)} ."
    [quad] = pyoxigraph.parse(line, pyoxigraph.RdfFormat.TURTLE)
    assert quad.object.value == text


def test_a_page_has_the_coordinates_that_it_calls_its_own(tmp_path):
    pages = {
        "Own": "A mill.{{coord|51|30|N|0|7|30|W|display=title}}",
        "By a function": "A mill.{{#coordinates:primary|-12.5|130}}",
        "Mentioned": "It sank at {{coord|10|20}}.",
        "Crater": "A crater.{{#coordinates:primary|10|20|globe:moon}}",
    }
    text = (build(tmp_path, pages, "rdf") / "rdf" / "coordinates" / "00000.ttl").read_text(encoding="utf-8")
    assert re.findall(r'/(\w+)> geo:(\w+) "(.*)"', text) == [
        ("Own", "lat", "51.5"),
        ("Own", "long", "-0.125"),
        ("By_a_function", "lat", "-12.5"),
        ("By_a_function", "long", "130.0"),
    ]


def test_the_tree_has_no_hidden_categories(tmp_path):
    pages = {
        "Mill": "A mill.[[Category:Mills]][[Category:Stubs]]",
        "Category:Mills": "[[Category:Buildings]][[Category:Stubs]]",
        "Category:Stubs": "__HIDDENCAT__[[Category:Upkeep]]",
    }
    files = build(tmp_path, pages, "rdf").glob("rdf/*/*.ttl")
    named = {name for path in files for name in re.findall(r"Category:(\w+)", path.read_text(encoding="utf-8"))}
    assert named == {"Mills", "Buildings"}
