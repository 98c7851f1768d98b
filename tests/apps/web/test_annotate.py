import httpx
import pytest

from linked_wiki import build_linked

TEXT = "😀 <b>Bob Dylan</b> saw a lighthouse."


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    return build_linked(tmp_path_factory.mktemp("annotate")).parent


def test_text_comes_as_json_as_a_body_or_as_a_parameter(serve, results):
    with httpx.Client(base_url=serve(results), params={"named_only": True}, trust_env=False) as client:
        answers = [
            client.post("/annotate", json={"text": TEXT, "wiki": "enwiki"}),
            client.post("/annotate", content=TEXT.encode()),
            client.get("/annotate", params={"text": TEXT}),
        ]
    for answer in answers:
        (mention,) = answer.json()["mentions"]
        assert (mention["start"], mention["end"], mention["entity"]) == (5, 14, "http://dbpedia.org/resource/Bob_Dylan")


@pytest.mark.parametrize(
    ("request_", "status", "words"),
    [
        ({"json": {"text": "a", "wiki": "../enwiki"}}, 404, "one of: enwiki"),
        ({"json": {"text": "a", "threshold": 2}}, 422, "threshold"),
        ({"json": {}}, 422, "no `text`"),
        ({"content": b"\xff"}, 400, "UTF-8"),
    ],
)
def test_bad_requests_are_explained(serve, results, request_, status, words):
    answer = httpx.post(f"{serve(results)}/annotate", trust_env=False, **request_)
    assert answer.status_code == status and words in answer.json()["detail"]


def test_results_without_a_linker_say_so(serve, tmp_path):
    assert "no linker" in httpx.get(f"{serve(tmp_path / 'none')}/annotate", trust_env=False).text


def test_pasted_text_comes_back_highlighted(serve, results, browser_page):
    browser_page.goto(f"{serve(results)}/annotate")
    browser_page.fill("textarea", TEXT)
    browser_page.click("button")
    browser_page.wait_for_selector("mark")
    assert browser_page.locator("mark").all_inner_texts() == ["Bob Dylan", "lighthouse"]
    assert browser_page.inner_text("#linked") == TEXT
    assert browser_page.get_attribute("#linked a", "href") == "https://en.wikipedia.org/wiki/Bob_Dylan"
