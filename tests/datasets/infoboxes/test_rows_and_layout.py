"""An infobox gives its facts as fields however it is written, and its layout is marked."""

from wikis import build, rows

TEMPLATES = {
    "Template:Chembox": '{| class="infobox"\n{{{Section1|}}}\n|}',
    "Template:Identifiers": "|-\n! colspan=2 | Identifiers\n|-\n| style=a | [[CAS]] Number\n| {{{CAS}}}",
    "Template:Infobox member": "<tr><th>Party</th><td>{{{party}}}</td></tr>",
}


def test_sections_tables_and_embedded_boxes(tmp_path):
    pages = {
        "Salt": "{{Chembox|Section1={{Identifiers|CAS=12-3}}|ImageFile=a.png|ImageSize=80}}Salt.",
        "Mill": '{| class="infobox"\n! colspan=2 | Mill\n|-\n! River:\n| [[Fenn]]\n|}\nMill.',
        "Ida": "{{Infobox miller|name=Ida|module={{Infobox member|party=[[Whigs]]}}}}Ida.",
    }
    wiki = build(tmp_path, pages | TEMPLATES, "infoboxes,graph")
    assert [(row["field"], row["value"], row["layout"]) for row in rows(wiki, "infoboxes")] == [
        ("CAS Number", "12-3", False),
        ("ImageFile", "a.png", True),
        ("ImageSize", "80", True),
        ("River", "Fenn", False),
        ("name", "Ida", False),
        ("party", "Whigs", False),
    ]
    assert [(row["target"], row["count"]) for row in rows(wiki, "graph", "links-*")] == [("Fenn", 1), ("Whigs", 1)]
