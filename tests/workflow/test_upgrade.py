"""What earlier versions stored opens in this one.

Each archive holds what one commit built from its config/sample/sample-it.xml, served as the itwiki dump of 20261101.
download/ is deleted, and the verdicts are arbitrary. Version 0.1.0 is commit 925fcc6, and has three verdicts in a sheet
and one in a log of the review page. Commit 2804010 has five verdicts in two sheets.
"""

import json
import shutil
import tarfile
from pathlib import Path

import pytest
import yaml
from fastapi.testclient import TestClient

import wikimill
from mirror import Mirror
from releases import contents
from wikimill.apps.web.app import create_app
from wikimill.core import store
from wikimill.core.config import UserConfig
from wikimill.core.receipts import read_seal
from wikis import articles, build_sources, command, dump_xml, figures

SENTENCE = "Il Mulino Vecchio è a monte di Porto Ontano."


@pytest.fixture
def mirror():
    server = Mirror()
    yield server
    server.shutdown()
    server.server_close()


@pytest.fixture
def version():
    return "0.1.0"


@pytest.fixture
def old(tmp_path, mirror, monkeypatch, version):
    with tarfile.open(Path(__file__).with_name(f"built-by-{version}.tar.xz")) as archive:
        for member in filter(tarfile.TarInfo.isfile, archive):
            (tmp_path / member.name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / member.name).write_bytes(archive.extractfile(member).read())
    settings = {"wikis": ["itwiki"], "download": mirror.settings, "live": {"api_url": mirror.url, "attempts": 1}}
    (tmp_path / "wikimill.yaml").write_text(yaml.safe_dump(settings))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "results/itwiki"


def test_every_command_opens_it_and_changes_nothing(old):
    def out(*words, **options):
        return command("wikimill", *words, **options).stdout

    before = contents(old)
    Path("note.txt").write_text(SENTENCE, encoding="utf-8")
    assert "Porto_Ontano" in out("link", "note.txt", "--wiki", old, "--threshold", "0")
    assert "1 table in" in out("tables", "Porto Ontano", "--lang", "it")
    assert "dbo:" in out("lists", "--class", "Writer", "--lang", "it")
    assert "3 of 31" in (scores := out("score", old)) and "1 of 2" in scores
    assert "3 metri cubi" in out("extract", "-o", "-", "--wiki", old, input=dump_xml({"A": "{{Portata|3}}"}, "it"))
    assert "--only articles" in command("wikimill", "diff", old, old, check=False).stderr  # 0.1.0 built none
    assert "dry run" in out("run", "--dry-run")
    assert contents(old) == before


@pytest.mark.parametrize("version", ["2804010"])
def test_a_release_of_2804010_opens_whole_and_rebuilds_with_its_verdicts(old):
    def out(*words):
        return command("wikimill", *words).stdout

    before, verdicts = contents(old), contents(Path("verdicts"))
    for name, seal in json.loads((old / "manifest.json").read_bytes())["datasets"].items():
        assert read_seal(old / name)["files"] == seal["files"]
        for file in (file for file in seal["files"] if file.endswith(".parquet")):
            assert sum(map(len, store.row_groups(old / name / file))) == store.row_count(old / name / file)
    assert "3 of 31" in (scores := out("score", old)) and "2 of 16" in scores
    assert contents(old) == before

    shutil.copytree(old, "earlier")
    assert "goes on from source/" in command("wikimill", "run").stderr
    assert len(articles(old)) == 25 and figures(old, "evaluation")["judged claims"] == 5
    assert contents(Path("verdicts")) == verdicts
    assert "pages.parquet: 0 added, 0 changed, 0 removed" in out("diff", "earlier", old)
    assert "up to date" in out("run")


