import io
import re
import shutil
import zipfile
from html import unescape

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
        assert client.get(route, params={"name": "Prose", "index": 0}).status_code == (
            200 if "reformat" in route else 204
        )
        assert route in client.get("/openapi.json").json()["paths"]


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


def origin(answer):
    return [answer.headers[f"Wikimill-{name}"] for name in ("Source", "Wiki", "Revision", "Via")]


def test_every_answer_says_where_it_came_from(client):
    for route in (
        "/table_all",
        "/table_index",
        "/table_all/reformat",
        "/table_index/csv",
        "/table_index/xlsx",
        "/page",
    ):
        assert origin(client.get(f"{route}?name=AC/DC&index=0")) == ["local", "enwiki", "1001", "wikitext"]
        assert origin(client.get(f"{route}?name=Prose&index=0")) == ["local", "enwiki", "1002", "wikitext"]
        assert origin(client.get(f"{route}?name=Tern&index=0")) == ["live", "enwiki", "70", "html"]


def test_a_download_holds_the_revision_that_was_shown_or_nothing(client, api):
    def download_link(name):
        return unescape(re.search(r'"(/table_index/csv[^"]+)"', client.get("/page", params={"name": name}).text)[1])

    link = download_link("Tern")
    api.pages["en", "Tern"] = one_cell("edited since")
    assert client.get(link).content.decode() == "\ufefflive\r\n"
    assert len(api.requests) == 1
    gone = client.get(download_link("AC/DC").replace("1001", "1000"))
    assert (gone.status_code, len(api.requests)) == (404, 1)
    assert "at revision 1000" in gone.json()["detail"]


def test_a_program_gets_csv_without_a_mark_and_a_workbook_holds_no_formula(client):
    assert client.get("/table_index/csv?name=AC/DC&index=0").content == b"Year,Title\r\n1980,'=A1\r\n"
    book = zipfile.ZipFile(io.BytesIO(client.get("/table_index/xlsx?name=AC/DC&index=0").content))
    assert b"<t>=A1</t>" in book.read("xl/sharedStrings.xml")
    assert b"<f>" not in book.read("xl/worksheets/sheet1.xml")


@pytest.mark.parametrize(
    ("harm", "words"),
    [
        (lambda wiki: (wiki / "pages/.seal.json").unlink(), "being built"),
        (lambda wiki: [shutil.rmtree(wiki / name) for name in ("pages", "titles")], "being built"),
        (lambda wiki: (wiki / "titles/site.json").write_text("{"), "cannot be read"),
        (lambda wiki: (wiki / "origin.json").write_text("[]"), "cannot be read"),
        (lambda wiki: (wiki / "pages/00000.parquet").write_text("cut"), "cannot be read"),
        (lambda wiki: (wiki / "pages/00000.parquet").unlink(), "cannot be read"),
    ],
)
def test_a_wiki_that_is_not_whole_answers_503_and_leaves_the_others_alone(serve, results, api, tmp_path, harm, words):
    for name in ("enwiki", "other"):
        shutil.copytree(results / "enwiki", tmp_path / name)
    harm(tmp_path / "enwiki")
    with httpx.Client(base_url=serve(tmp_path, api.settings)) as client:
        refused = client.get("/table_all?name=AC/DC&lang=enwiki")
        assert (refused.status_code, words in refused.json()["detail"]) == (503, True)
        assert client.get("/table_all?name=AC/DC&lang=other").json()[0] == ALBUMS
        assert client.get("/").status_code == 200
        shutil.rmtree(tmp_path / "other")
        assert client.get("/table_all?name=AC/DC").status_code == 503
    assert not api.requests
