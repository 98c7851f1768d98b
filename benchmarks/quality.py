"""Reproduce the fidelity and list tables of docs/figures.md, as Markdown.

usage: quality.py DATA [SET...] [--keep DIR]

DATA holds corpora/NAME.xml.bz2 (or .ndjson.gz) beside NAME.reference.jsonl.gz, which has a line for each page with the
paragraphs, links and table grids that MediaWiki shows. It also holds lists/works-WIKI.jsonl, with model-labelled works.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from harness import run
from works import WORK_COLUMNS, score_works

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from fidelity import FIDELITY_COLUMNS, score_fidelity

CORPORA = {
    "enwiki-people": "2,000 English biographies, where they use no template",
    "enwiki-comparisons": "English software comparisons",
    "enwiki-live": "long English articles",
    "frwiki-live": "long French articles",
    "dewiki-live": "long German articles",
    "enwiki-calls": "single calls of common English templates",
    "ltgwiki": "the Latgalian Wikipedia, with no language file",
    "elwikivoyage": "part of the Greek Wikivoyage",
    "enwiki-2015-with-templates": "two English articles of 2015, with their templates and modules",
    "enwiki-html": "English Enterprise HTML",
}
LABELLED = {
    "works-enwiki": ("English", "corpora/enwiki-people.xml.bz2"),
    "works-itwiki": ("Italian", "dumps/itwiki-2013.xml.gz"),
}


def build(dump: Path, only: str, out: Path) -> Path:
    out.mkdir(parents=True, exist_ok=True)
    run("wikimill", "run", dump.resolve(), "--only", only, "--out", ".", cwd=out)
    [wiki] = out.glob("[!.]*/")
    return wiki


def print_row(*cells: object) -> None:
    shown = (f"{cell:.4f}" if isinstance(cell, float) else "–" if cell is None else str(cell) for cell in cells)
    print("|", " | ".join(shown), "|", flush=True)


def print_header(*names: str) -> None:
    print_row(*names)
    print("|---" * len(names) + "|")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("sets", nargs="*", help=f"default: {', '.join([*CORPORA, *LABELLED])}")
    parser.add_argument("--keep", type=Path, help="build here, and reuse what is up to date")
    options = parser.parse_args()
    wanted = options.sets or [*CORPORA, *LABELLED]
    with tempfile.TemporaryDirectory() as scratch:
        out = options.keep or Path(scratch)
        print_header("set", *FIDELITY_COLUMNS)
        for name in filter(wanted.__contains__, CORPORA):
            [reference] = options.data.glob(f"*/{name}.reference.jsonl.gz")
            [dump] = set(reference.parent.glob(f"{name}.*")) - {reference}
            print_row(CORPORA[name], *score_fidelity(reference, build(dump, "text,tables", out / name)))
        print()
        print_header("", *WORK_COLUMNS)
        for name in filter(wanted.__contains__, LABELLED):
            language, dump_name = LABELLED[name]
            wiki = build(options.data / dump_name, "lists", out / name)
            print_row(language, *score_works(options.data / "lists" / f"{name}.jsonl", wiki))


if __name__ == "__main__":
    main()
