"""Tell the dataset card and the report how to show evaluation/."""

from collections.abc import Iterator

from wikimill.datasets.evaluation.samples import Samples
from wikimill.datasets.evaluation.sheets import COLUMNS
from wikimill.datasets.loading import Loadable
from wikimill.datasets.previews import Preview
from wikimill.datasets.stored import StoredDataset


def preview(part: StoredDataset) -> Iterator[Preview]:
    for sample in Samples.load(part.folder.parent).samples:
        rows = [(claim.page, claim.claim) for claim in sample.claims[:3]]
        yield Preview(f"evaluation/{sample.sheet}", ("page", "claim"), rows, page_column=0)


def loading(part: StoredDataset) -> list[Loadable]:
    return [_sheets()] if part.ending(".csv") else []


def _sheets() -> Loadable:
    return Loadable(
        "evaluation/*.csv",
        [(name, "string") for name in COLUMNS],
        "pandas.read_csv(file, dtype=str, keep_default_na=False)",
        """duckdb.read_csv(files, all_varchar=True, quotechar='"', escapechar='"')""",
        '"csv", data_files=files, features=features, keep_default_na=False',
        'features = datasets.Features({name: datasets.Value("string") for name in frame.columns})\n',
    )
