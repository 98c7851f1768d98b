"""Tell which categories a reader sees at the foot of a page."""

import re
from collections.abc import Callable
from functools import lru_cache

from wikimill.model.site import CATEGORY, Site
from wikimill.readers.titles import Titles
from wikimill.readers.wikitext.escaping import unescape

_CACHE_SIZE = 200_000


class Categories:
    def __init__(self, site: Site, titles: Titles | None, has_switch: Callable[[str, str], bool]) -> None:
        """`has_switch` tells whether the page with a title holds a switch, once its templates are expanded."""
        self._site, self._titles, self._has_switch = site, titles, has_switch
        self._has_pages = bool(titles and titles.has_supporting_pages)
        prefixes = "|".join(map(re.escape, site.namespace_spellings(CATEGORY)))
        self._link = re.compile(rf"\[\[[ _]*+(?:{prefixes})[ _]*+:([^\[\]|]*+)", re.I)
        self._is_visible = lru_cache(_CACHE_SIZE)(self._look_up)

    def is_kept(self, name: str) -> bool:
        """Tell whether a category counts if a template gives it.

        Templates mostly give categories for editors, and only a category's page can show that it is for readers.
        """
        return bool(self._is_visible(name))

    def shown(self, names: list[str], wikitext: str) -> list[str]:
        """Return those of a page's categories that a reader sees. One that the page itself names needs no page."""
        verdicts = {name: self._is_visible(name) if self._has_pages else None for name in names}
        unsettled = {name for name, is_visible in verdicts.items() if is_visible is None}
        for start in (max(wikitext.rfind("\n=="), 0), 0):  # Nearly all stand in the last section.
            written = self._link.findall(wikitext, start) if unsettled else []
            if unsettled := unsettled.difference(written):
                unsettled.difference_update(map(self._normalised, set(written).difference(verdicts)))
        return [name for name, is_visible in verdicts.items() if is_visible is not False and name not in unsettled]

    def _normalised(self, name: str) -> str:
        return self._site.normalise(unescape(name.partition("<!--")[0])).replace("_", " ")

    def _look_up(self, name: str) -> bool | None:
        """Return None if the dump has no page for the category."""
        if not self._titles or not self._has_pages:
            return None
        title = self._site.full_title(CATEGORY, self._site.normalise(unescape(name)))
        if (page_id := self._titles.page_id(title)) is None:
            return None
        is_hidden = self._titles.is_hidden_category(page_id)
        return not (self._has_switch(title, "hiddencat") if is_hidden is None else is_hidden)
