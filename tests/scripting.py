"""Wikis whose modules are short pieces of Lua."""

import wikimill
from wikis import build


def module(body):
    return f"return {{main = function(frame)\n{body}\nend}}"


def invoked(folder, bodies, others=None, lang="en", arguments=""):
    """Each body as the function of a module, and the page that calls it between two words."""
    pages = {f"Module:M{number}": module(body) for number, body in enumerate(bodies)}
    pages |= {f"P{number}": f"Before {{{{#invoke:M{number}|main{arguments}}}}} after." for number in range(len(bodies))}
    wiki = build(folder, pages | (others or {}), lang=lang)
    by_title = {page.title: page for page in wikimill.read_pages(wiki)}
    return {body: by_title[f"P{number}"] for number, body in enumerate(bodies)}


def shown(page):
    assert page.text.startswith("Before ") and page.text.endswith("after.")
    return page.text.removeprefix("Before ").removesuffix("after.").strip()
