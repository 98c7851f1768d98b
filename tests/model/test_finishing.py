"""Pages that are finished together come out as they do alone."""

from hypothesis import given
from hypothesis import strategies as st

from wikimill.core.config import UserConfig
from wikimill.model import marks, page_store
from wikimill.model.site import Site
from wikimill.readers.dumps.records import Record
from wikimill.readers.parser import Parser

PARSER = Parser.configured(Site("enwiki", "en"), UserConfig().settings("enwiki", "en"))
PIECES = [
    *("mill", "Мельница", "水車", "𝄞", " ", "  ", "\xa0", "\n", "\n\n", "\n* ", "\n# ", "\n== Wheel ==\n", "<br>"),
    *("''", "'''", "<i>", "<code>", "<sup>2</sup>", "<math>x</math>", "<pre>a  b</pre>", "<ref>Note</ref>"),
    *("[[Weir]]", "[[Weir| ]]", "[[Weir#Top|é]]s", "[http://example.org é]", "[[File:A.jpg|thumb|Mill]]"),
    *("\n{|\n|", "||", "\n|-\n|", "\n|}\n", "{{Infobox mill\n|name=[[Weir]]\n}}", "<references/>", "{{Unknown}}"),
]


def records(*texts):
    return [Record(number, 0, "", 0, f"Page {number}", text=text) for number, text in enumerate(texts)]


@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=25).map("".join), max_size=6))
def test_a_page_does_not_depend_on_its_neighbours(texts):
    alone = [PARSER.parse(record)[0] for record in records(*texts)]
    parsed = PARSER.parse_all(records(*texts))
    assert list(page_store.table_to_pages(page_store.finished_table(parsed.finished))) == alone
    assert list(parsed.pages()) == alone


def test_a_page_whose_marks_do_not_add_up_fails_alone():
    parsed = PARSER.parse_all(records("[[Weir]]", f"a {marks.LINK} b", "The [[mill]]"))
    assert [record.id for record, _ in parsed.failed] == [1]
    assert [(page.link_target, page.link_start) for page in parsed.pages()] == [(["Weir"], [0]), (["Mill"], [4])]
