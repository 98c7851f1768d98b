"""Decide from the headings above a list which domain takes it, and what they say of its items.

A `HeadingScope` starts at the top of a page with the domains that fit the page's classes. Each heading then turns the
scope above it into its own: it may open a domain, name a kind or a role, or leave all that follows out. Scopes are
immutable and the same headings recur on many pages, so each step is cached.
"""

import re
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from wikimill.datasets.facts.ontology import lineage
from wikimill.datasets.facts.phrases import words
from wikimill.datasets.lists.settings import Domain, ListSettings
from wikimill.datasets.lists.vocabulary import BRACKETED, OWNER, Vocabulary, whole

_CACHED = 20_000
Cases = tuple[str, ...]


class Trust(Enum):
    SURE = auto()
    VAGUE = auto()  # The items are the subject's own, but perhaps of another domain, as a painter's "Works" are.
    DOUBTFUL = auto()  # The items may be sources, or works about the subject.


class CaseWords:
    """These words select a domain's cases. A case with a property is a role, and any other is a kind."""

    def __init__(self, domain: Domain, key: str) -> None:
        phrases = {name: getattr(case, key) for name, case in domain.cases.items() if getattr(case, key)}
        self.any = words(phrase for each in phrases.values() for phrase in each)
        self._each = {name: words(each) for name, each in phrases.items()}
        self._role_names = {name for name, case in domain.cases.items() if case.property}
        self._find = lru_cache(maxsize=_CACHED)(self._kinds_and_roles)

    def _kinds_and_roles(self, text: str) -> tuple[Cases, Cases]:
        # The longest phrase counts, so that "voice actor" is not "actor" too.
        hits = self.any.findall(text)
        found = dict.fromkeys(name for hit in hits for name, each in self._each.items() if each.fullmatch(hit))
        roles = self._role_names
        return tuple(name for name in found if name not in roles), tuple(name for name in found if name in roles)

    def kinds(self, text: str) -> Cases:
        return self._find(text)[0]

    def roles(self, text: str) -> Cases:
        return self._find(text)[1]


class DomainRules:
    """These are one domain's settings, with its phrases compiled."""

    def __init__(self, name: str, domain: Domain) -> None:
        self.name, self.domain, self.cases = name, domain, domain.cases
        self.classes = frozenset(domain.classes)
        self.is_of_works = bool(domain.type and "Work" in lineage(domain.type))
        self.skip_heading, self.skip_item = words(domain.skip_headings), words(domain.skip_items)
        self.skip_lead_in, self.lead_in = words(domain.skip_lead_ins), words(domain.lead_ins)
        self.heading_word, self.mixed_heading = words(domain.heading_words), words(domain.mixed_headings)
        self.other_role, self.unclear_column = words(domain.other_roles), words(domain.unclear_columns)
        self.list_heading, self.unclear_heading = whole(domain.list_headings), whole(domain.unclear_headings)
        self.undated_heading, self.qualifier = words(domain.undated_headings), words(domain.qualifiers)
        self.in_heading, self.in_notes = CaseWords(domain, "headings"), CaseWords(domain, "notes")
        cases = domain.cases.items()
        self.serial = tuple(name for name, case in cases if case.serial)
        self.ended = tuple(name for name, case in cases if case.ended)
        self.performing = tuple(name for name, case in cases if case.performing)
        self.default_roles = {each: name for name, case in cases for each in case.classes}
        self.field_roles = {each.lower(): name for name, case in cases for each in case.fields}
        self.columns = {
            header.lower(): (role, rank)
            for role, headers in domain.columns.items()
            for rank, header in enumerate(headers)
        }
        # A heading that is not listed, and a lead-in, do not show that works are the subject's own kind.
        self.indirect_trust = Trust.VAGUE if domain.items == "works" else Trust.SURE
        self._headings = {
            Trust.DOUBTFUL: whole(domain.doubtful_headings),
            Trust.SURE: whole(domain.headings),
            Trust.VAGUE: whole(domain.vague_headings),
        }

    def trust_in(self, heading: str) -> Trust | None:
        """Return None unless the domain lists the heading."""
        return next((trust for trust, pattern in self._headings.items() if pattern.fullmatch(heading)), None)

    def properties(self, roles: Cases) -> tuple[str, ...]:
        """Return the properties of these roles, or else the domain's own."""
        named = [self.cases[role].property for role in roles] or [self.domain.property]
        return tuple(dict.fromkeys(filter(None, named)))


