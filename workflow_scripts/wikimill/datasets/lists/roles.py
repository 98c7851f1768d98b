"""What the page's subject did in each work: by the columns, the heading, the notes, the work's infobox and the list."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from wikimill.datasets.lists.items import Item, Owner
from wikimill.datasets.lists.mapping import Names, Rules, Vocabulary
from wikimill.datasets.lists.names import names_owner
from wikimill.datasets.lists.titles import Title
from wikimill.model.page import Page

# The fields in which the infobox of a work, given its title and link, names the page's subject.
Credits = Callable[[str, int, Iterable[str]], list[str]]
_BRACKETED = re.compile(r"\([^()]*\)")
_END_OF_CHARACTER = re.compile(r"\s?[(\n|]| [-–—] |(?<=[^\W\dA-Z]{4})\. |$")
_LETTER = re.compile(r"[^\W\d_]")
_MAX_CHARACTER_LENGTH = 80
_AGREED_SHARE = 0.75  # of the items that show a role, for it to hold for those that do not


class Part(NamedTuple):
    roles: Names = ()
    character: str = ""
    is_unclear: bool = False
    hint: str = ""  # the role that this item suggests for the unmarked ones beside it


class Roles:
    def __init__(self, page: Page, owner: Owner, vocabulary: Vocabulary, credits: Credits) -> None:
        self._page, self._owner, self._vocabulary, self._credits = page, owner, vocabulary, credits
        self._earlier_hints: Counter[str] = Counter()  # of the page's lists so far
        self._headed: Counter[str] = Counter()  # the roles that their headings gave

    def of(self, rules: Rules, titled: Sequence[tuple[Item, Title]], notes: Sequence[str]) -> list[Part | None]:
        """None where the item names a role that no case takes."""
        if not rules.default_roles:
            return [self._noted(rules, item, noted) for (item, _), noted in zip(titled, notes, strict=True)]
        parts = [self._shown(rules, item, title, noted) for (item, title), noted in zip(titled, notes, strict=True)]
        hints = Counter(part.hint for part in parts if part and part.hint)
        self._earlier_hints += hints
        self._headed.update(role for item, _ in titled for role in item.place.roles)
        usual = self._usual(rules, hints or self._earlier_hints)
        return [usual if part and not part.roles and not part.is_unclear else part for part in parts]

    def marked(self, item: Item) -> Names:
        """The cases whose columns say yes, or name the subject."""
        cells = ((case, self._page.text[start:end]) for case, (start, end) in (item.case_cells or {}).items())
        return tuple(
            case
            for case, text in cells
            if self._vocabulary.yes.fullmatch(text.lower()) or self._owner.name in text.lower()
        )

    def _noted(self, rules: Rules, item: Item, notes: str) -> Part | None:
        # The editors of the volume that holds an article are others.
        if rules.domain.other_roles and rules.other_role.search(self._vocabulary.within.split(notes, 1)[0]):
            return None
        noted = rules.roles(rules.in_notes(notes)) if rules.reads_notes else ()
        return Part(self.marked(item) or item.place.roles or noted, is_unclear=_is_unclear(rules, item))

    def _character(self, rules: Rules, item: Item, title: Title) -> tuple[str, str]:
        """The name of the part, and what else its cell says. A "Role" column may also hold "Director"."""
        text = self._page.text
        if item.cells:
            written = text[slice(*item.cells["role"])] if "role" in item.cells else ""
        else:
            found = self._vocabulary.character.search(_blank_brackets(text[title.end : item.span[1]]))
            written = text[title.end + found.end() : item.span[1]] if found else ""
        name = _END_OF_CHARACTER.split(written, 1)[0].strip()
        rest = rules.without_notes(rules.other_role.sub("", name.lower()))
        if rest in self._vocabulary.no_names or not _LETTER.search(self._vocabulary.neutral.sub("", rest)):
            return "", written.lower()
        return (name if len(name) <= _MAX_CHARACTER_LENGTH else ""), written[len(name) :].lower()

    def _shown(self, rules: Rules, item: Item, title: Title, notes: str) -> Part | None:
        vocabulary, performing = self._vocabulary, rules.performing
        character, beside = self._character(rules, item, title)
        notes = f"{notes.replace(character.lower(), '', 1)} | {beside if item.cells else ''}"
        director = vocabulary.directed_by.search(notes)
        by = vocabulary.by.match(self._page.text, title.end, item.span[1])
        is_directed = (director or by) and not names_owner(notes, self._owner)
        notes, others = rules.other_role.subn("", vocabulary.others_credit.sub("", notes))
        noted, headed = rules.roles(rules.in_notes(notes)), self.marked(item) or item.place.roles
        if len(on_screen := tuple(role for role in performing if role in noted)) > 1:
            on_screen = on_screen[-1:]  # "Himself (voice)"
        if headed and not (noted and vocabulary.only.search(notes)):
            if others and not noted and not character and not vocabulary.also.search(notes) and not item.case_cells:
                return None
            if len(headed) > 1 and not item.case_cells:  # "Actor and director" does not say which
                if set(headed).isdisjoint(performing):
                    return Part(noted or headed)
                played = tuple(role for role in headed if role in performing)[:1] if character else ()
                return Part(noted or played, character, is_unclear=not noted and not played)
            kept = tuple(role for role in headed if role not in performing or not on_screen)
            return Part((*on_screen, *kept), character)
        behind = tuple(role for role in noted if role not in performing)
        if character or on_screen:
            played = on_screen or self._performing_role(rules)
            return Part((*played, *behind), character, hint=played[0])
        if behind:
            # A list of the films that someone directed says "co-directed with" of some.
            return Part(behind, hint=behind[0] if vocabulary.together.search(notes) else "")
        if others and not vocabulary.also.search(notes):
            return None
        fields = self._credits(title.text, title.link, rules.field_roles)
        if credited := tuple(dict.fromkeys(rules.field_roles[name] for name in fields)):
            return Part(credited, hint=credited[0] if len(credited) == 1 else "")
        if _is_unclear(rules, item):
            return Part(is_unclear=True)
        if item.case_cells and any(
            self._page.text[slice(*cell)].strip().count(" ") for cell in item.case_cells.values()
        ):
            is_directed = True  # a "Director" column names someone else
        elif item.case_cells:
            return Part(is_unclear=True)
        if is_directed:
            roles = [role for role in self._occupations(rules) if not rules.case(role).leads]
            is_clear = bool(roles) and (len(roles) == 1 or roles[0] in performing)
            return Part((roles[0],), hint=roles[0]) if is_clear else Part(is_unclear=True)
        return Part()

    def _occupations(self, rules: Rules) -> list[str]:
        """The roles that the subject's classes suggest, the best attested first."""
        classes = self._owner.classes
        return list(dict.fromkeys(rules.default_roles[name] for name in classes if name in rules.default_roles))

    def _performing_role(self, rules: Rules) -> Names:
        own = [role for role in self._occupations(rules) if role in rules.performing]
        return tuple(own[:1] or rules.performing[:1])

    def _usual(self, rules: Rules, hints: Counter[str]) -> Part:
        """The role in the works that say nothing of it."""
        roles = self._occupations(rules)
        if hints:
            ((role, count),) = hints.most_common(1)
            if count >= _AGREED_SHARE * hints.total() and (role in roles or not roles):
                return Part((role,))
        if roles and not hints and self._headed[roles[0]] > _AGREED_SHARE * self._headed.total():
            return Part((roles[0],))
        leading = [role for role in roles if rules.case(role).leads]
        performing = [role for role in roles if role in rules.performing]
        if leading:
            is_clear = leading == roles[:1] and not performing
        else:
            is_clear = len(roles) == 1 or bool(roles and roles[0] in performing)
        return Part((roles[0],)) if is_clear else Part(is_unclear=True)


def _is_unclear(rules: Rules, item: Item) -> bool:
    return item.place.is_unclear or bool(item.cells and rules.unclear_column.search(item.context.columns.lower()))


def _blank_brackets(text: str) -> str:
    return _BRACKETED.sub(lambda found: ")" * len(found[0]), text)
