"""Build every dataset of each dump, and print time and memory by step, and the longest chain of single jobs.

usage: scale.py DUMP... [--cores N] [--only DATASETS]

A step is single if a larger dump gives it no more jobs. It adds its longest job to a chain.
"""

import argparse
import tempfile
from functools import cache
from pathlib import Path

from harness import measure, run

from wikimill.core.config import UserConfig
from wikimill.core.files import read_json
from wikimill.core.plan import work_folder
from wikimill.release.timings import read_timings
from wikimill.workflow.graph import Graph
from wikimill.workflow.launch import read_graph

GROWING = ("{shard}", "{piece}", "{part}")


def single_jobs(graph: Graph, wiki: Path) -> dict[str, float]:
    single = (name for name, step in graph.steps.items() if not any(each in step.outputs[0] for each in GROWING))
    logs = {name: work_folder(wiki).glob(f"logs/*/{name}-*.log") for name in single}
    return {name: max((read_json(log)["cpu_seconds"] for log in each), default=0) for name, each in logs.items()}


def longest_chain(graph: Graph, seconds: dict[str, float]) -> list[str]:
    @cache
    def starting_at(step: str) -> list[str]:
        return [*([step] if seconds.get(step) else []), *longest(graph.steps_from([step]) - {step})]

    def longest(steps: set[str]) -> list[str]:
        return max(map(starting_at, sorted(steps)), key=lambda chain: sum(map(seconds.__getitem__, chain)), default=[])

    return longest(set(graph.steps))


def report(dump: Path, options: list[object]) -> None:
    graph = read_graph(UserConfig())
    with tempfile.TemporaryDirectory() as folder:
        total = measure(lambda: run("wikimill", "run", dump, *options, "--out", folder))
        [wiki] = Path(folder).glob("[!.]*")
        timings, single = read_timings(wiki), single_jobs(graph, wiki)
        sizes = {each.name: sum(file.stat().st_size for file in each.rglob("*")) for each in wiki.iterdir()}
    print(f"\n{dump.name}: {total.wall:.0f} s wall, {total.cpu:.0f} s CPU")
    for each in timings:
        print(f"  {each.step:<20}{each.jobs:4} jobs{each.cpu_seconds:9.1f} s CPU{each.memory / 1e6:8.0f} MB")
    chain = {step: single[step] for step in longest_chain(graph, single)}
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
