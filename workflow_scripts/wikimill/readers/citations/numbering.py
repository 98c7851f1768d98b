"""Join each footnote's sign to the note that it names, and number a page's notes in the order of their signs."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from urllib.parse import quote, unquote

from wikimill.model import footnotes, marks
from wikimill.model.page import Page

COLUMNS = ("footnote_", "note_")  # for `page_store.page_columns`
_ATTRIBUTE = re.compile(r"""\b(name|group|follow)\s*+=\s*+(?:"([^"]*+)|'([^']*+)|(\S*+))""", re.I)
_NESTED_SIGN = re.compile(r'href="[^"#]*+#(cite_note[^"]*+)"')
_MAX_NESTED = 50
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
        # A list of references gives its group to the notes that it defines, so they may not name it themselves.
        self._written = [note if note.markup else self._by_name.get(note.name, note) for note in written]
        self.notes: list[Note] = []  # by `n`, from 1
        # For each sign, the `n` of its note and of the notes that stand in that one.
        self.cited = [self._number(self._written[note]) for note in page.footnote_note]
        for note in self._written:
            if note.markup and not note.n:
                self._number(note)

    def _note(self, attributes: str, markup: str) -> Note:
        name = group = ""
        for key, *values in _ATTRIBUTE.findall(attributes.rstrip("/")) if "=" in attributes else ():
            if key.lower() == "group":
                group = "".join(values).strip()
            else:
                name = " ".join("".join(values).replace("_", " ").split())
        markup = markup.strip()
        note = self._by_key.setdefault((group, name) if name else markup, Note(name, group))
        if markup and not note.markup:
            note.markup, note.is_rendered = markup, attributes.endswith(footnotes.RENDERED)
            if name:
                self._by_name.setdefault(name, note)
        return note

    def _number(self, note: Note) -> list[int]:
        family = {id(note): note}
        waiting = [note]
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
            yield from (self._written[number] for number in numbers if number < len(self._written))
