"""Turn the error messages in what a call gives into holes, so that none of them passes for prose."""

import re
from collections.abc import Callable

from wikimill.model import elements, marks
from wikimill.model.site import FILE, MAIN, MEDIA, TEMPLATE, Site
from wikimill.readers.furniture import Kind
from wikimill.readers.titles import Titles
from wikimill.readers.wikitext.tags import resolve_tags
from wikimill.readers.wikitext.templates.boxes import Boxes, end_of_element
from wikimill.readers.wikitext.templates.frames import MISSING, SCRIPT_ERROR, UNKNOWN
from wikimill.readers.wikitext.templates.plain import visible

_MAX_MESSAGE = 100
_COLOURED = re.compile(
    r"""<(span|strong|div|p|font|small|big|b)\s[^<>]*?(?<![-\w])color\s*+[:=]["'\s]*+"""
    r"(?:var\(--color-(?:error|destructive)|(?:var\([\w-]*+, *+)?"
    r"(?:(?:dark)?red|#[b-f][0-3][0-3]|#[b-f][0-9a-f](?:[0-3][0-9a-f]){2})\b)[^<>]*+>",
    re.I,
)
_PREFIXED_LINK = re.compile(r"\[\[:?([^\[\]|:]{1,40}+):([^\[\]|]*+)(\]\])?")
_NAMES_A_CALL = re.compile(r"\{\{|&#123;&#123;|&#x7B;&#x7B;", re.I)
# A module that cannot handle its text gives it back in square brackets, before the message.
_RETURNED_TEXT = re.compile(r"(?<!\[)\[(?!\[|(?:https?:)?//)((?:[^\[\]]|\[\[[^\[\]]*+\]\])*+)\] *+\Z")
_MAX_RETURNED_TEXT = 2_000


class Errors:
    def __init__(self, site: Site, titles: Titles | None, boxes: Boxes) -> None:
        self._site, self._titles, self._boxes = site, titles, boxes
        prefixes = "|".join(map(re.escape, site.namespace_spellings(TEMPLATE)))
        self._template_link = re.compile(rf"\[\[:?(?:{prefixes}):([^\[\]|#]*+)\]\]")

    def with_holes(self, text: str, hole: Callable[[str], str]) -> str:
        """`text` has lost its furniture, and `hole` makes a hole for a reason."""
        if self._titles and self._titles.has_supporting_pages and "[[" in text:
            text = self._template_link.sub(lambda link: self._unless_missing(link, hole), text)
        if "color" in text:
            text = self._without_red_messages(text, hole)
        return self._after_errors(text, hole) if "error" in text else text

    def _unless_missing(self, link: re.Match[str], hole: Callable[[str], str]) -> str:
        """Modules imitate MediaWiki, which shows a link in place of a template that it lacks."""
        title = self._site.full_title(TEMPLATE, self._site.normalise(link[1]))
        return link[0] if self._titles and title in self._titles else hole(f"{MISSING}: {title.replace('_', ' ')}")

    def _after_errors(self, text: str, hole: Callable[[str], str]) -> str:
        """The elements of the class `error` stay for #iferror to find. A later pass hides them."""
        parts: list[str] = []
        position = 0
        for element in self._boxes.elements(text):
            start, end = element.span
            is_counted = text.startswith(marks.NOTE, end)  # That happens in a call inside this one.
            if element.kind is not Kind.ERROR or is_counted:
                continue
            message = visible(text[start:end])
            is_shown = (message or UNKNOWN in text[start:end]) and not elements.is_invisible(element.attributes)
            # An empty or hidden one flags a call whose message was in its furniture.
            if is_shown or not visible(resolve_tags(self._boxes.without_categories(text), self._boxes.furniture)):
                parts += text[position:end], hole(_reason(message))
                position = end
        return "".join([*parts, text[position:]])

    def _without_red_messages(self, text: str, hole: Callable[[str], str]) -> str:
        parts: list[str] = []
        position = 0
        for opening in _COLOURED.finditer(text):
            start = opening.start()
            end = end_of_element(opening[1].lower(), text, start) if start >= position else 0
            if end is None:
                break  # Looking for the end of each unclosed element would take quadratic time.
            if end and self._is_message(text[start:end], text[end:].lstrip(marks.UNSEEN + " ")):
                before = text[position:start]
                if returned := _RETURNED_TEXT.search(before, max(len(before) - _MAX_RETURNED_TEXT, 0)):
                    before = before[: returned.start()] + returned[1]
                parts += before, hole(_reason(visible(text[start:end])))
                position = end
        return "".join([*parts, text[position:]])

    def _is_message(self, element: str, following: str) -> bool:
        """Red words speak to editors if they name a call, link to a page of help, or bring a category with them."""
        namespaces = [self._site.namespace_of(link[1]) for link in _PREFIXED_LINK.finditer(element)]
        is_for_editors = any(each not in (None, MAIN, FILE, MEDIA) for each in namespaces)
        link = _PREFIXED_LINK.match(following)
        brings_category = bool(link and self._boxes.is_category_prefix(link[1]) and " " in visible(element))
        return is_for_editors or brings_category or bool(_NAMES_A_CALL.search(element))


def _reason(message: str) -> str:
    return f"{SCRIPT_ERROR}: {' '.join(marks.remove(message[:_MAX_MESSAGE]).split()) or 'no message'}"
