"""Number the wiki's context words in the order of their bytes, and tell each shard the numbers of its own.

A shard stores its paragraphs as rows of its own sorted list of stems. It sends those stems to their parts, and each
part answers with their numbers, in the same order. Laid end to end, the answers translate the shard's rows.
"""

import numpy as np
import pyarrow as pa

from wikimill.core import shuffle, store
from wikimill.core.arrays import Array, array_writer, load, offsets_of, save
from wikimill.core.receipts import SCRATCH
from wikimill.datasets.counts.parts import database_of
from wikimill.datasets.job import Figures, Job
from wikimill.lexicon.columns import Strings, strings_writer

_VOCABULARY = pa.schema({"token": pa.string(), "count": pa.int64(), "held_out_count": pa.int64()})
_WORDS = """
    SELECT stem AS token, sum(count)::BIGINT AS count, sum(held_out_count)::BIGINT AS held_out_count
    FROM stems GROUP BY stem ORDER BY stem
"""
_NUMBERS = "SELECT words.rowid::INT AS number, shard FROM stems JOIN words ON stem = token ORDER BY stems.rowid"


def sum_words(job: Job) -> Figures:
    shards = np.arange(len(job.inputs.stems), dtype=np.int32)
    with database_of(job, stems=shuffle.received_with(job.inputs.stems, int(job.unit), "shard", shards)) as database:
        database.define("words", _WORDS)
        with store.parquet_writer(job.outputs.vocabulary, _VOCABULARY, use_dictionary=False) as writer:
            for words in database.batches("FROM words"):
                writer.write_batch(words)
        answers = database.rows(_NUMBERS)
    shuffle.scatter(job.outputs.numbers, answers.drop_columns("shard"), answers["shard"].to_numpy(), shards)
    return {}


def join_words(job: Job) -> Figures:
    parts = job.inputs.vocabulary
    with strings_writer(job.output, f"{SCRATCH}words") as append:
        for group in (group for part in parts for group in store.row_groups(part, ["token"])):
            append(group["token"].combine_chunks())
    firsts, lengths = offsets_of(np.array(list(map(store.row_count, parts))))[:-1], []
    with array_writer(job.outputs.numbers, np.int32) as append_numbers:
        for shard in range(len(job.plan.shards)):
            answers = zip(firsts, shuffle.received(job.inputs.numbers, shard), strict=True)
            append_numbers(numbers := np.concatenate([first + each["number"].to_numpy() for first, each in answers]))
            lengths.append(len(numbers))
    save(job.outputs.starts, offsets_of(np.array(lengths)))
    return {}


def read_vocabulary(job: Job) -> tuple[Strings, list[Array]]:
    """Return all words, and for each shard the number of each of its stems."""
    numbers, starts = job.inputs.numbers, job.inputs.starts
    return Strings(numbers.parent, "words"), np.split(load(numbers), load(starts)[1:-1])
