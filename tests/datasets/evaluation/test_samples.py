import csv
import io
import json

import pyarrow.parquet as pq
import pytest

from judging import claims, sheet_rows, towns
from wikimill.datasets.evaluation.samples import Samples
from wikis import articles, build, build_sources

TEXT = "text,evaluation"


@pytest.fixture(autouse=True)
def _away_from_real_verdicts(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def files(folder):
    return {path.name: path.read_bytes() for path in (folder / "evaluation").glob("[!.]*")}


def test_the_samples_are_the_same_for_any_number_of_shards(tmp_path):
    table = '\n{{| class="wikitable"\n! Mill !! Year\n|-\n| {} || 1900\n|}}'
    pages = {title: text + table.format(title) + table.format("Old") for title, text in towns(60).items()}
    books = "\n== Bibliography ==\n* ''First of {0}'' (1990)\n* ''Second of {0}'' (1991)"
    pages |= {f"Writer {n}": f"{{{{Infobox writer|name=W}}}}\nA writer.{books.format(n)}" for n in range(30)}
    one = build(tmp_path / "one", pages, f"tables,lists,{TEXT}")
    many = build(tmp_path / "many", pages, f"tables,lists,{TEXT}", settings={"ingest": {"shard_mb": 0.005}})
    assert len(list(many.glob("text/*.jsonl"))) > 5
    assert len(claims(one)) == len(claims(one, "tables")) == len(claims(one, "lists-bibliography")) == 50
    assert files(one) == files(many)


def test_a_small_change_to_the_dump_keeps_most_of_the_sample(tmp_path):
    pages = towns(100)
    before = {claim.id for claim in claims(build(tmp_path / "before", pages, TEXT))}
    for title in list(pages)[::5]:
        pages[title] = f"A new opening about {title}.\n\n{pages[title]}"
    after = claims(build(tmp_path / "after", pages | {"New town": "It is new."}, TEXT))
    assert {claim.id for claim in after if "new" not in claim.claim} <= before
    assert len(before & {claim.id for claim in after}) >= 44


def test_size_and_seed_are_settings(tmp_path):
    def drawn(**settings):
        return [claim.id for claim in claims(build(tmp_path, towns(50), TEXT, settings={"evaluation": settings}))]

    assert drawn(size=5) == drawn(size=20)[:5] != drawn(size=5, seed=2)


def test_only_paragraphs_that_the_text_dataset_has_are_drawn(tmp_path):
    pages = {
        "Mill": "It turns at <math>x^2</math> a day.\n* An item\n== Use ==\nIt grinds.\n== See also ==\nNot this.",
        "Stub": "Too short.",
        "List of mills": "This kind of page is left out, however long it is.",
    }
    folder = build(
        tmp_path, pages, TEXT, settings={"text": {"min_length": 25, "kinds": ["article"], "formulas": False}}
    )
    drawn = {claim.claim: claim.section for claim in claims(folder)}
    assert drawn == {"It turns at a day.": "", "It grinds.": "Use"}
    assert set(drawn) < set(articles(folder)["Mill"]["text"].split("\n"))


def test_a_row_has_the_claim_its_wikitext_a_link_and_no_verdict(tmp_path):
    wikitext = (
        "== Early years ==\n{{Infobox mill\n| built = 1800\n}}\n"
        "The '''mill''' stood by the [[River Alder|river]] for many years.<ref>A\n\nbook</ref>\n"
        '== Millers ==\n{| class="wikitable"\n|+ Names\n! Name !! From\n|-\n| [[Ann]] || 1900\n|}'
    )
    folder = build(tmp_path, {"Mill": wikitext}, f"tables,{TEXT}")
    (paragraph,), (table,) = (sheet_rows(folder / "evaluation" / name) for name in ("text.csv", "tables.csv"))
    assert paragraph["claim"] == "The mill stood by the river for many years."
    assert paragraph["source"] == "The '''mill''' stood by the [[River Alder|river]] for many years.<ref…/>"
    assert paragraph["link"] == "https://en.wikipedia.org/w/index.php?oldid=1001#Early_years"
    assert table["claim"] == "The table “Names” has 2 × 2 cells, and reads:\nName | From\nAnn | 1900"
    assert table["source"] == wikitext[wikitext.index("{|") :]
    assert table["link"].endswith("oldid=1001#Millers")
    assert paragraph["verdict"] == table["verdict"] == ""


def test_the_source_in_an_html_dump_is_the_element(tmp_path):
    body = '<p id="a">The <b>mill</b> stood by the river.</p><p id="b">It burned <i class="c">down</i> in a storm.</p>'
    record = {
        "name": "Mill",
        "identifier": 1,
        "version": {"identifier": 7},
        "date_modified": "2024-05-06T07:08:09Z",
        "url": "https://en.wikipedia.org/wiki/Mill",
        "namespace": {"identifier": 0},
        "in_language": {"identifier": "en"},
        "is_part_of": {"identifier": "enwiki"},
        "article_body": {"html": f"<html><body>{body}</body></html>"},
    }
    (tmp_path / "enwiki.ndjson").write_text(json.dumps(record) + "\n")
    assert {claim.claim: claim.source for claim in claims(build_sources(tmp_path, ["enwiki.ndjson"], TEXT))} == {
        "The mill stood by the river.": "<p>The <b>mill</b> stood by the river.</p>",
        "It burned down in a storm.": "<p>It burned <i>down</i> in a storm.</p>",
    }


@pytest.mark.parametrize("expected_delimiter", [",", ";", "\t"])
def test_page_text_is_never_a_formula_whatever_separator_a_spreadsheet_expects(tmp_path, expected_delimiter):
    starts = ["=SUM(A1)", "+A1", "-A1", "@SUM(A1)", "Fine;=SUM(A1)", 'Fine;"=SUM(A1)"']
    pages = {"=A1": "== @A1 ==\n" + "\n\n".join(f"<nowiki/>{start} is text<br>=A2\n+A3 too" for start in starts)}
    sheet = build(tmp_path, pages, TEXT) / "evaluation" / "text.csv"
    assert len(sheet_rows(sheet)) == len(starts)
    rows = csv.reader(io.StringIO(sheet.read_text("utf-8-sig")), delimiter=expected_delimiter)
    assert not [cell for row in rows for cell in row if cell.startswith(("=", "+", "-", "@"))]


def test_a_wiki_with_nothing_to_sample_has_no_sheet(tmp_path):
    folder = build(tmp_path, {"Mill": "* Only an item"}, f"tables,{TEXT}")
    assert Samples.load(folder).samples == []
    assert not list(folder.glob("evaluation/*.csv"))


def test_each_list_domain_has_a_sample_of_its_own_statements(sample_results):
    wiki = sample_results / "sample-en"
    statements = pq.read_table(list(wiki.glob("lists/*.parquet"))).to_pylist()
    samples = {sample.domain: sample for sample in Samples.load(wiki).samples if sample.dataset == "lists"}
    assert set(samples) == {each["domain"] for each in statements} >= {"bibliography", "filmography"}
    for domain, sample in samples.items():
        own = [each for each in statements if each["domain"] == domain]
        assert (sample.population, sample.resources) == (len(own), len({each["page"] for each in own}))
        rows = sheet_rows(wiki / "evaluation" / f"lists-{domain}.csv")
        assert len(rows) == min(50, len(own))
        said = {(each["page"], each["claim"], each["item"]) for each in own}
        assert {(row["page"], row["claim"].partition("\n")[0], row["source"]) for row in rows} <= said


def test_the_linkers_claims_are_its_links_on_held_out_pages_with_the_mention_marked(tmp_path):
    pages = {f"Town {n}": f"== Trade ==\nBarges call at [[Port Alder|the Port]] {n} times." for n in range(200)}
    wiki = build(tmp_path, pages | {"Port Alder": "A town."}, "linker,evaluation")
    drawn = claims(wiki, "linker")
    assert {claim.page for claim in drawn} == set(pq.read_table(wiki / "linker/heldout.parquet")["title"].to_pylist())
    assert {(claim.claim, claim.source[slice(*claim.mention)], claim.section) for claim in drawn} == {
        ("“the Port” refers to the subject of the article “Port Alder”.", "the Port", "Trade")
    }
