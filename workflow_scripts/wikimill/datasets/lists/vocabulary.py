"""Compile a language's words into patterns. They match lower-case text, unless they ignore case."""

import re

from babel import Locale, localedata

from wikimill.datasets.facts.phrases import alternatives, words
from wikimill.datasets.lists.settings import ListWords

OWNER = "@"  # It replaces the name of the page's subject in a heading.
LETTER = re.compile(r"[^\W\d_]")
BRACKETED = re.compile(r"\([^()]*\)")


def whole(phrases: list[str]) -> re.Pattern[str]:
    """Return a pattern for `fullmatch`, in which `*` may span several words."""
    return re.compile(alternatives(phrases))


class Vocabulary:
    def __init__(self, given: ListWords, language: str) -> None:
        locale = Locale(language) if localedata.exists(language) else None
        self.countries = frozenset(locale.territories.values() if locale else ())
        forms = [locale.months["stand-alone"]["wide"], locale.months["format"]["wide"]] if locale else []
        self.months = frozenset(month.capitalize() for form in forms for month in form.values())
        short_months = [each.rstrip(".") for each in locale.months["format"]["abbreviated"].values()] if locale else []
        self.date = re.compile(rf"(?:\w{{1,3}} )?(?:{alternatives([*self.months, *short_months])})\.? \d")

        self.fillers, self.about, self.sources = words(given.fillers), words(given.about), words(given.sources)
        self.neutral = words([*given.neutral, *given.conjunctions, OWNER])
        self.appendix = whole(given.appendices)
        self.conjunctions = frozenset(given.conjunctions)
        self.between_parts = re.compile(rf"[,&/]| (?:{alternatives(given.conjunctions)}) ")

        self.no_names, self.name_columns, self.articles, self.name_particles = (
            frozenset(map(str.lower, each))
            for each in (given.no_names, given.name_columns, given.articles, given.name_particles)
        )
        self.not_people, self.ongoing = words(given.not_people), words(given.ongoing)
        self.ranks = re.compile(rf"(?:(?:{alternatives(given.ranks)})\.?[ -])+", re.I)
        self.character = re.compile(rf"(?:^|(?<=[\s)]))(?:{alternatives(given.before_characters)})\s+(?=\w)")
        self.played_by = re.compile(rf"(?<!\w)(?:{alternatives(given.played_by)}):? ")

        self.together, self.directed_by = words(given.together), words(given.directed_by)
        self.not_title, self.within = words(given.not_titles), words(given.within)
        self.by = re.compile(rf"[\s,(]*(?:{alternatives(given.by)})(?:\s+|(?<=['’]))(?=[^\W\d_a-z])")
        self.volume = re.compile(rf"(?i:{alternatives(given.volumes)})\.? (?:\d+|[IVXL]+)\b ?[:.–-]? (?=[^\W\d_a-z])")
        self.volume_word = words(given.volumes)
        self.other_date = re.compile(words(given.other_dates).pattern, re.I)
        self.death, self.yes = whole(given.deaths), whole([*given.yes, "✓", "✔"])

        self.awards, self.common_awards = words(given.awards), words(given.common_awards)
        self.category, self.won_for = words(given.categories), words(given.won_for)
        self.won, self.not_won = words(given.won), words(given.not_won)

    def is_neutral(self, text: str) -> bool:
        """Say whether no word of the text has a meaning of its own."""
        return not LETTER.search(self.neutral.sub("", text))
