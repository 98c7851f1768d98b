import csv

import pytest

from wikis import build, figures

PROSE = "The town has a harbour, a mill and a long history, of which much more could be said here."


def listed(results):
    with (results / "pages/_unresolved_templates.csv").open(encoding="utf-8-sig") as file:
        return [list(row.values()) for row in csv.DictReader(file)]


@pytest.mark.parametrize(("lang", "heading"), [("en", "External links"), ("nl", "Externe links")])
def test_holes_in_named_or_learned_appendices_do_not_rank(tmp_path, lang, heading):
    end = f"\n== {heading} ==\n* [https://example.org Site]\n{{{{Zbox}}}}"
    pages = {f"Town {n}": f"{PROSE}\n== Past ==\n{PROSE}{end}" for n in range(8)}
    pages["Alder"] = f"It is {{{{Zheight}}}} high.\n== Past ==\nIt was {{{{Zheight}}}} or {{{{Zbox}}}} high.{end}"
    results = build(tmp_path, pages, "pages", lang)
    assert listed(results) == [
        ["Zheight", "2", "0", "Alder", "missing", "0"],
        ["Zbox", "1", "0", "Alder", "missing", "9"],
    ]
    assert (figures(results, "pages")["holes in prose"], figures(results, "pages")["holes in appendices"]) == (3, 9)
