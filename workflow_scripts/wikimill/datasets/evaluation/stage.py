"""These jobs draw each dataset's samples, and then write their sheets and score them."""

from wikimill.core.files import checksum
from wikimill.datasets.evaluation.dataset import verdict_folder
from wikimill.datasets.evaluation.samples import Samples
from wikimill.datasets.evaluation.scores import SampleScore, score, write_scores
from wikimill.datasets.evaluation.settings import EvaluationSettings
from wikimill.datasets.evaluation.sheets import write_sheet
from wikimill.datasets.evaluation.verdicts import Verdicts
from wikimill.datasets.job import Figures, Job, load_function


def draw_samples(job: Job) -> Figures:
    drawn = [sample for sample in load_function(job.plan.samplers[job.unit])(job) if sample.claims]
    Samples(job.plan.origin.wiki, job.plan.origin.language, drawn).write(job.outputs.drawn)
    return {}


def evaluate(job: Job) -> Figures:
    verdicts = Verdicts(verdict_folder(job.plan), job.settings(EvaluationSettings))
    drawn = [sample for file in job.inputs.drawn for sample in Samples.read(file).samples]
    claims = [claim for sample in drawn for claim in sample.claims]
    samples = Samples(job.plan.origin.wiki, job.plan.origin.language, drawn)
    judges = {claim.id: list(verdicts.on(claim.id)) for claim in claims}
    for sample in drawn:
        sheet = job.output(sample.sheet)
        write_sheet(sheet, sample, judges)
        samples.sheets[sheet.name] = checksum(sheet)
    samples.write(job.outputs.samples)

    scores = [score(sample, verdicts, samples.language) for sample in drawn]
    write_scores(job.outputs.scores, scores)
    figures: dict[str, float] = {"sampled claims": len(claims), "judged claims": sum(each.judged for each in scores)}
    if verdicts.unread:
        figures["skipped: verdict files that are not CSV"] = len(verdicts.unread)
    for each in scores:
        figures.update(_figures(each))
    return figures


def _figures(each: SampleScore) -> Figures:
    figures = {"judged": each.judged or None, "accuracy": each.accuracy, "low": each.low, "high": each.high}
    return {f"{each.sample} {name}": round(value, 4) for name, value in figures.items() if value is not None}
