"""Each language's and each wiki's own rules for titles, links and numbers."""

import json

import pytest

import wikimill
from wikimill.model.site import Site
from wikis import articles, build, build_sources, dump_xml


def targets(article):
    return [link["id"] for link in article["annotations"]]


def test_spanish_annexes_are_articles_and_links_reach_them(tmp_path):
    pages = {
        "Molino": "Hay [[Anexo:Molinos|muchos]], [[anexo:molinos]], [[Lista de molinos]] y un [[Portal:Agua|portal]].",
        "Anexo:Molinos": "* [[Molino]]",
        "Lista de molinos": "#REDIRECT [[Anexo:Molinos]]",
    }
    xml = dump_xml(pages, "es").replace("Anexo:Molinos</title><ns>0", "Anexo:Molinos</title><ns>104")
    (tmp_path / "es.xml").write_text(xml, encoding="utf-8")
    wiki = build_sources(tmp_path, [tmp_path / "es.xml"], "text,counts")
    assert targets(articles(wiki)["Molino"]) == ["Anexo:Molinos"] * 3
    assert articles(wiki)["Anexo:Molinos"]["kind"] == "list"
    assert "resource/Anexo:Molinos\t3\n" in (wiki / "counts/uriCounts").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("lang", "written", "title"),
    [
        *((lang, "ilçe", "İlçe") for lang in ("tr", "az", "kaa")),
        ("tr", "ırmak", "Irmak"),
        ("tr", "iç_deniz#a", "İç_deniz"),
        ("en", "ilçe", "Ilçe"),
        ("hr", "ǆep", "ǅep"),
        ("de", "ß", "ß"),
        ("ka", "თბილისი", "თბილისი"),
    ],
)
def test_first_letters_are_capitalised_as_the_language_does(lang, written, title):
    assert wikimill.parse(f"[[{written}]]", lang).link_target == [title]


def test_links_and_templates_find_their_page_in_another_script(tmp_path):
    pages = {"水车": "在[[青石鎮]]，[[紅磨坊]]。{{說明}}", "青石镇": "镇。", "Template:说明": "很旧。"}
    article = articles(build(tmp_path / "zh", pages, lang="zh"))["水车"]
    assert (article["text"], targets(article)) == ("在青石鎮，紅磨坊。很旧。", ["青石镇", "紅磨坊"])
    pages = {"Млин": "[[Ljubovija]] i [[Дрина]].", "Љубовија": "Град.", "Drina": "Reka."}
    assert targets(articles(build(tmp_path / "sr", pages, lang="sr"))["Млин"]) == ["Љубовија", "Drina"]


@pytest.mark.parametrize(
    ("lang", "variant", "wikitext", "text"),
    [
        ("zh", None, "[[青石鎮]]的-{zh-cn:软件;zh-tw:軟體}-", "青石鎮的软件"),
        ("zh", "zh-hans", "[[青石鎮]]的-{zh-tw:軟體;zh-cn:软件}-，-{乾}-隆", "青石镇的软件，乾隆"),
        ("zh", "zh-tw", "[[青石鎮]]的-{zh-hans:磁盘;zh-hant:磁碟}-车", "青石鎮的磁碟車"),
        ("sh", "sr-latn", "[[青石鎮|Љубовија]] -{Москва}-", "Ljubovija Москва"),
        ("wuu", None, "[[青石鎮]]-{H|zh-cn:a;zh-tw:b}-", "青石鎮"),
        ("ja", "zh-hans", "[[青石鎮]]", "青石鎮"),
    ],
)
def test_text_can_be_converted_to_one_variant(lang, variant, wikitext, text):
    page = wikimill.parse(wikitext, lang, settings={"parse": {"variant": variant}})
    assert (page.text, page.link_target) == (text, ["青石鎮"])


@pytest.mark.parametrize(("lang", "shown"), [("hi", "12"), ("ar", "12"), ("mr", "१२"), ("fa", "۱۲")])
def test_digits_are_those_that_the_wiki_shows(lang, shown):
    assert wikimill.parse("{{formatnum:12}}", lang).text == shown


def test_a_wikis_own_aliases_and_prefixes_are_no_articles():
    page = wikimill.parse("[[WP:A|a]] [[Draft:B|b]] [[MOS:C|c]] [[wikifunctions:D|d]] [[E: F|e]][[tok:G]]")
    assert (page.text, page.link_target) == ("a b c d e", ["E:_F"])


def test_enterprise_dumps_keep_other_namespaces_out(tmp_path):
    links = "".join(f'<a rel="mw:WikiLink" href="./{title}">x</a> ' for title in ("Portal:Mills", "Draft:Weir", "Weir"))
    entry = {
        "name": "Mill",
        "identifier": 1,
        "in_language": {"identifier": "en"},
        "article_body": {"html": f"<p>{links}</p>"},
        "redirects": [{"name": "User:Ann/Mill"}, {"name": "Mills"}],
    }
    (tmp_path / "dump.ndjson").write_text(json.dumps(entry))
    wiki = build_sources(tmp_path, [tmp_path / "dump.ndjson"], "text,counts")
    assert targets(articles(wiki)["Mill"]) == ["Weir"]
    [redirect] = (wiki / "counts/redirects.nt").read_text().splitlines()
    assert redirect.startswith("<http://dbpedia.org/resource/Mills>")


@pytest.mark.parametrize(
    ("wikitext", "text"),
    [
        ("<languages/><translate><!--T:1-->\nA <tvar name=1>mill</tvar>.</translate>", "A mill."),
        ("A.<quiz>{Which?}\n+ This</quiz>", "A."),
        ("<tabber>\nOld=A mill.\n|-|\nNew=A weir.\n</tabber>", "Old\nA mill.\nNew\nA weir."),
    ],
)
def test_extension_tags_are_not_text(wikitext, text):
    assert wikimill.parse(wikitext).text == text


def test_a_wikisource_page_of_scans_is_a_hole():
    page = wikimill.parse('Preface <pages index="Mill.djvu" from=1 to=2 />')
    assert (page.text, page.hole_template) == ("Preface", ["<pages>"])


def test_a_portable_infobox_gives_fields_and_no_text(tmp_path):
    pages = {"A": "{{Town|people=40}}A mill town.", "Template:Town": '<infobox><data source="people"/></infobox>'}
    wiki = build(tmp_path, pages)
    assert articles(wiki)["A"]["text"] == "A mill town."
    assert next(wikimill.read_pages(wiki)).infoboxes() == [("Town", {"people": "40"})]


def test_relative_links_name_subpages(tmp_path):
    wikitext = "[[../Two/]], [[../Two]], [[../|up]], [[/Notes]], [[/Notes/]]"
    (tmp_path / "books.xml").write_text(dump_xml({"Book/One": wikitext}).replace("enwiki<", "enwikibooks<"))
    article = articles(build_sources(tmp_path, [tmp_path / "books.xml"], "text"))["Book/One"]
    assert article["text"] == "Two, Book/Two, up, /Notes, Notes"
    assert targets(article) == ["Book/Two", "Book/Two", "Book", "Book/One/Notes", "Book/One/Notes"]
    assert wikimill.parse("[[/dev/null]]", title="Unix").link_target == ["/dev/null"]


def test_only_a_wikipedia_has_dbpedia_iris():
    assert Site("enwiki", "en").iri("Mill") == "http://dbpedia.org/resource/Mill"
    assert Site("enwikivoyage", "en").iri("Mill") == "https://en.wikivoyage.org/wiki/Mill"
    assert Site("millswiki", "en", "https://mills.example.org/wiki/Main").iri("A") == "https://mills.example.org/wiki/A"
