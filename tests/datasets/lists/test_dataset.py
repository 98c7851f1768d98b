import csv
import gzip
import json
import re
import threading
from collections import Counter
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pyarrow.parquet as pq
import pyoxigraph
import pytest
import rdflib
import yaml
from hypothesis import given
from hypothesis import strategies as st

import wikimill
from wikimill.core.config import UserConfig, validated
from wikimill.datasets.evaluation.samples import Samples
from wikimill.datasets.facts.ontology import _parents, lineage
from wikimill.datasets.lists.extractor import ListExtractor
from wikimill.datasets.lists.rdf import DBO, ISSUED, LABEL, SAME_AS, TYPE, RdfWriter
from wikimill.datasets.lists.settings import ListSettings
from wikimill.model.site import Site
from wikis import build, build_sources, command, dump_xml, figures, real_data

MANUAL = (Path(__file__).parents[3] / "docs" / "lists.md").read_text(encoding="utf-8")
DBR = "http://dbpedia.org/resource/"
WRITER = "{{Infobox writer|name=x}}\n== Works ==\n"
ENGLISH = ListExtractor(Site.for_language("en"), UserConfig().settings("", "en")[ListSettings], None)
PAGES = {
    "Ann Lee": WRITER
    + "* ''Poems'' (1970)\n* ''[[Sel]]''\n* ''Rope''\n* ''Tar''\n* ''[[Early Verse]]''\n* [[Weir]], 1999",
    "Bo Moss": WRITER + "* ''Poems'' (1970)\n== Hobbies ==\n* Sailing",
    "Sel": "#REDIRECT [[Salt (novel)]]",
    "Early Verse": "#REDIRECT [[Ann Lee]]",
    "Salt (novel)": "{{Infobox book|name=x}}",
    "Rope (book)": "{{Infobox book|author=[[Ann Lee]]}}",
    "Tar": "{{Infobox book|author=[[Bo Moss]]}}",
    "Weir": "{{Infobox publisher|name=x}}",
    "Gulls (band)": "{{Infobox musical artist|background=group_or_band}}",
    "Gulls discography": "By [[Gulls (band)|Gulls]].\n== Singles ==\n* \"[[Tern]]\" (1999)\n== See also ==\n* ''Fog''",
    "Tern": "#REDIRECT [[Heron]]",
    "Heron": "{{Infobox album|artist=[[Gulls (band)|Gulls]]}}",
    "List of works by Bo Moss": "* ''Nets'' (1980)",
    "Weir bibliography": "* ''Printing'' (1980)",
}


@pytest.fixture(scope="module")
def wiki(tmp_path_factory):
    return build(tmp_path_factory.mktemp("lists"), PAGES, only="lists")


def rows(folder):
    return pq.read_table(sorted(folder.glob("lists/*.parquet"))).to_pylist()


def store_of(folder, suffix="ttl"):
    store = pyoxigraph.Store()
    for path in folder.glob(f"lists/*.{suffix}"):
        store.load(path=path)
    return store


def triples(text, form=pyoxigraph.RdfFormat.TURTLE):
    return {(each.subject.value, each.predicate.value, each.object.value) for each in pyoxigraph.parse(text, form)}


def test_works_are_linked_matched_or_minted(wiki):
    credits = [row for row in rows(wiki) if row["predicate"] in (DBO + "author", DBO + "artist")]
    assert {(row["subject"].removeprefix(DBR), row["object"].removeprefix(DBR)) for row in credits} == {
        ("Ann_Lee#WrittenWork/Poems/1970", "Ann_Lee"),
        ("Salt_(novel)", "Ann_Lee"),
        ("Rope_(book)", "Ann_Lee"),
        ("Ann_Lee#WrittenWork/Tar", "Ann_Lee"),
        ("Ann_Lee#WrittenWork/Early_Verse", "Ann_Lee"),
        ("Bo_Moss#WrittenWork/Poems/1970", "Bo_Moss"),
        ("Bo_Moss#WrittenWork/Nets/1980", "Bo_Moss"),
        ("Gulls_(band)#Single/Tern/1999", "Gulls_(band)"),
    }
    assert figures(wiki, "lists")["skipped: links to another kind of thing"] == 1


