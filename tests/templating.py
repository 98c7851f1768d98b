"""Small wikis with templates of their own."""

import wikimill
from wikis import build


def text(wikitext, lang="en", **options):
    return wikimill.plain_text(wikimill.parse(wikitext, lang, **options), lang)


def cells(page):
    return [page.text[start:end] for start, end in zip(page.cell_start, page.cell_end, strict=True)]


def links(page):
    spans = zip(page.link_start, page.link_end, page.link_target, strict=True)
    return [(page.text[start:end], target) for start, end, target in spans]


def parsed(folder, articles, templates, lang="en", settings=None):
    """The wiki's results, and its pages by title."""
    pages = articles | {f"Template:{name}": definition for name, definition in templates.items()}
    wiki = build(folder, pages, lang=lang, settings=settings)
    return wiki, {page.title: page for page in wikimill.read_pages(wiki)}
