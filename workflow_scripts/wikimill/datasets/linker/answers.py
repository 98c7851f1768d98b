"""Read gold files and predictions for `wikimill score`: TSV, wikimill's JSON lines, or ELEVANT's benchmarks."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import orjson

from wikimill.core.errors import WikimillError
from wikimill.datasets.linker.mentions import NIL
from wikimill.datasets.linker.scoring import LinkScore

Key = tuple[str, str]
_SCHEMES = {
    "wikidata": re.compile(r"(?:https?://(?:www\.)?wikidata\.org/(?:entity|wiki)/|wd:)?(?P<name>Q\d+)"),
    "dbpedia": re.compile(r"https?://(?P<host>(?:[\w-]+\.)?dbpedia\.org)/(?:resource|page)/(?P<name>.+)"),
    "wikipedia": re.compile(r"https?://(?P<host>[^/]+)/wiki/(?P<name>.+)"),
    "freebase": re.compile(r"(?P<name>/[mg]/\w+)"),
    "url": re.compile(r"(?P<name>https?://.+)"),
    "title": re.compile(r"(?P<name>.+)"),
}
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')  # A spreadsheet saves a cell like this if it holds a quote.
_HEADER = re.compile(r"(?i)(?:\w*[ _])?(?:entity|uri|url|id|link|title)(?:[ _]\w+)?")


@dataclass
class Answers:
    entities: dict[Key, str] = field(default_factory=dict)
    schemes: Counter[str] = field(default_factory=Counter)
    examples: dict[str, str] = field(default_factory=dict)  # This is the first id that was seen of each scheme.
    optional: set[Key] = field(default_factory=set)  # These mentions count neither for nor against.

    def add(self, record: str, form: str, entity: str) -> None:
        entity = entity.strip().removeprefix("<").removesuffix(">")
        scheme, match = next(
            (name, match) for name, pattern in _SCHEMES.items() if (match := pattern.fullmatch(entity))
        )
        host = match.groupdict().get("host")
        self.schemes[scheme := f"{scheme} ({host})" if host else scheme] += 1
        self.examples.setdefault(scheme, entity)
        name = unquote(match["name"]) if host else match["name"]
        self.entities[_key(record, form)] = unicodedata.normalize("NFC", name).replace(" ", "_")

    def scheme(self, path: Path) -> str | None:
        """Return the scheme of the file's ids.

        Titles may mix with Wikidata ids, since a title such as Q1 looks like one.
        """
        found = [name for name, _ in self.schemes.most_common()]
        if len(found) > 1 and set(found) != {"title", "wikidata"}:
            shown = " and ".join(f"{name}, as in '{self.examples[name]}'" for name in found)
            raise WikimillError(f"{path} mixes ids of different schemes in its third column: {shown}.")
        return found[0] if found else None


def _key(record: str, form: str) -> Key:
    return record.strip().removeprefix("<").removesuffix(">"), unicodedata.normalize("NFC", " ".join(form.split()))


def score_files(gold_file: Path, predictions_file: Path) -> LinkScore:
    gold, predicted = read_answers(gold_file), read_answers(predictions_file)
    wanted, given = gold.scheme(gold_file), predicted.scheme(predictions_file)
    if not wanted:
        raise WikimillError(f"{gold_file} holds no links.")
    if given and given != wanted:
        raise WikimillError(
            f"The ids are of different schemes: {wanted} in {gold_file}, {given} in {predictions_file}. "
            "Choose the gold file's with `wikimill link --ids`."
        )
    if given and {record for record, _ in gold.entities}.isdisjoint(record for record, _ in predicted.entities):
        examples = " and ".join(f"'{next(iter(answers.entities))[0]}'" for answers in (gold, predicted))
        raise WikimillError(f"The files have no record id in common. They begin with {examples}.")
    ignored = gold.optional - gold.entities.keys()
    return LinkScore.of(
        gold.entities, {key: entity for key, entity in predicted.entities.items() if key not in ignored}
    )


def read_answers(path: Path) -> Answers:
    answers, number = Answers(), 0
    try:
        with path.open(encoding="utf-8-sig") as file:
            for number, line in enumerate(file, 1):  # noqa: B007
                if line.lstrip().startswith('{"'):
                    _add_json(answers, orjson.loads(line))
                elif line.strip() and ("\t" in line or not line.startswith("#")):
                    _add_row(answers, line)
    except UnicodeDecodeError:
        raise WikimillError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    except (ValueError, KeyError, TypeError):
        wanted = "a record id, a form and an entity, with tabs between them"
        raise WikimillError(f"{path}, line {number}: expected {wanted}, or a line of JSON with those.") from None
    return answers


def _add_row(answers: Answers, line: str) -> None:
    cells = [cell.strip() for cell in line.strip().split("\t")]
    record, form, entity = (match[1].replace('""', '"') if (match := _QUOTED.fullmatch(c)) else c for c in cells[:3])
    is_header = not answers.entities and _HEADER.fullmatch(entity) and re.search("(?i)form|mention|label|text", form)
    if not entity.strip("<> "):
        raise ValueError(line)
    if not is_header and entity != NIL:
        answers.add(record, form, entity)


def _add_json(answers: Answers, values: dict[str, Any]) -> None:
    if "labels" not in values:
        if values["entity"] is not None:
            answers.add(str(values["record"]), values["form"], values["entity"])
        return
    for label in values["labels"]:
        record, form, entity = str(values["id"]), values["text"][slice(*label["span"])], label["entity_id"]
        is_alternative = label.get("parent") is not None or label.get("optional")
        if is_alternative or entity in ("DATETIME", "QUANTITY"):
            answers.optional.add(_key(record, form))
        elif _SCHEMES["wikidata"].fullmatch(entity):
            answers.add(record, form, entity)
