import gzip
import json
import time

import pytest

from fake_api import FakeApi, one_cell
from wikimill import page_tables
from wikimill.apps.cli.main import main
from wikimill.apps.live.address import BadAddressError, MissingPageError, read_address
from wikimill.apps.live.settings import LiveSettings
from wikimill.core.config import UserConfig, merge
from wikimill.core.network import UnreachableError
from wikis import build

TITLES = ["Tern", "AC/DC", "C++ & Co", "Red meat", "Red Meat", "Alder, North"]


@pytest.fixture
def api():
    pages = {("en", title): one_cell(title.replace("&", "&amp;")) for title in TITLES}
    with FakeApi(pages | {("it", "Città"): one_cell("sì")}, {"Sterna": "Tern"}) as api:
        yield api


def cell(api, page, *arguments, live=None, **options):
    settings = merge(api.settings, {"live": live or {}})
    return page_tables(page, *arguments, settings=settings, **options)[0].rows[0][0]


@pytest.mark.parametrize("via", ["html", "wikitext"])
def test_names_redirects_languages_and_urls(api, via):
    assert cell(api, "Sterna", via=via) == "Tern"
    assert cell(api, "C++_&_Co", via=via) == "C++ & Co"
    assert cell(api, "Città", "it", via=via) == "sì"
    assert cell(api, "https://it.m.wikipedia.org/wiki/Citt%C3%A0#Storia", via=via) == "sì"
    assert cell(api, "en.wikipedia.org/w/index.php?title=AC/DC", via=via) == "AC/DC"
    assert all(agent.startswith("wikimill/") for *_, agent in api.requests)


def test_a_missing_page(api):
    with pytest.raises(MissingPageError, match="enwiki has no page 'Nothing'"):
        cell(api, "Nothing")


def test_retry_after_is_waited_for(api):
    api.script = [(429, {"Retry-After": "1"}, "")]
    start = time.monotonic()
    assert cell(api, "Tern") == "Tern"
    assert time.monotonic() - start >= 1


def test_a_lagging_wiki_is_asked_again(api):
    api.script = [(200, {"Retry-After": "0"}, {"error": {"code": "maxlag"}})]
    assert cell(api, "Tern") == "Tern"


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        ("hang", "timed out"),
        ((429, {"Retry-After": "3600"}, ""), "asks to wait 3600 seconds"),
        ((403, {}, ""), "403"),
        ((200, {}, "<html>Log in to the hotel's network</html>"), "did not answer as a MediaWiki API"),
    ],
)
def test_an_unreachable_wiki(api, answer, reason):
    api.script = [answer]
    with pytest.raises(UnreachableError, match=reason):
        cell(api, "Tern", live={"timeout": 0.5, "attempts": 1})


def test_only_the_configured_host_is_fetched(api):
    with FakeApi({("en", "Tern"): one_cell("other")}) as other:
        with pytest.raises(BadAddressError):
            cell(api, f"{other.url}/wiki/Tern")
        with pytest.raises(BadAddressError):
            cell(api, "Tern", other.url.removeprefix("http://") + "/")
        api.script = [(302, {"Location": f"{other.url}/en/wikipedia/api.php"}, "")]
        with pytest.raises(UnreachableError, match="not a configured wiki"):
            cell(api, "Tern")
        assert not other.requests
    api.script = [(301, {"Location": "/en/moved?page=Tern&prop=text"}, "")]
    assert cell(api, "Tern") == "Tern"


def test_local_results_come_before_the_live_wiki(api, tmp_path):
    pages = {f"Page {n}": one_cell(f"local {n}")[0] + " filler" * 2000 for n in range(200)}
    pages |= {"Tern": one_cell("local")[0], "Sea swallow": "#REDIRECT [[Page 177]]"}
    wiki = build(tmp_path, pages, "tables", settings={"ingest": {"shard_mb": 0.5}})
    assert len(list(wiki.glob("pages/*.parquet"))) > 1
    assert cell(api, "sea_swallow", results=wiki.parent) == "local 177"
    assert cell(api, "Tern", results=wiki) == "local"
    assert not api.requests
    assert cell(api, "AC/DC", results=wiki.parent) == "AC/DC"
    assert cell(api, "Tern", results=wiki.parent, via="html") == "Tern"


