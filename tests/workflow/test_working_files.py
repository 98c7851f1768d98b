"""Working files are there while a job needs them, and never in a release."""

import json
import shutil

from releases import contents, rewritten, stamps
from wikis import build_sources, command, dump_xml


def working_files(wiki):
    return [*wiki.glob("_tallies"), *wiki.glob("*/_parts")]


def test_a_release_holds_none_but_has_their_figures(sample_results):
    wiki = sample_results / "sample-en"
    datasets = json.loads((wiki / "manifest.json").read_bytes())["datasets"]
    assert not working_files(wiki) and "_tallies" not in datasets
    assert not [name for dataset in datasets.values() for name in dataset["files"] if name.startswith("_parts")]
    assert datasets["counts"]["figures"]["links"] > datasets["counts"]["figures"]["pairs"] > 0


def test_tallies_wait_for_the_linker_and_may_be_deleted(tmp_path, sample_results):
    for name in ("kept", "deleted"):
        wiki = build_sources(tmp_path / name, ["sample-en"], "counts")
        assert working_files(wiki) == [wiki / "_tallies"] and (wiki / "_tallies/.gitignore").exists()
        if name == "deleted":
            shutil.rmtree(wiki / "_tallies")
            again = command("wikimill", "run", "sample-en", "--only", "counts", cwd=tmp_path / name)
            assert "up to date" in again.stdout
        before = stamps(wiki.parent)
        command("wikimill", "run", "sample-en", "--only", "linker", cwd=tmp_path / name)
        assert rewritten(wiki.parent, before) == {"sample-en/linker"} and not working_files(wiki)
        assert contents(wiki / "linker") == contents(sample_results / "sample-en/linker")


def test_a_lost_file_is_made_again_without_them(tmp_path, sample_results):
    wiki = shutil.copytree(sample_results / "sample-en", tmp_path / "results/sample-en")
    (wiki / "counts/tokenCounts").unlink()
    command("wikimill", "run", "sample-en", cwd=tmp_path)
    assert contents(wiki) == contents(sample_results / "sample-en")


def test_many_parts_wait_for_many_shards(tmp_path):
    pages = {f"Mill {n}": f"[[Mill {n // 2}|A mill]] grinds corn near [[Town {n % 7}]]. " * 9 for n in range(60)}
    (tmp_path / "dump.xml").write_text(dump_xml(pages))
    (tmp_path / "wikimill.yaml").write_text("ingest: {shard_mb: 0.002}\ncounts: {memory_mb: 600}\n")
    command("wikimill", "run", "dump.xml", "--only", "counts", "--cores", "2", cwd=tmp_path)
    assert (tmp_path / "results/.work/enwiki/awaited/number_entities").exists()
    whole = build_sources(tmp_path / "whole", [tmp_path / "dump.xml"], "counts")
    for name in ("pairCounts", "tokenCounts", "sfAndTotalCounts"):
        assert (tmp_path / "results/enwiki/counts" / name).read_bytes() == (whole / "counts" / name).read_bytes()
