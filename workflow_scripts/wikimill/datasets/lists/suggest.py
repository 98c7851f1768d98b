"""Draft a language's mappings from a built wiki: YAML for what the evidence supports, and comments for the rest."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import orjson
from anyascii import anyascii
from rapidfuzz import fuzz, process

from wikimill import bundled
from wikimill.core.config import UserConfig
from wikimill.datasets.facts.classes import PERSON
from wikimill.datasets.facts.ontology import class_names, lineage
from wikimill.datasets.facts.settings import FactSettings
from wikimill.datasets.lists.settings import Domain, ListSettings
from wikimill.datasets.lists.survey import DURATIONS, SPECIES, VARIOUS, HeadingEvidence, HeadingSurvey, PageGroup

_KINDS, _HEADINGS_PER_KIND = 15, 8
_MIN_PAGES = 3
_MIN_LIKENESS = 88  # Two spellings of one word are at least this alike, in percent.
_MIN_WORD_LENGTH = 4
_MIN_SHARE = 0.4  # A sign tells the domain if this share of a heading's items have it.
_MIN_USUAL_SHARE = 0.15  # A heading tells the class of a kind of page if this share of them have it.
_MIN_KNOWN_TARGETS = 10
_MIN_SHOWN_SHARE = 0.1
_MAX_EXAMPLE_LENGTH = 70
_DOMAIN_OF_SIGN = {DURATIONS: "tracks", SPECIES: "species"}
_HEADING_KEYS = ("doubtful_headings", "vague_headings", "headings")
_NOT_LETTERS = re.compile(r"[^a-z ]")
_PREFACE = """\
# A draft from `wikimill lists --suggest`. Check each line against its evidence, put it in your config file, and run
# again: once pages have classes, the next draft says more. docs/lists.md describes the keys."""


class DomainGuess(NamedTuple):
    domain: str
    key: str
    why: str


def _spelling(word: str) -> str:
    """Return a spelling that most borrowings of a word share: Фильмография, filmografie and filmography."""
    latin = _NOT_LETTERS.sub("", anyascii(word).lower())
    return latin.replace("ph", "f").replace("y", "i").replace("c", "k").replace("ii", "i").strip()


def _quoted(text: str) -> str:
    return orjson.dumps(_shown(text)).decode()


def _shown(text: str) -> str:
    return "".join(char if char.isprintable() else " " for char in text)


class Guesser:
    """This guesses from a heading's likeness to one in a mapped language, from its items' form, or from their links."""

    def __init__(self, domains: dict[str, Domain]) -> None:
        self._domains = domains
        self._headings: dict[str, list[DomainGuess]] = defaultdict(list)
        self._classes: dict[str, str] = {}
        for path in sorted((bundled.CONFIG / "lists").glob("??.yaml")):
            settings = UserConfig().settings("", path.stem)
            for name, domain in settings[ListSettings].domains.items():
                if domain is None:
                    continue
                for key in _HEADING_KEYS if name in domains else ():
                    for heading in (each for each in getattr(domain, key) if "*" not in each):
                        self._headings[_spelling(heading)].append(DomainGuess(name, key, f"like “{heading}”"))
            for name, infoboxes in settings[FactSettings].infoboxes.items():
                self._classes |= dict.fromkeys(map(_spelling, infoboxes), name)

    @staticmethod
    def _likest(word: str, known: list[str]) -> str | None:
        spelling = _spelling(word)
        found = process.extractOne(spelling, known, scorer=fuzz.ratio, score_cutoff=_MIN_LIKENESS)
        return found[0] if found and len(spelling) >= _MIN_WORD_LENGTH else None

    def class_of(self, kind: PageGroup) -> str:
        if kind.source == "class":
            return kind.name if kind.name in class_names() else ""
        return self._classes.get(self._likest(kind.name, list(self._classes)) or "", "")

    def domain_of(self, name: str, heading: HeadingEvidence, page_class: str) -> DomainGuess | None:
        guesses = [*self._headings.get(self._likest(name, list(self._headings)) or "", ())]
        for sign, domain in _DOMAIN_OF_SIGN.items():
            if domain in self._domains and heading.signs[sign] >= _MIN_SHARE * heading.items:
                guesses.append(DomainGuess(domain, "headings", f"its items are {sign}"))
        for target, count in heading.targets.most_common(1):
            if page_class and count >= max(_MIN_KNOWN_TARGETS, _MIN_SHARE * heading.targets.total()):
                fitting = [name for name in self._fitting(page_class) if self._domains[name].type in lineage(target)]
                if len(fitting) == 1:
                    guesses.append(DomainGuess(fitting[0], "vague_headings", f"it links to pages of class {target}"))
        return next((each for each in guesses if not page_class or each.domain in self._fitting(page_class)), None)

    def _fitting(self, page_class: str) -> list[str]:
        return [name for name, domain in self._domains.items() if set(domain.classes) & set(lineage(page_class))]


