import contextlib
import re
import shutil

import pytest
import yaml
from selectolax.lexbor import LexborHTMLParser

from judging import filled, save, towns
from wikimill.release.card import write_card
from wikimill.release.report import write_report
from wikis import build, build_sources, figures

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(autouse=True)
def _away_from_real_verdicts(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def sample(sample_results, tmp_path):
    return shutil.copytree(sample_results, tmp_path / "copy") / "sample-en"


def report(folder):
    write_report(folder)
    return LexborHTMLParser((folder / "report.html").read_text(encoding="utf-8"))


def words(node):
    return " ".join(node.text(separator=" ").split())


def section(page, name):
    """The text from a heading to the next."""
    html = re.search(rf'<h2 id="{name}">.*?(?=<h2|</body)', page.html, re.S)
    return words(LexborHTMLParser(html[0])) if html else None


def test_the_report_covers_every_dataset_in_one_file(sample):
    page = report(sample)
    assert not page.css("script, link, img, iframe, [src]")
    assert all(page.css_first(link.attributes["href"]) for link in page.css('a[href^="#"]'))
    assert "sample-en.xml" in section(page, "source")
    datasets = section(page, "datasets")
    assert f"{figures(sample, 'lists')['statements']:,} statements" in datasets
    for name in ("text/", "lists/", "counts/", "evaluation/", "source/", "pages/"):
        assert f"The beginning of {name}" in datasets
    assert "Port Alder is a fishing town" in datasets
    assert re.search(r"Actor \d+ \d+ \d+ \d+", section(page, "coverage"))
    assert "skipped other namespace 1" in section(page, "left-out")


def test_with_no_verdicts_it_shows_no_figure(tmp_path):
    wiki = build_sources(tmp_path, ["sample-en"], "lists,evaluation")
    accuracy = section(report(wiki), "accuracy").partition("Topic")[2]
    assert re.search(r"bibliography en \d+ \d+ 0 of \d+ not yet judged", accuracy)
    assert "%" not in accuracy


def test_verdicts_reach_the_report_and_the_card_with_their_judges(tmp_path):
    wiki = build(tmp_path, towns(3), "text,evaluation")
    for judge, verdicts in (("Ann", "yyyn"), (f"{MARKUP}|", "yyyn")):
        save(tmp_path / "verdicts" / "enwiki" / f"{len(judge)}.csv", filled(wiki, verdicts, judge))
    page = report(build(tmp_path, towns(3), "text,evaluation"))
    accuracy = section(page, "accuracy")
    assert "4 of 12 75.0% 30.1% to 95.4%" in accuracy
    assert "Ann : 75.0% of 4" in accuracy
    assert f"{MARKUP}| and Ann agree on 4 of 4, kappa 1.00" in accuracy
    assert not page.css("img")
    assert section(page, "coverage") is None
    row = r"| text | 4 of 12 | 75.0% (30.1% to 95.4%) | \<img src=x onerror=alert(1)\>\|, Ann |"
    assert row in (wiki / "README.md").read_text(encoding="utf-8")


def test_page_text_is_escaped_and_failures_are_named(tmp_path):
    text = f"<nowiki>{MARKUP}</nowiki>"
    pages = {
        'The "A&B" mill': f"{text} has {{{{Odd & end}}}} wheels.\n== {text} ==\n* [[Weir]]\n* [[Tarn]]\n"
        f'{{| class="wikitable"\n! {text} !! b\n|-\n| {text} || d\n|}}',
        "Endless": "word " * 2_000_000,
    }
    page = report(build(tmp_path, pages, "text,tables,lists,evaluation"))
    assert not page.css("img")
    assert section(page, "datasets").count(MARKUP) >= 4
    assert MARKUP in section(page, "coverage")
    assert 'Odd & end missing: The "A&B" mill 1' in section(page, "templates")
    assert "Endless failed" in section(page, "left-out")


@pytest.mark.parametrize("only", ["source", "text"])
def test_a_partial_build_has_a_report_and_a_card_of_what_there_is(tmp_path, only):
    wiki = build(tmp_path, towns(1), only, settings={"text": {"gzip": True}})
    page = report(wiki)
    assert "not yet judged" in section(page, "accuracy")
    assert ("Town 0 has 0 mills" in section(page, "datasets")) == (only == "text")
    assert ("text/*.jsonl.gz" in (wiki / "README.md").read_text(encoding="utf-8")) == (only == "text")


def test_the_card_has_source_licence_schemas_and_changed_settings(tmp_path):
    wiki = build(tmp_path, towns(1), "text,tables", settings={"text": {"skip_headings": ["Trivia"]}})
    card = (wiki / "README.md").read_text(encoding="utf-8")
    assert yaml.safe_load(card.split("---\n")[1]) == {
        "pretty_name": "enwiki, by wikimill",
        "license": "cc-by-sa-4.0",
        "language": ["en"],
        "configs": [
            {"config_name": "text", "default": True, "data_files": "text_parquet/*.parquet"},
            {"config_name": "tables", "data_files": "tables/*.parquet"},
        ],
    }
    for part in ("| en.xml |", "2024-05-06", "CC BY-SA 4.0", "| `rows` | `list<list<string>>` |", "headings: true"):
        assert part in card
    assert "\n\n    text:\n      skip_headings:\n      - Trivia\n\n" in card


def test_the_card_does_not_depend_on_where_the_release_lies(sample, sample_results):
    shutil.rmtree(sample.parent / ".work")
    write_card(sample)
    assert (sample / "README.md").read_bytes() == (sample_results / "sample-en" / "README.md").read_bytes()


def test_the_cards_pandas_and_duckdb_lines_load_every_row(sample):
    rows = {}
    for snippet in re.findall(r"```python\n(.*?)```", (sample / "README.md").read_text(encoding="utf-8"), re.S):
        names = {}
        with contextlib.chdir(sample):
            exec(re.match(r".*\nrelation = .*?\n", snippet.replace("datasets, ", ""), re.S)[0], names)
            assert len(names["relation"].fetchall()) == len(names["frame"])
        rows[re.search(r'glob\("(.*?)"', snippet)[1]] = len(names["frame"])
    assert rows["text/*.jsonl"] == figures(sample, "text")["articles"]
    assert rows["tables/*.parquet"] == figures(sample, "tables")["tables"]
    assert rows["lists/*.parquet"] == figures(sample, "lists")["statements"]
    assert rows["evaluation/*.csv"] == figures(sample, "evaluation")["sampled claims"]


def test_the_linkers_evaluation_stands_beside_its_baseline(tmp_path):
    pages = {f"Town {n}": f"Barges call at [[Port Alder]] {n} times, and at [[Quay {n}|pier {n}]]." for n in range(200)}
    wiki = build(tmp_path, pages | {"Port Alder": "A town."}, "linker")
    linker = section(report(wiki), "linker")
    assert "the linker 100.0% 50.0% 66.7%" in linker
    assert "baseline: the most-linked sense 100.0% 50.0% 66.7%" in linker
