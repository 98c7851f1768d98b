import re
import shutil
from html import unescape

import httpx
import pytest
from selectolax.lexbor import LexborHTMLParser

from fake_api import FakeApi, one_cell
from wikimill.release.report import write_report
from wikis import build

SCRIPT = "<script>document.title='ran'</script>"
WIDE = "{| class=wikitable\n! " + " !! ".join(f"Column_number_{x}" for x in range(30))
WIDE += "".join(f"\n|-\n| Row {y}" + " || cell" * 29 for y in range(60)) + "\n|}"
PAGES = {
    "Café Radio": "{{Infobox writer|name=<nowiki>" + SCRIPT + "</nowiki>|spouse=[[Bob Dylan]]}}\n"
    f"It met [[Dylan|him]] in {{{{Odd place|1}}}} [[Nowhere]] with <nowiki>{SCRIPT}</nowiki>.\n"
    "== Bibliography ==\n* ''First Book'' (1990)\n"
    "== Signals ==\n{| class=wikitable\n! Café !! Level\n|-\n| <nowiki>=A1</nowiki> || -90 dBm\n|}\n"
    f"== <nowiki>{SCRIPT}</nowiki> ==\n{one_cell('[[Bob Dylan]]')[0]}\n== Wide ==\n{WIDE}",
    "Bob Dylan": "A singer.",
    "Dylan": "#REDIRECT [[Bob Dylan]]",
    'Bob "&amp;" Co': "A firm.",
}


@pytest.fixture(scope="module")
def results(tmp_path_factory, sample_results):
    folder = build(tmp_path_factory.mktemp("browse"), PAGES, "text,tables,lists,evaluation").parent
    for name in ("sample-en", "sample-it"):
        shutil.copytree(sample_results / name, folder / name)
    for name in ("enwiki", "sample-it"):
        write_report(folder / name)
    return folder


def examples(client, wiki):
    listed = client.get("/", params={"lang": wiki}).text.partition('id="examples"')[2].partition("</ul>")[0]
    return [unescape(url) for url in re.findall(r'href="([^"]+)"', listed)]


def test_each_example_opens_from_its_own_wiki_and_the_sample_never_passes_for_a_real_one(serve, sample_results):
    with FakeApi({}) as api, httpx.Client(base_url=serve(sample_results, api.settings)) as client:
        for wiki in ("sample-it", "sample-en"):
            urls = examples(client, wiki)
            assert len(urls) > 5
            assert {client.get(url).raise_for_status().headers["Wikimill-Wiki"] for url in urls} == {wiki}
        assert client.get("/table_all?name=Nothing&lang=sample-it").status_code == 404
        assert client.get("/table_all?name=Nothing&lang=sample-fr").status_code == 400
        assert not api.requests
        name = httpx.URL(urls[0]).params["name"]
        assert client.get("/table_all", params={"name": name}).headers["Wikimill-Wiki"] == "sample-en"
        assert client.get("/table_all", params={"name": name, "lang": "enwiki"}).status_code == 404
        assert client.get("/table_all", params={"name": f"https://en.wikipedia.org/wiki/{name}"}).status_code == 404
        assert len(api.requests) == 2


def test_offline_a_typo_is_called_a_missing_page(serve, results):
    with httpx.Client(base_url=serve(results), follow_redirects=True) as client:
        shown = client.get("/?name=bob+dilan&lang=enwiki")
        assert shown.status_code == 404
        assert '<a href="/page?lang=enwiki&amp;name=Bob+Dylan"' in shown.text
        detail = client.get("/table_all?name=bob+dilan&lang=enwiki").json()["detail"]
        assert detail.startswith("The results of enwiki have no page 'bob dilan'.")
        assert "Near matches in the results: Bob Dylan" in detail


def test_the_index_follows_a_rebuild_and_is_never_written_into_the_results(serve, tmp_path):
    results = build(tmp_path, {"Old mill": "Text."}).parent
    files, url = set(results.rglob("*")), f"{serve(results)}/search?q=mill"

    def titles():
        while (answer := httpx.get(url, timeout=60)).status_code == 503:
            assert "being indexed" in answer.text
        return [match["title"] for match in answer.json()["matches"]]

    assert titles() == ["Old mill"]
    assert set(results.rglob("*")) == files
    build(tmp_path, {"New mill": "Text."})
    assert titles() == ["New mill"]


