"""The evaluation jobs: draw each dataset's samples, then write their sheets and score them."""

from wikimill.evaluation.dataset import DRAWN_FILE, SAMPLES_FILE, SCORES_FILE, verdict_folder
from wikimill.evaluation.excerpts import add_excerpts
from wikimill.evaluation.mentions import sample_mentions
from wikimill.evaluation.paragraphs import sample_paragraphs
from wikimill.evaluation.samples import Samples
from wikimill.evaluation.scores import Score, score, write_scores
from wikimill.evaluation.settings import EvaluationSettings
from wikimill.evaluation.sheets import write_sheet
from wikimill.evaluation.statements import sample_statements
from wikimill.evaluation.tables import sample_tables
from wikimill.evaluation.verdicts import Verdicts
from wikimill.files import checksum
from wikimill.job import Figures, Job

_SAMPLERS = {"text": sample_paragraphs, "tables": sample_tables, "lists": sample_statements, "linker": sample_mentions}


def draw_samples(job: Job) -> Figures:
    drawn = [sample for sample in _SAMPLERS[job.unit](job) if sample.claims]
    if job.unit in ("text", "tables"):
        add_excerpts(job, [claim for sample in drawn for claim in sample.claims])
    Samples(job.plan.origin.wiki, job.plan.origin.language, drawn).write(job.output(DRAWN_FILE.format(job.unit)))
    return {}


def evaluate(job: Job) -> Figures:
    verdicts = Verdicts(verdict_folder(job.plan), job.settings(EvaluationSettings))
    files = (job.folder / job.dataset.name / DRAWN_FILE.format(dataset) for dataset in job.plan.covers)
    drawn = [sample for file in files for sample in Samples.read(file).samples]
    claims = [claim for sample in drawn for claim in sample.claims]
    samples = Samples(job.plan.origin.wiki, job.plan.origin.language, drawn)
    judges = {claim.id: list(verdicts.on(claim.id)) for claim in claims}
    for sample in drawn:
        sheet = job.output(sample.sheet)
        write_sheet(sheet, sample, judges)
        samples.sheets[sheet.name] = checksum(sheet)
    samples.write(job.output(SAMPLES_FILE))

    scores = [score(sample, verdicts, samples.language) for sample in drawn]
    write_scores(job.output(SCORES_FILE), scores)
    figures: dict[str, float] = {"sampled claims": len(claims), "judged claims": sum(each.judged for each in scores)}
    if verdicts.unread:
        figures["skipped: verdict files that are not CSV"] = len(verdicts.unread)
    for each in scores:
        figures.update(_figures(each))
    return figures


def _figures(each: Score) -> Figures:
    figures = {"judged": each.judged or None, "accuracy": each.accuracy, "low": each.low, "high": each.high}
    return {f"{each.sample} {name}": round(value, 4) for name, value in figures.items() if value is not None}
