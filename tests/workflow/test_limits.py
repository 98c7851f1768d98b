"""Input far past each limit is refused by a process that may take 1 GB."""

import gzip
import sys

import pytest

from wikis import command, dump_xml

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limit on a process's data")
MEGABYTE = gzip.compress(b"word " * 200_000)


def capped(folder, *words):
    script = 'ulimit -d 1000000 && exec wikimill "$@"'
    return command("sh", "-c", script, "sh", *words, cwd=folder, check=False, env={"OPENBLAS_NUM_THREADS": "1"})


def bomb(path, before, after):
    path.write_bytes(gzip.compress(before.encode()) + MEGABYTE * 1100 + gzip.compress(after.encode()))


def test_a_long_page_fails_alone_and_deep_nesting_keeps_the_rest(tmp_path):
    pages = {"Long": "word " * 1_000_000, "Deep": "{{lc:" * 100_000 + "}}" * 100_000 + " rest"}
    (tmp_path / "dump.xml").write_text(dump_xml(pages))
    done = capped(tmp_path, "extract", "dump.xml", "-o", "-", "--cores", "1")
    assert "Long (page 1): the page is longer than 4,194,304 characters" in done.stderr
    assert '"text":"Deep.\\nrest"' in done.stdout


def test_a_dump_record_of_a_gigabyte_is_refused(tmp_path):
    bomb(tmp_path / "dump.xml.gz", *dump_xml({"A": "HERE"}).split("HERE"))
    done = capped(tmp_path, "extract", "dump.xml.gz", "-o", "-", "--cores", "1")
    assert done.returncode == 1 and "64 MB" in done.stderr


def test_a_grid_of_a_billion_cells_is_refused(tmp_path):
    rows = "|-\n" + "| colspan=1000 | x\n" * 1000 + "|-\n| y\n" * 1000
    (tmp_path / "page.wiki").write_text(f'{{| class="wikitable"\n{rows}|}}')
    assert "table 0 is refused" in capped(tmp_path, "tables", "page.wiki").stderr


def test_an_archive_record_of_a_gigabyte_is_skipped(tmp_path, sample_results):
    head = "WARC/1.0\r\nWARC-Type: resource\r\nWARC-Record-ID: <a>\r\nContent-Length: 1100000000\r\n\r\n"
    bomb(tmp_path / "crawl.warc.gz", head, "\r\n\r\n")
    done = capped(tmp_path, "link", "crawl.warc.gz", "--wiki", sample_results / "sample-en", "--cores", "1")
    assert (done.returncode, done.stderr.strip()) == (0, "0 links in 0 records; skipped: 1 too large")
