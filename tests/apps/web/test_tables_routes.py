import httpx
import pytest

from fake_api import FakeApi, one_cell
from wikis import build

SCRIPT = "<script>document.title='ran'</script>"
PAGES = {
    "AC/DC": "== Albums ==\n{| class=wikitable\n! Year !! Title\n|-\n| 1980 || <nowiki>=A1</nowiki>\n|}\n"
    f"== <nowiki>{SCRIPT}</nowiki> ==\n" + one_cell(f"<nowiki>{SCRIPT}</nowiki>")[0],
    "Prose": "No table.",
    "Wide": "{| class=wikitable\n| colspan=1000 | x\n|}",
}
ALBUMS = [["Year", "Title"], ["1980", "=A1"]]


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    return build(tmp_path_factory.mktemp("served"), PAGES, "tables").parent


@pytest.fixture
def api():
    with FakeApi({("en", "Tern"): one_cell("live")}) as api:
        yield api


@pytest.fixture
def client(serve, results, api):
    with httpx.Client(base_url=serve(results, api.settings | {"tables": {"max_cells": 99}})) as client:
        yield client


def test_wikipedia_matrix_routes(client):
    assert client.get("/table_index?name=AC/DC&index=0").json() == ALBUMS
    assert client.get("/table_all?name=AC/DC").json() == [ALBUMS, [[SCRIPT]]]
    assert client.get("/table_all?name=Tern").json() == [[["live"]]]
    for route in ("/table_all/reformat?name=AC/DC", "/table_index/reformat?name=AC/DC&index=1"):
        html = client.get(route).text
        assert "<td>&lt;script&gt;" in html
        assert "<script" not in html
    for route in ("/table_all", "/table_index", "/table_all/reformat", "/table_index/reformat"):
        assert client.get(route, params={"name": "Prose", "index": 0}).status_code == 204
        assert route in client.get("/openapi.json").json()["paths"]
        assert route in client.get("/docs").text


def test_errors_name_their_reason(client, api, tmp_path):
    (saved := tmp_path / "private.html").write_text(one_cell("private")[1])
    for query, status, reason in [
        ({"name": "Nothing", "index": 0}, 404, "no page 'Nothing'"),
        ({"name": "AC/DC", "index": 2}, 404, "from 0 to 1"),
        ({"name": "AC/DC", "index": -1}, 404, "from 0 to 1"),
        ({"name": "a|b", "index": 0}, 404, "No page can have"),
        ({"name": str(saved), "index": 0}, 404, "no page"),
        ({"name": "Wide", "index": 0}, 422, "more than 99 cells"),
        ({"name": f"{client.base_url}/wiki/Tern", "index": 0}, 400, "not one of the configured wikis"),
    ]:
        answer = client.get("/table_index", params=query)
        assert (answer.status_code, reason in answer.json()["detail"]) == (status, True)
    api.script = [(503, {"Retry-After": "0"}, "")] * 2
    assert client.get("/table_all?name=Tern").status_code == 502


def test_foreign_hosts_origins_and_large_bodies_are_refused(client):
    assert client.get("/", headers={"Host": "localhost:1"}).status_code == 200
    assert client.get("/", headers={"Host": "rebound.example"}).status_code == 400
    assert client.post("/annotate", headers={"Origin": "http://other.example"}).status_code == 403
    assert client.post("/annotate", content=b"x" * (3 << 20)).status_code == 413


def test_type_a_name_see_its_tables_and_download_one(serve, results, browser_page):
    browser_page.goto(serve(results))
    browser_page.get_by_label("Page name or URL").fill("AC/DC")
    browser_page.keyboard.press("Enter")
    browser_page.get_by_role("heading", name="Table 0: Albums").wait_for()
    assert browser_page.locator("td").all_inner_texts() == ["1980", "=A1", SCRIPT]
    assert browser_page.title() == "AC/DC · wikimill"
    with browser_page.expect_download() as download:
        browser_page.get_by_role("link", name="Download CSV").first.click()
    assert download.value.suggested_filename.endswith("DC-0.csv")
    assert download.value.path().read_bytes() == b"Year,Title\r\n1980,'=A1\r\n"
