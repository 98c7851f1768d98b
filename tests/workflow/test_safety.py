"""A run never destroys what a user has."""

import bz2
import json
import os
import re
import shutil
from unittest.mock import patch

import pytest
import yaml

from mirror import Mirror
from releases import contents
from wikimill import WikimillError
from wikimill.core.receipts import Ledger
from wikis import articles, build, build_sources, command, dump_xml, figures

TABLE = '{| class="wikitable"\n! Town !! People\n|-\n| Alder || 1\n|-\n| Birch || 2\n|}\n'
PAGES = {"A": f"The town of [[B]] has a harbour and a mill.\n{TABLE}", "B": "A town."}


@pytest.fixture
def mirror(tmp_path):
    server = Mirror()
    (tmp_path / "wikimill.yaml").write_text(yaml.safe_dump({"wikis": ["itwiki"], "download": server.settings}))
    server.add_legacy("20261101", "november", parts=2)
    yield server
    server.shutdown()
    server.server_close()


@pytest.fixture
def run(tmp_path, mirror):
    def build(only="text", update=False, replace=False, **dump):
        settings = {"download": mirror.settings, "dump": dump}
        return build_sources(tmp_path, ["itwiki"], only, settings, update=update, replace=replace)

    return build


def text(results):
    return articles(results)["Page 1"]["text"]


def everything(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def write(path, content="mine"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content)
    return path


def damage(path):
    """In place, with the same size and time."""
    status, data = path.stat(), bytearray(path.read_bytes())
    data[len(data) // 2] ^= 1
    path.write_bytes(data)
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))


@pytest.mark.parametrize(
    "words", [("wikimill", "run", "--only", "text"), ("snakemake", "-c2", "all", "--config", "only=text")], ids=str
)
def test_a_newer_dump_that_is_cut_off_leaves_the_release(tmp_path, words):
    command("wikimill", "init", cwd=tmp_path)
    write(tmp_path / "wikimill.yaml", "wikis: [enwiki]\ndump: {files: [en.xml]}\ningest: {shard_mb: 0.0005}")
    before = everything(results := build(tmp_path, PAGES, "text,tables", settings={"ingest": {"shard_mb": 0.0005}}))
    write(tmp_path / "en.xml", dump_xml({**PAGES, "A": "Newer."})[:-40])
    done = command(*words, cwd=tmp_path, check=False)
    assert done.returncode == 1 and "cut off" in done.stderr and everything(results) == before


def test_an_update_whose_download_fails_leaves_the_release_and_its_dump(tmp_path, mirror, run):
    before = everything(results := run())
    mirror.add_legacy("20261201", "december", parts=2)
    mirror.faults["p2p2.bz2"] = ["corrupt", "corrupt"]
    done = command("wikimill", "run", "--update", "--only", "text", cwd=tmp_path, check=False)
    assert "does not match" in done.stderr and before.items() <= everything(results).items()
    assert text(run()) == "november"
    command("wikimill", "run", "--update", "--only", "text", cwd=tmp_path)
    assert text(results) == text(run()) == "december" and not list(results.glob("download/*20261101*"))


def test_at_every_step_of_an_update_the_old_release_is_whole_or_the_new_can_be_finished(tmp_path, mirror, run):
    old = contents(results := run("text,tables"))
    mirror.add_legacy("20261201", "december", parts=2)
    moments = {}

    def after_a_copy(change):
        def changed(*arguments, **options):
            if (state := tuple(sorted(results.rglob("*")))) not in moments:  # what a kill would leave
                moments[state] = shutil.copytree(results.parent, tmp_path / str(len(moments)) / "results").parent
            return change(*arguments, **options)

        return changed

    with patch.multiple(os, replace=after_a_copy(os.replace), unlink=after_a_copy(os.unlink)):
        new = contents(run(update=True))
    mirror.files.clear()
    broken = [folder for folder in moments.values() if old.items() - contents(folder / "results/itwiki").items()]
    assert len(moments) > len(broken) > 50
    for folder in broken:
        assert contents(build_sources(folder, ["itwiki"], "text", {"download": mirror.settings})) == new, folder


