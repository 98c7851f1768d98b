"""Look for each row of every table that is cut between passages, under its own header, band and spanning cells.

usage: cut_tables.py RESULTS/WIKI [--show N]

The results need pages/ and passages/, built with the default settings.
"""

import argparse
import sys
from collections import Counter, defaultdict
from pathlib import Path

import pyarrow.parquet as pq

from wikimill.core.config import UserConfig
from wikimill.datasets.articles.body import Bodies
from wikimill.datasets.articles.settings import ArticleSettings
from wikimill.datasets.retrieval import shard_files
from wikimill.datasets.tables.settings import TableSettings
from wikimill.datasets.text.settings import TextSettings
from wikimill.model.page_store import page_columns, read_pages
from wikimill.model.site import Site

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from table_rows import faults, letters, rows_of


def is_cut(grid, passages: list[str]) -> bool:
    cells = {cell for row, *_ in rows_of(grid) for cell in row}
    return not any(all(cell in whole for cell in cells) for whole in map(letters, passages))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("wiki", type=Path)
    parser.add_argument("--show", type=int, default=10, help="how many tables with a fault to print")
    options = parser.parse_args()
    site = Site.load(options.wiki)
    settings = UserConfig([]).settings(site.name, site.language)
    bodies = Bodies(settings[ArticleSettings], settings[TextSettings], settings[TableSettings], options.wiki)
    counts: Counter[str] = Counter()
    for shard in shard_files(options.wiki / "pages"):
        passages = defaultdict(list)
        for row in pq.read_table(
            options.wiki / "passages" / shard.name, columns=["page_id", "section", "text"]
        ).to_pylist():
            passages[row["page_id"], *row["section"]].append(row["text"])
        for page in read_pages(shard, page_columns(*bodies.columns)):
            for section, items in bodies.body(page).kept.items() if page.table_start else ():
                own = passages[page.id, *section.path]
                for grid in (item for item in items if not isinstance(item, int) and is_cut(item, own)):
                    found = list(faults(grid, own))
                    wrong = [each for each in found if each[0]]
                    counts.update({"cut tables": 1, "rows": len(found), "tables with a fault": bool(wrong)})
                    counts.update(f"rows without their {fault}" for fault, _ in wrong)
                    if wrong and counts["tables with a fault"] <= options.show:
                        print(page.title, section.path, len(wrong), f"{wrong[0]!r:.200}")
    print(dict(counts))


if __name__ == "__main__":
    main()
