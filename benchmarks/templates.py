"""`wikimill run --only text` against wikiextractor with its templates on, with the call cache on and off.

usage: templates.py DUMP.xml.bz2... [--cores N]     Give dumps that hold their template pages.
"""

import argparse
import tempfile
from functools import partial
from pathlib import Path

from harness import compare, run


def wikiextractor(dump: Path, cores: int) -> None:
    with tempfile.TemporaryDirectory() as out:
        run("wikiextractor", dump, "--json", "--links", "--quiet", "--processes", cores, "--output", out)


def wikimill(dump: Path, cores: int, cache: bool) -> None:
    with tempfile.TemporaryDirectory() as out:
        config = Path(out, "settings.yaml")
        config.write_text(f"templates:\n  cache: {cache}\n", encoding="utf-8")
        run("wikimill", "run", dump, "--only", "text", "--cores", cores, "--out", out, "--config", config)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dumps", nargs="+", type=Path)
    parser.add_argument("--cores", type=int, default=2)
    options = parser.parse_args()
    for dump in options.dumps:
        contenders = {
            "wikiextractor": partial(wikiextractor, dump, options.cores),
            "wikimill": partial(wikimill, dump, options.cores, cache=True),
            "wikimill, call cache off": partial(wikimill, dump, options.cores, cache=False),
        }
        compare(dump.name, dict(contenders))


if __name__ == "__main__":
    main()
