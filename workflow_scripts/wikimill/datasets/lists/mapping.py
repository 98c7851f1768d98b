"""The domains, compiled, and how each heading changes what the items under it mean."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache, lru_cache, partial
from typing import NamedTuple

from wikimill.datasets.facts.ontology import lineage
from wikimill.datasets.facts.phrases import alternatives, words
from wikimill.datasets.lists.settings import Case, Domain, ListSettings, Words

OWNER = "@"  # stands in a heading for the surname of the page's subject
_BRACKETED = re.compile(r"\([^()]*\)")
_TICKS = "✓✔"
_CACHED = 20_000
_LETTER = re.compile(r"[^\W\d_]")
Names = tuple[str, ...]


class Trust(Enum):
    SURE = auto()
    VAGUE = auto()  # the subject's own, but perhaps of another domain: a painter's "Works"
    DOUBTFUL = auto()  # perhaps sources, or works about the subject


class Vocabulary:
    """A language's words, as patterns over lower-case text."""

    def __init__(self, given: Words) -> None:
        self.neutral = words([*given.neutral, *given.conjunctions, OWNER])
        self.sources, self.also, self.only = words(given.sources), words(given.also), words(given.only)
        self.date = re.compile(rf"(?:\w{{1,3}} )?(?:{alternatives(given.months)})\.? \d")
        self.no_names = frozenset(map(str.lower, given.no_names))
        self.name_columns = frozenset(map(str.lower, given.name_columns))
        self.not_people = words(given.not_people)
        self.ranks = re.compile(rf"(?:(?:{alternatives(given.ranks)})\.?[ -])+", re.I)
        self.character = re.compile(rf"(?:^|(?<=[\s)]))(?:{alternatives(given.before_characters)})\s+(?=\w)")
        self.played_by = re.compile(rf"(?<!\w)(?:{alternatives(given.played_by)}):? ")
        self.fillers, self.about, self.together = words(given.fillers), words(given.about), words(given.together)
        self.ongoing, self.awards = words(given.ongoing), words(given.awards)
        self.common_awards, self.category = words(given.common_awards), words(given.categories)
        self.won_for = words(given.won_for)
        self.won, self.not_won, self.directed_by = words(given.won), words(given.not_won), words(given.directed_by)
        self.appendix, self.yes = (re.compile(alternatives(each)) for each in (given.appendices, [*given.yes, *_TICKS]))
        self.others_credit = words([*given.others_credits, *given.directed_by])
        self.not_title, self.within = words(given.not_titles), words(given.within)
        self.by = re.compile(rf"[\s,(]*(?:{alternatives(given.by)})(?:\s+|(?<=['’]))(?=[^\W\d_a-z])")
        self.before_number = re.compile(rf"(?<!\w)(?:{alternatives(given.before_numbers)})\.? ?(?:\d+[-–])?$", re.I)
        self.other_date = re.compile(words(given.other_dates).pattern, re.I)
        self.issued = re.compile(rf"(?:{alternatives(given.issued)}) \d{{4}}", re.I)
        self.death, self.legend = (re.compile(alternatives(each)) for each in (given.deaths, given.legends))
        self.between_parts = re.compile(rf"[,&/]| (?:{alternatives(given.conjunctions)}) ")
        self.two_people = re.compile(rf"\S+ \S+ (?:&|{alternatives(given.conjunctions)}) [A-Z]\S* [A-Z]\S*")
        self.volume_word = words(given.volumes)
        self.volume = re.compile(rf"(?i:{alternatives(given.volumes)})\.? (?:\d+|[IVXL]+)\b ?[:.–-]? (?=[^\W\d_a-z])")
        self.articles, self.editors = (frozenset(map(str.lower, each)) for each in (given.articles, given.editors))
        self.conjunctions = frozenset(given.conjunctions)
        self.name_particles = frozenset(map(str.lower, given.name_particles)) | self.editors


