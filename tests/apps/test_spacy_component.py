import pickle

import pytest

from linked_wiki import build_linked

spacy = pytest.importorskip("spacy")
TEXT = "We heard Mercury with Queen in 1975, and Bob Dylan met Zed Quux."


@pytest.fixture(scope="module")
def config(tmp_path_factory):
    return {"wiki": str(build_linked(tmp_path_factory.mktemp("spacy"))), "settings": {"ids": "title"}}


def test_alone_it_finds_the_names(config):
    nlp = spacy.blank("en")
    component = nlp.add_pipe("wikimill", config=config)
    doc = nlp(TEXT)
    assert [span.kb_id_ for span in doc.ents] == ["Freddie_Mercury", "Queen_(band)", "Bob_Dylan"]
    assert doc.ents[2]._.wikimill["description"] == "A singer from Duluth."
    assert pickle.loads(pickle.dumps(component))(nlp.make_doc(TEXT)).to_bytes() == doc.to_bytes()


def test_after_ner_it_links_those_entities(config):
    nlp = spacy.blank("en")
    patterns = {"Mercury": "PERSON", "1975": "DATE", "Zed Quux": "PERSON"}
    nlp.add_pipe("entity_ruler").add_patterns([{"pattern": form, "label": label} for form, label in patterns.items()])
    nlp.add_pipe("wikimill", config=config)
    found = [(span.label_, span.kb_id_) for span in nlp(TEXT).ents]
    assert found == [("PERSON", "Freddie_Mercury"), ("DATE", ""), ("PERSON", "")]
