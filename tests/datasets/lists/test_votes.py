"""Stored ballots keep their meaning from one version to the next."""

import hashlib

import numpy as np

from wikimill.datasets.facts.ontology import class_names
from wikimill.datasets.lists.rdf import DBO
from wikimill.datasets.lists.votes import VoteOutcome, ballot, numbered_classes

MILL = "http://dbpedia.org/resource/Mill"
# Commit 2804010 wrote these ballots for Book and WrittenWork.
STORED = [7779139843528929305, 7779139843528929457]


def test_a_type_that_lost_in_an_earlier_release_is_the_one_left_out(tmp_path):
    np.save(path := tmp_path / "_rejected.npy", np.array(STORED, np.uint64))
    stands = VoteOutcome(path).stands(np.array([ballot(MILL, DBO + name) for name in class_names()], np.uint64))
    assert np.array(class_names())[~stands].tolist() == ["Book", "WrittenWork"]


def test_no_class_changes_its_number():
    """Each release's classes are known by how many there were, and by a digest of their names in order."""
    for size, digest in {178: "35c20e8990fcd2c9", 790: "874aefc84006b06e"}.items():
        assert hashlib.sha256(" ".join(numbered_classes()[:size]).encode()).hexdigest().startswith(digest)
