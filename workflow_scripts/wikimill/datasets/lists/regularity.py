"""What the items of a list have in common: how well a position names things, and the kind of page it links to."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from wikimill.datasets.lists.items import NO_LINK, Name
from wikimill.datasets.lists.mapping import Vocabulary
from wikimill.datasets.lists.names import shares_a_word
from wikimill.datasets.lists.shapes import ITALICS, WORDS
from wikimill.model.page import Page
from wikimill.readers.titles import Missing

MIN_SCORE = 0.42
MOST = 0.75  # of a list, for what they share to be its rule
_WEIGHTS = (0, 0, 0, 0.5, 0.75, 1, 1, 1)  # by `Shape`: how surely it is a name
_RUNS_ON_WEIGHT = 0.6  # of a marked name that a sentence goes on from
_FURTHER_WORD = re.compile(r" [^\W\d][^\W\dA-ZА-Я]{3}")
_MIN_OTHER_NAME_LENGTH = 4
_MIN_DISTINCT_BULLETS = 0.35
_MIN_KNOWN_LINKS = 3


def share(count: float, items: Sequence[object]) -> float:
    return count / len(items) if items else 0


def naming_score(names: list[Name], least_distinct: float = _MIN_DISTINCT_BULLETS) -> float:
    """How well a position does as the one that names the things: it holds names, and each is another."""
    texts = [name.text for name in names if name.shape >= WORDS]
    distinct = share(len(set(texts)), texts)
    if distinct < least_distinct and not all(name.shape >= ITALICS for name in names):
        return 0
    weight = sum([_WEIGHTS[name.shape] * (_RUNS_ON_WEIGHT if name.next_word else 1) for name in names])
    return share(weight, names) * (1 + distinct) / 2


def _is_of_a_part(name: Name, target: str) -> bool:
    """Whether the article is about the name's first words alone, as that of Toe Blake is for "Toe Blake Park"."""
    if name.shape >= ITALICS:
        return False
    return name.text.startswith(target.replace("_", " ")) and bool(_FURTHER_WORD.match(name.text, len(target)))


class Links:
    def __init__(self, page: Page, vocabulary: Vocabulary, classes: Callable[[int], tuple[str, ...]]) -> None:
        self._page, self._vocabulary, self._classes = page, vocabulary, classes

    def checked(self, name: Name, usual_kind: str = "") -> Name:
        """Without its link, if that leads to something else: a part of a page, or a member's band."""
        page, link = self._page, name.link
        if link == NO_LINK:
            return name
        if (
            page.link_fragment[link]
            or page.link_page[link] in (Missing.LOOP, Missing.OTHER_NAMESPACE)
            or page.link_page[link] == page.id
            or (len(name.text) > len(page.link_target[link]) and _is_of_a_part(name, page.link_target[link]))
            or self._is_shared(name, page.link_resolved[link])
            or (usual_kind and self._kind(link) not in ("", usual_kind))
            or (
                name.shape is not ITALICS
                and not name.text.isupper()
                and not shares_a_word(name.text, page.link_target[link])
            )
        ):
            return name._replace(link=NO_LINK)
        return name

    def _is_shared(self, name: Name, target: str) -> bool:
        """Whether the article is about it and another, as "Castor and Pollux" is."""
        if len(target) <= len(name.text) + _MIN_OTHER_NAME_LENGTH or " " in name.text:
            return False
        return not self._vocabulary.conjunctions.isdisjoint(target.split("_")[1:2]) and (
            target.count("_") == 2 or target.startswith(f"{name.text}_")
        )

    def _kind(self, link: int) -> str:
        page_id = self._page.link_page[link]
        classes = self._classes(page_id) if page_id >= 0 else ()
        return classes[-1] if classes else ""

    def usual_kind(self, names: Sequence[Name | None]) -> str:
        """The kind of page that nearly all of them link to, of those that the dump knows."""
        pages = self._page.link_page
        known = [name.link for name in names if name and name.link != NO_LINK and pages[name.link] >= 0]
        kinds = list(filter(None, map(self._kind, known)))
        if len(kinds) < _MIN_KNOWN_LINKS:
            return ""
        ((kind, count),) = Counter(kinds).most_common(1)
        return kind if share(count, kinds) >= MOST else ""