def test_provenance_has_a_row_for_each_statement(wiki):
    written = set().union(*(triples(path.read_bytes()) for path in wiki.glob("lists/*.ttl")))
    assert sorted(written) == sorted((row["subject"], row["predicate"], row["object"]) for row in rows(wiki))
    first = rows(wiki)[0]
    assert (first["page"], first["revision"], first["section"], first["item"]) == (
        "Ann Lee",
        1001,
        "Works",
        "Poems (1970)",
    )
    assert (first["rule"], first["claim"]) == ("list/italics/minted", "“Poems” was written by Ann Lee.")


def test_lists_are_counted_by_class_and_unmapped_headings_are_ranked(wiki):
    classes, headings = (
        list(csv.reader((wiki / "lists" / name).read_text(encoding="utf-8").splitlines()))
        for name in ("_classes.csv", "_unmapped_headings.csv")
    )
    assert ["Writer", "2", "3", "0", "2"] in [row[:5] for row in classes]
    assert headings[1:] == [["Writer", "Hobbies", "1", "Bo Moss"]]


def test_entries_and_skipped_items_have_files(wiki):
    entries, skipped = (pq.read_table(wiki / "lists" / name).to_pylist() for name in ("entries", "skipped"))
    named = {row["name"]: (row["section"], row["entity"], row["entity_id"], row["domain"]) for row in entries}
    assert named["Sel"] == ("Works", "Salt (novel)", 5, "bibliography")
    assert named["Sailing"] == ("Hobbies", None, None, "")
    assert "Fog" not in named
    assert [(row["item"], row["reason"]) for row in skipped] == [("Weir, 1999", "links to another kind of thing")]


def test_pages_share_awards_and_works_and_agree_on_one_type_and_year(tmp_path):
    def actor(year, kind):
        return (
            f"{{{{Infobox person|occupation=Actor}}}}\n== Filmography ==\n* ''[[Fog]]'' ({year}) {kind}\n"
            f"== Television ==\n* ''[[Harbour Watch]]'' ({year}) as Brill\n== Awards ==\n* {year}: Tern Drama Prize"
        )

    pages = {"Ann": actor(1990, "(film)"), "Bo": actor(1990, "(film)"), "Cy": actor(1995, "(video game)")}
    said = {(row["subject"], row["predicate"], row["object"]) for row in rows(build(tmp_path, pages, "lists"))}

    def values(subject, predicate):
        return {value for *key, value in said if key == [DBR + subject, predicate]}

    assert (values("Fog", TYPE), values("Fog", ISSUED)) == ({DBO + "Film"}, {"1990"})
    assert not values("Harbour_Watch", ISSUED)
    appearance = "Cy#Appearance/Harbour_Watch/1995"
    assert (values(appearance, DBO + "year"), values(appearance, DBO + "role")) == ({"1995"}, {"Brill"})
    assert values("Ann", DBO + "award") == values("Cy", DBO + "award") == {DBR + "Tern_Drama_Prize#Award"}


def test_a_claim_shows_what_stands_above_its_item(tmp_path):
    table = "{|\n|+ Her novels\n! Title !! Year\n|-\n| ''Salt'' || 1970\n|}"
    wiki = build(tmp_path, {"Ann": f"{WRITER}=== Early ===\n{table}"}, "lists,evaluation")
    (sample,) = [each for each in Samples.load(wiki).samples if each.dataset == "lists"]
    evidence = [["Headings", "Works › Early"], ["Caption or lead-in", "Her novels"], ["Columns", "Title | Year"]]
    assert sample.claims[0].context == evidence


def test_a_long_heading_is_not_repeated_for_each_item(tmp_path):
    items = "".join(f"* ''Title {number}'' (1970)\n" for number in range(600))
    wiki = build(tmp_path, {"Ann": f"{WRITER}=== {'long ' * 20_000}===\n{items}"}, "lists")
    entries = pq.read_table(wiki / "lists" / "entries")
    assert len(entries) == 600
    assert entries.nbytes < 600 * 1000


def test_wikidata_ids_and_ntriples(tmp_path):
    dump, properties = tmp_path / "enwiki-pages.xml", tmp_path / "enwiki-page_props.sql"
    dump.write_text(dump_xml(PAGES), encoding="utf-8")
    properties.write_text(
        "INSERT INTO `page_props` VALUES (1,'wikibase_item','Q7',NULL),(5,'wikibase_item','Q42',NULL);\n"
    )
    folder = build_sources(tmp_path, [dump, properties], "lists", {"lists": {"format": "ntriples"}})
    assert len(store_of(folder, "nt")) == len(rows(folder)) > 0
    assert [(row["subject"], row["object"]) for row in rows(folder) if row["predicate"] == SAME_AS] == [
        (DBR + "Ann_Lee", "http://www.wikidata.org/entity/Q7"),
        (DBR + "Salt_(novel)", "http://www.wikidata.org/entity/Q42"),
    ]


