"""In a browser: holes, links, typos and errors as a person meets them. And what a rebuild answers."""

import re
import shutil

import httpx
import pytest
from playwright.sync_api import expect

from wikimill.core.receipts import Ledger
from wikimill.release.report import write_report
from wikis import build

TABLE = "{| class=wikitable\n! Town !! Height\n|-\n| [[Birch#Old mill]] || {{Zheight}}\n|-\n| Cedar || 3\n|}"
PAGES = {
    "Alder": f"It is {{{{Zheight}}}} high, near [[Birch#Old mill|a mill]] and [[Nowhere#Past]].\n== Sizes ==\n{TABLE}\n"
    "== External links ==\n* [https://example.org Site]\n" + "{{Zbox}}\n" * 3,
    "Birch": "It is near [[Alder]].\n\n" * 80 + "== Old mill ==\nIt turns.",
}


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    folder = tmp_path_factory.mktemp("views")
    for lang in ("it", "en"):
        write_report(build(folder, PAGES, "text,tables,linker,evaluation", lang))
    return folder / "results"


def test_holes_have_their_template_reason_and_place_and_rank_by_kept_text(serve, results, browser_page):
    page, url = browser_page, serve(results)
    page.goto(f"{url}/page?lang=enwiki&name=Alder")
    rows = page.locator("#holes tbody tr")
    expect(rows.nth(0).locator("td")).to_have_text(["Zheight", "missing", "The lead, after “It is”"])
    expect(rows.nth(1).locator("td")).to_have_text(["Zheight", "missing", "Sizes, table 0, row 2, column 2"])
    expect(rows.nth(2)).to_contain_text("the datasets leave this section out")
    expect(page.locator("#table-0 td")).to_have_text(["Birch#Old mill", "Zheight", "Cedar", "3"])
    expect(page.locator("#table-0 td .hole")).to_have_count(1)
    expect(page.locator("#table-0 p")).to_contain_text("CSV (formulas are guarded")
    page.goto(f"{url}/report/enwiki")
    expect(page.locator("#holes td")).to_have_text(["Zheight", "missing: Alder", "2", ""])


def test_links_keep_their_section_and_those_that_leave_look_different(serve, results, browser_page):
    page = browser_page
    page.goto(f"{serve(results)}/page?lang=enwiki&name=Alder")
    inner, outer = page.locator("#text a.link"), page.locator("#text a.absent")
    signs = [link.evaluate("link => getComputedStyle(link, '::after').content") for link in (inner, outer)]
    assert signs[0] == "none" and "↗" in signs[1]
    expect(outer).to_have_attribute("href", "https://en.wikipedia.org/wiki/Nowhere#Past")
    expect(page.locator("#table-0 td a")).to_have_attribute("href", re.compile("#Old_mill$"))
    inner.click()
    expect(page.locator("#text").get_by_role("heading", name="Old mill")).to_be_in_viewport()


@pytest.mark.parametrize("typed", ["https://it.wikipedia.org/wiki/Brich", "https://it.wikipeda.org/wiki/Birch"])
def test_a_mistyped_url_gets_near_matches(serve, results, browser_page, typed):
    browser_page.goto(f"{serve(results)}/?lang={'enwiki' if 'Brich' in typed else 'itwiki'}")
    browser_page.get_by_label("Page name or URL").fill(typed)
    browser_page.keyboard.press("Enter")
    expect(browser_page.locator("#near a")).to_have_attribute("href", "/page?lang=itwiki&name=Birch")


def test_the_chosen_wiki_stays_chosen(serve, results, browser_page):
    page = browser_page
    page.goto(serve(results))
    page.locator("select[data-wiki]").select_option("itwiki")
    expect(page.get_by_role("heading", name="Examples from itwiki")).to_be_visible()
    for name in ("Annotate", "Review", "API", "Pages"):
        with page.expect_navigation():
            page.locator("header").get_by_role("link", name=name).click()
        if name != "API":
            expect(page.locator("select[data-wiki]")).to_have_value("itwiki")


def test_a_view_always_answers_with_a_page(serve, results, browser_page):
    url = serve(results)
    for path, status, words in [
        ("/page", 422, "name: Field required"),
        ("/table_index/reformat?name=Alder&index=x", 422, "index"),
        ("/table_all/reformat?name=Birch", 200, "This page has no table."),
        ("/report/dewiki", 404, "no results of dewiki"),
        ("/annotate?threshold=7", 422, "threshold"),
        ("/table_index/csv?name=Alder&index=5", 404, "no table 5"),
        ("/nothing", 404, "Not Found"),
    ]:
        assert browser_page.goto(url + path).status == status
        expect(browser_page.locator("main")).to_contain_text(words)
    assert httpx.get(f"{url}/table_index/csv?name=Alder&index=5").json()["detail"]


def test_at_each_stage_of_a_rebuild_every_route_says_to_wait(serve, results, tmp_path):
    wiki = shutil.copytree(results / "enwiki", tmp_path / "results/enwiki")
    paths = ["/annotate?text=Alder", "/annotate?wiki=enwiki&text=Alder", "/annotate", "/rest/enwiki/spot?text=Alder"]
    paths += ["/report/enwiki", "/review", "/review/enwiki/samples"]
    with httpx.Client(base_url=serve(wiki.parent), timeout=60) as client:

        def statuses():
            return {client.get(path).status_code for path in paths}

        (wiki / "report.html").unlink()
        assert statuses() == {200}
        (wiki / "manifest.json").unlink()
        ledgers = [Ledger(wiki / name, "next") for name in ("linker", "evaluation", "pages")]
        for ledger in ledgers[:2]:
            ledger.open([])
        assert statuses() == {503}
        for ledger in ledgers:
            ledger.clear()
        assert statuses() == {503}
