"""Build every dataset of each dump, and print time and memory by step, and the serial share.

usage: scale.py DUMP... [--cores N] [--serial]

With --serial, each step that is a single job runs again alone on all cores, and Amdahl's law gives its serial seconds.
The serial share is the longest chain of those, with the CPU time of the run's own process, over all CPU time.
"""

import argparse
import tempfile
from functools import cache
from pathlib import Path

from harness import measure, run

from wikimill.plan import Plan, work_folder
from wikimill.workflow import graph
from wikimill.workflow.session import PLAN_FILE
from wikimill.workflow.timings import read_timings
from wikimill.workflow.workers import Workers


def serial_seconds(workers: Workers, plan_file: Path, step: str) -> float:
    alone = workers.run({"plan": str(plan_file), "step": step, "unit": "all", "threads": workers.cores})
    if alone.answer:
        raise SystemExit(alone.answer)
    return max(workers.cores * alone.seconds - alone.cpu_seconds, 0) / (workers.cores - 1)


def longest_chain(seconds: dict[str, float]) -> float:
    @cache
    def until(name: str) -> float:
        if name in graph.DATASETS:
            return max(until(step.name) for step in graph.DATASETS[name].steps)
        needs = (*graph.STEPS[name].needs, *graph.DATASET_OF[name].describes)
        return seconds.get(name, 0) + max(map(until, needs), default=0)

    return max(map(until, graph.STEPS))


def report(dump: Path, cores: int, with_serial: bool) -> None:
    with tempfile.TemporaryDirectory() as folder:
        total = measure(lambda: run("wikimill", "run", dump, "--cores", cores, "--out", folder))
        [wiki] = Path(folder).glob("[!.]*")
        timings = read_timings(wiki)
        sizes = {each.name: sum(file.stat().st_size for file in each.rglob("*")) for each in wiki.iterdir()}
        plan_file, workers = work_folder(wiki) / PLAN_FILE, Workers(cores)
        plan = Plan.model_validate_json(plan_file.read_bytes())
        single = [each.step for each in timings if plan.units[each.step] == ["all"]]
        serial = {step: serial_seconds(workers, plan_file, step) for step in single if with_serial}
        workers.stop()
    print(f"\n{dump.name}: {total.wall:.0f} s wall, {total.cpu:.0f} s CPU")
    for each in timings:
        alone = f"{serial[each.step]:8.1f} s serial" if each.step in serial else ""
        print(f"  {each.step:<20}{each.jobs:4} jobs{each.cpu_seconds:9.1f} s CPU{each.memory / 1e6:8.0f} MB{alone}")
    outside = total.cpu - sum(each.cpu_seconds for each in timings)
    in_single = sum(each.cpu_seconds for each in timings if each.step in single)
    print(f"  of all CPU time: single jobs {in_single / total.cpu:.1%}, outside jobs {outside / total.cpu:.1%}")
    if serial:
        print(f"  serial share: {(longest_chain(serial) + outside) / total.cpu:.1%}")
    print("  " + ", ".join(f"{name}/ {size / 1e6:.0f} MB" for name, size in sorted(sizes.items()) if size))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("dumps", nargs="+", type=Path)
    parser.add_argument("--cores", type=int, default=2)
    parser.add_argument("--serial", action="store_true")
    options = parser.parse_args()
    for dump in options.dumps:
        report(dump.resolve(), options.cores, options.serial)


if __name__ == "__main__":
    main()
