from random import Random

import pytest

from wikimill import page_tables, parse
from wikimill.datasets.tables.grid import Grids, TableTooLargeError


def table(*rows, classes="wikitable"):
    """Markup that is both HTML and wikitext. A cell is its text, or (attributes, text)."""
    cells = [[cell if isinstance(cell, tuple) else ("", cell) for cell in row] for row in rows]
    body = "".join("<tr>" + "".join(f"<td {a}>{text}</td>" for a, text in row) + "</tr>" for row in cells)
    return f'<table class="{classes}">{body}</table>'


@pytest.fixture(params=["html", "wikitext"])
def tables(request):
    return lambda markup, **settings: page_tables(**{request.param: markup}, settings={"tables": settings})


NESTED = [list("abbcc"), list("effgg"), ["d", "a1", "a1", "b1", "b1"], ["d", "c1", "c1", "c1", "c1"]]


def test_nested_table_is_flattened_as_wikipedia_matrix_does(tables):
    inner = table(["a1", "b1"], [("colspan=2", "c1")])
    assert [t.rows for t in tables(table("abc", "efg", ["d", ("colspan=2", inner)]))] == [NESTED]


def test_nested_table_in_pipe_syntax():
    inner = "{|\n| a1 || b1\n|-\n| colspan=2 | c1\n|}"
    wikitext = f"{{| class=wikitable\n|a||b||c\n|-\n|e||f||g\n|-\n|d\n|colspan=2|\n{inner}\n|}}"
    assert [t.rows for t in page_tables(wikitext=wikitext)] == [NESTED]


def test_text_beside_nested_tables_is_kept(tables):
    (found,) = tables(table(["k", f"before{table('xy')}between{table('z')}after"]))
    assert [row[1:] for row in found.rows] == [["before"] * 2, ["x", "y"], ["between"] * 2, ["z"] * 2, ["after"] * 2]
    assert found.is_copy[:2] == [[False, False, True], [True, False, False]]


def test_nesting_has_no_depth_limit(tables):
    assert tables('<table class="wikitable"><tr><td>' * 1500 + "deep")[0].rows == [["deep"]]


@pytest.mark.parametrize(
    ("rows", "wanted"),
    [
        ([[("rowspan=2 colspan=2", "a"), "b"], ["c"], ["d"]], ["aab", "aac", ["d", "", ""]]),
        ([["a", "b", ("rowspan=2", "c")], ["d"]], ["abc", ["d", "", "c"]]),
        ([[("rowspan=9", "a"), "b"], ["c"]], ["ab", "ac"]),
        ([[("rowspan=0", "a"), "b"], ["c"], ["d"]], ["ab", "ac", "ad"]),
        ([[('colspan="2;"', "a"), ("colspan=0", "b"), ("colspan=-2", "c"), ("colspan=x", "d")]], ["aabcd"]),
        ([[('colspan=" 2.9"', "a")]], ["aa"]),
        ([[("rowspan=2", "a"), "b"], [], ["c", "d"]], ["ab", "cd"]),
        ([["a", ('style="display:none"', "key"), "b"], ["c", "d"]], ["ab", "cd"]),
        ([["a", ('style="visibility:hidden"', "key"), "b"]], [["a", "", "b"]]),
    ],
)
def test_spans_are_read_as_browsers_read_them(tables, rows, wanted):
    assert tables(table(*rows))[0].rows == [list(row) for row in wanted]


def test_cells_hold_visible_text(tables):
    cell = '<span class=sortkey>02</span><i style="display: none">x</i>two<br>words<sup class="reference">[1]</sup>'
    assert tables(table([cell]))[0].rows == [["two\nwords"]]


def test_hidden_rows_and_tables_in_pipe_syntax():
    wikitext = '{| class=wikitable\n|a\n|- style="display:none"\n|key\n|-\n|style="display:none"|key||b\n|}\n'
    wikitext += '{| class=wikitable style="display:none"\n|c\n|}'
    assert [t.rows for t in page_tables(wikitext=wikitext)] == [[["a"], ["b"]]]


