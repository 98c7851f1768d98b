"""Releases, with real git, DVC and a local remote."""

import json
import re
import shutil
from importlib.metadata import version

import pytest
import yaml

from releases import contents, rewritten, stamps
from wikimill import bundled
from wikimill.core.config import UserConfig
from wikimill.workflow.dvc import dvc_yaml
from wikimill.workflow.launch import read_graph
from wikis import articles, command, dump_xml

CONFIG = """\
wikis: [itwiki, enwiki]
per_wiki:
  enwiki:
    dump: {files: [en.xml]}
    ingest: {shard_mb: 0.01}
  itwiki:
    dump: {files: [it.xml]}
"""
ENGLISH = {f"Page {number}": f"[[Page {number + 1}]] " + "word " * 300 for number in range(12)}
graph = read_graph(UserConfig())
EVERY = [name for name in graph.datasets if name not in ("download", "_tallies")]


def git(folder, *words):
    return command("git", "-c", "user.name=test", "-c", "user.email=test@example.org", *words, cwd=folder)


def commit(folder, tag):
    git(folder, "add", "--all")
    git(folder, "commit", "-m", tag)
    git(folder, "tag", tag)


def datasets(wiki, first):
    return {f"{wiki}/{name}" for name in [first, *graph.built_from(first)] if name in EVERY}


def rebuilt_by(folder, *words, env=None):
    before = stamps(folder / "results")
    command(*words, cwd=folder, env=env)
    return rewritten(folder / "results", before)


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    folder = tmp_path_factory.mktemp("release") / "first"
    command("wikimill", "init", folder)
    (folder / "wikimill.yaml").write_text(CONFIG)
    (folder / "en.xml").write_text(dump_xml(ENGLISH))
    (folder / "it.xml").write_text(dump_xml({"Uno": "Testo.\n* voce"}, "it"))
    command("dvc", "remote", "add", "--default", "store", folder.parent / "remote", cwd=folder)
    command("snakemake", "--cores", "2", "all", cwd=folder)
    assert rebuilt_by(folder, "dvc", "repro") == set()
    commit(folder, "v1")
    command("dvc", "push", cwd=folder)
    return folder


@pytest.fixture
def clone(release, tmp_path):
    git(tmp_path, "clone", release, "clone")
    command("dvc", "pull", cwd=tmp_path / "clone")
    return tmp_path / "clone"


def test_dvc_yaml_follows_from_the_rules():
    assert (bundled.ROOT / "dvc.yaml").read_text(encoding="utf-8") == dvc_yaml(graph, UserConfig()), (
        "run `wikimill init`"
    )
    outs = {
        path
        for stage in yaml.safe_load(dvc_yaml(graph, UserConfig()))["stages"].values()
        for out in stage["do"]["outs"]
        for path in out
    }
    assert outs >= {f"results/${{item}}/{name}" for name in ("download", *EVERY)}


def test_a_fresh_clone_recomputes_nothing_even_without_its_dumps(release, clone):
    assert contents(clone / "results") == contents(release / "results")
    assert not git(release, "ls-files", "*.parquet", "*.jsonl", "*.html", "*.log").stdout
    (clone / "en.xml").unlink()
    assert set(re.findall(r"Running stage '(\w+)@", command("dvc", "repro", cwd=clone).stdout)) == {"plan"}
    assert rebuilt_by(clone, "snakemake", "--cores", "2", "all") == set()
    assert git(clone, "status", "--porcelain").stdout == " D en.xml\n"


def test_an_italian_text_setting_reruns_italian_text_and_an_old_release_comes_back(release, clone):
    (clone / "wikimill.yaml").write_text(CONFIG + "    text: {lists: false}\n")
    readers = ("text", "text_parquet", "articles", "passages", "references", "lists", "evaluation")  # of `text`
    assert rebuilt_by(clone, "dvc", "repro") == {f"itwiki/{name}" for name in readers}
    assert articles(clone / "results/itwiki")["Uno"]["text"] == "Testo."
    changes = json.loads(command("dvc", "metrics", "diff", "v1", "--json", cwd=clone).stdout)
    assert changes["results/itwiki/metrics.json"]["text.characters"] == {"old": 11, "new": 6, "diff": -5}
    settings = json.loads(command("dvc", "params", "diff", "v1", "--json", cwd=clone).stdout)
    assert settings == {"results/itwiki/params.json": {"text.lists": {"old": True, "new": False, "diff": -1}}}
    files = json.loads(command("dvc", "diff", "v1", "--json", cwd=clone).stdout)
    assert not files["added"] and not files["deleted"]
    assert sum(".seal" in file["path"] for file in files["modified"]) == len(readers)
    commit(clone, "v2")
    git(clone, "checkout", "v1")
    command("dvc", "checkout", cwd=clone)
    assert contents(clone / "results") == contents(release / "results")


