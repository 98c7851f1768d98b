"""Compare the CPU time of facts and lists with that of parsing the same pages, and time `wikimill lists`.

usage: python benchmarks/lists.py DUMP... [--page TITLE]
"""

import argparse
import tempfile
from functools import partial
from pathlib import Path

from harness import compare, run

from wikimill.release.timings import read_timings


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dumps", nargs="+", type=Path)
    parser.add_argument("--page", help="a page of the first dump")
    arguments = parser.parse_args()
    for dump in arguments.dumps:
        with tempfile.TemporaryDirectory() as folder:
            run("wikimill", "run", dump, "--only", "lists", "--out", folder, "--cores", 1)
            (wiki,) = Path(folder).glob("[!.]*")
            timings = read_timings(wiki)
            cpu = {
                name: sum(step.cpu_seconds for step in timings if step.dataset == name)
                for name in ("pages", "facts", "lists")
            }
            print(f"\n{dump.name}")
            for name, seconds in cpu.items():
                print(f"  {name:<8}{seconds:8.2f} s CPU{seconds / cpu['pages']:7.2f} of parsing")
            lists = partial(run, "wikimill", "lists", "--results", folder)
            commands = {"wikimill --version": partial(run, "wikimill", "--version")}
            commands["wikimill lists --class Person"] = partial(lists, "--class", "Person")
            if arguments.page and dump == arguments.dumps[0]:
                commands["wikimill lists PAGE"] = partial(lists, arguments.page)
            compare("The command", dict(commands), repeats=3)


if __name__ == "__main__":
    main()
