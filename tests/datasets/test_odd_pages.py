"""No page stops a dataset, or makes it swell."""

import json
import random
from pkgutil import resolve_name

import pyarrow as pa
import pytest

import growing
from wikimill.datasets.job import FAILED_PAGES
from wikis import build, figures

TEXT = "{{Infobox town|mill=yes}}{{#coordinates:51.5|0.1|primary}}A town by the sea.\n* [[Mill]]\n" + growing.TABLE
MOST_BYTES = 60_000_000


@pytest.mark.parametrize(
    ("dataset", "place", "figure"),
    [
        ("text", "text.selection:Selector.select", "articles"),
        ("tables", "tables.extraction:Extractor.extract", "tables"),
        ("lists", "lists.extractor:ListExtractor.read", "items"),
        ("infoboxes", "infoboxes.stage:fields", "fields"),
        ("rdf", "rdf.stage:_lead_paragraphs", "triples of abstracts"),
        ("rdf", "rdf.stage:_point", "triples of coordinates"),
        ("rdf", "rdf.infoboxes:_triples", "triples of infoboxes"),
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


TOWNS = {f"Town {n}": f"Town {n} lies by the sea near [[Town {(n + 1) % 12}]].\n{growing.TABLE}" for n in range(12)}


def title_of(value):
    if isinstance(value, pa.Table):
        return value["title"].to_pylist()
    return [getattr(value, "title", None)]


@pytest.mark.parametrize(
    ("dataset", "place"),
    [
        ("facts", "facts.classes:Classifier.classes"),
        ("counts", "counts.batch:JoinedPages.__init__"),
        ("counts", "counts.tally:Tally.add"),
        ("linker", "linker.build.details:_descriptions"),
        ("linker", "linker.training.examples:_add_editors_links"),
        ("linker", "linker.training.evaluation:_Trial.add"),
        ("evaluation", "text.selection:Selector.blocks"),
        ("evaluation", "evaluation.excerpts:Tracer.__init__"),
        ("evaluation", "evaluation.evidence:_likeliest"),
    ],
)
def test_one_odd_page_stops_no_dataset_that_adds_up_many(tmp_path, monkeypatch, dataset, place):
    real, odd = resolve_name(place := f"wikimill.datasets.{place}"), []

    def failing(*arguments):
        titles = [title for each in arguments for title in title_of(each) if isinstance(title, str)]
        odd[:] = odd or titles[:1]
        if odd[0] in titles:
            raise IndexError("a bug")
        return real(*arguments)

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(place.replace(":", "."), failing)
    only = "text,linker,evaluation" if dataset == "evaluation" else dataset
    results = build(tmp_path, TOWNS, only, settings={"counts": {"held_out_share": 0.3}})
    [listed] = results.glob(f"{dataset}/_failed/*.json")
    assert [page["title"] for page in json.loads(listed.read_bytes())] == odd
    assert figures(results, dataset)[FAILED_PAGES] == 1
    assert dataset != "counts" or figures(results, "counts")["links"] == len(TOWNS) - 1
    build(tmp_path, TOWNS, only, settings={"counts": {"held_out_share": 0.3}})
    assert listed.exists() and not (tmp_path / "verdicts").exists()


@pytest.mark.parametrize("name", growing.KNOWN)
def test_a_page_that_could_swell_writes_little(tmp_path, name):
    growing.costs(tmp_path, growing.KNOWN[name]())
    assert growing.bytes_in(tmp_path / "results") < MOST_BYTES


def test_no_dataset_fails_on_jumbled_pages(tmp_path):
    results = build(tmp_path, growing.jumbled(random.Random(0), 300), only="")
    assert not growing.failures(results) and figures(results, "lists")["statements"]
