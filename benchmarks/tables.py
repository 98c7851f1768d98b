"""Time the reading of tables against pandas.read_html and wikitextparser.

usage: python benchmarks/tables.py [--html DUMP.ndjson.gz] [--fragments TABLES.tar.gz] [--wikitext DUMP.xml.bz2]

Each contender gets the markup as strings in memory, and gives every table's rows with spans repeated.
"""

import argparse
import bz2
import gzip
import io
import json
import tarfile
from contextlib import suppress
from pathlib import Path

import mwxml
import pandas
import wikitextparser
from harness import compare

from wikimill import page_tables


def read_html(pages: list[str]) -> None:
    for html in pages:
        with suppress(ValueError):  # pandas raises this if there is no table, or a span that it cannot read.
            pandas.read_html(io.StringIO(html), flavor="lxml")


def compare_html(title: str, pages: list[str], repeats: int) -> None:
    contenders = {
        "pandas.read_html, with lxml": lambda: read_html(pages),
        "wikimill.page_tables": lambda: [page_tables(html=html) for html in pages],
    }
    compare(f"{title}: {len(pages):,} documents, {sum(map(len, pages)) / 1e6:.0f} MB", contenders, repeats)


def compare_wikitext(path: Path, repeats: int) -> None:
    with (bz2.open if path.suffix == ".bz2" else open)(path, "rb") as file:
        texts = [revision.text or "" for page in mwxml.Dump.from_file(file) if not page.namespace for revision in page]
    pages = [text for text in texts if "{|" in text]
    contenders = {
        "wikitextparser, cells as plain text": lambda: [plain_tables(text) for text in pages],
        "wikitextparser, cells left as markup": lambda: [
            t.data() for p in pages for t in wikitextparser.parse(p).tables
        ],
        "wikimill.page_tables": lambda: [page_tables(wikitext=text) for text in pages],
    }
    compare(f"{path.name}: {len(pages):,} pages with tables, {sum(map(len, pages)) / 1e6:.0f} MB", contenders, repeats)


def plain_tables(text: str) -> list[list[list[str]]]:
    def plain(cell: str | None) -> str:
        return wikitextparser.remove_markup(cell) if cell else ""

    return [[list(map(plain, row)) for row in table.data()] for table in wikitextparser.parse(text).tables]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--html", type=Path, help="an Enterprise HTML dump")
    parser.add_argument("--fragments", type=Path, help="a tar archive of .html files, such as WikiTableQuestions")
    parser.add_argument("--wikitext", type=Path, action="append", default=[], help="an XML dump")
    parser.add_argument("--repeats", type=int, default=2)
    arguments = parser.parse_args()
    if arguments.html:
        with gzip.open(arguments.html) as lines:
            compare_html("Whole pages", [json.loads(line)["article_body"]["html"] for line in lines], arguments.repeats)
    if arguments.fragments:
        with tarfile.open(arguments.fragments) as archive:
            pages = [archive.extractfile(each).read().decode() for each in archive if each.name.endswith(".html")]
        compare_html("Single tables", pages, arguments.repeats)
    for path in arguments.wikitext:
        compare_wikitext(path, arguments.repeats)


if __name__ == "__main__":
    main()
