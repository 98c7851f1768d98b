"""Tell which field a parameter of a citation template fills, by the setting `templates.citations.parameters`.

The setting lists each field's parameters in lower case and without numbers. A field with a dot, such as `authors.last`,
is part of a person's name, and only such a field may be numbered: `last2` is the second author's surname. The renderer
of citations and the reader of footnotes both decode parameters here.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

_NUMBERED = re.compile(r"(\D*)([0-9]{0,2})(\D*)")
_MAX_CACHED = 10_000


class Meaning(NamedTuple):
    field: str  # It is empty for a parameter that is unknown.
    person: int = 1  # This tells which of several authors or editors is meant.
    rank: int = 0  # Of two parameters for one field, references/ takes the one with the lower rank.


UNKNOWN = Meaning("")


def configured_meanings(parameters: Mapping[str, str]) -> dict[str, Meaning]:
    """Return the meaning of each name in the setting, which joins a field's names with `|`."""
    return {
        name: Meaning(field, rank=rank)
        for field, names in parameters.items()
        for rank, name in enumerate(names.split("|"))
    }


class ParameterMeanings(dict[str, Meaning]):
    """Maps a parameter's name, as a call writes it, to its meaning. A name is decoded when it is first looked up."""

    def __init__(self, configured: Mapping[str, Meaning]) -> None:
        self._configured = configured

    def __missing__(self, parameter: str) -> Meaning:
        name, number = unnumbered(parameter)
        meaning = self._configured.get(name, UNKNOWN)
        if number != 1:
            meaning = meaning._replace(person=number) if "." in meaning.field else UNKNOWN
        if len(self) < _MAX_CACHED:
            self[parameter] = meaning
        return meaning


def unnumbered(parameter: str) -> tuple[str, int]:
    """Return a parameter's name and number apart: `last` and 2 for `last2`."""
    found = _NUMBERED.fullmatch(parameter.lower())
    return (found[1] + found[3], int(found[2] or 1)) if found and found[1] else (parameter, 1)
