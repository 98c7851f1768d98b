"""No page stops a dataset, or makes it swell."""

import json
import random
from pkgutil import resolve_name

import pytest

import growing
from wikimill.datasets.job import FAILED_PAGES
from wikis import build, figures

TEXT = "{{Infobox town|mill=yes}}A town by the sea.\n* [[Mill]]\n" + growing.TABLE
MOST_BYTES = 60_000_000


@pytest.mark.parametrize(
    ("dataset", "place", "figure"),
    [
        ("text", "text.selection:Selector.select", "articles"),
        ("tables", "tables.extraction:Extractor.extract", "tables"),
        ("lists", "lists.extractor:Extractor.read", "items"),
        ("infoboxes", "infoboxes.stage:fields", "fields"),
    ],
)
def test_a_page_that_a_dataset_fails_on_is_listed_and_the_rest_is_built(tmp_path, monkeypatch, dataset, place, figure):
    real = resolve_name(place := f"wikimill.datasets.{place}")

    def failing(*arguments):
        if any(getattr(each, "title", "") == "Odd" for each in arguments):
            raise IndexError("a bug")
        return real(*arguments)

    alone = figures(build(tmp_path / "alone", {"Good": TEXT}, dataset), dataset)[figure]
    monkeypatch.setattr(place.replace(":", "."), failing)
    results = build(tmp_path, {"Odd": TEXT, "Good": TEXT}, dataset)
    assert (figures(results, dataset)[FAILED_PAGES], figures(results, dataset)[figure]) == (1, alone) and alone
    [listed] = results.glob(f"{dataset}/_failed/*.json")
    assert json.loads(listed.read_bytes()) == [{"page_id": 1, "title": "Odd", "error": "IndexError('a bug')"}]


@pytest.mark.parametrize("name", growing.KNOWN)
def test_a_page_that_could_swell_writes_little(tmp_path, name):
    growing.costs(tmp_path, growing.KNOWN[name]())
    assert growing.bytes_in(tmp_path / "results") < MOST_BYTES


def test_no_dataset_fails_on_jumbled_pages(tmp_path):
    results = build(tmp_path, growing.jumbled(random.Random(0), 300), only="")
    assert not growing.failures(results) and figures(results, "lists")["statements"]
