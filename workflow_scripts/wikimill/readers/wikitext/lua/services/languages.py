"""Languages and interface messages, on top of what the parser functions know."""

import re
from dataclasses import replace
from functools import cache
from typing import Any

import orjson

from wikimill import bundled
from wikimill.model.site import MESSAGE, Site, language_of, mediawiki_facts
from wikimill.readers.wikitext.lua.calls import LuaCall, service
from wikimill.readers.wikitext.lua.errors import ScriptError
from wikimill.readers.wikitext.templates.frames import UNSUPPORTED, PageRun
from wikimill.readers.wikitext.templates.functions import strings, times

_is_plain_code = re.compile(r"[a-z]{2,3}").fullmatch


@cache
def _shipped() -> dict[str, Any]:
    """Load each language's own name, and the messages in which it differs from English."""
    return orjson.loads(bundled.CONFIG.joinpath("mediawiki-messages.json").read_bytes())


def _fallbacks(code: str) -> list[str]:
    return mediawiki_facts()["languages"].get(code, {}).get("fallback", [])


def _in_language(call: LuaCall, code: str) -> PageRun:
    """Return a copy of the run in another language, for functions that only read it."""
    run = call.run
    if code == run.site.language:
        return run
    return replace(run, language=run.language.other(code if code in _shipped()["names"] else "en"))


def language_facts(site: Site, code: str) -> dict[str, Any]:
    names = _shipped()["names"]
    return {"name": names.get(code), "is_supported": code in names, "fallbacks": _fallbacks(code)}


def language_names(site: Site, language: str, scope: str) -> dict[str, str]:
    """Return the names of languages, either in one language or each in its own.

    The scope `all` adds the languages into which MediaWiki is not translated.
    """
    from babel import Locale, localedata

    own: dict[str, str] = _shipped()["names"]
    if not language:
        return own
    bases = (code.partition("-")[0] for code in [language_of(language), *_fallbacks(language), "en"])
    names = dict(own)
    for base in reversed([base for base in bases if _is_plain_code(base) and localedata.exists(base)]):
        names |= {code.lower().replace("_", "-"): name for code, name in Locale(base).languages.items()}
    if language in own:
        names[language] = own[language]
    return {code: name for code, name in sorted(names.items()) if scope == "all" or code in own}


@service
def format_number(call: LuaCall, code: str, number: str, is_grouped: bool) -> str:
    return _in_language(call, code).language.format_number(number, is_grouped)


@service
def plain_number(call: LuaCall, code: str, text: str) -> str:
    return _in_language(call, code).language.plain_number(text)


@service
def format_date(call: LuaCall, code: str, pattern: str, moment: str) -> str:
    run = call.run
    text = times.time(run, pattern, moment.strip(), code if code in _shipped()["names"] else "en")
    if text.startswith('<strong class="error">'):
        raise ScriptError(f"bad argument #2 to 'formatDate': invalid timestamp '{moment}'")
    return text


@service
def plural(call: LuaCall, code: str, number: str, *forms: str) -> str:
    run = _in_language(call, code)
    return strings.plural(run, run.language.format_number(number, grouped=False), *forms)


@service
def grammar(call: LuaCall, code: str, case: str, word: str) -> str:
    inflected = _in_language(call, code).language.inflect(word, case)
    return call.hide(call.run.unknown(f"{UNSUPPORTED}: grammar")) if inflected is None else inflected


@service
def direction(call: LuaCall, code: str) -> str:
    return _in_language(call, code).language.direction


@service
def bcp47(call: LuaCall, code: str) -> str:
    return strings.bcp47(call.run, code)


@service
def capitalised(call: LuaCall, code: str, letter: str) -> str:
    site = call.run.site
    return site.capitalise(letter) if code == site.language else letter.title()


@service
def message(call: LuaCall, key: str, code: str, uses_wiki: bool) -> str | None:
    """Return an interface message.

    A dump holds the messages that its wiki has changed. Of the others, only the few that join words are shipped.
    """
    site = call.run.site
    name = site.normalise(key if code == site.language else f"{key}/{code}") if uses_wiki else ""
    if name and (text := call.host.page_text(call.run, site.full_title(MESSAGE, name))) is not None:
        return text
    messages, key = _shipped()["messages"], key[:1].lower() + key[1:]
    return messages.get(code, {}).get(key, messages["en"].get(key))


@service
def unknown_message(call: LuaCall) -> str:
    return call.hide(call.run.unknown(f"{UNSUPPORTED}: interface message"))
