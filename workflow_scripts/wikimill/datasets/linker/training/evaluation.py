"""Test the linker on held-out pages.

The editor mode is scored against the editors' links, beside a baseline and beside variants that each lack one kind of
feature. The names mode is scored on the names that editors linked.
"""

from collections import Counter, defaultdict
from typing import Any

import numpy as np
import pyarrow as pa

from wikimill.core import store
from wikimill.core.arrays import Array
from wikimill.core.files import FORMAT_VERSION, read_json, write_json
from wikimill.datasets.counts.folds import Fold
from wikimill.datasets.job import Figures, Job
from wikimill.datasets.linker import relatedness
from wikimill.datasets.linker.candidates import Senses, has_senses
from wikimill.datasets.linker.choice import choose, with_short_names
from wikimill.datasets.linker.linker import Linker, Weights
from wikimill.datasets.linker.mentions import Mention
from wikimill.datasets.linker.ranker import Ranker
from wikimill.datasets.linker.scoring import LinkScore
from wikimill.datasets.linker.settings import LinkerSettings, LinkSettings
from wikimill.datasets.linker.training import heldout
from wikimill.datasets.linker.training.fitting import ablated_file, training_size
from wikimill.datasets.linker.training.heldout import Example, HeldOutPage
from wikimill.lexicon.tokenizer import normalise

_ANSWERS = pa.schema(
    {"page_id": pa.int64(), "title": pa.string(), "revision": pa.int64(), "section": pa.string(), "form": pa.string()}
    | {"entity": pa.string(), "confidence": pa.float64(), "guessed": pa.bool_(), "context": pa.string()}
    | {"start": pa.int64(), "description": pa.string()}
)
_CONTEXT = 150  # An answer is shown with this many characters on either side.
_THRESHOLDS = (0.1, 0.2, 0.3, 0.4, 0.5)
# The test does not use the user's `link` settings, which must be free to change without a new build.
_PLAIN = LinkSettings(
    files=[], ids="title", format="tsv", mode="names", method="full", threshold=None, named_only=False, nil=False,
    guess_titles=None, candidates=0, given_spans=False, any_language=False, max_record_mb=1,
)  # fmt: skip
# The keys are the names of the linker's variants, and "pages" for the counts that they share.
Tallies = defaultdict[str, Counter[str]]


def try_part(job: Job) -> Figures:
    folder = job.inputs.networks[0].parent
    linker = Linker(job.site, heldout.model_without(job, Fold.TEST), Weights.read(folder), _PLAIN)
    ablated = {f"without {name}": Ranker.read(folder / ablated_file(name)) for name in relatedness.GROUPS}
    trial = _Trial(linker, ablated)

    def answers_on(page: HeldOutPage) -> list[tuple[object, ...]]:
        return [_answer(page, mention) for mention in trial.add(page, linker.link(page.text))]

    answers = [answer for page in heldout.read(job.inputs.pages) for answer in job.attempt(page, answers_on) or ()]
    with store.parquet_writer(job.outputs.answers, _ANSWERS) as writer:
        writer.write_table(store.to_table(answers, _ANSWERS))
    write_json(job.outputs.tallies, trial.tallies)
    return {}


def score_linker(job: Job) -> Figures:
    with store.parquet_writer(job.outputs.answers, _ANSWERS) as writer:
        writer.write_table(pa.concat_tables(table for path in job.inputs.answers for table in store.row_groups(path)))
    tallies: Tallies = defaultdict(Counter)
    for path in job.inputs.tallies:
        for name, tally in read_json(path).items():
            tallies[name].update(tally)
    pages, names, weights = tallies["pages"], tallies["names"], Ranker.read(job.inputs.ranker)
    baseline = max(_THRESHOLDS, key=lambda threshold: _result(tallies, f"prior {threshold}")["f1"])
    ablations = [f"without {name}" for name in (*relatedness.GROUPS, "guessed titles", "short names")]
    report: dict[str, Any] = {
        "format": FORMAT_VERSION,
        "weights": "learned" if len(weights.output) else "fixed",
        **dict(zip(("training_pages", "training_links"), training_size(job), strict=True)),
        "guesses_titles": weights.guesses_titles,
        "test_pages": pages["count"],
        "gold_links": pages["gold"],
        "gold_among_candidates": pages["reachable"],
        "ambiguous_mentions": pages["candidates"],
        "ambiguous_anchor_mentions": pages["anchors"],
        "linker": {"threshold": job.settings(LinkerSettings).threshold, **_result(tallies, "linker")},
        "baseline": {"threshold": baseline, **_result(tallies, f"prior {baseline}")},
        "ablation": {name: _result(tallies, name) for name in ablations},
        "names": {"links": names["gold"], **_measures(LinkScore(names["gold"], names["predicted"], names["correct"]))},
    }
    write_json(job.outputs.report, report)
    return {"held-out links": pages["gold"], "held-out F1": report["linker"]["f1"]}


