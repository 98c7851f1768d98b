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

from wikimill.core.config import UserConfig
from wikimill.release.timings import read_timings
from wikimill.workflow.graph import Graph, Task
from wikimill.workflow.launch import read_graph
from wikimill.workflow.session import Session


def serial_seconds(session: Session, wiki: str, task: Task) -> float:
    cores = session.workers.cores
    alone = session.workers.run(session.job_call(wiki, task, cores))
    if alone.error:
        raise SystemExit(alone.traceback)
    return max(cores * alone.seconds - alone.cpu_seconds, 0) / (cores - 1)


def longest_chain(graph: Graph, seconds: dict[str, float]) -> float:
    @cache
    def starting_at(step: str) -> float:
        return seconds.get(step, 0) + max(map(starting_at, graph.steps_from([step]) - {step}), default=0)

    return max(map(starting_at, graph.steps))


def report(dump: Path, cores: int, with_serial: bool) -> None:
    with tempfile.TemporaryDirectory() as folder:
        total = measure(lambda: run("wikimill", "run", dump, "--cores", cores, "--out", folder))
        [wiki] = Path(folder).glob("[!.]*")
        timings = read_timings(wiki)
        sizes = {each.name: sum(file.stat().st_size for file in each.rglob("*")) for each in wiki.iterdir()}
        session = Session(read_graph(UserConfig()), Path(folder), cores)
        tasks = (task for tasks in session.build(wiki.name).tasks.values() for task in tasks)
        single = {task.step.name: task for task in tasks if not task.wildcards}
        serial = {step: serial_seconds(session, wiki.name, task) for step, task in single.items() if with_serial}
        session.close()
    print(f"\n{dump.name}: {total.wall:.0f} s wall, {total.cpu:.0f} s CPU")
    for each in timings:
        alone = f"{serial[each.step]:8.1f} s serial" if each.step in serial else ""
        print(f"  {each.step:<20}{each.jobs:4} jobs{each.cpu_seconds:9.1f} s CPU{each.memory / 1e6:8.0f} MB{alone}")
    outside = total.cpu - sum(each.cpu_seconds for each in timings)
    in_single = sum(each.cpu_seconds for each in timings if each.step in single)
    print(f"  of all CPU time: single jobs {in_single / total.cpu:.1%}, outside jobs {outside / total.cpu:.1%}")
    if serial:
        print(f"  serial share: {(longest_chain(session.graph, serial) + outside) / total.cpu:.1%}")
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
