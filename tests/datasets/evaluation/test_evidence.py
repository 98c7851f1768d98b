import re
from urllib.parse import unquote

import pytest

from judging import claims, sheet_rows
from wikimill.datasets.text.selection import Selector
from wikis import build


@pytest.fixture(autouse=True)
def _away_from_real_verdicts(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def awards(*rows, opening='{| class="wikitable"\n! Year !! Work !! Result', closing="|}"):
    return "\n".join([opening, *(f"|-\n| {row}" for row in rows), closing])


def anchor(claim):
    return unquote(claim.link.partition("#")[2])


TEMPLATES = {
    "Template:Prizes": '{| class="wikitable"\n! Year !! Work !! Result',
    "Template:Stop": "|}",
    "Template:Whole": awards("1996 || {{{1}}} || Won", "1997 || Coolio || Won"),
    "Template:Nothing": "",
}
TABLES = {
    "Small": awards("1996 || Coolio || Won"),
    "Large": awards("1996 || Coolio || Won", "1997 || Coolio || Lost"),
    "Opened": awards("1996 || Coolio || Lost", opening="{{Prizes}}", closing="{{Stop}}"),
    "Called": "{{Whole\n|Paradise\n}}",
    "Commented": awards("1999 || Coolio || Won").replace("\n!", "\n<!-- a note -->\n{{Nothing}}\n!"),
    "Tags": "<table class=wikitable>\n<tr><th>Year<th>Work\n<tr><td>1996<td>Coolio\n</table>",
    "Blank corner": '{| class="wikitable"\n!\n! Work\n|-\n| 1996\n| Coolio\n|-\n|\n|\n|}',
}


def test_each_table_shows_its_own_markup_however_alike_the_others_are(tmp_path):
    text = "\n".join(f"== {name} ==\nCoolio won in 1996.\n{markup}\nIt was 1997." for name, markup in TABLES.items())
    column = awards("2001 || Coolio || Won")
    text += f"\n== Columns ==\n{{|\n|\n{column}\n|\nSome words.\n|}}"
    drawn = claims(build(tmp_path, {"Coolio": text, **TEMPLATES}, "tables,evaluation"), "tables")
    assert {claim.section: claim.source for claim in drawn} == TABLES | {"Columns": column}


@pytest.mark.parametrize("lead", ["A rapper.", "A rapper.\n{{Heading}}"])
def test_a_table_whose_markup_cannot_be_told_shows_that_of_its_section(tmp_path, lead):
    broken_by_a_marker = "&nbsp;<span style='display:\nnone'>hidden</span>"
    section = f"== Prizes ==\n{awards('1996 || Coolio || Won')}\n{awards(f'1997 || Won || {broken_by_a_marker}')}"
    pages = {"Coolio": f"{lead}\n{section}\n== Later ==\nHe cooked.", "Template:Heading": "== Life ==\nHe lived."}
    rows = sheet_rows(build(tmp_path, pages, "tables,evaluation") / "evaluation/tables.csv")
    assert {re.search("199.", row["claim"])[0]: row["source"].replace("\n'=", "\n=") for row in rows} == {
        "1996": awards("1996 || Coolio || Won"),
        "1997": f"(This is the markup of its whole section.)\n{section}",
    }


def test_a_mention_that_is_a_line_of_its_own_has_the_lines_around_it(tmp_path):
    pages = {f"Town {n}": f"== Films ==\nIt showed these:\n* [[Dune]]\n* and {n} more" for n in range(200)}
    drawn = claims(build(tmp_path, {**pages, "Dune": "Dune is a film."}, "linker,evaluation"), "linker")
    context = dict(next(claim for claim in drawn if claim.source == "Dune").context)
    assert (context["Headings"], context["Just before"]) == ("Films", "Films\nIt showed these:")
    assert context["Just after"].endswith(" more")


def test_a_paragraph_shows_its_own_lines_even_if_a_template_made_it(tmp_path):
    paragraphs = ["The mill stood by the river.", "{{Mill|lake}}", "The mill stood\nby the ''sea''.<ref>\nA</ref>"]
    pages = {"Mill": "\n\n".join(paragraphs), "Template:Mill": "The mill stood by the {{{1}}}."}
    assert {claim.claim: claim.source for claim in claims(build(tmp_path, pages, "text,evaluation"))} == {
        "The mill stood by the river.": paragraphs[0],
        "The mill stood by the lake.": paragraphs[1],
        "The mill stood by the sea.": "The mill stood\nby the ''sea''.<ref…/>",
    }


def test_a_passage_shows_its_lines_and_the_text_on_each_side(tmp_path):
    first, second = (f"The {name} wheel turns. " * 4 + "\n* An item" for name in ("old", "new"))
    pages = {"Mill": f"== Wheels ==\n{first}\n{second}"}
    drawn = claims(build(tmp_path, pages, "passages,evaluation", settings={"passages": {"size": 120}}), "passages")
    old, new = sorted(drawn, key=lambda claim: "new" in claim.claim)
    assert (old.source, new.source) == (first, second)
    assert dict(old.context)["Just after"].startswith("The new wheel")
    assert dict(new.context)["Just after"] == "(The section ends here.)"


def test_a_link_names_the_right_one_of_two_equal_headings(tmp_path):
    def part(year):
        return f"=== Novels ===\nIn {year} she wrote.\n* ''Book of {year}'' ({year})\n{awards(f'{year} || A || Won')}\n"

    pages = {"Ann": "{{Infobox writer|name=Ann}}\n== Bibliography ==\n" + part(1990) + part(2005)}
    wiki = build(tmp_path, pages, "text,tables,lists,passages,evaluation", settings={"passages": {"infobox": False}})
    for name in ("text", "tables", "lists-bibliography", "passages"):
        found = {("2005" in claim.source, anchor(claim)) for claim in claims(wiki, name)}
        assert found == {(False, "Novels"), (True, "Novels_2")}, name


def test_a_linker_claim_says_what_its_entity_is(tmp_path):
    pages = {
        f"Town {n}": f"== Films ==\nIt showed [[Dune (novel)|Dune]] and [[Lost Reel]] {n} times." for n in range(200)
    }
    pages["Dune (novel)"] = (
        "{{Infobox book|name=Dune}}\n'''Dune''' is a novel by F. P. Herbert, from the U.S. of 1965. It sold."
    )
    wiki = build(tmp_path, pages, "linker,evaluation")
    by_entity = {claim.entity: claim for claim in claims(wiki, "linker")}
    novel, absent = by_entity["Dune (novel)"], by_entity["Lost Reel"]
    assert novel.about == [["The article begins", "Dune is a novel by F. P. Herbert, from the U.S. of 1965."]]
    assert novel.entity_link == "https://en.wikipedia.org/wiki/Dune_(novel)"
    assert absent.about[0] == ["The article", "It is not in this dump."]
    assert ["Dune and [Lost Reel]" in text for _, text in absent.about[1:]] == [True, True]
    row = next(row for row in sheet_rows(wiki / "evaluation/linker.csv") if row["id"] == novel.id)
    assert "is a novel by" in row["context"]
    assert novel.entity_link in row["context"]
    assert "[[Dune]]" in row["source"]


def test_a_list_claim_says_what_its_article_is_and_how_the_page_links_to_it(tmp_path):
    works = ["[[Dune (novel)|Dune]]", "[[Why? (novel)|Why?]]", "Unlinked"]
    pages = {
        "Ann": "{{Infobox writer|name=Ann}}\n== Bibliography ==\n"
        + "".join(f"* ''{each}'' (1965)\n" for each in works),
        "Dune (novel)": "Dune is a novel of 1965.",
    }
    drawn = claims(build(tmp_path, pages, "lists,evaluation"), "lists-bibliography")
    assert {(claim.source, claim.entity, *(text for _, text in claim.about)) for claim in drawn} == {
        ("Dune (1965)", "Dune (novel)", "Dune is a novel of 1965.", "It links to it as “Dune”."),
        ("Why? (1965)", "Why? (novel)", "It is not in this dump.", "It links to it as “Why?”."),
        ("Unlinked (1965)", ""),
    }


def test_thousands_of_equal_paragraphs_are_one_claim_and_their_page_is_looked_at_once(tmp_path, monkeypatch):
    wiki = build(tmp_path, {"Mill": "It turns.\n\n" * 5000}, "text")
    looks, blocks = [], Selector.blocks
    monkeypatch.setattr(Selector, "blocks", lambda *given: looks.append(1) or blocks(*given))
    build(tmp_path, {"Mill": "It turns.\n\n" * 5000}, "text,evaluation")
    assert [(claim.claim, claim.source) for claim in claims(wiki)] == [("It turns.", "It turns.")]
    assert 0 < len(looks) < 10
