import gzip
import json
import time

import pytest
import yaml

import wikimill
from mirror import Mirror
from releases import rewritten, stamps
from wikimill import WikimillError, bundled
from wikimill.core.plan import DumpOrigin, DumpPart, Plan
from wikimill.readers.dumps.costs import describe_cost
from wikis import articles, build_sources, command, real_data


@pytest.fixture
def mirror(tmp_path):
    server = Mirror()
    (tmp_path / "wikimill.yaml").write_text(yaml.safe_dump({"wikis": ["itwiki"], "download": server.settings}))
    yield server
    server.shutdown()
    server.server_close()


@pytest.fixture
def run(tmp_path, mirror):
    def build(wiki="itwiki", update=False, **dump):
        return build_sources(tmp_path, [wiki], "text", {"download": mirror.settings, "dump": dump}, update=update)

    return build


def text(results):
    return articles(results)["Page 1"]["text"]


def test_the_newest_complete_dump_of_either_layout_is_found_once(mirror, run):
    mirror.add_legacy("20261020", "october")
    mirror.add_export("2026-11-01", "november", parts=11)
    mirror.add_export("2026-12-01", "unfinished", complete=False)
    mirror.add_legacy("20261220", "unfinished", status="in-progress")
    results = run()
    assert text(results) == "november" and list(articles(results)) == [f"Page {n}" for n in range(1, 12)]
    assert next(wikimill.read_pages(results)).wikidata == "Q42"

    mirror.add_legacy("20261220", "december")
    mirror.requests.clear()
    assert text(run()) == "november" and not mirror.requests
    assert text(run(update=True)) == "december"
    assert text(run(date="2026-10-20")) == "october"
    assert all("20261020" in path.name for path in results.glob("download/*.*z*"))


def test_a_cut_connection_resumes_and_retry_after_is_honoured(mirror, run):
    mirror.add_legacy("20261201", "whole")
    mirror.faults[".bz2"] = ["cut", "busy", "cut"]
    started = time.monotonic()
    assert text(run()) == "whole" and time.monotonic() - started >= 1
    assert [headers.get("Range") for _, headers in mirror.downloads()] == [
        None,
        "bytes=100-",
        "bytes=100-",
        "bytes=200-",
    ]


def test_a_server_without_ranges_starts_over(mirror, run):
    mirror.add_export("2026-12-01", "whole")
    mirror.faults[".bz2"] = ["cut", "no ranges"]
    assert text(run()) == "whole"


def test_a_bad_checksum_is_never_used(tmp_path, mirror, run):
    mirror.add_legacy("20261201", "good")
    mirror.faults[".bz2"] = ["corrupt", "corrupt"]
    with pytest.raises(WikimillError, match="does not match its published sha1"):
        run()
    assert not list(tmp_path.glob("results/itwiki/download/*.bz2*"))
    assert text(run()) == "good"


def test_a_deleted_date_and_a_mistyped_wiki_are_named(mirror, run):
    mirror.add_legacy("20261101", "a")
    mirror.add_export("2026-12-01", "b")
    with pytest.raises(WikimillError, match=r"20250101 is not on the server.*20261101, 20261201"):
        run(date="20250101")
    with pytest.raises(WikimillError, match=r"no wiki named 'ittwiki'.*mistyped"):
        run("ittwiki")


def test_a_real_dumpstatus_gives_each_page_once_and_a_dry_run_downloads_nothing(tmp_path, mirror):
    status = gzip.decompress(real_data("services/enwiki-20240801-dumpstatus.json.gz").read_bytes())
    mirror.files["/enwiki/20240801/dumpstatus.json"] = status
    jobs = json.loads(status)["jobs"]
    sizes = [file["size"] for name, file in jobs["articlesmultistreamdump"]["files"].items() if "index" not in name]
    done = command("wikimill", "run", "enwiki", "--dry-run", cwd=tmp_path)
    assert f"{sum(sizes) / 1e9:.0f} GB in {len(sizes)} parts" in done.stderr and "GB to download" in done.stderr
    assert not mirror.downloads() and not (tmp_path / "results").exists()


