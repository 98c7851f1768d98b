"""Compare the works in lists/ with labelled pages. Titles are compared on their letters and digits."""

import json
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from rdflib import Graph

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from shares import Shares

WORK_COLUMNS = ("precision", "recall", "years", "roles")
_CREDITS = {
    "bibliography": {"author"},
    "discography": {"artist"},
    "filmography": {"director", "editing", "producer", "starring", "voice", "writer"},
}
Facts = dict[str, set[str]]  # These are one resource's objects, keyed by the last word of the predicate.


def _letters(title: str) -> str:
    return "".join(filter(str.isalnum, title.casefold()))


def _name(term: str) -> str:
    return unquote(term.rpartition("/resource/")[2])


def _read(wiki: Path) -> dict[str, Facts]:
    resources: dict[str, Facts] = defaultdict(lambda: defaultdict(set))
    for shard in wiki.glob("lists/*.ttl"):
        for subject, predicate, value in Graph().parse(shard):
            word = str(predicate).replace("#", "/").rpartition("/")[2]
            resources[str(subject)][word].add(_name(str(value)))
    by_name = {_name(iri): facts for iri, facts in resources.items()}
    for appearance in resources.values():  # An appearance holds the year of a part in a series.
        for work in appearance.get("isPartOf", ()):
            if work in by_name:
                by_name[work]["issued"] |= appearance.get("year", set())
    return dict(sorted(resources.items()))


def _score_page(page: dict[str, Any], resources: dict[str, Facts], shares: Shares) -> None:
    owner, credits = page["page"].replace(" ", "_"), _CREDITS[page["domain"]]
    labelled = defaultdict(list)  # A work may be listed several times.
    for item in sorted(page["items"], key=lambda item: item["optional"]):
        labelled[_letters(item["title"])].append(item)
    spellings = {
        title: {_letters(name) for item in items for name in (item["title"], *item["aliases"])}
        for title, items in labelled.items()
    }
    unfound = dict(labelled)
    for iri, facts in resources.items():
        if not (roles := {credit for credit in credits if owner in facts.get(credit, ())}):
            continue
        names = set(map(_letters, [_name(iri), *facts["label"]]))
        if not (titles := [title for title in labelled if spellings[title] & names]):
            shares.add("precision", False)
        items = next((unfound.pop(title) for title in titles if title in unfound), None)
        if items and not items[0]["optional"]:
            shares.add("precision", True)
            if years := {str(item["year"]) for item in items if item["year"]}:
                shares.add("years", bool(years & {issued[:4] for issued in facts["issued"]}))
            if played := {item["role"] for item in items if item.get("role")}:
                shares.add("roles", {"starring" if role == "voice" else role for role in roles - {"editing"}} <= played)
    for title, items in labelled.items():
        if not items[0]["optional"]:
            shares.add("recall", title not in unfound)


def score_works(labels: Path, wiki: Path) -> list[float | None]:
    resources, shares = _read(wiki), Shares()
    for line in labels.read_bytes().splitlines():
        _score_page(json.loads(line), resources, shares)
    return shares.of(WORK_COLUMNS)