@pytest.fixture
def run(api, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "wikimill.yaml").write_text(json.dumps(api.settings))
    return lambda *words: main(["tables", *words])


def written(folder):
    return {path.name: path.read_text(encoding="utf-8").strip() for path in folder.iterdir()}


def test_a_list_run_goes_on_past_a_missing_page(run, tmp_path, capsys):
    (tmp_path / "list.txt").write_bytes(b'\xef\xbb\xbfTern\r\n\r\n# birds\r\nNothing\r\n AC/DC \r\n"Alder, North"\r\n')
    assert run("--from-list", "list.txt", "--via", "wikitext") == 1
    names = {"Tern-0.csv": "Tern", "AC%2FDC-0.csv": "AC/DC", "Alder,_North-0.csv": '"Alder, North"'}
    assert written(tmp_path / "output" / "wikitext") == names
    out, errors = capsys.readouterr()
    assert "no page 'Nothing'" in errors
    assert "3 tables from 3 pages; 1 page failed" in out


def test_a_list_run_stops_asking_a_wiki_that_is_down(run, api, capsys):
    api.script = [(403, {}, "")] * 9
    assert run(*TITLES) == 1
    assert len(api.requests) == 3
    assert "6 pages failed" in capsys.readouterr().out


def test_titles_that_differ_only_in_case_keep_their_own_files(run, tmp_path):
    assert run("Red meat", "Red Meat", "Sterna", "Tern") == 0
    assert len({name.lower() for name in written(tmp_path / "output" / "html")}) == 3


def test_saved_files(run, api, tmp_path, capsys):
    wikitext, html = one_cell("saved")
    head = '<!DOCTYPE html><link rel="canonical" href="https://it.wikipedia.org/wiki/Citt%C3%A0">'
    (tmp_path / "page.html.gz").write_bytes(gzip.compress((head + html).encode()))
    (tmp_path / "My notes.wiki").write_text(wikitext, newline="\r\n")
    assert run("page.html.gz", "My notes.wiki", "typo.html", "--out", "csv") == 1
    assert written(tmp_path / "csv" / "html") == {"Città-0.csv": "saved"}
    assert written(tmp_path / "csv" / "wikitext") == {"My_notes-0.csv": "saved"}
    assert "typo.html: No such file" in capsys.readouterr().err
    assert not api.requests


def test_a_name_typed_with_combining_accents_is_the_same_page():
    assert read_address("Citta\u0300", UserConfig().settings("", "it")[LiveSettings]).title == "Città"


def test_page_ids_script_variants_and_the_wiki_that_moved(api, tmp_path):
    api.ids[7] = "Tern"
    api.pages |= {(language, "Tern"): one_cell(language) for language in ("zh", "sr", "be-tarask")}
    assert cell(api, "https://en.wikipedia.org/?curid=7") == "Tern"
    assert cell(api, "https://en.wikipedia.org/w/index.php/Tern") == "Tern"
    for path, variant in [("zh/Tern", "zh"), ("zh-tw/Tern", "zh-tw"), ("wiki/Tern?variant=zh-hk", "zh-hk")]:
        assert (cell(api, f"https://zh.wikipedia.org/{path}"), api.requests[-1][1]["variant"]) == ("zh", variant)
    assert cell(api, "https://sr.m.wikipedia.org/sr/Tern") == "sr"
    assert cell(api, "Tern", "be_x_oldwiki") == cell(api, "be-x-old.wikipedia.org/wiki/Tern") == "be-tarask"

    local = build(tmp_path, {"Other": "Text.", "Tern": one_cell("local")[0]}, "tables", lang="be_x_old").parent
    assert cell(api, "https://be-tarask.wikipedia.org/wiki/Tern", results=local) == "local"
    assert cell(api, "https://be-tarask.wikipedia.org/?curid=2", results=local) == "local"


def test_how_to_set_a_contact_is_said_once_and_only_without_one(run, api, tmp_path, capsys):
    run("Tern", "AC/DC", "https://it.wikipedia.org/wiki/Città")
    assert capsys.readouterr().err.count("download: {contact:") == 1
    (tmp_path / "wikimill.yaml").write_text(json.dumps(api.settings | {"download": {"contact": "me@example.org"}}))
    run("Tern")
    assert not capsys.readouterr().err
