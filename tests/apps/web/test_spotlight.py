import importlib.metadata
import importlib.util
from xml.etree import ElementTree

import httpx
import pytest

from linked_wiki import build_linked

TEXT = "😀 We heard Mercury with Queen, and Bob Dylan met Zed Quux."
DBR = "http://dbpedia.org/resource/"
FOUND = [(11, f"{DBR}Freddie_Mercury"), (24, f"{DBR}Queen_(band)"), (35, f"{DBR}Bob_Dylan")]


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    return build_linked(tmp_path_factory.mktemp("spotlight")).parent


@pytest.fixture
def url(serve, results):
    return serve(results)


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")


def installed(name):
    for distribution in importlib.metadata.distributions(name=name):
        return distribution.locate_file("")
    pytest.skip(f"{name} is not installed")


def ask(url, service, **fields):
    return httpx.post(f"{url}/rest/{service}", data={"text": TEXT, **fields})


def found(answer):
    return [(int(each["@offset"]), each["@URI"]) for each in answer.json().get("Resources", [])]


def test_get_and_post_answer_alike_with_strings(url):
    answer = ask(url, "annotate", confidence="0.3", types="")
    assert found(answer) == FOUND
    assert all(isinstance(value, str) for value in answer.json()["Resources"][0].values())
    assert httpx.get(f"{url}/rest/enwiki/annotate", params={"text": TEXT, "confidence": 0.3}).json() == answer.json()
    assert "Resources" not in ask(url, "annotate", confidence="1").json()


def test_support_and_types_filter(url):
    assert found(ask(url, "annotate", support=3)) == FOUND[:2]
    assert found(ask(url, "annotate", types="DBpedia:Person,Schema:Person")) == FOUND[2:]
    assert found(ask(url, "annotate", types="DBpedia:Person", policy="blacklist")) == FOUND[:2]


def test_spot_has_unknown_names_and_candidates_are_ranked(url):
    assert ask(url, "spot").json()["annotation"]["surfaceForm"][-1] == {"@name": "Zed Quux", "@offset": "49"}
    ranked = ask(url, "candidates", candidates=5).json()["annotation"]["surfaceForm"][0]["resource"]
    assert [each["@uri"] for each in ranked] == ["Freddie_Mercury", "Mercury_(planet)"]


@pytest.mark.parametrize(
    "text",
    [
        TEXT.replace("Mercury", "[[Mercury]]").replace("Bob Dylan", "[[Bob Dylan]]"),
        f'<annotation text="{TEXT}"><surfaceForm name="Mercury" offset="11"/>'
        '<surfaceForm name="Bob Dylan" offset="35"/></annotation>',
    ],
)
def test_disambiguate_takes_the_mentions_given(url, text):
    answer = ask(url, "disambiguate", text=text)
    assert (answer.json()["@text"], found(answer)) == (TEXT, FOUND[::2])


@pytest.mark.parametrize(
    ("service", "fields", "words"),
    [
        ("annotate", {"sparql": "SELECT *"}, "no SPARQL"),
        ("annotate", {"types": "Freebase:/people"}, "DBpedia:Person"),
        ("annotate", {"confidence": "high"}, "confidence"),
        ("disambiguate", {}, "brings no mentions"),
        ("disambiguate", {"text": "<annotation"}, "not XML"),
        ("disambiguate", {"text": '<annotation text="a"><surfaceForm name="b" offset="0"/></annotation>'}, "offset 0"),
    ],
)
def test_what_cannot_be_done_is_refused(url, service, fields, words):
    answer = ask(url, service, **fields)
    assert answer.is_client_error and words in answer.json()["detail"]


def test_pyspotlight(url):
    # The tests have a module of its name.
    spec = importlib.util.spec_from_file_location("pyspotlight", installed("pyspotlight") / "spotlight/__init__.py")
    spec.loader.exec_module(spotlight := importlib.util.module_from_spec(spec))
    resources = spotlight.annotate(f"{url}/rest/annotate", TEXT, confidence=0.3)
    assert [(each["offset"], each["URI"]) for each in resources] == FOUND
    (form,) = spotlight.candidates(f"{url}/rest/candidates", "We heard Bob Dylan.")
    assert (form["name"], form["resource"]["uri"]) == ("Bob Dylan", "Bob_Dylan")


@pytest.mark.parametrize("process", ["annotate", "candidates", "spot"])
def test_spacy_dbpedia_spotlight(url, process):
    pytest.importorskip("spacy_dbpedia_spotlight")
    nlp = pytest.importorskip("spacy").blank("en")
    nlp.add_pipe("dbpedia_spotlight", config={"dbpedia_rest_endpoint": f"{url}/rest", "process": process})
    expected = [(offset, "" if process == "spot" else iri) for offset, iri in FOUND]
    assert [(span.start_char, span.kb_id_) for span in nlp(TEXT).ents][:3] == expected


@pytest.mark.parametrize(("spans", "expected"), [([], FOUND), ([(11, 18), (49, 57)], [FOUND[0], (49, None)])])
def test_nif_in_and_out(url, spans, expected):
    pynif = pytest.importorskip("pynif")
    text, asked = f'{TEXT}\r\n"""\\', pynif.NIFCollection(uri="http://example.org/all")
    context = asked.add_context(uri=f"http://example.org/1#char=0,{len(text)}", mention=text)
    for start, end in spans:
        context.add_phrase(beginIndex=start, endIndex=end)
    answer = httpx.post(f"{url}/nif", content=asked.dumps(format="turtle"))
    (read,) = pynif.NIFCollection.loads(answer.text, format="turtle").contexts
    assert (str(read.uri), read.mention) == (str(context.uri), text)
    assert sorted((phrase.beginIndex, phrase.taIdentRef) for phrase in read.phrases) == expected


@pytest.mark.parametrize(("body", "words"), [(b"Plain text.", "not Turtle"), (b"\xff", "UTF-8"), (b"", "no NIF")])
def test_what_is_not_nif_is_refused(url, body, words):
    answer = httpx.post(f"{url}/nif", content=body)
    assert answer.status_code == 400 and words in answer.json()["detail"]


def test_a_client_that_prefers_xml_gets_it(url):
    def ask(service, accept):
        return httpx.get(f"{url}/rest/{service}", params={"text": f"{TEXT} <&\x01\n"}, headers={"Accept": accept})

    root = ElementTree.fromstring(ask("annotate", "text/xml").content)
    assert (root.tag, root.get("text")) == ("Annotation", f"{TEXT} <&\ufffd\n")
    assert [(int(each.get("offset")), each.get("URI")) for each in root.iterfind("Resources/Resource")] == FOUND
    root = ElementTree.fromstring(ask("candidates", "application/json;q=0.5, application/xml").content)
    assert root.find("surfaceForm/resource").get("uri") == "Freddie_Mercury"
    for accept in ("*/*", "application/json, text/xml", "text/xml;q=0"):
        assert ask("spot", accept).json()["annotation"]["surfaceForm"]
