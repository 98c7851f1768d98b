"""What a command costs when there is little or nothing to do, beside Snakemake's own start-up.

usage: startup.py
"""

import tempfile
from pathlib import Path

from harness import compare, run

from wikimill import bundled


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
    main()
