"""In a browser: a verdict goes to the claim on the screen, under the name in the box, or the judge is told."""

import json
import shutil

import httpx
import pytest
from playwright.sync_api import expect

from judging import claims, filled, save, towns
from wikimill.release.report import write_report
from wikis import build


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built")
    long = "It turns. " * 600
    build(folder, {"Molino": f"Gira. {long}\n\nMacina. {long}"}, "text,evaluation", "it")
    build(folder, towns(2), "text,evaluation")
    return folder


@pytest.fixture
def results(built, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return shutil.copytree(built / "results", tmp_path / "results")


@pytest.fixture
def page(browser_page, serve, results):
    browser_page.goto(f"{serve(results)}/review")
    expect(browser_page.locator("#position")).to_contain_text("1 of 8")
    return browser_page


def sign(page, name):
    page.wait_for_load_state()  # Until the page's script has loaded, Enter submits the form and the name is lost.
    page.get_by_label("Judge", exact=True).fill(name)
    page.keyboard.press("Enter")


def saved(results, wiki="enwiki"):
    """Each verdict as (judge, the claim's number, verdict)."""
    numbers = {claim.id: number for number, claim in enumerate(claims(results / wiki), 1)}
    lines = [line for log in sorted(results.parent.glob(f"verdicts/{wiki}/*")) for line in log.read_text().splitlines()]
    return [(each["judge"], numbers[each["id"]], each["verdict"]) for each in map(json.loads, lines)]


def test_a_name_typed_on_claim_five_keeps_the_verdict_on_claim_five(page, results):
    page.get_by_title("5: not yet judged").click()
    page.get_by_label("Judge", exact=True).fill("Ann")
    page.get_by_role("button", name="Wrong W").click()
    expect(page.locator("#saved")).to_have_text("Saved 5 as wrong, by Ann.")
    assert saved(results) == [("Ann", 5, "wrong")]


def test_a_name_changed_while_the_server_is_down_signs_the_later_verdicts(page, results):
    sign(page, "Ann")
    page.keyboard.press("r")
    expect(page.locator("#saved")).to_contain_text("Saved 1")
    page.context.set_offline(True)
    sign(page, "Ben")
    expect(page.get_by_role("alert")).to_contain_text("does not answer")
    page.context.set_offline(False)
    page.keyboard.press("w")
    expect(page.locator("#saved")).to_contain_text("Saved 2")
    assert saved(results) == [("Ann", 1, "right"), ("Ben", 2, "wrong")]


def test_back_and_reload_keep_the_wiki_and_the_claim(page, results):
    second = claims(results / "itwiki")[1].claim
    sign(page, "Ann")
    page.locator("#wiki").select_option("itwiki")
    expect(page.locator("#position")).to_contain_text("1 of 2")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#claim")).to_have_text(second)
    page.get_by_role("link", name="Pages").click()
    expect(page.locator("#examples")).to_be_visible()
    for come_again in (page.go_back, page.reload):
        come_again()
        expect(page.locator("#claim")).to_have_text(second)
        expect(page.locator("#wiki")).to_have_value("itwiki")
    page.keyboard.press("r")
    expect(page.locator("#saved")).to_contain_text("Saved 2")
    assert (saved(results, "itwiki"), saved(results)) == ([("Ann", 2, "right")], [])


def test_a_failed_save_is_in_view_and_nothing_says_saved(page, results):
    page.set_viewport_size({"width": 390, "height": 600})
    sign(page, "Ann")
    page.locator("#wiki").select_option("itwiki")
    expect(page.locator("#position")).to_contain_text("1 of 2")
    page.keyboard.press("r")
    expect(page.locator("#saved")).to_contain_text("Saved 1")
    page.locator("#folder").scroll_into_view_if_needed()
    page.context.set_offline(True)
    page.keyboard.press("w")
    expect(page.get_by_role("alert")).to_contain_text("Claim 2 is not saved")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    expect(page.locator("#saved")).to_be_empty()
    assert saved(results, "itwiki") == [("Ann", 1, "right")]


def test_the_next_claim_is_shown_from_its_top(page):
    page.set_viewport_size({"width": 390, "height": 600})
    sign(page, "Ann")
    page.locator("#wiki").select_option("itwiki")
    expect(page.locator("#position")).to_contain_text("1 of 2")
    page.locator("#folder").scroll_into_view_if_needed()
    page.keyboard.press("r")
    expect(page.locator("#position")).to_contain_text("2 of 2")
    bar, place = (page.locator(name).bounding_box() for name in ("#bar", "#position"))
    assert bar["y"] + bar["height"] <= place["y"] < 600


def test_a_key_too_many_on_a_finished_sample_changes_nothing(page, results):
    sign(page, "Ann")
    page.keyboard.type("r" * 8 + "ww")
    expect(page.locator("#finished")).to_be_visible()
    page.keyboard.press("w")
    page.keyboard.press("ArrowLeft")  # keys are taken in turn, so those before it are done
    expect(page.locator("#position")).to_contain_text("8 of 8")
    assert saved(results) == [("Ann", number, "right") for number in range(1, 9)]


def test_a_judge_sees_only_their_own_score_until_they_finish(page, results):
    save(results.parent / "verdicts/enwiki/text.csv", filled(results / "enwiki", "n" * 8, "Ann"))
    sign(page, "Ben")
    page.keyboard.type("r" * 7)
    expect(page.locator("#counts")).to_have_text("7 right of 7 judged")
    assert "Ann" not in httpx.get(f"{page.url.partition('?')[0]}/enwiki/samples?judge=Ben").text
    page.keyboard.press("w")
    expect(page.locator("#counts")).to_contain_text("0 right of 8 judged; Ann and Ben agree on 1 of 8")


def test_served_from_another_folder_the_verdicts_are_those_that_runs_read(browser_page, serve, tmp_path, monkeypatch):
    for name in ("project", "elsewhere"):
        (tmp_path / name).mkdir()
    monkeypatch.chdir(project := tmp_path / "project")
    wiki = build(project, towns(1), "text,evaluation")
    save(project / "verdicts/enwiki/text.csv", filled(wiki, "y", "Ann"))
    monkeypatch.chdir(tmp_path / "elsewhere")
    browser_page.goto(f"{serve(wiki.parent)}/review")
    sign(browser_page, "Ann")
    expect(browser_page.locator("#counts")).to_have_text("1 right of 1 judged")
    browser_page.keyboard.type("nw")
    expect(browser_page.locator("#counts")).to_have_text("1 right of 2 judged")
    assert not list((tmp_path / "elsewhere").iterdir())
    monkeypatch.chdir(project)
    build(project, towns(1), "text,evaluation")
    assert json.loads((wiki / "evaluation/scores.json").read_text())["scores"][0]["judged"] == 2


def test_each_kind_of_claim_is_shown_with_its_evidence(browser_page, serve, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    table = "{| class=wikitable\n|+ Long works\n! Year !! Title\n|-\n| 1965 || ''[[Dune (novel)|Dune]]''\n|}"
    pages = {f"Town {n}": f"Its books:\n* [[Dune (novel)|Dune]]\nIt read {n}." for n in range(200)}
    pages["Ann"] = f"{{{{Infobox writer|name=Ann}}}}\n== Bibliography ==\n=== Novels ===\n{table}"
    pages["Dune (novel)"] = opening = "Dune is a novel of 1965."
    page, url = browser_page, serve(build(tmp_path, pages, "tables,lists,linker,evaluation").parent)

    page.goto(f"{url}/review?sample=linker")
    expect(page.locator("#about dd")).to_have_text([opening])
    expect(page.locator("#entity")).to_have_attribute("href", "https://en.wikipedia.org/wiki/Dune_(novel)")
    expect(page.locator("#source mark")).to_have_text("Dune")
    expect(page.locator("#source + #context dd")).to_contain_text(["Its books:", "It read"])
    page.locator("#sample").select_option("lists-bibliography")
    expect(page.locator("#context dd")).to_have_text(["Bibliography › Novels", "Long works", "Year | Title"])
    expect(page.locator("#about")).to_contain_text(opening)
    page.locator("#sample").select_option("tables")
    expect(page.locator("#source")).to_have_text(table)
    expect(page.locator("#about")).to_be_empty()
    with page.expect_popup() as opened:
        page.get_by_role("link", name="All that was made of this page").click()
    expect(opened.value.locator("h1")).to_have_text("Ann")


@pytest.fixture(scope="module")
def two_samples(tmp_path_factory):
    return build(tmp_path_factory.mktemp("two"), towns(3), "text,passages,evaluation").parent


def test_letters_typed_into_a_box_or_beside_the_claim_give_no_verdict(
    browser_page, serve, two_samples, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    page, results = browser_page, shutil.copytree(two_samples, tmp_path / "results")
    page.goto(f"{serve(results)}/review?sample=text")
    sign(page, "Ann")
    expect(page.locator("#position")).to_contain_text("1 of 12")
    page.locator("#sample").focus()
    page.keyboard.type("passages", delay=60)
    expect(page.locator("#sample")).to_have_value("passages")
    expect(page.locator("#sample")).to_be_focused()
    page.get_by_role("heading", name="Review").click()
    page.keyboard.type("rws")
    expect(page.get_by_text("Click the claim to use the keys")).to_be_visible()
    page.locator("#claim").click()
    page.keyboard.press("w")
    expect(page.locator("#saved")).to_have_text("Saved 1 as wrong, by Ann.")
    [line] = (tmp_path / "verdicts/enwiki/review-ann.jsonl").read_text().splitlines()
    assert json.loads(line)["id"] == claims(results / "enwiki", "passages")[0].id


def test_space_after_a_click_on_a_mark_does_not_go_back_to_it(page, results):
    sign(page, "Ann")
    page.get_by_title("3: not yet judged").click()
    page.keyboard.press("r")
    expect(page.locator("#position")).to_contain_text("4 of 8")
    page.keyboard.type(" w")
    expect(page.locator("#position")).to_contain_text("5 of 8")
    assert saved(results) == [("Ann", 3, "right"), ("Ann", 4, "wrong")]


def test_a_verdict_can_be_withdrawn(page, results):
    sign(page, "Ann")
    page.keyboard.type("rw")
    expect(page.locator("#counts")).to_have_text("1 right of 2 judged")
    expect(page.get_by_role("button", name="Withdraw")).to_be_disabled()
    for key in ("ArrowLeft", "s", "ArrowLeft", "u"):
        page.keyboard.press(key)
    expect(page.locator("#saved")).to_have_text("Withdrew the verdict on 2, by Ann.")
    expect(page.get_by_title("2: not yet judged")).to_be_visible()
    assert saved(results) == [("Ann", 1, "right")]


def test_a_second_judge_starts_at_claim_one_without_the_first_ones_marks(page, results):
    sign(page, "Ann")
    page.keyboard.type("rrw")
    expect(page.locator("#position")).to_contain_text("4 of 8")
    other_tab = page.context.new_page()
    other_tab.goto(page.url.partition("?")[0])
    expect(other_tab.get_by_label("Judge", exact=True)).to_be_empty()
    sign(page, "Ben")
    for each in (other_tab, page):
        expect(each.locator("#position")).to_contain_text("1 of 8")
        expect(each.get_by_title("not yet judged")).to_have_count(8)
    sign(page, "Ann")
    expect(page.locator("#position")).to_contain_text("4 of 8")
    page.get_by_label("Judge", exact=True).fill("Cy")
    page.get_by_role("button", name="Wrong W").click(delay=300)
    expect(page.locator("#saved")).to_have_text("Saved 4 as wrong, by Cy.")


def test_the_report_has_each_judge_says_when_it_is_old_and_links_back(browser_page, serve, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page, wiki = browser_page, build(tmp_path, towns(3), "text,evaluation")
    for judge, verdicts in ("Ann", "yyyyyyynn?"), ("Ben", "yyyyyyyynn"):
        save(tmp_path / f"verdicts/enwiki/{judge}.csv", filled(wiki, verdicts, judge))
    write_report(build(tmp_path, towns(3), "text,evaluation"))
    page.goto(f"{serve(wiki.parent)}/report/enwiki")
    expect(page.locator("#scores th")).to_contain_text(["Accuracy", "Judges", "Agreement"])
    cells = ["70.0%", "Ann: 77.8% of 9Ben: 80.0% of 10", "Ann and Ben agree on 8 of 9"]
    expect(page.locator("#scores td")).to_contain_text(cells)
    expect(page.locator(".stale")).to_have_count(0)
    page.get_by_role("link", name="Judge the samples").click()
    expect(page.locator("#position")).to_contain_text("1 of 12")
    sign(page, "Cy")
    expect(page.locator("#report-age")).to_be_hidden()
    page.keyboard.press("r")
    expect(page.locator("#report-age")).to_be_visible()
    page.get_by_role("link", name="The report").click()
    expect(page.locator(".stale")).to_contain_text("older than the verdicts")


def test_a_table_whose_markup_is_not_found_is_shown_with_its_sections(browser_page, serve, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    section = "== Prizes ==\n{| class=wikitable\n! A !! B\n|-\n| 1 || &nbsp;<span style='display:\nnone'>x</span>\n|}"
    url = serve(build(tmp_path, {"Coolio": f"A rapper.\n{section}"}, "tables,evaluation").parent)
    browser_page.goto(f"{url}/review")
    expect(browser_page.locator("#source-name")).to_have_text("The wikitext of its whole section")
    expect(browser_page.locator("#source")).to_have_text(section)
    expect(browser_page.locator("#view")).to_have_attribute("href", "/page?lang=enwiki&name=Coolio#Prizes")
