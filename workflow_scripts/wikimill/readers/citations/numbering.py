"""Join each footnote's sign to the note that it names, and number a page's notes in the order of their signs."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from urllib.parse import quote, unquote

from wikimill.model import footnotes, marks
from wikimill.model.page import Page
from wikimill.readers.wikitext.templates import calls

COLUMNS = ("footnote_", "note_")  # for `page_store.page_columns`
NAMING_PARAMETERS = ("name", "group")  # of a footnote's template, as of the tag
_ATTRIBUTE = re.compile(r"""\b(name|group|follow)\s*+=\s*+(?:"([^"]*+)|'([^']*+)|(\S*+))""", re.I)
_NESTED_SIGN = re.compile(r'href="[^"#]*+#(cite_note[^"]*+)"')
_MAX_NESTED = 50
_LONGEST_REUSE = 200
_Key = tuple[str, str] | str  # a group and a name, or else the markup: notes that read the same are one


@dataclass(slots=True)
class Note:
    name: str
    group: str
    markup: str = ""
    is_rendered: bool = False
    n: int = 0


class Numbering:
    def __init__(self, page: Page) -> None:
        self._by_key: dict[_Key, Note] = {}
        self._by_name: dict[str, Note] = {}
        written = list(map(self._note, page.note_attributes, page.note_markup))
        self._written = list(map(self._meant, written))
        self.notes: list[Note] = []  # by `n`, from 1
        # For each sign, the `n` of its notes and of the notes that stand in those.
        self.cited = [self._number(self._written[note]) for note in page.footnote_note]
        for notes in self._written:
            if notes[0].markup and not notes[0].n:
                self._number(notes)

    def _note(self, attributes: str, markup: str) -> Note:
        markup, values = markup.strip(), {}
        if "=" in attributes:
            found = _ATTRIBUTE.findall(attributes.rstrip("/"))
            values = {"group" if key.lower() == "group" else "name": "".join(value) for key, *value in found}
        elif "name" in markup and "name" in (arguments := _arguments(markup)):
            if arguments.keys() <= set(NAMING_PARAMETERS):  # {{efn|name=a}} uses {{efn|name=a|Words}} again
                values, markup = {"name": arguments["name"]}, ""
            elif arguments.keys() <= {*NAMING_PARAMETERS, "1"}:
                values = {"name": arguments["name"]}
        name, group = _folded(values.get("name", "")), values.get("group", "").strip()
        note = self._by_key.setdefault((group, name) if name else markup, Note(name, group))
        if markup and not note.markup:
            note.markup, note.is_rendered = markup, attributes.endswith(footnotes.RENDERED)
            if name:
                self._by_name.setdefault(name, note)
        return note

    def _meant(self, note: Note) -> list[Note]:
        if not note.markup:  # a list of references gives its group to the notes that it defines
            return [self._by_name.get(note.name, note)]
        if self._by_name and not note.name and len(note.markup) < _LONGEST_REUSE:  # {{r|a|b}} uses two notes again
            names = [_folded(value) for key, value in _arguments(note.markup).items() if key.isdecimal()]
            if names and all(name in self._by_name for name in names):
                return [self._by_name[name] for name in dict.fromkeys(names)]
        return [note]

    def _number(self, notes: list[Note]) -> list[int]:
        family = {id(note): note for note in notes}
        waiting = notes.copy()
        for member in waiting:
            if not member.n:
                self.notes.append(member)
                member.n = len(self.notes)
            for nested in self._nested(member):
                if id(nested) not in family and len(family) < _MAX_NESTED:
                    waiting.append(family.setdefault(id(nested), nested))
        return [member.n for member in waiting]

    def _nested(self, note: Note) -> Iterator[Note]:
        if note.is_rendered:
            names = (quote(unquote(name)).replace("_", " ") for name in _NESTED_SIGN.findall(note.markup))
            yield from (self._by_name[name] for name in names if name in self._by_name)
        elif marks.FOOTNOTE in note.markup:
            numbers = map(footnotes.number, footnotes.MARK.findall(note.markup))
            yield from (each for number in numbers if number < len(self._written) for each in self._written[number])


def _folded(name: str) -> str:
    return " ".join(name.replace("_", " ").strip(' "').split())


def _arguments(markup: str) -> dict[str, str]:
    """Of a note that is one call."""
    return calls.arguments(markup[2:-2]) if markup[:2] == "{{" and markup[-2:] == "}}" else {}
