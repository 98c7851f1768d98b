"""Turn verdicts into the accuracy of each sample, and keep it as scores.json."""

from collections import Counter, defaultdict
from dataclasses import asdict, dataclass, field
from itertools import combinations
from pathlib import Path

from wikimill.core.files import FORMAT_VERSION, check_format, read_json, write_json
from wikimill.datasets.evaluation.dataset import EVALUATION, SCORES_FILE
from wikimill.datasets.evaluation.samples import Sample
from wikimill.datasets.evaluation.statistics import cohens_kappa, wilson_interval
from wikimill.datasets.evaluation.verdicts import Verdicts

NOT_JUDGED = "not yet judged"


@dataclass
class Agreement:
    judges: list[str]
    claims: int  # This counts the claims that both judges called right or wrong.
    agreed: int
    kappa: float | None

    def __str__(self) -> str:
        kappa = "" if self.kappa is None else f", kappa {self.kappa:.2f}"
        return f"{' and '.join(self.judges)} agree on {self.agreed} of {self.claims}{kappa}"


@dataclass
class SampleScore:
    sample: str
    topic: str
    language: str
    resources: int | None
    population: int | None
    sampled: int
    judged: int  # This counts the claims that were called right or wrong.
    right: int
    skipped: int
    tied: int  # Tied claims count as wrong.
    accuracy: float | None
    low: float | None
    high: float | None
    judges: dict[str, int]  # This says how many claims each judge has judged.
    agreements: list[Agreement]
    right_by_judge: dict[str, int] = field(default_factory=dict)  # Earlier releases did not store this.

    @property
    def by_judge(self) -> dict[str, str]:
        """Return each judge's own accuracy, as the review page shows it. The joint accuracy can lie below them all."""
        return {
            judge: f"{self.right_by_judge[judge] / count:.1%} of {count}" if self.right_by_judge else f"{count} judged"
            for judge, count in self.judges.items()
        }

    @property
    def in_words(self) -> str:
        if self.accuracy is None:
            return NOT_JUDGED
        return f"{self.accuracy:.1%} ({self.low:.1%} to {self.high:.1%})"

    @property
    def remarks(self) -> list[str]:
        counts = {"tied, counted as wrong": self.tied, "skipped": self.skipped}
        return [*map(str, self.agreements), *(f"{count} {words}" for words, count in counts.items() if count)]


def score(sample: Sample, verdicts: Verdicts, language: str) -> SampleScore:
    """Score a sample. A claim is right when most of those who judged it say so."""
    given = [verdicts.on(claim.id) for claim in sample.claims]
    votes = [{judge: verdict == "right" for judge, verdict in each.items() if verdict != "skip"} for each in given]
    margins = [2 * sum(each.values()) - len(each) for each in votes if each]
    judged, right = len(margins), sum(margin > 0 for margin in margins)
    low, high = wilson_interval(right, judged) if judged else (None, None)
    judges = dict(sorted(Counter(judge for each in votes for judge in each).items()))
    return SampleScore(
        sample=sample.name,
        topic=sample.domain or sample.dataset,
        language=language,
        resources=sample.resources,
        population=sample.population,
        sampled=len(sample.claims),
        judged=judged,
        right=right,
        skipped=sum(map(bool, given)) - judged,
        tied=margins.count(0),
        accuracy=right / judged if judged else None,
        low=low,
        high=high,
        judges=judges,
        agreements=_agreements(votes),
        right_by_judge={judge: sum(each.get(judge, False) for each in votes) for judge in judges},
    )


def _agreements(votes: list[dict[str, bool]]) -> list[Agreement]:
    shared = defaultdict(list)
    for each in votes:
        for first, second in combinations(each, 2):
            shared[first, second].append((each[first], each[second]))
    return [
        Agreement(list(judges), len(pairs), sum(one == other for one, other in pairs), cohens_kappa(pairs))
        for judges, pairs in sorted(shared.items())
    ]


def write_scores(path: Path, scores: list[SampleScore]) -> None:
    write_json(path, {"format": FORMAT_VERSION, "scores": list(map(asdict, scores))})


def read_scores(wiki_folder: Path) -> list[SampleScore]:
    """Return the scores that the last run stored."""
    path = wiki_folder / EVALUATION.name / SCORES_FILE
    values = read_json(path)
    check_format(values["format"], path)
    return [
        SampleScore(**{**each, "agreements": [Agreement(**agreement) for agreement in each["agreements"]]})
        for each in values["scores"]
    ]
