"""Time the article datasets, as whole processes, and print the memory of their largest jobs.

usage: articles.py DUMP... [--cores N] [--repeats N] [--copies N] [--all]

An XML dump is timed beside `--only text`. An HTML dump (.ndjson.gz) is timed beside mwparserfromhtml's plain text,
which has one process: compare CPU seconds, or give --cores 1. --copies repeats its pages under new titles.
"""

import argparse
import gzip
import json
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from harness import compare, run

from wikimill.release.timings import read_timings

OTHERS = ("passages", "references", "infoboxes", "graph")


def peer(dump: Path) -> None:
    from mwparserfromhtml import Article

    with gzip.open(dump) as lines, tempfile.TemporaryFile("w", encoding="utf-8") as out:
        for line in lines:
            out.write("\n".join(Article(json.loads(line)["article_body"]["html"]).get_plaintext()))


def multiplied(dump: Path, copies: int, folder: Path) -> Path:
    pages = [json.loads(line) for line in gzip.decompress(dump.read_bytes()).splitlines()]
    with gzip.open(path := folder / dump.name, "wt", compresslevel=1, encoding="utf-8") as out:
        for number, page in enumerate(pages * copies, 1):
            print(json.dumps({**page, "identifier": number, "name": f"{page['name']} {number}"}), file=out)
    return path


def build(dump: Path, only: str, cores: int, steps: dict[str, str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        run("wikimill", "run", dump, "--only", only, "--cores", cores, "--out", ".", cwd=Path(folder))
        [wiki] = Path(folder).glob("[!.]*/")
        steps |= {each.step: f"{each.cpu_seconds:9.1f} s CPU{each.memory / 1e6:8.0f} MB" for each in read_timings(wiki)}


def report(dump: Path, options: argparse.Namespace) -> None:
    steps: dict[str, str] = {}
    ours = partial(build, dump, cores=options.cores, steps=steps)
    contenders: dict[str, Callable[[], object]] = (
        {"mwparserfromhtml": partial(peer, dump)} if ".ndjson" in dump.suffixes else {"text": partial(ours, "text")}
    )
    contenders["articles"] = partial(ours, "articles")
    if options.all:
        contenders["the other four"] = partial(ours, ",".join(OTHERS))
    compare(dump.name, contenders, options.repeats)
    for step, figures in steps.items():
        print(f"    {step:<20}{figures}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("dumps", nargs="+", type=Path)
    parser.add_argument("--cores", type=int, default=2)
    parser.add_argument("--repeats", type=int, default=1)
    parser.add_argument("--copies", type=int, default=1)
    parser.add_argument("--all", action="store_true", help=f"also time {', '.join(OTHERS)}")
    options = parser.parse_args()
    for dump in map(Path.resolve, options.dumps):
        is_repeated = options.copies > 1 and ".ndjson" in dump.suffixes
        with tempfile.TemporaryDirectory() as folder:
            report(multiplied(dump, options.copies, Path(folder)) if is_repeated else dump, options)


if __name__ == "__main__":
    main()
