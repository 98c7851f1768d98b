import csv
import json
import unicodedata

import pytest
import yaml

from mirror import Mirror
from wikimill import WikimillError
from wikimill.datasets.infoboxes import habits
from wikimill.datasets.source import ingest
from wikimill.readers.parser import Parser
from wikis import articles, build, build_sources, command, dump_xml, rows

DATASETS = ("articles", "passages", "references", "infoboxes", "tables")
BODY = (
    "{{Infobox town|name=%s}}'''It''' lies on the [[Alder]], {{#invoke:Tide|height}} up. {{:Shared}}"
    "<ref>{{cite web|url=https://example.org/a|title=Tides}}</ref>\n"
    '{| class="wikitable"\n! Year !! People\n|-\n| 1900 || {{many}}\n|}\n'
)
PAGES = {
    "Port Alder": BODY % "Port" + "[[Category:Ports]]",
    "Washington, D.C.": BODY % "Capital" + "{{sort into|Port}}",
    "Café": BODY % "Café" + "[[Category:Small ports]]",
    '"Heroes"': "A song. [[Category:Tiny ports]]",
    "AT&T": "A firm. <!-- [[Category:Ports]] --> See [[:Category:Ports]].",
    "Title": "A name.",
    "Page, Arizona": "A city.",
    "River Alder": "A river.",
    "Shared": "Words of another article.",
    "Alder": "#REDIRECT [[River Alder]]",
    "Gone": "#REDIRECT [[Nowhere]]",
    "Template:Many": "1,200",
    "Template:Sort into": "[[Category:{{{1}}}s]]",
    "Module:Tide": "return {height = function() return 2 + 3 .. ' m' end}",
    "Category:Ports": "[[Category:Tiny ports]]",
    "Category:Small ports": "{{sort into|Port}}",
    "Category:Tiny ports": "[[Category:Small ports]]",
}
SHARDS = {"shard_mb": 0.001}


def subset(folder, content=None, name="titles.txt", only="text", pages=PAGES, lang="en", **dump):
    if content is not None:
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        dump["titles"] = str(folder / name)
    return build(folder, pages, only, lang, {"dump": dump, "ingest": SHARDS})


def not_found(results):
    return dict(list(csv.reader((results / "pages/_not_found.csv").read_text().splitlines()))[1:])


def test_a_subsets_rows_are_those_of_a_whole_build(tmp_path):
    only = ",".join(["text", *DATASETS])
    whole = build(tmp_path / "whole", PAGES, only, settings={"ingest": SHARDS})
    part = subset(tmp_path, "Port Alder\nCafé\n", only=only)
    assert part.name == "enwiki-subset" and len(list(part.glob("pages/0*.parquet"))) > 2
    assert articles(part) == {title: articles(whole)[title] for title in ("Port Alder", "Café")}
    assert articles(part)["Café"]["text"] == "It lies on the Alder, 5 m up. Words of another article."
    for dataset in DATASETS:
        expected = [row for row in rows(whole, dataset) if row.get("page_id", row.get("id")) in (1, 3)]
        assert rows(part, dataset) == expected != []


