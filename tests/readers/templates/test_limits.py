import csv

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wikimill
from markup import check_page
from templating import parsed
from wikimill.core.config import UserConfig
from wikimill.readers.wikitext.templates import syntax
from wikimill.readers.wikitext.templates.calls import match_braces
from wikimill.readers.wikitext.templates.frames import MAX_DEPTH
from wikimill.readers.wikitext.templates.settings import TemplateSettings, is_expression

TEMPLATES = {
    "Ping": "a{{Pong}}",
    "Pong": "b{{Ping}}",
    **{f"Laugh{n}": f"{{{{Laugh{n + 1}}}}}" * 10 for n in range(12)},
    "Laugh12": "",
    **{f"Double{n}": f"{{{{Double{n + 1}|{'{{{1}}}' * 50}}}}}" for n in range(12)},
    "Double12": "{{{1}}}",
    **{f"Chain{n}": f"{{{{Chain{n + 1}}}}}" for n in range(150)},
    "Nested": "{{lc:" * 150 + "a" + "}}" * 150,
    "Unclosed": "{{a|" * 20_000,
    "Large": "words " * 100_000,
}
LIMITS = {
    "{{laugh0}}": "template size",
    "{{double0|ha}}": "template size",
    "{{chain0}}": "template depth",
    "{{nested}}": "template depth",
    "{{nowrap|" * 60 + "}}" * 60: "template depth",
    "{{nowrap|" * 50_000 + "}}" * 50_000: "template depth",
}


@pytest.fixture(scope="module")
def wiki(tmp_path_factory):
    articles = {f"Page {n}": f"Before {call} after {{{{uc:it}}}}." for n, call in enumerate(LIMITS)}
    articles |= {"Open": "{{unclosed}} End.", "Long": "{{large}}" * 50 + " End.", "Loop": "{{ping}} End."}
    folder, pages = parsed(tmp_path_factory.mktemp("wiki"), articles, TEMPLATES)
    with (folder / "pages" / "_failed_pages.csv").open(encoding="utf-8-sig") as file:
        return pages, {row["title"]: row["reason"] for row in csv.DictReader(file)}


@pytest.mark.parametrize(("number", "limit"), list(enumerate(LIMITS.values())))
def test_a_page_past_a_limit_keeps_its_other_text_and_is_listed(wiki, number, limit):
    pages, listed = wiki
    assert pages[f"Page {number}"].text == "Before after IT."
    assert listed[f"Page {number}"] == limit


def test_output_is_bounded_and_unclosed_braces_are_text(wiki):
    pages, listed = wiki
    assert listed["Long"] == "template size"
    assert len(pages["Long"].text) < 5 << 20 and pages["Long"].text.endswith("End.")
    assert pages["Open"].text.endswith("{{a| End.")


def test_a_loop_costs_only_the_call_that_closes_it(wiki):
    pages, listed = wiki
    assert (pages["Loop"].text, pages["Loop"].hole_reason) == ("ab End.", ["script error: Template loop: Ping"])
    assert "Loop" not in listed


def count(nodes):
    total = 0
    for node in nodes:
        if isinstance(node, syntax.Call):
            total += 1 + count(node.name) + sum(count(key or []) + count(value) for key, value in node.parts)
        elif isinstance(node, syntax.Parameter):
            total += 1 + count(node.name) + count(node.default or [])
    return total


@given(st.lists(st.sampled_from(["{{", "}}", "{{{", "}}}", "{", "}", "=", "[[", "]]", "<b>", "\n", "a", "{{a|"])))
def test_the_parser_finds_every_balanced_pair(fragments):
    text = "".join(fragments[:30])
    assert count(syntax.parse(text)) == len(match_braces(text))


def test_the_parser_reaches_the_stated_depth():
    assert count(syntax.parse("{{a|b=" * MAX_DEPTH + "}}" * MAX_DEPTH)) == MAX_DEPTH


VALUES = [
    "",
    "0",
    "-1",
    "1e99",
    "9" * 400,
    "1/0",
    "²",
    "٣",
    ".",
    "x",
    "m",
    "ftin",
    "C",
    "to",
    "2020-13-45",
    "N",
    "{{x}}",
]
OPTIONS = ["sigfig=0", "round=5", "order=out", "disp=x", "adj=mid", "format=dms", "title=''a", "last9=b", "_each=$$"]


@pytest.mark.parametrize("lang", ["en", "it"])
@given(st.lists(st.sampled_from(VALUES + OPTIONS), max_size=6))
def test_no_arguments_break_a_rendering(lang, arguments):
    settings = UserConfig([]).settings("", lang)[TemplateSettings]
    renderings = (settings.fallback | settings.render).items()
    names = [names.split("|")[0] for names, source in renderings if "#render" in source and not is_expression(names)]
    functions = ["#time:", "#expr:", "formatnum:", "plural:", "padleft:", "#titleparts:", "#language:", "ns:"]
    calls = [*(f"{name}|" for name in names), *functions]
    check_page(wikimill.parse("\n".join("{{" + call + "|".join(arguments) + "}}" for call in calls), lang))
