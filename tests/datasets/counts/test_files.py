import errno
from collections import Counter

import pyarrow.parquet as pq
import pytest
import rdflib

from spotlight import FILES, name_of, read_counts
from wikimill.lexicon import columns
from wikis import build, build_sources, dump_xml, figures, real_data

AWKWARD = [
    "C++",
    "/dev/null",
    "AC/DC",
    "100%",
    '"Weird Al" Yankovic',
    "Portland, Oregon",
    "Mercury (planet)",
    "Москва",
    "東京",
    "Why?",
]


def rows(wiki, name):
    return pq.read_table(wiki / "counts" / f"{name}.parquet").to_pylist()


def triples(wiki, name):
    graph = rdflib.Graph().parse(wiki / "counts" / name, format="nt")
    return {
        (name_of(subject, name != "instance_types.nt"), predicate.rpartition("/")[2], value)
        for subject, predicate, value in graph
    }


def assert_sound(counts):
    by_uri, by_form = Counter(), Counter()
    for (form, uri), count in counts["pairCounts"].items():
        by_uri[uri] += count
        by_form[form] += count
    assert by_uri == counts["uriCounts"]
    assert by_form == {form: annotated for form, (annotated, _) in counts["sfAndTotalCounts"].items() if annotated > 0}
    assert all(annotated <= total for annotated, total in counts["sfAndTotalCounts"].values())


@pytest.fixture(scope="module")
def wiki(tmp_path_factory):
    pages = {
        "Names": "\n\n".join(f"Rivers and a river near [[{name}]]." for name in AWKWARD),
        "York": "{{Infobox settlement|name=Ebor}}[[Big Apple|New York]] is not [[York]]. New York, York, new york.",
        "New York": "A [[Loop|circle]], [[Dead|nothing]], [[Away|elsewhere]] and [[York|O’Neill_Park]].",
        "Ouse (disambiguation)": "* [[York]]\n* [[C++]]",
        "Tongues": "[[C|a language]]",
        "Big Apple": "#REDIRECT [[NYC]]",
        "NYC": "#REDIRECT [[New York]]",
        "Loop": "#REDIRECT [[Loop]]",
        "Dead": "#REDIRECT [[Gone]]",
        "Away": "#REDIRECT [[Category:Away]]",
    }
    return build(tmp_path_factory.mktemp("counts"), pages, "counts")


def test_awkward_names_survive_the_builders_rules(wiki):
    counts = read_counts(wiki)
    for name in AWKWARD:
        assert (name, name.replace(" ", "_")) in counts["pairCounts"]
        assert counts["tokenCounts"][name.replace(" ", "_")]["river"] == 2
    assert (counts["uriCounts"]["C"], counts["uriCounts"]["C++"]) == (1, 2)
    assert counts["pairCounts"]["O'Neill Park", "York"] == 1
    assert_sound(counts)


def test_totals_are_raw_and_the_twin_discounts_them(wiki):
    totals = read_counts(wiki)["sfAndTotalCounts"]
    assert (totals["New York"], totals["York"], totals["new york"]) == ((2, 2), (3, 5), (-1, 1))
    assert {"form": "York", "annotated": 3, "total": 5, "discounted": 3} in rows(wiki, "forms")


def test_missing_targets_are_flagged_and_bad_redirects_counted(wiki):
    in_dump = {row["title"]: row["in_dump"] for row in rows(wiki, "uris")}
    assert (in_dump["New_York"], in_dump["Gone"], "Loop" in in_dump) == (True, False, False)
    assert {"source": "York", "target": "New_York", "count": 1, "in_dump": True} in rows(wiki, "graph")
    found = figures(wiki, "counts")
    assert found["skipped: link in a redirect loop"] == found["skipped: link that leaves the articles"] == 1
    assert found["skipped: redirect loop"] == found["dead redirects"] == 1


def test_the_builders_other_inputs(wiki):
    redirects = {(title, name_of(target)) for title, _, target in triples(wiki, "redirects.nt")}
    assert redirects == {("Big_Apple", "New_York"), ("NYC", "New_York"), ("Dead", "Gone")}
    senses = {(title, kind, name_of(target)) for title, kind, target in triples(wiki, "disambiguations.nt")}
    assert senses == {("Ouse_(disambiguation)", "wikiPageDisambiguates", title) for title in ("York", "C++")}
    types = {(title, str(value)) for title, _, value in triples(wiki, "instance_types.nt")}
    assert ("York", "http://dbpedia.org/ontology/Settlement") in types
    stop_words = (wiki / "counts" / "stopwords.list").read_text(encoding="utf-8").splitlines()
    assert "the" in stop_words and not {"computer", "state"} & set(stop_words)


