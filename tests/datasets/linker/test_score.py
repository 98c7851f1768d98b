import json

import pytest

from wikimill import WikimillError
from wikimill.apps.cli.main import main
from wikimill.datasets.linker.answers import read_answers, score_files
from wikimill.datasets.linker.scoring import LinkScore
from wikis import real_data

DBPEDIA = "http://dbpedia.org/resource/"


@pytest.fixture
def score(tmp_path):
    def run(gold, predictions):
        (tmp_path / "gold").write_bytes(gold.encode())
        (tmp_path / "predictions").write_bytes(predictions.encode())
        return score_files(tmp_path / "gold", tmp_path / "predictions")

    return run


def test_the_last_duplicate_wins(score):
    found = score("1\ta\tA\n1\tb\tB\n2\ta\tA\n2\tc\tC\n", "1\ta\tX\n1\ta\tA\n1\tb\tB\n1\tb\tX\n")
    assert (found, found.precision, found.recall, found.f1) == (LinkScore(4, 2, 1), 0.5, 0.25, 1 / 3)
    assert score("1\ta\tA\n", "").f1 == 0


@pytest.mark.parametrize(
    "gold",
    [
        f'\ufeffrecord\tform\tentity\r\n1\t"Weird Al" Y\t{DBPEDIA}Café\r\n\r\n\t\t\r\n',
        f'# gold\n1\t"""Weird Al"" Y"\t<{DBPEDIA}Caf%C3%A9>\tchecked\n',
        f'1\t"Weird Al" Y\t{DBPEDIA}Cafe\u0301\n',
        json.dumps({"record": 1, "form": '"Weird Al" Y', "entity": f"{DBPEDIA}Café"}),
    ],
)
def test_files_as_people_save_them(score, gold):
    assert score(gold, f'1\t"Weird Al" Y\t{DBPEDIA}Café\n') == LinkScore(1, 1, 1)


@pytest.mark.parametrize(
    ("gold", "message"),
    [
        ("1\ta\t<http://www.wikidata.org/entity/Q42>", "different schemes: wikidata"),
        ("1\ta\t/m/02mjmr", "different schemes: freebase"),
        ("1\ta\tA", "different schemes: title"),
        ("1\ta\thttp://it.dbpedia.org/resource/A", "different schemes"),
        (f"1\ta\tA\n1\tb\t{DBPEDIA}B", "mixes ids.*title, as in 'A'"),
        (f"clueweb-1\ta\t{DBPEDIA}A", "no record id in common"),
        (f"1\ta\t{DBPEDIA}A\n1,b,B", "line 2"),
        ("", "holds no links"),
    ],
)
def test_files_that_cannot_be_compared_are_an_error(score, gold, message):
    with pytest.raises(WikimillError, match=message):
        score(gold, f"1\ta\t{DBPEDIA}A")


def test_an_elevant_benchmark_is_linked_and_scored(wiki, tmp_path, capfd):
    labels = [{"span": [12, 21], "entity_id": "Q392"}, {"span": [25, 35], "entity_id": "Q77", "optional": True}]
    article = {"id": 0, "text": "Port Alder\n\nBob Dylan in Port Alder", "evaluation_span": [12, 35], "labels": labels}
    (benchmark := tmp_path / "b.jsonl").write_text(json.dumps(article))
    assert main(["link", str(benchmark), "--wiki", str(wiki), "--ids", "wikidata"]) == 0
    (tmp_path / "links.tsv").write_text(links := capfd.readouterr().out)
    assert main(["score", str(benchmark), str(tmp_path / "links.tsv")]) == 0
    assert links.count("\n") == 2
    assert capfd.readouterr().out.split()[1::2] == ["1", "1", "1", "1.0000", "1.0000", "1.0000"]


@pytest.mark.parametrize(("name", "least"), [("kore50", 140), ("wiki-fair-v2-no-coref", 1000)])
def test_the_real_benchmarks_read(name, least):
    gold = read_answers(real_data(f"linking/{name}.benchmark.jsonl"))
    assert len(gold.entities) >= least and set(gold.schemes) == {"wikidata"}
