"""Resolve the links that are not shown in the line where they stand: images, categories and other languages."""

import re
from functools import lru_cache
from urllib.parse import quote

from wikimill.model import marks
from wikimill.model.site import CATEGORY, FILE, Site
from wikimill.readers.wikitext.context import PageContext
from wikimill.readers.wikitext.escaping import unescape
from wikimill.readers.wikitext.quotes import resolve_quotes
from wikimill.readers.wikitext.tags import BLOCK_BREAK, CAPTION
from wikimill.readers.wikitext.templates.plain import visible

_PREFIXED = re.compile(r"\[\[([^\[\]|:\n]{1,40}+):([^\[\]|\n]*+)(?:(\]\])|\|)")
_LINK = r"\[\[(?:[^\[\]]++|\](?!\])|\[(?!\[))*+\]\]"
_EXTERNAL_LINK = r"\[(?!\[)[^\[\]\n]*+\]"
# This stops at an unclosed `[[`, so the text after one is not searched again for each.
_REST = re.compile(rf"((?:[^\[\]]++|{_LINK}|{_EXTERNAL_LINK}(?=\]\]|[^\]])|\[(?!\[)|\](?!\]))*+)\]\]")
_OPTION = re.compile(rf"(?:[^\[|]++|{_LINK}|\[)++")
_PIXELS = re.compile(r"[0-9]{1,6}")
_CACHED_CATEGORIES = 20_000
_FRAMES = ("img_thumbnail", "img_manualthumb", "img_framed")
_FLOATS = ("img_left", "img_right", "img_center", "img_none")


class MediaLinks:
    def __init__(self, site: Site) -> None:
        self._site = site
        options = {word: names for word, names in site.magic_words.items() if word.startswith(("img_", "timedmedia_"))}
        patterns = [
            f"(?P<{word}>{'|'.join(_option_pattern(word, n) for n in names)})" for word, names in options.items()
        ]
        self._option = re.compile("|".join(patterns), re.S).fullmatch
        self._category = lru_cache(_CACHED_CATEGORIES)(lambda name: site.normalise(unescape(name)).replace("_", " "))

    def resolve(self, text: str, context: PageContext) -> str:
        parts: list[str] = []
        position = searched = 0
        while link := _PREFIXED.search(text, searched):
            searched = link.end()
            prefix, name, closed = link.groups()
            namespace = self._site.namespace_of(prefix)
            is_language = namespace is None and prefix.strip().lower() in self._site.language_prefixes
            if namespace != FILE and namespace != CATEGORY and not is_language:
                continue
            rest = ""
            if not closed:
                if not (closing := _REST.match(text, searched)):
                    continue
                rest, searched = closing[1], closing.end()
            before = text[position : link.start()]
            position = searched
            if namespace == FILE:
                parts += before, self._image(name, rest, context)
                continue
            # These links take the white space before them along, but never join two paragraphs of text.
            following = text[searched : searched + 1]
            parts.append(before.rstrip() if following in "\n[ " or "\n" not in before[-1:] else before)
            if namespace == CATEGORY and (category := self._category(name)):
                context.page.categories.append(category)
        parts.append(text[position:])
        return "".join(parts)

    def _image(self, name: str, options: str, context: PageContext) -> str:
        source = f"{self._site.server}/wiki/Special:FilePath/{quote(self._site.normalise(unescape(name)))}"
        caption, alternative_text, size, framed, floats = "", "", None, False, False
        for option in _OPTION.findall(options):
            if known := self._option(option.strip()):
                framed |= known.lastgroup in _FRAMES
                floats |= known.lastgroup in _FLOATS
                if known.lastgroup == "img_alt":
                    alternative_text = option.partition("=")[2]
                elif known.lastgroup == "img_width" and (pixels := _PIXELS.search(option)):
                    size = int(pixels[0])
            else:
                caption = option
        if not framed:  # Without a frame, the caption is only a tooltip.
            image = context.builder.inline_image(source, visible(alternative_text or caption), size)
            return image + BLOCK_BREAK if floats else image
        image = context.builder.note("image", source)
        caption = self.resolve(caption, context).replace("\n", " ").replace("||", "&#124;&#124;")
        return CAPTION.format(image + resolve_quotes(caption) + marks.NOTHING)


def _option_pattern(word: str, spelling: str) -> str:
    is_number = word == "img_width" or "=" not in spelling
    return re.escape(spelling).replace(r"\$1", r"[0-9x.]*+\s*+(?:px(?=px))?" if is_number else ".*")