@pytest.mark.parametrize("version", ["0.1.0", "2804010"])
def test_the_python_api_and_the_server_open_it(old, mirror):
    pages = {page.title: page for page in wikimill.read_pages(old)}
    assert len(pages) == 25
    assert wikimill.plain_text(pages["Mulino Vecchio"], "it") == articles(old)["Mulino Vecchio"]["text"]
    assert wikimill.markdown(pages["Mulino Vecchio"]).startswith("# Mulino Vecchio\n\nIl ")
    Path("new.xml").write_text(dump_xml({"A": "{{Portata|3}}"}, "it"), encoding="utf-8")
    assert "3 metri cubi" in wikimill.plain_text(next(wikimill.iter_pages("new.xml", templates=old)))
    assert "Porto_Ontano" in str(wikimill.Linker.open(old, threshold=0).link(SENTENCE))
    live = {"live": {"api_url": mirror.url, "attempts": 1}}
    assert wikimill.page_tables("Porto Ontano", "it", results=old.parent, settings=live)[0].rows
    client = TestClient(create_app(old.parent, UserConfig.load()), base_url="http://127.0.0.1")
    assert client.get("/table_all", params={"name": "Porto Ontano", "lang": "it"}).json()[0]
    assert "Porto_Ontano" in client.get("/annotate", params={"text": SENTENCE, "threshold": 0}).text
    assert "Porto Ontano" in client.get("/review/itwiki/samples", params={"judge": "test"}).text


def test_with_its_dump_gone_it_is_rebuilt_from_source_and_keeps_its_verdicts(old):
    source = {name: digest for name, digest in contents(old / "source").items() if not name.startswith(".")}
    (old / "README.md").write_bytes(card := (old / "README.md").read_bytes() + b"Cite our paper.\n")
    done = command("wikimill", "run")
    assert (old / "README.kept-1.md").read_bytes() == card and "README.kept-1.md" in done.stderr
    assert "goes on from source/" in done.stderr and "lacks" in done.stdout and "Lua" in done.stdout
    assert "Lua" in str(json.loads((old / "manifest.json").read_bytes())["lacks"])
    assert source.items() <= contents(old / "source").items()
    assert len(articles(old)) == 25 and figures(old, "evaluation")["judged claims"] == 4
    assert "up to date" in command("wikimill", "run").stdout
    assert "0 changed" in command("wikimill", "diff", old, old).stdout


def test_without_its_manifest_it_is_known_by_origin_json(old, mirror):
    (old / "manifest.json").unlink()
    build_sources(Path(), ["itwiki"], "text", {"download": mirror.settings})
    assert len(articles(old)) == 25 and not (old / "source/.receipts").exists()


def test_with_its_dump_gone_dvc_rebuilds_it_too(old):
    Path("wikimill.yaml").write_text(Path("wikimill.yaml").read_text() + "datasets: [text]\n")
    command("wikimill", "init")
    assert "goes on from source/" in command("dvc", "repro").stderr
    assert len(articles(old)) == 25 and "Lua" in str(json.loads((old / "manifest.json").read_bytes())["lacks"])


def test_with_other_ingest_settings_it_is_refused_and_left_whole(old, mirror):
    before = contents(old)
    with pytest.raises(wikimill.WikimillError, match="is gone"):
        build_sources(Path(), ["itwiki"], "text", {"download": mirror.settings, "ingest": {"namespaces": [0, 2]}})
    assert contents(old) == before


def test_a_dump_that_comes_back_is_read_again(tmp_path, mirror, monkeypatch):
    def run():
        return build_sources(tmp_path, ["itwiki"], "text", {"download": mirror.settings})

    mirror.add_legacy("20261101", "november")
    for path in run().glob("download/*.bz2"):
        path.unlink()
    monkeypatch.setattr("wikimill.workflow.keys.code_digest", lambda *_: "the next version")
    files, mirror.files = mirror.files, {}
    assert articles(run())["Page 1"]["text"] == "november" and len(mirror.downloads()) == 1
    mirror.files = files
    assert articles(run())["Page 1"]["text"] == "november" and len(mirror.downloads()) == 2
