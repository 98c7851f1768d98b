"""Join each footnote's sign to the note that it names, and number a page's notes in the order of their signs.

Tags with the same group and name are one note, and so are unnamed ones with the same text. A tag or a template may only
name a note that is defined elsewhere, so all notes are gathered before any sign is joined to one. A note that stands
inside another is numbered right after it, and notes that no sign uses come last.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import quote, unquote

from wikimill.model import footnotes, marks
from wikimill.model.page import Page
from wikimill.readers.wikitext.templates import calls

COLUMNS = ("footnote_", "note_")  # These are prefixes for `page_store.page_columns`.
NAMING_PARAMETERS = ("name", "group")  # These name the note in a footnote's template, as they do in the tag.
_ATTRIBUTE = re.compile(r"""\b(name|group|follow|details)\s*+=\s*+(?:"([^"]*+)|'([^']*+)|(\S*+))""", re.I)
_NESTED_SIGN = re.compile(r'href="[^"#]*+#(cite_note[^"]*+)"')
_FIRST_UNNAMED = re.compile(r"\{\{[^|]*+(?:\|[^|=]*+=[^|]*+){0,2}?\|(?:[0-9]+=)?([^|=}]*+)[|}]")
_NAME_PARAMETER = re.compile(r"\|\s*+name\s*+=")
_ONLY_A_NAME = re.compile(r"""\s*+name\s*+=\s*+(?:"([^\s"_]++(?: [^\s"_]++)*+)"|([^\s"'_/]++))\s*+/?""")
_MAX_NESTED = 50
_LONGEST_REUSE = 200
# A note's key is its group and name, with the details of a sub-reference. An unnamed note's key is its markup.
_Key = tuple[str, ...] | str


@dataclass(slots=True)
class Footnote:
    name: str
    group: str
    markup: str = ""
    is_rendered: bool = False
    n: int = 0
    details: str = ""  # A sub-reference adds this to its main note. It may be a page number.
    main: "Footnote | None" = None


class Numbering:
    def __init__(self, page: Page) -> None:
        self._by_key: dict[_Key, Footnote] = {}
        self._by_name: dict[str, Footnote] = {}
        written = list(map(self._note, page.note_attributes, page.note_markup))
        self._written = [
            [note] if not note.main and len(note.markup) >= (1 if note.name else _LONGEST_REUSE) else self._meant(note)
            for note in written
        ]
        self.notes: list[Footnote] = []  # They are in the order of `n`, which counts from 1.
        # For each sign, this has the `n` of its notes and of the notes that stand inside those.
        self.cited = list(map(self._number, map(self._written.__getitem__, page.footnote_note)))
        extended = {id(note.main) for note in written if note.main}
        for notes in self._written:
            if not notes[0].n and notes[0].markup and id(notes[0]) not in extended:
                self._number(notes)

    def _note(self, attributes: str, markup: str) -> Footnote:
        markup, name, group, details = markup.strip(), "", "", ""
        if attributes:
            name, group, details = read_attributes(attributes)
        elif "name" in markup and _NAME_PARAMETER.search(markup) and "name" in (arguments := _arguments(markup)):
            if arguments.keys() <= set(NAMING_PARAMETERS):  # {{efn|name=a}} reuses {{efn|name=a|Words}}.
                name, markup = _folded(arguments["name"]), ""
            elif arguments.keys() <= {*NAMING_PARAMETERS, "1"}:
                name = _folded(arguments["name"])
        key = (group, name) if name else markup
        if not (note := self._by_key.get(key)):
            note = self._by_key[key] = Footnote(name, group)
        if markup and not note.markup:
            note.markup, note.is_rendered = markup, attributes.endswith(footnotes.RENDERED)
            if name:
                self._by_name.setdefault(name, note)
        if not details:
            return note
        if note.is_rendered or not name:  # In HTML each sub-reference has a name of its own.
            note.details = details
            return note
        return self._by_key.setdefault((group, name, details), Footnote(name, group, details=details, main=note))

    def _meant(self, note: Footnote) -> list[Footnote]:
        if note.main:
            note.main = self._meant(note.main)[0]
            note.markup = note.main.markup
            return [note]
        # The name alone is looked up, since a list of references gives its own group to the notes that it defines.
        if not note.markup:
            return [self._by_name.get(note.name, note)]
        # {{r|a|b}} uses two notes again.
        if self._by_name and not note.name and len(note.markup) < _LONGEST_REUSE and self._names_a_note(note.markup):
            names = [_folded(value) for key, value in _arguments(note.markup).items() if key.isdecimal()]
            if names and all(name in self._by_name for name in names):
                return [self._by_name[name] for name in dict.fromkeys(names)]
        return [note]

    def _names_a_note(self, markup: str) -> bool:
        """Tell whether a call's first argument is a note's name. This quick test spares splitting most calls."""
        first = _FIRST_UNNAMED.match(markup)
        return bool(first and _folded(first[1]) in self._by_name)

    def _number(self, notes: list[Footnote]) -> list[int]:
        if len(notes) == 1 and not notes[0].is_rendered and marks.FOOTNOTE not in notes[0].markup:
            return [notes[0].n or self._add(notes[0])]
        family = {id(note): note for note in notes}
        waiting = notes.copy()
        for member in waiting:
            if not member.n:
                self._add(member)
            for nested in self._nested(member):
                if id(nested) not in family and len(family) < _MAX_NESTED:
                    waiting.append(family.setdefault(id(nested), nested))
        return [member.n for member in waiting]

    def _add(self, note: Footnote) -> int:
        self.notes.append(note)
        note.n = len(self.notes)
        return note.n

    def _nested(self, note: Footnote) -> Iterator[Footnote]:
        if note.is_rendered:
            names = (quote(unquote(name)).replace("_", " ") for name in _NESTED_SIGN.findall(note.markup))
            yield from (self._by_name[name] for name in names if name in self._by_name)
        elif marks.FOOTNOTE in note.markup:
            numbers = map(footnotes.number, footnotes.MARK.findall(note.markup))
            yield from (each for number in numbers if number < len(self._written) for each in self._written[number])


@lru_cache(maxsize=1024)  # A page uses a name again and again.
def read_attributes(written: str) -> tuple[str, str, str]:
    """Return the name, the group and the details that a footnote's tag states."""
    if usual := _ONLY_A_NAME.fullmatch(written):
        return usual[1] or usual[2], "", ""
    values = {key.lower(): "".join(value) for key, *value in _ATTRIBUTE.findall(written.rstrip("/"))}
    name = values.get("name") or values.get("follow", "")
    return _folded(name), values.get("group", "").strip(), values.get("details", "").strip()


def _folded(name: str) -> str:
    return " ".join(name.replace("_", " ").strip(' "').split())


def _arguments(markup: str) -> dict[str, str]:
    """Return the arguments of a note that is one call, and nothing for any other note."""
    return calls.arguments(markup[2:-2]) if markup[:2] == "{{" and markup[-2:] == "}}" else {}
