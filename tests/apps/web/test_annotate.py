import httpx
import pytest

from linked_wiki import build_linked

TEXT = "😀 <b>Bob Dylan</b> saw a lighthouse."
FORM = "application/x-www-form-urlencoded"


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    return build_linked(tmp_path_factory.mktemp("annotate")).parent


def test_text_comes_as_json_as_a_body_or_as_a_parameter(serve, results):
    with httpx.Client(base_url=serve(results), params={"named_only": True}, trust_env=False) as client:
        answers = [
            client.post("/annotate", json={"text": TEXT, "wiki": "enwiki"}),
            client.post("/annotate", content=TEXT.encode()),
            client.post("/annotate", content=TEXT.encode(), headers={"Content-Type": FORM}),  # as curl does
            client.post("/annotate", data={"threshold": "", "text": TEXT}),
            client.post("/annotate", json={"text": TEXT, "spans": [[5, 14]]}),
            client.get("/annotate", params={"text": TEXT, "wiki": "", "ids": "", "threshold": ""}),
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
        ({"content": b"text=%FF", "headers": {"Content-Type": FORM}}, 400, "UTF-8"),
        ({"data": {"text": "a", "treshold": "1"}}, 422, "treshold"),
        ({"files": {"text": b"a"}}, 415, FORM),
        ({"json": {"text": "a", "spans": [[0, 2]]}}, 400, "0 to 2"),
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


def test_entities_show_stay_after_a_link_and_go_on_an_error(serve, results, browser_page):
    page, url = browser_page, serve(results)
    page.goto(f"{url}/annotate")
    page.fill("textarea", "We heard Mercury with Queen.")
    page.click("button")
    page.wait_for_selector("mark")
    page.goto(f"{url}/static/icon.svg")
    page.go_back()
    page.wait_for_selector("mark")
    assert page.inner_text("#linked") == "We heard Mercury[Freddie Mercury] with Queen[Queen (band)]."
    assert "The singer of Queen" in page.inner_text("#entities")
    page.route("**/annotate", lambda route: route.abort())
    page.click("button")
    page.wait_for_selector(".error")
    assert not page.inner_text("#linked") and page.is_hidden("#entities")