NAMES = st.text(min_size=1, max_size=12)


@given(NAMES, NAMES, st.sampled_from(["turtle", "ntriples"]))
def test_any_title_gives_a_valid_iri_and_literal(title, owner, form):
    escaped = "".join(f"&#{ord(char)};" for char in title)
    page = wikimill.parse(f"{WRITER}* ''A{escaped}z'' (1999)\n* ''[[B{title}]]''", title=f"P{owner}")
    statements = ENGLISH.read(page, ("Writer", "Person"), Counter()).statements
    writer = RdfWriter(form, "en")
    syntax = pyoxigraph.RdfFormat.TURTLE if form == "turtle" else pyoxigraph.RdfFormat.N_TRIPLES
    assert triples(writer.header + writer.text(statements), syntax) == {each[:3] for each in statements}
    assert any(each[1] == LABEL and each[2].startswith("A") for each in statements)


@pytest.mark.parametrize("name", ["sample-en", "sample-it"])
def test_the_sample_has_every_domain(sample_results, name):
    domains = {row["domain"] for row in rows(sample_results / name)}
    assert domains == {"bibliography", "filmography", "discography", "awards", "members", "alumni", "listed"}


def test_the_manual_s_query(sample_results):
    (query,) = re.findall(r"```sparql\n(.*?)```", MANUAL, re.S)
    answers = [[term.value for term in row] for row in store_of(sample_results / "sample-en").query(query)]
    assert answers == [["The Salt Ledger", "1979"], ["A Winter of Nets", "1984"], ["The Ninth Buoy", "1991"]]


def test_the_manual_s_new_language_and_new_domain_need_only_yaml(tmp_path):
    language, domain = map(yaml.safe_load, re.findall(r"```yaml\n(.*?)```", MANUAL, re.S))
    books = "== Книги ==\n=== Романы ===\n* «Соль» (1970)\n"
    awards = "== Награды ==\n* [[Орден Чайки]] (1980)\n* 1990 — номинация на [[Премия Крачки|премию Крачки]]\n"
    russian = {"Анна": f"{books}{awards}[[Категория:Родившиеся в 1940 году]]"}
    claims = {row["claim"] for row in rows(build(tmp_path / "ru", russian, "lists", "ru", language))}
    assert {"“Соль” was written by Анна.", "The genre of “Соль” is Роман.", "Анна won Орден Чайки."} < claims
    assert not any("Крачки" in claim for claim in claims)
    english = {"Bo": "{{Infobox person|occupation=Composer}}\n== Operas ==\n* ''The Gull'' (1901)"}
    said = {(row["predicate"], row["object"]) for row in rows(build(tmp_path / "en", english, "lists", "en", domain))}
    assert {("https://schema.org/composer", DBR + "Bo"), (TYPE, DBO + "Opera")} < said


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"heading": ["x"]}, "lists.domains.awards: unknown key 'heading'; the nearest is 'headings'"),
        ({"classes": ["Writter"]}, "lists.domains.awards.classes.0: unknown class 'Writter'; the nearest is 'Writer'"),
        ({"property": "awrd"}, "domains.awards.property: unknown property 'awrd'; the nearest is 'award'"),
        ({"property": "spouse"}, "Declare a new one under lists.properties"),
        ({"role_headings": ["as *"]}, "'role_headings' is no longer a key: move its phrases to unclear_headings"),
        ({"titles": ["Awards"]}, "lists.domains.awards.titles.0: must hold one"),
    ],
)
def test_a_mistake_in_a_mapping_is_named(change, message):
    with pytest.raises(wikimill.WikimillError, match=re.escape(message)):
        validated(UserConfig([{"lists": {"domains": {"awards": change}}}]).settings("enwiki", "en"))


@pytest.mark.parametrize("name", ["composr", "dcterms:creater", DBO + "composr", "schema:actor", "http://a.org/b c"])
def test_a_misspelt_property_is_refused_even_if_it_is_declared(name):
    settings = UserConfig([{"lists": {"properties": {name: "{subject} {object}"}}}]).settings("", "en")
    with pytest.raises(wikimill.WikimillError, match=r"unknown property .* as its full IRI"):
        validated(settings)


