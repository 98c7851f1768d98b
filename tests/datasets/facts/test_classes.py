"""An article's classes come from its infobox, its short description, its first sentence and its categories."""

import pytest

from wikimill.datasets.facts.ontology import class_names
from wikis import build, rows

FIRST_CLASS = {
    "{{Infobox spaceflight|name=X}}A flight.": "SpaceMission",
    "{{Infobox settlement|name=X}}X is the capital and largest city of Peru.": "City",
    "{{Infobox settlement|name=X}}X is a film about a town.": "Settlement",
    "{{Infobox Harbour Watch character|name=X}}Words.": "FictionalCharacter",
    "{{Short description|Major mountain range in Europe}}Words.": "MountainRange",
    "X (born in a barn) is a radio station licensed to Leeds.": "RadioStation",
    "X is a film and television actor.": "Actor",
    "Words.[[Category:Castles in Wales]][[Category:Ruined castles]]": "Castle",
    "Words.[[Category:Castles in Wales]]": None,
    "A cathedral is a church with a bishop.": None,
    "X is a fictional city in comics.": None,
    "X was a school shooting in 1999.": None,
}


@pytest.fixture(scope="module")
def classes(tmp_path_factory):
    pages = {f"Page {number}": text for number, text in enumerate(FIRST_CLASS)}
    found = rows(build(tmp_path_factory.mktemp("facts"), pages, "facts"), "facts")
    return {pages[row["title"]]: row["classes"] for row in found}


@pytest.mark.parametrize("text", FIRST_CLASS)
def test_the_first_class(classes, text):
    assert next(iter(classes[text]), None) == FIRST_CLASS[text]


def test_the_whole_ontology_is_known():
    assert len(class_names()) == 790