def test_rare_pairs_can_be_dropped(tmp_path):
    pages = {"A": "[[York]] [[York]] [[York|Ebor]] [[Leeds]]"}
    counts = read_counts(build(tmp_path, pages, "counts", settings={"counts": {"min_pair_count": 2}}))
    assert counts["pairCounts"] == {("York", "York"): 2}
    assert set(counts["tokenCounts"]) == {"York"}
    assert_sound(counts)


def test_footnotes_in_the_text_dataset_change_nothing(tmp_path):
    pages = {"A": "[[York]] stands.<ref>See [[Leeds]] and York.</ref>"}
    counts = read_counts(build(tmp_path, pages, "counts", settings={"text": {"footnotes": True}}))
    assert counts["sfAndTotalCounts"] == {"York": (1, 1)}


@pytest.mark.parametrize("pages", [{"A": "No links."}, {"A": ""}, {"A": "#REDIRECT [[A]]"}])
def test_a_wiki_with_no_links_gives_empty_files(tmp_path, pages):
    wiki = build(tmp_path / "it's [odd] *", pages, "counts")
    assert read_counts(wiki) == {name: {} for name in FILES}
    assert all(rows(wiki, name) == [] for name in ("uris", "pairs", "forms", "tokens", "graph"))


def test_a_full_disk_is_named_and_leaves_no_file(tmp_path, monkeypatch):
    def refuse_rows(*pieces):
        if "\t" in [piece for piece in pieces if isinstance(piece, str)]:
            raise OSError(errno.ENOSPC, "No space left on device")
        return joined(*pieces)

    joined = columns.joined
    monkeypatch.setattr(columns, "joined", refuse_rows)
    with pytest.raises(OSError, match="pairCounts"):
        build(tmp_path, {"A": "[[York]]"}, "counts")
    assert not [path for path in (tmp_path / "results/enwiki/counts").rglob("*") if "pairCounts" in path.name]


def test_japanese_forms_are_found_without_spaces(tmp_path):
    pages = {"A": "[[東京]]は[[インド]]より遠い。東京都とインドネシアと[[水]]。", "B": "東京からインドへ。"}
    wiki = build(tmp_path, pages, "counts", "ja", {"counts": {"min_token_count": 1}})
    counts = read_counts(wiki)
    assert counts["sfAndTotalCounts"] == {"東京": (2, 3), "インド": (1, 2), "水": (1, 1)}
    assert {"東京": 2, "京都": 1, "インドネシア": 1}.items() <= counts["tokenCounts"]["水"].items()
    assert rows(wiki, "uris")[0]["uri"].startswith("http://ja.dbpedia.org/resource/")


def test_a_real_chinese_dump_gives_sound_counts(tmp_path):
    counts = read_counts(build_sources(tmp_path, [real_data("dumps/zhwiki-2018.xml.bz2")], "counts"))
    assert_sound(counts)
    assert sum(total > annotated > 0 for annotated, total in counts["sfAndTotalCounts"].values()) > 100


@pytest.mark.parametrize(
    ("name", "lang", "host"), [("simple", "en", "dbpedia.org"), ("zh_min_nan", "nan", "nan.dbpedia.org")]
)
def test_every_wiki_has_uris_that_the_builders_locale_matches(tmp_path, name, lang, host):
    (tmp_path / "d.xml").write_text(dump_xml({"A": "[[York]]"}, lang).replace(f">{lang}wiki<", f">{name}wiki<"))
    wiki = build_sources(tmp_path, [tmp_path / "d.xml"], "counts")
    assert (wiki / "counts/uriCounts").read_text() == f"http://{host}/resource/York\t1\n"


def test_stems_are_lucenes(tmp_path):
    wiki = build(tmp_path, {"A": "[[York]]: " + "university organization orga\xadnization " * 2}, "counts")
    assert read_counts(wiki)["tokenCounts"]["York"] == {"univers": 2, "organ": 4}


def test_a_huge_paragraph_is_several_contexts(tmp_path):
    wiki = build(tmp_path, {"A": " ".join(f"[[Mill{n}]] word{n} word{n}" for n in range(1000))}, "counts")
    tokens = read_counts(wiki)["tokenCounts"]
    assert "word0" in tokens["Mill0"] and "word999" in tokens["Mill999"] and "word999" not in tokens["Mill0"]


@pytest.mark.parametrize(("title", "form"), [("Ge\xadne\xadva", "Geneva"), ("CO₂", "CO2")])
def test_a_title_does_not_take_the_counts_of_its_plain_spelling(tmp_path, title, form):
    counts = read_counts(build(tmp_path, {"A": f"[[{form}]]", title: f"#REDIRECT [[{form}]]"}, "counts"))
    assert counts["pairCounts"] == {(form, form): 1}
