"""`iter_pages` gives the pages of a run, without one."""

import bz2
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


def test_a_bad_file_is_an_error(tmp_path):
    with pytest.raises(wikimill.WikimillError, match="absent"):
        wikimill.iter_pages(tmp_path / "absent.xml")
    (tmp_path / "cut.xml").write_text(dump_xml(PAGES)[:-100], encoding="utf-8")
    with pytest.raises(wikimill.WikimillError, match="cut"):
        list(wikimill.iter_pages(tmp_path / "cut.xml"))
