from wikimill import Linker
from wikis import build


def test_a_formula_written_with_a_subscript_is_counted_and_found_as_typed(tmp_path):
    pages = {f"Gas {n}": "It gives off [[Carbon dioxide|CO<sub>2</sub>]]." for n in range(3)}
    results = build(tmp_path, {**pages, "Carbon dioxide": "A gas, CO<sub>2</sub> or CO2."}, "linker")
    assert "CO2\t3\t5" in (results / "counts/sfAndTotalCounts").read_text().splitlines()
    mentions = Linker.open(results, ids="title", threshold=0).link("Both CO2 and CO₂.")
    assert [(each.start, each.entity) for each in mentions] == [(5, "Carbon_dioxide"), (13, "Carbon_dioxide")]
