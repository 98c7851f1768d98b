"""Print each sample's accuracy by the verdicts as they stand now, for `wikimill score RESULTS/WIKI`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from wikimill.core.config import UserConfig
from wikimill.datasets.evaluation.project import project_of
from wikimill.datasets.evaluation.samples import Samples
from wikimill.datasets.evaluation.scores import SampleScore, read_scores, score
from wikimill.datasets.evaluation.settings import EvaluationSettings
from wikimill.datasets.evaluation.verdicts import Verdicts

OLD_REPORT = "The report is older than the verdicts. Run the workflow again to bring its accuracy up to date."


def load(folder: Path, config: UserConfig) -> tuple[Samples, Verdicts]:
    samples = Samples.load(folder)
    return samples, verdicts_on(samples, folder, config)


def verdicts_on(samples: Samples, wiki_folder: Path, config: UserConfig) -> Verdicts:
    project = project_of(wiki_folder, samples, config)
    here = config.settings(samples.wiki, samples.language)[EvaluationSettings].verdict_folder(samples.wiki, Path())
    folder = project.settings.verdict_folder(samples.wiki, project.folder)
    return Verdicts.of_results(wiki_folder, folder, project.settings, stray=here)


def is_report_old(wiki_folder: Path, samples: Samples, verdicts: Verdicts) -> bool:
    """Tell whether the verdicts now give other scores than the last run put in the report and the card."""
    now = [score(sample, verdicts, samples.language) for sample in samples.samples]
    stored = read_scores(wiki_folder)
    if not any(each.right_by_judge for each in stored):
        now = [replace(each, right_by_judge={}) for each in now]
    return now != stored


def print_scores(folder: Path, config: UserConfig) -> None:
    samples, verdicts = load(folder, config)
    scores = [score(sample, verdicts, samples.language) for sample in samples.samples]
    header = ("sample", "language", "judged", "right", "accuracy (95% interval)", "judged by")
    print(*_aligned([header, *map(_row, scores)]), sep="\n")
    for each in scores:
        if each.remarks:
            print(f"{each.sample}: {'; '.join(each.remarks)}")
        if len(each.judges) > 1:
            print(f"{each.sample}: {'; '.join(f'{judge} alone, {own}' for judge, own in each.by_judge.items())}")
    if is_report_old(folder, samples, verdicts):
        print(OLD_REPORT)
    if unused := verdicts.claims - {claim.id for sample in samples.samples for claim in sample.claims}:
        print(f"Judged claims that are in none of these samples, and so do not count: {len(unused)}")
    for path in verdicts.unread:
        print(f"Not read, as it is not a CSV file: {path}")
    if verdicts.notice:
        print(verdicts.notice)
    if not verdicts.claims:
        print(f"To judge, run `wikimill serve`, or copy a sheet from {folder / 'evaluation'} to {verdicts.folder}.")


def _row(each: SampleScore) -> tuple[str, ...]:
    judges = ", ".join(f"{judge} ({count})" for judge, count in each.judges.items())
    right = str(each.right) if each.judged else ""
    return each.sample, each.language, f"{each.judged} of {each.sampled}", right, each.in_words, judges


def _aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