def test_a_lost_shard_whose_dump_is_gone_costs_no_other_file(mirror, run):
    results = run()
    for path in [*results.glob("download/*.bz2"), results / "source/articles-00001.parquet"]:
        path.unlink()
    before = contents(results)
    mirror.files.clear()
    with pytest.raises(WikimillError, match="is gone"):
        run()
    assert contents(results) == before


def test_a_date_moves_only_when_asked(mirror, run):
    mirror.add_legacy("20261201", "december")
    mirror.add_export("2026-12-01", "december")
    run(date="2026-11-01")
    assert text(run("tables")) == "november"
    with pytest.raises(WikimillError, match="20261101 is not on the server"):
        run(layout="exports")
    assert text(run(update=True)) == "december"


def parts(folder, date, *ranges):
    paths = []
    for number, (first, last) in enumerate(ranges, 1):
        paths.append(folder / f"enwiki-{date}-pages-articles{number}.xml-p{first}p{last}.bz2")
        pages = {f"P{page}": date for page in range(first, last + 1)}
        paths[-1].write_bytes(bz2.compress(dump_xml(pages, first_id=first).encode()))
    return paths


def test_part_of_a_dump_does_not_replace_the_whole(tmp_path):
    old = parts(tmp_path, "20261101", (1, 2), (3, 4), (5, 6))
    new = parts(tmp_path, "20261201", (1, 3), (4, 5), (6, 8))
    before = contents(results := build_sources(tmp_path, old, "text"))
    for some in (old[:1], old[1:], old[::2], new[:1], new[1:], new[:2], new[::2]):
        with pytest.raises(WikimillError, match=r"only a part.*--replace"):
            build_sources(tmp_path, some, "text")
    assert contents(results) == before
    assert len(articles(build_sources(tmp_path, new, "text"))) == 8
    assert len(articles(build_sources(tmp_path, parts(tmp_path, "20270101", (1, 4), (5, 9)), "text"))) == 9


@pytest.mark.parametrize("wiki", ["enwiki", "enwiki-trial"])
@pytest.mark.parametrize("name", ["README.md", "manifest.json", "metrics.json", "text/00000.jsonl", "text"])
def test_a_users_file_in_the_way_is_named_and_kept(tmp_path, wiki, name):
    mine = write(tmp_path / "results" / wiki / name, "{}")
    write(tmp_path / "en.xml", dump_xml(PAGES))
    settings = {"dump": {"first_pages": 1}} if "trial" in wiki else {}
    with pytest.raises(WikimillError, match=f"did not write: {re.escape(str(mine))}"):
        build_sources(tmp_path, [tmp_path / "en.xml"], "text", settings, replace=True)
    assert everything(tmp_path / "results" / wiki) == {mine: b"{}"}


def test_an_edited_card_is_the_users(tmp_path):
    card = build(tmp_path, PAGES) / "README.md"
    card.write_text(edited := card.read_text().replace("# enwiki", "# My corpus"))
    with pytest.raises(WikimillError, match=r"did not write.*README"):
        build(tmp_path, {"A": "Newer."})
    assert card.read_text() == edited


@pytest.mark.parametrize("wiki", ["enwiki", "enwiki-trial"])
def test_a_users_files_beside_ours_outlive_every_rebuild(tmp_path, wiki):
    settings = {"dump": {"first_pages": 5}} if "trial" in wiki else {}
    results = tmp_path / "results" / wiki
    mine = [
        write(results / name) for name in ("tables/mine.csv", "source/a/b.txt", "notes.txt", "../../disk/thesis.tex")
    ]
    (results / "text").symlink_to(tmp_path / "disk")
    build(tmp_path, PAGES, "text,tables", settings=settings)
    mine += [write(results / name) for name in ("pages/_problems/mine.json", "text/.mine.partial", "linker/mine")]
    assert articles(build(tmp_path, {"A": "Newer."}, settings=settings))["A"]["text"] == "Newer."
    assert all(path.read_text() == "mine" for path in mine) and (results / "text").is_symlink()
    assert list((results / "tables").iterdir()) == mine[:1]