class _CaseFinder:
    def __init__(self, phrases: dict[str, list[str]]) -> None:
        self._any = words(phrase for each in phrases.values() for phrase in each)
        self._each = {name: words(each) for name, each in phrases.items() if each}
        self.without = partial(self._any.sub, "")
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
        self.skip_lead_in, self.lead_in = words(domain.skip_lead_ins), words(domain.lead_ins)
        self.heading_word, self.mixed_heading = words(domain.heading_words), words(domain.mixed_headings)
        self.role_heading, self.other_role = re.compile(alternatives(domain.role_headings)), words(domain.other_roles)
        self.list_heading = re.compile(alternatives(domain.list_headings))
        self.unclear_column = words(domain.unclear_columns)
        self.unclear_heading = re.compile(alternatives(domain.unclear_headings))
        self.undated_heading, self.qualifier = words(domain.undated_headings), words(domain.qualifiers)
        headings = _CaseFinder({name: case.headings for name, case in domain.cases.items()})
        notes = _CaseFinder({name: case.notes for name, case in domain.cases.items()})
        self.in_heading, self.without_cases = headings.find, headings.without
        self.in_notes, self.without_notes = notes.find, notes.without
        self.roles = cache(partial(self._having_roles, wanted=True))
        self.kinds = cache(partial(self._having_roles, wanted=False))
        self.meaning = cache(self._meaning)
        self.serial = tuple(name for name, case in domain.cases.items() if case.serial)
        self.serial_types = domain.serial_types
        self.is_of_works = bool(domain.type) and "Work" in lineage(domain.type)
        self.reads_notes = any(case.notes for case in domain.cases.values())
        self.ended = tuple(name for name, case in domain.cases.items() if case.ended)
        self.default_roles = {each: name for name, case in domain.cases.items() for each in case.classes}
        self.field_roles = {each.lower(): name for name, case in domain.cases.items() for each in case.fields}
        self.performing = [name for name, case in domain.cases.items() if case.performing]
        phrases = {
            Trust.DOUBTFUL: domain.doubtful_headings,
            Trust.SURE: domain.headings,
            Trust.VAGUE: domain.vague_headings,
        }
        self._headings = {trust: re.compile(alternatives(each)) for trust, each in phrases.items()}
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
            tuple(properties) or tuple(filter(None, [self.domain.property])),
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
    is_mixed: bool = False  # of no one kind, as under "Film and theatre" or a heading of unknown words
    is_appendix: bool = False
    is_unclear: bool = False  # the subject's part in the works, as in a discography's "With others"
    is_undated: bool = False  # the years are those of later editions


@dataclass(frozen=True)
class ListPage:
    """A page such as "X filmography"."""

    rules: Rules
    name: str
    is_whole: bool  # the domain takes all of it, and not only what stands under its headings


