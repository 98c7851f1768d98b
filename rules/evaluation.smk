"""text/, tables/, lists/ and linker/, whichever are built, and the user's verdicts -> evaluation/"""

from wikimill.datasets.evaluation.dataset import EVALUATION

dataset(EVALUATION)


rule draw_samples:
    """Draw the samples of one dataset."""
    priority: 15
    input:
        sampled=whole("{sampled}"),
        source=whole("source"),
        titles=whole("titles"),
        pages=whole("pages"),
    output:
        drawn="<results>/{wiki}/evaluation/.drawn/{sampled}.json",
    params:
        settings("evaluation"),
        settings("text"),
        settings("tables"),
        settings("parse"),
        settings("templates"),
    resources:
        mem_mb=600,
        runtime=30,
    run:
        call("wikimill.datasets.evaluation.stage:draw_samples")


rule evaluate:
    """Write each sample as a sheet, and score it by the verdicts so far."""
    input:
        drawn=each("<results>/{wiki}/evaluation/.drawn/{sampled}.json"),
    output:
        samples="<results>/{wiki}/evaluation/samples.json",
        scores="<results>/{wiki}/evaluation/scores.json",
    params:
        settings("evaluation"),
    resources:
        mem_mb=500,
        runtime=5,
    run:
        call("wikimill.datasets.evaluation.stage:evaluate")
