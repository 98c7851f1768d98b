"""`iter_pages` gives the pages of a run, without one."""

import bz2
import gzip
import io
import json
import pickle

import pytest

import wikimill
from wikis import build, dump_xml

PAGES = {
    "Mühle": "Am [[Bach]]{{Zusatz}}.\n== Nutzung ==\n=== Mehl ===\nFein.\n== Weblinks ==\n* [http://a.org Dort]",
    "Bach": "#REDIRECT [[Fluss]]",
    "Fluss": "Nass.",
    "Template:Zusatz": " im Tal",
}


def test_a_dump_streams_in_its_own_language_and_writes_nothing(tmp_path):
    dump = tmp_path / "de.xml.bz2"
    dump.write_bytes(bz2.compress(dump_xml(PAGES, "de").encode()))
    mill, river = wikimill.iter_pages(dump)
    assert [section.path for section in mill.sections()] == [[], ["Nutzung"], ["Nutzung", "Mehl"], ["Weblinks"]]
    assert wikimill.markdown(mill).endswith(".\n\n## Nutzung\n\n### Mehl\n\nFein.")
    assert (river.title, river.text) == ("Fluss", "Nass.")
    assert list(tmp_path.iterdir()) == [dump]


def test_with_a_wikis_titles_it_equals_the_run(tmp_path):
    wiki = build(tmp_path, PAGES, "pages", "de")
    streamed = list(wikimill.iter_pages(tmp_path / "de.xml", templates=wiki))
    assert streamed == list(wikimill.read_pages(wiki))
    assert streamed[0].text.startswith("Am Bach im Tal.") and streamed[0].link_resolved == ["Fluss"]


def test_links_lead_to_the_dumps_own_server(tmp_path):
    (tmp_path / "de.xml").write_text(
        dump_xml(PAGES, "de").replace("de.wikipedia.org", "wiki.example"), encoding="utf-8"
    )
    mill = pickle.loads(pickle.dumps(next(wikimill.iter_pages(tmp_path / "de.xml"))))  # as a process pool would
    assert "(https://wiki.example/wiki/Bach)" in wikimill.markdown(mill, settings={"articles": {"links": True}})


def test_an_open_file_gives_the_same_pages_and_stays_open(tmp_path):
    xml, dump = dump_xml(PAGES, "de"), tmp_path / "de.xml.bz2"
    dump.write_bytes(bz2.compress(xml.encode()))
    expected = list(wikimill.iter_pages(dump))
    in_memory = io.StringIO(xml), io.BytesIO(xml.encode("utf-16")), io.BytesIO(gzip.compress(xml.encode()))
    with dump.open("rb") as packed, bz2.open(dump) as binary, bz2.open(dump, "rt", encoding="utf-8") as text:
        for file in (packed, binary, text, *in_memory):
            assert list(wikimill.iter_pages(file)) == expected and not file.closed
    with pytest.raises(wikimill.WikimillError, match=r"the open file.*cut off"):
        list(wikimill.iter_pages(io.StringIO(xml[:-100])))


def test_an_open_html_dump():
    wiki = {"in_language": {"identifier": "en"}, "is_part_of": {"identifier": "enwiki"}}
    lines = [{"name": name, "identifier": 1, "article_body": {"html": f"<p>{name}.</p>"}, **wiki} for name in "AB"]
    assert [page.text for page in wikimill.iter_pages(io.StringIO("\n".join(map(json.dumps, lines))))] == ["A.", "B."]


def test_one_page_is_read_through_its_redirect_from_its_own_shard(tmp_path):
    wiki = build(tmp_path, PAGES, "pages", "de", {"ingest": {"shard_mb": 0.0004}})
    river = list(wikimill.read_pages(wiki))[1]
    assert wikimill.read_page(wiki, "https://de.wikipedia.org/wiki?curid=3") == river
    (wiki / "pages/00000.parquet").write_bytes(b"not read")
    for title in ("Fluss", "bach", "https://de.wikipedia.org/wiki/Bach#Quelle"):
        assert wikimill.read_page(wiki, title) == river
    assert wikimill.markdown(wikimill.read_page(wiki, "Bach")).endswith("Nass.")
    with pytest.raises(LookupError, match="has no article 'See'"):
        wikimill.read_page(wiki, "See")


def test_dir_lists_the_api():
    assert {"parse", "read_page", "Linker"} <= set(dir(wikimill))
    assert all(callable(getattr(wikimill, name)) for name in dir(wikimill))


def test_a_bad_file_is_an_error(tmp_path):
    with pytest.raises(wikimill.WikimillError, match="absent"):
        wikimill.iter_pages(tmp_path / "absent.xml")
    (tmp_path / "cut.xml").write_text(dump_xml(PAGES)[:-100], encoding="utf-8")
    with pytest.raises(wikimill.WikimillError, match="cut"):
        list(wikimill.iter_pages(tmp_path / "cut.xml"))
