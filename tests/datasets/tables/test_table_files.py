import csv
import io
import zipfile

import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wikimill.core.spreadsheet import guard, to_csv
from wikimill.datasets.tables.names import csv_name
from wikis import build, figures

PAGE = """== Music ==
=== Albums ===
{| class="wikitable"
|+ Studio
! Year !! Title
|-
| rowspan=2 | 1990 || The [[Old name|"Salt", vol. 1]]
|-
| <nowiki>=1+1</nowiki>
|}
{| class="wikitable"
| colspan=1000 | wide
|}
{| class="wikitable"
| last
|}"""


def test_the_dataset(tmp_path):
    pages = {"AC/DC": PAGE, "Old name": "#REDIRECT [[Salt]]", "Salt": "No table."}
    wiki = build(tmp_path, pages, "tables", settings={"tables": {"max_cells": 100}})
    with zipfile.ZipFile(next(wiki.glob("tables/*.zip"))) as archive:
        assert archive.namelist() == ["1/AC%2FDC-0.csv", "1/AC%2FDC-2.csv"]
        assert archive.read("1/AC%2FDC-0.csv") == b'Year,Title\r\n1990,"The ""Salt"", vol. 1"\r\n1990,\'=1+1\r\n'
    assert pq.read_table(next(wiki.glob("tables/*.parquet"))).to_pylist()[0] == {
        "page_id": 1,
        "revision": 1001,
        "csv": "1/AC%2FDC-0.csv",
        "title": "AC/DC",
        "n": 0,
        "classes": "wikitable",
        "caption": "Studio",
        "section": ["Music", "Albums"],
        "header_rows": 1,
        "rows": [["Year", "Title"], ["1990", 'The "Salt", vol. 1'], ["1990", "=1+1"]],
        "is_header": [[True, True], [False, False], [False, False]],
        "is_copy": [[False, False], [False, False], [True, False]],
        "links": [{"row": 1, "column": 1, "start": 4, "end": 18, "target": "Salt"}],
        "holes": [],
    }
    assert figures(wiki, "tables") == {"tables": 2, "cells": 7, "limit: table too large": 1}


@pytest.mark.parametrize("cell", ["=A1", "@SUM(A1)", "+A1", "-2+3", "-cmd|' /c x'!A0", "\tA1", " =1"])
def test_formulas_are_guarded(cell):
    assert guard(cell) == f"'{cell}"


@pytest.mark.parametrize("cell", ["-5", "+5%", "-", "--", "-1,234.5", "−5", "-$3", "-1.5e-3", "a=b", ""])
def test_values_are_left_alone(cell):
    assert guard(cell) == cell


@given(st.lists(st.lists(st.text('a,"\n =-1', max_size=5), min_size=1, max_size=3), max_size=3))
def test_csv_reads_back(rows):
    assert list(csv.reader(io.StringIO(to_csv(rows), newline=""))) == [list(map(guard, row)) for row in rows]


def test_file_names_are_safe_and_distinct():
    titles = ["AC/DC", "AC%2FDC", "AC DC", "..", "CON", "nul.txt", "a\\b:c*?", "-rf", "é" * 255, "é" * 254 + "e"]
    names = [csv_name(title, 0) for title in titles]
    assert len(set(names)) == len(titles)
    assert names[:6] == [f"{stem}-0.csv" for stem in ["AC%2FDC", "AC%252FDC", "AC_DC", "%2E.", "CON", "%6Eul.txt"]]
    for name in names:
        assert len(name.encode()) < 255
        assert name[0] not in ".-"
        assert not set(name) & set('/\\:*?"<>|')


def test_a_long_heading_is_not_repeated_whole_over_every_table(tmp_path):
    results = build(tmp_path, {"P": f"== {'h' * 100_000} ==\n" + "{| class=wikitable\n|1\n|}\n" * 40}, "tables")
    assert pq.read_table(results / "tables/00000.parquet")["section"].to_pylist() == [["h" * 500]] * 40


def test_a_table_whose_spans_multiply_its_links_is_refused_and_listed(tmp_path):
    table = "{| class=wikitable\n|colspan=1000|%s\n|}\n"
    results = build(tmp_path, {"P": table % ("[[a]]" * 10_000) + table % "[[b]]"}, "tables")
    (kept,) = pq.read_table(results / "tables/00000.parquet").to_pylist()
    assert (kept["n"], len(kept["links"])) == (1, 1000)
    listed = (results / "tables/_refused-00000.csv").read_text().splitlines()
    assert listed[1:] == ['1,P,0,"the page\'s tables have more than 500,000 links"']