def test_a_replaced_dump_leaves_nothing_of_the_old_one(clone):
    (clone / "en.xml").write_text(dump_xml({"New": "Fresh."}))
    assert rebuilt_by(clone, "dvc", "repro") == datasets("enwiki", "source")
    command("wikimill", "run", "enwiki", "--out", "clean", cwd=clone)
    assert contents(clone / "results/enwiki") == contents(clone / "clean/enwiki")
    assert [path.name for path in clone.glob("results/enwiki/text/*.jsonl")] == ["00000.jsonl"]


def test_changed_parser_source_reruns_what_is_built_from_pages(clone, tmp_path):
    code = tmp_path / "code"
    for name in ("workflow_scripts", "config", "rules", "profiles"):
        shutil.copytree(bundled.ROOT / name, code / name)
    shutil.copy(bundled.ROOT / "Snakefile", code)
    with (code / "workflow_scripts/wikimill/readers/wikitext/quotes.py").open("a") as source:
        source.write("CHANGED = True\n")
    changed = rebuilt_by(clone, "dvc", "repro", "release@itwiki", env={"PYTHONPATH": str(code / "workflow_scripts")})
    assert changed == datasets("itwiki", "pages")


@pytest.mark.parametrize("tool", [("dvc", "repro"), ("snakemake", "--cores", "2", "all")], ids=lambda words: words[0])
def test_a_deleted_shard_is_rebuilt(release, clone, tool):
    (clone / "results/enwiki/pages/00001.parquet").unlink()
    assert rebuilt_by(clone, *tool) == {"enwiki/pages"}
    assert contents(clone / "results") == contents(release / "results")


def test_the_manifest_describes_every_file(release):
    wiki = release / "results/enwiki"
    manifest = json.loads((wiki / "manifest.json").read_bytes())
    listed = {
        f"{name}/{path}": f["sha256"]
        for name, data in manifest["datasets"].items()
        for path, f in data["files"].items()
    }
    assert listed == {name: digest for name, digest in contents(wiki).items() if "/" in name and ".seal" not in name}
    assert manifest["source"]["files"][0]["checksum"] == f"sha256:{contents(release)['en.xml']}"
    assert manifest["datasets"]["source"]["settings"]["ingest"]["shard_mb"] == 0.01
    assert (manifest["format"], list(manifest["datasets"])) == (1, EVERY) and manifest["code"]["version"]
    assert "Wikidata" in manifest["lacks"][0] and str(release) not in json.dumps(manifest)


def test_a_trial_stays_out_of_a_release(tmp_path):
    command("wikimill", "init", tmp_path)
    command("wikimill", "run", "sample-en", "--first-pages", "2", "--only", "text", cwd=tmp_path)
    assert "trial" not in git(tmp_path, "status", "--short", "--untracked-files=all").stdout


def test_a_release_can_be_text_alone(tmp_path):
    command("wikimill", "init", "--wikis", "sample-en", cwd=tmp_path)
    with (tmp_path / "wikimill.yaml").open("a") as config:
        config.write("datasets: [text]\n")
    assert "Run `wikimill init`" in command("dvc", "repro", cwd=tmp_path, check=False).stderr
    command("wikimill", "init", cwd=tmp_path)
    command("dvc", "repro", cwd=tmp_path)
    manifest = json.loads((tmp_path / "results/sample-en/manifest.json").read_bytes())
    assert list(manifest["datasets"]) == ["source", "titles", "pages", "text"]
    assert manifest["code"]["libraries"]["pyarrow"] == version("pyarrow")
    assert rebuilt_by(tmp_path, "snakemake", "--cores", "2", "all") == set()
