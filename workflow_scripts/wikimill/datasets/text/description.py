"""Tell the dataset card and the report how to show text/."""

from collections.abc import Iterator
from itertools import islice

import orjson

from wikimill.datasets.loading import Loadable
from wikimill.datasets.previews import Preview, lines_of
from wikimill.datasets.stored import FileGroup, StoredDataset
from wikimill.datasets.text.dataset import ANNOTATION_COLUMNS, ARTICLE_COLUMNS

# JSON lines carry no schema, and guessing one fails when the first lines have no links.
_ARTICLE_FEATURES = """number, string = datasets.Value("int64"), datasets.Value("string")
annotation = {"from": number, "to": number, "label": string, "id": string, "via": string}
features = datasets.Features(
    id=number, revision=number, kind=string, url=string, title=string, text=string, annotations=[annotation]
)
"""


def preview(part: StoredDataset) -> Iterator[Preview]:
    for group in part.ending(".jsonl", ".jsonl.gz"):
        articles = map(orjson.loads, islice(lines_of(group), 3))
        rows = [(article["title"], article["text"], len(article["annotations"])) for article in articles]
        yield Preview(group.pattern, ("title", "text", "links"), rows, page_column=0)


def loading(part: StoredDataset) -> list[Loadable]:
    return list(map(_articles, part.ending(".jsonl", ".jsonl.gz")))


def _articles(group: FileGroup) -> Loadable:
    annotation = ", ".join(f"{name}: {kind}" for name, kind in ANNOTATION_COLUMNS.items())
    return Loadable(
        group.pattern,
        [*ARTICLE_COLUMNS.items(), ("annotations", f"list<struct<{annotation}>>")],
        "pandas.read_json(file, lines=True, dtype=False)",
        "duckdb.read_json(files, sample_size=-1, union_by_name=True)",
        '"json", data_files=files, features=features',
        _ARTICLE_FEATURES,
    )
