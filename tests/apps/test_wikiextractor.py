"""`wikimill wikiextractor` beside the real tool."""

import bz2
import json
import re

import pytest

from wikimill.apps.cli.main import main
from wikimill.apps.extract import folders
from wikis import command, dump_xml

PAGES = {
    "AT&T": "A firm on the [[River Alder#Mouth|Alder]], 1 < 2, by [https://example.org/a?b=c a mill].\n"
    "== Past ==\nIt is {{age|9}} old.\n[[Category:Old firms]]",
    "Moved": "#REDIRECT [[AT&T]]",
    "Empty": "",
    "Café: a name": "Ünï [[Code]].",
    "Talk:AT&T": "Talk.",
    "Template:Years": "{{{1}}} years",
    "Template:Age": "#REDIRECT [[Template:Years]]",
    "Module:Sum": "return {of = function() return 1 < 2 and 3 end}",
}
NAMESPACES = '<namespaces><namespace key="10">Template</namespace><namespace key="828">Module</namespace></namespaces>'


def write_dump(path, pages):
    """The real tool reads a tag from each line, as dumps have them."""
    xml = dump_xml(pages).replace("</siteinfo>", f"{NAMESPACES}</siteinfo>")
    path.write_text(re.sub(r"><(?!/text)", ">\n<", xml), encoding="utf-8")
    return path


def files(folder):
    paths = sorted(path for path in folder.rglob("*") if not path.is_dir() or path.name.startswith("."))
    read = {path: bz2.decompress(path.read_bytes()) if path.suffix else path.read_bytes() for path in paths}
    return {path.relative_to(folder).as_posix(): content.decode() for path, content in read.items()}


def ours(dump, *arguments):
    assert (
        main(["wikiextractor", str(dump), "-o", str(dump.parent / "ours"), "--processes", "1", *map(str, arguments)])
        == 0
    )
    return files(dump.parent / "ours")


def theirs(dump, *arguments):
    command("wikiextractor", dump, "-o", dump.parent / "theirs", "--processes", "1", *arguments)
    return files(dump.parent / "theirs")


@pytest.mark.parametrize(
    "arguments",
    [
        [],
        ["--json"],
        ["--text"],
        ["-c", "-b", "1G", "-q"],
        ["--json", "-l"],
        ["--json", "--discard_empty"],
        ["--json", "--html-safe", ""],
        ["--json", "--links", "-ns", "Category"],
    ],
    ids=" ".join,
)
def test_the_files_equal_the_real_tools(tmp_path, arguments):
    dump = write_dump(tmp_path / "en.xml", PAGES)
    found = ours(dump, *arguments)
    assert found == theirs(dump, *arguments) and "It is 9 years old." in "".join(found.values())


@pytest.mark.parametrize(
    "arguments", [["--html"], ["--no-templates"], ["--no-templates", "--json", "--html"]], ids=" ".join
)
def test_where_the_words_differ_the_files_fields_and_pages_do_not(tmp_path, arguments):
    def outline(found):
        [(name, content)] = found.items()
        if "--json" in arguments:
            return name, [{**json.loads(line), "text": None} for line in content.splitlines()]
        return name, re.findall(r"^<doc .*\n.*\n\n|^</doc>\n", content, re.M)

    dump = write_dump(tmp_path / "en.xml", PAGES)
    assert outline(ours(dump, *arguments)) == outline(theirs(dump, *arguments))
    assert len(outline(files(tmp_path / "ours"))[1]) in (3, 6)


def test_files_are_cut_at_the_same_pages(tmp_path, monkeypatch):
    monkeypatch.setattr(folders, "_PIECE_BYTES", 50_000)
    dump = write_dump(tmp_path / "en.xml", {f"Page {n}": "Word " * 9000 + "end." for n in range(12)})
    found = ours(dump, "-b", "200k", "-c")
    assert found == theirs(dump, "-b", "200k", "-c") and list(found) == [f"AA/wiki_0{n}.bz2" for n in range(3)]
    assert len(ours(dump, "-b", "0")) == 12


def test_html_has_headings_and_lists_and_the_pages_own_tags_stay_text(tmp_path):
    page = "<nowiki><script></nowiki> [[b]]\n== [[H]] ==\n* one\n*# [[two]]\n* three\n; term\n: meaning\nEnd."
    assert ours(write_dump(tmp_path / "en.xml", {"A": page}), "--text", "--html", "--html-safe", "") == {
        "AA/wiki_00": '&lt;script&gt; <a href="B">b</a>\n<h2><a href="H">H</a></h2>\n<ul>\n<li>one</li>\n<ol>\n'
        '<li><a href="Two">two</a></li>\n</ol>\n<li>three</li>\n</ul>\n<dl>\n<dt>term</dt>\n<dd>meaning</dd>\n</dl>\n'
        "End.\n\n\n"
    }


def test_either_tool_reads_the_others_file_of_templates(tmp_path):
    whole = write_dump(tmp_path / "en.xml", PAGES)
    part = write_dump(tmp_path / "part.xml", {"B": "It is {{age|4}}. {{#invoke:Sum|of}}"})
    ours(whole, "--templates", tmp_path / "ours.xml")
    theirs(whole, "--templates", tmp_path / "theirs.xml")
    for name in ("ours.xml", "theirs.xml"):
        assert ours(part, "--text", "--templates", tmp_path / name) == {"AA/wiki_00": "It is 4 years. 3\n\n\n"}
    assert theirs(part, "--text", "--templates", tmp_path / "ours.xml")["AA/wiki_00"].startswith("It is 4 years.")


def test_a_pipe_has_its_templates_too(tmp_path):
    done = command("wikimill", "wikiextractor", "-", "-o", "-", "--json", "-q", input=dump_xml(PAGES), cwd=tmp_path)
    assert json.loads(done.stdout.splitlines()[0])["text"].endswith("It is 9 years old.")
    assert not done.stderr and not list(tmp_path.iterdir())


def test_a_damaged_dump_leaves_the_earlier_files(tmp_path, capsys):
    dump = write_dump(tmp_path / "en.xml", PAGES)
    before = ours(dump)
    dump.write_bytes(dump.read_bytes()[:-200])
    assert main(["wikiextractor", str(dump), "-o", str(tmp_path / "ours")]) == 1
    assert "cut off" in capsys.readouterr().err and files(tmp_path / "ours") == before