class HeadingScope(NamedTuple):
    """A scope holds what the headings above a list say about it."""

    candidates: tuple[DomainRules, ...]  # These domains may still open here.
    rules: DomainRules | None = None
    trust: Trust = Trust.SURE
    kinds: Cases = ()
    roles: Cases = ()
    skipped: bool = False
    is_named: bool = False  # The nearest heading is itself one that the domain knows.
    mentions_losses: bool = False  # Not all its awards were won, as under "Awards and nominations".
    is_mixed: bool = False  # The items are of no one kind, as under "Film and theatre".
    is_appendix: bool = False
    is_unclear: bool = False  # The subject's part is in doubt, as under a discography's "With others".
    is_undated: bool = False  # The years are those of later editions.


class ListTitle(NamedTuple):
    """This is what a title such as "X filmography" says."""

    rules: DomainRules
    owner_name: str
    is_whole: bool  # The domain takes the whole page, and not only what stands under its headings.


class ListMapping:
    def __init__(self, settings: ListSettings, language: str) -> None:
        self.words = Vocabulary(settings.words, language)
        self._domains = [DomainRules(name, domain) for name, domain in settings.domains.items() if domain]
        self._titles = [
            (re.compile(re.escape(pattern).replace(r"\*", "(.+)"), re.I), rules, pattern in rules.domain.titles)
            for rules in self._domains
            for pattern in (*rules.domain.titles, *rules.domain.mixed_titles)
        ]
        self.known_headers = frozenset(header for rules in self._domains for header in rules.columns)
        self.top = lru_cache(maxsize=_CACHED)(self._top)
        self.under = lru_cache(maxsize=_CACHED)(self._under)

    def _top(self, classes: Sequence[str]) -> HeadingScope:
        candidates = tuple(each for each in self._domains if not each.classes or not each.classes.isdisjoint(classes))
        return HeadingScope(candidates, next((rules for rules in candidates if rules.domain.whole_page), None))

    def list_title(self, title: str) -> ListTitle | None:
        for pattern, rules, is_whole in self._titles:
            if found := pattern.fullmatch(title):
                return ListTitle(rules, found[1], is_whole)
        return None

    def _under(self, scope: HeadingScope, heading: str) -> HeadingScope:
        """Return the scope under a heading, which is given in lower case."""
        plain = self.words.fillers.sub("", BRACKETED.sub("", heading).replace("&", ","))
        plain, current = " ".join(plain.split()).strip(" :.,"), scope.rules
        if self.words.appendix.fullmatch(plain):
            return HeadingScope((), skipped=True, is_appendix=True)
        if scope.skipped or not scope.candidates:
            return scope
        if self.words.about.search(heading):
            if current and current.domain.items == "works":
                return scope._replace(skipped=True)
            scope = scope._replace(candidates=tuple(each for each in scope.candidates if each.domain.items != "works"))
        if not current or current.domain.items != "awards":
            scope = self._opened(scope, heading, plain)
        return self._narrowed(scope, scope.rules, heading, plain) if scope.rules else scope

    def after_lead_in(self, scope: HeadingScope, sentence: str, headings: Sequence[str]) -> HeadingScope:
        """Return the scope after the sentence before a list, which may open a domain or rule the list out."""
        if (current := scope.rules) and not current.domain.list_headings:
            if current.domain.items == "awards" and sentence.endswith(":") and self.words.not_won.search(sentence):
                scope = scope._replace(mentions_losses=True)
            return scope._replace(skipped=True) if current.skip_lead_in.search(sentence) else scope
        for rules in scope.candidates:
            if rules.domain.lead_ins and not scope.skipped and rules.lead_in.search(sentence):
                above = " | ".join((*headings, sentence)).lower()
                if not rules.skip_heading.search(above) and not self.words.about.search(above):
                    kinds, roles = rules.in_heading.kinds(above), rules.in_heading.roles(above)
                    return HeadingScope(scope.candidates, rules, rules.indirect_trust, kinds, roles)
        return scope

    def _trust_in(self, rules: DomainRules, plain: str) -> Trust | None:
        """Return how far a heading is a domain's. It must be listed, or have a domain's word and no unrelated one."""
        if (trust := rules.trust_in(plain)) or not rules.heading_word.search(plain):
            return trust
        rest = rules.mixed_heading.sub("", rules.in_heading.any.sub("", rules.heading_word.sub("", plain)))
        return rules.indirect_trust if self.words.is_neutral(rest) else None

    def _is_left_out(self, rules: DomainRules, heading: str, plain: str) -> bool:
        if rules.mixed_heading.search(heading) and rules.heading_word.search(heading):
            return all(map(rules.skip_heading.search, self.words.between_parts.split(plain)))
        return bool(rules.skip_heading.search(heading) or rules.skip_lead_in.search(heading))

    def _opened(self, scope: HeadingScope, heading: str, plain: str) -> HeadingScope:
        """Return the scope of the domain that a heading opens, or the same scope if it opens none."""
        current = scope.rules
        offers = [(trust, rules) for rules in scope.candidates if (trust := self._trust_in(rules, plain))]
        if current and current.domain.items != "works":
            # "Music" under "Notable alumni" only sorts the alumni.
            offers = [offer for offer in offers if offer[1].domain.items != "works" and offer[1].trust_in(plain)]
        if not offers:
            named = (rules for rules in scope.candidates if rules.list_heading.fullmatch(heading))
            return scope if current else scope._replace(rules=next(named, None))
        trust, rules = min(offers, key=lambda offer: offer[0] is not Trust.SURE)
        if rules is current:
            return scope._replace(trust=trust) if trust is Trust.SURE and scope.trust is Trust.VAGUE else scope
        # "Other works" in a filmography are still films.
        if self._is_left_out(rules, heading, plain) or (current and rules.domain.signed and trust is Trust.VAGUE):
            return scope
        # The "Films" of a discography are those that have the subject's music.
        is_borrowed = bool(current and not current.domain.signed and trust is Trust.VAGUE)
        return HeadingScope(scope.candidates, rules, trust, is_unclear=is_borrowed and bool(rules.default_roles))

    def _narrowed(self, scope: HeadingScope, rules: DomainRules, heading: str, plain: str) -> HeadingScope:
        """Add what a heading says within a domain. One that names no kind or role keeps those of its parent."""
        if self._is_left_out(rules, heading, plain):
            return scope._replace(skipped=True)
        kinds, roles = rules.in_heading.kinds(heading), rules.in_heading.roles(heading)
        is_named = bool(kinds or roles or rules.trust_in(plain))
        is_unknown = not is_named and not self.words.is_neutral(rules.heading_word.sub("", plain))
        parts = filter(str.strip, self.words.between_parts.split(plain))
        if len(kinds) == 1 and not all(map(rules.in_heading.any.search, parts)):
            kinds = ()  # "Fiction and drama" does not make its items drama.
        names_other_role = rules.unclear_heading.fullmatch(plain) or (
            rules.performing and rules.other_role.search(plain)
        )
        is_unclear = bool(names_other_role) and not roles and not plain.endswith(OWNER)
        if len(played := [role for role in rules.performing if role in roles]) > 1:
            roles = tuple(role for role in roles if role not in played[:-1])  # "Voice roles" are voice parts.
        return scope._replace(
            kinds=kinds or scope.kinds,
            roles=roles or (() if is_unclear else scope.roles),
            is_named=is_named,
            is_mixed=bool(rules.mixed_heading.search(heading)) or is_unknown or (scope.is_mixed and not kinds),
            is_unclear=scope.is_unclear or is_unclear,
            is_undated=scope.is_undated or bool(rules.undated_heading.search(heading)),
            mentions_losses=bool(self.words.not_won.search(heading))
            or (scope.mentions_losses and not self.words.won.search(heading)),
        )
