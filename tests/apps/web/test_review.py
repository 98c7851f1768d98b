import json
import shutil

import httpx
import pytest

from judging import claims, filled, save, score_now, towns
from wikis import build

SCRIPT = "<img src=x onerror=alert(1)>"


@pytest.fixture
def wiki(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    pages = {title: text.replace(" has ", f" <nowiki>{SCRIPT}</nowiki> ") for title, text in towns(2).items()}
    return build(tmp_path, pages, "text,evaluation")


@pytest.fixture
def url(serve, wiki):
    return f"{serve(wiki.parent)}/review"


def verdict_on(claim, verdict="right", judge="Ann"):
    return {"id": claim.id, "verdict": verdict, "judge": judge}


def test_judging_three_rows_by_key_changes_the_score(browser_page, url, wiki):
    from playwright.sync_api import expect

    page, drawn = browser_page, claims(wiki)
    page.goto(url)
    expect(page.locator("#score")).to_have_text("not yet judged")
    expect(page.locator("#claim")).to_have_text(drawn[0].claim)
    expect(page.locator("#source")).to_contain_text(SCRIPT)
    page.get_by_role("button", name="Right").click()
    expect(page.get_by_role("alert")).to_contain_text("Enter your name")

    page.get_by_label("Judge", exact=True).fill("Ann")
    page.keyboard.press("Enter")
    page.keyboard.press("r")
    expect(page.locator("#score")).to_have_text("100.0% (20.7% to 100.0%)")
    page.keyboard.type("wr")
    expect(page.locator("#score")).to_have_text("66.7% (20.8% to 93.9%)")
    saved = [json.loads(line) for line in (wiki.parents[1] / "verdicts/enwiki/review-ann.jsonl").open()]
    assert [(each["id"], each["verdict"]) for each in saved] == [
        (claim.id, verdict) for claim, verdict in zip(drawn, ["right", "wrong", "right"], strict=False)
    ]

    page.goto(url)
    expect(page.locator("#claim")).to_have_text(drawn[3].claim)
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("s")
    expect(page.locator("#counts")).to_have_text("1 right of 2 judged")
    assert page.locator("main img").count() == 0


@pytest.mark.parametrize(
    "headers",
    [
        {"Content-Type": "application/json", "Origin": "https://other.example"},
        {"Content-Type": "application/json", "Origin": "http://127.0.0.1:1"},
        {"Content-Type": "application/json", "Origin": "null"},
        {"Content-Type": "application/json", "Host": "other.example", "Origin": "http://other.example"},
        {"Content-Type": "text/plain"},
        {},
    ],
)
def test_what_another_site_can_send_saves_nothing(url, wiki, tmp_path, headers):
    answer = httpx.post(f"{url}/enwiki/verdicts", content=json.dumps(verdict_on(claims(wiki)[0])), headers=headers)
    assert answer.is_client_error
    assert "access-control-allow-origin" not in answer.headers
    assert not (tmp_path / "verdicts").exists()


def test_only_a_named_judge_on_a_sampled_claim_is_saved(url, wiki, tmp_path):
    good = verdict_on(claims(wiki)[0], judge="../../A model, v2")
    for change, status in [({"id": "id-0000000000000000"}, 404), ({"verdict": "fine"}, 422), ({"judge": " "}, 422)]:
        assert httpx.post(f"{url}/enwiki/verdicts", json=good | change).status_code == status
    assert httpx.post(f"{url}/itwiki/verdicts", json=good).status_code == 404
    assert httpx.post(f"{url}/enwiki/verdicts", json=good).json()["score"]["judges"] == {good["judge"]: 1}
    assert list(tmp_path.rglob("review-*")) == [tmp_path / "verdicts/enwiki/review-a-model-v2.jsonl"]


def test_the_page_and_sheets_add_up_and_a_judge_sees_only_their_own(url, wiki, tmp_path):
    save(tmp_path / "verdicts/enwiki/text.csv", filled(wiki, "y", "Ann"))
    first = claims(wiki)[0]
    assert httpx.get(f"{url}/enwiki/samples?judge=Ben").json()["samples"][0]["verdicts"] == {}
    refusal = httpx.post(f"{url}/enwiki/verdicts", json=verdict_on(first, "wrong"))
    assert "text.csv, row 2. Change it there" in refusal.json()["detail"]
    assert "Change it there" in httpx.post(f"{url}/enwiki/verdicts", json=verdict_on(first, None)).text
    httpx.post(f"{url}/enwiki/verdicts", json=verdict_on(first, "right", "Ben")).raise_for_status()
    assert score_now(wiki, "verdicts").remarks == ["Ann and Ben agree on 1 of 1"]


def test_results_without_samples_say_how_to_get_some(serve, tmp_path):
    assert "no samples yet" in httpx.get(f"{serve(tmp_path / 'results')}/review").text


def test_during_a_rebuild_the_judge_is_told_to_wait(url, wiki):
    shutil.rmtree(wiki / "evaluation")
    assert httpx.get(f"{url}/enwiki/samples").status_code == 404
    (wiki / "manifest.json").unlink()
    assert httpx.get(f"{url}/enwiki/samples").status_code == 503
