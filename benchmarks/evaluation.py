"""The share of a full run that sampling, the report and the card take.

python benchmarks/evaluation.py DUMP [--cores N]
"""

import argparse
import tempfile
from pathlib import Path

from harness import Time, measure, run

from wikimill.workflow.timings import read_timings


def describe(folder: Path) -> None:
    """Imports count too, as a run pays for them."""
    from wikimill.report.card import write_card
    from wikimill.report.page import write_report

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
    steps = [each for each in timings if each.dataset == "evaluation"]
    sampling = Time(sum(each.seconds for each in steps), sum(each.cpu_seconds for each in steps))
    print(f"full run         {whole.wall:7.2f} s wall{whole.cpu:8.2f} s CPU")
    print(f"sampling         {sampling.wall:7.2f} s wall{sampling.cpu:8.2f} s CPU")
    print(f"report and card  {report.wall:7.2f} s wall{report.cpu:8.2f} s CPU")
    wall_share = (sampling.wall + report.wall) / whole.wall
    cpu_share = (sampling.cpu + report.cpu) / whole.cpu
    print(f"their share      {wall_share:9.1%} wall{cpu_share:10.1%} CPU")


if __name__ == "__main__":
    main()
