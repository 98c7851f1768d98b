"""Build every dataset of each dump, and print time, memory and the serial share by step.

usage: scale.py DUMP... [--cores N]
A step is serial if it has one job and one thread; so is Snakemake's own process.
"""

import argparse
import re
import tempfile
from pathlib import Path

from harness import measure, run

from wikimill import bundled
from wikimill.workflow.timings import read_timings


def threaded_steps() -> set[str]:
    rules = "".join(path.read_text(encoding="utf-8") for path in (bundled.ROOT / "rules").glob("*.smk"))
    return {rule.partition(":")[0] for rule in rules.split("\nrule ") if re.search(r"^ +threads:", rule, re.M)}


def report(dump: Path, cores: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        total = measure(lambda: run("wikimill", "run", dump, "--cores", cores, "--out", folder))
        [wiki] = Path(folder).glob("[!.]*")
        timings = read_timings(wiki)
        sizes = {each.name: sum(file.stat().st_size for file in each.rglob("*")) for each in wiki.iterdir()}
    print(f"\n{dump.name}: {total.wall:.0f} s wall, {total.cpu:.0f} s CPU")
    for step in timings:
        print(f"  {step.step:<24}{step.jobs:4} jobs{step.cpu_seconds:9.1f} s CPU{step.memory / 1e6:8.0f} MB")
    single = [step for step in timings if step.jobs == 1]
    serial = sum(step.cpu_seconds for step in single if step.step not in threaded_steps())
    outside = total.cpu - sum(step.cpu_seconds for step in timings)
    print(f"  serial steps {serial / total.cpu:.1%}, outside jobs {outside / total.cpu:.1%}, ", end="")
    print(f"threaded single jobs {(sum(step.cpu_seconds for step in single) - serial) / total.cpu:.1%}")
    print("  " + ", ".join(f"{name}/ {size / 1e6:.0f} MB" for name, size in sorted(sizes.items()) if size))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("dumps", nargs="+", type=Path)
    parser.add_argument("--cores", type=int, default=2)
    options = parser.parse_args()
    for dump in options.dumps:
        report(dump, options.cores)


if __name__ == "__main__":
    main()
