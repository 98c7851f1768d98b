"""`wikimill.passages` and `wikimill.references` give the datasets' rows."""

import re

import pytest

import wikimill
from wikimill import bundled
from wikis import rows


@pytest.mark.parametrize("wiki", ["sample-en", "sample-it"])
@pytest.mark.parametrize("dataset", ["passages", "references"])
def test_they_equal_the_datasets(sample_results, wiki, dataset):
    found = [row for page in wikimill.read_pages(sample_results / wiki) for row in getattr(wikimill, dataset)(page)]
    assert found == rows(sample_results / wiki, dataset) != []


def test_they_need_no_results_and_take_settings():
    page = wikimill.parse("One mill.<ref>{{cite web|url=https://example.org/a|title=Mills}}</ref> " + "It turns. " * 40)
    assert [(row["n"], row["title"], row["url"]) for row in wikimill.references(page)] == [
        (1, "Mills", "https://example.org/a")
    ]
    [whole] = wikimill.passages(page)
    assert whole["references"] == [1] and whole["text"].startswith("One mill. It turns.")
    assert len(wikimill.passages(page, settings={"passages": {"size": 250}})) == 2


@pytest.mark.parametrize("function", ["passages", "references"])
def test_a_page_with_too_few_columns_is_refused(sample_results, function):
    page = wikimill.read_page(sample_results / "sample-en", "Port Alder", columns=["text"])
    with pytest.raises(wikimill.WikimillError, match="too few columns"):
        getattr(wikimill, function)(page)


def test_the_manuals_lines_run(sample_results, tmp_path, monkeypatch):
    (tmp_path / "results").symlink_to(sample_results)
    (tmp_path / "config").symlink_to(bundled.CONFIG)
    monkeypatch.chdir(tmp_path)
    names = {}
    exec(re.search(r"```python\n(.*?)```", (bundled.ROOT / "docs/text.md").read_text(encoding="utf-8"), re.S)[1], names)
    assert names["page"].title == "Port Alder" and "Port Alder" in names["titles"]