def test_the_command_builds_every_dataset_and_lists_what_it_did_not_find(tmp_path):
    (tmp_path / "en.xml").write_text(dump_xml(PAGES), encoding="utf-8")
    missing = ["Gone", "Template:Many", "https://de.wikipedia.org/wiki/Title", "=1+1"]
    (tmp_path / "list.txt").write_text("\n".join(["Alder", *missing]))
    done = command(
        "wikimill", "run", "en.xml", "--titles", "list.txt", "--category", "Ports", "--cores", "1", cwd=tmp_path
    )
    results = tmp_path / "results/enwiki-subset"
    assert list(articles(results)) == ["Port Alder", "Washington, D.C.", "River Alder"]
    assert "4 of the titles or categories gave no article" in done.stdout
    assert not_found(results) == {
        "Gone": "the dump has no such article",
        "Template:Many": "the page is not an article",
        missing[2]: "the URL is not of https://en.wikipedia.org",
        "'=1+1": "the dump has no such article",
    }
    assert {"linker", "graph", "evaluation"} <= json.loads((results / "manifest.json").read_text())["datasets"].keys()
    assert [row["source"] for row in rows(results, "graph", "redirects-*")] == ["Alder"]
    assert [row["source"] for row in rows(results, "graph", "categories-*")] == ["Port Alder", "Washington, D.C."]
    assert "a subset" in (results / "README.md").read_text()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "\ufeffport_Alder \r\n\r\n# A comment\rWashington, D.C.\nCafé#History\nPort Alder"),
        ("a.txt", unicodedata.normalize("NFD", "Port\xa0Alder\nWashington, D.C.\nCafé\n").encode("utf-16")),
        ("a.txt", '```\n* [[Port Alder|the port]]\n- Washington, D.C.\n"Café",\n```'),
        (
            "a.txt",
            "https://en.wikipedia.org/wiki?curid=1\nen.m.wikipedia.org/wiki/Washington,_D.C.#Name\n"
            "http://en.wikipedia.org/w/index.php?title=Caf%C3%A9&oldid=7",
        ),
        ("a.csv", 'Title\nPort Alder\n"Washington, D.C."\nCafé\n'),
        ("a.csv", "Port Alder,\nWashington, D.C.\nCafé,,\n,,\n"),
        ("a.CSV", "sep=;\nMy list\n\nn;Page title ;\n1;Port_Alder;\n2;Washington, D.C.;\n3; Café;\n;;"),
        ("a.txt", '"number","title"\n"1","Port_Alder"\n"2","Washington,_D.C."\n"3","Café"\n'),
        ("a.tsv", "Port Alder\t7\nWashington, D.C.\t8\nCafé\t9\n"),
    ],
)
def test_titles_are_read_as_people_save_them(tmp_path, name, content):
    results = subset(tmp_path, content, name)
    assert list(articles(results)) == ["Port Alder", "Washington, D.C.", "Café"]
    assert not (results / "pages/_not_found.csv").exists()


def test_titles_that_look_like_headers_or_markup_are_articles(tmp_path):
    found = articles(subset(tmp_path, 'Title\nPage, Arizona\n"Heroes"\nAT&amp;T\n'))
    assert list(found) == ['"Heroes"', "AT&T", "Title", "Page, Arizona"]
    assert list(articles(subset(tmp_path, "alder\n\ntitle\nshared"))) == ["Title", "River Alder", "Shared"]


@pytest.mark.parametrize(
    ("content", "message"),
    [("\n", "holds no titles"), (b"A\nCaf\xe9", "line 2: the encoding"), ("Nope", "'Nope': the dump has no such")],
)
def test_a_list_that_gives_nothing_says_why(tmp_path, content, message):
    with pytest.raises(WikimillError, match=message):
        subset(tmp_path, content)


def test_a_category_takes_what_templates_put_in_it_and_its_subcategories_to_a_depth(tmp_path, monkeypatch):
    direct = ["Port Alder", "Washington, D.C."]
    assert list(articles(subset(tmp_path, categories="ports"))) == direct
    parsed, parse_all = [], Parser.parse_all
    monkeypatch.setattr(
        Parser, "parse_all", lambda self, records, **more: parsed.extend(records) or parse_all(self, records, **more)
    )
    assert list(articles(subset(tmp_path, categories="Category:Ports", depth=1))) == [*direct, "Café"]
    assert len(parsed) == 3
    url = "https://en.wikipedia.org/wiki/Category:Ports"
    results = subset(tmp_path, categories=[url, "Airports"], depth=50)
    assert list(articles(results)) == [*direct, "Café", '"Heroes"'] and list(not_found(results)) == ["Airports"]


