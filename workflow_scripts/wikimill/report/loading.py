"""The schema of each tabular file of a release, and the code that loads it."""

import os
from dataclasses import dataclass

from wikimill.evaluation.sheets import COLUMNS
from wikimill.report.release import FileGroup, Part

# JSON lines carry no schema, and guessing one fails when the first lines lack a `via`.
_ARTICLE = {"id": "int64", "revision": "int64", "kind": "string", "url": "string", "title": "string", "text": "string"}
_ANNOTATION = {"from": "int64", "to": "int64", "label": "string", "id": "string", "via": "string"}
_ARTICLE_FEATURES = """number, string = datasets.Value("int64"), datasets.Value("string")
annotation = {"from": number, "to": number, "label": string, "id": string, "via": string}
features = datasets.Features(
    id=number, revision=number, kind=string, url=string, title=string, text=string, annotations=[annotation]
)
"""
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


def loadables(part: Part) -> list[Loadable]:
    if part.name == "text":
        return list(map(_articles, part.ending(".jsonl", ".jsonl.gz")))
    if part.name == "evaluation":
        return [_sheets()] if part.ending(".csv") else []
    return list(map(_parquet, part.ending(".parquet")))


def _articles(group: FileGroup) -> Loadable:
    annotation = ", ".join(f"{name}: {kind}" for name, kind in _ANNOTATION.items())
    return Loadable(
        group.pattern,
        [*_ARTICLE.items(), ("annotations", f"list<struct<{annotation}>>")],
        "pandas.read_json(file, lines=True, dtype=False)",
        "duckdb.read_json(files, sample_size=-1, union_by_name=True)",
        '"json", data_files=files, features=features',
        _ARTICLE_FEATURES,
    )


def _sheets() -> Loadable:
    return Loadable(
        "evaluation/*.csv",
        [(name, "string") for name in COLUMNS],
        "pandas.read_csv(file, dtype=str, keep_default_na=False)",
        """duckdb.read_csv(files, all_varchar=True, quotechar='"', escapechar='"')""",
        '"csv", data_files=files, features=features, keep_default_na=False',
        'features = datasets.Features({name: datasets.Value("string") for name in frame.columns})\n',
    )


def _parquet(group: FileGroup) -> Loadable:
    import pyarrow.parquet as pq  # here, so that a run of text alone does not wait for it

    schema = pq.read_schema(os.fspath(group.paths[0]))
    return Loadable(
        group.pattern,
        [(column.name, str(column.type).replace("element: ", "")) for column in schema],
        "pandas.read_parquet(file)",
        "duckdb.read_parquet(files)",
        '"parquet", data_files=files',
    )