def _measures(score: LinkScore) -> dict[str, float]:
    return {measure: round(getattr(score, measure), 4) for measure in ("precision", "recall", "f1")}


def _result(tallies: Tallies, name: str) -> dict[str, Any]:
    tally, pages = tallies[name], tallies["pages"]
    right = {kind: round(tally[kind] / pages[kind], 4) if pages[kind] else None for kind in ("candidates", "anchors")}
    return {
        **_measures(LinkScore(pages["gold"], tally["predicted"], tally["correct"])),
        "ambiguous_accuracy": right["candidates"],
        "ambiguous_anchor_accuracy": right["anchors"],
    }


def _answer(page: HeldOutPage, mention: Mention) -> tuple[object, ...]:
    text, start, end = page.text, mention.start, mention.end
    line_start, line_end = text.rfind("\n", 0, start) + 1, text.find("\n", end) % (len(text) + 1)
    first = line_start if start - line_start <= _CONTEXT else text.find(" ", start - _CONTEXT, start) + 1
    last = line_end if line_end - end <= _CONTEXT else text.rfind(" ", end, end + _CONTEXT)
    first, last = max(first, start - _CONTEXT), last if last >= 0 else end + _CONTEXT
    found = mention.form, mention.title, mention.confidence, mention.guessed, text[first:last], start - first
    return page.id, page.title, page.revision, page.section(start), *found, mention.description


class _Trial:
    def __init__(self, linker: Linker, ablated: dict[str, Ranker]) -> None:
        self._linker, self._ablated = linker, ablated
        self.tallies: Tallies = defaultdict(Counter)

    def add(self, page: HeldOutPage, mentions: list[Mention]) -> list[Mention]:
        """Score one page, and return the first of each form's `mentions`."""
        self._add_editors_links(page)
        self._add_names(page, mentions)
        return list({normalise(mention.form): mention for mention in reversed(mentions)}.values())[::-1]

    def _add_names(self, page: HeldOutPage, mentions: list[Mention]) -> None:
        """Score the names mode, on only the names that editors linked to an entity which the statistics know."""
        model, judged = self._linker.model, np.zeros(len(page.text), np.bool_)
        gold = {
            (start, end, model.title(int(model.canonical(np.array(entity)))))
            for start, end, entity in page.links
            if entity >= 0 and model.entities["pages"][entity] and not page.text[start:end].islower()
        }
        for start, end, _ in gold:
            judged[start:end] = True
        made = {(each.start, each.end, each.title) for each in mentions if judged[each.start] or judged[each.end - 1]}
        self.tallies["names"].update(gold=len(gold), predicted=len(made), correct=len(gold & made))

    def _add_editors_links(self, page: HeldOutPage) -> None:
        model, editor = self._linker.model, self._linker.weights.editor
        example = Example(model, page, editor.guesses_titles)
        found, ambiguous = example.found, self._ambiguous_links(example)
        self.tallies["pages"].update(count=1, gold=len(page.gold), reachable=int(example.is_right.sum()))
        self.tallies["pages"].update({kind: int(applies.sum()) for kind, applies in ambiguous.items()})
        if not len(found.forms):
            return

        def tally(name: str, rows: Array, confidences: Array, accepted: Array, short_names: bool) -> None:
            chosen = choose(found, found.senses.entities[rows], confidences, accepted)
            right = example.gold_of[example.is_right[rows]]
            self.tallies[name].update(example.mark(with_short_names(model, found, chosen) if short_names else chosen))
            self.tallies[name].update({kind: int(applies[right].sum()) for kind, applies in ambiguous.items()})

        features = editor.matrix(self._linker.describe(found))
        for name, weights in {**self._ablated, "linker": editor}.items():
            rows, confidences = weights.best(found, features)
            tally(name, rows, confidences, accepted := confidences >= model.threshold, model.short_names)
        known = found.forms != model.unknown_form
        tally("without guessed titles", rows, confidences, accepted & known, model.short_names)
        tally("without short names", rows, confidences, accepted, False)
        likeliest, shares = found.most_linked()
        for least in _THRESHOLDS:
            tally(f"prior {least}", likeliest, shares, shares >= least, False)

    def _ambiguous_links(self, example: Example) -> dict[str, Array]:
        """Mark the gold forms that have several candidates, the right one among them.

        The marks under "anchors" count only the candidates to which editors have linked that very form.
        """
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
