"""Tell the actors from the characters in a cast list, which may give either first."""

import re
from collections.abc import Sequence

from wikimill.datasets.lists.items import NO_LINK, Item, Name
from wikimill.datasets.lists.mapping import Vocabulary
from wikimill.datasets.lists.shapes import Shapes
from wikimill.model.page import Page

_SEPARATOR = re.compile(r"(?: \([^()]*\))?\s?(?:[-–—:,(]|\.\.+|…)\s*")
_MAX_ACTOR_LENGTH = 50
_MIN_LINKED_SHARE = 0.5


def actors(page: Page, items: Sequence[Item], shapes: Shapes, vocabulary: Vocabulary) -> list[Name | None]:
    """Words such as "as" and "played by" decide. Without them, the actors are the side that has the links."""
    text = page.text
    said: list[Name | None] = []
    sides: list[tuple[Name, Name | None]] = []
    for item in items:
        start, end = item.span
        first = shapes.at(start, end)
        connector = vocabulary.character.search(text, start, min(end, start + _MAX_ACTOR_LENGTH))
        if connector and connector[0][0].isalpha() and connector.start() <= first.end + 1:
            said.append(shapes.at(start, connector.start() - 1))
        elif played_by := vocabulary.played_by.search(text, start, min(end, start + _MAX_ACTOR_LENGTH)):
            said.append(shapes.at(played_by.end(), end))
        else:
            said.append(None)
        separator = _SEPARATOR.match(text, first.end, end)
        sides.append((first, shapes.at(separator.end(), end) if separator else None))
    if 2 * sum(map(bool, said)) > len(items):
        return said
    before = sum(first.link != NO_LINK for first, _ in sides)
    after = sum(second is not None and second.link != NO_LINK for _, second in sides)
    enough = _MIN_LINKED_SHARE * len(items)
    if before >= enough and before > after:
        return [name or (None if first.next_word else first) for name, (first, _) in zip(said, sides, strict=True)]
    if after >= enough and after > 2 * before:
        return [name or second for name, (_, second) in zip(said, sides, strict=True)]
    return said
