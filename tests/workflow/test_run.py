"""`wikimill run` and `snakemake` as users call them."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import filelock
import pytest

from releases import contents
from wikimill import WikimillError, bundled
from wikimill.core import pool as workers
from wikis import articles, build, build_sources, command, dump_xml

PAGES = {f"Page {number}": f"[[Page {number + 1}]] " + "word " * 300 for number in range(60)}
SMALL_SHARDS = "ingest: {shard_mb: 0.03}"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "dump.xml").write_text(dump_xml(PAGES))
    (tmp_path / "wikimill.yaml").write_text(SMALL_SHARDS)
    return tmp_path


def test_snakemake_builds_the_sample_briefly_and_as_the_command_does(tmp_path, sample_results):
    done = command("snakemake", "--snakefile", bundled.ROOT / "Snakefile", "--cores", "16", "all", cwd=tmp_path)
    assert "sample-it built in" in done.stdout and len((done.stdout + done.stderr).splitlines()) < 80
    assert contents(tmp_path / "results") == contents(sample_results)
    assert "48,210 residents" in articles(tmp_path / "results/sample-en")["Port Alder"]["text"]


def test_bytes_do_not_depend_on_cores_paths_or_the_locale(folder):
    odd = folder / """l'été "2" {x} $HOME *"""
    odd.mkdir()
    (odd / "dump.xml").write_bytes((folder / "dump.xml").read_bytes())
    (odd / "wikimill.yaml").write_text(SMALL_SHARDS)
    command("wikimill", "run", "dump.xml", "--cores", "1", cwd=folder)
    plain_c = {"LC_ALL": "C"}
    command("wikimill", "run", odd / "dump.xml", "--out", odd / "results", "--cores", "4", cwd=odd, env=plain_c)
    assert contents(odd / "results") == contents(folder / "results")


def test_a_cut_off_dump_gives_one_message(folder):
    (folder / "dump.xml").write_text(dump_xml(PAGES)[:-500])
    done = command("wikimill", "run", "dump.xml", cwd=folder, check=False)
    assert done.returncode == 1 and "Traceback" not in done.stderr
    [message] = [line for line in done.stderr.splitlines() if not line.startswith("enwiki: ")]
    assert "dump.xml" in message and "cut off" in message
    assert not (folder / "results/enwiki/text").exists() and not (folder / "results/enwiki/manifest.json").exists()


def test_a_killed_run_resumes_to_the_same_bytes(folder):
    run = [Path(sys.executable).with_name("wikimill"), "run", "dump.xml"]
    for place in (".work/enwiki/incoming/*", "enwiki/pages", "enwiki/counts"):
        process = subprocess.Popen(run, cwd=folder, stderr=subprocess.DEVNULL)
        while process.poll() is None and not list(folder.glob(f"results/{place}/.receipts/*/*-*.json")):
            time.sleep(0.005)
        os.kill(process.pid, signal.SIGKILL)
        assert process.wait() == -signal.SIGKILL
    command(*run, cwd=folder)
    clean = build_sources(folder / "clean", [folder / "dump.xml"], settings={"ingest": {"shard_mb": 0.03}})
    assert contents(folder / "results/enwiki") == contents(clean)


def test_a_second_run_into_a_folder_is_refused(tmp_path):
    results = build(tmp_path, {"A": "a"})
    with filelock.FileLock(tmp_path / "results/.work/enwiki/lock"), pytest.raises(WikimillError, match="Another run"):
        build(tmp_path, {"A": "b"})
    assert articles(results)["A"]["text"] == "a"


def test_a_folder_remembers_its_source(tmp_path):
    def run(name, text, **options):
        (tmp_path / name).write_text(dump_xml({"A": text}))
        return articles(build_sources(tmp_path, [tmp_path / name], "text", **options))["A"]["text"]

    assert run("enwiki-20260101-pages-articles.xml", "one") == "one"
    assert run("enwiki-20260101-pages-articles.xml", "two") == "two"
    assert run("enwiki-20260201-pages-articles.xml", "three") == "three"
    with pytest.raises(WikimillError, match=r"another source: enwiki-20260201.*--replace"):
        run("export.xml", "four")
    assert articles(tmp_path / "results/enwiki")["A"]["text"] == "three"
    assert run("export.xml", "four", replace=True) == "four"


def test_a_trial_and_the_sample_leave_a_real_build_alone(tmp_path):
    real = build(tmp_path, PAGES)
    before = contents(real)
    trial = build(tmp_path, PAGES, settings={"dump": {"first_pages": 3}})
    build_sources(tmp_path, ["sample"], "text")
    assert (trial.name, list(articles(trial))) == ("enwiki-trial", ["Page 0", "Page 1", "Page 2"])
    assert contents(real) == before


def test_a_dump_cannot_name_a_folder_outside_the_results(tmp_path):
    (tmp_path / "dump.xml").write_text(dump_xml({"A": "a"}).replace(">enwiki<", ">../up<"))
    with pytest.raises(WikimillError, match="cannot name a wiki"):
        build_sources(tmp_path, [tmp_path / "dump.xml"])


def test_results_of_a_later_format_are_refused_and_kept(tmp_path):
    results = build(tmp_path, {"A": "a"})
    origin = json.loads((results / "origin.json").read_bytes())
    (results / "origin.json").write_text(json.dumps({**origin, "format": 99}))
    with pytest.raises(WikimillError, match="format 99"):
        build(tmp_path, {"A": "b"})
    assert articles(results)["A"]["text"] == "a"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["missing.xml"], "neither a file nor a wiki's name"), (["sample", "--only", "txt"], "the nearest is 'text'")],
)
def test_a_mistyped_argument_is_named(tmp_path, arguments, message):
    assert message in command("wikimill", "run", *arguments, cwd=tmp_path, check=False).stderr


@pytest.mark.parametrize(("memory_mb", "expected"), [(64_000, 16), (3_400, 4), (500, 1)])
def test_there_are_no_more_workers_than_memory_holds(monkeypatch, memory_mb, expected):
    monkeypatch.setattr(workers, "usable_cores", lambda: 32)
    monkeypatch.setattr(workers, "usable_memory", lambda: memory_mb)
    pool = workers.Workers(16)
    pool.stop()
    assert pool.cores == expected


def test_a_snakemake_plugin_may_import_pandas_as_slurms_does(tmp_path):
    (plugin := tmp_path / "snakemake_executor_plugin_mock").mkdir()
    (plugin / "__init__.py").write_text(
        "import pandas\nfrom snakemake.executors.dryrun import Executor, common_settings\nopen('loaded', 'w').close()"
    )
    command("wikimill", "run", "sample-en", "--only", "text", cwd=tmp_path, env={"PYTHONPATH": str(tmp_path)})
    assert (tmp_path / "loaded").exists()
