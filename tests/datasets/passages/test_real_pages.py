"""Put real pages, as Wikipedia renders them, through the checks of Markdown, passages and anchors."""

import gzip
import json
from collections import defaultdict
from dataclasses import replace
from types import SimpleNamespace
from urllib.parse import unquote

import pytest
from selectolax.lexbor import LexborHTMLParser

import outline
import table_rows
import wikimill
from wikimill.core.config import UserConfig
from wikimill.datasets.articles.body import Bodies
from wikimill.datasets.articles.settings import ArticleSettings
from wikimill.datasets.passages.settings import PassageSettings
from wikimill.datasets.tables.settings import TableSettings
from wikimill.datasets.text.settings import TextSettings
from wikimill.model.anchors import anchors
from wikis import build_sources, real_data, rows

DUMP = "corpora/enwiki-html.ndjson.gz"
HEADINGS = "h1[id], h2[id], h3[id], h4[id], h5[id], h6[id], .mw-headline"
SETTINGS = UserConfig().settings("enwiki", "en")


@pytest.fixture(scope="module")
def articles(tmp_path_factory):
    """Return each article with its page, its body, its Markdown and its passages."""
    with_all_lists = {"passages": {"source_lists": True}}
    wiki = build_sources(tmp_path_factory.mktemp("real"), [real_data(DUMP)], "articles,passages", with_all_lists)
    bodies = Bodies(SETTINGS[ArticleSettings], SETTINGS[TextSettings], SETTINGS[TableSettings], wiki)
    markdown = {row["id"]: row["markdown"] for row in rows(wiki, "articles", "[0-9]*")}
    passages = defaultdict(list)
    for row in rows(wiki, "passages", "[0-9]*"):
        passages[row["page_id"]].append(SimpleNamespace(**row))
    found = [
        SimpleNamespace(page=page, body=bodies.body(page), markdown=markdown[page.id], passages=passages[page.id])
        for page in wikimill.read_pages(wiki)
        if page.id in markdown
    ]
    assert len(found) > 30
    return found


def test_markdown_reads_back_as_the_page(articles):
    differences = {each.page.title: outline.first_difference(each.page, each.body, each.markdown) for each in articles}
    assert not {title: difference for title, difference in differences.items() if difference}


def test_passages_fit_their_size_and_hold_the_text_once(articles):
    size = SETTINGS[PassageSettings].size
    assert not [each.page.title for each in articles if not outline.covers(each.page, each.body, each.passages, size)]


def test_rows_of_cut_tables_stand_under_their_own_headers(articles):
    checked, undamaged = [], heading_ids()
    for article in (each for each in articles if each.page.title in undamaged):
        for section, items in article.body.kept.items():
            texts = [passage.text for passage in article.passages if passage.section == section.path]
            for grid in (item for item in items if not isinstance(item, int) and is_cut(item, texts)):
                checked += [(article.page.title, *outcome) for outcome in table_rows.faults(grid, texts)]
    assert len(checked) > 100
    assert not [(title, fault, row) for title, fault, row in checked if fault]


def is_cut(grid, passages):
    cells = {cell for row, *_ in table_rows.rows_of(grid) for cell in row}
    return not any(all(cell in whole for cell in cells) for whole in map(table_rows.letters, passages))


def test_anchors_are_the_ids_of_the_rendered_headings(articles):
    ids, stored, derived = heading_ids(), [], []
    for article in (each for each in articles if each.page.title in ids):
        page, known = article.page, {"", *ids[article.page.title]}
        stored += [unquote(passage.url.partition("#")[2]) in known for passage in article.passages]
        # Without the ids that the HTML states, an anchor is worked out from its heading, as it is for wikitext.
        worked_out = anchors(replace(page, detail_at=[], detail_value=[]), page.sections())
        derived += [anchor in known for anchor in worked_out.values() if anchor]
    assert stored
    assert all(stored)
    assert sum(derived) / len(derived) > 0.99  # The main page gives its headings ids of its own.


def heading_ids():
    """Return the ids of each page's headings, unless its HTML is damaged: it repeats an id, or is escaped twice."""
    ids = {}
    with gzip.open(real_data(DUMP)) as lines:
        for page in map(json.loads, lines):
            found = [node.id or "" for node in LexborHTMLParser(page["article_body"]["html"]).css(HEADINGS)]
            if len(set(found)) == len(found) and not any('\\"' in each for each in found):
                ids[page["name"]] = found
    return ids