def test_the_input_may_lie_in_download(run):
    results = run()
    dumps = {path: path.read_bytes() for path in results.glob("download/*.bz2")}
    assert text(run("download,text", files=list(map(str, dumps)))) == "november"
    assert {path: path.read_bytes() for path in dumps} == dumps


def test_a_dump_that_the_user_put_in_download_is_used_and_stays_theirs(tmp_path, mirror, run):
    address, data = next(each for each in mirror.files.items() if each[0].endswith("p1p1.bz2"))
    mine = write(tmp_path / "results/itwiki/download" / address.rpartition("/")[2], "not a dump")
    assert "did not write" in command("wikimill", "run", "--only", "text", cwd=tmp_path, check=False).stderr
    assert mine.read_text() == "not a dump"
    mine.write_bytes(data)
    assert text(run()) == "november" and address not in dict(mirror.downloads())
    mirror.add_legacy("20261201", "december")
    assert text(run(update=True)) == "december" and mine.read_bytes() == data


def test_a_seal_cannot_name_a_file_outside_its_folder(tmp_path):
    mine = write(tmp_path / "mine.txt")
    write(tmp_path / "text/.seal.json", json.dumps({"files": {"../mine.txt": {}, str(mine): {}}}))
    Ledger(tmp_path / "text", "key").clear()
    assert mine.exists()


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("verdicts/enwiki/text.csv", "id,verdict\nabc,rihgt", "unknown verdict 'rihgt'"),
        ("verdicts/enwiki/budget.csv", "item,cost\ntea,3", r"budget\.csv has no header"),
        ("results/enwiki/evaluation/budget.csv", "item,cost\ntea,3", r"evaluation.budget\.csv has no header"),
    ],
)
def test_verdicts_are_checked_before_anything_goes(tmp_path, monkeypatch, name, content, message):
    monkeypatch.chdir(tmp_path)
    results = build(tmp_path, PAGES, "text,evaluation")
    sheet = write(tmp_path / name, content)
    before = everything(results)
    with pytest.raises(WikimillError, match=message):
        build(tmp_path, {"A": "Newer."}, "text,evaluation")
    assert everything(results) == before
    sheet.unlink()
    assert articles(build(tmp_path, {"A": "Newer."}, "text,evaluation"))["A"]["text"] == "Newer."


def test_a_missing_archive_is_found_before_anything_goes(tmp_path):
    before = everything(results := build(tmp_path, PAGES))
    with pytest.raises(WikimillError, match=r"crawl\.warc: No such file"):
        build(tmp_path, {"A": "Newer."}, "links", settings={"link": {"files": ["crawl.warc"]}})
    assert everything(results) == before


def test_a_run_and_a_dry_run_say_what_goes(tmp_path):
    before = everything(results := build(tmp_path, PAGES, "text,tables"))
    write(tmp_path / "en.xml", dump_xml({"A": "Newer."}))
    for flags in (["--dry-run"], []):
        assert everything(results) == before
        said = command("wikimill", "run", "en.xml", "--only", "text", *flags, cwd=tmp_path).stderr
        assert "removes and rebuilds the out-of-date source/, titles/, pages/, text/\n" in said
        assert "does not rebuild, the out-of-date text_parquet/, tables/\n" in said
    assert not (results / "tables").exists()