def test_a_subset_drops_the_appendices_that_the_whole_wiki_teaches(tmp_path):
    pages = {f"Sivu {n}": "Teksti.<ref>A</ref>\n== Lähteet ==\nKirja.\n<references/>" for n in range(20)}
    assert articles(subset(tmp_path, "Sivu 3", pages=pages, lang="fi"))["Sivu 3"]["text"] == "Teksti."


@pytest.mark.parametrize("enough", [100, 30])
def test_a_subset_types_its_infobox_values_as_the_whole_wiki_teaches(tmp_path, monkeypatch, enough):
    monkeypatch.setattr(habits, "_ENOUGH_PAGES", enough)
    pages = {f"Town {n}": f"{{{{Infobox town|charter={1200 + n}}}}}A town." for n in range(40)}
    [row] = rows(subset(tmp_path, "Town 7", only="infoboxes", pages=pages), "infoboxes")
    assert row["date"] == "1207" and row in rows(subset(tmp_path, only="infoboxes", pages=pages), "infoboxes")


def test_a_pages_references_do_not_depend_on_the_pages_before_it(tmp_path):
    pages = {
        "A": "One.<ref>{{Cite register|title=Mills|shelf=4}}</ref>",
        "B": "Two.<ref>{{Cite register|title=Piers|folio=7}}</ref>",
        "Template:Cite register": "{{#if:{{{folio|}}}|[https://example.org/{{{folio}}} {{{title}}}]|{{{title}}}}}",
    }
    [row] = rows(subset(tmp_path, "B", only="references", pages=pages), "references")
    assert row["url"] == "https://example.org/7"
    assert row in rows(subset(tmp_path, only="references", pages=pages), "references")


def test_trials_subsets_and_the_whole_build_read_the_dump_once(tmp_path, monkeypatch):
    trial = subset(tmp_path, first_pages=1)
    assert [each["text"] for each in articles(trial).values()] == [
        "It lies on the Alder, 5 m up. Words of another article."
    ]
    monkeypatch.setattr(ingest, "DumpFile", None)
    assert list(articles(subset(tmp_path, "Title"))) == ["Title"]
    assert list(articles(subset(tmp_path, "Alder"))) == ["River Alder"]
    assert len(articles(subset(tmp_path))) == 9
    assert list(articles(subset(tmp_path, categories="Small ports"))) == ["Café"]


def test_a_neighbours_damaged_file_is_not_taken(tmp_path):
    path = subset(tmp_path) / "source/articles-00000.parquet"
    path.write_bytes(bytes(path.stat().st_size))
    assert list(articles(subset(tmp_path, "Port Alder"))) == ["Port Alder"]


def test_the_first_local_files_have_the_templates_of_the_later_ones(tmp_path):
    (tmp_path / "1.xml").write_text(dump_xml({"A": "{{x}}"}))
    (tmp_path / "2.xml").write_text(dump_xml({"B": "b", "Template:X": "late"}, first_id=2))
    results = build_sources(tmp_path, sorted(tmp_path.glob("*.xml")), "text", {"dump": {"first_parts": 1}})
    assert [each["text"] for each in articles(results).values()] == ["late"]


@pytest.fixture
def mirror(tmp_path):
    server = Mirror()
    (tmp_path / "wikimill.yaml").write_text(yaml.safe_dump({"download": server.settings}))
    yield server
    server.shutdown()
    server.server_close()


def test_a_trial_by_name_says_its_cost_and_shares_its_download(tmp_path, mirror):
    mirror.add_legacy("20261201", "a", parts=3)
    said = command("wikimill", "run", "itwiki", "--first-pages", "1", "--dry-run", cwd=tmp_path).stderr
    assert "all of it is read, once" in said and "of disk" in said and not mirror.downloads()
    settings = {"download": mirror.settings}
    assert len(articles(build_sources(tmp_path, ["itwiki"], "text", settings | {"dump": {"first_pages": 1}}))) == 1
    whole = build_sources(tmp_path, ["itwiki"], "download,text", settings)
    assert len(articles(whole)) == len(list(whole.glob("download/*.bz2"))) == len(mirror.downloads()) == 3
