"""Time a second subset of a dump beside its whole build, and check that their rows agree.

usage: subsets.py DUMP [--titles N] [--cores N] [--folder DIR]
"""

import argparse
import random
import tempfile
from pathlib import Path

import duckdb
from harness import compare, run

PAGE_COLUMN = {"text_parquet": "id", "articles": "id", "passages": "page_id", "references": "page_id"}
PAGE_COLUMN |= {"infoboxes": "page_id", "tables": "page_id"}


def differing_rows(whole: Path, subset: Path) -> None:
    chosen = f"SELECT id FROM '{subset}/pages/*.parquet'"
    for dataset, column in PAGE_COLUMN.items():
        ours, all_rows = (f"SELECT * FROM '{folder / dataset}/[0-9]*.parquet'" for folder in (subset, whole))
        theirs = f"{all_rows} WHERE {column} IN ({chosen})"
        differing = f"({ours} EXCEPT ALL {theirs}) UNION ALL ({theirs} EXCEPT ALL {ours})"
        print(f"  {dataset:<14}{len(duckdb.sql(ours)):>8,} rows, {len(duckdb.sql(differing))} differ")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("dump", type=Path)
    parser.add_argument("--titles", type=int, default=100)
    parser.add_argument("--cores", type=int, default=2)
    parser.add_argument("--folder", type=Path, help="where the temporary results go")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(dir=options.folder) as name:
        folder = Path(name).absolute()

        def build(results: str, *words: object) -> None:
            run("wikimill", "run", options.dump, "--cores", options.cores, "--out", folder / results, *words)

        build("part", "--first-pages", 1, "--only", "titles")
        source = duckdb.sql(f"SELECT title FROM '{folder}/part/*/source/articles-*.parquet' ORDER BY title")
        titles = random.Random(1).sample([title for (title,) in source.fetchall()], 2 * options.titles)
        for number in (0, 1):
            (folder / f"{number}.txt").write_text("\n".join(titles[number::2]), encoding="utf-8")
        build("part", "--titles", folder / "0.txt")
        second = f"a second subset of {options.titles} titles"
        contenders = {
            "whole build": lambda: build("whole"),
            second: lambda: build("part", "--titles", folder / "1.txt"),
        }
        compare(options.dump.name, contenders)
        differing_rows(next(folder.glob("whole/[!.]*")), next(folder.glob("part/*-subset")))


if __name__ == "__main__":
    main()
