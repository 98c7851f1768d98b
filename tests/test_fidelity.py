"""Build each set of real pages, and hold its agreement with what MediaWiki shows above a floor.

A floor stands just under the figure in docs/figures.md, so a change that loses words, links or cells fails here. When
a figure rises, raise its floor. `benchmarks/quality.py` prints the figures.
"""

import pytest

from fidelity import FIDELITY_COLUMNS, score_fidelity
from wikis import build_sources, real_data

# The columns are paragraphs, items, shown lines, link recall, link precision, pages free of markup, tables and cells.
# None stands where the reference has nothing to compare with.
FLOORS = {
    "corpora/enwiki-people.xml.bz2": (0.9995, 0.9998, None, 0.9998, 0.9997, 0.998, 0.994, 0.9996),
    "corpora/enwiki-comparisons.xml.bz2": (0.996, 0.999, None, 0.998, 0.998, 0.99, 0.93, 0.982),
    "corpora/enwiki-live.xml.bz2": (0.988, 0.779, None, 0.998, 0.999, 1, 1, 1),
    "corpora/frwiki-live.xml.bz2": (0.99, 0.896, None, 0.998, 0.999, 1, 1, 1),
    "corpora/dewiki-live.xml.bz2": (0.999, 0.913, None, 0.999, 0.999, 1, None, None),
    "corpora/enwiki-calls.xml.bz2": (0.968, None, None, 0.58, 0.999, 1, 0.871, 0.967),
    "corpora/ltgwiki.xml.bz2": (0.9955, 0.9995, 0.999, 0.9995, 0.9995, 0.995, 0.999, 0.999),
    "corpora/elwikivoyage.xml.bz2": (0.9997, 0.9997, 0.999, 0.9997, 0.9997, 0.993, 0.989, 0.995),
    "dumps/enwiki-2015-with-templates.xml.bz2": (1, 1, 1, 1, 1, 1, None, None),
    "corpora/enwiki-html.ndjson.gz": (0.9975, 0.9985, 0.991, 0.9995, 0.9995, 1, 0.986, 0.998),
}


@pytest.mark.parametrize("dump", FLOORS)
def test_no_figure_falls_under_its_floor(tmp_path, dump):
    reference = real_data(f"{dump.partition('.')[0]}.reference.jsonl.gz")
    figures = score_fidelity(reference, build_sources(tmp_path, [real_data(dump)], "text,tables"))
    fallen = [
        f"{column} is {figure}, and its floor is {floor}"
        for column, figure, floor in zip(FIDELITY_COLUMNS, figures, FLOORS[dump], strict=True)
        if floor is not None and (figure is None or figure < floor)
    ]
    assert not fallen
