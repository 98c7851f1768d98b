"""Appendices of a language with no file, which are learned from the dump."""

import pytest

import wikimill
from wikimill.datasets.pages.appendices import learned_headings
from wikimill.release.report import write_report
from wikis import articles, build, figures

PROSE = "Lead.\n== Historia ==\nProse.\n"
SEE_ALSO, SOURCES = "== Se även ==\n* [[Kvarn]]\n", "== Källor ==\n<references/>\nA book.\n"
LINKS = "== Externa länkar ==\n* [https://example.org Site]\n"
BOOKS = "== Litteratur ==\n* Berg, A. (1990). ''Kvarnar''.\n"
PAGES = {
    **{f"Mill {n}": PROSE + SEE_ALSO + SOURCES + BOOKS + LINKS for n in range(8)},
    **{f"Region {n}": PROSE + "== Byar ==\n* [[Alby]]\n* [[Berga]]\n" + SEE_ALSO * (n % 2) for n in range(8)},
    **{f"Cat {n}": PROSE + "== Underarter ==\nThere are two:\n* [[Alba]]\n* [[Nigra]]\n" + SOURCES for n in range(6)},
    "Writer": PROSE + "== Romaner ==\n* [[Salt]]\n* [[Tide]]",
    "Wordy": PROSE + "== Se även ==\n* [[Kvarn]], where there is much more to read about all this.",
}


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    return build(tmp_path_factory.mktemp("sv"), PAGES, "text,articles", lang="sv")


def test_common_closing_headings_with_one_kind_of_content_are_learned(results):
    learned = {each.heading: each.role for each in learned_headings(results)}
    assert learned == {"se även": "see_also", "källor": "references", "externa länkar": "external_links"}


def test_sections_go_by_their_heading_alone(results):
    texts = {title: each["text"].removeprefix("Lead.\nHistoria\nProse.") for title, each in articles(results).items()}
    assert texts["Mill 0"] == "\nLitteratur\nBerg, A. (1990). Kvarnar."
    assert texts["Region 0"] == texts["Region 1"] == "\nByar\nAlby\nBerga"
    assert texts["Writer"] == "\nRomaner\nSalt\nTide"
    assert texts["Wordy"] == ""


def test_what_is_dropped_is_counted_and_the_report_shows_the_headings(results):
    dropped = {name: count for name, count in figures(results, "text").items() if name.startswith("skipped")}
    roles = {"see also": 13, "references": 14, "external links": 8}
    assert dropped == {f"skipped: {role} section": count for role, count in roles.items()}
    write_report(results)
    assert "externa länkar" in (results / "report.html").read_text(encoding="utf-8")


def test_the_python_api_agrees_with_the_dataset(results):
    texts = {page.title: wikimill.plain_text(page) for page in wikimill.read_pages(results)}
    assert texts == {title: each["text"] for title, each in articles(results).items()}
    assert "Se även" not in wikimill.markdown(next(wikimill.read_pages(results)))


def test_the_answer_does_not_depend_on_the_shards(results, tmp_path):
    sharded = build(tmp_path, PAGES, lang="sv", settings={"ingest": {"shard_mb": 0.002}})
    assert len(list(sharded.glob("pages/*.parquet"))) > 1
    assert learned_headings(sharded) == learned_headings(results)


def test_too_few_pages_teach_nothing(tmp_path):
    assert "Se även" in articles(build(tmp_path, {"P": PROSE + SEE_ALSO}, lang="sv"))["P"]["text"]


def test_a_heading_that_also_holds_the_bibliography_goes_only_where_it_has_no_subsections(tmp_path):
    pages = {f"Short {n}": PROSE + SEE_ALSO for n in range(6)}
    pages |= {f"Long {n}": PROSE + SEE_ALSO + BOOKS.replace("==", "===") for n in range(6)}
    texts = articles(build(tmp_path, pages, lang="sv"))
    assert "Se även" not in texts["Short 0"]["text"]
    assert texts["Long 0"]["text"].endswith("Kvarnar.")
