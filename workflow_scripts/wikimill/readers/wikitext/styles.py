"""Hide what the wiki's own style sheet and a page's TemplateStyles hide.

A `<templatestyles>` tag whose sheet can hide something leaves a mark that names the sheet. A sheet holds for the whole
page, wherever it is loaded. So once the page is expanded, its tags are made into a tree, the sheets' selectors are
matched against that, and each hidden element gets a style that the later passes know.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement

from wikimill.model import marks
from wikimill.model.site import TEMPLATE, Site
from wikimill.readers.titles import Titles
from wikimill.readers.wikitext.tags import block_tag, parse_attributes

SHEET_MARK = re.compile(f"{marks.TAG}styles ([^{marks.TAG_END}]*+){marks.TAG_END}")
_SITE_SHEET = "MediaWiki:Common.css"  # Every page loads this one.
_SCREEN_WIDTH = 1280  # Sheets are read as a desktop browser of so many pixels reads them.
_PIXELS = {"px": 1, "em": 16, "rem": 16}
_WIDTH = re.compile(r"\( *(min|max)-width *: *([0-9.]+)(px|r?em) *\)")
_HIDING = {"display": "none", "visibility": "hidden"}
_LAST_NAME = re.compile(r"[.#]([\w-]+)[^.#\s>+~(]*$")
_TAG = re.compile(r"<(/?)([a-zA-Z][a-zA-Z0-9]*+)(\s[^<>]*+)?>|^[ :]*+\{\|(.*)|^ *+\|\}", re.M)
_VOID = frozenset(["br", "hr", "wbr", "link", "meta", "data"])
_MAX_DEPTH = 200
_CACHE_SIZE = 2_000


class _Rule(NamedTuple):
    selector: Any
    name: str  # The page must mention this class or id for the selector to match.
    is_important: bool
    property: str
    hides: bool


class StyleSheets:
    def __init__(self, site: Site, titles: Titles | None) -> None:
        self._site, self._titles = site, titles
        self._rules = lru_cache(_CACHE_SIZE)(self._read)
        self._has_sheets = bool(titles and titles.has_supporting_pages)

    def mark(self, source: str) -> str:
        """Return what stands for a tag that loads a sheet."""
        source = marks.remove(source).replace("|", "").replace("=", "")
        hides = any(rule.hides for rule in self._rules(source))
        return block_tag(f"styles {source}") + marks.NOTHING if hides else marks.NOTHING

    def apply(self, markup: str, sheets: dict[str, None]) -> str:
        """Return the markup without its marks, and with a style on each hidden element. `sheets` gathers the page's."""
        if self._has_sheets and len(pieces := SHEET_MARK.split(markup)) > 1:
            sheets.update(dict.fromkeys(pieces[1::2]))
            markup = "".join(pieces[::2])
        if not sheets and not self._rules(_SITE_SHEET):
            return markup
        rules = [rule for sheet in (_SITE_SHEET, *sheets) for rule in self._rules(sheet)]
        if not any(rule.hides and rule.name in markup for rule in rules):
            return markup
        parts: list[str] = []
        position = 0
        for end in _hidden_tags(markup, rules):
            parts += markup[position:end], ' style="display:none"'
            position = end
        return "".join([*parts, markup[position:]])

    def _read(self, source: str) -> list[_Rule]:
        namespace, name = self._site.split_title(source, TEMPLATE)
        text = self._titles.template(self._site.full_title(namespace, name))[1] if self._titles and name else None
        if not text or not re.search("display|visibility", text, re.I):
            return []
        import tinycss2  # Many runs never meet a sheet.

        return list(_rules_of(tinycss2.parse_stylesheet(text, skip_comments=True, skip_whitespace=True)))


def _rules_of(nodes: list[Any]) -> Iterator[_Rule]:
    import cssselect2
    import tinycss2

    for node in nodes:
        if node.type == "at-rule" and node.lower_at_keyword == "media" and node.content:
            if any(map(_holds_on_screen, tinycss2.serialize(node.prelude).lower().split(","))):
                yield from _rules_of(tinycss2.parse_rule_list(node.content, skip_comments=True, skip_whitespace=True))
        elif node.type == "qualified-rule":
            for each in tinycss2.parse_declaration_list(node.content, skip_comments=True, skip_whitespace=True):
                if each.type == "declaration" and each.lower_name in _HIDING:
                    hides = tinycss2.serialize(each.value).strip().lower() == _HIDING[each.lower_name]
                    for written in re.split(r",(?![^()]*\))", tinycss2.serialize(node.prelude)):
                        try:
                            (selector,) = cssselect2.compile_selector_list(written)
                        except (cssselect2.SelectorError, ValueError):
                            continue  # A browser ignores a selector that it cannot read, too.
                        name = _LAST_NAME.search(written.strip()) or re.search(r"[.#]([\w-]+)", written)
                        if not selector.pseudo_element:
                            yield _Rule(selector, name[1] if name else "", each.important, each.lower_name, hides)


def _holds_on_screen(query: str) -> bool:
    for bound, size, unit in _WIDTH.findall(query):
        if (float(size.strip(".") or 0) * _PIXELS[unit] > _SCREEN_WIDTH) == (bound == "min"):
            return False
    return set(_WIDTH.sub(" ", query).split()) <= {"only", "screen", "all", "and"}


def _hidden_tags(markup: str, rules: list[_Rule]) -> Iterator[int]:
    """Yield where the attributes of each hidden element end."""
    import cssselect2

    root = Element("div", {"class": "mw-parser-output"})
    stack, ends = [root], {}
    for tag in _TAG.finditer(markup):
        name, attributes = (tag[2] or "table").lower(), tag[3] or tag[4] or ""
        if tag[1] or tag[0].endswith("|}"):
            depth = next((at for at in range(len(stack) - 1, 0, -1) if stack[at].tag == name), len(stack))
            del stack[depth:]
        elif name not in _VOID and not attributes.endswith("/") and len(stack) < _MAX_DEPTH:
            stack.append(SubElement(stack[-1], name, parse_attributes(attributes)))
            ends[stack[-1]] = tag.end() - bool(tag[2])
    matcher = cssselect2.Matcher()
    for rule in rules:
        matcher.add_selector(rule.selector, rule)
    for element in cssselect2.ElementWrapper.from_html_root(root).iter_subtree():
        # The matches come with the strongest last, so it is the one that stays.
        matched = sorted((match[-1] for match in matcher.match(element)), key=lambda rule: rule.is_important)
        inline = element.etree_element.get("style", "")
        winners = {rule.property: rule for rule in matched if rule.is_important or rule.property not in inline}
        if any(rule.hides for rule in winners.values()) and element.etree_element in ends:
            yield ends[element.etree_element]
