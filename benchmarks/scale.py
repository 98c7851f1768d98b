"""Build every dataset of each dump, and print time and memory by step, and the longest chain of single jobs.

usage: scale.py DUMP... [--cores N] [--only DATASETS]

A job is single if a larger dump gives its step no more jobs.
"""

import argparse
import tempfile
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from harness import measure, run

from wikimill.core.config import UserConfig
from wikimill.core.files import read_json
from wikimill.core.plan import PLAN_FILE, Plan, work_folder
from wikimill.release.timings import read_timings
from wikimill.workflow.build import Build
from wikimill.workflow.graph import Graph, dataset_of
from wikimill.workflow.launch import read_graph

GROWING = {"shard", "piece", "part"}


def longest_chain(graph: Graph, wiki: Path) -> dict[str, float]:
    """The CPU seconds of each single job on it."""
    work = work_folder(wiki)
    build = Build(graph, Plan.model_validate_json((work / PLAN_FILE).read_bytes()), check_hashes=False)
    seconds = {log.stem: read_json(log)["cpu_seconds"] for log in work.glob("logs/*/*.log")}
    tasks = {task.name: task for each in build.tasks.values() for task in each}

    def longest(names: Iterable[str]) -> dict[str, float]:
        return max(map(ending_at, sorted(names)), key=lambda chain: sum(chain.values()), default={})

    @cache
    def ending_at(name: str) -> dict[str, float]:
        task, earlier = tasks[name], set()
        for path in build.inputs(task):
            makers = [build.makers[path]] if path in build.makers else build.tasks[dataset_of(path)]
            earlier.update(maker.name for maker in makers)
        is_single = GROWING.isdisjoint(task.wildcards) and name in seconds
        return longest(earlier) | ({name: seconds[name]} if is_single else {})

    return longest(tasks)


def report(dump: Path, options: list[object]) -> None:
    graph = read_graph(UserConfig())
    with tempfile.TemporaryDirectory() as folder:
        total = measure(lambda: run("wikimill", "run", dump, *options, "--out", folder))
        [wiki] = Path(folder).glob("[!.]*")
        timings, chain = read_timings(wiki), longest_chain(graph, wiki)
        sizes = {each.name: sum(file.stat().st_size for file in each.rglob("*")) for each in wiki.iterdir()}
    print(f"\n{dump.name}: {total.wall:.0f} s wall, {total.cpu:.0f} s CPU")
    for each in timings:
        print(f"  {each.step:<20}{each.jobs:4} jobs{each.cpu_seconds:9.1f} s CPU{each.memory / 1e6:8.0f} MB")
    print("  longest chain: " + ", ".join(f"{step} {seconds:.1f} s" for step, seconds in chain.items()))
    outside = total.cpu - sum(each.cpu_seconds for each in timings)
    print(f"  of all CPU: that chain {sum(chain.values()) / total.cpu:.1%}, outside jobs {outside / total.cpu:.1%}")
    print("  " + ", ".join(f"{name}/ {size / 1e6:.0f} MB" for name, size in sorted(sizes.items()) if size))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("dumps", nargs="+", type=Path)
    parser.add_argument("--cores", type=int, default=2)
    parser.add_argument("--only")
    options = parser.parse_args()
    for dump in options.dumps:
        report(dump.resolve(), ["--cores", options.cores, *(["--only", options.only] if options.only else [])])


if __name__ == "__main__":
    main()
