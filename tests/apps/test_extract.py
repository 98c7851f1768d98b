import bz2
import json

from wikimill.apps.cli.main import main
from wikimill.apps.extract import formats
from wikimill.apps.extract.folders import file_name
from wikis import build, command, dump_xml, page_xml

PAGES = {
    "Quest: Home": "A [[fishing town]]s, [[Café (x)#Bar|bar]].\n== Why? ==\n* so\n== Empty ==\n== Past ==\nOld.",
    "Moved": "#REDIRECT [[Quest: Home]]",
    "Help!": "😀 [[moved]]\n\nSecond 😀 [[b]]",
}


def lines(*arguments, input):
    return command("wikimill", "extract", *arguments, input=input).stdout.splitlines()


def test_annotated_wikiextractor_output(tmp_path):
    command("wikimill", "extract", "-o", tmp_path, input=dump_xml(PAGES, "it"))
    first, second = map(json.loads, (tmp_path / "AA/wiki00").read_bytes().splitlines())
    assert first == {
        "url": "http://it.wikipedia.org/wiki/Quest%3A_Home",
        "id": 1,
        "text": "Quest: Home.\nA fishing towns, bar.\nWhy?\nso\nPast.\nOld.",
        "annotations": [{"from": 15, "to": 28, "id": "Fishing_town", "label": "fishing towns"}],
    }
    assert second["text"].startswith("Help!\n") and second["annotations"][0]["id"] == "Moved"


def test_hadoop_streaming_fragments_with_anchors():
    fragments = "".join(page_xml(number, *page).strip() + "\t\n" for number, page in enumerate(PAGES.items()))
    key, value = lines("--format", "hadoop", "-k", input=fragments)[0].split("\t")
    assert (key, json.loads(value)["annotations"][1]["id"]) == ("Quest%3A_Home", "Caf%C3%A9_(x)%23Bar")


def test_json_wikipedia_counts_utf16_units():
    _, page, redirect = sorted(
        map(json.loads, lines("--format", "json-wikipedia", "-o", "-", input=dump_xml(PAGES))),
        key=lambda p: (p["type"], p["wid"]),
    )
    assert (redirect["type"], redirect["redirect"]) == ("REDIRECT", "Quest:_Home")
    assert [(link["start"], link["end"]) for link in page["links"]] == [(3, 8), (19, 20)]
    assert page["paragraphsLink"][1] == {
        "paraText": "Second 😀 b",
        "links": [{"id": "B", "description": "b", "start": 10, "end": 11}],
    }


def test_a_large_file_gives_the_same_lines_as_stdin_on_any_cores(tmp_path):
    xml = dump_xml({f"P{number}": f"[[w{number}]] " + "word " * 8000 for number in range(300)})
    (tmp_path / "dump.xml").write_text(xml)
    command("wikimill", "extract", tmp_path / "dump.xml", "-o", tmp_path / "out", "-c", "-b", "100K", "--cores", "2")
    files = sorted(tmp_path.glob("out/*/*"))
    assert files[100].relative_to(tmp_path).as_posix() == "out/AB/wiki00.bz2"
    written = b"".join(bz2.decompress(file.read_bytes()) for file in files).decode().splitlines()
    assert written == lines("-o", "-", "--cores", "1", input=xml) and len(written) == 300


def test_a_cut_off_dump_leaves_earlier_output_alone_and_a_whole_one_replaces_it(tmp_path):
    command("wikimill", "extract", "-o", tmp_path, "-b", "1", input=dump_xml(PAGES))
    failed = command("wikimill", "extract", "-o", tmp_path, input=dump_xml(PAGES)[:-40], check=False)
    assert failed.returncode == 1 and "standard input" in failed.stderr and "cut off" in failed.stderr
    assert [path.name for path in sorted(tmp_path.rglob("*"))] == ["AA", "wiki00", "wiki01"]
    command("wikimill", "extract", "-o", tmp_path, input=dump_xml(PAGES))
    assert [path.name for path in sorted(tmp_path.rglob("*"))] == ["AA", "wiki00"]


def test_templates_come_from_results(tmp_path):
    pages = {"A": "It is {{zzz|9}}.", "Template:Zzz": "{{{1}}} long"}
    [line] = lines("-o", "-", "--wiki", build(tmp_path, pages, "titles"), input=dump_xml(pages))
    assert json.loads(line)["text"] == "A.\nIt is 9 long."


def test_folder_names_never_run_out():
    assert [file_name(n) for n in (99, 2600, 67599, 67600)] == ["AA/wiki99", "BA/wiki00", "ZZ/wiki99", "BAA/wiki00"]


def test_a_page_that_cannot_be_written_is_named_and_the_rest_goes_on(tmp_path, monkeypatch, capsys):
    def refuse_one(page, *rest):
        if page.title == "Quest: Home":
            raise ValueError("odd page")
        return annotated(page, *rest)

    annotated = formats.annotated
    monkeypatch.setattr(formats, "annotated", refuse_one)
    (tmp_path / "dump.xml").write_text(dump_xml(PAGES), encoding="utf-8")
    main(["extract", str(tmp_path / "dump.xml"), "--cores", "1", "-o", str(tmp_path / "out")])
    assert [json.loads(line)["id"] for line in (tmp_path / "out/AA/wiki00").read_bytes().splitlines()] == [3]
    assert "failed: Quest: Home (page 1): ValueError('odd page')" in capsys.readouterr().err
