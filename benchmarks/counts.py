"""Time the counts stage beside ingest and parse, and on generated wikis of two sizes, one ten times the other.

usage: python benchmarks/counts.py [DUMP...] [--forms 13000000]
"""

import argparse
import tempfile
from pathlib import Path

import numpy as np
from harness import run

from wikimill.release.timings import Timing, read_timings

SYLLABLES = [consonant + vowel for consonant in "bcdfghjklmnprstvwxyz" for vowel in "aeiou"]
PAGE_LINKS, PARAGRAPH_LINKS = 200, 4


def word(number: int) -> str:
    return SYLLABLES[number % 100] + (word(number // 100) if number >= 100 else "")


def generate(path: Path, forms: int) -> None:
    """Generate a wiki in which each link has a form of its own.

    There is an entity for every three links, and the words between them follow Zipf's law.
    """
    chance = np.random.default_rng(0)
    names = [word(number).title() for number in range(100, forms // 50 + 1100)]
    with path.open("w", encoding="utf-8") as file:
        file.write('<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="en">\n')
        file.write("<siteinfo><sitename>Wikipedia</sitename><dbname>enwiki</dbname></siteinfo>\n")
        for page, first in enumerate(range(0, forms, PAGE_LINKS), 1):
            fillers = (chance.zipf(1.3, PAGE_LINKS) % len(names)).tolist()
            text = "".join(
                f"[[{names[link // 3 % 997]} {names[link // 3 // 997]}|{names[link // 50]} {names[link % 50]}]] "
                + names[filler].lower()
                + (" " if (link + 1) % PARAGRAPH_LINKS else ".\n\n")
                for link, filler in enumerate(fillers, first)
            )
            revision = f"<id>{page}</id><timestamp>2024-01-01T00:00:00Z</timestamp><text>{text}</text>"
            file.write(
                f"<page><title>Page {page}</title><ns>0</ns><id>{page}</id><revision>{revision}</revision></page>\n"
            )
        file.write("</mediawiki>\n")


def build(dump: Path, title: str) -> list[Timing]:
    with tempfile.TemporaryDirectory() as folder:
        run("wikimill", "run", dump, "--only", "counts", "--out", folder)
        (wiki,) = Path(folder).glob("[!.]*")
        timings = read_timings(wiki)
        shared = sum(file.stat().st_size for file in wiki.glob("_tallies/index/*.npy"))
    print(f"\n{title}; the shared dictionary takes {shared >> 20} MB")
    for step in timings:
        if step.dataset == "counts":
            print(f"  {step.step:<16}{step.seconds:8.1f} s wall{step.cpu_seconds:8.1f} s CPU{step.memory >> 20:6} MB")
    return timings


def cpu(timings: list[Timing], *datasets: str) -> float:
    return sum(step.cpu_seconds for step in timings if step.dataset in datasets)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dumps", nargs="*", type=Path)
    parser.add_argument("--forms", type=int, help="of the larger generated wiki")
    arguments = parser.parse_args()
    for dump in arguments.dumps:
        timings = build(dump, dump.name)
        own, peer = cpu(timings, "counts"), cpu(timings, "source", "pages")
        print(f"  counts {own:.1f} s CPU, ingest and parse {peer:.1f} s: {own / peer:.2f} of their time")
    if arguments.forms:
        times = []
        for forms in (arguments.forms // 10, arguments.forms):
            with tempfile.TemporaryDirectory() as folder:
                generate(dump := Path(folder, "generated.xml"), forms)
                times.append(cpu(build(dump, f"{forms:,} forms"), "counts"))
        print(f"  ten times the text took {times[1] / times[0]:.1f} times the CPU")


if __name__ == "__main__":
    main()
