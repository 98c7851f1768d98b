"""The domains, compiled, and how each heading changes what the items under it mean."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache, lru_cache, partial
from itertools import chain
from typing import NamedTuple

from wikimill.datasets.facts.phrases import alternatives, words
from wikimill.datasets.lists.settings import Case, Domain, ListSettings, Words

OWNER = "@"  # stands in a heading for the surname of the page's subject
_BRACKETED = re.compile(r"\([^()]*\)")
_TICKS = "✓✔"
_CACHED = 20_000
Names = tuple[str, ...]


class Trust(Enum):
    SURE = auto()
    VAGUE = auto()  # the subject's own, but perhaps of another domain: a painter's "Works"
    DOUBTFUL = auto()  # perhaps sources, or works about the subject


class Vocabulary:
    """A language's words, as patterns over lower-case text."""

    def __init__(self, given: Words) -> None:
        self.fillers, self.about, self.together = words(given.fillers), words(given.about), words(given.together)
        self.ongoing, self.awards = words(given.ongoing), words(given.awards)
        self.won, self.not_won, self.directed_by = words(given.won), words(given.not_won), words(given.directed_by)
        self.appendix, self.yes = (re.compile(alternatives(each)) for each in (given.appendices, [*given.yes, *_TICKS]))
        self.not_title, self.within = words(given.not_titles), words(given.within)
        self.by = re.compile(rf"[\s,(]*(?:{alternatives(given.by)})\s+(?=[^\W\d_a-z])")
        self.before_number = re.compile(rf"(?<!\w)(?:{alternatives(given.before_numbers)})\.? ?(?:\d+[-–])?$", re.I)
        self.between_parts = re.compile(rf"[,&/]| (?:{alternatives(given.conjunctions)}) ")
        self.volume = re.compile(rf"(?i:{alternatives(given.volumes)})\.? (?:\d+|[IVXL]+)\b ?[:.–-]? (?=[^\W\d_a-z])")
        self.articles, self.editors = (frozenset(map(str.lower, each)) for each in (given.articles, given.editors))
        self.name_particles = frozenset(map(str.lower, given.name_particles)) | self.editors


class _CaseFinder:
    def __init__(self, phrases: dict[str, list[str]]) -> None:
        self._any = words(phrase for each in phrases.values() for phrase in each)
        self._each = {name: words(each) for name, each in phrases.items() if each}
        self.find = lru_cache(maxsize=_CACHED)(self._find)

    def _find(self, text: str) -> Names:
        """The longest phrase counts, so that "voice actor" is not "actor" too."""
        found = self._any.findall(text)
        return tuple(dict.fromkeys(n for hit in found for n, each in self._each.items() if each.fullmatch(hit)))


class Rules:
    """One domain."""

    def __init__(self, name: str, domain: Domain) -> None:
        self.name, self.domain = name, domain
        self.classes = frozenset(domain.classes)
        self.skip_heading, self.skip_item = words(domain.skip_headings), words(domain.skip_items)
        self.in_heading = _CaseFinder({name: case.headings for name, case in domain.cases.items()}).find
        self.in_notes = _CaseFinder({name: case.notes for name, case in domain.cases.items()}).find
        self.roles = cache(partial(self._having_roles, wanted=True))
        self.kinds = cache(partial(self._having_roles, wanted=False))
        self.meaning = cache(self._meaning)
        self.serial = tuple(name for name, case in domain.cases.items() if case.serial)
        self.reads_notes = any(case.notes for case in domain.cases.values())
        self.default_roles = {each: name for name, case in domain.cases.items() for each in case.classes}
        self.performing = [name for name, case in domain.cases.items() if case.performing]
        phrases = {
            Trust.DOUBTFUL: domain.doubtful_headings,
            Trust.SURE: domain.headings,
            Trust.VAGUE: domain.vague_headings,
        }
        self._headings = {trust: re.compile(alternatives(each)) for trust, each in phrases.items()}
        self.any_heading = alternatives(chain(*phrases.values()))
        self.columns = {
            header.lower(): (role, rank)
            for role, headers in domain.columns.items()
            for rank, header in enumerate(headers)
        }

    def trust_in(self, heading: str) -> Trust | None:
        return next((trust for trust, pattern in self._headings.items() if pattern.fullmatch(heading)), None)

    def _having_roles(self, cases: Names, wanted: bool) -> Names:
        return tuple(name for name in cases if bool(self.case(name).property) == wanted)

    def _meaning(self, kinds: Names, roles: Names) -> tuple[Names, Names, Names]:
        """The types and the properties that these cases give, and those of them that surely hold."""
        types = dict.fromkeys(kind for name in kinds if (kind := self.case(name).type))
        properties = dict.fromkeys(each for name in roles if (each := self.case(name).property))
        return (
            tuple(types),
            tuple(properties) or (self.domain.property,),
            (*kinds, *roles) if len(kinds) == 1 else roles,
        )

    def case(self, name: str) -> Case:
        return self.domain.cases[name]


