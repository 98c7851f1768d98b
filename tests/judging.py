"""A small wiki to sample, and sheets as a user fills them in."""

import csv

from wikimill.core.config import UserConfig
from wikimill.datasets.evaluation.samples import Samples
from wikimill.datasets.evaluation.scores import score
from wikimill.datasets.evaluation.scoring import load


def towns(count, paragraphs=4):
    return {
        f"Town {town}": "\n\n".join(
            f"== Part {part} ==\n'''Town {town}''' has {part} [[mill]]s{', and more' * (town % 7)}."
            for part in range(paragraphs)
        )
        for town in range(count)
    }


def claims(wiki_folder, name="text"):
    return next(sample.claims for sample in Samples.load(wiki_folder).samples if sample.name == name)


def sheet_rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def filled(wiki_folder, verdicts, judge="", name="text"):
    """A sheet's rows, with these verdicts on the first of them."""
    rows = sheet_rows(wiki_folder / "evaluation" / f"{name}.csv")
    for row, verdict in zip(rows, verdicts, strict=False):
        row.update(verdict=verdict, judge=judge)
    return rows


def save(path, rows, encoding="utf-8", **dialect):
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", encoding=encoding, errors="replace", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), **{"lineterminator": "\n", **dialect})
        writer.writeheader()
        writer.writerows(rows)
    return path


def score_now(wiki_folder, verdict_folder, name="text"):
    samples, verdicts = load(wiki_folder, UserConfig([{"evaluation": {"verdicts": str(verdict_folder)}}]))
    return score(next(sample for sample in samples.samples if sample.name == name), verdicts, samples.language)
