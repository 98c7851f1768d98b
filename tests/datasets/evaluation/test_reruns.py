import json

import pytest

from judging import filled, save, score_now, sheet_rows, towns
from wikimill.core.config import UserConfig
from wikimill.core.errors import WikimillError
from wikimill.datasets.evaluation.verdicts import rescue
from wikimill.readers.dumps.sources import BuildRequest
from wikimill.release.report import write_report
from wikimill.workflow.launch import read_graph
from wikimill.workflow.planning import make_plans
from wikis import build, command, figures

TEXT = "text,evaluation"


@pytest.fixture
def wiki(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return build(tmp_path, towns(3), TEXT)


def rescue_in(folder):
    rescue(
        *make_plans(
            BuildRequest(UserConfig(), [str(folder / "en.xml")], folder / "results", TEXT.split(",")),
            read_graph(UserConfig()),
        )
    )


def test_new_verdicts_become_metrics_and_are_left_as_they_were(wiki, tmp_path):
    assert figures(wiki, "evaluation") == {"judged claims": 0, "sampled claims": 12}
    sheet = save(tmp_path / "verdicts" / "enwiki" / "text.csv", filled(wiki, "yyyn", "Ann"), delimiter=";")
    saved = sheet.read_bytes()
    build(tmp_path, towns(3), TEXT)
    metrics = json.loads((wiki / "metrics.json").read_text())["evaluation"]
    assert [metrics[f"text {name}"] for name in ("judged", "accuracy", "low", "high")] == [4, 0.75, 0.3006, 0.9544]
    assert sheet.read_bytes() == saved
    fresh = sheet_rows(wiki / "evaluation" / "text.csv")
    assert [(row["verdict"], row["already_judged_by"]) for row in fresh] == [("", "Ann")] * 4 + [("", "")] * 8


def test_verdicts_carry_over_to_a_new_release_only_where_the_claim_is_unchanged(wiki, tmp_path):
    save(tmp_path / "verdicts" / "enwiki" / "text.csv", filled(wiki, "y" * 12))
    pages = {"First": "It gives each town another id and revision.", **towns(3)}
    pages["Town 1"] = pages["Town 1"].replace("has 2", "has 9")
    build(tmp_path, pages, TEXT)
    unjudged = {row["claim"] for row in sheet_rows(wiki / "evaluation" / "text.csv") if not row["already_judged_by"]}
    assert unjudged == {pages["First"], "Town 1 has 9 mills, and more."}
    assert figures(wiki, "evaluation")["text judged"] == 11


def test_a_sheet_filled_in_where_it_lay_counts_at_once_and_outlives_a_rebuild(wiki, tmp_path):
    rescue_in(tmp_path)
    assert not (tmp_path / "verdicts").exists()

    rows = [{**row, "my own": "kept"} for row in filled(wiki, "yyn")]
    saved = save(wiki / "evaluation" / "text.csv", rows).read_bytes()
    (wiki / "evaluation" / "text.ods").write_bytes(b"a workbook")
    assert score_now(wiki, "verdicts").judged == 3
    for _ in range(2):
        rescue_in(tmp_path)
    assert {path.read_bytes() for path in tmp_path.glob("verdicts/enwiki/*")} == {saved, b"a workbook"}

    build(tmp_path, towns(4), TEXT)
    assert not any(row["verdict"] for row in sheet_rows(wiki / "evaluation" / "text.csv"))
    assert figures(wiki, "evaluation")["text judged"] == 3


def test_a_sheet_with_a_mistake_is_kept_too_and_can_be_put_right(wiki, tmp_path):
    save(wiki / "evaluation" / "text.csv", filled(wiki, ["y", "yse"]))
    rescue_in(tmp_path)
    (copy,) = tmp_path.glob("verdicts/enwiki/*")
    with pytest.raises(WikimillError, match=f"{copy.name}, row 3"):
        score_now(wiki, "verdicts")
    copy.write_bytes(copy.read_bytes().replace(b"yse", b"yes"))
    rescue_in(tmp_path)
    assert score_now(wiki, "verdicts").right == 2


def test_from_a_sheet_to_the_score_and_a_new_report_on_the_command_line(wiki):
    write_report(wiki)
    save(wiki / "evaluation" / "text.csv", filled(wiki, "yyyn", "Ann"), "utf-8-sig", delimiter=";")
    assert "75.0% (30.1% to 95.4%)" in command("wikimill", "score", wiki).stdout
    rerun = command("wikimill", "run", "en.xml", "--only", "evaluation", "--cores", 1)
    assert "your work in text.csv is kept as" in rerun.stderr
    assert "<strong>75.0%</strong>" in (wiki / "report.html").read_text(encoding="utf-8")
