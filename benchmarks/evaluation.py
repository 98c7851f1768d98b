"""Measure the share of a full run that sampling, the report and the card take.

python benchmarks/evaluation.py DUMP [--cores N]
"""

import argparse
import tempfile
from pathlib import Path

from harness import measure, run

from wikimill.release.timings import read_timings


def describe(folder: Path) -> None:
    """Write the card and the report. The imports are timed too, since a run pays for them."""
    from wikimill.release.card import write_card
    from wikimill.release.report import write_report

    write_card(folder)
    write_report(folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dump", type=Path)
    parser.add_argument("--cores", default="2")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        whole = measure(lambda: run("wikimill", "run", options.dump.resolve(), "--cores", options.cores, cwd=scratch))
        folder = next(Path(scratch).glob("results/*/manifest.json")).parent
        timings = read_timings(folder)
        report = measure(lambda: describe(folder))
    sampling = sum(each.cpu_seconds for each in timings if each.dataset == "evaluation")
    print(f"CPU: full run {whole.cpu:.1f} s, sampling {sampling:.2f} s, report and card {report.cpu:.2f} s")
    print(f"their share: {(sampling + report.cpu) / whole.cpu:.1%}")


if __name__ == "__main__":
    main()
