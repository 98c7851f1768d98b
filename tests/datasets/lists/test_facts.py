import pyarrow.parquet as pq

from wikimill.datasets.facts.index import Facts
from wikis import build

PAGES = {
    "Ann": "{{Infobox person|occupation=Film director, actress}}",
    "Bo": "{{Short description|American rapper}}[[Category:1970 births]][[Category:Children of poets]]",
    "Gulls": "{{Infobox musical artist|current_members=[[Bo]]}}[[Category:American singers]]",
    "Fog": "{{Infobox film|director=[[Annie]]|starring=Bo<br>Cy}}{{Infobox album|artist=[[Gulls]]}}",
    "Rain": "[[Category:1999 novels]]",
    "Tide": "{{Short description|Treaty (1781–1789)}}{{Infobox treaty|a=b}}{{Infobox person|name=Bo}}",
    "Annie": "#REDIRECT [[Ann]]",
}


def test_classes_and_creators(tmp_path):
    wiki = build(tmp_path, PAGES, only="facts")
    rows = {row["title"]: row for row in pq.read_table(wiki / "facts").to_pylist()}
    assert {title: row["classes"] for title, row in rows.items()} == {
        "Ann": ["MovieDirector", "Actor", "Artist", "Person"],
        "Bo": ["MusicalArtist", "Artist", "Person"],
        "Gulls": ["Band", "Group", "Organisation"],
        "Fog": ["Film", "Work"],
        "Rain": ["Book", "WrittenWork", "Work"],
        "Tide": ["Treaty", "WrittenWork", "Work"],
    }
    assert (rows["Fog"]["creators"], rows["Fog"]["creator_names"]) == (["Ann"], ["Bo", "Cy"])
    facts = Facts(wiki)
    assert facts.classes(rows["Fog"]["id"]) == ("Film", "Work")
    assert facts.classes(999) == ()
    assert facts.works("Ann") == facts.works("Cy (actor)") == {"fog": [("Fog", rows["Fog"]["id"])]}
    assert facts.works("Ann (poet)") == facts.works("Gulls") == {}