@pytest.mark.parametrize("stub", ['<text bytes="7" id="5" />', '<text id="5" />', '<text bytes="7" location="tt:5"/>'])
def test_a_stub_dump_is_refused(tmp_path, stub):
    whole = write(tmp_path / "enwiki-20261101-pages-articles.xml", dump_xml(PAGES))
    stubs = write(tmp_path / "enwiki-20261101-stub-articles.xml", re.sub("(?s)<text.*?</text>", stub, dump_xml(PAGES)))
    with pytest.raises(WikimillError, match=r"stub-articles\.xml: it is a stub dump"):
        build_sources(tmp_path, [whole, stubs], "text")


def test_a_page_whose_text_is_lost_is_counted_and_blanks_nothing(tmp_path):
    lost = re.sub("<text[^>]*>GONE</text>", '<text bytes="7" />', dump_xml({"B": "GONE", "C": "c"}, first_id=2))
    results = build_sources(
        tmp_path, [write(tmp_path / "1.xml", dump_xml(PAGES)), write(tmp_path / "2.xml", lost)], "text"
    )
    assert articles(results)["B"]["text"] == "A town."
    assert figures(results, "source")["skipped: text deleted or missing"] == 1


@pytest.mark.parametrize("name", ["source/articles-00000.parquet", "titles/keys.npy", "pages/00000.parquet"])
def test_a_file_damaged_in_place_is_built_again_before_it_is_read(tmp_path, name):
    damage((results := build(tmp_path, PAGES)) / name)
    build(tmp_path, PAGES, "text,tables")
    assert contents(results) == contents(build(tmp_path / "clean", PAGES, "text,tables"))


def test_the_manifest_vouches_for_no_damaged_file(tmp_path, capsys):
    damage((results := build(tmp_path, PAGES)) / "text/00000.jsonl")
    build(tmp_path, PAGES, "tables")
    assert "text" not in json.loads((results / "manifest.json").read_bytes())["datasets"]
    assert "leaves out text/" in capsys.readouterr().err


def test_a_run_with_nothing_to_do_reads_no_dataset(mirror, run, monkeypatch):
    run()
    monkeypatch.setattr("wikimill.core.cache.checksum", lambda path: pytest.fail(f"{path} was read"))
    assert text(run()) == "november"


@pytest.mark.parametrize(
    "extra", ["<sha1>abc</sha1>", "<rating><stars>5</stars></rating>", "<upload><id>9</id></upload>"]
)
@pytest.mark.parametrize("before", ["<revision>", "<timestamp>", "</page>"])
def test_an_unknown_element_is_passed_over(tmp_path, extra, before):
    pages = {"A": "a & <b>b</b>", "R": "#REDIRECT [[A]]", "B": "[[R]]"}
    results = build_sources(
        tmp_path, [write(tmp_path / "en.xml", dump_xml(pages).replace(before, extra + before))], "text"
    )
    assert {title: each["text"] for title, each in articles(results).items()} == {"A": "a & b", "B": "R"}
    assert figures(results, "source")["redirects"] == 1


@pytest.mark.parametrize("given", ["", "\n", dump_xml({})], ids=["nothing", "a line end", "no page"])
def test_extracting_nothing_keeps_the_earlier_extraction(tmp_path, given):
    before = everything(write(tmp_path / "AA/wiki00").parent)
    done = command("wikimill", "extract", "-o", tmp_path, input=given, check=False)
    assert done.returncode == 1 and "Traceback" not in done.stderr and everything(tmp_path) == before


def test_a_pages_earlier_tables_go_and_no_other_file(tmp_path):
    write(tmp_path / "Page.wiki", TABLE + TABLE.replace("Alder", "Cedar"))
    command("wikimill", "tables", "Page.wiki", cwd=tmp_path)
    for name in ("Page-2024.csv", "Page-1-0.csv"):
        write(tmp_path / "output/wikitext" / name)
    write(tmp_path / "Page.wiki", TABLE)
    assert "Page-1.csv" in command("wikimill", "tables", "Page.wiki", cwd=tmp_path).stderr
    assert {path.name for path in tmp_path.glob("output/*/*")} == {"Page-0.csv", "Page-2024.csv", "Page-1-0.csv"}