@pytest.mark.parametrize("iri", ["https://schema.org/author", "http://www.w3.org/2002/07/owl#made.by."])
def test_a_property_of_another_vocabulary(iri):
    mapping = {"properties": {iri: "{subject} is by {object}."}, "domains": {"bibliography": {"property": iri}}}
    settings = UserConfig([{"lists": mapping}]).settings("", "en")[ListSettings]
    page = wikimill.parse(PAGES["Bo Moss"], title="Bo Moss")
    found = ListExtractor(Site.for_language("en"), settings, None).read(page, ("Person",), Counter())
    writer = RdfWriter("turtle", "en")
    text = writer.header + writer.text(found.statements)
    assert (DBR + "Bo_Moss#WrittenWork/Poems/1970", iri, DBR + "Bo_Moss") in triples(text)
    assert 'rdfs:label "Poems"@en' in text


def test_awards_need_their_words():
    settings = UserConfig([{"lists": {"domains": {"awards": {"headings": ["награды"]}}}}]).settings("", "ru")
    with pytest.raises(wikimill.WikimillError, match=r"words\.awards: is needed for domains\.awards"):
        validated(settings)


def test_terms_are_in_the_ontology_and_point_the_right_way(sample_results):
    with gzip.open(real_data("lists/dbpedia-ontology.owl.gz")) as file:
        ontology = rdflib.Graph().parse(file, format="xml")
    dbo = rdflib.Namespace(DBO)
    for name in _parents():
        assert (dbo[name], rdflib.RDF.type, rdflib.OWL.Class) in ontology
        parents = {str(parent).lower() for parent in ontology.objects(dbo[name], rdflib.RDFS.subClassOf)}
        assert all((DBO + parent).lower() in parents for parent in lineage(name)[1:2])
    settings = UserConfig().settings("", "en")[ListSettings]
    for name in {
        *settings.properties,
        "isbn",
        "personFunction",
        "year",
        "role",
        "honours",
        "office",
        "startYear",
        "endYear",
    } - {"dcterms:contributor"}:
        assert (dbo[name], rdflib.RDF.type, rdflib.RDF.Property) in ontology
    for domain in settings.domains.values():
        ends = ([domain.type], domain.classes) if domain.subject == "item" else (domain.classes, [domain.type])
        for name in {domain.property, *(case.property for case in domain.cases.values())} - {None}:
            for end, side in zip(ends, (rdflib.RDFS.domain, rdflib.RDFS.range), strict=True):
                declared = str(ontology.value(dbo[name], side) or "Agent").removeprefix(DBO)
                declared = {"Mayor": "Person", "Animal": "Person"}.get(declared, declared)
                assert declared == "Agent" or any(declared in lineage(c) or c in lineage(declared) for c in end), name


def test_the_command_prints_a_page_or_a_class(wiki):
    def printed(*words):
        return triples(command("wikimill", "lists", *words, "--results", wiki.parent).stdout)

    def stored(*pages):
        return {(row["subject"], row["predicate"], row["object"]) for row in rows(wiki) if row["page"] in pages}

    assert printed("ann_Lee") == stored("Ann Lee")
    assert printed("--class", "Writer") == stored("Ann Lee", "Bo Moss", "List of works by Bo Moss")
    refused = command("wikimill", "lists", "--class", "Writers", "--results", wiki.parent, check=False)
    assert (refused.returncode, refused.stderr) == (1, "wikimill: unknown class 'Writers'; the nearest is 'Writer'\n")


def test_the_command_reads_a_live_page(tmp_path):
    class Api(BaseHTTPRequestHandler):
        def do_GET(self):
            page = {"title": "Bo Moss", "pageid": 2, "revid": 9, "wikitext": PAGES["Bo Moss"]}
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps({"parse": page}).encode())

    with HTTPServer(("127.0.0.1", 0), Api) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        (tmp_path / "wikimill.yaml").write_text(f"live: {{api_url: 'http://127.0.0.1:{server.server_port}/api.php'}}")
        printed = command("wikimill", "lists", "Bo Moss", "--format", "ntriples", cwd=tmp_path).stdout
        server.shutdown()
    credit = DBR + "Bo_Moss#WrittenWork/Poems/1970", DBO + "author", DBR + "Bo_Moss"
    assert credit in triples(printed, pyoxigraph.RdfFormat.N_TRIPLES)