class Mapping:
    def __init__(self, settings: ListSettings) -> None:
        self.vocabulary = Vocabulary(settings.words)
        self.domains = [Rules(name, domain) for name, domain in settings.domains.items() if domain]
        self._titles = [
            (re.compile(re.escape(pattern).replace(r"\*", "(.+)"), re.I), rules, pattern in rules.domain.titles)
            for rules in self.domains
            for pattern in (*rules.domain.titles, *rules.domain.mixed_titles)
        ]
        self._any_title = re.compile("|".join(pattern.pattern for pattern, *_ in self._titles) or "(?!)", re.I)
        self.known_headers = frozenset(header for rules in self.domains for header in rules.columns)
        self.top = lru_cache(maxsize=_CACHED)(self._top)
        self.under = lru_cache(maxsize=_CACHED)(self._under)
        self._plain = lru_cache(maxsize=_CACHED)(self._without_fillers)

    def _top(self, classes: Sequence[str]) -> Place:
        candidates = tuple(
            rules for rules in self.domains if not rules.classes or not rules.classes.isdisjoint(classes)
        )
        return Place(candidates, next((rules for rules in candidates if rules.domain.whole_page), None))

    def list_page(self, title: str) -> ListPage | None:
        if self._any_title.fullmatch(title):
            for pattern, rules, is_whole in self._titles:
                if found := pattern.fullmatch(title):
                    return ListPage(rules, found[1], is_whole)
        return None

    def _without_fillers(self, heading: str) -> str:
        plain = self.vocabulary.fillers.sub("", _BRACKETED.sub("", heading).replace("&", ","))
        return " ".join(plain.split()).strip(" :.,")

    def _under(self, place: Place, heading: str) -> Place:
        """`heading` is in lower case."""
        vocabulary, plain, current = self.vocabulary, self._plain(heading), place.rules
        if vocabulary.appendix.fullmatch(plain):
            return Place((), skipped=True, is_appendix=True)
        if place.skipped or not place.candidates:
            return place
        if vocabulary.about.search(heading):
            if current and current.domain.items == "works":
                return place._replace(skipped=True)
            place = place._replace(candidates=tuple(each for each in place.candidates if each.domain.items != "works"))
        if not current or current.domain.items != "awards":
            place = self._entered(place, heading, plain)
        return self._refined(place, place.rules, heading, plain) if place.rules else place

    def _trust_in(self, rules: Rules, plain: str) -> Trust | None:
        """A heading is the domain's if it is listed, or has one of its words and no word that means something else."""
        if (trust := rules.trust_in(plain)) or not rules.heading_word.search(plain):
            return trust
        rest = rules.mixed_heading.sub("", rules.without_cases(rules.heading_word.sub("", plain)))
        if _LETTER.search(self.vocabulary.neutral.sub("", rest)):
            return None
        return Trust.VAGUE if rules.domain.items == "works" else Trust.SURE

    def led_in(self, place: Place, sentence: str, headings: Sequence[str]) -> Place:
        """The sentence before a list may open a domain, or show that the list is something else."""
        if (current := place.rules) and not current.domain.list_headings:
            if current.domain.items == "awards" and sentence.endswith(":") and self.vocabulary.not_won.search(sentence):
                place = place._replace(mentions_losses=True)
            return place._replace(skipped=True) if current.skip_lead_in.search(sentence) else place
        offers = (rules for rules in place.candidates if rules.lead_in.search(sentence))
        return self._opened(place, offers, (*headings, sentence))

    def with_columns(self, place: Place, headers: set[str], headings: Sequence[str]) -> Place:
        offers = (rules for rules in place.candidates if any(map(headers.issuperset, rules.domain.telling_columns)))
        return self._opened(place, offers, headings)

    def _opened(self, place: Place, offers: Iterable[Rules], said_above: Sequence[str]) -> Place:
        for rules in offers:
            above = " | ".join(said_above).lower()
            if not place.skipped and not rules.skip_heading.search(above) and not self.vocabulary.about.search(above):
                cases = rules.in_heading(above)
                trust = Trust.VAGUE if rules.domain.items == "works" else Trust.SURE
                return Place(place.candidates, rules, trust, rules.kinds(cases), rules.roles(cases))
        return place

    def _is_left_out(self, rules: Rules, heading: str, plain: str) -> bool:
        if rules.mixed_heading.search(heading) and rules.heading_word.search(heading):
            parts = self.vocabulary.between_parts.split(plain)
            return all(rules.skip_heading.search(part) for part in parts)
        if rules.role_heading.fullmatch(plain) and OWNER not in plain and not rules.roles(rules.in_heading(heading)):
            return True
        return bool(rules.skip_heading.search(heading) or rules.skip_lead_in.search(heading))

    def _entered(self, place: Place, heading: str, plain: str) -> Place:
        """The place in the domain that a heading opens, if it opens one."""
        offers = [(trust, rules) for rules in place.candidates if (trust := self._trust_in(rules, plain))]
        if place.rules and place.rules.domain.items != "works":  # "Notable alumni" has "Music" and "Politicians"
            offers = [offer for offer in offers if offer[1].domain.items != "works" and offer[1].trust_in(plain)]
        if not offers:
            named = (rules for rules in place.candidates if rules.list_heading.fullmatch(heading))
            return place if place.rules else place._replace(rules=next(named, None))
        trust, rules = min(offers, key=lambda offer: offer[0] is not Trust.SURE)
        if rules is place.rules:
            return place._replace(trust=trust) if trust is Trust.SURE and place.trust is Trust.VAGUE else place
        # "Other works" in a filmography are films still.
        if self._is_left_out(rules, heading, plain) or (place.rules and rules.domain.signed and trust is Trust.VAGUE):
            return place
        # The "Films" of a discography are those that have the subject's music.
        is_borrowed = bool(place.rules and not place.rules.domain.signed and trust is Trust.VAGUE)
        return Place(place.candidates, rules, trust, is_unclear=is_borrowed and bool(rules.default_roles))

    def _refined(self, place: Place, rules: Rules, heading: str, plain: str) -> Place:
        if self._is_left_out(rules, heading, plain):
            return place._replace(skipped=True)
        cases = rules.in_heading(heading)
        kinds = rules.kinds(cases)
        parts = filter(str.strip, self.vocabulary.between_parts.split(plain))
        if len(kinds) == 1 and not all(rules.in_heading(part) for part in parts):
            kinds = ()
        loses = bool(self.vocabulary.not_won.search(heading))
        is_named = bool(cases or rules.trust_in(plain))
        is_unknown = not is_named and bool(
            _LETTER.search(self.vocabulary.neutral.sub("", rules.heading_word.sub("", plain)))
        )
        return place._replace(
            kinds=kinds or place.kinds,
            roles=rules.roles(cases) or place.roles,
            is_mixed=bool(rules.mixed_heading.search(heading)) or is_unknown or (place.is_mixed and not kinds),
            is_named=is_named,
            is_unclear=place.is_unclear
            or (is_unknown and bool(rules.default_roles))
            or bool(rules.unclear_heading.fullmatch(plain)),
            is_undated=place.is_undated or bool(rules.undated_heading.search(heading)),
            mentions_losses=loses or (place.mentions_losses and not self.vocabulary.won.search(heading)),
        )
