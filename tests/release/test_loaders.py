"""Releases as other libraries read them."""

import re

import pytest

from wikimill import bundled
from wikis import articles, build, figures

PAGES = {"A": "No link.", "B": "Word " * 300, "C": "A [[b]].\n{| class=wikitable\n! x !! y\n|-\n| 1 || 2\n|}"}


@pytest.fixture
def load_dataset(tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HOME", str(tmp_path / "hf"))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    import datasets

    monkeypatch.setattr(datasets.config, "HF_DATASETS_CACHE", tmp_path / "hf")
    return datasets.load_dataset


@pytest.mark.parametrize(("only", "gzip"), [("text", False), ("text", True), ("text,tables", True)])
def test_load_dataset_opens_the_text_with_or_without_its_name(tmp_path, load_dataset, only, gzip):
    settings = {"ingest": {"shard_mb": 0.0005}}  # which leaves some shards empty
    expected = list(articles(build(tmp_path / "plain", PAGES, settings=settings)).values())
    wiki = str(build(tmp_path, PAGES, only, settings=settings | {"text": {"gzip": gzip}}))
    assert list(load_dataset(wiki)["train"]) == list(load_dataset(wiki, "text", split="train")) == expected
    if "tables" in only:
        assert len(load_dataset(wiki, "tables", split="train")) == 1


def test_a_release_without_text_has_a_default_too(tmp_path, load_dataset):
    assert list(load_dataset(str(build(tmp_path, PAGES, "tables,articles")), split="train")["title"]) == ["A", "B", "C"]


def test_the_manuals_lines_for_other_libraries_run(sample_results, tmp_path, monkeypatch, load_dataset):
    section = (bundled.ROOT / "docs/releases.md").read_text(encoding="utf-8").partition("## Load a release")[2]
    (tmp_path / "results").symlink_to(sample_results)
    monkeypatch.chdir(tmp_path)
    names, sample = {}, sample_results / "sample-en"
    for snippet in re.findall(r"```python\n(.*?)```", section, re.S):
        exec(snippet, names)
    expected = list(articles(sample).values())
    assert list(names["text"]) == expected
    assert [(each.text, each.metadata["url"]) for each in names["corpus"]] == [(a["text"], a["url"]) for a in expected]
    assert len(names["documents"]) == figures(sample, "passages")["passages"]
    assert names["documents"][0].page_content.startswith("Port Alder is")
    assert names["documents"][0].metadata["title"] == "Port Alder"
