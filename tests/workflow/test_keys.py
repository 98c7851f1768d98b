from wikimill.workflow.keys import read_source

SOURCE = b'''"""A module."""
from . import sibling
from ..other import name
import wikimill.core.files


def double(number):
    """Twice as much."""
    return number * 2  # plainly
'''


def test_comments_docstrings_and_layout_are_no_part_of_a_key():
    reworded = (
        SOURCE.replace(b"plainly", b"simply").replace(b"Twice", b"Two times").replace(b"number * 2", b"(number*2)")
    )
    assert read_source(reworded.replace(b"\n", b"\r\n"), "wikimill.a") == read_source(SOURCE, "wikimill.a")
    assert read_source(SOURCE.replace(b"* 2", b"* 0"), "wikimill.a")[0] != read_source(SOURCE, "wikimill.a")[0]


def test_relative_and_plain_imports_count():
    assert {"wikimill.a.sibling", "wikimill.other", "wikimill.core.files"} <= set(read_source(SOURCE, "wikimill.a")[1])
