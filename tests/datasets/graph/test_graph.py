"""Edges name both ends by the titles and ids that pages have."""

import pyarrow.parquet as pq

from wikis import build, rows

PAGES = {
    "Old mill": "[[brook]], [[Small_river#Source|a]], [[no_page]] [[Category:old_mills|Key]] [[Category:Unwritten]]",
    "Brook": "#REDIRECT [[Stream]]",
    "Stream": "#REDIRECT [[Small river]]",
    "Small river": "Wet.",
    "Dead end": "#REDIRECT [[Gone away]]",
    "Category:Old mills": "{{Parent}}",
    "Category:Buildings": "",
    "Template:Parent": "[[Category:Buildings]]",
}


def test_links_redirects_and_the_category_tree(tmp_path):
    wiki = build(tmp_path, PAGES, "graph")

    def edges(kind):
        return [tuple(row.values()) for row in rows(wiki, "graph", f"{kind}*")]

    assert edges("links") == [(1, "Old mill", None, "No page", 1), (1, "Old mill", 4, "Small river", 2)]
    assert edges("redirects") == [
        (2, "Brook", 4, "Small river"),
        (3, "Stream", 4, "Small river"),
        (5, "Dead end", None, "Gone away"),
    ]
    assert edges("categories") == [
        (1, "Old mill", 6, "Old mills", 0),
        (1, "Old mill", None, "Unwritten", 0),
        (6, "Old mills", 7, "Buildings", 14),
    ]


def test_a_shard_without_edges_has_no_empty_row_group(tmp_path):
    """Hugging Face's loader would fail on it, and so on the whole table."""
    wiki = build(tmp_path, {"Mill": "No links.", "Template:A": "#REDIRECT [[Template:B]]"}, "graph")
    assert [pq.read_metadata(path).num_row_groups for path in wiki.glob("graph/*.parquet")] == [0, 0, 0]
