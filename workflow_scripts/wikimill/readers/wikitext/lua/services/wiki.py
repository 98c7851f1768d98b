"""The site, its date, and what lies outside a dump."""

from datetime import UTC
from typing import Any

from wikimill.model.site import CATEGORY, FILE, MAIN, PROJECT, Site, mediawiki_facts
from wikimill.readers.wikitext.lua.calls import LuaCall, service
from wikimill.readers.wikitext.templates.frames import UNSUPPORTED

_REASONS = {
    "statistics": f"{UNSUPPORTED}: site statistics",
    "file": f"{UNSUPPORTED}: files",
    "categories": f"{UNSUPPORTED}: a page's categories",
    "ids": f"{UNSUPPORTED}: a page by its id",
}
_USER = 2


def site_facts(site: Site) -> dict[str, Any]:
    english = {int(number): names[0] for number, names in mediawiki_facts()["languages"]["en"]["namespaces"].items()}
    english |= {PROJECT: "Project", PROJECT + 1: "Project talk"}
    names = {PROJECT + 1: f"{site.namespace_names[PROJECT]} talk"} | site.namespace_names
    namespaces = {
        number: {
            "id": number,
            "name": name,
            "canonicalName": english.get(number, name),
            "displayName": "(Main)" if number == MAIN else None,
            "aliases": [
                alias for alias in site.namespace_spellings(number) if alias not in (name, english.get(number))
            ],
            "hasSubpages": number > MAIN and number not in (FILE, CATEGORY),
            "hasGenderDistinction": number in (_USER, _USER + 1),
            "isCapitalized": site.capital_links,
            "isContent": number in site.content_namespaces,
            "isIncludable": True,
            "isMovable": number >= MAIN,
            "isSubject": number < MAIN or number % 2 == 0,
            "isTalk": number > MAIN and number % 2 == 1,
        }
        for number, name in sorted(names.items())
    }
    return {
        "name": site.sitename,
        "id": site.name,
        "language": site.language,
        "server": site.server.removeprefix("https:"),
        "namespaces": namespaces,
    }


def namespace_number(site: Site, name: str) -> int | bool:
    name = " ".join(name.replace("_", " ").split()).lower()
    number = {"": MAIN, "project talk": PROJECT + 1}.get(name, site.namespace_of(name))
    return False if number is None else number


def interwikis(site: Site, _: str) -> dict[str, dict[str, Any]]:
    """List the interwiki prefixes. Only the addresses of languages are known, so others go through this wiki."""
    family = site.server.partition(".")[2]
    languages = site.language_prefixes | {site.subdomain}
    return {
        prefix: {
            "prefix": prefix,
            "url": f"https://{prefix}.{family}/wiki/$1" if prefix in languages else f"{site.server}/wiki/{prefix}:$1",
            "isLocal": prefix in languages or len(prefix) == 1,
            "isCurrentWiki": prefix in site.own_prefixes,
            **dict.fromkeys(["isProtocolRelative", "isTranscludable", "isExtraLanguageLink"], False),
        }
        for prefix in sorted(languages | site.interwiki_prefixes | site.own_prefixes)
    }


@service
def now(call: LuaCall) -> int:
    return int(call.run.now().replace(tzinfo=UTC).timestamp())


@service
def supposing(call: LuaCall, subject: str) -> int | None:
    """Return the shape in which to suppose data that no dump holds, or None if the answer is to be empty."""
    return call.supposes(_REASONS.get(subject, subject)) or None