class Place(NamedTuple):
    """What the headings above a list say about it."""

    candidates: tuple[Rules, ...]  # the domains that may still begin here
    rules: Rules | None = None
    trust: Trust = Trust.SURE
    kinds: Names = ()
    roles: Names = ()
    skipped: bool = False
    is_named: bool = False  # the nearest heading is one of the domain's, not just under one
    mentions_losses: bool = False  # as in "Awards and nominations"


@dataclass(frozen=True)
class ListPage:
    """A page such as "X filmography"."""

    rules: Rules
    name: str


class Mapping:
    def __init__(self, settings: ListSettings) -> None:
        self.vocabulary = Vocabulary(settings.words)
        self.domains = [Rules(name, domain) for name, domain in settings.domains.items() if domain]
        self._titles = [
            (re.compile(re.escape(pattern).replace(r"\*", "(.+)"), re.I), rules)
            for rules in self.domains
            for pattern in rules.domain.titles
        ]
        self._any_title = re.compile("|".join(pattern.pattern for pattern, _ in self._titles) or "(?!)", re.I)
        self._any_heading = re.compile("|".join(rules.any_heading for rules in self.domains))
        self.top = lru_cache(maxsize=_CACHED)(self._top)
        self.under = lru_cache(maxsize=_CACHED)(self._under)
        self._plain = lru_cache(maxsize=_CACHED)(self._without_fillers)

    def _top(self, classes: Sequence[str]) -> Place:
        return Place(tuple(rules for rules in self.domains if not rules.classes.isdisjoint(classes)))

    def list_page(self, title: str) -> ListPage | None:
        if self._any_title.fullmatch(title):
            return next(ListPage(rules, found[1]) for each, rules in self._titles if (found := each.fullmatch(title)))
        return None

    def _without_fillers(self, heading: str) -> str:
        plain = self.vocabulary.fillers.sub("", _BRACKETED.sub("", heading).replace("&", ","))
        return " ".join(plain.split()).strip(" :.,")

    def _under(self, place: Place, heading: str) -> Place:
        """`heading` is in lower case."""
        vocabulary, plain, current = self.vocabulary, self._plain(heading), place.rules
        if place.skipped:
            return place
        if vocabulary.appendix.fullmatch(plain):
            return Place((), skipped=True)
        if not place.candidates:
            return place
        if vocabulary.about.search(heading):
            if current and current.domain.items == "works":
                return place._replace(skipped=True)
            place = place._replace(candidates=tuple(each for each in place.candidates if each.domain.items != "works"))
        if not current or current.domain.items == "works":
            place = self._entered(place, heading, plain)
        return self._refined(place, place.rules, heading, plain) if place.rules else place

    def _entered(self, place: Place, heading: str, plain: str) -> Place:
        """The place in the domain that a heading opens, if it opens one."""
        if not self._any_heading.fullmatch(plain):
            return place
        offers = [(trust, rules) for rules in place.candidates if (trust := rules.trust_in(plain))]
        if not offers:
            return place
        trust, rules = min(offers, key=lambda offer: offer[0] is not Trust.SURE)
        if rules is place.rules:
            return place._replace(trust=trust) if trust is Trust.SURE and place.trust is Trust.VAGUE else place
        # "Other works" in a filmography are films still.
        if rules.skip_heading.search(heading) or (place.rules and rules.domain.signed and trust is Trust.VAGUE):
            return place
        return Place(place.candidates, rules, trust)

    def _refined(self, place: Place, rules: Rules, heading: str, plain: str) -> Place:
        if rules.skip_heading.search(heading):
            return place._replace(skipped=True)
        cases = rules.in_heading(heading)
        kinds = rules.kinds(cases)
        parts = filter(str.strip, self.vocabulary.between_parts.split(plain))
        if len(kinds) == 1 and not all(rules.in_heading(part) for part in parts):
            kinds = ()
        loses = bool(self.vocabulary.not_won.search(heading))
        return place._replace(
            kinds=kinds or place.kinds,
            roles=rules.roles(cases) or place.roles,
            is_named=bool(cases or rules.trust_in(plain)),
            mentions_losses=loses or (place.mentions_losses and not self.vocabulary.won.search(heading)),
        )
