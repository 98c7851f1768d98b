import re

import pytest

from wikimill import WikimillError, bundled
from wikimill.core.config import UserConfig, validated
from wikimill.model.site import Site, mediawiki_facts
from wikimill.readers.wikitext.links import Links
from wikimill.readers.wikitext.media import MediaLinks
from wikis import build


def load(tmp_path, text, wiki="itwiki", language="it", encoding="utf-8"):
    (tmp_path / "mine.yaml").write_bytes(text.encode(encoding))
    return validated(UserConfig.load(tmp_path / "mine.yaml").settings(wiki, language))


def test_later_layers_win_and_lists_can_grow(tmp_path):
    text = """
    text: {min_length: 5, captions: yes, appendix_headings: {notes+: [Postille]}}
    per_wiki:
      itwiki: {text: {min_length: 9}}
      enwiki:
    """
    italian, english = load(tmp_path, text)["text"], load(tmp_path, text, "enwiki", "en")["text"]
    assert (italian["min_length"], english["min_length"], italian["captions"]) == (9, 5, True)
    assert {"Note", "Postille"} <= set(italian["appendix_headings"]["notes"])
    assert "Voci correlate" in italian["appendix_headings"]["see_also"]


@pytest.mark.parametrize("date", ["2026-12-01", "20261201", "'20261201'"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_values_are_read_as_people_type_and_save_them(tmp_path, date, encoding):
    values = load(
        tmp_path, f"dump:\r\n  date: {date}\r\nparse:\r\ntext:\r\n  skip_headings: [no, 1999]\r\n", encoding=encoding
    )
    assert (values["dump"]["date"], values["text"]["skip_headings"]) == ("20261201", ["no", "1999"])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("text: {caption: true}", "text: unknown key 'caption'; the nearest is 'captions'"),
        ("txet: {}", "unknown key 'txet'; the nearest is 'text'"),
        ("per_wiki: {itwiki: {dump: {dat: latest}}}", "unknown key 'dat'; the nearest is 'date'"),
        ("text: {min_length: many}", "text.min_length: Input should be a valid integer"),
        ("dump: {date: 01/02/2026}", "dump.date: '01/02/2026' is neither"),
        ("text: {gzip: true}\ntext: {lists: false}", "'text' is set twice"),
        ("text:\n\tgzip: true", "line 2"),
        ("text: true", "text: expected indented `key: value` lines"),
        ("- text", "key: value"),
    ],
)
def test_a_mistake_is_named_with_its_file(tmp_path, text, message):
    with pytest.raises(WikimillError, match=rf"mine\.yaml.*{re.escape(message)}"):
        load(tmp_path, text)


def test_settings_for_a_mistyped_wiki_are_an_error(tmp_path):
    with pytest.raises(WikimillError, match="unknown wiki 'enwki'; the nearest is 'enwiki'"):
        build(tmp_path, {"A": "a"}, settings={"per_wiki": {"enwki": {}}})


@pytest.mark.parametrize("path", sorted((bundled.CONFIG / "languages").glob("??.yaml")), ids=lambda path: path.stem)
def test_language_files_are_valid(path):
    assert validated(UserConfig().settings("", path.stem)) != validated(UserConfig().settings("", "xx"))


def test_the_facts_of_every_language_compile():
    for code in mediawiki_facts()["languages"]:
        site = Site.for_language(code)
        assert Links(site) and MediaLinks(site) and site.namespace_of("Image") == 6


def test_text_in_place_of_a_section_is_shown():
    with pytest.raises(WikimillError, match=r"download: expected indented .* 'contact:\\xa0me'"):
        validated(UserConfig([{"download": "contact:\xa0me"}]).settings("", "en"))
