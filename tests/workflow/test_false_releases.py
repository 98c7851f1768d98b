"""A run that cannot give a true release leaves the old one, and says why."""

import json

import pytest

from releases import contents
from wikimill import WikimillError
from wikimill.datasets.source import ingest
from wikimill.workflow.session import Session
from wikis import articles, build, command, dump_xml


def towns(word, number):
    return {f"Town {n}": f"Town {n} is {word}." for n in range(number)}


@pytest.mark.parametrize("moment", ["before reading", "while reading", "and put back"])
@pytest.mark.parametrize("number", [3, 5, 9])
def test_a_dump_that_is_replaced_after_it_was_hashed_is_not_used(tmp_path, monkeypatch, moment, number):
    before, dump = contents(results := build(tmp_path, towns("old", 4))), tmp_path / "en.xml"
    owner, name = (Session, "job_call") if moment == "before reading" else (ingest, "ingest")
    real = getattr(owner, name)

    def replace(pages):
        (tmp_path / "next.xml").write_text(dump_xml(pages))
        (tmp_path / "next.xml").replace(dump)

    def with_a_change(*arguments):
        replace(towns("new", number))
        done = real(*arguments)
        if moment == "and put back":
            replace(towns("mid", 5))
        return done

    with monkeypatch.context() as patched, pytest.raises(WikimillError, match=r"en\.xml changed during the run"):
        patched.setattr(owner, name, with_a_change)
        build(tmp_path, towns("mid", 5))
    assert contents(results) == before
    assert len(articles(build(tmp_path, towns("new", number)))) == number


@pytest.mark.parametrize("pages", [{}, {"Template:A": "a", "B": "#REDIRECT [[C]]"}])
def test_a_dump_without_articles_leaves_the_release(tmp_path, pages):
    before = contents(results := build(tmp_path, towns("old", 4), "text,graph"))
    for _ in range(2):
        with pytest.raises(WikimillError, match=r"en\.xml holds no articles"):
            build(tmp_path, pages)
    assert contents(results) == before
    assert len(articles(build(tmp_path, towns("new", 2)))) == 2


def test_a_description_that_may_be_edited_is_kept(tmp_path, capsys):
    results = build(tmp_path, towns("old", 2))
    unsigned = (results / "README.md").read_text().partition("<!-- wikimill")[0] + "Cite our paper.\n"
    metrics = json.loads((results / "metrics.json").read_text())
    metrics["text"]["my score"] = 1
    (results / "README.md").write_text(unsigned)
    (results / "README.kept-1.md").write_text("mine")
    (results / "metrics.json").write_text(json.dumps(metrics))
    build(tmp_path, towns("new", 2))
    assert "README.kept-2.md" in capsys.readouterr().err
    build(tmp_path, towns("newer", 2))
    assert {path.name: path.read_text() for path in results.glob("*.kept-*")} == {
        "README.kept-1.md": "mine",
        "README.kept-2.md": unsigned,
        "metrics.kept-1.json": json.dumps(metrics),
    }


@pytest.mark.parametrize("edit", [{"lacks": ["my own remark"]}, {"datasets": {"text": "mine"}}])
def test_an_edited_manifest_is_kept(tmp_path, edit):
    build(tmp_path, towns("old", 2))
    manifest = build(tmp_path, towns("new", 2)) / "manifest.json"
    manifest.write_text(edited := json.dumps(json.loads(manifest.read_text()) | edit))
    results = build(tmp_path, towns("newer", 2))
    assert {path.name: path.read_text() for path in results.glob("*.kept-*")} == {"manifest.kept-1.json": edited}


def test_edited_metrics_are_kept_though_their_manifest_is_gone(tmp_path):
    results = build(tmp_path, towns("old", 2))
    (results / "manifest.json").unlink()
    (results / "metrics.json").write_text(edited := '{"text": {"bytes": 1, "my score": 2}}')
    build(tmp_path, towns("new", 2))
    assert [path.read_text() for path in results.glob("*.kept-*")] == [edited]


def test_edited_params_are_kept_and_unedited_ones_are_not(tmp_path):
    def plan(lists):
        (tmp_path / "wikimill.yaml").write_text(f"wikis: [sample-en]\ndatasets: [text]\ntext: {{lists: {lists}}}")
        return command("wikimill", "plan", "sample-en", cwd=tmp_path).stderr

    assert "kept" not in plan("true") + plan("false")
    params = tmp_path / "results/sample-en/params.json"
    params.write_text(edited := params.read_text().replace('"lists": false', '"lists": true'))
    assert "params.kept-1.json" in plan("false")
    assert [path.read_text() for path in params.parent.glob("*.kept-*")] == [edited]


RULE = """
dataset(Dataset("stamp"))
NUMBER = %d

def number(shard):
    return NUMBER

rule stamp:
    input: "<results>/{wiki}/text/{shard}.jsonl"
    output: "<results>/{wiki}/stamp/{shard}.txt"
    params: number=lambda %s: number(wildcards.shard)
    shell: "echo {params.number} > {output}"
"""


@pytest.mark.parametrize("arguments", ["wildcards", "wildcards, input"])
def test_a_function_in_params_is_part_of_the_key(tmp_path, arguments):
    (tmp_path / "en.xml").write_text(dump_xml(towns("old", 1)))
    (tmp_path / "wikimill.yaml").write_text("custom_rules: [stamp.smk]\n")
    for number, is_current in (1, False), (1, True), (2, False):
        (tmp_path / "stamp.smk").write_text(RULE % (number, arguments))
        done = command("wikimill", "run", "en.xml", "--only", "stamp", "--cores", "1", cwd=tmp_path)
        assert ("up to date" in done.stdout) == is_current
        assert (tmp_path / "results/enwiki/stamp/00000.txt").read_text() == f"{number}\n"
