"""Number the wiki's context words in the order of their bytes, and tell each shard the numbers of its own."""

import numpy as np
import pyarrow as pa

from wikimill.core import shuffle, store
from wikimill.core.arrays import Array, array_writer, load, offsets_of, save, sums_by
from wikimill.core.receipts import SCRATCH
from wikimill.datasets.counts.dataset import COUNTS
from wikimill.datasets.counts.links import GROUP_ROWS
from wikimill.datasets.counts.parts import of_shards, part_file, part_files
from wikimill.datasets.job import Figures, Job
from wikimill.lexicon.columns import Strings, numbered, strings_writer


def sum_words(job: Job) -> Figures:
    sent = list(shuffle.received(of_shards(job, "stems"), int(job.unit)))
    stems = pa.concat_batches(sent)
    words, numbers = numbered(stems["stem"])
    _, counts, held_out = sums_by(numbers, stems["count"].to_numpy(), stems["held_out_count"].to_numpy())
    table = pa.table({"token": words, "count": counts, "held_out_count": held_out})
    with store.parquet_writer(part_file(job, "vocabulary.parquet"), table.schema, use_dictionary=False) as writer:
        for group in table.to_batches(GROUP_ROWS) if len(table) else ():
            writer.write_batch(group)
    shards = np.arange(len(sent))
    shuffle.scatter(part_file(job, "numbers.arrow"), {"number": numbers}, shards.repeat(list(map(len, sent))), shards)
    return {}


def join_words(job: Job) -> Figures:
    parts = part_files(job, "vocabulary.parquet")
    with strings_writer(job.output, f"{SCRATCH}words") as append:
        for group in (group for part in parts for group in store.row_groups(part, ["token"])):
            append(group["token"].combine_chunks())
    firsts, lengths = offsets_of(np.array(list(map(store.row_count, parts))))[:-1], []
    with array_writer(job.outputs[0], np.int32) as append_numbers:
        for shard in range(len(job.plan.shards)):
            answers = zip(firsts, shuffle.received(part_files(job, "numbers.arrow"), shard), strict=True)
            append_numbers(numbers := np.concatenate([first + each["number"].to_numpy() for first, each in answers]))
            lengths.append(len(numbers))
    save(job.output(f"{SCRATCH}numbers-starts.npy"), offsets_of(np.array(lengths)))
    return {}


def read_vocabulary(job: Job) -> tuple[Strings, list[Array]]:
    """All words, and for each shard the number of each of its stems."""
    folder = job.folder / COUNTS.name / SCRATCH
    return Strings(folder, "words"), np.split(load(folder / "numbers.npy"), load(folder / "numbers-starts.npy")[1:-1])
