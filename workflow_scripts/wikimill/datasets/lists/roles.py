"""Find what the page's subject did in each work.

The evidence counts in this order: the table's columns, the heading, the item's character and notes, and the work's own
infobox. An item that shows no role takes the one that its neighbours agree on, or else that of the subject's
occupation. If those leave a doubt, the role is unclear.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from wikimill.datasets.lists.items import HostPage, ListItem
from wikimill.datasets.lists.mapping import Cases, DomainRules
from wikimill.datasets.lists.names import names_owner
from wikimill.datasets.lists.titles import WorkTitle
from wikimill.datasets.lists.vocabulary import BRACKETED

# Given a work's title and link, such a function returns those of the fields in which its infobox names the subject.
CreditingFields = Callable[[str, int, Iterable[str]], list[str]]
_END_OF_CHARACTER = re.compile(r"\s?[(\n|]| [-–—] |(?<=[^\W\dA-Z]{4})\. |$")
_MAX_CHARACTER_LENGTH = 80
_AGREED_SHARE = 0.75


class Involvement(NamedTuple):
    roles: Cases = ()
    character: str = ""
    is_unclear: bool = False
    hint: str = ""  # The item suggests this role for the unmarked items beside it.


_UNCLEAR = Involvement(is_unclear=True)


def involvements(
    host: HostPage, rules: DomainRules, works: Sequence[tuple[ListItem, WorkTitle, str]], credits: CreditingFields
) -> list[Involvement | None]:
    """Return each work's roles, or None where it names a role that no case takes. A work comes with its notes."""
    if not rules.default_roles:
        return [_noted(host, rules, item, notes) for item, _, notes in works]
    occupations = list(dict.fromkeys(filter(None, map(rules.default_roles.get, host.owner.classes))))
    shown = [_shown(host, rules, occupations, credits, *work) for work in works]
    hints, earlier = Counter(each.hint for each in shown if each and each.hint), host.roles_so_far
    # The page's earlier lists can only confirm the subject's first occupation.
    is_confirmed = not hints and occupations and earlier[occupations[0]] > _AGREED_SHARE * earlier.total()
    usual = Involvement((occupations[0],)) if is_confirmed else _usual(rules, occupations, hints)
    earlier.update(role for each in shown if each for role in each.roles)
    return [usual if each and not each.roles and not each.is_unclear else each for each in shown]


def _ticked(host: HostPage, item: ListItem) -> Cases:
    """Return the cases whose columns say yes, or name the subject."""
    cells = ((case, host.text[start:end].lower()) for case, (start, end) in item.case_cells)
    return tuple(
        dict.fromkeys(case for case, text in cells if host.words.yes.fullmatch(text) or host.owner.name in text)
    )


def _is_unclear(rules: DomainRules, item: ListItem) -> bool:
    return item.scope.is_unclear or bool(item.cells and rules.unclear_column.search(item.context.columns.lower()))


def _noted(host: HostPage, rules: DomainRules, item: ListItem, notes: str) -> Involvement | None:
    # What follows "in" is about the volume that holds an article, whose editors are other people.
    if rules.domain.other_roles and rules.other_role.search(host.words.within.split(notes, 1)[0]):
        return None
    roles = _ticked(host, item) or item.scope.roles or rules.in_notes.roles(notes)
    return Involvement(roles, is_unclear=_is_unclear(rules, item))


def _character(host: HostPage, rules: DomainRules, item: ListItem, title: WorkTitle) -> str:
    """Return the name of the part that was played. A "Role" column may instead hold a word such as "Director"."""
    written = host.cell(item, "role")
    if not item.cells:
        rest = host.text[title.end : item.span[1]]
        found = host.words.character.search(BRACKETED.sub(lambda note: ")" * len(note[0]), rest))
        written = rest[found.end() :] if found else ""
    name = _END_OF_CHARACTER.split(written, 1)[0].strip()
    rest = rules.in_notes.any.sub("", rules.other_role.sub("", name.lower()))
    return (
        "" if rest in host.words.no_names or host.words.is_neutral(rest) or len(name) > _MAX_CHARACTER_LENGTH else name
    )


def _shown(
    host: HostPage,
    rules: DomainRules,
    occupations: list[str],
    credits: CreditingFields,
    item: ListItem,
    title: WorkTitle,
    notes: str,
) -> Involvement | None:
    """Return what the item itself shows, which may be no role at all."""
    words, performing = host.words, rules.performing
    character = _character(host, rules, item, title)
    notes = f"{notes} | {host.cell(item, 'role').lower()}".replace(character.lower(), "", 1)
    names_director = words.directed_by.search(notes) or words.by.match(host.text, title.end, item.span[1])
    notes, other_roles = rules.other_role.subn("", words.directed_by.sub("", notes))
    noted, headed = rules.in_notes.roles(notes), _ticked(host, item) or item.scope.roles
    on_screen = tuple(role for role in performing if role in noted)[-1:]  # "Himself (voice)" is a voice part.
    behind = tuple(role for role in noted if role not in performing)
    if other_roles and not noted and not character and not item.case_cells:
        return None
    if len(headed) > 1 and not item.case_cells and not set(headed).isdisjoint(performing):
        headed = ()  # "Actor and director" does not say which of the two.
    if headed:
        kept = (role for role in headed if role not in performing or not on_screen)
        return Involvement((*on_screen, *kept), character)
    if character or on_screen:
        played = [*on_screen, *(role for role in occupations if role in performing), *performing][:1]
        return Involvement((*played, *behind), character, hint="".join(played))
    if behind:
        # A list of the films that someone directed says "co-directed with" of some.
        return Involvement(behind, hint=behind[0] if words.together.search(notes) else "")
    fields = credits(title.text, title.link, rules.field_roles)
    if credited := tuple(dict.fromkeys(rules.field_roles[field] for field in fields)):
        return Involvement(credited, hint=credited[0] if len(credited) == 1 else "")
    names_other = any(" " in host.text[start:end] for _, (start, end) in item.case_cells)
    if _is_unclear(rules, item) or len(item.scope.roles) > 1 or (item.case_cells and not names_other):
        return _UNCLEAR
    if names_other or (names_director and not names_owner(notes, host.owner)):
        others = [role for role in occupations if not rules.cases[role].leads]
        return Involvement((others[0],), hint=others[0]) if _has_one_calling(rules, others) else _UNCLEAR
    return Involvement()


def _has_one_calling(rules: DomainRules, occupations: list[str]) -> bool:
    """Say whether the first occupation can be assumed. A performer's list is of performances, unless they also lead."""
    is_performer = [role in rules.performing for role in occupations]
    if any(rules.cases[role].leads for role in occupations):
        return rules.cases[occupations[0]].leads and not any(is_performer)
    return len(occupations) == 1 or any(is_performer[:1])


def _usual(rules: DomainRules, occupations: list[str], hints: Counter[str]) -> Involvement:
    """Return the role in the works that say nothing of it."""
    for role, count in hints.most_common(1):
        if count >= _AGREED_SHARE * hints.total() and (role in occupations or not occupations):
            return Involvement((role,))
    return Involvement((occupations[0],)) if _has_one_calling(rules, occupations) else _UNCLEAR
