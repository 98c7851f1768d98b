import bz2
import gzip
import lzma
import random
import tarfile
from itertools import pairwise

import pytest
import zstandard
from hypothesis import given
from hypothesis import strategies as st

from wikimill import WikimillError
from wikimill.readers.dumps.pages import split_pages
from wikimill.readers.dumps.reading import DumpFile
from wikis import articles, build_sources, dump_xml, figures, page_xml, real_data


def noise(seed, words=400):
    chance = random.Random(seed)
    return " ".join(f"{chance.getrandbits(30):x}é" for _ in range(words))


PAGES = {f"Page {number}": noise(number) for number in range(120)}
XML = dump_xml(PAGES).encode()
FORMS = {
    "plain": lambda data: data,
    "bz2": lambda data: bz2.compress(data, 1),
    "multistream": lambda data: b"".join(bz2.compress(data[at : at + 30_001]) for at in range(0, len(data), 30_001)),
    "empty streams": lambda data: (
        bz2.compress(b"") + bz2.compress(data[:999]) + bz2.compress(b"") + bz2.compress(data[999:])
    ),
    "gz": gzip.compress,
    "xz": lambda data: lzma.compress(data, preset=1),
    "zst": lambda data: zstandard.compress(data[:5000]) + zstandard.compress(data[5000:]),
    "utf-16": lambda data: data.decode().encode("utf-16"),
    "byte-order mark and CRLF": lambda data: b"\xef\xbb\xbf<?xml version='1.0'?>\r\n" + data.replace(b"\n", b"\r\n"),
}


def build_bytes(folder, data, **settings):
    (folder / "dump").write_bytes(data)
    return build_sources(folder, [folder / "dump"], "text", {"ingest": {"shard_mb": 0.1}, **settings})


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_every_page_once_and_in_order(tmp_path, form):
    results = build_bytes(tmp_path, FORMS[form](XML))
    assert [(title, article["text"]) for title, article in articles(results).items()] == list(PAGES.items())
    assert figures(results, "source")["articles"] == len(PAGES)
    assert len(list(results.glob("text/*.jsonl"))) > 3


@given(st.lists(st.integers(1, 1500), max_size=6), st.integers(1, 200))
def test_ranges_join_wherever_they_are_cut(cuts, chunk_size):
    data = dump_xml({f"P{number}": "x" * number for number in range(5)}).encode()
    edges = sorted({0, *(min(cut, len(data)) for cut in cuts), len(data)})
    offsets = sorted({*range(0, len(data), chunk_size), *edges})
    chunks = [(start, data[start:end]) for start, end in pairwise(offsets)]
    found = [
        page
        for start, end in pairwise(edges)
        for _, page in split_pages((chunk for chunk in chunks if chunk[0] >= start), start, end)
    ]
    assert found == [page_xml(number + 1, f"P{number}", "x" * number).strip().encode() for number in range(5)]


def flip(data, at):
    return data[:at] + bytes([data[at] ^ 4]) + data[at + 1 :]


STREAMS = [bz2.compress(XML[at : at + 100_000]) for at in range(0, len(XML), 100_000)]
DAMAGED = {
    "plain, cut in a page": XML[:-5000],
    "plain, cut between pages": XML.removesuffix(b"</mediawiki>\n"),
    "plain, a lost opening tag": XML.replace(b"<page><title>Page 70<", b"<pxge><title>Page 70<"),
    "plain, a bad byte": XML.replace(b"Page 70<", b"Page \xff70<"),
    "bz2, cut": b"".join(STREAMS)[:-900],
    "bz2, cut between streams": b"".join(STREAMS[:-1]),
    "bz2, a flipped bit": flip(b"".join(STREAMS), 70_000),
    "bz2, a flipped signature": STREAMS[0] + STREAMS[1] + flip(STREAMS[2], 5) + b"".join(STREAMS[3:]),
    "gz, cut": gzip.compress(XML)[:-900],
    "gz, a flipped bit": flip(gzip.compress(XML), 150_000),
    "zst, cut": zstandard.compress(XML)[:-900],
}


