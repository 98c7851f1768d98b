from pathlib import Path

import pytest

from templating import text

CASES = [line.split("\t") for line in Path(__file__).with_name("functions.tsv").read_text("utf-8").split("\n")[1:-1]]


@pytest.mark.parametrize(("call", "shown"), CASES)
def test_functions_give_what_mediawiki_gives(call, shown):
    assert text(f"x {call} y") == " ".join(f"x {shown} y".split())


@pytest.mark.parametrize(
    ("lang", "call", "shown"),
    [
        ("it", "{{#se:x|sì|no}}", "sì"),
        ("de", "{{formatnum:1234567.5}}", "1.234.567,5"),
        ("de", "{{formatnum:1.234,5|R}}", "1234.5"),
        ("de", "{{SEITENNAME}}", "Alder"),
        ("es", "{{formatnum:1234}} {{formatnum:12345}}", "1234 12 345"),
        ("fr", "{{#time:j F Y|2020-08-01}}", "1 août 2020"),
        ("ru", "{{plural:1|а|б|в}}{{plural:3|а|б|в}}{{plural:11|а|б|в}}", "абв"),
        ("ru", "{{#time:j xg|2020-05-09}}", "9 мая"),
    ],
)
def test_functions_speak_the_wikis_language(lang, call, shown):
    assert text(call, lang, title="Alder") == shown


def test_an_error_shows_nothing_and_is_never_run_as_code():
    assert text("a {{#expr:__import__('os').getpid()}} b {{#expr:9^9^9^9}} c") == "a b c"
