"""Number the items of an HTML list as a browser does."""

import re
from dataclasses import dataclass

from wikimill.model.elements import Attributes
from wikimill.model.page import NUMBERED

_NUMBER = re.compile(r"\s*\+?([0-9]{1,8})")


def stated_number(attributes: Attributes, name: str) -> int | None:
    found = _NUMBER.match(attributes.get(name) or "")
    return int(found[1]) if found else None


@dataclass(slots=True)
class OpenList:
    next_number: int | None = None  # It is None for a list without numbers.
    step: int = 1

    @classmethod
    def of(cls, tag: str | None, attributes: Attributes) -> "OpenList":
        if tag != "ol":
            return cls()
        start = stated_number(attributes, "start")
        if "reversed" in attributes:  # Without a start, it counts down from a length that is not known yet.
            return cls(start, -1)
        return cls(1 if start is None else start)

    def next_item(self, attributes: Attributes) -> str:
        """Return the detail of the list's next item."""
        if self.next_number is None:
            return ""
        stated = stated_number(attributes, "value") if attributes else None
        number = self.next_number if stated is None else stated
        self.next_number = number + self.step
        return f"{NUMBERED}{number}" if number >= 0 else ""
