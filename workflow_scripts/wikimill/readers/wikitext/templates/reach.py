"""Read what some wikitext can do, by the text of every template that it names, directly or not."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from wikimill.model.site import CATEGORY, Site
from wikimill.readers.wikitext.templates.definitions import Definitions
from wikimill.readers.wikitext.templates.functions.registry import MagicWords

_MAX_PAGES = 500
_CACHE_SIZE = 20_000
_CALLED = re.compile(r"(?:(?<!\{)\{\{|subst:\}\}\})(?!\{)\s*+([^{}|\n]{1,200}+)")
_NAMED_IN_LUA = re.compile(r"""(?:require|loadData|title\s*+=)\s*+\(?\s*+["']([^"'\n]{1,200}+)["']""")


class _Mentions(NamedTuple):
    pages: list[str]  # These are named as a call would name them.
    modules: list[str]
    categories: list[str]
    computed_categories: list[str]  # Each is the wikitext of a name.
    words: set[str]  # These are MediaWiki's ids for the magic words in it.


class Reach:
    def __init__(self, site: Site, definitions: Definitions, magic: MagicWords, is_kept: Callable[[str], bool]) -> None:
        self._definitions, self._magic, self._is_kept = definitions, magic, is_kept
        prefixes = "|".join(map(re.escape, site.namespace_spellings(CATEGORY)))
        self._category = re.compile(rf"(?<![:\w])(?:{prefixes}) *+:([^\[\]|{{}}\n]*+)(\{{\{{[^\[\]]*+)?", re.I)
        self._switches = {each: word for word in ("disambiguation", "hiddencat") for each in site.magic_words[word]}
        self._of_page = lru_cache(_CACHE_SIZE)(lambda name: self._read(definitions.included_text(name)))
        self._of_module = lru_cache(_CACHE_SIZE)(self._read_module)
        self._any_reached = lru_cache(_CACHE_SIZE)(self._any_reached_from)

    def has_lua(self, wikitext: str) -> bool:
        return self._any(wikitext, self._runs_lua)

    def has_effects(self, wikitext: str) -> bool:
        """Tell whether the wikitext itself can give the page a visible category, a description or a kind."""
        return self._any(wikitext, self._affects_page)

    def may_hold(self, wikitext: str, switch: str) -> bool:
        """Tell whether a switch such as `hiddencat` is written anywhere in its templates or its modules."""
        mentions = self._read(wikitext)
        named = [*((name, False) for name in mentions.pages), *((name, True) for name in mentions.modules)]
        return switch in mentions.words or any(self._any_reached(page, switch) for page in named)

    def _runs_lua(self, mentions: _Mentions) -> bool:
        return bool(mentions.modules)

    def _affects_page(self, mentions: _Mentions) -> bool:
        # A category whose name comes from Lua is judged as Lua is, by real calls.
        is_computed = not all(map(self.has_lua, mentions.computed_categories))
        has_word = not mentions.words.isdisjoint(("shortdesc", "disambiguation"))
        return is_computed or has_word or any(map(self._is_kept, mentions.categories))

    def _any(self, wikitext: str, test: Callable[[_Mentions], bool]) -> bool:
        mentions = self._read(wikitext)
        return test(mentions) or any(self._any_reached((name, False), test) for name in mentions.pages)

    def _any_reached_from(self, first: tuple[str, bool], test: Callable[[_Mentions], bool] | str) -> bool:
        if isinstance(test, str):
            return any(test in mentions.words for mentions in self._reached(first, with_modules=True))
        return any(map(test, self._reached(first, with_modules=False)))

    def _reached(self, first: tuple[str, bool], with_modules: bool) -> Iterator[_Mentions]:
        found, seen = [first], {first}
        for name, is_module in found:
            yield (mentions := self._of_module(name) if is_module else self._of_page(name))
            modules = mentions.modules if with_modules else []
            for page in [*((each, False) for each in mentions.pages), *((each, True) for each in modules)]:
                if page not in seen and len(seen) < _MAX_PAGES:
                    seen.add(page)
                    found.append(page)

    def _read(self, wikitext: str) -> _Mentions:
        mentions = _Mentions([], [], [], [], self._switches_in(wikitext))
        for written in dict.fromkeys(_CALLED.findall(wikitext)) if "{{" in wikitext else ():
            prefix, colon, rest = (name := self._magic.without_modifiers(written.strip())).partition(":")
            if word := colon and self._magic.word(prefix):
                mentions.words.add(word)
                if word == "invoke":
                    mentions.modules.append(rest.strip())
            elif name[:1] != "#":
                mentions.pages.append(name)
        for name, computed in self._category.findall(wikitext) if ":" in wikitext else ():
            (mentions.computed_categories if computed else mentions.categories).append(name + computed)
        return mentions

    def _read_module(self, name: str) -> _Mentions:
        source = self._definitions.module_text(name) or ""
        named = _NAMED_IN_LUA.findall(source)
        modules = list(filter(self._definitions.is_module, named))
        return _Mentions([each for each in named if each not in modules], modules, [], [], self._switches_in(source))

    def _switches_in(self, text: str) -> set[str]:
        return {word for spelling, word in self._switches.items() if spelling in text} if "__" in text else set()
