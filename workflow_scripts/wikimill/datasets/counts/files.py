"""The files of counts/, each laid together from its parts."""

import pyarrow as pa

from wikimill.core.joining import join_parquet, join_text
from wikimill.datasets.counts.parts import part_files
from wikimill.datasets.job import Figures, Job
from wikimill.lexicon.columns import lines_writer
from wikimill.lexicon.settings import TokenSettings
from wikimill.lexicon.words import WordRules


def join_parts(job: Job) -> Figures:
    for path in job.outputs:
        (join_parquet if path.suffix == ".parquet" else join_text)(part_files(job, path.name), path)
    return {}


def write_stop_words(job: Job) -> Figures:
    stop_words = WordRules.configured(job.settings(TokenSettings), job.site.language).stop_words
    with lines_writer(job.outputs[0]) as write_lines:
        write_lines(pa.array(stop_words, pa.string()))
    return {}