def _evidence(heading: HeadingEvidence) -> list[str]:
    shares = [f"{count / heading.items:.0%} {sign}" for sign, count in heading.signs.items()
              if count >= _MIN_SHOWN_SHARE * heading.items]  # fmt: skip
    targets = [f"{count} to a {target}" for target, count in heading.targets.most_common(1)]
    examples = "; ".join(example[:_MAX_EXAMPLE_LENGTH] for example in heading.examples)
    return [", ".join([f"{heading.pages} pages", f"{heading.items} items", *shares, *targets]), _shown(examples)]


def _commonest(survey: HeadingSurvey) -> dict[PageGroup, list[tuple[str, HeadingEvidence]]]:
    by_kind: dict[PageGroup, list[tuple[str, HeadingEvidence]]] = defaultdict(list)
    for (_, name), heading in sorted(survey.headings.items(), key=lambda each: (-each[1].pages, each[0])):
        if heading.pages >= _MIN_PAGES:
            by_kind[survey.kind_of(heading)].append((name, heading))
    kinds = sorted(by_kind, key=lambda kind: -sum(heading.pages for _, heading in by_kind[kind]))
    return {kind: by_kind[kind] for kind in kinds[:_KINDS]}


def _class_with(domain: Domain, survey: HeadingSurvey) -> str:
    """Return the class of pages with a domain's heading. If people are known by their dates, it is another class."""
    knows_people = survey.life_categories or survey.life_fields
    return next((name for name in domain.classes if name != PERSON or not knows_people), PERSON)


def _nested(tree: dict[str, dict[str, list[str]]], indent: str) -> Iterator[str]:
    for name, keys in tree.items():
        yield f"{indent}{name}:"
        for key, lines in keys.items():
            yield f"{indent}  {key}+:"
            yield from (f"{indent}    {line}" for line in lines)


def draft(folder: Path, settings: ListSettings, facts: FactSettings) -> str:
    survey = HeadingSurvey(folder)
    # Headings alone cannot map awards, so a language that lacks their words gets only comments on them.
    lacking = "" if settings.words.awards else "awards"
    domains = {name: domain for name, domain in settings.domains.items() if domain and domain.items != lacking}
    guesser = Guesser(domains)
    classes: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    headings: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for key, names in (("categories", survey.life_categories), ("fields", survey.life_fields)):
        if names and not facts.categories.get(PERSON):
            classes[key][PERSON] = [f"- {_quoted(name)} # their years are a lifetime apart" for name in names]
    undecided = []
    guessed: set[tuple[str, str]] = set()
    for kind, found in _commonest(survey).items():
        page_class, why = guesser.class_of(kind), "by its name"
        label = _shown(kind.name if kind.source == "class" else f"{kind.source} “{kind.name}”")
        left = []
        for name, heading in found:
            figures, examples = _evidence(heading)
            is_usual = page_class or heading.kinds[kind] >= _MIN_USUAL_SHARE * survey.pages[kind]
            if kind == VARIOUS or not is_usual or not (guess := guesser.domain_of(name, heading, page_class)):
                left.append(f"#   {_quoted(name)}: {figures}\n#     {examples}")
                continue
            if not page_class:
                page_class, why = _class_with(domains[guess.domain], survey), f"as they have {_quoted(name)}"
            if (guess.domain, name) in guessed:
                continue
            guessed.add((guess.domain, name))
            line = f"- {_quoted(name)} # {guess.why}; {label}, {figures}"
            headings[guess.domain][guess.key] += [line, f"# {examples}"]
        if page_class and kind.source != "class":
            classes[kind.source][page_class].append(f"- {_quoted(kind.name)} # {survey.pages[kind]} pages, {why}")
        if left:
            undecided += ["", f"# {label}: no domain is guessed for"]
            undecided += left[:_HEADINGS_PER_KIND]
    lines = [_PREFACE]
    if classes:
        lines += ["facts:", *_nested(classes, "  ")]
    if headings:
        lines += ["lists:", "  domains:", *_nested(headings, "    ")]
    return "\n".join([*lines, *undecided, ""])