@pytest.mark.parametrize("damage", DAMAGED)
def test_damage_stops_the_run_and_names_the_file(tmp_path, damage):
    with pytest.raises(WikimillError, match=r"Cannot read .*dump"):
        build_bytes(tmp_path, DAMAGED[damage])
    assert not list(tmp_path.glob("results/*/text")) and not list(tmp_path.glob("results/*/manifest.json"))


def test_the_message_names_the_place(tmp_path):
    with pytest.raises(WikimillError, match="the page 'Page 70' is damaged"):
        build_bytes(tmp_path, XML.replace(b"Page 70</title>", b"Page 70</title><"))
    with pytest.raises(WikimillError, match=r"near byte .* last whole page was 'Page 118'"):
        build_bytes(tmp_path, XML[:-1000])


@pytest.mark.parametrize("content", [b"", b"<html></html>", b"\x00\x01\x02" * 99, b'{"a": 1}\n', b"BZh9 nonsense"])
def test_a_file_that_is_no_dump_is_refused(tmp_path, content):
    with pytest.raises(WikimillError, match=r"Cannot read .*dump"):
        build_bytes(tmp_path, content)


def test_the_newest_revision_wins_in_a_page_and_across_parts(tmp_path):
    old = "<revision><id>9</id><timestamp>2001-01-01T00:00:00Z</timestamp><text>old</text></revision>"
    (tmp_path / "a1.xml").write_text(
        dump_xml({"A": "new", "B": "newer"}, first_id=50).replace("</page>", old + "</page>")
    )
    (tmp_path / "a2.xml").write_text(dump_xml({"B": "older", "C": "[[B]]", "Talk:C": "no"}))
    results = build_sources(tmp_path, [tmp_path / "a2.xml", tmp_path / "a1.xml"], "text")
    assert {title: article["text"] for title, article in articles(results).items()} == {
        "A": "new",
        "B": "newer",
        "C": "B",
    }
    assert figures(results, "pages")["skipped: older copy of a page"] == 1
    assert figures(results, "source")["skipped: other namespace"] == 1


def test_a_long_history_is_read_in_bounded_memory(tmp_path):
    revisions = "".join(
        f"<revision><id>{year}</id><timestamp>{year}-01-01T00:00:00Z</timestamp>"
        f"<text>{year}{' ' * 2_000_000}</text></revision>"
        for year in [*range(2030, 2050), *range(1980, 2000)]
    )
    (tmp_path / "history.xml").write_text(dump_xml({"A": "x"}).replace("</page>", revisions + "</page>"))
    [(_, [record])] = DumpFile(tmp_path / "history.xml", [0]).read(0, 1 << 40)
    assert record.revision == 2049


def test_a_page_that_is_too_long_is_listed_and_the_rest_goes_on(tmp_path):
    results = build_bytes(tmp_path, dump_xml({"Long": "a" * (5 << 20), "Short": "b"}).encode(), ingest={})
    assert list(articles(results)) == ["Short"]
    assert "1,Long,failed," in (results / "pages/_failed_pages.csv").read_text()
    assert figures(results, "pages")["failed: page too long"] == 1


def test_real_dumps_of_every_kind_parse_without_a_failure(tmp_path):
    with tarfile.open(real_data("dumps/minidumps.tar")) as archive:
        archive.extractall(tmp_path / "small", filter="data")
    dumps = [*real_data("dumps").glob("*.xml.*"), *sorted(tmp_path.glob("small/*/*.bz2"))[::8]]
    for number, dump in enumerate(dumps):
        if "cut-off" in dump.name:
            with pytest.raises(WikimillError, match="cut off"):
                build_sources(tmp_path / str(number), [dump], "text")
        else:
            results = build_sources(tmp_path / str(number), [dump], "text")
            parsed = figures(results, "pages")
            copies = parsed.get("skipped: older copy of a page", 0)
            assert parsed["pages"] + copies == figures(results, "source")["articles"], dump
