"""Titles, and what the dump knows of their pages."""

import re
from typing import Any

from wikimill.model.site import MAIN, MAX_TITLE_LENGTH, Site
from wikimill.readers.wikitext.escaping import unescape
from wikimill.readers.wikitext.lua.calls import LuaCall, service
from wikimill.readers.wikitext.lua.services.texts import decode_json
from wikimill.readers.wikitext.templates.frames import OTHER_PAGES
from wikimill.readers.wikitext.templates.functions import strings

_SPACES = re.compile(r"[ _]+")
_INVALID = re.compile(r"%[0-9A-Fa-f]{2}|&[A-Za-z0-9\x80-\U0010ffff]+;|~~~|(?:^|/)\.\.?(?:/|$)|^:|[<>\[\]{}|\x7f]")
_READING_AN_ARTICLE = 50_000  # Reading an article counts as so much work, since it comes from disk.


def _key(site: Site, namespace: int, text: str) -> str:
    return site.full_title(namespace, text.replace(" ", "_"))


def _is_current(call: LuaCall, namespace: int, text: str) -> bool:
    page = call.run.context.page
    return page.namespace == namespace and page.title.replace(" ", "_") == _key(call.run.site, namespace, text)


@service
def parse_title(call: LuaCall, written: str, default: int) -> tuple[int, str, str, str] | None:
    """Return a title's namespace, text, fragment and interwiki prefix, or None if it is not valid."""
    site = call.run.site
    name, _, fragment = _SPACES.sub(" ", unescape(written)).strip().partition("#")
    if name[:1] == ":":
        name, default = name[1:].lstrip(), MAIN
    prefix, colon, rest = name.partition(":")
    prefix, interwiki = prefix.strip().lower(), ""
    if colon and (namespace := site.namespace_of(prefix)) is not None:
        name, default = rest, namespace
    elif colon and prefix in site.own_prefixes and len(rest) <= MAX_TITLE_LENGTH:
        return parse_title(call, f"{rest}#{fragment}", MAIN)
    elif colon and (prefix in site.language_prefixes or prefix in site.interwiki_prefixes):
        name, default, interwiki = rest, MAIN, prefix
    name = name.strip()
    if _INVALID.search(name) or len(name.encode()) > MAX_TITLE_LENGTH:
        return None
    text = name if interwiki else site.normalise(name).replace("_", " ")
    if not text and not interwiki and (name or default != MAIN or not fragment):
        return None
    return default, text, fragment, interwiki


@service
def current_text(call: LuaCall) -> str:
    page = call.run.use_page().page
    return page.title if page.namespace == MAIN else page.title.partition(":")[2]


@service
def current_id(call: LuaCall) -> int:
    return call.run.use_page().page.id


@service
def current_content(call: LuaCall) -> str:
    return call.run.use_page().wikitext


@service
def page_facts(call: LuaCall, namespace: int, text: str) -> tuple[bool, int, str | None]:
    """Return whether a page exists, its id, and where it redirects."""
    titles, key = call.run.titles, _key(call.run.site, namespace, text)
    if not titles or (page_id := titles.page_id(key)) is None:
        exists = titles.exists(namespace, text.replace(" ", "_")) if titles else False
        return bool(call.supposes(OTHER_PAGES)) if exists is None else exists, 0, None
    return True, max(page_id, 0), titles.redirect_target(key)


@service
def page_content(call: LuaCall, namespace: int, text: str) -> str | None:
    run, key = call.run, _key(call.run.site, namespace, text)
    if run.titles and (target := run.titles.redirect_target(key)):
        return f"#REDIRECT [[{target.replace('_', ' ')}]]"
    if namespace in run.site.content_namespaces:
        run.work += _READING_AN_ARTICLE
        if _is_current(call, namespace, text):
            return run.context.wikitext
    return call.host.page_text(run, key)


@service
def content_model(call: LuaCall, namespace: int, text: str) -> str:
    return strings.content_model(namespace, text)


@service
def is_disambiguation(call: LuaCall, namespace: int, text: str) -> bool:
    call.run.work += _READING_AN_ARTICLE
    return call.host.is_disambiguation(_key(call.run.site, namespace, text))


@service
def json_page(call: LuaCall, title: str) -> Any:
    text = call.host.page_text(call.run, title) if title.endswith(".json") else None
    return None if text is None else decode_json(call, text, False, False)