def test_search_as_you_type_and_see_all_that_was_made_of_a_page(serve, results, browser_page):
    from playwright.sync_api import expect

    page = browser_page
    page.goto(serve(results))
    expect(page.locator("#wikis li > a")).to_have_text(["enwiki", "sample-en", "sample-it"])
    page.get_by_label("Page name or URL").fill("bob")
    expect(page.locator("#matches a")).to_have_text(["Bob Dylan", 'Bob "&amp;" Co'])
    page.get_by_label("Page name or URL").fill("cafe raido")
    expect(page.locator("#matches a")).to_have_text(["Café Radio"])
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")

    expect(page.locator("#origin")).to_contain_text("enwiki: the wikitext of revision 1001")
    expect(page.locator("#text .paragraph")).to_contain_text(SCRIPT)
    expect(page.locator("#text .paragraph .hole")).to_have_text("Odd place")
    expect(page.locator("#text a.absent")).to_have_text("Nowhere")
    expect(page.locator("#text a.link")).to_have_attribute("href", "/page?lang=enwiki&name=Bob+Dylan")
    expect(page.locator("#infoboxes td")).to_have_text([SCRIPT, "Bob Dylan"])
    expect(page.locator("#statements")).to_contain_text("First Book")
    expect(page.locator(".contents a")).to_have_text(["0: Signals", f"1: {SCRIPT}", "2: Wide"])
    assert page.title() == "Café Radio · wikimill"

    with page.expect_download() as download:
        page.get_by_role("link", name="CSV").first.click()
    assert download.value.suggested_filename == "Café_Radio-0.csv"
    assert download.value.path().read_bytes().decode() == "\ufeffCafé,Level\r\n'=A1,-90 dBm\r\n"

    wide = page.get_by_role("region", name="Table 2")
    wide.focus()
    page.keyboard.press("ArrowRight")
    expect(wide).not_to_have_js_property("scrollLeft", 0)
    wide.evaluate("pane => { pane.scrollIntoView(); pane.scrollTo(1e5, 1e5) }")
    expect(wide.get_by_text("Column_number_29")).to_be_in_viewport()
    expect(wide.get_by_text("Row 59")).to_be_in_viewport()
    assert wide.bounding_box()["width"] > 0.95 * page.viewport_size["width"]


def test_the_api_page_has_a_form_for_each_route_and_shows_an_empty_answer(serve, results, browser_page):
    from playwright.sync_api import expect

    page, url = browser_page, serve(results)
    page.goto(f"{url}/docs")
    operations = sum(map(len, httpx.get(f"{url}/openapi.json").json()["paths"].values()))
    expect(page.locator(".opblock")).to_have_count(operations)

    def execute(route, **values):
        form = page.locator(f'.opblock-get:has([data-path="{route}"])')
        form.locator(".opblock-summary-control").click()
        for name, value in values.items():
            form.get_by_placeholder(name, exact=True).fill(value)
        form.get_by_role("button", name="Execute").click()
        return form.locator(".live-responses-table tbody .response-col_status")

    expect(execute("/table_all", name="Bob Dylan")).to_have_text("204")
    expect(execute("/annotate", text="A mill.", wiki="sample-en")).to_have_text("200")


def test_each_example_of_the_report_opens_its_page(serve, results):
    with httpx.Client(base_url=serve(results)) as client:
        for wiki in ("enwiki", "sample-it"):
            links = LexborHTMLParser(client.get(f"/report/{wiki}").text).css('a[href^="/page"]')
            assert {link.parent.tag for link in links} >= {"td", "caption"}
            for url, title in {link.attributes["href"]: link.text() for link in links}.items():
                shown = client.get(url).raise_for_status()
                assert (shown.headers["Wikimill-Wiki"], LexborHTMLParser(shown.text).css_first("h1").text()) == (
                    wiki,
                    title,
                )


@pytest.mark.parametrize("width", [1280, 360])
def test_no_page_loads_from_another_host_runs_page_text_or_is_wider_than_the_screen(
    serve, results, browser_page, width
):
    page, url, name = browser_page, serve(results), "lang=enwiki&name=Café+Radio"
    page.set_viewport_size({"width": width, "height": 800})
    paths = ["/", f"/page?{name}", f"/table_all/reformat?{name}", f"/page?lang=enwiki&name={SCRIPT}", "/report/enwiki"]
    paths += ["/annotate", "/docs", *(f"/review?wiki=enwiki&sample={each}" for each in ("text", "tables"))]
    for path in paths:
        page.goto(url + path, wait_until="networkidle")
        assert page.locator("script:not([src])").count() == 0, path
        assert page.evaluate("document.documentElement.scrollWidth") <= width, path
