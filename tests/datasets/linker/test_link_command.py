import gzip
import json

import pytest
from rdflib import RDFS, Graph

from linked_wiki import build_linked, gzipped, record
from wikimill import WikimillError
from wikimill.apps.cli.main import main
from wikis import command, figures, real_data

PAGE = "<html><body><nav><a href=/>Venus</a></nav><script>Swansea</script><p>We heard Björk.</p></body></html>"
BJORK = "Björk\thttp://dbpedia.org/resource/Björk"


@pytest.fixture
def link(wiki, tmp_path, capfd):
    def run(data, *options, name="crawl.warc"):
        (tmp_path / name).write_bytes(data)
        capfd.readouterr()
        status = main(["link", str(tmp_path / name), "--wiki", str(wiki), "--cores", "1", *options])
        out, errors = capfd.readouterr()
        return status, out.splitlines(), errors

    return run


def test_main_text_in_every_wrapping(link):
    packed = gzip.compress(PAGE.encode())
    chunked = b"%x\r\n%s\r\n0\r\n\r\n" % (len(packed), packed)
    records = [
        record("plain", PAGE),
        record("latin", PAGE.encode("latin-1"), "text/html; charset=ISO-8859-1"),
        record("meta", f'<meta charset="macintosh">{PAGE}'.encode("mac-roman")),
        record("packed", chunked, http="Transfer-Encoding: chunked\r\nContent-Encoding: gzip\r\n"),
        record("wet", "We heard Björk.", "text/plain", "conversion"),
        record("resource", PAGE, kind="resource"),
        record("trec\r\nWARC-ArchiveRecord-ID: other", PAGE, id_header="WARC-TREC-ID"),
        record("tab\there", PAGE),
    ]
    expected = [
        f"{name}\t{BJORK}" for name in ("plain", "latin", "meta", "packed", "wet", "resource", "trec", "tab here")
    ]
    for data in (b"".join(records), gzipped(records), gzip.compress(b"".join(records))):
        assert link(data)[:2] == (0, expected)


@pytest.mark.parametrize(("name", "text"), [("a.html", PAGE), ("page", PAGE), ("a.txt", "We heard Björk.")])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_single_page_is_known_by_its_path(link, tmp_path, name, text, encoding):
    assert link(text.encode(encoding), name=name)[1] == [f"{tmp_path / name}\t{BJORK}"]


def test_bad_records_are_skipped_and_counted(link):
    records = [
        record("image", b"\x89PNG", "image/png"),
        record("huge", b" " * (17 << 20)),
        record("bomb", gzip.compress(b" " * (17 << 20)), http="Content-Encoding: gzip\r\n"),
        record("bytes", b"\xff\xfa" * 50, "text/html; charset=utf-8"),
        record("gone", PAGE).replace(b"200 OK", b"404 No"),
        record("good", PAGE),
    ]
    status, lines, errors = link(gzipped(records))
    assert (status, lines) == (0, [f"good\t{BJORK}"])
    assert all(count in errors for count in ("1 not text", "2 too large", "1 undecodable", "1 error or redirect"))


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize("kept", [3, 12, 30, 90, -30])
def test_a_cut_archive_gives_what_came_before(link, pack, kept):
    status, lines, errors = link(pack(record("first", PAGE)) + pack(record("second", PAGE))[:kept])
    assert (status, lines) == (1, [f"first\t{BJORK}"])
    assert "crawl.warc is cut off near byte" in errors and "after record first" in errors


@pytest.mark.parametrize(
    ("ids", "entity"),
    [
        ("wikipedia", "https://en.wikipedia.org/wiki/Bob_Dylan"),
        ("wikidata", "<http://www.wikidata.org/entity/Q392>"),
        ("title", "Bob_Dylan"),
    ],
)
def test_ids(link, ids, entity):
    assert link(record("r", "Hear Bob\tDylan.", "text/plain"), "--ids", ids)[1] == [f"r\tBob Dylan\t{entity}"]


