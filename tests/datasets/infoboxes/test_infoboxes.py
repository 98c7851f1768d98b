"""Infobox fields are visible text, with links whose titles are spelled as pages' are."""

from wikis import build, rows


def test_fields_are_visible_text_with_links(tmp_path):
    pages = {
        "Old mill": "{{Infobox mill|river=the ''[[brook]]''<ref>x</ref>|owner=<!-- ? -->}}{{Infobox site|a=[[b_c]]}}A.",
        "Brook": "#REDIRECT [[Small river]]",
        "Small river": "Wet.",
    }
    assert [tuple(row.values())[:7] for row in rows(build(tmp_path, pages, "infoboxes"), "infoboxes")] == [
        (
            *(1, "Old mill", 0, "Infobox mill", "river", "the brook"),
            [{"start": 4, "end": 9, "target": "Small river", "target_id": 3}],
        ),
        (1, "Old mill", 1, "Infobox site", "a", "b_c", [{"start": 0, "end": 3, "target": "B c", "target_id": None}]),
    ]
