"""Tell the fields that only say how an infobox looks, such as its picture, sizes and colours, from its facts."""

import re
from collections.abc import Iterator
from fnmatch import translate
from functools import lru_cache

from wikimill.model.page import Page

_FILE_TYPES = ("jpg", "jpeg", "png", "svg", "gif", "tif", "tiff", "webp", "ogg", "ogv", "oga", "webm", "wav", "mp3")
_FILE_ENDINGS = tuple(f".{ending}" for ending in (*_FILE_TYPES, "flac", "mid", "djvu", "xcf"))
_LONGEST_ENDING = max(map(len, _FILE_ENDINGS))
# This matches a size, a colour or a style. A colour has lost its "#" to list markup, so it needs both a letter and a
# digit to be told from a word or a number.
_STYLE = re.compile(
    r"[0-9.]*(?:[x×][0-9]+)? ?(?:px|пкс)|[0-9.]+em|#?(?:(?=.*[a-f])(?=.*[0-9])[0-9a-f]{6}|f{6}|0{6});?|rgba?\(.*\)"
    r"|(?:background|color|width|font|text-align|border|padding|margin)[a-z-]*:.*",
    re.I,
)
_NUMBERS_AND_SPACING = re.compile(r"[\d\s_-]+")
_MAX_CACHED_NAMES = 20_000


class LayoutFields:
    def __init__(self, patterns: tuple[str, ...]) -> None:
        """`patterns` are the setting `articles.layout_fields`."""
        self._is_listed = re.compile("|".join(translate(_words(each)) for each in patterns) or "(?!)").match
        self._has_layout_name = lru_cache(_MAX_CACHED_NAMES)(lambda name: bool(self._is_listed(_words(name))))

    def flags(self, page: Page) -> list[bool]:
        """Return, for each of a page's fields, whether it only sets the layout."""
        values = [page.text[start:end] for start, end in zip(page.field_start, page.field_end, strict=True)]
        is_file = [value[-_LONGEST_ENDING:].lower().endswith(_FILE_ENDINGS) for value in values]
        # In any language, a field whose name extends a picture's describes the picture, as Bildbreite does for Bild.
        pictures = tuple(name.lower() for name, flag in zip(page.field_name, is_file, strict=True) if flag and name[1:])
        return [
            flag
            or self._has_layout_name(name)
            or bool(_STYLE.fullmatch(value))
            or (name.lower().startswith(pictures) and not page.links_in(start, start + len(value)))
            for name, value, flag, start in zip(page.field_name, values, is_file, page.field_start, strict=True)
        ]

    def facts(self, page: Page) -> Iterator[int]:
        """Yield the index of each field that has a value and does not merely set the layout."""
        for field, is_layout in enumerate(self.flags(page)):
            if not is_layout and page.field_start[field] < page.field_end[field]:
                yield field


layout_fields = lru_cache(maxsize=8)(LayoutFields)


def _words(name: str) -> str:
    return _NUMBERS_AND_SPACING.sub(" ", name).strip().lower()