def test_attributes_before_an_unknown_cell_template_still_count():
    (found,) = page_tables(wikitext='{| class=wikitable\n| rowspan="2" {{Unheard of}} || a\n|-\n| b\n|}')
    assert (found.rows, found.holes) == ([["", "a"], ["", "b"]], ["Unheard of"])


def test_a_grid_past_the_limit_is_refused(tables):
    with pytest.raises(TableTooLargeError, match="1,000,000 cells"):
        tables(table([("colspan=1000 rowspan=65534", "x")] * 900, *["y"] * 900))
    assert len(tables(table("ab", "cd"), max_cells=4)) == 1
    with pytest.raises(TableTooLargeError):
        tables(table("ab", "cd"), max_cells=3)


def test_nesting_cannot_multiply_past_the_limit(tables):
    markup = "x"
    for _ in range(30):
        markup = table([("colspan=9 rowspan=2", markup)], ["y"])
    with pytest.raises(TableTooLargeError):
        tables(markup, max_cells=10_000)


def test_a_long_cell_cannot_be_repeated_into_gigabytes(tables):
    with pytest.raises(TableTooLargeError, match="characters"):
        tables(table([("colspan=1000", "x" * 60_000)]))


RECORDS = [["1990", "Tern", "3"], ["1991", "Heron", "5"], ["1992", "Gull", "8"]]


def test_wikitables_come_first_and_boxes_never(tables):
    page = "".join(
        [
            table(*RECORDS, classes=""),
            table(*RECORDS, classes="infobox wikitable"),
            table([table(["in a navbox"])], classes="navbox"),
            table([table(["left"]), table(["right"])], classes=""),
            table(["only", "layout"], classes=""),
        ]
    )
    assert [t.rows for t in tables(page)] == [[["left"]], [["right"]], RECORDS]
    assert len(tables(page, other_data=False)) == 2


def test_the_class_to_take_is_a_setting(tables):
    page = table("a") + table("b", classes="succession-box")
    assert [t.rows for t in tables(page, classes=["succession-box"])] == [[["b"]]]


def test_links_and_images_can_be_appended():
    wikitext = (
        "{| class=wikitable\n| [[File:A b.png]] to [[Port Alder#Quay|town]] [https://example.org/x site] || plain\n|}"
    )
    (found,) = page_tables(wikitext=wikitext, settings={"tables": {"append_links": True, "append_images": True}})
    wiki = "https://en.wikipedia.org/wiki"
    assert found.rows == [
        [f"to town site {wiki}/Special:FilePath/A_b.png {wiki}/Port_Alder#Quay https://example.org/x", "plain"]
    ]


def test_a_dataframe_has_the_header_rows_as_labels():
    wikitext = "{| class=wikitable\n!rowspan=2|Year!!colspan=2|Peak\n|-\n!US!!UK\n|-\n!1990\n|=1||007\n|}"
    frame = page_tables(parse(wikitext))[0].to_dataframe()
    assert list(frame.columns) == [("Year", "Year"), ("Peak", "US"), ("Peak", "UK")]
    assert frame.to_numpy().tolist() == [["1990", "=1", "007"]]


def _random_table(random, depth):
    def cell():
        nested = _random_table(random, depth - 1) if depth and random.random() < 0.25 else ""
        return f"rowspan={random.randrange(4)} colspan={random.randrange(4)}", f"@{nested}"

    return table(*[[cell() for _ in range(random.randint(1, 3))] for _ in range(random.randint(1, 3))])


@pytest.mark.parametrize("seed", range(60))
def test_both_readers_give_one_rectangle_that_loses_no_text(seed):
    markup = _random_table(Random(seed), 2)
    pieces = markup.split("@")
    markup = "".join(f"{piece}w{number}" for number, piece in enumerate(pieces[:-1])) + pieces[-1]
    (found,) = page_tables(html=markup)
    assert found.rows == page_tables(wikitext=markup)[0].rows
    assert len({len(row) for row in found.rows}) == 1
    page = parse(markup)
    originals = [page.text[c.start : c.end] for row in Grids(page).grid(0).rows for c in row if not c.copy]
    assert sorted(filter(None, originals)) == sorted(f"w{number}" for number in range(len(pieces) - 1))