def test_jsonl_has_offsets_and_links_without_an_id_are_counted(link):
    _, lines, errors = link(record("r", "😀 Port Alder, Venus", "text/plain"), "--format", "jsonl", "--ids", "wikidata")
    (found,) = map(json.loads, lines)
    assert (found["record"], found["start"], found["end"], found["title"]) == ("r", 2, 12, "Port_Alder")
    assert 0.3 <= found["confidence"] <= 1
    assert "1 link with no Wikidata id" in errors


def test_cores_change_nothing(wiki, tmp_path):
    (tmp_path / "a.warc").write_bytes(b"".join(record(f"r{n}", PAGE) for n in range(300)))
    found = command("wikimill", "link", tmp_path / "a.warc", "--wiki", wiki, "--cores", 2).stdout
    assert found.splitlines() == [f"r{n}\t{BJORK}" for n in range(300)]


def test_every_real_archive_reads(link):
    for path in real_data("warc").iterdir():
        status, _, errors = link(path.read_bytes(), name=path.name)
        assert status == 0 and "undecodable" not in errors
        is_aragonese = "whirlwind" in path.name
        assert ("1 in another language" in errors) == is_aragonese
        assert ("in 1 records" in errors) == ("space-in-target" not in path.name and not is_aragonese)


def test_archives_in_the_config_become_jobs(tmp_path):
    for name in "ab":
        (tmp_path / f"{name}.warc").write_bytes(record(name, PAGE))
    settings = {"link": {"files": [str(tmp_path / "*.warc")]}}
    wiki = build_linked(tmp_path, settings, "links")
    found = {path.name: path.read_text(encoding="utf-8") for path in wiki.glob("links/*.tsv")}
    assert found == {"00000-a.warc.tsv": f"a\t{BJORK}\n", "00001-b.warc.tsv": f"b\t{BJORK}\n"}
    assert figures(wiki, "links")["links"] == 2
    (tmp_path / "b.warc").write_bytes(record("b", PAGE)[:-20])
    with pytest.raises(WikimillError, match="cut off"):
        build_linked(tmp_path, settings, "links")
    assert not list(wiki.glob("links/*b.warc*"))


def test_unknown_names_and_guesses_are_marked_in_every_format(link):
    page = record("r", "We met Zed Quux.", "text/plain")
    assert link(page)[1] == []
    assert link(page, "--nil")[1] == ["r\tZed Quux\tNIL"]
    assert link(page, "--guess-titles", "--ids", "title")[1] == ["r\tZed Quux\tZed_Quux\tguessed"]
    assert json.loads(link(page, "--guess-titles", "--format", "jsonl")[1][0])["guessed"] is True
    graph = Graph().parse(data="\n".join(link(page, "--guess-titles", "--format", "nif")[1]), format="turtle")
    assert list(map(str, graph.objects(None, RDFS.comment))) == ["guessed"]


@pytest.mark.parametrize("spans", [[[9, 16]], [{"start": 9, "end": 16, "label": "PERSON"}]])
def test_given_spans_get_ranked_candidates(link, spans):
    line = json.dumps({"id": 1, "text": "We heard Mercury with Queen.", "spans": spans}).encode()
    (found,) = map(json.loads, link(line, "--given-spans", "--format", "jsonl", "--candidates", "5", name="a.jsonl")[1])
    assert [each["title"] for each in found["candidates"]] == ["Freddie_Mercury", "Mercury_(planet)"]
    assert found["description"].startswith("The singer of Queen")


@pytest.mark.parametrize(("spans", "words"), [(None, "brings no spans"), ([[2, 9]], "2 to 9"), ("x", "line 1")])
def test_bad_spans_are_refused(link, spans, words):
    status, _, errors = link(json.dumps({"text": "Venus", "spans": spans}).encode(), "--given-spans", name="a.jsonl")
    assert status == 1 and words in errors


def test_our_nif_reads_back(link):
    records = record("<urn:uuid:1>", "Björk", "text/plain") + record("a b", 'We "heard"\r\nBjörk.', "text/plain")
    turtle = "\n".join(link(records, "--format", "nif")[1]).encode()
    expected = [f"urn:uuid:1#char=0,5\t{BJORK}", f"urn:wikimill:record:a%20b#char=0,18\t{BJORK}"]
    assert link(turtle, name="a.ttl")[1] == link(turtle, "--given-spans", name="a.ttl")[1] == expected