def test_a_trial_takes_only_the_first_parts(mirror, run):
    mirror.add_legacy("20261201", "a", parts=3)
    results = run(first_parts=2)
    assert (results.name, len(articles(results)), len(mirror.downloads())) == ("itwiki-trial", 2, 2)


def test_snakemake_keeps_to_three_connections_and_ingests_while_parts_arrive(tmp_path, mirror):
    mirror.add_export("2026-12-01", "a", parts=6)
    ingested = []

    def wait_for_ingest():
        deadline = time.monotonic() + 40
        while not ingested and time.monotonic() < deadline:
            ingested.extend(tmp_path.glob("results/.work/itwiki/incoming/*/articles-*"))
            time.sleep(0.05)

    mirror.faults = {"p6p6.xml.bz2": [wait_for_ingest], ".bz2": ["slow"] * 5}
    arguments = [
        "--snakefile",
        bundled.ROOT / "Snakefile",
        "--cores",
        "16",
        "all",
        "--config",
        "wikis=itwiki",
        "only=text",
    ]
    done = command("snakemake", *arguments, cwd=tmp_path)
    assert ingested and 2 <= mirror.most_downloads <= 3 and len(articles(tmp_path / "results/itwiki")) == 6
    assert done.stderr.count("download.contact") == 1 and "lacks Wikidata ids" in done.stdout


def test_the_contact_is_sent_and_never_stored(tmp_path, mirror):
    mirror.add_legacy("20261201", "a")
    results = build_sources(
        tmp_path, ["itwiki"], "download,text", {"download": {**mirror.settings, "contact": "me@example.org"}}
    )
    assert all("(me@example.org)" in headers["User-Agent"] for *_, headers in mirror.requests)
    assert not [path for path in results.rglob("*.*") if path.is_file() and b"me@example" in path.read_bytes()]


def test_a_changed_date_is_noticed_by_dvc_in_a_fresh_clone(tmp_path, mirror):
    mirror.add_legacy("20261101", "november")
    command("wikimill", "init", cwd=tmp_path)
    command("dvc", "remote", "add", "--default", "store", tmp_path / ".git/remote", cwd=tmp_path)
    command("dvc", "repro", "text@itwiki", cwd=tmp_path)
    command("dvc", "push", cwd=tmp_path)
    command("git", "add", "--all", cwd=tmp_path)
    command("git", "-c", "user.name=test", "-c", "user.email=test@example.org", "commit", "-m", "v1", cwd=tmp_path)
    command("git", "clone", ".", clone := tmp_path / "clone", cwd=tmp_path)
    command("dvc", "pull", "--allow-missing", cwd=clone)

    mirror.add_legacy("20261201", "december")
    before = stamps(clone / "results")
    command("dvc", "repro", "text@itwiki", cwd=clone)
    assert not rewritten(clone / "results", before) and text(clone / "results/itwiki") == "november"
    with (clone / "wikimill.yaml").open("a") as config:
        config.write("dump: {date: 2026-12-01}\n")
    command("dvc", "repro", "text@itwiki", cwd=clone)
    assert text(clone / "results/itwiki") == "december"


def test_the_smaller_dump_of_a_month_is_taken_and_the_advice_is_sized_by_it(tmp_path, mirror, run):
    mirror.add_legacy("20261201", "small")
    mirror.add_export("2026-12-15", "large", parts=3)
    assert text(run()) == "small"
    mirror.add_legacy("20270120", "large", parts=3)
    mirror.add_export("2027-01-01", "small")
    assert "Content File Export" in command("wikimill", "run", "--update", "--dry-run", cwd=tmp_path).stderr
    assert text(run(update=True)) == "small"

    def advice(layout, gigabytes):
        parts = [DumpPart(name="a", size=gigabytes * 10**9, checksum="")]
        origin = DumpOrigin(wiki="enwiki", language="en", layout=layout, parts=parts)
        settings = {"download": {"connections": 3}, "dump": {"layout": layout}}
        folders = {"folder": tmp_path / "none/enwiki", "working_folder": tmp_path}
        plan = Plan(wiki="enwiki", origin=origin, settings=settings, parts=parts, pieces={}, keys={"": ""}, **folders)
        return " ".join(describe_cost(plan, parts[0].size))

    assert "450 GB of disk" in advice("legacy", 25) and "472 GB of disk" in advice("exports", 47)
