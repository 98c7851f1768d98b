"""The templates and modules that a definition names, directly or not, and what their text mentions."""

import re
from collections.abc import Iterable
from functools import cached_property, lru_cache

from wikimill.readers.wikitext.templates import syntax
from wikimill.readers.wikitext.templates.boxes import Boxes, marks_disambiguation
from wikimill.readers.wikitext.templates.definitions import Definitions
from wikimill.readers.wikitext.templates.functions.registry import MagicWords

MAX_KEYWORD = 30
_MAX_PAGES = 300
_CACHE_SIZE = 2_000
_CALLED = re.compile(r"(?:(?<!\{)\{\{|subst:\}\}\})(?!\{)\s*+([^{}|\n]{1,200}+)")
_PARAMETER = re.compile(r"\{\{\{([^{}|]{1,60}+)")
_LINK_PREFIX = re.compile(r"\[\[([^\[\]|:]{1,40}+):")
_WIKITEXT_KEYWORD = re.compile(rf"[|:]\s*+([^|=:{{}}\n]{{1,{MAX_KEYWORD}}}+)(?=\s*+[=|])")
_LUA_KEYWORD = re.compile(rf"""(?<=["'])([^"'\n]{{1,{MAX_KEYWORD}}}+)(?=["'])|(?<=\.)(\w++)|\b(\w++)(?= *+=(?!=))""")
_LUA_COMPARED = re.compile(rf"""[=~]=\s*+["']([^"'\n]{{1,{MAX_KEYWORD}}}+)["']""")
_REQUIRED = re.compile(r"""["']([^"':\n]{1,40}+:[^"'\n]{1,200}+)["']""")


class _Source:
    def __init__(self, text: str, is_lua: bool) -> None:
        self.text, self.is_lua = text, is_lua
        self.named: list[tuple[str, bool]] = []  # pages, and whether each is a module
        self.describes = self.has_effects = False

    @cached_property
    def keywords(self) -> frozenset[str]:
        found = (_LUA_KEYWORD if self.is_lua else _WIKITEXT_KEYWORD).finditer(self.text)
        return frozenset(word[word.lastindex or 0].strip().lower() for word in found)

    @cached_property
    def compared(self) -> frozenset[str]:
        return frozenset(map(str.lower, _LUA_COMPARED.findall(self.text) if self.is_lua else ()))


class Reach:
    def __init__(self, sources: list[_Source], own_modules: list[_Source]) -> None:
        self._sources, self._own_modules = sources, own_modules
        self.describes = any(source.describes for source in sources)
        self.has_effects = any(source.has_effects for source in sources)  # on the page, beside its text

    @cached_property
    def parameters(self) -> frozenset[str]:
        """Those that the definition itself reads."""
        return frozenset(name.strip() for name in _PARAMETER.findall(self._sources[0].text))

    @cached_property
    def compared(self) -> frozenset[str]:
        """The strings that its modules test values against."""
        return frozenset().union(*(source.compared for source in self._sources))

    def reads(self, name: str) -> bool:
        """Whether its Lua may ask for an argument. The modules of the templates that it calls cannot see them."""
        stem = name.rstrip("0123456789").lower()
        return not stem or any(stem in module.keywords for module in self._own_modules)

    def knows(self, word: str) -> bool:
        """Whether it is written out anywhere, so that a test could single it out."""
        word = word.strip().lower()
        is_number = len(word) > 1 and word.isdigit()  # a trial passes one anyway
        return not is_number and any(word in source.keywords for source in self._sources)


class Reaches:
    def __init__(self, definitions: Definitions, magic: MagicWords, boxes: Boxes) -> None:
        self._definitions, self._magic, self._boxes = definitions, magic, boxes
        self._source = lru_cache(_CACHE_SIZE)(self._read)
        self.of_template = lru_cache(_CACHE_SIZE)(lambda name: self._follow(self._source(name, False)))

    def of_nodes(self, nodes: syntax.Nodes) -> Reach:
        return self._follow(self._wikitext("".join(_written(nodes))))

    def _follow(self, first: _Source) -> Reach:
        return Reach(self._reached(first), self._reached(first, only_modules=True)[1:])

    def _reached(self, first: _Source, only_modules: bool = False) -> list[_Source]:
        sources = [first]
        seen: set[tuple[str, bool]] = set()
        for source in sources:
            for page in source.named:
                if page not in seen and (page[1] or not only_modules) and len(seen) < _MAX_PAGES:
                    seen.add(page)
                    sources.append(self._source(*page))
        return sources

    def _read(self, name: str, is_module: bool) -> _Source:
        if not is_module:
            return self._wikitext(syntax.included_text(self._definitions.read(name)[1] or ""))
        source = _Source(self._definitions.module_text(name) or "", is_lua=True)
        source.named = [(title, True) for title in _REQUIRED.findall(source.text) if self._definitions.is_module(title)]
        return source

    def _wikitext(self, text: str) -> _Source:
        source = _Source(text, is_lua=False)
        for name in dict.fromkeys(_CALLED.findall(text)):
            prefix, colon, rest = (name := self._magic.without_modifiers(name.strip())).partition(":")
            word = self._magic.word(prefix) if colon else None
            source.describes |= word == "shortdesc"
            if word == "invoke" or not (word or name[:1] == "#"):
                source.named.append((rest.strip() if word else name, bool(word)))
        has_category = any(map(self._boxes.is_category_prefix, set(_LINK_PREFIX.findall(text))))
        source.has_effects = source.describes or has_category or bool(marks_disambiguation(text))
        return source


def _written(nodes: syntax.Nodes) -> Iterable[str]:
    for node in nodes:
        if isinstance(node, str):
            yield node
        elif isinstance(node, syntax.Parameter):
            yield from _written(node.default or [])
        else:
            yield "{{"
            yield from _written(node.name)
            for key, value in node.parts:
                yield from _written(["|", *(key or []), *value])
            yield "}}"
