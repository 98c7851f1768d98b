"""Measure what a command costs when there is little or nothing to do, beside Snakemake's own start-up.

usage: startup.py [OTHER]
OTHER is the `wikimill` program of another version. The sample is then built by both, and nothing else is timed.
"""

import sys
import tempfile
from functools import partial
from pathlib import Path

from harness import compare, run

from wikimill import bundled

FIRST_DATASETS = "text,tables,lists,counts,linker,links,evaluation"  # those of 0.1.0


def build_sample(program: str, only: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        run(program, "run", "sample", "--only", only, cwd=Path(scratch))


def against(other: str) -> None:
    for only in ("text", FIRST_DATASETS):
        contenders = {program: partial(build_sample, program, only) for program in (other, "wikimill")}
        compare(f"The sample's {only}", contenders, repeats=5)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "empty.smk").write_text("rule all:\n    input: []\n")
        run("wikimill", "init", cwd=folder)
        run("dvc", "repro", cwd=folder)
        sample = bundled.CONFIG / "sample/sample-en.xml"
        builds = iter(range(100))
        contenders = {
            "snakemake, an empty workflow": lambda: run("snakemake", "-s", "empty.smk", "-c1", cwd=folder),
            "wikimill --help": lambda: run("wikimill", "--help"),
            "wikimill run, nothing to do": lambda: run("wikimill", "run", cwd=folder),
            "snakemake all, nothing to do": lambda: run("snakemake", "--cores", 16, "all", cwd=folder),
            "dvc repro, nothing to do": lambda: run("dvc", "repro", cwd=folder),
            "wikimill run sample": lambda: run("wikimill", "run", "--out", f"new{next(builds)}", cwd=folder),
            "wikimill extract, the English sample": lambda: run("wikimill", "extract", sample, "-o", "-", cwd=folder),
            "wikimill.parse, import and first call": lambda: run(
                "python", "-c", "import wikimill; wikimill.parse('a')"
            ),
        }
        compare("Start-up", contenders, repeats=3)


if __name__ == "__main__":
    against(str(Path(sys.argv[1]).absolute())) if sys.argv[1:] else main()
