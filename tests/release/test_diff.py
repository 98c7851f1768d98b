"""A diff lists what changed between two releases, and nothing else."""

import pyarrow.parquet as pq
import pytest

from wikimill import WikimillError
from wikimill.release import diff
from wikis import build, command, rows

OLD = {"Mill": "Lead.\n== Use ==\nFlour.\n== Fate ==\nIt stands.", "River": "Wet.", "Weir": "Low.", "Pond": "Still."}
ONLY = "articles,passages"


@pytest.fixture(scope="module")
def old(tmp_path_factory):
    return build(tmp_path_factory.mktemp("old"), OLD, ONLY)


def listed(folder, name):
    return sorted(tuple(row.values()) for row in pq.read_table(folder / f"{name}.parquet").to_pylist())


def ids(wiki):
    return {row["text"]: row["id"] for row in rows(wiki, "passages")}


def test_one_edit_changes_only_its_passage(old, tmp_path):
    new = build(tmp_path, {**OLD, "Mill": OLD["Mill"].replace("Flour", "Oil")}, ONLY)
    assert {text for text, _ in ids(old).items() ^ ids(new).items()} == {"Flour.", "Oil."}
    said = command("wikimill", "diff", old, new, cwd=tmp_path).stdout
    assert "pages.parquet: 0 added, 1 changed, 0 removed" in said
    assert listed(tmp_path / "diff", "pages") == [("changed", 1, "Mill")]
    assert listed(tmp_path / "diff", "passages") == [
        ("added", ids(new)["Oil."], 1, "Mill"),
        ("removed", ids(old)["Flour."], 1, "Mill"),
    ]


@pytest.mark.parametrize("batch_rows", [1, 1000])
def test_pages_that_come_go_and_move(old, tmp_path, monkeypatch, batch_rows):
    monkeypatch.setattr("wikimill.core.database._BATCH_ROWS", batch_rows)
    pages = {"Mill": OLD["Mill"], "Stream": "Wet.", "Weir": "#REDIRECT [[Mill]]", "Pond": "Still.", "Ford": "Flat."}
    new = build(tmp_path, pages, ONLY)
    diff.write_diff(old, new, tmp_path)
    assert listed(tmp_path, "pages") == [("added", 5, "Ford"), ("changed", 2, "Stream"), ("removed", 3, "Weir")]
    assert listed(tmp_path, "passages") == [
        ("added", ids(new)["Flat."], 5, "Ford"),
        ("changed", ids(old)["Wet."], 2, "Stream"),
        ("removed", ids(old)["Low."], 3, "Weir"),
    ]


def test_what_would_mislead_or_destroy_is_refused(old, tmp_path):
    with pytest.raises(WikimillError, match="two releases of one wiki"):
        diff.write_diff(old, build(tmp_path, OLD, ONLY, "de"), tmp_path / "out")
    (tmp_path / "pages.parquet").write_text("mine")
    with pytest.raises(WikimillError, match="is not a diff"):
        diff.write_diff(old, old, tmp_path)
    assert (tmp_path / "pages.parquet").read_text() == "mine"
    new = build(tmp_path, OLD, ONLY)
    next(new.glob("passages/*.parquet")).unlink()
    with pytest.raises(WikimillError, match="lacks a whole passages/"):
        diff.write_diff(old, new, tmp_path / "out")


def test_a_page_whose_infobox_or_references_changed_is_listed(old, tmp_path):
    pages = {"Mill": "{{Infobox mill|built=1801}}Old.", "Weir": "Low.<ref>Doe</ref>", "Pond": "Still.<ref>Roe</ref>"}
    edited = {title: text.replace("1801", "1802").replace("Doe", "Poe") for title, text in pages.items()}
    before, after = (
        build(tmp_path / str(n), each, f"{ONLY},infoboxes,references") for n, each in enumerate([pages, edited])
    )
    diff.write_diff(before, after, tmp_path)
    assert listed(tmp_path, "pages") == [("changed", 1, "Mill"), ("changed", 2, "Weir")]
    assert diff.not_compared(before, after) == []
    assert diff.not_compared(old, after) == ["infoboxes", "references"]
