"""The schema of each tabular file of a release, and the code that loads it."""

import os
from dataclasses import dataclass

from wikimill.datasets.job import load_function
from wikimill.datasets.stored import FileGroup, StoredDataset

_SNIPPET = """import glob
import datasets, duckdb, pandas

files = sorted(glob.glob("{pattern}"))
frame = pandas.concat({pandas} for file in files)
relation = {duckdb}
{preparation}dataset = datasets.load_dataset({datasets}, split="train")
"""


@dataclass
class Loadable:
    pattern: str
    columns: list[tuple[str, str]]
    pandas: str
    duckdb: str
    datasets: str
    preparation: str = ""

    @property
    def snippet(self) -> str:
        return _SNIPPET.format(**vars(self))


def loadables(part: StoredDataset) -> list[Loadable]:
    if part.declared.loading:
        return load_function(part.declared.loading)(part)
    return list(map(_parquet, part.ending(".parquet")))


def _parquet(group: FileGroup) -> Loadable:
    import pyarrow.parquet as pq  # It is imported here so that a run of text alone does not wait for it.

    schema = pq.read_schema(os.fspath(group.paths[0]))
    return Loadable(
        group.pattern,
        [(column.name, str(column.type).replace("element: ", "")) for column in schema],
        "pandas.read_parquet(file)",
        "duckdb.read_parquet(files)",
        '"parquet", data_files=files',
    )
