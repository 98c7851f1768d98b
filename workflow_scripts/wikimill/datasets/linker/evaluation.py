"""Test the linker on held-out pages, beside a baseline and with parts of it left out."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping
from typing import Any

import numpy as np
import pyarrow as pa

from wikimill.core import store
from wikimill.core.files import FORMAT_VERSION, write_json
from wikimill.datasets.job import Figures, Job
from wikimill.datasets.linker import ranker
from wikimill.datasets.linker.candidates import Senses, has_senses
from wikimill.datasets.linker.choice import choose, with_short_names
from wikimill.datasets.linker.heldout import Example, HeldOutPage
from wikimill.datasets.linker.linker import Linker, Mention
from wikimill.datasets.linker.ranker import Ranker
from wikimill.datasets.linker.scoring import Score
from wikimill.lexicon.arrays import Array
from wikimill.lexicon.tokenizer import normalise

_ANSWERS = pa.schema(
    {"page_id": pa.int64(), "title": pa.string(), "revision": pa.int64(), "section": pa.string(), "form": pa.string()}
    | {"entity": pa.string(), "confidence": pa.float64(), "guessed": pa.bool_(), "context": pa.string()}
    | {"start": pa.int64()}
)
_CONTEXT = 150  # characters on either side
_THRESHOLDS = (0.1, 0.2, 0.3, 0.4, 0.5)
_ABLATED = ("context words", "connectiveness")


def evaluate(
    job: Job,
    linker: Linker,
    pages: list[HeldOutPage],
    without: Callable[[Ranker, Collection[str]], Ranker],
    about: Mapping[str, Any],
) -> Figures:
    trial = _Trial(linker, without)
    with store.parquet_writer(job.output("heldout.parquet"), _ANSWERS) as writer:
        answers = [_answer(page, mention) for page in pages for mention in trial.add(page)]
        writer.write_table(store.to_table(answers, _ANSWERS))
    gold = sum(len(page.gold) for page in pages)
    baseline = max(_THRESHOLDS, key=lambda threshold: trial.result(f"prior {threshold}", gold)["f1"])
    ablations = [f"without {name}" for name in (*_ABLATED, "guessed titles", "short names")]
    report = {
        "format": FORMAT_VERSION,
        **about,
        "guesses_titles": linker.ranker.guesses_titles,
        "test_pages": len(pages),
        "gold_links": gold,
        "gold_among_candidates": trial.reachable,
        "ambiguous_mentions": trial.ambiguous["candidates"],
        "ambiguous_anchor_mentions": trial.ambiguous["anchors"],
        "linker": {"threshold": linker.model.threshold, **trial.result("linker", gold)},
        "baseline": {"threshold": baseline, **trial.result(f"prior {baseline}", gold)},
        "ablation": {name: trial.result(name, gold) for name in ablations},
    }
    write_json(job.output("evaluation.json"), report)
    return {"held-out links": gold, "held-out F1": report["linker"]["f1"]}


def _answer(page: HeldOutPage, mention: Mention) -> tuple[object, ...]:
    text, start, end = page.text, mention.start, mention.end
    line_start, line_end = text.rfind("\n", 0, start) + 1, text.find("\n", end) % (len(text) + 1)
    first = line_start if start - line_start <= _CONTEXT else text.find(" ", start - _CONTEXT, start) + 1
    last = line_end if line_end - end <= _CONTEXT else text.rfind(" ", end, end + _CONTEXT)
    first, last = max(first, start - _CONTEXT), last if last >= 0 else end + _CONTEXT
    found = mention.form, mention.title, mention.confidence, mention.guessed, text[first:last], start - first
    return page.id, page.title, page.revision, page.section(start), *found


class _Trial:
    """Tallies by the name of each variant of the linker."""

    def __init__(self, linker: Linker, without: Callable[[Ranker, Collection[str]], Ranker]) -> None:
        self._linker, self._without = linker, without
        self._rankers: dict[str, Ranker] = {}
        self._tallies: dict[str, Counter[str]] = defaultdict(Counter)
        self.ambiguous: Counter[str] = Counter()
        self.reachable = 0

    def add(self, page: HeldOutPage) -> list[Mention]:
        """Gives the linker's first mention of each form."""
        linker = self._linker
        example = Example(linker, page, linker.ranker.guesses_titles)
        found, ambiguous = example.found, self._ambiguous_links(example)
        self.ambiguous.update({kind: int(applies.sum()) for kind, applies in ambiguous.items()})
        if not len(found.forms):
            return []
        self.reachable += int(example.is_right.sum())
        groups = linker.describe(found)
        self._rankers = self._rankers or {
            f"without {name}": self._without(linker.ranker, groups[name]) for name in _ABLATED
        }

        def tally(name: str, rows: Array, confidences: Array, accepted: Array, short_names: bool) -> None:
            chosen = choose(found, found.senses.entities[rows], confidences, accepted)
            right = example.gold_of[example.is_right[rows]]
            self._tallies[name].update(
                example.mark(with_short_names(linker.model, found, chosen) if short_names else chosen)
            )
            self._tallies[name].update({kind: int(applies[right].sum()) for kind, applies in ambiguous.items()})

        features = ranker.matrix(groups, linker.ranker.features)
        threshold, short_names = linker.model.threshold, linker.model.short_names
        for name, weights in {**self._rankers, "linker": linker.ranker}.items():
            rows, confidences = weights.best(found, features)
            tally(name, rows, confidences, accepted := confidences >= threshold, short_names)
        known = found.forms != linker.model.unknown_form
        tally("without guessed titles", rows, confidences, accepted & known, short_names)
        tally("without short names", rows, confidences, accepted, False)
        likeliest, shares = found.most_linked()
        for least in _THRESHOLDS:
            tally(f"prior {least}", likeliest, shares, shares >= least, False)
        mentions = linker.mentions(found, rows, confidences, page.text)
        return list({normalise(mention.form): mention for mention in reversed(mentions)}.values())[::-1]

    def _ambiguous_links(self, example: Example) -> dict[str, Array]:
        """Gold forms with several candidates, the right one among them; and those for which that holds of anchors."""
        model = self._linker.model
        numbers = model.dictionary.numbers(example.gold_forms)
        known = ((numbers >= 0) & has_senses(model, numbers)).nonzero()[0]
        senses = Senses(model, numbers[known])
        is_right = senses.entities == example.gold_entities[known][senses.owners]
        ambiguous = {}
        for kind, listed in (
            ("candidates", np.ones(len(senses), np.int64)),
            ("anchors", senses.exact_links.clip(0, 1)),
        ):
            ambiguous[kind] = np.zeros(len(numbers), np.bool_)
            ambiguous[kind][known] = (senses.sums(listed) > 1) & (senses.sums(listed * is_right) > 0)
        return ambiguous

    def result(self, name: str, gold: int) -> dict[str, Any]:
        tally = self._tallies[name]
        score = Score(gold, tally["predicted"], tally["correct"])
        right = {kind: round(tally[kind] / total, 4) if total else None for kind, total in self.ambiguous.items()}
        return {
            **{measure: round(getattr(score, measure), 4) for measure in ("precision", "recall", "f1")},
            "ambiguous_accuracy": right.get("candidates"),
            "ambiguous_anchor_accuracy": right.get("anchors"),
        }
