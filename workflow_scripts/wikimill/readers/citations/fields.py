"""Sort a citation's arguments into fields, and make the source that they describe."""

import re
from collections.abc import Callable, Mapping

from wikimill.readers.citation_parameters import Meaning
from wikimill.readers.citations import identifiers
from wikimill.readers.citations.parameters import GIVEN_NAME, SURNAME, TITLES, UNREAD
from wikimill.readers.citations.source import CitedSource
from wikimill.readers.wikitext.templates.plain import visible

_NAMES = ("chapter", "title", "collection", "container")  # These go from the part to the whole.
_SCRIPT_CODE = re.compile(r"\A[a-z]{2,3}\s*:\s*")
# Vancouver style lists all authors in one value: "Moss AB, Reed C, ((Mill Trust))".
_VANCOUVER_PARAMETER = "vauthors"
_VANCOUVER_NAME = re.compile(r"\(\((.+?)\)\)|([^,\s][^,]*?)(?: ([^\W\d_a-z]{1,3}(?: [JS]r)?))?\s*(?=,|\Z)")
_AND_OTHERS = re.compile(r"[\s,;']*+\bet al\b[.']*+\Z")  # Citation templates do not take "et al." for a name.
_PEOPLE = frozenset([SURNAME, GIVEN_NAME, "editors.last"])


class CitationFields:
    __slots__ = ("_meanings", "arguments", "people", "unknown", "values")

    def __init__(
        self, meanings: Mapping[str, Meaning], arguments: Mapping[str, str], shown: Callable[[str], str]
    ) -> None:
        """Sort the arguments by their meanings. `shown` is a function that expands the calls in a value."""
        self._meanings, self.arguments = meanings, arguments
        self.values: dict[str, str] = {}
        self.people: dict[tuple[str, int], str] = {}
        self.unknown: list[str] = []  # These parameters fill no field.
        values = self.values
        ranks: dict[str, int] = {}
        for parameter, value in arguments.items():
            if not value:
                continue
            field, person, rank = meanings[parameter]
            if field == UNREAD:
                continue
            if not field:
                self.unknown.append(parameter)
            elif field in _PEOPLE:
                value = shown(value) if "{{" in value else value
                if parameter == _VANCOUVER_PARAMETER:
                    self._add_vancouver_names(visible(value))
                else:
                    name = visible(_AND_OTHERS.sub("", value) if "et al" in value else value)
                    self.people.setdefault((field, person), _as_written(name))
            elif field not in ranks or rank < ranks[field]:
                values[field], ranks[field] = value, rank

    def _add_vancouver_names(self, names: str) -> None:
        for person, (body, surname, initials) in enumerate(_VANCOUVER_NAME.findall(names), 1):
            if not _AND_OTHERS.fullmatch(surname):
                self.people[SURNAME, person], self.people[GIVEN_NAME, person] = body or surname, initials

    def meanings(self) -> dict[str, Meaning]:
        return {name: self._meanings[name] for name, value in self.arguments.items() if value}

    @property
    def has_title(self) -> bool:
        return not TITLES.isdisjoint(self.values)

    def pages(self, shown: Callable[[str], str]) -> str:
        values = self.values
        pages = values.get("page") or values.get("pages") or values.get("at")
        return _as_written(visible(shown(pages))) if pages else ""

    def source(self, shown: Callable[[str], str]) -> CitedSource | None:
        """Return the work without its addresses, or None unless the call names one."""
        values, people = self.values, self.people

        def text(field: str) -> str:
            value = values.get(field)
            return visible(shown(value) if "{{" in value else value) if value else ""

        names = [name for field in _NAMES if field in values and (name := _as_written(text(field)))]
        if "script_title" in values or "script_chapter" in values:
            in_script = (_SCRIPT_CODE.sub("", text(f"script_{field}")) for field in _NAMES)
            names = list(filter(None, map(str.strip, map("{} {}".format, map(text, _NAMES), in_script))))
        if not names:
            return None
        date, container = text("date") or text("publication_date"), names[1] if len(names) > 1 else ""
        source = CitedSource(title=names[0], date=date, container=container, publisher=text("publisher"))
        if people:
            authors = sorted(person for field, person in people if field == SURNAME and people[field, person])
            source.authors = [f"{people.get((GIVEN_NAME, n), '')} {people[SURNAME, n]}".lstrip() for n in authors]
            editors = () if authors else sorted(key for key in people if key[0] == "editors.last")
            source.surnames = [people[SURNAME, n] for n in authors] or [people[key] for key in editors]
        if "doi" in values:
            source.doi = identifiers.stated_doi(text("doi"))
        if "isbn" in values:
            source.isbn = identifiers.find_isbn(values["isbn"], is_bare=True)
        source.pages = self.pages(shown)
        parts = [part for part in (", ".join(source.authors), *names, source.publisher, source.date) if part]
        if source.pages:
            parts[-1] += f": {source.pages}"  # Pages follow a colon, since "p." is English.
        source.text = " ".join([part if part[-1] in ".?!" else part + "." for part in parts])
        return source


def _as_written(value: str) -> str:
    """Remove the double brackets that tell a citation template not to check a value."""
    return value[2:-2] if value[:2] == "((" and value[-2:] == "))" else value
